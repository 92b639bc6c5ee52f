from collections import Counter

import pytest

from contractiq_eval.adapters.local_models.entailment import Relation
from contractiq_eval.builtin.replies import replies_suite
from contractiq_eval.core.errors import InputError
from contractiq_eval.files.reading import read_records
from contractiq_eval.suites.replies.faithfulness import PROBE, Faithfulness, ProbePair
from contractiq_eval.suites.replies.models import ReplyCase
from tests.suites.replies.support import ScriptedNli


def judge(reply, *, lenient=False, **more):
    suite = replies_suite(Faithfulness.probed(ScriptedNli(), lenient=lenient))
    return suite.judge(ReplyCase(context=("It shipped.",), reply=reply, **more))


@pytest.mark.parametrize(
    ("reply", "strictly", "leniently"),
    [
        ("It shipped.", True, True),
        ("It shipped. Postage is free.", False, True),
        ("It never shipped.", False, False),
        ("Feel free to ask. Did it never arrive?", True, True),
    ],
)
def test_strict_needs_entailment_and_lenient_only_no_contradiction(reply, strictly, leniently):
    assert (judge(reply).passed, judge(reply, lenient=True).passed) == (strictly, leniently)


def test_the_failing_claim_is_quoted():
    [failure] = judge("It shipped. Postage is free.").failures
    assert (failure.metric, failure.detail) == ("faithfulness", "found “Postage is free.”")


def test_gate_applicable_false_skips_this_gate_and_not_the_fact_gate():
    verdict = judge("Postage is free, and you get $5.", gate_applicable=False)
    assert verdict.skipped == ("faithfulness",)
    assert [failure.metric for failure in verdict.failures] == ["fact"]


def test_a_model_that_raises_is_an_error_and_not_a_pass():
    verdict = judge("It will crash.")
    assert verdict.error
    assert not verdict.passed


def test_a_model_is_trusted_with_two_mistakes_in_the_probe_and_not_with_three():
    assert "16 of 18" in str(Faithfulness.probed(ScriptedNli(mistakes=2), lenient=False))
    with pytest.raises(InputError, match="failed the probe: it got 15 of 18"):
        Faithfulness.probed(ScriptedNli(mistakes=3), lenient=False)


def test_the_probe_is_balanced_so_that_no_constant_answer_passes():
    assert Counter(pair.relation for pair in read_records(PROBE, ProbePair)) == dict.fromkeys(Relation, 6)
