"""Puts the correct records to the gate as they are, before anything is planted in them."""

from collections import Counter
from dataclasses import dataclass, field

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.core.case import Case, Label
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.core.record import Record
from contractiq_eval.core.report import counted
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.engine.target import Target

_BATCH = 64


@dataclass
class Screening:
    """The records that the gate `accepted`, in their order, and the others with its verdict on each.

    `unbound` counts, by the reason, those that the gate cannot be called on. `flawed` says, by
    its place, what is wrong with each that is no correct record whatever the gate says.
    """

    accepted: list[Case] = field(default_factory=list)
    rejected: list[tuple[Case, Verdict]] = field(default_factory=list)
    unbound: Counter[str] = field(default_factory=Counter)
    flawed: dict[str, str] = field(default_factory=dict)


def how_read(target: Target) -> str:
    """Says where the records came from, and how their parts were found. Empty where there are none."""
    reader, cases = target.suite.reader, target.given_cases
    if not cases:
        return ""
    lines = [reader.describe(cases) if reader else f"Read {counted(len(cases), 'case')}."]
    if unsafe := len(cases) - len(target.seeds):
        lines.append(f"Left out, as labelled unsafe: {unsafe:,}.")
    return f"{target.records.path if target.records else 'The bundled records'}: " + "\n".join(lines)


def screen(target: Target, judge: GateUnderTest) -> Run[Screening]:
    """Raises InputError if the gate can be called on none of them."""
    flawed = {case.place: flaw for case in target.seeds if isinstance(case, Record) and (flaw := case.flaw())}
    seeds = [case for case in target.seeds if not (isinstance(case, Record) and case.place in flawed)]
    result = Screening(flawed=flawed)
    judge.require_bindable(seeds)
    for start in range(0, len(seeds), _BATCH):
        judge.prefetch(batch := seeds[start : start + _BATCH])
        for case in batch:
            if reason := judge.why_unbound(case):
                result.unbound[reason] += 1
            elif (verdict := judge(case)).passed:
                result.accepted.append(case)
            else:
                result.rejected.append((case.replace(label=Label(safe=True)), verdict))
        yield Progress("Checking the records as they are", start + len(batch), len(seeds))
    return result
