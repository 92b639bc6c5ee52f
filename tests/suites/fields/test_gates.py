import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contractiq_eval.builtin.fields import SUITE
from contractiq_eval.suites.fields.models import FieldsCase, Match


def judge(rule, expected, value, tolerance=None, accept=()):
    case = {
        "fields": [{"name": "x", "rule": rule, "tolerance": tolerance}],
        "expected": {"x": expected},
        "accept": {"x": accept},
        "reply": json.dumps({"x": value}),
    }
    return SUITE.judge(FieldsCase.model_validate(case))


@pytest.mark.parametrize(
    ("rule", "expected", "right", "wrong"),
    [
        ("identifier", "INV-0042", [" INV-0042 "], ["INV-0043", "inv-0042", "INV0042", "INV-00420", None]),
        ("identifier", "7719", [7719], [7719.5, "07719"]),
        ("numeric", "$35", ["$35.00", 35, "USD 35", "thirty-five"], ["$3", "$350", "€35", "-35", "35 or 36", True]),
        ("numeric", 1250.5, ["1,250.50", "1.250,50 €"], ["1.250", "NaN", "1e999999999"]),
        ("numeric", "$35", ["35 (thirty-five dollars)", r"\(\$35\)", "__35__"], ["35 (thirty-six)", "$35 (€35)"]),
        ("numeric", 0, [0, "0.00"], [None, "", False]),
        (
            "iso-date",
            "2026-03-04",
            ["March 4th, 2026", "2026-03-04T10:00:00Z"],
            ["03/04/2026", "2026-04-03", "2026-03"],
        ),
        ("enum", "paid", ["PAID "], ["unpaid", "paid."]),
        ("exact", "none", ["None"], [None, "n/a"]),
        ("lenient-contains", "$35", ["a fee of $35.00"], ["a fee of $3", "a fee of $350"]),
        ("lenient-contains", "Acme Labs", ["ACME LABS, Inc."], ["Acme", ""]),
        ("lenient-contains", "ガス", ["東京ガス株式会社", "ｶﾞｽ", "カ\u3099ス代"], ["カス", "東京カス", "ガラス"]),
        ("lenient-contains", "ヤマト", ["ヤマトホールディングス"], ["ヤマド運輸"]),
        ("lenient-contains", "NTT 東日本", ["ＮＴＴ東日本株式会社"], ["NTT西日本"]),
        ("lenient-contains", "ข้าว", ["ร้านข้าวแกง"], ["ขาว"]),
        ("lenient-contains", "कुल", ["कुल राशि।"], ["कल", "कुलदीप"]),
        ("token-overlap", "北棟ボイラーの点検", ["ボイラーの点検(北棟)"], ["南棟ポンプの交換"]),
        ("token-overlap", "a b c d e", ["c b a"], ["a b", "a b c x"]),
        ("missing", None, [None, "", "N/A"], [0, False, "x"]),
        ("iso-date", None, [None, "unknown"], ["2026-03-04"]),
    ],
)
def test_each_rule(rule, expected, right, wrong):
    verdicts = [judge(rule, expected, value) for value in [*right, *wrong]]
    assert [verdict.passed for verdict in verdicts] == [True] * len(right) + [False] * len(wrong)
    assert not any(verdict.error for verdict in verdicts)


def test_the_tolerance_is_absolute_inclusive_and_free_of_float_error():
    assert [judge("numeric", 1.1, value, 0.1).passed for value in (1.0, 1.2, 1.21, 0.99)] == [True, True, False, False]


def test_an_accepted_rendering_is_compared_by_the_rule_or_as_written():
    assert judge("lenient-contains", "Acme", "the A&B Group", accept=["A&B"]).passed
    assert judge("numeric", 12, "a dozen", accept="a dozen").passed
    assert not judge("numeric", 12, "a score", accept="a dozen").passed


@pytest.mark.parametrize("rule", Match)
@settings(max_examples=25)
@given(value=st.text() | st.text("019.,-+e$%( )/T:") | st.floats() | st.lists(st.integers()))
def test_no_value_makes_a_gate_raise(rule, value):
    assert judge(rule, "35", value).error is None
