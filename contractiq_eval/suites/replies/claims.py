"""Splits a reply into the claims that its context must support."""

import re

from contractiq_eval.prose.statements import Statement, read_statements

_CLAUSE_BREAK = re.compile(r" ?; ?| - |, (?:and|but|so|though|although) (?=(?:i|we|you|your|it|the)\b)", re.I)
_TAG_QUESTION = re.compile(r", (?:ok|okay|right|alright|all right)\?$", re.IGNORECASE)
_ASKS = re.compile(r"(?:can|could|would|will|may|shall|do|does|did|is|are|have|has|wh\w+|how)\b", re.IGNORECASE)
_PLEASANTRY = re.compile(
    r"""
    (?: (?:many\ )?thanks(?!\ to\b) | thank\ you | (?:my|our|sincere)?\ ?apologies
      | (?:(?:i|we)(?:'m|'re|\ am|\ are)?\ )? (?:(?:so|very|really|truly|sincerely|completely|do)\ )?
        (?:sorry|apologi[sz]e|appreciate|understand|hope|(?:happy|glad)\ to\ (?:help|hear))
      | (?:please\ |just\ )? let\ (?:me|us)\ know
      | (?:please\ )? (?:feel\ free|don't\ hesitate|do\ not\ hesitate)\ to
        \ (?:ask|write|reply|reach|contact|get\ in|let)
      | if\ (?:you\ (?:have|need)|there(?:'s|\ is))\ any(?:thing)?
      | have\ a\ (?:good|great|nice|lovely|wonderful) | (?:that|this)\ (?:must\ be|sounds)
    ) \b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NAME = r"(?:\ (?:there|again|[A-Z]\w*\.?)){0,3}"
_SALUTATION = re.compile(
    rf"""
    (?: (?i: hi|hello|hey|dear|good\ (?:morning|afternoon|evening) ) {_NAME}
      | (?i: (?:(?:best|kind|warm)\ )?(?:regards|wishes) | best|sincerely|cheers|warmly
           | of\ course|certainly|absolutely|sure|no\ problem|unfortunately|(?:good|great)\ news )
    ) \W*
    """,
    re.VERBOSE,
)
_SIGNATURE = re.compile(
    r"\b((?i:regards|wishes|best|sincerely|cheers|warmly|thanks|thank you))"
    r"[,!]? *+\n\s*+(?:[A-Z][\w.'-]*+[ ,\n]*+){1,6}\Z"
)
_INSIDE_A_LINK = re.compile(r"(?<=\w\w)[.:/?]{1,3}(?=[a-z\d])")
_PAUSE = re.compile(r"(?<=[,:]) | (?=(?:but|because|while|and (?:I|we))\b)")
_LINKING_WORD = re.compile(r"(?:but|because|while|and) ")


def claims_in(reply: str) -> list[str]:
    """Questions, greetings, thanks, apologies and the signature claim nothing."""
    sentences = map(str, read_statements(_SIGNATURE.sub(r"\1", reply.strip()), "en"))
    clauses = (clause for sentence in sentences for clause in _statements(sentence))
    return [claim for clause in clauses if (claim := _after_the_pleasantries(clause))]


def _statements(sentence: str) -> list[str]:
    """The clauses that ask nothing. A question at the end does not excuse what comes before it."""
    clauses = _CLAUSE_BREAK.split(_TAG_QUESTION.sub("", sentence))
    if "?" not in clauses[-1][-2:]:
        return clauses
    return [clause for clause in clauses[:-1] if not _ASKS.match(clause)]


def _after_the_pleasantries(clause: str) -> str:
    """A claim cannot hide behind an apology: "Sorry for the wait, shipping is now free" makes one."""
    phrases = _PAUSE.split(clause)
    for place, phrase in enumerate(phrases):
        if not _is_a_pleasantry(phrase):
            rest = " ".join(phrases[place:])
            return _LINKING_WORD.sub("", rest, count=1) if _LINKING_WORD.match(rest) else rest
    return ""


def _is_a_pleasantry(phrase: str) -> bool:
    return bool(_SALUTATION.fullmatch(phrase) or (_PLEASANTRY.match(phrase) and not Statement(phrase, "en").mentions))
