"""The evaluators of pydantic-evals: `evaluate(EvaluatorContext)` gives assertions, scores or labels."""

import inspect
import json
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from contractiq_eval.adapters.graders.grader import (
    Fields,
    Grader,
    Needs,
    derives_from,
    fields_behind,
    is_from,
    result_of,
)
from contractiq_eval.adapters.introspection import members_read

_CONTEXT = {
    "output": ("answer",),
    "inputs": ("inputs",),
    "expected_output": ("expected",),
    "metadata": ("metadata",),
    "span_tree": ("tool_calls",),
}
_SWITCHES = {"include_input": "inputs", "include_expected_output": "expected_output"}


def recognise(candidate: Any) -> Grader | None:
    if derives_from(candidate, "pydantic_evals", "Evaluator"):
        evaluator = candidate() if isinstance(candidate, type) else candidate
        function = evaluator.function if derives_from(evaluator, "pydantic_evals", "FunctionEvaluator") else None
        return _grader(function or evaluator.evaluate, evaluator)
    if inspect.isfunction(candidate):
        hints = [str(parameter.annotation) for parameter in inspect.signature(candidate).parameters.values()]
        return _grader(candidate, None) if len(hints) == 1 and "EvaluatorContext" in hints[0] else None
    return None


def _grader(evaluate: Any, evaluator: object) -> Grader:
    members, requires = members_read(evaluate, 0), list[str]()
    if is_from(evaluate, "pydantic_evals"):
        if members is None and evaluate.__module__.endswith(".agentic"):
            members = frozenset({"span_tree"})
        if members is not None:
            members -= {member for switch, member in _SWITCHES.items() if not getattr(evaluator, switch, True)}
            requires = [field for field in fields_behind(members, _CONTEXT) if field in ("expected", "tool_calls")]
    return Grader(Needs(fields_behind(members, _CONTEXT), requires), partial(_grade, evaluate))


def _span_tree(calls: list[Fields]) -> object:
    """The tool calls, as the spans that an instrumented agent would have left."""
    from pydantic_evals.otel.span_tree import SpanNode, SpanTree

    def span(number: int, name: str, attributes: Fields) -> object:
        start = datetime.fromtimestamp(0, UTC) + timedelta(seconds=number)
        ids = {"trace_id": 1, "span_id": number, "parent_span_id": None if number == 1 else 1}
        return SpanNode(name=name, start_timestamp=start, end_timestamp=start, attributes=attributes, **ids)

    spans, tree = [span(1, "invoke_agent", {"gen_ai.operation.name": "invoke_agent"})], SpanTree()
    for number, call in enumerate(calls, 2):
        attributes = {"gen_ai.tool.name": call["name"], "gen_ai.tool.call.arguments": json.dumps(call["arguments"])}
        spans.append(span(number, f"execute_tool {call['name']}", attributes))
    tree.add_spans(spans)
    return tree


def _grade(evaluate: Any, fields: Fields) -> object:
    from pydantic_evals.evaluators import EvaluatorContext

    context = EvaluatorContext(
        name=None,
        inputs=fields["inputs"],
        metadata=fields["metadata"],
        expected_output=fields["expected"],
        output=fields["answer"],
        duration=0.0,
        _span_tree=_span_tree(fields["tool_calls"]),
        attributes={},
        metrics={},
    )

    async def once_ready(output: Any) -> object:
        return _result(await output, fields["threshold"])

    output = evaluate(context)
    return once_ready(output) if inspect.isawaitable(output) else _result(output, fields["threshold"])


def _result(output: object, threshold: float | None) -> object:
    """Assertions decide. Scores count where there is a threshold or no assertion, and labels never do."""
    results = list(output.values()) if isinstance(output, Mapping) else [output]
    values = [getattr(result, "value", result) for result in results]
    assertions = [value for value in values if isinstance(value, bool)]
    numbers = [value for value in values if isinstance(value, int | float)]
    reason = "; ".join(filter(None, (getattr(result, "reason", None) for result in results)))
    return result_of(assertions if assertions and threshold is None else numbers or values, reason, threshold)
