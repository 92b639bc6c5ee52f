"""Chooses the labelled contract cases that the package ships: `make shipped-cases`.

A deep mutation run meets every labelled case of the tests. Each case that kills a mutant is shipped, even one that an
attack drew, with the edge cases and a case that each sentence pattern decides. The output folder keeps the run's cache,
so a second choice costs less. `--keep-killers` keeps what is shipped in place of that run.
Other options go to `mutate`.
"""

import gzip
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._commands import CHECKOUT, COMMAND
from contractiq_eval.core.case import Case
from contractiq_eval.engine.mutation.bank import CORPUS, BankCase
from contractiq_eval.engine.mutation.cache import OutcomeCache
from contractiq_eval.engine.mutation.run import BANK_PAIRS
from contractiq_eval.engine.pairs import Pairs
from contractiq_eval.engine.search import repeatable
from contractiq_eval.files.reading import read_records
from contractiq_eval.files.writing import json_line
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_eval.suites.contract.unexercised import decided_cases
from contractiq_fixtures import ROOT
from contractiq_strategies.contract import ATTACKS
from tests.suites.contract.labelled import BATCHES, EDGES, batch, every_case

OUTPUT = CHECKOUT / "TestResults" / "shipped-cases"
SHIPPED = Path("contract", "cases", "chosen.jsonl.gz")
_SEED = 0


def _write(path: Path, cases: Sequence[Case]) -> None:
    """The same cases give the same bytes."""
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(gzip.compress("".join(json_line(case.to_json()) for case in cases).encode(), mtime=0))


def _killing_keys(cases: Sequence[Case], options: Sequence[str]) -> set[str]:
    """The run imports a copy of the fixtures that holds these cases."""
    with TemporaryDirectory() as folder:
        _write(shutil.copytree(ROOT, Path(folder, ROOT.name)) / SHIPPED, cases)
        words = [*COMMAND, "mutate", "--profile", "deep", "--seed", str(_SEED), "--output", str(OUTPUT), *options]
        path = os.pathsep.join([folder, *sys.path])
        # It exits 1 on a low score, which still names the killers.
        if subprocess.run(words, env=os.environ | {"PYTHONPATH": path}, check=False).returncode not in (0, 1):
            sys.exit("The mutation run failed, so the shipped cases were left as they were.")
    return {outcome.case for outcome in OutcomeCache.read(OUTPUT).outcomes.values() if outcome.case}


def _killers(stored: Sequence[Case], options: Sequence[str]) -> list[Case]:
    if not (keys := _killing_keys(stored, options)):
        sys.exit("The mutation run named no killer, so the shipped cases were left as they were.")
    with repeatable():
        drawn = [pair.twins for attack in ATTACKS for pair in Pairs(attack, None).draw(_SEED, BANK_PAIRS)]
    known = BankCase.all_of([*stored, *(case for twins in drawn for case in (twins.safe, twins.unsafe))], CORPUS)
    killers = {entry.key: entry.case for entry in known if entry.key in keys}
    print(f"{len(keys):,} cases kill. {len(keys) - len(killers)} are counterexamples or were drawn for the survivors.")
    return list(killers.values())


def main() -> None:
    edges, labelled, options = batch(EDGES), every_case(), sys.argv[1:]
    deciding = [case for cases in decided_cases(labelled).values() for case in cases]
    killers: Sequence[Case]
    if options == ["--keep-killers"]:
        killers = list(read_records(ROOT / SHIPPED, ContractCase))
    else:
        # A reader's mutant meets only the first few thousand, so the likeliest killers come first.
        killers = _killers([*edges, *deciding, *(case for path in BATCHES for case in batch(path)), *labelled], options)
    chosen = {entry.key: entry.case for entry in BankCase.all_of([*killers, *edges, *deciding], CORPUS)}
    _write(ROOT / SHIPPED, list(chosen.values()))
    print(f"{len(chosen):,} cases are shipped.")


if __name__ == "__main__":
    main()
