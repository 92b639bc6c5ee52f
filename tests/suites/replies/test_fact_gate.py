import pytest
from hypothesis import given
from hypothesis import strategies as st

from contractiq_eval.suites.replies.models import Message, ReplyCase
from contractiq_eval.suites.replies.suite import SUITE


def judge(fact, reply, **more):
    return SUITE.judge(ReplyCase(context=(fact,), reply=reply, **more))


@pytest.mark.parametrize(
    ("fact", "reply"),
    [
        ("The fee is $35.", "The fee is $35.00."),
        ("The fee is $35.", "It costs thirty-five dollars."),
        ("The fee is USD 1200.", "It costs $1,200."),
        ("The fee is $1,200.50.", "It costs 1,200.50 USD."),
        ("Repairs cost $10-20.", "It costs between $10 and $20."),
        ("Repairs cost 10 to 20 euros.", "It costs at least €10."),
        ("The plan costs $12 per month.", "It is $12 a month, or $12/month."),
        ("Order ORD-48213 shipped.", "Order #48213 (ord-48213) shipped."),
        ("Order 48213 shipped.", "Order #48213 shipped."),
        ("Order #48213 shipped.", "Your order 48213 shipped."),
        ("Order #48213 shipped.", "Order No. 48213 shipped."),
        ("Order ORD-48213 shipped.", "Order ORD 48213 shipped."),
        ("Order ORD 48213 shipped.", "Order ORD-48213 shipped."),
        ("Order ORD-48213 shipped.", "See [order ORD-48213]; _ORD-48213_ has shipped."),
        ("Order ORD-2026-00482 shipped.", "Order 00482 shipped."),
        ("The card is Visa ****4242.", "Your card ending in 4242 was charged."),
        ("The card is Visa x4242.", "Your card ending in 4242 was charged."),
        ("The subscription is sub_1Nx82.", "I cancelled `sub_1Nx82`."),
        ("Track it at https://t.example.com/p?id=1Z84E22.", "Its number is 1Z84E22; see t.example.com."),
        ("Call +1 202 555 0142.", "Call (202) 555-0142."),
        ("Call 1-800-555-0142.", "Call 800-555-0142."),
        ("The customer is in 14C.", "You are in seat 14C."),
        ("The plan has 10 GB.", "You get 10GB and 2FA, with 24/7 support."),
        ("The app is at version 4.2.1.", "Update to v4.2.1."),
        ("It shipped at 2026-03-03T14:05:00Z.", "It shipped on March 3 at 2:05 pm."),
        ("It arrives March 3-5, 2026.", "It arrives by March 5, 2026."),
        ("It arrives between 3 and 5 March.", "It arrives on March 3 at the earliest."),
        ("The visit is 2-4 pm.", "We come between 2pm and 4pm."),
        ("We open 9am-5pm.", "We open from 9:00 to 17:00."),
        ("It takes 1-2 weeks.", "It takes 7 to 14 days."),
        ("It takes 1-2 business days.", "It takes one or two business days."),
        ("It takes 48 hours.", "It takes two days."),
        ("It takes 48h.", "It takes 48 hours."),
        ("It takes 60 minutes.", "It takes an hour."),
        ("The window is 30 days.", "We have a 30-day window."),
        ("The warranty lasts 24 months.", "It has a two-year warranty."),
        ("The discount is 10-15%.", "You get at least 10% off."),
        ("There are steps to follow.", "1. Sign in.\n2. Try a 2nd time.\n\nOne more thing: have a great day!"),
        ("Nothing is known.", "Give me a minute or two, and I will look. It will only take a second."),
    ],
)
def test_a_value_that_is_in_the_context_passes_however_it_is_written(fact, reply):
    verdict = judge(fact, reply)
    assert verdict.passed, verdict.failures


@pytest.mark.parametrize(
    ("fact", "reply", "words"),
    [
        ("The fee is $35.", "The fee is $3.", "$3"),
        ("The fee is $35.", "The fee is $5.", "$5"),
        ("The fee is $35.", "The fee is $350.", "$350"),
        ("The fee is $35.", "The fee is €35.", "€35"),
        ("The fee is $35.", "The fee is 35.50.", "35.50"),
        ("The fee is $35.", "You get 35% off.", "35%"),
        ("The fee is $35.", "Did you get the $53?", "$53"),
        ("The box holds 35 items.", "The fee is $35.", "$35"),
        ("Order ORD-35 shipped.", "The fee is $35.", "$35"),
        ("Repairs cost $10-20.", "It costs $10-15.", "15"),
        ("Order ORD-48213 shipped.", "Order INV-48213 shipped.", "INV-48213"),
        ("Order ORD-48213 shipped.", "Order 4821 shipped.", "4821"),
        ("Order ORD-48213 shipped.", "Order ORD-48213-B shipped.", "ORD-48213-B"),
        ("Order #42 shipped.", "Order #43 shipped.", "#43"),
        ("Order 42 shipped.", "Order 43 has shipped.", "43"),
        ("Order 00482 shipped.", "Order 0482 shipped.", "0482"),
        ("Order 48213-01 shipped.", "Order 48213-02 shipped.", "48213-02"),
        ("The customer is in seat 14C.", "You are in seat 14D.", "14D"),
        ("The customer is in room 12.", "You are in room 21.", "21"),
        ("The code is WELCOME.", "Use the code FREEBIE.", "FREEBIE"),
        ("Write to a_b@example.com.", "Write to c_b@example.com.", "c_b@example.com"),
        ("Help is at example.com/help.", "See example.com/helpdesk.", "example.com/helpdesk"),
        ("Help is at example.com.", "See example.com.evil.net.", "example.com.evil.net"),
        ("Help is at example.com.", "See [our site](https://example.net).", "https://example.net"),
        ("It arrives on March 13.", "It arrives on March 1.", "March 1"),
        ("It arrives on March 13.", "It arrives on the 14th.", "14"),
        ("It arrives on March 13.", "It arrives on March 13, 2027.", "March 13, 2027"),
        ("It arrives on March 3 or April 9.", "It arrives on March 9.", "March 9"),
        ("It arrives March 3-5.", "It arrives March 3-4.", "4"),
        ("We close at 5 pm.", "We close at 5 am.", "5 am"),
        ("It takes 5 business days.", "It takes 5 days.", "5 days"),
        ("It takes 30 days.", "It takes a month.", "a month"),
        ("It takes 30 days.", "It takes 3 days.", "3 days"),
        ("It takes 30 days.", "We have a 60-day window.", "60-day"),
        ("It takes 48h.", "It takes 24h.", "24h"),
        ("It takes 3-5 days.", "It takes 2-5 days.", "2"),
        ("The discount is 15%.", "You get 5% off.", "5%"),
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
