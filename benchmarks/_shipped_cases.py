"""Chooses the labelled contract cases that the package ships: `make shipped-cases`.

A deep mutation run meets the cases that are shipped now, and its survivors then meet every other labelled case of the
tests. Each case that kills a mutant is shipped, with the edge cases and a case that each sentence pattern decides.
The output folder keeps the run's reports and cache, so a second choice costs less. Options go to `mutate`.

`--keep-killers` runs no mutant, and only adds the edge cases and the patterns' cases to what is shipped.
"""

import gzip
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._commands import CHECKOUT, COMMAND
from contractiq_eval.core.case import Case
from contractiq_eval.core.events import finish
from contractiq_eval.engine.garbage import rare_collections
from contractiq_eval.engine.mutation.bank import CORPUS, BankCase
from contractiq_eval.engine.mutation.cache import FILE, OutcomeCache
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers
from contractiq_eval.engine.mutation.mutant import Mutant, MutantOutcome
from contractiq_eval.engine.mutation.run import BANK_PAIRS, SUITE_TIMEOUT_SECONDS
from contractiq_eval.engine.mutation.runner import MutantRunner
from contractiq_eval.engine.mutation.scheduler import Scheduler
from contractiq_eval.engine.mutation.selection import Selector
from contractiq_eval.engine.mutation.suite_program import SuiteProgram
from contractiq_eval.engine.mutation.unmutated import UnmutatedRun
from contractiq_eval.engine.pairs import Pairs
from contractiq_eval.engine.search import repeatable
from contractiq_eval.engine.target import Target
from contractiq_eval.files.reading import read_records
from contractiq_eval.files.writing import json_line
from contractiq_eval.project.project import usable_cores
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_eval.suites.contract.unexercised import decided_cases
from contractiq_fixtures import ROOT
from contractiq_strategies.contract import ATTACKS
from tests.suites.contract.labelled import EDGES, batch, every_case

OUTPUT = CHECKOUT / "TestResults" / "shipped-cases"
SHIPPED = ROOT / "contract" / "cases" / "chosen.jsonl.gz"
_SEED = 0
_TRACED = 200
"""The time limits follow from cases that were traced. Tracing all would take longer than the mutants do."""


def _by_key(cases: Sequence[Case]) -> dict[str, BankCase]:
    return {entry.key: entry for entry in BankCase.all_of(cases, CORPUS)}


def _ship(cases: Sequence[Case]) -> None:
    """The same cases give the same bytes."""
    lines = [json_line(entry.case.to_json()) for entry in _by_key(cases).values()]
    SHIPPED.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    print(f"{len(lines):,} cases are shipped.", flush=True)


def _deep_run(options: Sequence[str]) -> Mapping[str, MutantOutcome]:
    words = [*COMMAND, "mutate", "--profile", "deep", "--seed", str(_SEED), "--output", str(OUTPUT), *options]
    # It exits 1 on a low score, which still names the killers.
    if subprocess.run(words, check=False).returncode not in (0, 1) or not (OUTPUT / FILE).exists():
        sys.exit("The mutation run failed, so no killer was chosen.")
    return OutcomeCache.read(OUTPUT).outcomes


def _drawn() -> list[Case]:
    """The generated cases of that run. A killer among them is kept, since a changed attack draws others."""
    with repeatable():
        pairs = [pair for attack in ATTACKS for pair in Pairs(attack, None).draw(_SEED, BANK_PAIRS)]
    return [case for pair in pairs for case in (pair.twins.safe, pair.twins.unsafe) if case]


def _with_later_kills(outcomes: Mapping[str, MutantOutcome], others: Sequence[BankCase]) -> dict[Mutant, MutantOutcome]:
    """Puts the other cases to the survivors. `mutate` itself gives a reader's mutant only a few thousand."""
    with TemporaryDirectory() as folder, rare_collections():
        program = SuiteProgram(Target("contract"), deep=True)
        workers = IsolatedWorkers(usable_cores(), Path(folder).resolve())
        unmutated = UnmutatedRun(program, SUITE_TIMEOUT_SECONDS, workers)
        scheduler = Scheduler(MutantRunner(program, unmutated, {}, SUITE_TIMEOUT_SECONDS, workers), unmutated, workers)
        finish(unmutated.add(others[:: len(others) // _TRACED + 1], traces=True))
        cases = finish(unmutated.add(others, traces=False))
        mutants = finish(Selector(program, unmutated, workers).select()).mutants
        survivors = [mutant for mutant in mutants if not outcomes[mutant.id].status.is_kill]
        finish(scheduler.try_in_packs(survivors, cases))
    print(f"{len(cases):,} other cases kill {len(scheduler.kills):,} of the {len(survivors):,} survivors.")
    return {mutant: outcomes[mutant.id] for mutant in mutants} | scheduler.kills


def main() -> None:
    options, labelled = sys.argv[1:], every_case()
    shipped = list(read_records(SHIPPED, ContractCase))
    always = [*batch(EDGES), *(case for cases in decided_cases(labelled).values() for case in cases)]
    _ship([*shipped, *always])
    if options == ["--keep-killers"]:
        return
    outcomes = _deep_run(options)
    known = _by_key([*shipped, *labelled, *_drawn()])
    # The last of the shipped cases may have been beyond a reader's share.
    killing = {outcome.case for outcome in outcomes.values()}
    found = _with_later_kills(outcomes, [entry for key, entry in known.items() if key not in killing])
    # The rules' killers come first, so that a run which leaves the readers alone needs no second round.
    keys = [found[mutant].case for mutant in sorted(found, key=lambda mutant: mutant.in_reader)]
    _ship([*(known[key].case for key in keys if key in known), *always])


if __name__ == "__main__":
    main()
