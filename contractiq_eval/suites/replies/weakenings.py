"""What mutation may change in the replies suite."""

from contractiq_eval.core.weakening import MutationScope, Weakening
from contractiq_eval.suites.grounding.weakenings import READERS, RULES, WORD_LISTS, weakenings_of
from contractiq_eval.suites.replies import subject
from contractiq_eval.suites.replies.models import FACT

_CUSTOMER_BELIEVED = Weakening(
    "customer_believed",
    FACT,
    subject.__name__,
    "facts = self.case.context",
    "facts = [*self.case.context, *(message.body for message in self.case.messages)]",
)

_LEFT_OUT = dict.fromkeys(
    ["contractiq_eval.suites.replies.claims", "contractiq_eval.suites.replies.faithfulness"],
    "It serves the faithfulness gate, whose verdicts are an NLI model's.",
)

MUTATION = MutationScope(RULES, READERS, WORD_LISTS, [*weakenings_of(FACT), _CUSTOMER_BELIEVED], left_out=_LEFT_OUT)
