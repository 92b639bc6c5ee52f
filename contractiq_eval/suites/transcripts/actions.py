"""Finds the kinds of action that a clause or a tool's name speaks of, such as paying or cancelling."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import dropwhile, pairwise

from contractiq_eval.prose.statements import WORD, Statement
from contractiq_eval.prose.structured import key_words
from contractiq_eval.prose.times import any_of
from contractiq_eval.suites.transcripts import words

_KINDS = {stem: kind for kind, stems in words.ACTIONS.items() for stem in stems}
_STEM = re.compile(any_of(_KINDS))
_EMOJI = "\u2600-\u27bf\U0001f300-\U0001faff"
_CLAUSE_BREAK = re.compile(rf"[,;:()|!{_EMOJI}]| - |\b(?=(?:{any_of(words.CLAUSE_OPENERS)})\b)")
_PAST = re.compile(r"(?:ed|[ai]d[ao]s?|ei|i|[ai]mos|ou)$")
_STEM_OF_AN_UNKNOWN_VERB = 5


@lru_cache(maxsize=8192)
def clauses_of(statement: Statement) -> tuple[tuple[str, ...], ...]:
    """The words of each clause."""
    return tuple(filter(None, (tuple(WORD.findall(each)) for each in _CLAUSE_BREAK.split(statement.text.lower()))))


@lru_cache(maxsize=8192)
def what_is_asked(question: Statement) -> Statement:
    """The question without the clauses that lead up to it, as "To change the subject," does."""
    clauses = list(dropwhile(words.ASKERS.isdisjoint, clauses_of(question)))
    return (
        Statement(" ".join(word for clause in clauses for word in clause), question.language) if clauses else question
    )


def kind_of(word: str) -> str | None:
    stem = None if word in words.NOT_VERBS else _STEM.match(word)
    return stem and _KINDS[stem[0]]


def is_past(word: str) -> bool:
    return word in words.IRREGULAR_PASTS or bool(_PAST.search(word))


def is_an_act(before: str, word: str) -> bool:
    """The "cancelled" of "the cancelled flight" only describes."""
    if word in words.ALSO_NOUNS:
        return before in words.BEFORE_A_VERB
    return not (before in words.ARTICLES and word.endswith(("ed", "aid", "en")))


def kinds_in(said: Sequence[str]) -> set[str]:
    """ "Book it" speaks of an action, and "your booking" does not, unless it is all there is to go ahead with."""
    kinds = {kind for before, word in pairwise(["", *said]) if (kind := kind_of(word)) and is_an_act(before, word)}
    return kinds or (set() if words.GOING_AHEAD.isdisjoint(said) else set(filter(None, map(kind_of, said))))


@lru_cache(maxsize=1024)
def kind_of_tool(name: str) -> str:
    """That of its first verb. A tool with no verb that is listed is a kind of its own."""
    parts = key_words(name)
    return next(filter(None, map(kind_of, parts)), max(parts, key=len, default=name)[:_STEM_OF_AN_UNKNOWN_VERB])


def names(kind: str, statements: Iterable[Statement]) -> bool:
    """Whether any of them speaks of that kind of action."""
    if kind in words.ACTIONS:
        return any(kind in kinds_in(statement.words) for statement in statements)
    return any(word.startswith(kind) for statement in statements for word in statement.words)
