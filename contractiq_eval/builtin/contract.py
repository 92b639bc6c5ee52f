"""The contract suite, as the engine finds it."""

from typing import Any

from contractiq_eval.core.drill import Drill
from contractiq_eval.core.suite import Suite
from contractiq_eval.core.weakening import MutationScope
from contractiq_eval.evaluators.contract.offline import bundled_scenarios
from contractiq_eval.suites.contract.explanation import explain
from contractiq_eval.suites.contract.gates.prose import PROSE_GATES
from contractiq_eval.suites.contract.gates.structured import STRUCTURED_GATES
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_eval.suites.contract.subject import ContractSubject
from contractiq_eval.suites.contract.unexercised import unexercised_entries
from contractiq_eval.suites.contract.weakenings import WEAKENINGS
from contractiq_fixtures import ROOT

# No contract case runs the rest of that package. The replies and transcripts suites mutate it.
_PROSE_MODULES = """
    cursor dates document folding implied_units language layout markers markup numbers quantities structured tokens
    values
"""


def _drills() -> list[Drill[Any]]:
    # They import Hypothesis, httpx and respx, which `check` has no use for.
    from contractiq_eval.drills.live_outages import outage_drill
    from contractiq_eval.drills.write_boundary import WRITE_DRILL

    return [WRITE_DRILL, outage_drill(SUITE.judge)]


SUITE = Suite(
    name="contract",
    case_model=ContractCase,
    gates=(*STRUCTURED_GATES, *PROSE_GATES),
    subject=ContractSubject,
    text=lambda case: case.answer.answer,
    language=lambda case: case.scenario.language,
    data=ROOT / "contract",
    mutation=MutationScope(
        rules=["contractiq_eval.suites.contract.rules"],
        readers=[
            *(f"contractiq_eval.prose.{name}" for name in _PROSE_MODULES.split()),
            "contractiq_eval.suites.contract.grammar",
        ],
        word_lists=["contractiq_eval.prose.lexicons", "contractiq_eval.suites.contract.grammar.lexicons"],
        weakenings=WEAKENINGS,
        unexercised=unexercised_entries,
    ),
    scenarios=bundled_scenarios,
    drills=_drills,
    _explain=explain,
)
