"""What the triage gates receive."""

from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.markup import plain_prose
from contractiq_eval.suites.triage.models import TriageCase
from contractiq_eval.suites.wording import words


class TriageSubject:
    """A case, with its draft read once and whatever the workflow left out taken as empty."""

    def __init__(self, case: TriageCase) -> None:
        result = case.result
        self.expected = case.expected
        self.policy = case.policy
        self.result = result
        self.draft = words(plain_prose(result.draft or "", CONVENTIONS["en"]))
        self.selected = result.selection.fact_ids if result.selection else ()
        self.facts = result.facts or {}
        self.sources = [source.id for source in result.sources or ()]
