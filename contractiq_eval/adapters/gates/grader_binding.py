"""Settles what a third-party grader is shown of a record."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from contractiq_eval.adapters.gates.binding import Unbound, View, lacking, parts_seen
from contractiq_eval.adapters.graders.grader import Needs
from contractiq_eval.core.case import Case
from contractiq_eval.core.model import Json
from contractiq_eval.core.record import Record

NOT_A_RECORD = Unbound("a grader takes the records of the transcripts suite", "Add --suite transcripts.")

_PARTS = {"inputs": "question", "expected_calls": "tool_calls"}
_ARGUMENT_KEYS = ("arguments", "input_parameters", "inputParameters", "args", "input")


def _plain_call(call: Any) -> Json:
    """A call as a record's own list has it: a name alone, or in OpenAI's, Anthropic's or DeepEval's shape."""
    if not isinstance(call, dict):
        return {"name": str(call), "arguments": None}
    call = call["function"] if isinstance(call.get("function"), dict) else call
    arguments = next((call[key] for key in _ARGUMENT_KEYS if key in call), None)
    with suppress(TypeError, ValueError):
        arguments = json.loads(arguments)  # type: ignore[arg-type]
    return {"name": str(call.get("name")), "arguments": arguments if isinstance(arguments, dict) else None}


def _own_calls(record: Json, *keys: str) -> list[Json] | None:
    listed = next((record[key] for key in keys if isinstance(record.get(key), list)), None)
    return None if listed is None else [*map(_plain_call, listed)]


def _fields(case: Record) -> tuple[Json, set[str]]:
    """Every field, and the names of those that the record really has."""
    given, record, present = case.grader_input(), case.record, set(case.parts())
    calls, expected_calls = given.tool_calls, given.expected_calls
    if not calls and (own := _own_calls(record, "tools_called", "tool_calls")) is not None:
        calls, expected_calls = own, expected_calls or own
        present.add("tool_calls")
    if (own := _own_calls(record, "expected_tools")) is not None:
        expected_calls = own
    fields = {
        "question": given.question,
        "inputs": record.get("inputs", given.question),
        "answer": given.answer,
        "sources": given.sources,
        "expected": given.expected,
        "tool_calls": calls,
        "expected_calls": expected_calls,
        "metadata": record | (record["metadata"] if isinstance(record.get("metadata"), dict) else {}),
    }
    return fields, present


def grader_view(
    case: Case, needs: Needs, threshold: float | None, maker: View | None = None, keys: Sequence[str] | None = None
) -> View | Unbound:
    """`maker` is the view of the function that makes the grader, if one does. `keys` are all it reads of a record."""
    if not isinstance(case, Record):
        return NOT_A_RECORD
    fields, present = _fields(case)
    if missing := [field for field in needs.requires if field not in present]:
        return lacking(f"the grader's {missing[0].replace('_', ' ')}", missing[0], case.record)
    shown = {field: fields[field] for field in needs.reads}
    call = (maker.call if maker else {"args": [], "kwargs": {}}) | {"fields": shown | {"threshold": threshold}}
    sees: frozenset[str] | None = frozenset(_PARTS.get(field, field) for field in needs.reads)
    if "inputs" in shown:
        sees = case.parts_under("inputs").union(sees or ())
    if maker:
        given, seen = maker.shown, maker.sees
        if maker.is_whole and keys is not None and not any(key not in given and hasattr({}, key) for key in keys):
            given = {key: given[key] for key in keys if key in given}
            seen = parts_seen(case, given)
        shown, sees = {"maker": given, "grader": shown}, None if seen is None else seen.union(sees or ())
    return View(shown, None if "metadata" in needs.reads else sees, call)
