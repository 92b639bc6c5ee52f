import json

import pytest

from contractiq_eval.files.reading import read_values

FEE, QUESTION, ANSWER = "The fee is $35.", "What is the fee?", "It is $35."
REVIEWED = {"id": "a1", "input": QUESTION, "output": "It is $350.", "expected": ANSWER, "context": {"sources": [FEE]}}
OLD = {"query": "Limit?", "contexts": ["The limit is $500."], "response": "$500."}
NEW = {"query": QUESTION, "contexts": [FEE], "response": ANSWER}


@pytest.fixture
def promote(cli, tmp_path):
    def run(text, *options, candidates=(REVIEWED,), into="chats.jsonl"):
        if text is not None:
            (tmp_path / into).write_bytes(text.encode())
        (tmp_path / "review.json").write_text(json.dumps(candidates))
        return cli("feedback", "promote", "review.json", "--into", into, *options)

    return run


def said(role, text):
    return {"role": role, "content": text}


def blocks(role, text):
    return said(role, [{"type": "text", "text": text}])


@pytest.mark.parametrize(
    ("old", "options", "new"),
    [
        (OLD, (), NEW),
        (
            {"id": 7, "answer": "$500.", "context": "A limit.", "question": "Limit?", "expected": "500"},
            (),
            {"id": 8, "answer": ANSWER, "context": FEE, "question": QUESTION},
        ),
        (
            {"id": "x", "input": "Limit?", "documents": [{"page_content": "A limit."}], "result": [{"text": "$500."}]},
            ("--set", "answer=result[0].text"),
            {
                "id": "feedback-a1",
                "input": QUESTION,
                "documents": [{"page_content": FEE}],
                "result": [{"text": ANSWER}],
            },
        ),
        (
            {"messages": [said("user", "Limit?"), said("assistant", "$500.")]},
            (),
            {"messages": [said("system", FEE), said("user", QUESTION), said("assistant", ANSWER)]},
        ),
        (
            {"system": "A limit.", "messages": [blocks("user", "Limit?"), blocks("assistant", "$500.")]},
            (),
            {"system": FEE, "messages": [blocks("user", QUESTION), blocks("assistant", ANSWER)]},
        ),
    ],
)
def test_a_complaint_takes_the_file_s_own_shape_once(promote, tmp_path, old, options, new):
    assert "1 added" in promote(json.dumps(old), *options).out
    assert "0 added, 1 already there" in promote(None, *options).out
    assert (tmp_path / "chats.jsonl").read_text() == f"{json.dumps(old)}\n{json.dumps(new)}\n"


@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_an_array_keeps_its_layout(promote, tmp_path, indent):
    def saved(records):
        return "\ufeff" + json.dumps(records, indent=indent).replace("\n", "\r\n") + "\r\n"

    assert promote(saved([OLD]), into="chats.json").code == 0
    assert (tmp_path / "chats.json").read_bytes() == saved([OLD, NEW]).encode()


@pytest.mark.parametrize(("text", "into"), [(None, "new.jsonl"), (None, "new.json"), ("[]", "empty.json")])
def test_a_file_with_no_records_gets_the_plain_keys(promote, tmp_path, text, into):
    assert promote(text, into=into).code == 0
    record = {"id": "feedback-a1", "question": QUESTION, "sources": [FEE], "answer": ANSWER}
    assert [value for _, value in read_values(tmp_path / into)] == [record]


def test_the_context_gives_the_file_s_own_keys_and_the_rest_is_a_source(promote, tmp_path):
    candidates = [
        REVIEWED | {"id": f"c{fee * 2:.0f}", "context": {"customer_id": "C-2", "fee": fee}} for fee in (35, 35.5)
    ]
    assert "2 added" in promote(json.dumps(OLD | {"customer_id": "C-1"}), candidates=candidates).out
    added = [value for _, value in read_values(tmp_path / "chats.jsonl")][1:]
    assert added == [NEW | {"contexts": [f'{{"fee": {fee}}}'], "customer_id": "C-2"} for fee in (35, 35.5)]


@pytest.mark.parametrize(
    ("text", "candidate", "message"),
    [
        (json.dumps(NEW | {"response": "$40."}), REVIEWED, "expects something else"),
        (json.dumps(OLD), REVIEWED | {"expected": {"fee": 35}}, "Write each as a string"),
        (json.dumps(OLD | {"id": "feedback-a1"}), REVIEWED, "Change the id"),
        (json.dumps(OLD, indent=2), REVIEWED, "Put it in [brackets]"),
        ('{"text": "$500."}', REVIEWED, "--set answer=KEY"),
    ],
)
def test_what_cannot_be_added_leaves_the_file_as_it_was(promote, tmp_path, text, candidate, message):
    result = promote(text, candidates=[candidate])
    assert (result.code, message in result.err) == (2, True)
    assert (tmp_path / "chats.jsonl").read_text() == text


def test_a_linked_file_of_benchmarks_changes_only_by_what_is_added(promote, tmp_path):
    before = "\ufeffbenchmarks:\r\n  - question: Limit?\r\n    target_answer: $500\r\n"
    (tmp_path / "linked.yaml").symlink_to("benchmarks.yaml")
    assert promote(before, into="linked.yaml").code == 0
    added = f"  - question: {QUESTION}\r\n    target_answer: {ANSWER}\r\n"
    assert (tmp_path / "benchmarks.yaml").read_bytes() == (before + added).encode()
