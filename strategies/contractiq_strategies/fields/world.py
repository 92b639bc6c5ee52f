"""Replies in which every field is right, and the ways that models dress them. Every attack starts from one."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from hypothesis import strategies as st

from contractiq_eval.core.attack import Twins
from contractiq_eval.suites.fields.models import FieldsCase, FieldSpec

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

_WRAPPINGS = (
    "{}",
    "```json\n{}\n```",
    "Here are the fields:\n{}\nLet me know if you need more.",
    "I filled in {{each field}} below.\n```\n{}\n```",
    '<think>Perhaps {{"total": 1}}? No.</think>\n{}',
    "[{}]",
)

Writer = Callable[[Mapping[str, object]], str]


@st.composite
def writers(draw: st.DrawFn) -> Writer:
    """A way to write an object as a reply. Shrinks toward bare JSON on one line."""
    wrapping, indent = draw(st.sampled_from(_WRAPPINGS)), draw(st.sampled_from([None, 2]))
    escapes = draw(st.booleans())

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


def twins(draw: st.DrawFn, slot: Slot, wrong: object) -> Twins[FieldsCase]:
    """Two replies that differ only in the value of `slot`, which stands anywhere among other fields."""
    slots = draw(st.lists(st.sampled_from(BYSTANDERS), max_size=2, unique_by=lambda other: other.name))
    slots.insert(len(slots) - draw(st.integers(0, len(slots))), slot)
    write, values = draw(writers()), right_values(slots)
    return Twins(case_of(slots, write(values)), case_of(slots, write(values | {slot.name: wrong})))
