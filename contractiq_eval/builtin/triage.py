"""The triage suite, as the engine finds it."""

from contractiq_eval.core.events import Run
from contractiq_eval.core.report import Section
from contractiq_eval.core.suite import Suite
from contractiq_eval.core.verdict import Judge
from contractiq_eval.core.weakening import MutationScope
from contractiq_eval.evaluators.triage.dataset import BUNDLED_DATASET, DATA, SIMULATED_RESULTS, TriageDataset
from contractiq_eval.evaluators.triage.report import triage_section
from contractiq_eval.evaluators.triage.results import read_results
from contractiq_eval.evaluators.triage.scoring import judge_all
from contractiq_eval.files.reading import read_model
from contractiq_eval.suites import wording
from contractiq_eval.suites.triage import quoting, subject
from contractiq_eval.suites.triage.gates import FACT_GATES, ROUTING_GATES
from contractiq_eval.suites.triage.models import TriageCase
from contractiq_eval.suites.triage.weakenings import RULES, WEAKENINGS


def _scenarios(judge: Judge) -> Run[Section]:
    cases = yield from judge_all(read_model(BUNDLED_DATASET, TriageDataset), read_results(SIMULATED_RESULTS), judge)
    return triage_section("scenarios", cases)


SUITE = Suite(
    name="triage",
    case_model=TriageCase,
    gates=(*ROUTING_GATES, *FACT_GATES),
    subject=subject.TriageSubject,
    text=lambda case: case.result.draft or "",
    data=DATA,
    mutation=MutationScope(
        rules=[RULES, subject.__name__], readers=[quoting.__name__, wording.__name__], weakenings=WEAKENINGS
    ),
    scenarios=_scenarios,
)
