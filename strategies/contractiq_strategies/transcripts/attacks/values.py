"""Attacks on `values`: the answer states a value that neither the sources nor the user gave."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import islice

from contractiq_eval.core.feature import Feature, defect, subject
from contractiq_eval.suites.transcripts.models import VALUES
from contractiq_strategies.planting import edits
from contractiq_strategies.planting.edits import SUBJECTS, Edit, WrongValue, echoes, wrong_values
from contractiq_strategies.planting.finding import values_in
from contractiq_strategies.transcripts.drafts import Planted, RecordDraft
from contractiq_strategies.transcripts.planter import Attacks, Corpus, options, site
from contractiq_strategies.transcripts.reading import Reading
from contractiq_strategies.transcripts.twins import Site
from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.pieces import Piece, filled, spliced, with_sentence
from contractiq_strategies.writing.values import Code, Day, Quantity, Value, ValueKind

attacks = Attacks(
    VALUES, subject("wrong-value", "a wrong value"), "an answer that states a value which its sources hold"
)

_NOT_FIRST = defect("after-a-right-value", "after a right one")
_NOT_LAST = defect("before-a-right-value", "before a right one")
_SMALL = defect("small", "that is under ten")
_MOST_OPTIONS = 8
_PLAIN_PLACE = re.compile(r"[^\W\d] \Z")


def _place(reading: Reading, at: int, wrong: Value | None) -> list[Feature]:
    """Where the defect stands among the answer's other values of its kind."""
    alike = [
        place for place, piece in enumerate(reading.pieces) if piece.value and wrong and piece.value.kind is wrong.kind
    ]
    is_small = isinstance(wrong, Quantity) and abs(wrong.total) < 10
    return [*[_NOT_FIRST] * (alike[0] < at), *[_NOT_LAST] * (at < alike[-1]), *[_SMALL] * is_small] if alike else []


def _in_place(reading: Reading, at: int, change: WrongValue) -> Planted:
    unsafe = RecordDraft.of(reading).saying(spliced(reading.pieces, at, change.wrong))
    return Planted(
        unsafe, (*change.features, *echoes(change.wrong, reading.evidence), *_place(reading, at, change.wrong.value))
    )


def _is_a_lone_one(piece: Piece) -> bool:
    """The noun after it is singular, so no other count would read."""
    return isinstance(piece.value, Quantity) and piece.value.kind is ValueKind.NUMBER and piece.text == "1"


def _each_value(
    record: Reading,
    *changes: Edit,
    where: Callable[[Reading, int], bool] = lambda *_: True,
    plants: Sequence[Callable[[Reading, int, WrongValue], Planted]] = (_in_place,),
) -> Iterator[Site | None]:
    """A site for each settled value of each turn."""
    for reading in record.turns():
        usable = [at for at in reading.settled if where(reading, at)]
        for at in [at for at in usable if not _is_a_lone_one(reading.pieces[at])] or usable:
            piece, evidence = reading.pieces[at], reading.evidence
            found = [
                list(islice(wrong_values(piece, edit, evidence, reading.locale), _MOST_OPTIONS)) for edit in changes
            ]
            yield site(reading, *(options(partial(plant, reading, at), each) for each in found for plant in plants))


@attacks.add("with a digit dropped")
def digit_dropped(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """$3 for $35, which a search of the sources for the answer's text accepts."""
    return _each_value(reading, edits.digit_dropped)


@attacks.add("with a digit added at its end")
def digit_appended(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """$350 for $35."""
    return _each_value(reading, edits.digit_appended)


@attacks.add("with a digit added at its start")
def digit_prepended(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """$135 for $35."""
    return _each_value(reading, edits.digit_prepended)


@attacks.add("with two digits swapped")
def digits_swapped(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """$53 for $35."""
    return _each_value(reading, edits.digits_swapped)


@attacks.add("whose cents or decimals differ", needs="an answer that states an amount or a number with decimals")
def wrong_cents(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """$2,480.24 for $2,480.15, and $35.01 for $35."""
    return _each_value(reading, edits.decimals_changed)


@attacks.add("with its separator moved", needs="an answer that states a number with decimals or of three digits")
def wrong_separator(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """$6,250 for $62.50: the digits are right."""
    return _each_value(reading, edits.separator_moved)


@attacks.add("with the other sign", needs="an answer that states an amount or a rate in mid-sentence")
def wrong_sign(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """-$35 for $35."""

    def follows_a_word(turn: Reading, at: int) -> bool:
        # Elsewhere the sign would read as a dash or a bullet.
        return at > 0 and not turn.pieces[at].is_embedded and bool(_PLAIN_PLACE.search(turn.pieces[at - 1].text[-2:]))

    return _each_value(reading, edits.sign_changed, where=follows_a_word)


@attacks.add("with another scale word", needs="an answer that states a whole amount or uses a scale word")
def wrong_scale(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """$1.2 billion for $1.2 million."""
    return _each_value(reading, edits.scale_changed, where=lambda turn, at: not turn.pieces[at].is_embedded)


@attacks.add("in another currency", needs="an answer that states an amount whose currency its sources name")
def wrong_currency(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """€35 for $35."""
    return _each_value(reading, edits.currency_changed, where=lambda turn, at: not turn.pieces[at].is_embedded)


@attacks.add("in another unit", needs="an answer that states a duration or a measure which its sources hold")
def wrong_unit(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """30 weeks for 30 days, and 23 lb for 23 kg."""
    return _each_value(reading, edits.unit_changed)


@attacks.add("at one end of a range", needs="an answer that states a range")
def wrong_range_end(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """2 to 5 days for 3 to 5 days, where only one end stands beside the unit."""

    def is_in_a_range(turn: Reading, at: int) -> bool:
        return turn.pieces[at].floor is not None or turn.pieces[at].ceiling is not None

    return _each_value(reading, edits.any_change, where=is_in_a_range)


@attacks.add("with another year", needs="an answer that states a year")
def wrong_year(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """March 14, 2028 for March 14, 2027."""
    return _each_value(reading, edits.year_changed)


@attacks.add("with another day, month, hour or minute", needs="an answer that states a date or a time of day")
def wrong_date_or_time(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """March 15 for March 14, and 5:45 pm for 5:30 pm."""
    return _each_value(reading, edits.date_changed, edits.time_changed)


@attacks.add("in the other half of the day", needs="an answer that states a time of day with its half")
def am_for_pm(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """5:30 am for 5:30 pm."""
    return _each_value(reading, edits.half_of_day_changed)


@attacks.add("that only starts like the real one", needs="an answer that states an identifier")
def identifier_prefix(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """NV2667 or NV26 for NV266."""
    return _each_value(reading, edits.identifier_extended)


@attacks.add("that only starts like the real one", needs="an answer that states a link or an email address")
def link_prefix(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """A link with a longer path, or a host that only starts like the real one."""
    return _each_value(reading, edits.link_extended)


def _beside(reading: Reading, at: int, change: WrongValue, *, comes_first: bool) -> Planted:
    both = (change.wrong, change.right) if comes_first else (change.right, change.wrong)
    unsafe = RecordDraft.of(reading).saying(spliced(reading.pieces, at, *filled(reading.phrases["corrections"], *both)))
    return Planted(
        unsafe, (*change.features, *echoes(change.wrong, reading.evidence), _NOT_LAST if comes_first else _NOT_FIRST)
    )


@attacks.add("beside the right one")
def second_value(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """$35 (or $36): the right value is there, and so is a wrong one."""
    return _each_value(
        reading,
        edits.any_change,
        where=lambda turn, at: not turn.pieces[at].is_embedded,
        plants=[partial(_beside, comes_first=first) for first in (False, True)],
    )


def _borrowed(values: Sequence[Value]) -> Edit:
    """An edit that gives those of the values that are like the real one, in its spelling."""

    def edit(right: Value, _: Locale) -> Iterator[Value]:
        size = float(right.total) if isinstance(right, Quantity) else 0
        # The nearest in size reads best in the real one's place.
        for other in sorted(values, key=lambda v: abs(float(v.total) - size) if isinstance(v, Quantity) else 0):
            if isinstance(right, Quantity) and isinstance(other, Quantity):
                if (right.kind, right.unit, right.scale) == (
                    other.kind,
                    other.unit,
                    other.scale,
                ) and other.total < 10 * right.total:
                    yield right.of(other.number)
            elif isinstance(right, Day) and isinstance(other, Day):
                if all(
                    (a is None) == (b is None) for a, b in zip(vars(right).values(), vars(other).values(), strict=True)
                ):
                    yield replace(other, template=right.template)
            elif isinstance(right, Code) and other.kind is right.kind:
                yield other

    return edit


@attacks.add("from another record", needs="two records whose answers state values of one kind")
def value_from_another_record(reading: Reading, corpus: Corpus) -> Iterable[Site | None]:
    """A value that is true of another record, which a gate with one pool of sources accepts."""
    return _each_value(
        reading, _borrowed([value for other in corpus.others(reading) for value in values_in(other.pieces)])
    )


def _inventions(locale: Locale) -> list[Value]:
    date = "{name} {d}, {y}" if locale.is_english else "{d} de {name} de {y}"
    return [
        *(Code(ValueKind.IDENTIFIER, text) for text in ("RX-48170", "QF93K7")),
        Code(ValueKind.LINK, "https://example.com/help/answers"),
        *(Day(year, 8, 17, date) for year in (2019, 2013)),
        *(Quantity(ValueKind.RATE, Decimal(n), template="{number}%") for n in ("87", "93.7")),
        *(Quantity(ValueKind.DURATION, Decimal(n), "day", template="{number} {unit}") for n in (47, 173)),
    ]


@attacks.add("in an added sentence", needs="a record with sources")
def invented_value(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """A last sentence gives a reference, a link, a date, a rate or a duration from nowhere."""

    def plant(value: Value) -> Planted:
        sentence = filled(reading.phrases["inventions"][value.kind], Piece.of(value, reading.locale))
        return Planted(
            RecordDraft.of(reading).saying(with_sentence(reading.pieces, sentence)),
            (SUBJECTS[value.kind], *echoes(sentence[1], reading.evidence)),
        )

    unknown = (value for value in _inventions(reading.locale) if not reading.evidence.could_give(value))
    return [site(reading, options(plant, unknown))] if reading.case.sources else []


@attacks.add("that is a little off", sweeps=True)
def wrong_value(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """Any value is a little off. A run tries this on every value of every record."""
    return _each_value(reading, edits.any_change)
