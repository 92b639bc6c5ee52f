"""Decides whether a program's findings on a labelled case are wrong."""

from collections.abc import Collection
from dataclasses import dataclass

from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.mutant import MutantStatus
from contractiq_eval.engine.mutation.program import Evaluate


@dataclass(frozen=True, eq=False)
class CheckedCase:
    """A case that the unmutated program gets right. Each of `rejected_by` must go on rejecting it."""

    entry: BankCase
    rejected_by: tuple[str, ...]

    @classmethod
    def of(cls, entry: BankCase, failures: Collection[str], gates: Collection[str]) -> "CheckedCase | None":
        """None where `failures`, which are the unmutated program's, disagree with the label."""
        label = entry.label
        if label.safe:
            return None if failures else cls(entry, ())
        intended = [gate for gate in label.gates if gate in gates]
        if not failures or (intended and intended[0] not in failures):
            return None
        return cls(entry, tuple(gate for gate in failures if gate in intended or not intended))

    def broken_by(self, evaluate: Evaluate, gates: Collection[str] = ()) -> tuple[MutantStatus, str | None] | None:
        """What is wrong with the findings, and with which gate's. `gates` are the ones being run; empty means all."""
        failures = []
        try:
            for gate, finding in evaluate(self.entry):
                if finding and not finding.passed:
                    if finding.crashed:
                        return MutantStatus.CRASH, gate
                    if self.entry.label.safe:
                        return MutantStatus.FALSE_ALARM, gate
                    failures.append(gate)
        except Exception:
            return MutantStatus.CRASH, None
        missing = [gate for gate in self.rejected_by if gate not in failures and (not gates or gate in gates)]
        # Where the label names no gate, any rejection will do.
        if missing and (self.entry.label.gates or (len(missing) == len(self.rejected_by) and not failures)):
            return MutantStatus.MISS, missing[0]
        return None
