"""The bank: the labelled cases that mutants are tried on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from contractiq_eval.core.case import Case, Label
from contractiq_eval.core.digest import digest
from contractiq_eval.engine.cases import parse_case
from contractiq_eval.engine.counterexample import Counterexample, read_saved
from contractiq_eval.engine.diagnosis import OWN_CHECK, PLAINEST
from contractiq_eval.engine.target import GateFault, Target
from contractiq_eval.engine.waivers import Waivers
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_some_values

CORPUS = "(labelled cases)"
SAVED = "(counterexamples)"
RECORDS = "(records)"
_EDGE_CASES = "edges"
"""The file of cases written for the corners of the code. They are the likeliest killers, so they come first."""
_SHUFFLED_TOGETHER = 400


@dataclass(frozen=True, eq=False)
class BankCase:
    """A labelled case with its history. `key` follows from the content and the label.

    `origin` is an attack's name, CORPUS or SAVED. `attack` is the one that made it, even if it was saved since,
    and `features` are the names by which a waiver may know it.
    """

    case: Case
    label: Label
    origin: str
    key: str
    attack: str | None = None
    features: tuple[str, ...] = ()

    @classmethod
    def all_of(cls, cases: Iterable[Case | None], origin: str, attack: str | None = None) -> "list[BankCase]":
        return [
            cls(case, label, origin, digest([case.unlabelled(), label.safe, label.gates])[:16], attack)
            for case in cases
            if case and (label := case.label)
        ]


def is_waived(entry: BankCase, fault: GateFault, waivers: Waivers) -> bool:
    """Whether the unmutated gate is known and allowed to get this case wrong in that way."""
    # No findings are kept here, so a false alarm that is waived by the gate's own name for it may be any.
    unseen = [name for waiver in waivers.cause for name in waiver.features if name.startswith(OWN_CHECK)]
    return entry.attack is not None and bool(
        waivers.covering(entry.attack, fault, [*entry.features, *unseen, PLAINEST.name])
    )


def mixed(groups: Iterable[Sequence[BankCase]]) -> list[BankCase]:
    """Each group's cases spread evenly through the whole, with no case twice, so that any stretch of it is varied.

    Neighbours are then shuffled, so that a case's place says nothing of its label.
    """
    places = [((place + 0.5) / len(group), entry) for group in groups for place, entry in enumerate(group)]
    distinct: dict[str, BankCase] = {}
    for _, entry in sorted(places, key=lambda placed: placed[0]):
        distinct.setdefault(entry.key, entry)
    ranked = sorted(enumerate(distinct.values()), key=lambda each: (each[0] // _SHUFFLED_TOGETHER, each[1].key))
    return [entry for _, entry in ranked]


def corpus_files(target: Target) -> list[Path]:
    """The files of the suite's own labelled cases, in the order in which they are used. None with `--from`."""
    data = None if target.records else target.suite.data
    files = [*data.glob("cases/*.jsonl"), *data.glob("cases/*.jsonl.gz")] if data else []
    return sorted(files, key=lambda file: (file.stem != _EDGE_CASES, file))


def corpus_cases(target: Target, files: Iterable[Path], known: Iterable[BankCase]) -> Iterator[BankCase]:
    """Those that are the target's business, less the `known` ones. They are read only as they are asked for."""
    keys = {entry.key for entry in known}
    for place, value in chain.from_iterable(map(read_some_values, files)):
        if (label := validate(value, Case, place).label) and target.answers_for(label):  # The rest is slow to read.
            [entry] = BankCase.all_of([parse_case(target.suite, value, place)], CORPUS)
            if entry.key not in keys:
                keys.add(entry.key)
                yield entry


def saved_cases(target: Target, folders: Iterable[Path]) -> list[BankCase]:
    """The saved counterexamples that are the target's business, with their twins."""
    suite, entries = target.suite, []
    for file in read_saved(folders):
        found = file.parse(suite) if file.header.suite in (None, suite.name) else None
        if isinstance(found, Counterexample):
            origin = found.origin
            twins = BankCase.all_of([found.case, found.twin], SAVED, origin.attack if origin else None)
            entries += [replace(entry, features=origin.features if origin else ()) for entry in twins]
    return [entry for entry in entries if target.answers_for(entry.label)]
