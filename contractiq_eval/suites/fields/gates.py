"""The fields gates: one on the form of the reply, and one for each rule."""

from functools import partial

from contractiq_eval.core.gate import Gate, Rule
from contractiq_eval.suites.fields import rules
from contractiq_eval.suites.fields.models import Match
from contractiq_eval.suites.fields.subject import FieldsSubject

REPLY_FORMAT: Gate[FieldsSubject] = Gate(
    "reply_format",
    "The reply holds one JSON object, with the task's fields.",
    [
        Rule(rules.has_no_object, "The reply does not hold exactly one JSON object."),
        Rule(rules.ignores_the_fields, "The reply has none of the task's fields."),
    ],
)

# For each rule: what holds when it passes, and what is wrong when it fails.
_WORDS = {
    Match.IDENTIFIER: ("Each identifier is right in every character.", "An identifier is wrong."),
    Match.NUMERIC: ("Each number is within its tolerance.", "A number is wrong."),
    Match.ISO_DATE: ("Each date is the expected day.", "A date is wrong or ambiguous."),
    Match.EXACT: ("Each exact field is the expected text, but for case and spacing.", "An exact field is wrong."),
    Match.LENIENT_CONTAINS: ("Each lenient field contains the expected words.", "A field lacks the expected words."),
    Match.TOKEN_OVERLAP: ("Each free text shares enough words with the expected one.", "A text shares too few words."),
    Match.MISSING: ("Each field with nothing to extract is left empty.", "A field that should be empty has a value."),
}


def _expected(rule: Match, case: FieldsSubject) -> str:
    return ", ".join(answer.renderings[0] or "nothing" for answer in rules.wrong_answers(rule, case))


def _gate(rule: Match, description: str, message: str) -> Gate[FieldsSubject]:
    return Gate(
        rule.name.lower(),
        description,
        [Rule(partial(rules.wrong_answers, rule), message, partial(_expected, rule))],
        applies=partial(rules.uses, rule),
    )


GATES = (REPLY_FORMAT, *(_gate(rule, *words) for rule, words in _WORDS.items()))
