"""What it costs to put a case to a gate, and what `--concurrency` gains for a gate that waits."""

import shlex
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._commands import CORPUS
from contractiq_eval.adapters.gates.options import CallOptions
from contractiq_eval.adapters.gates.spec import GateKind, GateSpec
from contractiq_eval.core.case import Case
from contractiq_eval.engine.cases import read_cases
from contractiq_eval.engine.registry import load_suite

_BATCH = 64
_GATES = """
import asyncio, json, sys, time

def quick(case):
    return bool(case["answer"]["answer"])

def waits(case):
    time.sleep(0.2)
    return True

async def awaits(case):
    return await asyncio.sleep(0.2, True)

if __name__ == "__main__":
    for case in map(json.loads, sys.stdin):
        print(json.dumps({"id": case["id"], "passed": waits(case)}), flush=True)
"""


def _rate(gate: GateSpec, cases: Sequence[Case], *, in_batches: bool) -> float:
    with gate.open() as judge:
        started = time.perf_counter()
        for start in range(0, len(cases), _BATCH):
            batch = cases[start : start + _BATCH]
            judge.prefetch(batch if in_batches else ())
            assert all(judge(case).error is None for case in batch)
        return judge.calls / (time.perf_counter() - started)


def main() -> None:
    cases = list(read_cases(load_suite("contract"), CORPUS))
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "gates.py").write_text(_GATES)
        for in_batches in (False, True):
            rate = _rate(GateSpec(GateKind.PYTHON, ("gates.py:quick",), folder), cases, in_batches=in_batches)
            print(f"a quick function, {'in batches' if in_batches else 'one at a time'}: {rate:,.0f} cases a second")
        for what, kind, reference in (
            ("function", GateKind.PYTHON, "gates.py:waits"),
            ("async function", GateKind.PYTHON, "gates.py:awaits"),
            ("command", GateKind.COMMAND, shlex.join([sys.executable, "gates.py"])),
        ):
            alone, together = (
                _rate(GateSpec(kind, (reference,), folder, options=CallOptions(concurrency=n)), some, in_batches=True)
                for n, some in ((1, cases[:16]), (16, cases[:256]))
            )
            print(f"{what} that waits 200 ms: {alone:.1f} cases a second, and {together / alone:.1f} times that at 16")


if __name__ == "__main__":
    main()
