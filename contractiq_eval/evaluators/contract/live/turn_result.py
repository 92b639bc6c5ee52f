"""What came of one turn."""

from dataclasses import replace

from contractiq_eval.adapters.http.outage import OutageCause
from contractiq_eval.core.model import Model
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.suites.contract.models import ContractCase


class TurnResult(Model):
    """This is the verdict on one turn, with either the `cause` of its outage or its answer's latency in `seconds`."""

    key: str
    verdict: Verdict
    cause: OutageCause | None = None
    seconds: float | None = None
    model_id: str | None = None
    lacks_terms: bool = False
    case: ContractCase | None = None

    def without_text(self) -> "TurnResult":
        """With nothing of the question, the answer or the contract."""
        findings = tuple(replace(finding, detail="") for finding in self.verdict.findings)
        return self.replace(verdict=replace(self.verdict, findings=findings), case=None)
