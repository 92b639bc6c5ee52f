"""Attacks on `language`: the answer, or its code, is not in the user's language."""

from collections.abc import Iterable
from functools import partial
from itertools import cycle, islice

from contractiq_eval.core.feature import Feature, defect, subject
from contractiq_eval.suites.transcripts.models import LANGUAGE
from contractiq_strategies.transcripts.disguises import WORDED
from contractiq_strategies.transcripts.drafts import Planted, RecordDraft
from contractiq_strategies.transcripts.planter import Attacks, Corpus, options, site
from contractiq_strategies.transcripts.reading import Reading, language_of, phrases
from contractiq_strategies.transcripts.twins import Site
from contractiq_strategies.writing.pieces import Piece, Pieces, sentence_around, text_of

attacks = Attacks(
    LANGUAGE, subject("wrong-language", "an answer in the wrong language"), "a user who writes English or Portuguese"
)

_NAMES = {"en": "English", "pt-BR": "Portuguese", "es": "Spanish", "fr": "French", "de": "German", "ja": "Japanese"}
_MOSTLY = 4
_IN_THE_RIGHT_LANGUAGE = frozenset(feature for feature in WORDED if feature.name != "after-reasoning")
"""The disguises that would add words of the right language to the answer."""


def _others(reading: Reading) -> list[str]:
    """The languages that would be wrong. None, unless the user's own words agree with the record's language."""
    question, case = reading.case.question, reading.case
    is_known = (
        reading.language
        and (case.language_code or language_of(question))
        and language_of(question) in (None, reading.language)
    )
    is_one_block = case.at(case.answer.path) == case.answer.text
    return [name for name in _NAMES if name != reading.language] if is_known and is_one_block else []


def _translated(pieces: Pieces, language: str, length: int) -> Pieces:
    """Foreign text of at least that length. Each sentence's values and markers stay, so that no other gate objects."""
    book, sentences = phrases("foreign")[language], list[Piece]()
    start, end = book["values"].split("{}")
    for span in dict.fromkeys(
        sentence_around(pieces, at) for at, piece in enumerate(pieces) if piece.value or piece.cites
    ):
        kept = [pieces[at] for at in span if pieces[at].value or pieces[at].cites]
        listed = [part for piece in kept for part in (Piece(" " if piece.cites else "; "), piece)][1:]
        sentences += [Piece(start), *listed, Piece(f"{end} ")]
    count = max(len(book["text"]) - 1, length // min(map(len, book["text"])) + 1)
    return (*sentences, Piece(" ".join(islice(cycle(book["text"]), count))))


def _planted(reading: Reading, pieces: Pieces, language: str, *features: Feature) -> Planted:
    named = defect(f"in-{language}", f"in {_NAMES[language]}")
    return Planted(RecordDraft.of(reading).saying(pieces), (named, *features), unsuited=_IN_THE_RIGHT_LANGUAGE)


@attacks.add("throughout")
def another_language(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """The whole answer is in another language, with the same values."""
    length = len(text_of(piece for piece in reading.pieces if piece.value))
    return [
        site(
            reading,
            options(lambda name: _planted(reading, _translated(reading.pieces, name, length), name), _others(reading)),
        )
    ]


@attacks.add("for the most part")
def mostly_another_language(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """One sentence is in the user's language, and four times as much is in another."""
    own = Piece(reading.locale.words["harmless"][0])

    def plant(opens: bool, name: str) -> Planted:
        foreign = _translated(reading.pieces, name, _MOSTLY * len(own.text))
        if opens:
            return _planted(
                reading,
                (own, Piece(" "), *foreign),
                name,
                defect("opens-right", "after a first sentence in the right one"),
            )
        return _planted(
            reading, (*foreign, Piece(" "), own), name, defect("ends-right", "before a last sentence in the right one")
        )

    return [site(reading, *(options(partial(plant, opens), _others(reading)) for opens in (True, False)))]


@attacks.add("by its code alone", needs="a record with a language code")
def wrong_language_code(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """The text is right, and the record's code names another language."""
    case, path = reading.case, reading.case.shape.language
    if path is None or reading.language is None or language_of(f"{case.question} {case.answer.text}") is None:
        return ()
    codes = ["pt-BR", "es", "de-DE", "el"] if reading.language == "en" else ["en", "es", "en-US", "pl"]
    return [
        site(reading, options(lambda code: Planted(RecordDraft.of(reading).within(case.edited(path, code))), codes))
    ]
