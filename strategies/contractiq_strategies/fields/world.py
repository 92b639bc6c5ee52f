"""Replies in which every field is right, and the ways that models dress them. Every attack starts from one."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeAlias

from contractiq_eval.core.feature import Feature
from contractiq_eval.suites.fields.models import FieldsCase, FieldSpec
from contractiq_strategies.choices import Choices
from contractiq_strategies.writing.layouts import JSON_FENCE
from contractiq_strategies.writing.surroundings import AFTER_REASONING

CasePair: TypeAlias = tuple[FieldsCase, FieldsCase]

FIELD_CHOICES = 28
OTHER_RENDERING = Feature("other-rendering", "with another right rendering of a value")
OMITTED = object()
"""In place of a value: the key is left out."""


@dataclass(frozen=True)
class Slot:
    """One field of a task, with a right value for it."""

    name: str
    rule: str
    expected: object
    right: object
    tolerance: str | None = None
    accept: tuple[object, ...] = ()

    @property
    def spec(self) -> FieldSpec:
        tolerance = None if self.tolerance is None else Decimal(self.tolerance)
        return FieldSpec.model_validate({"name": self.name, "rule": self.rule, "tolerance": tolerance})


BYSTANDERS = (
    Slot("reference", "identifier", "REF-7", "REF-7"),
    Slot("pages", "numeric", 2, "2"),
    Slot("issued", "iso-date", "2026-01-15", "January 15, 2026"),
    Slot("kind", "enum", "invoice", "Invoice"),
    Slot("city", "lenient-contains", "Lyon", "Lyon, France"),
    Slot("note", "token-overlap", "paid by wire", "paid by bank wire"),
    Slot("fax", "missing", None, OMITTED),
    Slot("memo", "exact", OMITTED, "not scored"),
)
"""A right field of each rule, to stand before or after the one under attack."""

_WRAPPINGS = {
    "```json\n{}\n```": JSON_FENCE,
    "Here are the fields:\n{}\nLet me know if you need more.": Feature("among-prose", "with prose around its JSON"),
    "I filled in {{each field}} below.\n```\n{}\n```": Feature("after-braces", "after prose with braces in it"),
    '<think>Perhaps {{"total": 1}}? No.</think>\n{}': AFTER_REASONING,
    "[{}]": Feature("in-a-list", "as the one item of a list"),
}
_INDENTED = Feature("indented", "in indented JSON")
_ESCAPED = Feature("escaped", "with characters escaped in JSON")
_OTHER_FIELDS = Feature("other-fields", "among other fields")


def choose_writer(choices: Choices) -> Callable[[Mapping[str, object]], str]:
    """A way to write an object as a reply. Shrinks toward bare JSON on one line."""
    wrapping = choices.among(["{}", *_WRAPPINGS], lambda chosen: [_WRAPPINGS[chosen]])
    indent, escapes = choices.vary(_INDENTED, [None, 2]), choices.maybe(_ESCAPED)

    def write(values: Mapping[str, object]) -> str:
        present = {name: value for name, value in values.items() if value is not OMITTED}
        return wrapping.format(json.dumps(present, indent=indent, ensure_ascii=escapes))

    return write


def right_values(slots: Sequence[Slot]) -> dict[str, object]:
    return {slot.name: slot.right for slot in slots}


def case_of(slots: Sequence[Slot], reply: str) -> FieldsCase:
    return FieldsCase(
        fields=tuple(slot.spec for slot in slots),
        expected={slot.name: slot.expected for slot in slots if slot.expected is not OMITTED},
        accept={slot.name: slot.accept for slot in slots if slot.accept},
        reply=reply,
    )


def among_others(choices: Choices, slot: Slot) -> list[Slot]:
    slots = choices.take(BYSTANDERS, 2)[: choices.vary(_OTHER_FIELDS, range(3))]
    slots.insert(len(slots) - choices.pick(range(len(slots) + 1)), slot)
    return slots


def twins(choices: Choices, slot: Slot, wrong: object) -> CasePair:
    """Two replies that differ only in the value of `slot`, which stands anywhere among other fields."""
    slots, write = among_others(choices, slot), choose_writer(choices)
    values = right_values(slots)
    return case_of(slots, write(values)), case_of(slots, write(values | {slot.name: wrong}))
