"""What a gate is given of a case, and what the engine is told of that."""

from functools import cache, wraps

import pytest

from contractiq_eval import Case, InputError
from tests.adapters.gates.records import FEE, judging, payment, record


class Order(Case):
    total: int = 35
    currency: str = "USD"


def given(make, case):
    """What the gate that `make` builds around a list is called with."""
    seen = []
    with judging(make(lambda *values: seen.append(values) or True)) as judge:
        assert judge(case).passed
        return seen[0], judge.sees(case)


@pytest.mark.parametrize(
    ("make", "values", "parts"),
    [
        (lambda note: lambda answer: note(answer), ("It is $35.",), {"answer"}),
        (
            lambda note: lambda documents, output: note(documents, output),
            (FEE["context"], FEE["answer"]),
            {"sources", "answer"},
        ),
        (lambda note: lambda reply, /, *, target: note(reply, target), ("It is $35.", "35"), {"answer", "expected"}),
        (lambda note: lambda answer, plan, locale="en": note(plan, locale), ("gold", "en"), {"answer"}),
        (lambda note: lambda strict=True, query="": note(strict, query), (True, FEE["question"]), {"question"}),
        (lambda note: lambda answer, **rest: note(*rest), ("question", "context", "expected", "plan"), None),
        (lambda note: lambda row, strict=True: note(*row), ("id", *FEE, "plan"), None),
    ],
)
def test_parameters_are_bound_by_name(make, values, parts):
    assert given(make, record(plan="gold")) == (values, parts)


def test_a_chat_gives_the_parts_that_are_made_from_its_messages():
    chat = record(payment(500))
    values, parts = given(
        lambda note: lambda answer, tool_calls: note(answer, tool_calls[0]["arguments"]["amount"]), chat
    )
    assert (values, parts) == (("I paid $500 to City Power.", 500), {"answer", "tool_calls"})
    _, parts = given(lambda note: lambda messages: note(), chat)
    assert parts == {"messages", "answer", "question", "sources", "tool_calls"}


def test_in_another_suite_a_lone_parameter_gets_the_case_and_several_get_its_keys():
    assert given(lambda note: lambda total: note(total["total"]), Order()) == ((35,), None)
    assert given(lambda note: lambda total, strict=True: note(total["total"]), Order()) == ((35,), None)
    assert given(lambda note: lambda currency, total: note(currency, total), Order()) == (("USD", 35), None)
    with judging(lambda total, tax: True) as judge, pytest.raises(InputError, match=r"'tax'.*total, currency"):
        judge(Order())


def test_a_decorator_that_takes_the_case_or_supplies_arguments_still_gets_the_case():
    def unpacks(gate):
        return wraps(gate)(lambda case: gate(case["total"], 35))

    def supplies(gate):
        return wraps(gate)(lambda *arguments: gate(*arguments, 35))

    gates = [unpacks(lambda total, limit: total == limit), supplies(lambda case, limit: case["total"] == limit)]
    with judging(*gates, cache(lambda total, currency: total == 35)) as judge:
        assert [finding.passed for finding in judge(Order()).findings] == [True, True, True]


def test_a_record_keeps_its_own_id_and_ours_is_not_part_of_what_is_shown():
    assert given(lambda note: lambda row: note(row["id"]), record(id=0))[0] == (0,)
    (made,), _ = given(lambda note: lambda id, answer: note(id), record())
    assert given(lambda note: lambda row: note(row["id"]), record())[0] == (made,)
    with judging(lambda row: True) as whole, judging(lambda id, answer: True) as named:
        assert (whole.shown(record()), named.shown(record())) == (FEE, {"answer": FEE["answer"]})


def test_a_record_that_lacks_a_parameter_is_named_with_its_keys_and_the_fix():
    bare = record(context=None)
    with judging(lambda answer, sources: True) as judge:
        assert judge.why_unbound(record()) is None
        assert judge.why_unbound(bare) == "gate0: the record has nothing for its parameter 'sources'"
        judge.require_bindable([bare, record()])
        for refused in (lambda: judge(bare), lambda: judge.require_bindable([bare])):
            with pytest.raises(InputError, match=r"line 3: .*'sources'.*question, answer, expected.*--set sources=KEY"):
                refused()
        assert judge.calls == 0


def test_any_text_and_any_number_arrives_as_it_was():
    for text in ("é\u2028\n😀", "half of one: \ud83d"):
        values, _ = given(lambda note: lambda answer, sums: note(answer, sums), record(answer=text, sums=[2**70, 1.0]))
        assert repr(values) == repr((text, [2**70, 1.0]))


def test_a_gate_may_change_what_it_is_given():
    case = record()
    with judging(lambda context: context.pop() == "The fee is $35.", lambda row: row.pop("answer") != "") as judge:
        assert [judge.again(case).passed for _ in range(2)] == [True, True]
    assert case.record == FEE


def test_several_gates_reject_when_any_does_and_one_that_cannot_bind_sits_out():
    gates = (
        lambda answer: ("$" in answer, "no amount"),
        lambda answer, target: target in answer,
        lambda plan, query: 1 / plan > 0,
    )
    with judging(*gates) as judge:
        verdict = judge(record(answer="It is 35."))
        assert [(found.metric, found.passed, found.detail) for found in verdict.findings] == [
            ("gate0", False, "no amount"),
            ("gate1", True, ""),
        ]
        assert (verdict.passed, verdict.error, verdict.skipped) == (False, None, ("gate2",))
        assert judge(record(expected=None)).passed
        assert judge.sees(record()) == {"answer", "expected"}
        assert judge(record(answer="No.", plan=0)).error.startswith("gate2: The gate raised ZeroDivisionError")
        with pytest.raises(InputError, match="gate2 cannot be called"):
            judge.require_bindable([record()])
