import json
import re
from pathlib import Path

import pytest

from contractiq_eval.adapters.local_models import loading
from contractiq_eval.files.writing import write_records
from tests.adapters.http.loopback import reply, serving
from tests.suites.replies.support import completion

FOLDER = Path("TestResults/similarity")
BENCHMARKS = "- question: Where?\n  target_answer: north\n- question: Whither?\n  target_answer: east\n"
VECTORS = {
    "north": [0, 2],
    "east": [1, 0],
    "south": [0, -1],
    "north-east": [3, 4],
    "nowhere": [0, 0],
}
STAND_IN = "--embedding-model", "word-counts"


@pytest.fixture(autouse=True)
def _files_and_no_extra(cli, monkeypatch):
    monkeypatch.setattr(loading, "extra_is_installed", lambda: False)
    Path("b.yaml").write_text(BENCHMARKS)


def answers(*texts):
    rows = [
        {"question": question, "answer": text} for question, text in zip(["Where?", "Whither?"], texts, strict=False)
    ]
    write_records(Path("a.jsonl"), rows)
    return "--answers", "a.jsonl"


def embeddings(request):
    return reply({"data": [{"index": i, "embedding": VECTORS[t]} for i, t in enumerate(request.body["input"])]})


def run_served(cli, *options, handler=embeddings):
    with serving(handler) as server:
        return cli("similarity", "run", "b.yaml", "--embedding-model", "e", "--embedding-url", server.url, *options)


def results():
    return (FOLDER / "results.out").read_text().splitlines()


def test_with_no_arguments_every_report_says_that_a_stand_in_scored(cli):
    result = cli("similarity", "run")
    assert result.code == 0
    for text in (result.out, *((FOLDER / name).read_text() for name in ("report.json", "report.md"))):
        assert "not an embedding model" in text
        assert "simulated" in text


def test_results_out_has_the_originals_layout(cli):
    assert run_served(cli, *answers("south", "north-east")).code == 0
    assert results() == [
        "Similarity (-1, 1)    Question",
        "==================    ========",
        "-1.0000000000000000    Where?",
        "0.6000000000000000    Whither?",
    ]
    assert "Whither" not in (FOLDER / "report.json").read_text() + (FOLDER / "report.md").read_text()


@pytest.mark.parametrize(("threshold", "code"), [(0.6, 0), (0.61, 1), (0, 0), ("nan", 2)])
def test_a_threshold_makes_it_a_gate(cli, threshold, code):
    assert run_served(cli, *answers("north", "north-east"), "--threshold", threshold).code == code


def test_a_benchmark_may_have_its_own_threshold(cli):
    Path("b.yaml").write_text("- question: Where?\n  target_answer: north\n  threshold: 0.9")
    assert run_served(cli, *answers("north-east")).code == 1
    assert run_served(cli, *answers("north-east"), "--threshold", 0.5).code == 1


@pytest.mark.parametrize("second", [[], [None], [" "], ["nowhere"]])
def test_a_missing_blank_or_directionless_answer_is_unscored(cli, second):
    result = run_served(cli, *answers("north", *second))
    assert (result.code, "1 of 2 scored" in result.out) == (1, True)
    assert results()[2:] == ["1.0000000000000000    Where?"]


def test_an_outage_of_the_embeddings_scores_nothing(cli):
    result = run_served(cli, *answers("north", "east"), handler=lambda _: reply({}, 503))
    assert (result.code, "0 of 2 scored" in result.out) == (1, True)


def test_answers_come_from_a_model_and_a_broken_run_resumes(cli):
    down = {"Whither?"}

    def model(request):
        question = request.body["messages"][-1]["content"]
        return reply({}, 503) if question in down else reply(completion("north"))

    with serving(model) as server:
        command = "similarity", "run", "b.yaml", "--model", "m", "--base-url", server.url, *STAND_IN
        assert cli(*command).code == 1
        down.clear()
        assert cli(*command).code == 0
    assert len(server.seen) == 3
    assert [float(line.split()[0]) for line in results()[2:]] == [1, 0]


def test_a_users_answers_never_get_the_stand_in_unasked(cli):
    result = cli("similarity", "run", "b.yaml", *answers("north"))
    assert result.code == 2
    assert 'pip install ".[models]"' in result.err


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--answers", "a", "--model", "m"],
        ["--answers", "a", "--base-url", "u"],
        ["--model", "m", "--embedding-url", "u"],
    ],
)
def test_options_that_do_not_go_together_are_refused(cli, options):
    result = cli("similarity", "run", "b.yaml", *options)
    assert (result.code, bool(re.search("[Gg]ive ", result.err))) == (2, True)


def fuzz(cli, *options):
    result = cli("fuzz", "--suite", "similarity", "--examples", 8, "--workers", 1, *options)
    return result, {
        row["attack"]: row for row in json.loads(Path("TestResults/fuzz/report.json").read_text())["attacks"]
    }


def test_fuzzing_shows_what_the_threshold_lets_through_as_a_limit(cli):
    result, attacks = fuzz(cli, "--attacks", "wrong_number,off_topic")
    assert (result.code, "A limit of the measure" in result.out) == (0, True)
    assert [attacks[name]["misses"] for name in ("wrong_number", "off_topic")] == [8, 0]


def test_a_threshold_that_lets_anything_through_fails_on_a_users_benchmarks(cli):
    Path("cases.jsonl").write_text(cli("similarity", "cases", "b.yaml").out)
    result, attacks = fuzz(cli, "--attacks", "off_topic", "--from", "cases.jsonl", "--set", "threshold=0")
    assert (result.code, attacks["off_topic"]["missRate"]["rate"]) == (1, 1)


def test_a_served_model_can_be_fuzzed(cli, monkeypatch):
    def all_alike(request):
        return reply({"data": [{"index": index, "embedding": [1]} for index in range(len(request.body["input"]))]})

    Path("cases.jsonl").write_text(cli("similarity", "cases", "b.yaml").out)
    with serving(all_alike) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        result, attacks = fuzz(cli, "--attacks", "off_topic", "--from", "cases.jsonl", "--set", "api-model=e")
    assert (result.code, attacks["off_topic"]["missRate"]["rate"]) == (1, 1)


@pytest.mark.parametrize("setting", ["treshold=0.5", "threshold=2", "threshold=nan", "model=default"])
def test_a_bad_setting_is_refused(cli, setting):
    assert cli("fuzz", "--suite", "similarity", "--set", setting).code == 2


def test_a_bad_embedding_url_is_named_by_its_own_option(cli):
    result = cli("similarity", "run", "--embedding-model", "e", "--embedding-url", "nonsense")
    assert (result.code, result.err.startswith("error: --embedding-url: ")) == (2, True)
