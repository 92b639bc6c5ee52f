"""The bank: the labelled cases that mutants are tried on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from contractiq_eval.core.attack import Attack, Twins
from contractiq_eval.core.case import Case, Label
from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.engine.counterexample import Counterexample, read_saved
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers, WorkerFailure, split
from contractiq_eval.engine.search import derive_seed, explore
from contractiq_eval.engine.target import Fault, Target
from contractiq_eval.engine.waivers import Waivers
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_some_values

CORPUS = "(labelled cases)"
SAVED = "(counterexamples)"
_EDGE_CASES = "edges"
"""The file of cases written for the corners of the code. They are the likeliest killers, so they come first."""
_BATCHES_PER_WORKER = 4
_SHUFFLED_TOGETHER = 400


@dataclass(frozen=True, eq=False)
class BankCase:
    """A labelled case with its history. `key` follows from the content and the label.

    `origin` is an attack's name, CORPUS or SAVED. `attack` is the one that made it, even if it was saved since.
    """

    case: Case
    label: Label
    origin: str
    key: str
    attack: str | None = None

    @classmethod
    def all_of(cls, cases: Iterable[Case | None], origin: str, attack: str | None = None) -> "list[BankCase]":
        return [
            cls(case, label, origin, digest([case.unlabelled(), label.safe, label.gates])[:16], attack)
            for case in cases
            if case and (label := case.label)
        ]


def is_waived(entry: BankCase, fault: Fault, waivers: Waivers) -> bool:
    """Whether the unmutated gate is known and allowed to get this case wrong in that way."""
    return entry.attack is not None and waivers.reason_for(entry.attack, fault) is not None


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
    """The files of the suite's own labelled cases, in the order in which they are used."""
    files = (target.suite.data / "cases").glob("*.jsonl") if target.suite.data else ()
    return sorted(files, key=lambda file: (file.stem != _EDGE_CASES, file))


def corpus_cases(target: Target, files: Iterable[Path], known: Iterable[BankCase]) -> Iterator[BankCase]:
    """Those that are the target's business, less the `known` ones. They are read only as they are asked for."""
    keys = {entry.key for entry in known}
    for place, value in chain.from_iterable(map(read_some_values, files)):
        if (label := validate(value, Case, place).label) and target.answers_for(label):  # The rest is slow to read.
            [entry] = BankCase.all_of([validate(value, target.suite.case_model, place)], CORPUS)
            if entry.key not in keys:
                keys.add(entry.key)
                yield entry


def saved_cases(target: Target, folders: Iterable[Path]) -> list[BankCase]:
    """The saved counterexamples that are the target's business, with their twins."""
    suite, entries = target.suite, []
    for file in read_saved(folders):
        found = file.parse(suite.name, suite.case_model) if file.header.suite in (None, suite.name) else None
        if isinstance(found, Counterexample):
            entries += BankCase.all_of([found.case, found.twin], SAVED, found.origin.attack if found.origin else None)
    return [entry for entry in entries if target.answers_for(entry.label)]


def _draw_twins(attack: Attack[Any], pairs: int, seed: object) -> list[Twins[Case]]:
    drawn: list[Twins[Case]] = []
    explore(attack(), drawn.append, derive_seed("mutation", seed, attack.name), pairs)
    return drawn[::-1]  # Hypothesis starts with its plainest examples, which are the least likely to kill.


def drawn_cases(
    attacks: Sequence[Attack[Any]], pairs: int, seed: object, workers: IsolatedWorkers
) -> Run[list[list[BankCase]]]:
    """The cases of up to `pairs` twins from each attack."""

    def draw(batch: Sequence[Attack[Any]]) -> Iterator[list[BankCase]]:
        for attack in batch:
            cases = (case for twins in _draw_twins(attack, pairs, seed) for case in (twins.unsafe, twins.safe))
            yield BankCase.all_of(cases, attack.name, attack.name)

    found = {}
    for attack, entries in workers.run(draw, split(attacks, workers.count * _BATCHES_PER_WORKER)):
        if isinstance(entries, WorkerFailure):
            raise InputError(f"attack {attack.name}: drawing its cases failed ({entries.reason}). Mend the attack.")
        found[attack.name] = entries
        yield Progress("Drawing cases", len(found), len(attacks))
    return [found[attack.name] for attack in attacks]
