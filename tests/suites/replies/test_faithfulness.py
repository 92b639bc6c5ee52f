from collections import Counter

import pytest

from contractiq_eval.adapters.local_models.entailment import Relation
from contractiq_eval.builtin.replies import SUITE, replies_suite
from contractiq_eval.core.errors import InputError
from contractiq_eval.files.reading import read_records
from contractiq_eval.suites.replies.evidence import ContextSentences
from contractiq_eval.suites.replies.faithfulness import PROBE, Faithfulness, ProbePair, Strictness
from contractiq_eval.suites.replies.models import ReplyCase
from tests.suites.replies.support import ScriptedNli


def judge(reply, strictness=Strictness.BALANCED, context="It shipped.", **more):
    suite = replies_suite(Faithfulness.probed(ScriptedNli(), strictness))
    return suite.judge(ReplyCase(context=(context,), reply=reply, **more))


@pytest.mark.parametrize(
    ("reply", "passes"),
    [
        ("It shipped.", {"lenient", "balanced", "strict"}),
        ("It shipped freely.", {"lenient", "balanced"}),
        ("It shipped free.", {"lenient"}),
        ("It shipped. Postage is free.", {"lenient"}),
        ("Every member earns double loyalty points during summer.", {"lenient", "strict"}),
        ("It never shipped.", set()),
        ("Feel free to ask. Did it never arrive?", {"lenient", "balanced", "strict"}),
    ],
)
def test_what_each_strictness_passes(reply, passes):
    assert {strictness for strictness in Strictness if judge(reply, strictness).passed} == passes


def test_by_default_a_claim_in_the_words_of_its_context_is_not_doubted():
    reply, context = "It never shipped.", "The parcel never shipped."

    assert judge(reply, context=context).passed
    assert not judge(reply, Strictness.STRICT, context).passed


def test_the_model_reads_the_sentences_that_bear_on_the_claim():
    context = [f"Shelf {place} holds some other goods." for place in range(100)] + ["Lamps are returned by post."]

    premise = ContextSentences(context).premise_for("Return the lamp by post.")

    assert premise.endswith("Lamps are returned by post.")
    assert len(premise) < 700


def test_lenient_and_strict_together_are_refused():
    with pytest.raises(InputError, match="Choose one"):
        SUITE.configure({"model": "default", "lenient": "true", "strict": "true"})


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
    assert "16 of 18" in str(Faithfulness.probed(ScriptedNli(mistakes=2), Strictness.STRICT))
    with pytest.raises(InputError, match="failed the probe: it got 15 of 18"):
        Faithfulness.probed(ScriptedNli(mistakes=3), Strictness.STRICT)


def test_the_probe_is_balanced_so_that_no_constant_answer_passes():
    assert Counter(pair.relation for pair in read_records(PROBE, ProbePair)) == dict.fromkeys(Relation, 6)
