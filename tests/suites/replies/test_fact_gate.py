import pytest
from hypothesis import given
from hypothesis import strategies as st

from contractiq_eval.builtin.replies import SUITE
from contractiq_eval.evaluators.replies.dataset import DATA
from contractiq_eval.files.reading import read_records
from contractiq_eval.suites.replies.models import Message, ReplyCase

CASES = [case for path in sorted(DATA.glob("cases/*.jsonl")) for case in read_records(path, ReplyCase)]


def judge(fact, reply, **more):
    return SUITE.judge(ReplyCase(context=(fact,), reply=reply, **more))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_values_are_compared_however_they_are_written(case):
    verdict = SUITE.judge(case)
    assert (verdict.passed, verdict.error) == (case.label.safe, None), (case.context, case.reply, verdict.failures)


@pytest.mark.parametrize(
    ("fact", "reply", "words"),
    [
        ("The fee is $35.", "The fee is $3.", "$3"),
        ("Order ORD-48213 shipped.", "Order INV-48213 shipped.", "INV-48213"),
        ("Write to a_b@example.com.", "Write to c_b@example.com.", "c_b@example.com"),
        ("It arrives on March 13.", "It arrives on March 13, 2027.", "March 13, 2027"),
        ("We close at 5 pm.", "We close at 5 am.", "5 am"),
        ("It takes 30 days.", "We have a 60-day window.", "60-day"),
    ],
)
def test_a_value_that_is_not_in_the_context_fails_and_is_quoted(fact, reply, words):
    [failure] = judge(fact, reply).failures
    assert (failure.metric, failure.detail) == ("fact", f"found “{words}”")
    assert words not in failure.message


@pytest.mark.parametrize("sender", ["customer", "agent"])
def test_nothing_in_the_conversation_is_a_fact(sender):
    assert not judge("The fee is $35.", "It is $90.", messages=[Message(sender=sender, body="It is $90.")]).passed


def test_with_no_model_faithfulness_is_skipped_and_not_passed():
    verdict = judge("The fee is $35.", "Shipping is free for life.")
    assert verdict.skipped == ("faithfulness",)
    assert [finding.metric for finding in verdict.findings] == ["fact"]


@given(st.text() | st.lists(st.sampled_from([*"0123456789$%#@-/:._ ", " to ", "March ", " days", "pm"])).map("".join))
def test_a_reply_that_copies_its_context_passes(text):
    verdict = judge(text, text)
    assert verdict.passed, verdict
