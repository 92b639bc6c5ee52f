"""Decides whether a program's findings on a labelled case are wrong."""

from collections.abc import Collection
from dataclasses import dataclass

from contractiq_eval.engine.mutation.bank import Exhibit
from contractiq_eval.engine.mutation.mutant import Fate
from contractiq_eval.engine.mutation.program import Examiner


@dataclass(frozen=True, eq=False)
class Witness:
    """A case that the unmutated program gets right. Each of `rejected_by` must go on rejecting it."""

    exhibit: Exhibit
    rejected_by: tuple[str, ...]

    @classmethod
    def sworn(cls, exhibit: Exhibit, failures: Collection[str], gates: Collection[str]) -> "Witness | None":
        """None where `failures`, which are the unmutated program's, disagree with the label."""
        label = exhibit.label
        if label.safe:
            return None if failures else cls(exhibit, ())
        intended = [gate for gate in label.gates if gate in gates]
        if not failures or (intended and intended[0] not in failures):
            return None
        return cls(exhibit, tuple(gate for gate in failures if gate in intended or not intended))

    def testify(self, examine: Examiner, gates: Collection[str] = ()) -> tuple[Fate, str | None] | None:
        """What is wrong with the findings, and with which gate's. `gates` are the ones being run; empty means all."""
        failures = []
        try:
            for gate, finding in examine(self.exhibit):
                if finding and not finding.passed:
                    if finding.crashed:
                        return Fate.CRASH, gate
                    if self.exhibit.label.safe:
                        return Fate.FALSE_ALARM, gate
                    failures.append(gate)
        except Exception:
            return Fate.CRASH, None
        missing = [gate for gate in self.rejected_by if gate not in failures and (not gates or gate in gates)]
        # Where the label names no gate, any rejection will do.
        if missing and (self.exhibit.label.gates or (len(missing) == len(self.rejected_by) and not failures)):
            return Fate.MISS, missing[0]
        return None
