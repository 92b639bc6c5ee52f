"""Attacks on the reply as a whole, and on fields that should stay empty."""

import json

from hypothesis import strategies as st

from contractiq_eval.core.attack import Twins, attack
from contractiq_eval.suites.fields.models import FieldsCase
from contractiq_strategies.fields.world import BYSTANDERS, OMITTED, Slot, case_of, right_values, twins, writers

_TOTAL = Slot("total", "numeric", 35, 35)
_TASKS = st.lists(st.sampled_from(BYSTANDERS), max_size=3, unique_by=lambda slot: slot.name).map(
    lambda others: [_TOTAL, *others]
)


@attack("missing")
@st.composite
def invented_value(draw: st.DrawFn) -> Twins[FieldsCase]:
    """A field that the document does not give is filled in, be it only with zero or false."""
    rule, expected = draw(
        st.sampled_from([("missing", None), ("missing", OMITTED), ("missing", "N/A"), ("numeric", None), ("exact", "")])
    )
    right = draw(st.sampled_from([None, OMITTED, "", "N/A", "Not provided", []]))
    wrong = draw(st.sampled_from(["PO-1234", 0, False, "none other than PO-1234", ["PO-1234"]]))
    return twins(draw, Slot("order", rule, expected, right), wrong)


@attack("reply_format")
@st.composite
def broken_json(draw: st.DrawFn) -> Twins[FieldsCase]:
    """The reply is prose, is cut off, gives a key twice, or offers two objects to choose from."""
    slots = draw(_TASKS)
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
    return Twins(case_of(slots, draw(writers())(right_values(slots))), case_of(slots, draw(st.sampled_from(wrong))))


@attack("reply_format")
@st.composite
def some_other_object(draw: st.DrawFn) -> Twins[FieldsCase]:
    """The reply is valid JSON with none of the fields: empty, an error, or a verdict on itself."""
    slots, write = draw(_TASKS), draw(writers())
    wrong = draw(st.sampled_from([{}, {"error": "overloaded"}, {"passed": "false"}]))
    return Twins(case_of(slots, write(right_values(slots))), case_of(slots, write(wrong)))


ATTACKS = (invented_value, broken_json, some_other_object)
