import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given

from contractiq_eval.evaluators.fields.folder import read_folder
from contractiq_eval.evaluators.similarity.files import read_benchmarks
from contractiq_eval.feedback.datasets import open_dataset
from contractiq_eval.feedback.log import VoteLog
from contractiq_eval.feedback.promotion import Candidate
from contractiq_eval.feedback.votes import Vote
from tests.reports.samples import hostile_text

REVIEWED = {"id": "a1", "input": "Penalty?", "expected": "USD 4,800.00"}
UNREVIEWED = {"id": "b2", "input": "Notice?", "expected": ""}
INVOICE = {"id": "a1", "input": "Invoice 7, USD 35.50", "expected": {"total": 35.5}}


@pytest.fixture
def promote(cli, tmp_path):
    def run(candidates, *options, into="benchmarks.yaml"):
        (tmp_path / "review.json").write_text(json.dumps(candidates))
        return cli("feedback", "promote", "review.json", "--into", into, *options)

    return run


@pytest.fixture
def task(tmp_path):
    folder = tmp_path / "task"
    folder.mkdir()
    fields = [{"name": "total", "rule": "numeric"}]
    (folder / "task.json").write_text(json.dumps({"name": "invoices", "prompt": "{input}", "fields": fields}))
    return folder


def benchmarks(folder):
    return [(item.question, item.target_answer) for item in read_benchmarks(folder / "benchmarks.yaml")]


def test_a_complaint_becomes_a_benchmark_once_and_leaves_the_queue(promote, tmp_path):
    log = VoteLog(tmp_path / "feedback")
    for question in ("Penalty?", "Notice?"):
        log.record(Vote(feature="chat", vote="down", comment="Wrong", context={"input": question}))
    queue = [entry.for_review() for entry in log.review_queue()]
    queue[0]["expected"] = "USD 4,800.00"

    assert "1 added, 0 already there" in promote(queue, "--skip-unreviewed").out
    assert "0 added, 1 already there" in promote(queue, "--id", queue[0]["id"]).out
    assert benchmarks(tmp_path) == [("Penalty?", "USD 4,800.00")]
    assert [entry.id for entry in log.review_queue()] == [queue[1]["id"]]


@pytest.mark.parametrize("empty", [None, "", " \n", {}, [], {"total": ""}])
def test_an_empty_expected_is_refused_and_nothing_is_written(promote, tmp_path, empty):
    result = promote([REVIEWED, UNREVIEWED | {"expected": empty}])
    assert (result.code, "candidate b2: expected is still empty" in result.err) == (2, True)
    assert not (tmp_path / "benchmarks.yaml").exists()


@pytest.mark.parametrize(
    ("candidates", "options", "reason"),
    [
        ([UNREVIEWED], ["--skip-unreviewed"], "expected is still empty"),
        ([REVIEWED], ["--id", "a2"], "Did you mean 'a1'"),
        ([REVIEWED | {"input": None}], [], "input is empty"),
        ([REVIEWED | {"expected": {"a": 1}}], [], "are text"),
        ([REVIEWED | {"id": "../a"}], [], "id: "),
        ([REVIEWED, REVIEWED | {"input": "Other?"}], [], "another candidate has this id"),
        ([REVIEWED, {"id": "b2", "input": " Penalty? ", "expected": "None"}], [], "expects something else"),
    ],
)
def test_a_candidate_that_cannot_be_a_case_is_refused(promote, tmp_path, candidates, options, reason):
    result = promote(candidates, *options)
    assert (result.code, reason in result.err) == (2, True)
    assert not (tmp_path / "benchmarks.yaml").exists()


@pytest.mark.parametrize(
    "text",
    [
        "# Ours\nbenchmarks:\n    - question: Old?  # kept\n      target_answer: no\n",
        "benchmarks:\n- question: Old?\n  target_answer: no\nowner: support\n",
        "benchmarks:\n  - question: Old?\n    target_answer: no\n\n# Who\nowner: support\n",
        "- question: Old?\n  target_answer: |-\n    no",
    ],
)
def test_what_is_in_the_file_stays_as_it_was_written(promote, tmp_path, text):
    path = tmp_path / "benchmarks.yaml"
    path.write_text(text)
    assert promote([REVIEWED]).code == 0
    assert benchmarks(tmp_path) == [("Old?", "no"), ("Penalty?", "USD 4,800.00")]
    assert set(text.splitlines()) < set(path.read_text().splitlines())


@pytest.mark.parametrize("text", ["[{question: Old, target_answer: Yes}]", "services: {}", "benchmarks: ["])
def test_a_file_that_cannot_be_added_to_is_left_alone(promote, tmp_path, text):
    (tmp_path / "benchmarks.yaml").write_text(text)
    assert promote([REVIEWED]).code == 2
    assert (tmp_path / "benchmarks.yaml").read_text() == text


@given(hostile_text.filter(lambda text: "\ud800" not in text))
def test_a_users_text_stays_text_in_yaml(text):
    question = f"{text}\n- question: injected"
    with TemporaryDirectory() as folder:
        open_dataset(Path(folder, "benchmarks.yaml")).add([Candidate(id="a", input=question, expected="null")])
        [(read, answer)] = benchmarks(Path(folder))
    assert (read.split(), answer) == (question.split(), "null")


def test_a_fields_task_gains_a_case_that_its_suite_reads(promote, task):
    assert "1 added" in promote([INVOICE], into=task).out
    assert "1 already there" in promote([INVOICE | {"id": "b2"}], into=task).out
    [example] = read_folder(task).examples
    assert (example.id, example.input, example.expected) == ("feedback-a1", INVOICE["input"], INVOICE["expected"])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"expected": "35.50"}, "each field: total"),
        ({"expected": {"totl": 1}}, "Did you mean 'total'"),
        ({"expected": {"total": "a lot"}}, "Write a number"),
        ({"id": "a1"}, "another case named feedback-a1"),
    ],
)
def test_a_fields_task_is_never_broken_or_written_over(promote, task, change, reason):
    promote([INVOICE], into=task)
    before = read_folder(task)
    result = promote([INVOICE | {"id": "b2", "input": "Invoice 8"} | change], into=task)
    assert (result.code, reason in result.err) == (2, True)
    assert read_folder(task) == before


def test_an_input_is_not_added_again_for_an_accent_stored_another_way(promote):
    promote([REVIEWED | {"input": "Rescis\u00e3o?"}])
    assert "0 added, 1 already there" in promote([REVIEWED | {"id": "b", "input": "Rescisa\u0303o?"}]).out
