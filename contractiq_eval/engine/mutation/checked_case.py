"""Decides whether a program's findings on a labelled case are wrong."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from contractiq_eval.core.case import Label
from contractiq_eval.core.errors import CallLimitError
from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.mutant import MutantStatus
from contractiq_eval.engine.mutation.program import Evaluate
from contractiq_eval.engine.target import GateFault


def fault_of(failures: Collection[str], label: Label, gates: Collection[str]) -> GateFault | None:
    """How it is wrong for just these of the `gates` to reject a case, if it is."""
    if label.safe:
        return GateFault.FALSE_ALARM if failures else None
    intended = [gate for gate in label.gates if gate in gates]
    return GateFault.MISS if not failures or (intended and intended[0] not in failures) else None


@dataclass(frozen=True, eq=False)
class CheckedCase:
    """A case that the unmutated program gets right, and that can therefore kill a mutant.

    `slips` counts the errors that it raises and catches on the way.
    """

    entry: BankCase
    rejected_by: tuple[str, ...]
    slips: int = 0

    @classmethod
    def of(cls, entry: BankCase, failures: Sequence[str], gates: Collection[str], slips: int = 0) -> "CheckedCase":
        """A gate that rejects the case by the way is held to that only where the label names none of the gates."""
        intended = [gate for gate in entry.label.gates if gate in gates]
        return cls(entry, tuple(gate for gate in failures if gate in intended or not intended), slips)

    def broken_by(self, evaluate: Evaluate, gates: Collection[str] = ()) -> tuple[MutantStatus, str | None] | None:
        """What is wrong with the findings, and with which gate's. `gates` are the ones being run; empty means all."""
        failures, label = [], self.entry.label
        try:
            for gate, finding in evaluate(self.entry):
                if finding and not finding.passed:
                    if finding.crashed:
                        return MutantStatus.CRASH, gate
                    if label.safe:
                        return MutantStatus.FALSE_ALARM, gate
                    failures.append(gate)
        except CallLimitError:
            raise
        except Exception:
            return MutantStatus.CRASH, None
        missing = [gate for gate in self.rejected_by if gate not in failures and (not gates or gate in gates)]
        # A gate that the label names must go on rejecting the case. Of the others, any one will do.
        if any(gate in label.gates for gate in missing) or (
            missing and missing == [*self.rejected_by] and not failures
        ):
            return MutantStatus.MISS, missing[0]
        return None
