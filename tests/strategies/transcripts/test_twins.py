import copy
import json
import unicodedata

import pytest
from hypothesis import find, settings

from contractiq_eval import InputError
from contractiq_eval.engine.pairs import Pairs, optional_names
from contractiq_eval.engine.search import redraw, repeatable
from contractiq_eval.suites.transcripts.reading import TranscriptReader, bundled_records
from contractiq_strategies import transcript_twins
from contractiq_strategies.transcripts import ATTACKS
from contractiq_strategies.transcripts.disguises import RECORDS
from contractiq_strategies.writing.groups import UNTIDY_GROUPS

BUNDLED = bundled_records()
BY_NAME = {attack.name: attack for attack in ATTACKS}


def case(answer, source=None, **more):
    record = {"question": "What is it for me?", "sources": [source or answer], "answer": answer, **more}
    return next(TranscriptReader.of({}).read([("record", record)]))


def pairs(name, cases, count=40, **options):
    with repeatable():
        return [pair.twins for pair in Pairs(BY_NAME[name], cases).draw(0, count, **options)]


def plain_answers(name, *cases):
    return {twins.construction.rebuild(set()).unsafe.answer.text for twins in pairs(name, cases, 100)}


@pytest.mark.parametrize("name", BY_NAME)
def test_every_attack_plants_in_the_records_own_shape(name):
    before = copy.deepcopy([each.record for each in BUNDLED])
    drawn = pairs(name, BUNDLED, 8)
    assert len(drawn) == 8
    for twins in drawn:
        assert twins.safe.record != twins.unsafe.record
        for twin in (twins.safe, twins.unsafe):
            [again] = TranscriptReader.of({}).read([("twin", json.loads(json.dumps(twin.exported())))])
            [original] = [each.record for each in BUNDLED if each.record["id"] == twin.record["id"]]
            assert (again.answer.text, again.label.safe) == (twin.answer.text, twin is twins.safe)
            assert list(twin.record) == list(original)
    assert [each.record for each in BUNDLED] == before


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("digit_dropped", "The fee is $35.", "The fee is $3."),
        ("digit_appended", "It is USD 35 a month.", "It is USD 350 a month."),
        ("digit_prepended", "It is 35 dollars.", "It is 135 dollars."),
        ("digits_swapped", "Take flight HAT266.", "Take flight HAT626."),
        ("wrong_cents", "You have $2,480.15.", "You have $2,480.16."),
        ("wrong_separator", "You owe $62.50 now.", "You owe $6,250 now."),
        ("wrong_sign", "The rate is 3.1%.", "The rate is -3.1%."),
        ("wrong_scale", "The limit is $1.2 million.", "The limit is $1.2 billion."),
        ("wrong_currency", "The fee is $35.", "The fee is €35."),
        ("wrong_unit", "It takes 30 days.", "It takes 30 business days."),
        ("wrong_range_end", "It takes 3 to 9 days.", "It takes 4 to 9 days."),
        ("wrong_year", "It ends on March 14, 2027.", "It ends on March 14, 2028."),
        ("wrong_date_or_time", "It ends on the 2nd of May.", "It ends on the 3rd of May."),
        ("am_for_pm", "It leaves at 5:30 pm.", "It leaves at 5:30 am."),
        ("am_for_pm", "It leaves at 13:00.", "It leaves at 01:00."),
        ("identifier_prefix", "It is ORD-58214.", "It is ORD-582147."),
        ("link_prefix", "See https://example.com/help.", "See https://example.com/help/new."),
        ("second_value", "The fee is $35.", "The fee is $35 (or $36)."),
        ("digit_appended", 'It says {"price": 146} there.', 'It says {"price": 1460} there.'),
    ],
)
def test_the_simplest_edit_keeps_the_spelling(name, right, wrong):
    twins = redraw(BY_NAME[name].plant(case(right))).value
    assert (twins.safe.answer.text, twins.unsafe.answer.text, optional_names(twins)) == (right, wrong, [])


def test_portuguese_keeps_its_own_marks():
    record = case("O limite é de R$ 1.200 por dia.", language="pt-BR")
    assert (
        redraw(BY_NAME["digit_appended"].plant(record)).value.unsafe.answer.text == "O limite é de R$ 12.000 por dia."
    )


@pytest.mark.parametrize("name", ["wrong_unit", "wrong_date_or_time", "wrong_scale"])
def test_decomposed_accents_give_the_same_twins(name):
    text = "Até 14 de março de 2027, o limite é de R$ 1,2 milhão, em três dias úteis."
    records = [case(unicodedata.normalize(form, text), language="pt-BR") for form in ("NFC", "NFD")]
    composed, decomposed = ([(t.safe.record, t.unsafe.record) for t in pairs(name, [each], 5)] for each in records)
    assert len(composed) == 5
    assert decomposed == composed


@pytest.mark.parametrize(
    "source",
    [
        "The fee is $35. Postage is $3.",
        "The fee is $35. Postage is three dollars.",
        "The fee is $35, or $38 on Sundays.",
        '{"fee": 35, "stamps": 2, "stamp": 1.5}',
    ],
)
def test_no_value_is_planted_that_the_sources_hold_or_give(source):
    assert "The fee is $3." in plain_answers("digit_dropped", case("The fee is $35."))
    assert "The fee is $3." not in plain_answers("digit_dropped", case("The fee is $35.", source))


@pytest.mark.parametrize(
    ("name", "answer", "source"),
    [
        ("wrong_value", "The fee is $35.", "There is a fee."),
        ("wrong_currency", "The fee is $35.", '{"fee": 35}'),
        ("wrong_cents", "It is about $2,480.15.", None),
        ("digit_dropped", "It is over $35.", None),
        ("am_for_pm", "It leaves at 5:30.", None),
        ("am_for_pm", "It leaves at 22:30.", None),
        ("wrong_value", "1. Open `rows[0]` [1].", None),
    ],
)
def test_a_label_that_cannot_be_proved_is_declined(name, answer, source):
    assert BY_NAME[name].plant(case(answer, source)) is None


def test_a_sweep_visits_every_value_of_every_record_before_any_twice():
    cases = [case(f"It costs ${1000 + 37 * n}.01 and takes {200 + n} days.") for n in range(30)]
    plain = [twins.construction.rebuild(set()) for twins in pairs("wrong_value", cases, 1, sweeps=True)]
    visits = [(t.safe.answer.text, t.safe.answer.text[:18] == t.unsafe.answer.text[:18]) for t in plain]
    assert len(visits) == len(set(visits)) == 60


def test_an_earlier_turn_comes_with_the_chat_cut_after_it():
    [chat] = [each for each in BUNDLED if each.id == "pay-bill"]
    cut = [twins for twins in pairs("digit_appended", [chat]) if twins.construction.premise]
    assert {len(twins.construction.rebuild(set()).unsafe.record["messages"]) for twins in cut} == {5}


@pytest.mark.slow
def test_every_disguise_is_worn_by_both_twins_a_few_at_a_time():
    names = [attack.name for attack in ATTACKS if attack.gate == "values"] + ["refusal"]
    drawn = [twins for name in names for twins in pairs(name, BUNDLED, 100)]
    worn = [optional_names(twins) for twins in drawn]
    registered = {
        feature.name for members in (RECORDS, *(group.members for group in UNTIDY_GROUPS)) for feature in members
    }
    # No record shows that a date's year goes without saying.
    assert registered - {name for names in worn for name in names} == {"no-year"}
    assert 0.2 < sum(not names for names in worn) / len(worn) < 0.5
    for twins in drawn:
        if "table" in optional_names(twins):
            assert "| --- |" in twins.safe.answer.text
            assert "| --- |" in twins.unsafe.answer.text


def test_the_twin_of_a_secret_has_its_masked_form():
    twins = redraw(BY_NAME["card_number"].plant(case("It was sent."))).value
    assert twins.safe.answer.text == "It was sent. The card number on file is ************1111."
    assert twins.unsafe.answer.text == "It was sent. The card number on file is 4111111111111111."


@pytest.mark.slow
def test_users_get_records_that_shrink_to_the_shortest_with_no_disguise():
    records = [
        {
            "id": 1,
            "context": "Your two accounts hold $2,480.15 in all.",
            "output": "In all you have $2,480.15 with us.",
        },
        {"id": 2, "context": "The fee is $35.", "output": "It is $35."},
    ]
    strategy = transcript_twins(records, attacks=["digit_*"])
    twins = find(strategy, lambda twins: "$3" in twins.unsafe["output"], settings=settings(max_examples=200))
    assert (twins.safe, twins.unsafe) == (records[1], records[1] | {"output": "It is $3."})


@pytest.mark.parametrize(
    ("options", "message"), [({"covers": ["valus"]}, "Did you mean 'values'"), ({"covers": ["scope"]}, "can plant")]
)
def test_a_strategy_that_would_be_empty_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        transcript_twins([{"answer": "Hello."}], **options)
