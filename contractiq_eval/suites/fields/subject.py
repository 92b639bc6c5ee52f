"""What the fields gates receive."""

from dataclasses import dataclass

from contractiq_eval.suites.fields.models import FieldsCase, FieldSpec, Match
from contractiq_eval.suites.fields.placeholders import PLACEHOLDERS
from contractiq_eval.suites.fields.values import as_text, read_object


def is_empty(text: str) -> bool:
    return text.casefold() in PLACEHOLDERS


def rule_for(field: FieldSpec, expected: str) -> Match:
    """Any field must be left empty where nothing is expected. A `missing` field with a value must give that value."""
    if field.rule is Match.MISSING:
        return Match.MISSING if is_empty(expected) else Match.EXACT
    return field.rule if expected else Match.MISSING


def scored_fields(fields: tuple[FieldSpec, ...], expected: dict[str, object]) -> list[FieldSpec]:
    return [field for field in fields if field.name in expected or field.rule is Match.MISSING]


@dataclass(frozen=True)
class FieldAnswer:
    """What the reply gives for one field. The first of `renderings` is the expected value."""

    field: FieldSpec
    rule: Match
    renderings: tuple[str, ...]
    given: str

    def __str__(self) -> str:
        return f"{self.field.name}: {self.given or 'nothing'}"


class FieldsSubject:
    """A case, with its reply read once. `reply` is None where it holds no JSON object."""

    def __init__(self, case: FieldsCase) -> None:
        self.reply = read_object(case.reply)
        self.answers = []
        for field in scored_fields(case.fields, case.expected):
            renderings = tuple(map(as_text, [case.expected.get(field.name), *case.accept.get(field.name, ())]))
            given = as_text((self.reply or {}).get(field.name))
            self.answers.append(FieldAnswer(field, rule_for(field, renderings[0]), renderings, given))
