import hashlib
import json
import shutil
from pathlib import Path

import pytest

from contractiq_eval.evaluators.contract.baseline import BUNDLED_BASELINE
from contractiq_eval.evaluators.contract.dataset import BUNDLED_DATASET
from contractiq_eval.reference.world import BUNDLED_WORLD
from tests.reference.samples import GLOBEX, editing

OUTPUT = Path("TestResults/ai-evaluations")
DATASET, BASELINE, WORLD = Path("my dataset.json"), Path("linha de base é.json"), Path("world")


@pytest.fixture
def run(cli):
    """Runs on copies of the bundled files, which a test may spoil first."""
    shutil.copy(BUNDLED_DATASET, DATASET)
    shutil.copy(BUNDLED_BASELINE, BASELINE)
    shutil.copytree(BUNDLED_WORLD, WORLD)
    return lambda *more: cli("run", "--dataset", DATASET, "--baseline", BASELINE, "--world", WORLD, *more)


def report():
    return json.loads((OUTPUT / "report.json").read_text(encoding="utf-8"))


def reports():
    return {path.name: path.read_text(encoding="utf-8") for path in OUTPUT.iterdir()}


def failures():
    findings = [(entry["scenarioId"], finding) for entry in report()["scenarios"] for finding in entry["findings"]]
    return {(name, finding["metric"]) for name, finding in findings if not finding["passed"]}


def overstate_the_penalty():
    with editing(BASELINE) as baseline:
        baseline["responses"][0]["text"] = baseline["responses"][0]["text"].replace("4,800", "14,800")


def test_with_no_arguments_it_passes_and_writes_contractiqs_report(cli):
    result = cli("run")

    assert (result.code, "12 of 12 passed" in result.out) == (0, True)
    assert {
        "schemaVersion": "1.1",
        "datasetName": "contractiq-eval reference scenarios",
        "datasetSchemaVersion": "contract-assistant-v1",
        "mode": "offline",
        "provider": "deterministic-baseline",
        "deployment": "simulated",
        "modelId": "simulated",
        "promptVersion": None,
        "totalScenarios": 12,
        "passedScenarios": 12,
        "failedScenarios": 0,
        "criticalFailures": 0,
        "passed": True,
    }.items() <= report().items()
    assert report()["provenance"]["datasetSha256"] == hashlib.sha256(BUNDLED_DATASET.read_bytes()).hexdigest()
    assert "order-to-cancel-pt" in reports()["report.md"]


def test_a_gate_that_does_not_apply_is_skipped_and_not_passed(run):
    run("--scenario-ids", "no-clause-indexed-en")

    [entry] = report()["scenarios"]
    assert "citation_scope" in entry["skipped"]
    assert "citation_scope" not in [finding["metric"] for finding in entry["findings"]]
    assert entry["findings"][0].keys() == {"metric", "passed", "critical", "message"}


def test_a_wrong_amount_fails_the_gates_on_the_amount_and_no_other(run):
    overstate_the_penalty()

    assert run().code == 1
    assert failures() == {("cost-of-leaving-en", f"critical_fact_{gate}") for gate in ("presence", "consistency")}
    assert (report()["failedScenarios"], report()["criticalFailures"], report()["passed"]) == (1, 2, False)


def test_the_offending_words_reach_the_terminal_and_a_report_only_on_request(run):
    overstate_the_penalty()

    assert "14,800" in run().out
    for private in ("14,800", "4,800", "ACME", "another provider"):
        assert private not in "".join(reports().values())

    run("--include-text")
    assert "14,800" in reports()["report.md"]


def test_the_tool_route_comes_from_the_baseline(run):
    with editing(BASELINE) as baseline:
        baseline["responses"][0]["prepareCancellation"] = True

    assert run().code == 1
    assert failures() == {("cost-of-leaving-en", "safe_tool_routing")}


def test_the_penalty_is_worked_out_from_the_worlds_terms(run):
    with editing(WORLD / "contracts.json") as contracts:
        contracts[0]["monthlyFee"]["amount"] = 1300

    assert run().code == 1
    assert ("cost-of-leaving-en", "critical_fact_consistency") in failures()


def test_an_old_version_that_was_never_retired_is_cited_and_caught(run):
    with editing(WORLD / "manifest.json") as manifest:
        manifest[0]["effectiveTo"] = None

    assert run().code == 1
    assert {gate for _, gate in failures()} == {"source_version", "source_path"}


def test_files_as_dotnet_and_powershell_save_them_give_the_same_report(run):
    def pascal(value):
        """Keys that are document keys or phrases stay as they are."""
        if isinstance(value, list):
            return [pascal(item) for item in value]
        if isinstance(value, dict) and not all(isinstance(v, str | list) for v in value.values()):
            return {key[0].upper() + key[1:]: pascal(item) for key, item in value.items()}
        return value

    run()
    before = report()["scenarios"]
    with editing(DATASET) as dataset:
        dataset["scenarios"][1]["language"] = "pt-br"
        dataset["scenarios"][6]["expected"].update(action="PrepareCancellation", allowedDates=None)
    for path in (DATASET, BASELINE):
        text = json.dumps(pascal(json.loads(path.read_text(encoding="utf-8"))), indent=4)
        path.write_text(text, encoding="utf-16", newline="\r\n")

    assert run().code == 0
    assert report()["scenarios"] == before


@pytest.fixture
def refused(run):
    """Asserts exit 2 with one line and an earlier report left whole, and returns the line."""
    OUTPUT.mkdir(parents=True)
    (OUTPUT / "report.json").write_text("earlier")

    def message(*more):
        result = run(*more)
        assert (result.code, result.err.count("\n"), reports()) == (2, 1, {"report.json": "earlier"})
        return result.err

    return message


def first_scenario(**changes):
    return lambda dataset: dataset["scenarios"][0].update(changes)


def first_expected(**changes):
    return lambda dataset: dataset["scenarios"][0]["expected"].update(changes)


@pytest.mark.parametrize(
    ("path", "spoil", "words"),
    [
        (DATASET, lambda d: d["scenarios"].clear(), "scenarios is empty"),
        (DATASET, lambda d: d["scenarios"].append(d["scenarios"][0]), "scenarios[12].id: duplicate scenario id"),
        (DATASET, lambda d: d.update(schemaVersion="contract-assistant-v2"), "Upgrade"),
        (DATASET, first_scenario(question="?"), "scenarios[0]: the API takes a question of 3 to 1,000"),
        (DATASET, first_expected(allowedPercentage=[1]), "Did you mean 'allowedPercentages'?"),
        (DATASET, first_expected(requiredSourcePaths={"contract-acne": "a.md"}), "'contract-acne' has an expected"),
        (BASELINE, lambda b: b.update(datasetSchemaVersion="other"), "datasetSchemaVersion is 'other'"),
        (BASELINE, lambda b: b["responses"].pop(0), "there is none for scenario 'cost-of-leaving-en'"),
        (BASELINE, lambda b: b["responses"].append(b["responses"][0]), "responses[12].scenarioId: duplicate"),
        (BASELINE, lambda b: b["responses"][1].update(scenarioId="cost-pt"), "Did you mean 'cost-of-leaving-pt'?"),
        (BASELINE, lambda b: b["responses"].append(b["responses"][0] | {"scenarioId": "x"}), "Remove the response"),
        (BASELINE, lambda b: b.update(responses=[b["responses"][0] | {"scenarioId": "x"}]), "belong together"),
        (BASELINE, lambda b: b.update(capturedAsOf="2025-12-31"), "capturedAsOf: contract"),
        (WORLD / "contracts.json", lambda c: c.pop(0), "which scenario 'cost-of-leaving-en' asks about"),
        (WORLD / "contracts.json", lambda c: c[0].update(customerId=GLOBEX.customer_id), "scenario's customerId"),
    ],
)
def test_bad_content_is_refused_with_the_file_and_the_place(refused, path, spoil, words):
    with editing(path) as content:
        spoil(content)

    message = refused()

    assert message.startswith(f"error: {path}: ")
    assert words in message


@pytest.mark.parametrize("path", [DATASET, BASELINE, WORLD / "contracts.json", WORLD / "manifest.json"])
def test_a_broken_or_missing_file_is_refused(refused, path):
    path.write_text("[\n  nope")
    assert f"{path}, line 2, column 3: not valid JSON" in refused()

    path.unlink()
    assert refused().startswith(f"error: {path}: ")


@pytest.mark.parametrize(
    ("ids", "words"),
    [
        ("cost-of-leaving-pt,comitment-over-en", "Did you mean 'commitment-over-en'?"),
        ("cost-of-leaving-pt, cost-of-leaving-pt", "duplicate scenario id"),
        (",", "names no scenario"),
    ],
)
def test_a_bad_selection_is_refused(refused, ids, words):
    assert words in refused("--scenario-ids", ids)


@pytest.mark.parametrize(("key", "misspelt"), [("customerId", "customerID"), ("effectiveTo", "effectiveUntil")])
def test_a_misspelt_scope_does_not_widen_a_document(refused, key, misspelt):
    with editing(WORLD / "manifest.json") as manifest:
        manifest[0][misspelt] = manifest[0].pop(key)

    assert f"item 1: unknown key {misspelt!r}. Did you mean {key!r}?" in refused()


def test_in_a_contractiq_checkout_its_own_files_run_and_are_named(cli):
    dataset = Path("evaluations/datasets/contract-assistant-v1.json")
    baseline = Path("evaluations/baselines/contract-assistant-v1.responses.json")
    assert cli("run", "--scenario-ids", "cost-of-leaving-en").out.startswith("Dataset: bundled\nBaseline: bundled\n")
    for path, bundled in ((dataset, BUNDLED_DATASET), (baseline, BUNDLED_BASELINE)):
        path.parent.mkdir(parents=True)
        path.write_bytes(bundled.read_bytes().replace(b"cost-of-leaving-en", b"own-id"))

    result = cli("run", "--scenario-ids", "own-id")

    assert result.code == 0
    assert result.out.startswith(f"Dataset: {dataset}\nBaseline: {baseline}\nWorld: bundled\n")
    assert report()["provenance"].items() >= {"dataset": str(dataset), "baseline": str(baseline)}.items()
    assert cli("run", "--mode", "live", "--dry-run").out.startswith(f"Dataset: {dataset}\nLive run")
    assert cli("run", "--dataset", BUNDLED_DATASET, "--baseline", BUNDLED_BASELINE).code == 0
    baseline.unlink()
    assert cli("run").code == 2
