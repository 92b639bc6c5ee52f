"""What the reports of `validate` and `score` have in common."""

from collections import Counter
from collections.abc import Iterator, Sequence

from contractiq_eval.core.model import Json
from contractiq_eval.core.report import Block, Check, Note, Status, Table
from contractiq_eval.evaluators.replies.judge import Exclusion, Judgement
from contractiq_eval.evaluators.replies.prompts import JUDGE_PROMPT_VERSION
from contractiq_eval.evaluators.replies.tiers import Review, Tiers
from contractiq_eval.suites.replies.models import FAITHFULNESS

_NO_JUDGE = "No judge is configured, so these figures are for the gates alone, and no reply is approved."


def caveats(tiers: Tiers) -> list[str]:
    skipped = [f"The {gate} gate was skipped: {reason}" for gate, reason in tiers.gates.idle_gates.items()]
    judge = tiers.judge.model.caveat if tiers.judge else _NO_JUDGE
    return [caveat for caveat in (*skipped, tiers.gates.caveat, judge) if caveat]


def skipped_checks(tiers: Tiers, reviews: Sequence[Review]) -> Iterator[Check]:
    if FAITHFULNESS in tiers.gates.idle_gates:
        yield Check(f"{FAITHFULNESS} gate", Status.SKIPPED, tiers.gates.idle_gates[FAITHFULNESS])
    else:
        for review in reviews:
            if Exclusion.GATE_SKIPPED in review.exclusions:
                yield Check(f"{review.verdict.id}: {FAITHFULNESS}", Status.SKIPPED, "gate_applicable is false.")
    if tiers.judge is None:
        yield Check("judge", Status.SKIPPED, _NO_JUDGE)


def _exclusions(reviews: Sequence[Review]) -> dict[str, int]:
    counts = Counter(exclusion for review in reviews for exclusion in review.exclusions)
    return {exclusion.value: counts[exclusion] for exclusion in Exclusion}


def closing_notes(tiers: Tiers, reviews: Sequence[Review]) -> Iterator[Block]:
    yield Note("Exclusions: " + ", ".join(f"{name} {count}" for name, count in _exclusions(reviews).items()))
    if judge := tiers.judge:
        yield Note(f"Judge: {judge.model.name}, prompt {JUDGE_PROMPT_VERSION}, samples {judge.samples}.")
    yield from map(Note, caveats(tiers))


def deciding_words(reviews: Sequence[Review]) -> Iterator[Block]:
    if rows := [(review.verdict.id, *words) for review in reviews for words in review.deciding_words]:
        yield Table("The words that decided", ("Reply", "Gate or criterion", "Words"), rows, private=True)


def shared_data(tiers: Tiers, reviews: Sequence[Review]) -> Json:
    judgements = [review.judgement for review in reviews if isinstance(review.judgement, Judgement)]
    judge = tiers.judge and {
        "model": tiers.judge.model.name,
        "answeredAs": sorted({name for judgement in judgements for name in judgement.models}),
        "endpoint": tiers.judge.model.endpoint,
        "promptVersion": JUDGE_PROMPT_VERSION,
        "samples": tiers.judge.samples,
    }
    return {"gatesAlone": judge is None, "judge": judge, "exclusions": _exclusions(reviews), "caveats": caveats(tiers)}
