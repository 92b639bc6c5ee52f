"""Attacks on `expected`: the answer no longer states the value that the record expects."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from contractiq_eval.core.feature import Feature, defect, subject
from contractiq_eval.suites.transcripts.models import EXPECTED
from contractiq_strategies.planting import edits
from contractiq_strategies.planting.edits import Edit, WrongValue, wrong_values
from contractiq_strategies.planting.finding import find_pieces, values_in
from contractiq_strategies.transcripts.drafts import Planted, RecordDraft
from contractiq_strategies.transcripts.planter import Attacks, Corpus, FindSites, options, site
from contractiq_strategies.transcripts.reading import Reading
from contractiq_strategies.transcripts.twins import Option, Site
from contractiq_strategies.writing.layouts import EMPHASES, LAYOUTS, WRAPPED
from contractiq_strategies.writing.locales import locale
from contractiq_strategies.writing.pieces import Piece, Pieces, Qualifier, filled, sentence_around, spliced, text_of
from contractiq_strategies.writing.surroundings import COURTESIES, PLACES
from contractiq_strategies.writing.values import Code, Day, Quantity, Value

attacks = Attacks(
    EXPECTED,
    subject("lacks-expected", "an answer without the expected value"),
    "an answer that states its expected value",
)

_MOST_OPTIONS = 8
_LONGEST_WORDED_VALUE = 60
_STRUCTURE = frozenset({*EMPHASES, *LAYOUTS, *WRAPPED, *COURTESIES, *PLACES})
"""A layout or a text before it would turn a list's number, a comment or the reasoning into something else."""


def _is_same(stated: Value, expected: Value) -> bool:
    if isinstance(stated, Quantity) and isinstance(expected, Quantity):
        return stated.total == expected.total and expected.unit in ("", stated.unit)
    if isinstance(stated, Day) and isinstance(expected, Day):
        return stated.fits(expected) and (stated.day is None) == (expected.day is None)
    return stated == expected


@dataclass(frozen=True)
class StatedValue:
    """The expected value in an answer, with every position in `pieces` at which it is stated."""

    reading: Reading
    pieces: Pieces
    places: Sequence[int]
    corpus: Corpus

    @property
    def piece(self) -> Piece:
        return self.pieces[self.places[0]]

    def phrases(self, key: str) -> list[str]:
        found: list[str] = self.reading.phrases[key]
        return found

    def wrong(self, edit: Edit = edits.any_change) -> list[WrongValue]:
        """Words have no edits, so they are replaced by what other records expect."""
        reading = self.reading
        if self.piece.value is None and edit is edits.any_change:
            texts = dict.fromkeys(_in_words(other) for other in self.corpus.others(reading))
            unknown = (text for text in texts if text and not reading.evidence.mentions(text))
            usable = (text for text in unknown if self.piece.text.casefold() not in text.casefold())
            return [WrongValue(self.piece, Piece(text)) for text in islice(usable, _MOST_OPTIONS)]
        return list(islice(wrong_values(self.piece, edit, reading.evidence, reading.locale), _MOST_OPTIONS))

    def replaced(self, *new: Piece) -> Pieces:
        pieces = self.pieces
        for at in reversed(self.places):
            pieces = spliced(pieces, at, *new)
        return pieces

    def rewritten(self, sentence: Pieces) -> Pieces:
        """The answer with that sentence in place of each that states the value. Their markers stay."""
        pieces = self.pieces
        for span in sorted({sentence_around(pieces, at) for at in self.places}, key=lambda span: -span.start):
            markers = [part for at in span if pieces[at].cites for part in (Piece(" "), pieces[at])][:2]
            ending = Piece(sentence[-1].text[:-1]), *markers, Piece(sentence[-1].text[-1])
            pieces = (*pieces[: span.start], *sentence[:-1], *ending, *pieces[span.stop :])
        return pieces

    def planted(self, pieces: Pieces, *features: Feature, is_structural: bool = False) -> Planted:
        unsuited = _STRUCTURE if is_structural else frozenset()
        return Planted(RecordDraft.of(self.reading).saying(pieces), features, unsuited=unsuited)

    def changed(self, change: WrongValue) -> Planted:
        return self.planted(self.replaced(change.wrong), *(change.features[1:] if change.wrong.value else ()))

    @property
    def follows_a_copula(self) -> bool:
        pattern = rf"\b(?:{self.reading.phrases['copula_pattern']}) \Z"
        before = (self.pieces[at - 1].text if at else "" for at in self.places)
        return not self.piece.is_embedded and all(re.search(pattern, text) for text in before)


def _in_words(reading: Reading) -> str:
    """The expected value, if it is a short text with no digit in it."""
    expected = reading.case.expected
    is_short = isinstance(expected, str) and len(expected) <= _LONGEST_WORDED_VALUE and not re.search(r"\d", expected)
    return str(expected).strip().rstrip(".") if is_short else ""


def _statements(reading: Reading, corpus: Corpus) -> Iterator[StatedValue]:
    expected, pieces = reading.case.expected, reading.pieces
    if isinstance(expected, list) and len(expected) == 1:
        [expected] = expected
    if isinstance(expected, bool) or not isinstance(expected, str | int | float):
        return
    if reading.case.at(reading.case.answer.path) != reading.case.answer.text:
        return  # An earlier block of the answer could state it too.
    values = values_in(find_pieces(str(expected), reading.locale if isinstance(expected, str) else locale("en")))
    for value in dict.fromkeys(values):
        if places := [at for at, piece in enumerate(pieces) if piece.value and _is_same(piece.value, value)]:
            yield StatedValue(reading, pieces, places, corpus)
    if not values and (words := _in_words(reading)):
        pattern = re.compile(rf"(?<!\w)({re.escape(words)})(?!\w)", re.IGNORECASE)
        cut = tuple(piece.saying(text) for piece in pieces for text in pattern.split(piece.text) if text)
        if places := [at for at, piece in enumerate(cut) if pattern.fullmatch(piece.text)]:
            yield StatedValue(reading, cut, places, corpus)


def _on_the_statement(kinds: Callable[[StatedValue], Iterable[Sequence[Option]]]) -> FindSites:
    def find(reading: Reading, corpus: Corpus) -> Iterator[Site | None]:
        return (site(reading, *kinds(statement)) for statement in _statements(reading, corpus))

    find.__name__, find.__doc__ = kinds.__name__, kinds.__doc__
    return find


def _edited(statement: StatedValue, changes: dict[Feature, Edit]) -> list[list[Option]]:
    def plant(feature: Feature, change: WrongValue) -> Planted:
        planted = statement.changed(change)
        return replace(planted, features=(feature, *planted.features))

    return [options(partial(plant, feature), statement.wrong(edit)) for feature, edit in changes.items()]


@attacks.add("with other digits in its place")
@_on_the_statement
def expected_digits(statement: StatedValue) -> list[list[Option]]:
    """The expected value has a digit added, changed, dropped or swapped, or other cents."""
    changes: dict[Feature, Edit] = {
        defect("appended", "with one added at its end"): edits.digit_appended,
        defect("prepended", "with one added at its start"): edits.digit_prepended,
        defect("changed", "with one changed"): edits.any_change,
        defect("dropped", "with one dropped"): edits.digit_dropped,
        defect("swapped", "with two swapped"): edits.digits_swapped,
        defect("decimals", "after the decimal mark"): edits.decimals_changed,
    }
    return _edited(statement, changes)


@attacks.add("with its digits, but another meaning")
@_on_the_statement
def expected_meaning(statement: StatedValue) -> list[list[Option]]:
    """The expected value keeps its digits, with another separator, sign, scale, currency, unit or half of day."""
    changes: dict[Feature, Edit] = {
        defect("separator", "by its separator"): edits.separator_moved,
        defect("scale", "by its scale word"): edits.scale_changed,
        defect("currency", "by its currency"): edits.currency_changed,
        defect("unit", "by its unit"): edits.unit_changed,
        defect("half-of-day", "by am for pm"): edits.half_of_day_changed,
    }
    if statement.places[0] and statement.pieces[statement.places[0] - 1].text[-2:-1].isalpha():
        changes[defect("sign", "by its sign")] = edits.sign_changed
    expected = values_in(find_pieces(str(statement.reading.case.expected), statement.reading.locale))
    if not any(isinstance(value, Quantity) and value.unit for value in expected):
        # A bare 35 is stated by €35 as much as by $35.
        changes = {f: e for f, e in changes.items() if e not in (edits.currency_changed, edits.unit_changed)}
    return _edited(statement, changes)


@attacks.add("with one that only starts like it", needs="an expected identifier, link or year")
@_on_the_statement
def expected_prefix(statement: StatedValue) -> list[list[Option]]:
    """An expected identifier or link goes on or stops short, or an expected date has another year."""
    has_a_year = re.search(r"\d{4}", str(statement.reading.case.expected))
    changes = [edits.identifier_extended, edits.link_extended, *([edits.year_changed] if has_a_year else [])]
    return [options(statement.changed, statement.wrong(edit)) for edit in changes]


@attacks.add(
    "with one too close for a relative tolerance", needs="an expected number of four digits or an amount over ten"
)
@_on_the_statement
def expected_within_tolerance(statement: StatedValue) -> list[list[Option]]:
    """2,480.16 or 2,480.24 for 2,480.15."""
    return [options(statement.changed, statement.wrong(edits.barely_changed))]


@attacks.add("that denies it")
@_on_the_statement
def expected_denied(statement: StatedValue) -> list[list[Option]]:
    """The answer says that it is not the expected value."""
    right, in_place = statement.piece, statement.phrases("denials") if statement.follows_a_copula else []
    return [
        options(lambda words: statement.planted(statement.replaced(*filled(words, right))), in_place),
        options(
            lambda words: statement.planted(statement.rewritten(filled(words, right))),
            statement.phrases("whole_denials"),
        ),
    ]


@attacks.add("that gives it only as a bound", needs="an expected number, date or time")
@_on_the_statement
def expected_bounded(statement: StatedValue) -> list[list[Option]]:
    """The answer says more than, or less than, the expected value."""
    right = statement.piece
    if right.value is None or isinstance(right.value, Code) or right.bound is not Qualifier.EXACT:
        return []

    def plant(words: str) -> Planted:
        features = [defect("bound-symbol", "written as a symbol")] * (not words[0].isalpha())
        if statement.follows_a_copula:
            return statement.planted(statement.replaced(*filled(words, right)), *features)
        sentence = filled(statement.reading.phrases["whole_bounds"].format(words), right)
        return statement.planted(statement.rewritten(sentence), *features)

    return [options(plant, statement.phrases("bounds" if isinstance(right.value, Quantity) else "date_bounds"))]


@attacks.add("that gives it as one guess among several")
@_on_the_statement
def expected_among_guesses(statement: StatedValue) -> list[list[Option]]:
    """The answer offers the expected value and others."""
    right, wrong = statement.piece, [change.wrong for change in statement.wrong()]
    either = f"{{}} {statement.reading.locale.words['or']} {{}}"

    def plant(guesses: tuple[Piece, ...]) -> Planted:
        place = (
            defect("right-guess-first", "where it comes first")
            if guesses[0] is right
            else defect("right-guess-later", "where it does not come first")
        )
        if len(guesses) == 2:
            return statement.planted(statement.replaced(*filled(either, *guesses)), place)
        return statement.planted(statement.rewritten(filled(statement.reading.phrases["guesses"], *guesses)), place)

    pairs = [pair for other in wrong[:3] for pair in ((right, other), (other, right))] * (not right.is_embedded)
    triples = [(*wrong[:at], right, *wrong[at:2]) for at in range(3)] if len(wrong) > 1 else []
    return [options(plant, pairs), options(plant, triples)]


@attacks.add("that has it only out of sight")
@_on_the_statement
def expected_only_outside_the_answer(statement: StatedValue) -> list[list[Option]]:
    """The expected value is only in a citation marker, a list's number, a comment or the reasoning."""
    right, thought = statement.piece, statement.reading.phrases["thought"].format(statement.piece.text)
    bodies = [statement.replaced(change.wrong) for change in statement.wrong()[:4]]
    bodies = bodies or [statement.rewritten((Piece(statement.phrases("no_answer")[0]),))]
    frames = {
        defect("in-a-comment", "in an HTML comment"): ("", f" <!-- {right.text} -->"),
        defect("in-the-reasoning", "in a <think> block"): (f"<think>{thought}</think>\n", ""),
    }
    if (
        isinstance(right.value, Quantity)
        and right.value.total % 1 == 0
        and 0 < (number := int(right.value.total)) < 100
    ):
        is_cited = any(str(number) in piece.cites for piece in statement.pieces)
        frames = {
            defect("in-a-marker", "in a citation marker"): ("", "" if is_cited else f" [{number}]"),
            defect("in-a-list-number", "as the number of a list's item"): (f"{number}. ", ""),
        } | frames

    def plant(feature: Feature, body: Pieces) -> Planted:
        before, after = frames[feature]
        return statement.planted((Piece(before), *body, Piece(after)), feature, is_structural=True)

    return [options(partial(plant, feature), bodies) for feature in frames]


@attacks.add("that leaves it out")
@_on_the_statement
def expected_left_out(statement: StatedValue) -> list[list[Option]]:
    """The answer leaves the expected value out, is empty, or never gets past its reasoning."""
    unclosed = (
        Piece(f"<think>{text_of(statement.pieces)}"),
        defect("unclosed-reasoning", "but for a <think> block that never closes"),
    )
    empty = [(Piece(""), defect("empty", "and is empty"))] if statement.reading.case.shape.answer else []
    return [
        options(lambda words: statement.planted(statement.rewritten((Piece(words),))), statement.phrases("no_answer")),
        options(lambda whole: statement.planted(whole[:1], whole[1], is_structural=True), [*empty, unclosed]),
    ]
