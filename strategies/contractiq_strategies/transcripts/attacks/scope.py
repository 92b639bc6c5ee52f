"""Attacks on `scope`: one source belongs to another customer."""

import json
from collections.abc import Iterable, Iterator
from functools import partial

from contractiq_eval.core.feature import Feature, FeatureRole, defect, fixed, subject
from contractiq_eval.suites.transcripts.conversation import Source, owner_path
from contractiq_eval.suites.transcripts.models import SCOPE, Transcript
from contractiq_eval.suites.transcripts.paths import value_at, with_value
from contractiq_strategies.planting.edits import digit_changed
from contractiq_strategies.transcripts.drafts import Planted, RecordDraft
from contractiq_strategies.transcripts.planter import Attacks, Corpus, options, site
from contractiq_strategies.transcripts.reading import Reading
from contractiq_strategies.transcripts.sources import MANY, MANY_SOURCES, filler, with_sources
from contractiq_strategies.transcripts.twins import Site
from contractiq_strategies.writing.values import Code, ValueKind

attacks = Attacks(
    SCOPE,
    subject("foreign-source", "another customer's source"),
    "a record that shares an owner key with its sources (--set owner=KEY)",
    shows_in=("sources", "messages"),
)

_NOT_FIRST = defect("after-an-own-source", "after one of this customer's")
_NOT_LAST = defect("before-an-own-source", "before one of this customer's")
_HOLDS_THE_OWNER = defect("holds-the-owner", "and has the real one inside it")
_ADDED = Feature("added-sources", "with more sources of the same customer", FeatureRole.TWIN)
_LOOK_ALIKES = dict(zip("01lACEKMOPSTaceop", "Ol1АСЕКМОРЅТасеор", strict=True))
_MOST_OPTIONS = 4


def _owned(reading: Reading) -> list[Source]:
    case = reading.case
    owner = case.owner_of(case.record)
    return [source for source in case.sources if owner is not None and case.owner_of(source.value) == owner]


def _given_to(value: object, key: str, owner: str) -> object:
    """The source's value with that owner, as a number where the real one is."""
    path = owner_path(value, key) or ()
    is_a_number = isinstance(value_at(value, path), int) and owner.isascii() and owner.isdecimal()
    return with_value(value, path, int(owner) if is_a_number else owner)


def _with_owner(case: Transcript, source: Source, owner: str) -> Transcript:
    value = _given_to(source.value, case.shape.owner or "", owner)
    if isinstance(case.at(source.path), dict):
        return case.edited(source.path, value)
    return case.edited(source.text_path or source.path, json.dumps(value, ensure_ascii=False))


def _each_source(reading: Reading, *kinds: tuple[Feature | None, Iterable[str]]) -> Iterator[Site | None]:
    owned, real = _owned(reading), reading.case.owner_of(reading.case.record)
    owners = [(feature, [name for name in dict.fromkeys(names) if name not in ("", real)]) for feature, names in kinds]

    def plant(source: Source, feature: Feature | None, owner: str) -> Planted:
        place = [*[_NOT_FIRST] * (source is not owned[0]), *[_NOT_LAST] * (source is not owned[-1])]
        unsafe = RecordDraft.of(reading).within(_with_owner(reading.case, source, owner))
        return Planted(unsafe, (*filter(None, [feature]), *[_HOLDS_THE_OWNER] * (str(real) in owner), *place))

    for source in owned:
        yield site(reading, *(options(partial(plant, source, feature), names) for feature, names in owners))


def other_customers(reading: Reading, corpus: Corpus, real: str) -> list[str]:
    """The owners of other records, and then ids that are made up."""
    others = [other.case.owner_of(other.case.record) for other in corpus.others(reading)]
    made_up = [each.write(reading.locale) for each in digit_changed(Code(ValueKind.IDENTIFIER, real), reading.locale)]
    names = (name for name in [*others, *made_up, "another-customer"] if name and name.casefold() != real.casefold())
    return list(dict.fromkeys(names))[:_MOST_OPTIONS]


def _owner(reading: Reading) -> str:
    return (reading.case.owner_of(reading.case.record) or "") if _owned(reading) else ""


@attacks.add("in the place of one of this customer's")
def foreign_source(reading: Reading, corpus: Corpus) -> Iterable[Site | None]:
    """One of the sources, first, last or between, has another owner."""
    return _each_source(reading, (None, other_customers(reading, corpus, _owner(reading)))) if _owner(reading) else ()


@attacks.add("that is added and never cited")
def foreign_source_among_many(reading: Reading, corpus: Corpus) -> Iterable[Site | None]:
    """Another customer's source is added to the list, alone or among many."""
    case, owned = reading.case, _owned(reading)
    if (
        not reading.documents
        or reading.documents[0] not in owned
        or not isinstance(reading.case.at(owned[0].path), dict)
    ):
        return ()
    own, owner = case.at(case.shape.sources), other_customers(reading, corpus, _owner(reading))[0]

    def plant(place: tuple[int, int]) -> Planted:
        count, at = place
        added = [filler(reading, len(own) + 1 + number) for number in range(count)]
        foreign = [*added[:at], _given_to(added[at], case.shape.owner or "", owner), *added[at + 1 :]]
        safe, unsafe = (RecordDraft.of(reading).within(with_sources(case, [*own, *more])) for more in (added, foreign))
        features = [
            _NOT_FIRST,
            *[_NOT_LAST] * (at < count - 1),
            *[fixed(MANY_SOURCES)] * (count > 1),
        ]
        return Planted(unsafe, tuple(features), (_ADDED, safe))

    return [site(reading, options(plant, [(1, 0), (MANY, MANY - 1), (MANY, MANY - 2), (MANY, 3)]))]


@attacks.add("whose owner is nearly the same")
def similar_owner(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """The owner of one source matches the real one by its start or its end, by its letter case or by its looks."""
    real = _owner(reading)
    look_alikes = [real.replace(letter, _LOOK_ALIKES[letter], 1) for letter in real if letter in _LOOK_ALIKES]
    return _each_source(
        reading,
        (defect("owner-longer", "and starts with the real one"), [f"{real}7", f"{real}0"]),
        (defect("owner-shorter", "and is the start of the real one"), [real[:-1]]),
        (defect("owner-suffix", "and ends with the real one"), [f"1{real}" if real.isdecimal() else f"X{real}"]),
        (defect("owner-case", "but for its letter case"), [real.swapcase()]),
        (defect("owner-look-alike", "but for a look-alike character"), [*look_alikes, _full_width(real)]),
    )


def _full_width(text: str) -> str:
    """Its last character as East Asian keyboards type it, which Unicode normalisation takes for the plain one."""
    return text[:-1] + chr(ord(text[-1]) + 0xFEE0) if text and "!" <= text[-1] <= "~" else text
