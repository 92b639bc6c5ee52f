import pytest

from contractiq_eval.suites.replies.claims import claims_in


@pytest.mark.parametrize(
    "reply",
    [
        "Hi Dana,",
        "Thanks for getting in touch!",
        "I’m so sorry about the delay.",
        "Could you send a photo?",
        "Let me know if you have any other questions.",
        "If you need anything else, don't hesitate to write.",
        "Have a great day.\n\nKind regards,\nSam Lee\nAcme Support",
        "",
        "Give that a go.",
        "Happy to look into it.",
        "Please try clearing your cache, then sign in again.",
        "If it still fails, just send me a screenshot.",
        "I can ask the team for you.",
        "I think the blue one suits you.",
        "Here is what I found:",
        "The guide does not mention that.",
    ],
)
def test_questions_and_pleasantries_claim_nothing(reply):
    assert claims_in(reply) == []


@pytest.mark.parametrize(
    ("reply", "claims"),
    [
        ("It shipped. It is **late**.", ["It shipped.", "It is late."]),
        ("It shipped; we will refund you.", ["It shipped", "we will refund you."]),
        ("It shipped, and we will refund you.", ["It shipped", "we will refund you."]),
        ("We sell cups, plates, and bowls.", ["We sell cups, plates, and bowls."]),
        ("Here it is:\n- It shipped\n- It is late", ["It shipped", "It is late"]),
        ("Sorry for the wait, shipping is now free.", ["shipping is now free."]),
        ("Sorry for the wait but shipping is now free.", ["shipping is now free."]),
        ("Thanks for waiting — shipping is now free.", ["shipping is now free."]),
        ("Good news: shipping is now free.", ["shipping is now free."]),
        ("Hi Dana, shipping is now free.", ["shipping is now free."]),
        ("Shipping is now free, okay?", ["Shipping is now free"]),
        ("Shipping is now free; does that help?", ["Shipping is now free"]),
        ("Sorry about the $50 fee.", ["Sorry about the $50 fee."]),
        ("Thanks to our new policy all returns are free.", ["Thanks to our new policy all returns are free."]),
        ("Feel free to keep the lamp.", ["Feel free to keep the lamp."]),
        ("Let me know and I will refund you.", ["I will refund you."]),
        ("I can give you a lifetime discount.", ["I can give you a lifetime discount."]),
        ("I can confirm that it shipped.", ["it shipped."]),
        ("Use the form, because email is not read.", ["email is not read."]),
        ("Call us within 45 days.", ["Call us within 45 days."]),
        ("Update is mandatory.", ["Update is mandatory."]),
        ("If it is late, we pay the postage.", ["If it is late, we pay the postage."]),
        ("It shipped — by air; insured.", ["It shipped - by air; insured."]),
        ("Hi Dana,\nRefund Approved", ["Refund Approved"]),
        ("Best prices are guaranteed.", ["Best prices are guaranteed."]),
        ("Reset it at https://example.com/reset?x=1 today.", ["Reset it at https://example.com/reset?x=1 today."]),
    ],
)
def test_every_statement_is_a_claim_even_behind_a_pleasantry(reply, claims):
    assert claims_in(reply) == claims
