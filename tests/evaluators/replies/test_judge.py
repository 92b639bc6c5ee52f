import json

import pytest

from contractiq_eval.adapters.http.outage import OutageCause, OutageError
from contractiq_eval.adapters.providers.chat import ChatReply, Stop
from contractiq_eval.evaluators.replies.judge import CRITERIA, Exclusion, model_family, read_judgement, vote
from contractiq_eval.evaluators.replies.prompts import judge_prompt
from contractiq_eval.evaluators.replies.records import Thread
from tests.suites.replies.support import judgement, thread

REPLY = "We refunded **$35**.\nYou’re all set."


def read(text, stop=Stop.COMPLETE):
    return read_judgement(ChatReply(text=text, stop=stop, model="m", seconds=0), REPLY)


@pytest.mark.parametrize(
    "text", [judgement(), f"```json\n{judgement()}\n```", judgement("refunded $35. You're all set")]
)
def test_five_quoted_verdicts_are_read(text):
    assert list(read(text).rulings) == ["coverage", "resolution", "next_step", "tone", "concision"]
    assert read(text).failed == []


@pytest.mark.parametrize(
    "text",
    [
        '{"passed": "false"}',
        '{"passed": true}',
        "{}",
        "[]",
        "",
        "Looks good to me.",
        judgement(tone="false"),
        judgement(tone="true"),
        judgement(tone=1),
        judgement(tone=None),
        judgement()[:-20],
        judgement(tone=False) + judgement(),
        judgement(tone=False)[:-1] + ', "tone": {"quote": "We", "passed": true}}',
        json.dumps({name: {"quote": "We", "passed": True} for name in CRITERIA[:-1]}),
        json.dumps({name: {"passed": True} for name in CRITERIA}),
        *map(judgement, ["", " ", ".", "We apologise", "refunded $3", "fund"]),
    ],
)
def test_anything_else_is_unreadable(text):
    assert read(text).exclusion is Exclusion.PARSE_FAILED


def test_a_refusal_a_cut_and_an_outage_are_no_judgement_whatever_the_text():
    assert read(judgement(), Stop.REFUSED).exclusion is Exclusion.JUDGE_FAILED
    assert read(judgement(), Stop.TRUNCATED).exclusion is Exclusion.PARSE_FAILED
    assert read_judgement(OutageError(OutageCause.UNAVAILABLE, "503."), REPLY).exclusion is Exclusion.JUDGE_FAILED


@pytest.mark.parametrize(
    ("tones", "failed"), [([True, False, True], []), ([True, False], ["tone"]), ([True, False, False], ["tone"])]
)
def test_a_criterion_needs_a_strict_majority(tones, failed):
    assert vote([read(judgement(tone=tone)) for tone in tones]).failed == failed


def test_one_unreadable_sample_leaves_the_reply_unscored():
    assert vote([read(judgement()), read("{}"), read(judgement())]).exclusion is Exclusion.PARSE_FAILED


def test_a_model_is_known_under_its_dated_and_prefixed_names():
    assert {*map(model_family, ["gpt-4o", "openai/GPT-4o", "gpt-4o-2024-08-06"])} == {"gpt-4o"}
    assert model_family("gpt-4o-mini") != model_family("gpt-4o")


def test_the_prompt_gives_the_criteria_in_order_and_withholds_the_ideal_reply():
    prompt = judge_prompt(Thread.model_validate(thread(ideal_reply="The ideal.")), REPLY, 0)
    assert sorted(CRITERIA, key=prompt.system.index) == list(CRITERIA)
    assert REPLY in prompt.user
    assert "The ideal." not in prompt.user
