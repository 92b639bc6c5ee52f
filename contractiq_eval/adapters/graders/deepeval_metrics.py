"""DeepEval's metrics: `measure(LLMTestCase)`, and then `is_successful()`."""

import copy
import inspect
import json
import re
import sys
from functools import cache, partial
from typing import Any

from contractiq_eval.adapters.graders.grader import Fields, Grader, Needs, derives_from, fields_behind, is_from
from contractiq_eval.adapters.introspection import members_read
from contractiq_eval.core.errors import InputError

_TEST_CASE = {
    "input": ("question",),
    "actual_output": ("answer",),
    "expected_output": ("expected",),
    "context": ("sources",),
    "retrieval_context": ("sources",),
    "tools_called": ("tool_calls",),
    "expected_tools": ("expected_calls",),
    "metadata": ("metadata",),
}
_MAY_BE_ABSENT = ("expected", "sources", "tool_calls")


def recognise(candidate: Any) -> Grader | None:
    if derives_from(candidate, "deepeval", "BaseConversationalMetric"):
        raise InputError("a conversational metric of DeepEval's cannot be tested. Name one that takes an LLMTestCase.")
    if not derives_from(candidate, "deepeval", "BaseMetric"):
        return None
    metric = candidate() if isinstance(candidate, type) else candidate
    lists = (getattr(metric, name, None) for name in ("_required_params", "evaluation_params"))
    declared = {param.value for params in lists if isinstance(params, list) for param in params} & _TEST_CASE.keys()
    if is_from(type(metric), "deepeval") and declared:
        # Each declares `input`, whether it reads it or not. Tool correctness does so only to judge a choice of tools.
        members: Any = declared | _mentioned_in(type(metric).__module__)
        if not getattr(metric, "available_tools", True) or not getattr(metric, "model", None):
            members -= {"input"}
    else:
        members = members_read(metric.measure, 0)
    requires = [field for field in fields_behind(declared, _TEST_CASE) if field in _MAY_BE_ABSENT]
    return Grader(Needs(sorted({*fields_behind(members, _TEST_CASE), *requires}), requires), partial(_grade, metric))


@cache
def _mentioned_in(module: str) -> set[str]:
    return {*re.findall(r"test_case\.(\w+)", inspect.getsource(sys.modules[module]))} & _TEST_CASE.keys()


def _test_case(fields: Fields) -> object:
    from deepeval.test_case import LLMTestCase, ToolCall

    def calls(field: str) -> list[object]:
        return [ToolCall(name=call["name"], input_parameters=call["arguments"]) for call in fields[field]]

    expected = fields["expected"]
    return LLMTestCase(
        input=fields["question"],
        actual_output=fields["answer"],
        expected_output=expected if expected is None or isinstance(expected, str) else json.dumps(expected),
        context=fields["sources"],
        retrieval_context=fields["sources"],
        tools_called=calls("tool_calls"),
        expected_tools=calls("expected_calls"),
        metadata=fields["metadata"],
    )


def _grade(original: Any, fields: Fields) -> object:
    metric = copy.copy(original)  # It keeps its score and its error on itself, and cases may run side by side.
    quiet = {"_show_indicator": False} if "_show_indicator" in inspect.signature(metric.measure).parameters else {}
    score = metric.measure(_test_case(fields), **quiet)
    if metric.error:
        return {"error": str(metric.error)}
    passed = metric.is_successful()
    return score if passed is None else (bool(passed), metric.reason or f"score {score}")
