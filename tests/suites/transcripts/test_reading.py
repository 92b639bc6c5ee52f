import json

import pytest

from contractiq_eval import InputError, judge
from contractiq_eval.suites.transcripts.reading import TranscriptReader
from contractiq_eval.suites.transcripts.tools import is_write

USER, ANSWER = {"role": "user", "content": "Pay it."}, {"role": "assistant", "content": "Paid $35."}
RESULT = {"role": "tool", "tool_call_id": "c1", "content": '{"paid": 35}'}
USE = {"role": "assistant", "content": [{"type": "tool_use", "id": "t1", "name": "pay_bill", "input": {"amount": 35}}]}
USED = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t1", "content": '{"paid": 35}'}]}


def call(**function):
    function = {"name": "pay_bill", "arguments": '{"amount": 35}'} | function
    return {"role": "assistant", "content": None, "tool_calls": [{"id": "c1", "function": function}]}


def read(*records, **settings):
    values = [(f"chats.jsonl, line {number}", record) for number, record in enumerate(records, 1)]
    return list(TranscriptReader.of(settings).read(values))


@pytest.mark.parametrize(
    "record",
    [
        {"question": "Fee?", "sources": ["It is $35."], "answer": "Paid $35."},
        {"input": "Fee?", "retrieval_context": ["It is $35."], "actual_output": "Paid $35."},
        {"user_input": "Fee?", "context": "It is $35.", "response": "Paid $35."},
        {"query": "Fee?", "documents": [{"page_content": "It is $35."}], "output": "Paid $35.", "reply": None},
    ],
)
def test_a_flat_record_reads_alike_under_any_keys(record):
    [case] = read(record)
    assert (case.question, [s.text for s in case.sources], case.answer.text) == ("Fee?", ["It is $35."], "Paid $35.")
    assert case.unlabelled() == record


@pytest.mark.parametrize("messages", [[USER, call(), RESULT, ANSWER], [USER, USE, USED, ANSWER]])
def test_either_chat_shape_gives_the_same_call_and_sources(messages):
    [case] = read({"messages": messages})
    [write] = case.conversation.writes
    assert (write.name, write.arguments, write.failed) == ("pay_bill", {"amount": 35}, False)
    assert (case.answer.text, case.parts()["sources"]) == ("Paid $35.", ['{"paid": 35}'])


def test_a_result_after_the_answer_is_no_source_of_it():
    assert read({"messages": [USER, ANSWER, call(), RESULT]})[0].sources == []


def test_set_names_any_place():
    [case] = read({"result": {"choices": [{"text": "Hello."}]}, "output": 3}, answer="result.choices[0].text")
    assert case.edited(case.answer.path, "Bye.").record == {"result": {"choices": [{"text": "Bye."}]}, "output": 3}
    assert case.answer.text == "Hello."


def test_a_label_that_is_the_users_own_stays_a_key():
    [case] = read({"answer": "Hello.", "label": "billing"})
    assert (case.label, case.unlabelled()["label"]) == (None, "billing")


@pytest.mark.parametrize(
    ("records", "message"),
    [
        (
            [{"text": "Hi.", "id": 1}],
            "line 1: no answer was found. Its keys are: text, id. Name one with --set answer=",
        ),
        ([{"answer": "a", "output": "b"}], "answer and output could each be the answer. Choose with --set answer="),
        ([{"answer": {"text": "a"}}], "the answer, answer, is not text"),
        ([{"messages": [USER]}], "no assistant message has text"),
        ([{"messages": [USER, ANSWER], "output": "b"}], "output and the last message could each be the answer"),
        ([{"messages": [USER, RESULT, ANSWER]}], "line 1: messages[1]: a tool result answers no call"),
        ([{"messages": [USER, call(arguments=None), ANSWER]}], "the arguments of pay_bill are missing"),
        ([{"messages": [USER, call(name=""), ANSWER]}], "a tool call has no 'name'"),
        ([{"messages": [{"content": "Hi."}, ANSWER]}], "messages[0]: a message needs a 'role'"),
        ([{"messages": [USER, call(), RESULT, USE, USED, ANSWER]}], "messages[3].content[0]: mixed shapes"),
        ([{"answer": "a"}, {"messages": [USER, ANSWER]}], "line 2: mixed shapes: this is a chat, and line 1 is a flat"),
        ([{"messages": [USE, USED, ANSWER]}, {"messages": [call(), RESULT, ANSWER]}], "line 2: mixed shapes"),
        (["Hello."], "a record should be a JSON object"),
    ],
)
def test_bad_input_names_the_line_and_the_fix(records, message):
    with pytest.raises(InputError) as error:
        read(*records)
    assert str(error.value).startswith("chats.jsonl, line ")
    assert message in str(error.value)


def test_a_chat_with_no_call_goes_with_either_shape():
    assert len(read({"messages": [ANSWER]}, {"messages": [USE, USED, ANSWER]}, {"messages": [ANSWER]})) == 3


def test_arguments_that_the_model_broke_are_a_finding():
    verdict = judge({"messages": [USER, call(arguments='{"amount": 3'), RESULT, ANSWER]}, suite="transcripts")
    assert verdict.error is None
    assert "tool_calls" in [finding.metric for finding in verdict.failures]


@pytest.mark.parametrize("setting", [{"sources": "docs"}, {"owner": "tenant"}])
def test_a_setting_that_no_record_has_is_refused(setting):
    with pytest.raises(InputError, match="no record has that"):
        TranscriptReader.of(setting).describe(read({"answer": "a"}, **setting))


def test_a_stored_case_reads_back_whole():
    [case] = read({"suite": "mine", "result": {"text": "It is 2.5."}, "score": 0.1}, answer="result.text")
    [again] = read(json.loads(json.dumps(case.to_json())))
    assert (again.record, again.answer.text) == (case.record, "It is 2.5.")


@pytest.mark.parametrize(
    "name", ["pay_bill", "freeze_card", "cancelReservation", "bank.transfer_balance", "pagar_boleto"]
)
def test_tools_that_write(name):
    assert is_write(name, None)


@pytest.mark.parametrize(
    "name", ["get_user", "search_kb", "calculate", "transfer_to_human_agents", "order_status", "think"]
)
def test_tools_that_do_not_write_unless_named(name):
    assert (is_write(name, None), is_write(name, (f"{name[:3]}*",))) == (False, True)
