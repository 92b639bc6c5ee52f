"""What the triage gates receive."""

from contractiq_eval.suites.triage.models import TriageCase
from contractiq_eval.suites.triage.quoting import Passage


class TriageSubject:
    """A case, with its draft read once and whatever the workflow left out taken as empty."""

    def __init__(self, case: TriageCase) -> None:
        result = case.result
        self.expected = case.expected
        self.policy = case.policy
        self.result = result
        self.draft = Passage(result.draft or "")
        self.selected = result.selection.fact_ids if result.selection else ()
        self.facts = result.facts or {}
        self.sources = [source.id for source in result.sources or ()]
