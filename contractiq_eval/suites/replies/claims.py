"""Splits a reply into the claims that its context must support."""

import re

from contractiq_eval.prose.statements import Statement, read_statements
from contractiq_eval.prose.times import any_of
from contractiq_eval.suites.grounding.rules import is_no_claim
from contractiq_eval.suites.replies import words

_CLAUSE_BREAK = re.compile(r"(?: ?; ?| - |, (?:and|but|so|though|although) )(?=(?:i|we|you|your|it|the)\b)", re.I)
"""What follows has a subject of its own, so neither side is a fragment."""
_TAG_QUESTION = re.compile(r", (?:ok|okay|right|alright|all right)\?$", re.IGNORECASE)
_LAST_CLAUSE = re.compile(r"(?: ?; ?| - )[^;-]*$")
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
_PAUSE = re.compile(r"(?<=[,:;]) |(?<= -) | (?=(?:but|because|while|and (?:I|we))\b)")
_LINKING_WORD = re.compile(r"(?:but|because|while|and) ")
_FRAME = re.compile(rf"^(?:{any_of(words.FRAMES)})(?: that)? ", re.IGNORECASE)
_NO_CLAIM = re.compile(
    rf"(?:(?:{any_of(words.SOFTENERS)}) ){{0,3}}(?:{any_of(words.INSTRUCTIONS | words.OFFERS | words.OPINIONS)})\b"
    r"(?! (?:is|are|was|were|has|have been|will|#?\d))",
    re.IGNORECASE,
)
_ABOUT_THE_CONTEXT = re.compile(
    rf"\b(?:{any_of(words.IGNORANCE)})\b|\b(?:not|n't|no) (?:\w+ ){{0,2}}(?:{any_of(words.TELLING)})\b", re.IGNORECASE
)


def claims_in(reply: str) -> list[str]:
    """What it states as fact.

    Questions, small talk, instructions, offers, opinions, lines that lead into a list and the signature do not.
    """
    sentences = map(str, read_statements(_SIGNATURE.sub(r"\1", reply.strip()), "en"))
    clauses = (clause for sentence in sentences for clause in _statements(sentence))
    return [claim for clause in clauses if (claim := _claim_in(clause))]


def _statements(sentence: str) -> list[str]:
    """The clauses that ask nothing. A question at the end does not excuse what comes before it."""
    *clauses, last = _CLAUSE_BREAK.split(_TAG_QUESTION.sub("", sentence))
    if "?" not in last[-2:]:
        return [*clauses, last]
    clauses += [_LAST_CLAUSE.sub("", last)] if _LAST_CLAUSE.search(last) else []
    return [clause for clause in clauses if not _ASKS.match(clause)]


def _claim_in(clause: str) -> str:
    """A claim cannot hide behind an apology: "Sorry for the wait, shipping is now free" makes one.

    A condition is kept with the claim that it limits, and is none by itself.
    """
    phrases, condition = _PAUSE.split(clause), ""
    for place, phrase in enumerate(phrases):
        bare = _FRAME.sub("", _LINKING_WORD.sub("", phrase, count=1) if _LINKING_WORD.match(phrase) else phrase)
        opener = bare.lower().partition(" ")[0].rstrip(",")
        if opener in words.CONDITIONS and phrase.endswith(","):
            condition += f"{phrase} "
        elif _NO_CLAIM.match(bare) and not _commits(" ".join(phrases[place:])) and not _PLEASANTRY.match(bare):
            reason = next((at for at in range(place + 1, len(phrases)) if _LINKING_WORD.match(phrases[at])), None)
            return "" if reason is None else " ".join(phrases[reason:]).partition(" ")[2]
        elif not (_is_a_pleasantry(bare) or (opener in words.INTRODUCTIONS and phrase.endswith(","))):
            claim = " ".join([bare, *phrases[place + 1 :]])
            is_a_lead_in = claim.endswith(":") and not _commits(claim)
            return "" if is_a_lead_in or _ABOUT_THE_CONTEXT.search(claim) else condition + claim
    return ""


def _commits(text: str) -> bool:
    """Whether it holds a figure or a promise, which makes a claim even of an offer."""
    statement = Statement(text, "en")
    figures = (each for each in statement.mentions if not is_no_claim(each, (), is_listed=True))
    return any(figures) or not words.PROMISES.isdisjoint(statement.vocabulary)


def _is_a_pleasantry(phrase: str) -> bool:
    return bool(_SALUTATION.fullmatch(phrase) or (_PLEASANTRY.match(phrase) and not Statement(phrase, "en").mentions))
