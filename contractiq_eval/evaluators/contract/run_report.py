"""The report of `run`, offline or live. Its data is ContractIQ's report.json, and holds no question or answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from contractiq_eval.core.model import Json
from contractiq_eval.core.report import Block, Check, Figure, Section, Status, Table
from contractiq_eval.core.verdict import Finding, Verdict
from contractiq_eval.evaluators.contract.dataset import ScenarioDataset
from contractiq_eval.suites.contract.models import Scenario

FAILED_REQUEST = "provider_request"
_SCHEMA_VERSION = "1.1"
_MODEL_NAME = re.compile(r"[\w.:/@+()-]{1,100}( [\w.:/@+()-]{1,20}){0,3}", re.ASCII)


@dataclass(frozen=True)
class AnswerSource:
    """The source of a run's answers is its mode, and the provider and deployment that the user named."""

    mode: str
    provider: str | None = None
    deployment: str | None = None

    def to_json(self, models: Sequence[str]) -> Json:
        """What the user did not name gets ContractIQ's default. `models` are the ids of those that answered."""
        if self.mode == "offline":
            provider, deployment = "deterministic-baseline", ",".join(models)
        else:
            provider, deployment = "configured-api-provider", models[0] if len(models) == 1 else ""
        return {"provider": self.provider or provider, "deployment": self.deployment or deployment or None}


@dataclass(frozen=True)
class ScenarioResult:
    """This is the verdict on one scenario. `extra` adds keys to its entry in report.json."""

    scenario: Scenario
    verdict: Verdict
    model_id: str | None = None
    extra: Json = field(default_factory=dict)

    @property
    def findings(self) -> tuple[Finding, ...]:
        """A gate under test may reject a case without naming a metric. That is still a finding."""
        verdict = self.verdict
        if verdict.passed or verdict.failures:
            return verdict.findings
        return (*verdict.findings, Finding("gate", False, verdict.error or "The gate rejected the answer."))

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.passed]

    @property
    def status(self) -> Status:
        return Status.of(self.verdict.passed) if self.verdict.error is None else Status.ERROR


def failed_request(scenario: Scenario, cause: str) -> Verdict:
    """The verdict on a scenario that got no answer. `cause` reaches every report, so it is fixed text."""
    return Verdict(scenario.id, False, (Finding(FAILED_REQUEST, False, cause),), error=cause)


def _entry(result: ScenarioResult) -> Json:
    return {
        "scenarioId": result.scenario.id,
        "language": result.scenario.language.value,
        "passed": result.verdict.passed,
        # Nothing is averaged: any one failure fails the scenario, so every finding is critical.
        "findings": [finding.to_json() | {"critical": True} for finding in result.findings],
        "skipped": list(result.verdict.skipped),
        **result.extra,
    }


def reportable(model_id: str | None) -> str | None:
    """The only words of a server's that reach a report or a journal, so they must look like a name."""
    return model_id if not model_id or _MODEL_NAME.fullmatch(model_id) else "(withheld)"


def _data(dataset: ScenarioDataset, results: Sequence[ScenarioResult], origin: AnswerSource) -> Json:
    passed = sum(result.verdict.passed for result in results)
    models = sorted({name for result in results if (name := reportable(result.model_id))})
    return {
        "schemaVersion": _SCHEMA_VERSION,
        "datasetName": dataset.name,
        "datasetSchemaVersion": dataset.schema_version,
        "mode": origin.mode,
        "generatedAtUtc": datetime.now(UTC).isoformat(timespec="seconds"),
        **origin.to_json(models),
        "modelId": ", ".join(models) or None,
        # A baseline has no prompt, and the API does not say which it used.
        "promptVersion": None,
        "totalScenarios": len(results),
        "passedScenarios": passed,
        "failedScenarios": len(results) - passed,
        "criticalFailures": sum(len(result.failures) for result in results),
        "passed": 0 < passed == len(results),
        "scenarios": [_entry(result) for result in results],
    }


def _check(result: ScenarioResult) -> Check:
    reasons = " ".join(f"{finding.metric}: {finding.message or 'failed.'}" for finding in result.failures)
    return Check(result.scenario.id, result.status, reasons)


def _row(result: ScenarioResult) -> tuple[str, ...]:
    return result.scenario.id, result.scenario.language.value, result.status.value


def _gate_counts(result: ScenarioResult) -> tuple[str, ...]:
    """An outage reached no gate, and a gate under test need not name any."""
    verdict = result.verdict
    if not (gates := [finding for finding in verdict.findings if finding.metric != FAILED_REQUEST]):
        return ()
    return tuple(map(str, (len(gates) - len(verdict.failures), len(verdict.failures), len(verdict.skipped))))


def _scenarios_table(results: Sequence[ScenarioResult]) -> Table:
    counted = ("Gates passed", "Failed", "Skipped") if any(map(_gate_counts, results)) else ()
    rows = [(*_row(result), *(_gate_counts(result) or ("",) * len(counted))) for result in results]
    return Table("Scenarios", ("Scenario", "Language", "Result", *counted), rows)


def _blocks(results: Sequence[ScenarioResult], data: Json) -> Iterator[Block]:
    yield _scenarios_table(results)
    if words := [(r.scenario.id, f.metric, f.detail) for r in results for f in r.failures if f.detail]:
        yield Table("The words that decided", ("Scenario", "Gate", "Words and expected value"), words, private=True)
    if skipped := [(r.scenario.id, ", ".join(r.verdict.skipped)) for r in results if r.verdict.skipped]:
        yield Table("Gates that did not apply", ("Scenario", "Skipped gates"), skipped, terminal=False)
    facts = {
        "Dataset": f"{data['datasetName']} ({data['datasetSchemaVersion']})",
        "Mode": data["mode"],
        "Provider": data["provider"],
        "Deployment": data["deployment"],
        "Model": data["modelId"],
        "Critical failures": str(data["criticalFailures"]),
    }
    yield Table("The run", ("Fact", "Value"), [fact for fact in facts.items() if fact[1]], terminal=False)


def scenarios_section(dataset: ScenarioDataset, results: Sequence[ScenarioResult], origin: AnswerSource) -> Section:
    data = _data(dataset, results, origin)
    return Section(
        "scenarios",
        f"{data['passedScenarios']} of {data['totalScenarios']} passed",
        checks=[_check(result) for result in results],
        blocks=list(_blocks(results, data)),
        figures=[Figure("failed scenarios", data["failedScenarios"], higher_is_better=False)],
        data=data,
    )
