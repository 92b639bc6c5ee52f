"""The report of a live run: that of an offline one, with outages, flakiness and latency added."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from contractiq_eval.core.model import Json
from contractiq_eval.core.report import Block, Note, Section, Table
from contractiq_eval.core.statistics import percentile
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.evaluators.contract.dataset import ScenarioDataset
from contractiq_eval.evaluators.contract.live.plan import LivePlan
from contractiq_eval.evaluators.contract.live.turn_result import TurnResult
from contractiq_eval.evaluators.contract.run_report import (
    AnswerSource,
    ScenarioResult,
    failed_request,
    scenarios_section,
)
from contractiq_eval.suites.contract.models import Scenario

_INTERRUPTED = "interrupted: the run was stopped before this scenario was finished."
_WRITE_GATES = Note(
    "Skipped: preparation_no_write and unconfirmed_write_rejected. A live run cannot see the store, and never writes."
)


@dataclass(frozen=True)
class _Samples:
    """The outcomes of one scenario. There are fewer than `planned` if the run was interrupted."""

    scenario: Scenario
    outcomes: Sequence[TurnResult]
    planned: int

    @property
    def passes(self) -> int:
        return sum(outcome.verdict.passed for outcome in self.outcomes)

    @property
    def causes(self) -> list[str]:
        return [outcome.cause.value for outcome in self.outcomes if outcome.cause]

    @property
    def is_flaky(self) -> bool:
        return 0 < self.passes < len(self.outcomes)

    @property
    def lacks_terms(self) -> bool:
        return any(outcome.lacks_terms for outcome in self.outcomes)

    def _verdict(self) -> Verdict:
        """Every sample must pass. Each gate is shown once, by its first failure if it has one."""
        verdicts = [outcome.verdict for outcome in self.outcomes]
        if len(verdicts) < self.planned:
            verdicts.append(failed_request(self.scenario, _INTERRUPTED))
        findings = {finding.metric: finding for verdict in verdicts for finding in verdict.findings}
        findings |= {finding.metric: finding for verdict in reversed(verdicts) for finding in verdict.failures}
        skipped = dict.fromkeys(gate for verdict in verdicts for gate in verdict.skipped if gate not in findings)
        error = next((verdict.error for verdict in verdicts if verdict.error), None)
        return Verdict(self.scenario.id, self.passes == self.planned, tuple(findings.values()), tuple(skipped), error)

    def result(self) -> ScenarioResult:
        extra = {
            "samples": self.planned,
            "samplesPassed": self.passes,
            "flaky": self.is_flaky,
            "outages": self.causes,
            "contractTermsMissing": self.lacks_terms,
            "latencyMs": _latencies(self.outcomes),
        }
        model_id = next((outcome.model_id for outcome in self.outcomes if outcome.model_id), None)
        return ScenarioResult(self.scenario, self._verdict(), model_id, extra)


def _latencies(outcomes: Sequence[TurnResult]) -> list[float]:
    return [round(outcome.seconds * 1000, 1) for outcome in outcomes if outcome.seconds is not None]


def _data(plan: LivePlan, groups: Sequence[_Samples]) -> Json:
    latencies = [latency for group in groups for latency in _latencies(group.outcomes)]
    spread = {f"p{rank}": percentile(latencies, rank) for rank in (50, 95)}
    return {
        "offlineOnlyScenarios": len(plan.left_out),
        "offlineOnlyScenarioIds": plan.left_out,
        "modelRequestCeiling": plan.ceiling,
        "samples": plan.samples,
        "flakyScenarios": [group.scenario.id for group in groups if group.is_flaky],
        "outages": dict(Counter(cause for group in groups for cause in group.causes)),
        "latencyMs": {name: value and round(value, 1) for name, value in spread.items()} | {"answers": len(latencies)},
        "interrupted": any(len(group.outcomes) < group.planned for group in groups),
    }


def _blocks(groups: Sequence[_Samples], data: Json) -> Iterator[Block]:
    if flaky := [group for group in groups if group.is_flaky]:
        rows = [(g.scenario.id, f"{g.passes} of {len(g.outcomes)}", ", ".join(g.causes) or "none") for g in flaky]
        yield Table("Flaky scenarios", ("Scenario", "Samples passed", "Outages"), rows)
    elif data["samples"] > 1 and not data["interrupted"]:
        yield Note(f"No scenario was flaky in {data['samples']} samples.")
    if (latency := data["latencyMs"])["answers"]:
        yield Note(f"Latency: p50 {latency['p50']} ms, p95 {latency['p95']} ms. Answers timed: {latency['answers']}.")
    if bare := [group.scenario.id for group in groups if group.lacks_terms]:
        yield Note(f"Judged without the contract's terms, for which the API answered 404: {', '.join(bare)}.")
    if left_out := data["offlineOnlyScenarioIds"]:
        yield Note(f"Left out as offlineOnly: {len(left_out)} ({', '.join(left_out)}).")
    yield _WRITE_GATES
    if data["interrupted"]:
        yield Note("The run was interrupted. Add --resume to the same command to ask only what is left.")


def live_section(
    dataset: ScenarioDataset, plan: LivePlan, outcomes: Mapping[str, TurnResult], origin: AnswerSource
) -> Section:
    """One result for every scenario of the plan, whether or not it has an outcome."""
    found: dict[str, list[TurnResult]] = {scenario.id: [] for scenario in plan.scenarios}
    for turn in plan.turns:
        if turn.key in outcomes:
            found[turn.scenario.id].append(outcomes[turn.key])
    groups = [_Samples(scenario, found[scenario.id], plan.samples) for scenario in plan.scenarios]
    section, data = scenarios_section(dataset, [group.result() for group in groups], origin), _data(plan, groups)
    return replace(section, blocks=[*section.blocks, *_blocks(groups, data)], data=section.data | data)
