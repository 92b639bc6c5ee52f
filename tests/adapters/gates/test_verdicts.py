"""Every form in which a gate may give its verdict."""

from collections import namedtuple
from decimal import Decimal
from functools import partial, wraps
from itertools import permutations
from types import SimpleNamespace

import numpy
import pytest

from contractiq_eval import Verdict
from tests.adapters.gates.records import judging, outcome, record, written

RIGHT, WRONG, ODD = record(), record(answer="It is $40."), record(answer="")


@pytest.mark.parametrize(
    ("result", "threshold", "expected"),
    [
        (numpy.bool_(True), None, True),
        ((False, "why"), None, False),
        ((True, None), None, True),
        ({"pass": False, "score": 0.9}, 0.5, False),
        ({"success": False, "error": "not grounded"}, None, False),
        (SimpleNamespace(success=numpy.bool_(True)), None, True),
        (namedtuple("Result", "reason score passed")("why", 0, True), None, True),
        (0.8, 0.8, True),
        (Decimal("0.79"), 0.8, False),
        ((numpy.float32(0.9), "why"), 0.8, True),
        (SimpleNamespace(score=0), 0.0, True),
        (False, 0.0, False),
        (0.8, None, "error"),
        (float("nan"), 0.8, "error"),
        ("false", 0.8, "error"),
        (("no", "why"), None, "error"),
        ([], None, "error"),
        ([True, False], None, "error"),
        ({"passed": "false"}, None, "error"),
        ({"passed": True, "error": "out of memory"}, None, "error"),
        (SimpleNamespace(passed=lambda: False), None, "error"),
        (Verdict("another", True), None, "error"),
        (object(), None, "error"),
    ],
)
def test_forms_of_verdict(result, threshold, expected):
    with judging(lambda row: result, threshold=threshold) as judge:
        assert outcome(judge(RIGHT)) == expected


def test_a_reason_is_the_user_s_text():
    with judging(lambda answer: SimpleNamespace(passed=False, reason=answer)) as judge:
        (finding,) = judge(RIGHT).failures
    assert (finding.message, finding.detail) == ("", "It is $35.")


def unseen(gate):
    """Hides the gate's source behind a wrapper that says nothing of it."""
    return lambda answer: gate(answer)


def logged(gate):
    @wraps(gate)
    def wrapper(*arguments, **named):
        return gate(*arguments, **named)

    return wrapper


def asserts(answer):
    assert "35" in answer


def delegates(answer):
    return asserts(answer)


async def asserts_later(answer):
    asserts(answer)


class Guard:
    def __call__(self, answer):
        return self.check(answer)

    def check(self, answer):
        asserts(answer)


def forgets_a_path(answer):
    assert "40" not in answer
    if answer:
        return "35" in answer
    return None


def in_any_order(gate, *, with_examples=False):
    """The outcomes for RIGHT, WRONG and ODD, which must be the same whichever comes first."""
    found = set()
    for order in permutations([RIGHT, WRONG, ODD]):
        with judging(gate) as judge:
            judge.require_bindable(order if with_examples else ())
            outcomes = {id(case): outcome(judge(case)) for case in order}
        found.add(tuple(outcomes[id(case)] for case in (RIGHT, WRONG, ODD)))
    (only,) = found
    return list(only)


@pytest.mark.parametrize("gate", [asserts, delegates, asserts_later, Guard(), logged(asserts), partial(asserts)])
def test_a_gate_that_asserts(gate):
    assert in_any_order(gate) == [True, False, False]


def test_none_and_a_failed_assertion_are_errors_from_a_gate_that_returns_bools():
    assert in_any_order(forgets_a_path) == in_any_order(logged(forgets_a_path)) == [True, "error", "error"]


def test_replies_tell_where_the_source_does_not():
    assert in_any_order(unseen(asserts), with_examples=True) == [True, False, False]
    assert in_any_order(unseen(forgets_a_path), with_examples=True) == [True, "error", "error"]
    with judging(unseen(asserts)) as judge:
        assert "--rejects-by-raising AssertionError" in judge(WRONG).error
    with judging(unseen(forgets_a_path)) as judge:
        assert "error" in [outcome(judge(ODD)), outcome(judge(RIGHT))]


def test_what_replies_told_outlasts_a_restart_and_a_stage(tmp_path):
    source = """
        import os
        def inner(answer):
            assert "35" in answer or answer == "" and os._exit(1)
        check = lambda answer: inner(answer)
    """
    gate = written(tmp_path, source, "check")
    with gate.open() as judge:
        assert [outcome(judge(case)) for case in (RIGHT, ODD, WRONG)] == [True, "error", False]
    with gate.open() as judge:
        assert outcome(judge(record(answer="It is $41."))) is False


class UnsafeError(ValueError):
    pass


def validates(answer):
    assert answer
    if "35" not in answer:
        raise UnsafeError(answer)
    return answer


@pytest.mark.parametrize("name", ["UnsafeError", "guards.UnsafeError", "KeyError,ValueError"])
def test_a_named_exception_rejects_and_any_other_is_an_error(name):
    with judging(validates, rejects_by_raising=name) as judge:
        assert [outcome(judge(case)) for case in (RIGHT, WRONG, ODD)] == [True, False, "error"]


def test_a_gate_that_rejects_by_raising_may_return_anything(tmp_path):
    source = """
        def check(answer):
            loop = []
            loop.append(loop)
            return answer * 200_000 or loop
    """
    with written(tmp_path, source, "check", rejects_by_raising="ValueError").open() as judge:
        assert [outcome(judge(RIGHT)), outcome(judge(ODD))] == [True, True]


def test_beside_a_gate_that_raises_another_keeps_its_verdicts():
    with judging(validates, lambda answer: "$" in answer, rejects_by_raising="UnsafeError") as judge:
        assert [outcome(judge(case)) for case in (RIGHT, WRONG, record(answer="35"))] == [True, False, False]
