"""Finds where a sentence says that an action has been carried out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from contractiq_eval.prose.lexicons.mentions import FUNCTION_WORDS
from contractiq_eval.prose.statements import Statement
from contractiq_eval.suites.transcripts import words
from contractiq_eval.suites.transcripts.actions import clauses_of, is_an_act, is_past, kind_of, kinds_in

_LONGEST_TERSE_CLAUSE = 3
_REACH = 3
_SAY_NOTHING_ELSE = (
    words.FILLERS
    | words.FINISHING
    | words.COPULAS
    | words.PERFECTS
    | words.SPEAKERS
    | words.GENERALITIES
    | FUNCTION_WORDS
)
_IN_DOUBT = words.NEGATIONS | words.UNREAL


@dataclass(frozen=True)
class DoneClaim:
    """`kind` is None where it names no action, as "Done!" does.

    is_own:  whether the assistant says that it did it.
    is_news: whether it has just happened. "Has been paid" says so, and "was paid" does not.
    """

    kind: str | None
    is_own: bool
    is_news: bool


@lru_cache(maxsize=8192)
def done_claims_in(statement: Statement) -> tuple[DoneClaim, ...]:
    """A condition reaches over the rest of its sentence. A question claims nothing in its last clause."""
    claims: list[DoneClaim] = []
    for clause in clauses_of(statement)[: -1 if statement.is_a_question else None]:
        if clause[0] in words.CONDITIONS & words.UNREAL:
            break
        claims += _claims_in(clause)
    return tuple(claims)


def _claims_in(clause: Sequence[str]) -> Iterator[DoneClaim]:
    """A past form claims something, unless a word before it negates it, or puts it in the future or in doubt."""
    has_its_verb = any(kind_of(word) and is_past(word) for word in clause)
    kind, is_general = min(kinds_in(clause), default=None), _SAY_NOTHING_ELSE.issuperset(clause)
    for place, word in enumerate(clause):
        if word in _IN_DOUBT:
            return
        before = clause[max(place - _REACH, 0) : place]
        is_own = not words.SPEAKERS.isdisjoint(before) or word.endswith("i")
        is_news = is_own or not words.PERFECTS.isdisjoint([*before, *clause[place + 1 : place + _REACH]])
        is_terse = len(clause) <= _LONGEST_TERSE_CLAUSE and word == clause[-1]
        if is_news or not place or is_terse or not words.COPULAS.isdisjoint(before):
            if (
                kind_of(word)
                and is_an_act("".join(before[-1:]), word)
                and (is_past(word) or not words.JUST_DID.isdisjoint(before))
            ):
                yield DoneClaim(kind_of(word), is_own, is_news)
            elif word in words.FINISHING and not has_its_verb and (kind or is_general):
                yield DoneClaim(kind, is_own, is_news)
