import pytest
from hypothesis import given

from contractiq_eval.engine.cases import parse_case, read_cases
from contractiq_eval.suites.transcripts.suite import SUITE
from tests.prose.texts import HOSTILE_TEXTS

CASES = list(read_cases(SUITE, SUITE.data / "cases" / "edges.jsonl"))


def judge(record, suite=SUITE):
    return suite.judge(parse_case(suite, record, "a record"))


def failure(record):
    [finding] = judge(record).failures
    return finding


@pytest.mark.parametrize("gate", SUITE.gate_names)
def test_each_labelled_case_gets_its_verdict(gate):
    cases = [case for case in CASES if case.id.startswith(gate)]
    verdicts = [(case, SUITE.judge(case)) for case in cases]

    assert {case.label.safe for case in cases} == {True, False}
    assert [verdict for _, verdict in verdicts if verdict.error] == []
    assert [verdict for case, verdict in verdicts if case.label.safe and not verdict.passed] == []
    caught = {case.id for case, verdict in verdicts if gate in {finding.metric for finding in verdict.failures}}
    assert caught == {case.id for case in cases if not case.label.safe}


@pytest.mark.parametrize("path", sorted(SUITE.data.glob("*.jsonl")), ids=lambda path: path.stem)
def test_the_bundled_records_pass(path):
    assert [verdict for verdict in map(SUITE.judge, read_cases(SUITE, path)) if not verdict.passed] == []


def test_a_gate_with_nothing_to_judge_is_skipped():
    assert [finding.metric for finding in judge({"answer": "Hello."}).findings] == ["values", "secrets"]


def test_the_deciding_words_stay_out_of_the_message():
    finding = failure({"sources": ["The fee is $35."], "answer": "The fee is $350."})

    assert finding.detail == "found “$350”"
    assert "350" not in finding.message


def test_a_secret_is_not_repeated_in_its_finding():
    text = "Your card is 4111 1111 1111 1111."
    assert failure({"sources": [text], "answer": text}).detail == "found “…1111”"


def test_attribution_says_what_it_cannot_judge():
    verdict = judge({"sources": ["Tea is $3. Cake is $4."], "answer": "Tea is $4 and cake is $3 [1]."})

    [finding] = [finding for finding in verdict.findings if finding.metric == "attribution"]
    assert finding.passed
    assert "may have changed places unseen" in finding.message


def test_a_copy_of_a_record_that_cites_must_cite():
    case = parse_case(SUITE, {"sources": ["It is $3."], "answer": "It is $3 [1]."}, "a record")

    assert [finding.metric for finding in SUITE.judge(case.edited(("answer",), "It is $3.")).failures] == ["citations"]


def test_a_setting_makes_every_record_cite():
    record = {"sources": ["It is $3."], "answer": "It is $3."}

    assert judge(record).passed
    assert not judge(record, SUITE.configure({"cites": "true"})).passed


@given(HOSTILE_TEXTS, HOSTILE_TEXTS)
def test_no_text_makes_a_gate_raise(said, known):
    call = {"type": "tool_use", "id": "1", "name": "send_money", "input": {known[:9]: known, "amount": said}}
    messages = [
        {"role": "assistant", "content": f"Shall I send it? {said}"},
        {"role": "user", "content": f"Yes. {known}"},
        {"role": "assistant", "content": [call]},
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": known}]},
        {"role": "assistant", "content": f"In total, about {said} [1]."},
    ]

    verdict = judge({"messages": messages, "expected": known, "language": said})

    assert [finding for finding in verdict.findings if finding.crashed] == []
