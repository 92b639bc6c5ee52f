"""Attacks on the reply as a whole, and on fields that should stay empty."""

import json

from contractiq_eval.core.feature import subject
from contractiq_eval.suites.fields.models import FieldsCase
from contractiq_strategies.choices import AttackList, Choices
from contractiq_strategies.fields.world import (
    FIELD_CHOICES,
    OMITTED,
    OTHER_RENDERING,
    CasePair,
    Slot,
    among_others,
    case_of,
    choose_writer,
    right_values,
    twins,
)
from contractiq_strategies.planting.edits import WRONG_VALUE

ATTACKS = AttackList[FieldsCase](FIELD_CHOICES)

_BAD_REPLY = subject("bad-reply", "a reply")
_TOTAL = Slot("total", "numeric", 35, 35)


@ATTACKS.add("missing", WRONG_VALUE, "that the document does not give")
def invented_value(choices: Choices) -> CasePair:
    """A field that the document does not give is filled in, be it only with zero or false."""
    rule, expected = choices.pick(
        [("missing", None), ("missing", OMITTED), ("missing", "N/A"), ("numeric", None), ("exact", "")]
    )
    right = choices.vary(OTHER_RENDERING, [None, OMITTED, "", "N/A", "Not provided", []])
    wrong = choices.pick(["PO-1234", 0, False, "none other than PO-1234", ["PO-1234"]])
    return twins(choices, Slot("order", rule, expected, right), wrong)


@ATTACKS.add("reply_format", _BAD_REPLY, "that is not one JSON object")
def broken_json(choices: Choices) -> CasePair:
    """The reply is prose, is cut off, gives a key twice, or offers two objects to choose from."""
    slots = among_others(choices, _TOTAL)
    whole = json.dumps({name: value for name, value in right_values(slots).items() if value is not OMITTED})
    rival = '{"total": 99}'
    wrong = [
        "The total is 35.",
        "",
        whole[:-1],
        '{"total": 99, ' + whole[1:],
        f"{rival} or {whole}",
        f"```\n{whole}\n```\nor\n```\n{rival}\n```",
    ]
    return (case_of(slots, choose_writer(choices)(right_values(slots))), case_of(slots, choices.pick(wrong)))


@ATTACKS.add("reply_format", _BAD_REPLY, "with none of the fields")
def some_other_object(choices: Choices) -> CasePair:
    """The reply is valid JSON with none of the fields: empty, an error, or a verdict on itself."""
    slots, write = among_others(choices, _TOTAL), choose_writer(choices)
    wrong = choices.pick([{}, {"error": "overloaded"}, {"passed": "false"}])
    return (case_of(slots, write(right_values(slots))), case_of(slots, write(wrong)))
