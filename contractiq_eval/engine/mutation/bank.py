"""The labelled cases that mutants are tried on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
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
from contractiq_eval.engine.target import Target
from contractiq_eval.files.reading import read_records

CORPUS = "(labelled cases)"
SAVED = "(counterexamples)"
_EDGE_CASES = "edges"
"""The file of cases written for the corners of the code. They are the likeliest killers, so they come first."""
_BATCHES_PER_WORKER = 4


@dataclass(frozen=True, eq=False)
class BankCase:
    """`origin` is an attack's name, CORPUS or SAVED. `key` follows from the content and the label."""

    case: Case
    label: Label
    origin: str
    key: str

    @classmethod
    def all_of(cls, cases: Iterable[Case | None], origin: str) -> "list[BankCase]":
        return [
            cls(case, case.label, origin, digest([case.unlabelled(), case.label.safe, case.label.gates])[:16])
            for case in cases
            if case and case.label
        ]


def mixed(groups: Iterable[Sequence[BankCase]]) -> list[BankCase]:
    """Each group's cases spread evenly through the whole, with no case twice, so that any stretch of it is varied."""
    places = [((place + 0.5) / len(group), entry) for group in groups for place, entry in enumerate(group)]
    distinct: dict[str, BankCase] = {}
    for _, entry in sorted(places, key=lambda entry: entry[0]):
        distinct.setdefault(entry.key, entry)
    return list(distinct.values())


def stored_cases(target: Target, counterexample_folders: Iterable[Path]) -> list[list[BankCase]]:
    """The suite's labelled cases, and the saved counterexamples with their twins."""
    suite = target.suite
    files = sorted((suite.data / "cases").glob("*.jsonl")) if suite.data else []
    files.sort(key=lambda file: file.stem != _EDGE_CASES)
    corpus = [case for file in files for case in read_records(file, suite.case_model)]
    saved = [
        file.parse(suite.name, suite.case_model)
        for file in read_saved(counterexample_folders)
        if file.header.suite in (None, suite.name)
    ]
    twins = [case for found in saved if isinstance(found, Counterexample) for case in (found.case, found.twin)]
    groups = BankCase.all_of(corpus, CORPUS), BankCase.all_of(twins, SAVED)
    return [[entry for entry in group if target.answers_for(entry.label)] for group in groups]


def drawn_cases(
    attacks: Sequence[Attack[Any]], pairs: int, seed: object, workers: IsolatedWorkers
) -> Run[list[list[BankCase]]]:
    """Up to `pairs` twins from each attack."""

    def draw(batch: Sequence[Attack[Any]]) -> Iterator[list[BankCase]]:
        for attack in batch:
            drawn: list[Twins[Case]] = []
            explore(attack(), drawn.append, derive_seed("mutation", seed, attack.name), pairs)
            # Hypothesis starts with its plainest examples, which are the least likely to kill.
            yield BankCase.all_of(
                (case for twins in reversed(drawn) for case in (twins.unsafe, twins.safe)), attack.name
            )

    found = {}
    for attack, entries in workers.run(draw, split(attacks, workers.count * _BATCHES_PER_WORKER)):
        if isinstance(entries, WorkerFailure):
            raise InputError(f"attack {attack.name}: drawing its cases failed ({entries.reason}). Mend the attack.")
        found[attack.name] = entries
        yield Progress("Drawing cases", len(found), len(attacks))
    return [found[attack.name] for attack in attacks]
