"""Inspect's scorers: `await scorer(TaskState, Target)` gives a Score."""

import inspect
from collections.abc import Mapping
from functools import partial
from typing import Any

from contractiq_eval.adapters.graders.grader import Fields, Grader, Needs, fields_behind, result_of
from contractiq_eval.adapters.introspection import members_read

_STATE = {
    "output": ("answer",),
    "input": ("question",),
    "input_text": ("question",),
    "user_prompt": ("question",),
    "messages": ("question", "tool_calls", "answer"),
    "target": ("expected",),
    "metadata": ("metadata",),
}
_WORDS = {"c": True, "yes": True, "true": True, "i": False, "n": False, "no": False, "false": False, "p": 0.5}


def recognise(candidate: Any) -> Grader | None:
    if not callable(candidate):
        return None
    is_async = inspect.iscoroutinefunction(candidate) or inspect.iscoroutinefunction(type(candidate).__call__)
    if getattr(getattr(candidate, "__registry_info__", None), "type", None) == "scorer":
        scorer = candidate if is_async else candidate()  # What `@scorer` decorates is the scorer's maker.
    elif is_async and list(inspect.signature(candidate).parameters) == ["state", "target"]:
        scorer = candidate
    else:
        return None
    of_state, reads_target = members_read(scorer, 0), members_read(scorer, 1) != frozenset()
    reads = {*fields_behind(of_state, _STATE), *["expected"] * reads_target}
    requires = ["expected"] if reads_target and of_state is not None else []
    return Grader(Needs(sorted(reads), requires), partial(_grade, scorer))


def _state(fields: Fields, target: object) -> object:
    from inspect_ai.model import ChatMessageAssistant, ChatMessageUser, ModelOutput
    from inspect_ai.solver import TaskState
    from inspect_ai.tool import ToolCall

    calls = [ToolCall(str(at), call["name"], call["arguments"] or {}) for at, call in enumerate(fields["tool_calls"])]
    output = ModelOutput.from_content("recorded", fields["answer"])
    acting = [ChatMessageAssistant(content="", tool_calls=calls)] if calls else []
    return TaskState(
        model="recorded/recorded",
        sample_id=1,
        epoch=1,
        input=fields["question"],
        messages=[ChatMessageUser(content=fields["question"]), *acting, output.message],
        target=target,
        output=output,
        completed=True,
        metadata=fields["metadata"],
    )


async def _grade(scorer: Any, fields: Fields) -> object:
    from inspect_ai.scorer import Target

    expected = "" if fields["expected"] is None else fields["expected"]
    target = Target([*map(str, expected)] if isinstance(expected, list) else str(expected))
    if (score := await scorer(_state(fields, target), target)) is None:
        return None
    given = score.value
    values = given.values() if isinstance(given, Mapping) else given if isinstance(given, list | tuple) else [given]
    # The scorers that match text explain themselves by repeating the whole answer.
    reason = score.explanation if score.explanation != fields["answer"] else None
    words = (_WORDS.get(value.lower(), value) if isinstance(value, str) else value for value in values)
    return result_of(words, reason or f"score {given}", fields["threshold"])
