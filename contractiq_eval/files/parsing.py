"""JSON text to validated models, with errors that name the place and the fix."""

import json
import re
from collections import Counter
from decimal import Decimal
from typing import NoReturn, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic.alias_generators import to_snake
from pydantic_core import ErrorDetails

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Json, SnakeModel

ModelT = TypeVar("ModelT", bound=BaseModel)

MAX_NESTING = 64
# By the first word of pydantic's error type, where its own message speaks of Python or gives no fix.
_PLAINER_WORDS = {
    "date": "should be a date as YYYY-MM-DD",
    "decimal": "should be a number",
    "dict": "should be an object",
    "model": "should be an object",
    "tuple": "should be a list",
}
_PLAINER_PATTERNS = {
    r"\S": "should not be blank",
    r"\w": "should hold a letter or a digit",
    "^[A-Za-z]{3}$": "should be a code of three letters",
}
# What the decoder stopped at, where its own message says only what it expected there.
_NOT_JSON = {r"\Z": "it is empty or cut short", r"//|/\*|#": "a comment", "```": "a Markdown fence"}


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number. Write a finite number")


def _refuse_repeated_keys(pairs: list[tuple[str, object]]) -> Json:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key!r} appears twice in one object. Keep one")
    return mapping


_DECODER = json.JSONDecoder(
    parse_float=Decimal, parse_constant=_refuse_constant, object_pairs_hook=_refuse_repeated_keys
)


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_NESTING):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    return any(isinstance(item, dict | list) for item in level)


def _syntax_fault(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos], error.doc[error.pos :]
    if before.rstrip().endswith(",") and rest.startswith(("]", "}")):
        return "a trailing comma before this"
    return next((fault for start, fault in _NOT_JSON.items() if re.match(start, rest)), error.msg)


def parse_json(text: str, source: str, line: int | None = None) -> object:
    """Parse `text`, which is all of `source` or its given line. Fractions become Decimal, never float."""
    place = f"{source}, line {line}" if line else source
    too_deep = f"{place}: JSON is nested more than {MAX_NESTING} deep. Flatten it."
    try:
        value = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        position = f"{source}, line {line or error.lineno}, column {error.colno}"
        raise InputError(f"{position}: not valid JSON ({_syntax_fault(error)}). Mend the syntax there.") from None
    except RecursionError:
        raise InputError(too_deep) from None
    except (ValueError, ArithmeticError) as error:
        reason = error if isinstance(error, ValueError) else "a number is out of range. Write a smaller one"
        raise InputError(f"{place}: {reason}.") from None
    # Counting brackets is quick, and rules out nearly every value without a walk.
    if text.count("{") + text.count("[") > MAX_NESTING and _is_too_deep(value):
        raise InputError(too_deep)
    return value


def _wanted(error: ErrorDetails) -> str:
    if error["type"] == "string_pattern_mismatch" and (words := _PLAINER_PATTERNS.get(error["ctx"]["pattern"])):
        return words
    return _PLAINER_WORDS.get(error["type"].partition("_")[0]) or error["msg"].removeprefix("Input ")


def _describe(error: ErrorDetails, model: type[BaseModel]) -> str:
    steps = list(error["loc"])
    if error["type"] == "missing" and issubclass(model, SnakeModel):
        steps[-1] = to_snake(str(steps[-1]))
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    if error["type"] == "missing":
        return f"{path} is missing. Add it."
    if error["type"] == "value_error":
        problem = error["msg"].removeprefix("Value error, ")
    else:
        wanted, value = _wanted(error), error["input"]
        shown = "null" if value is None else repr(str(value)[:40])
        problem = f"{wanted}." if isinstance(value, dict | list) else f"{wanted}, but is {shown}."
    return f"{path}: {problem}" if path else problem


def validate(value: object, model: type[ModelT], place: str) -> ModelT:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        # A list whose only item is bad also reports itself as too short, so the first error is the real one.
        raise InputError(f"{place}: {_describe(error.errors()[0], model)}") from None
