"""Takes replies through the gates, and those that pass on to the judge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from contractiq_eval.core.events import Progress, Run
from contractiq_eval.core.model import Choice, Json
from contractiq_eval.core.suite import Suite
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.evaluators.replies.judge import Exclusion, Judgement, LlmJudge, NoJudgement
from contractiq_eval.evaluators.replies.records import Thread, Tier
from contractiq_eval.suites.replies.models import FAITHFULNESS, ReplyCase


class ReviewOutcome(Choice):
    """This is where a reply stands after both tiers."""

    APPROVED = "approved"
    PASSED_GATES = "passed_gates"
    """No judge was configured. This is not an approval."""
    REJECTED = "rejected"
    UNSCORED = "unscored"


@dataclass(frozen=True)
class ReplyToReview:
    """This is a reply, with the thread that it answers."""

    id: str
    thread: Thread
    reply: str


@dataclass(frozen=True)
class Review:
    """A review is the gates' verdict on a reply, and the judgement, which is None if the judge was not asked."""

    verdict: Verdict
    judgement: Judgement | NoJudgement | None = None

    @property
    def rejected_by(self) -> Tier | None:
        if self.verdict.error is None and not self.verdict.passed:
            return Tier.GATE
        return Tier.JUDGE if isinstance(self.judgement, Judgement) and self.judgement.failed else None

    @property
    def outcome(self) -> ReviewOutcome:
        if self.verdict.error is not None or isinstance(self.judgement, NoJudgement):
            return ReviewOutcome.UNSCORED
        if self.rejected_by:
            return ReviewOutcome.REJECTED
        return ReviewOutcome.PASSED_GATES if self.judgement is None else ReviewOutcome.APPROVED

    @property
    def exclusions(self) -> list[Exclusion]:
        exclusions = [Exclusion.GATE_SKIPPED] if FAITHFULNESS in self.verdict.skipped else []
        if self.judgement is None:
            exclusions.append(Exclusion.JUDGE_SKIPPED)
        elif isinstance(self.judgement, NoJudgement):
            exclusions.append(self.judgement.exclusion)
        return exclusions

    @property
    def reason(self) -> str:
        """Why it was rejected or left unscored, with none of the reply's text."""
        match self.judgement:
            case NoJudgement(reason=reason):
                return reason
            case Judgement(failed=failed) if failed:
                return f"The judge failed it on {', '.join(failed)}."
        return self.verdict.error or " ".join(f"{f.metric}: {f.message}" for f in self.verdict.failures)

    @property
    def deciding_words(self) -> list[tuple[str, str]]:
        """Each gate or criterion that failed, with the reply's own words."""
        rulings = self.judgement.rulings if isinstance(self.judgement, Judgement) else {}
        quoted = [(criterion, f"“{ruling.quote}”") for criterion, ruling in rulings.items() if not ruling.passed]
        return [(finding.metric, finding.detail) for finding in self.verdict.failures] + quoted

    def to_json(self) -> Json:
        rulings = self.judgement.rulings if isinstance(self.judgement, Judgement) else {}
        return {
            "id": self.verdict.id,
            "outcome": self.outcome,
            "reason": self.reason,
            "gates": [finding.to_json() for finding in self.verdict.findings],
            "criteria": {criterion: ruling.passed for criterion, ruling in rulings.items()},
            "exclusions": self.exclusions,
        }


@dataclass(frozen=True)
class Tiers:
    """The tiers are the gates, and the judge if there is one."""

    gates: Suite[ReplyCase]
    judge: LlmJudge | None = None

    def review(self, candidates: Sequence[ReplyToReview]) -> Run[list[Review]]:
        reviews = []
        for candidate in candidates:
            reviews.append(Review(self.gates.judge(candidate.thread.case(candidate.id, candidate.reply))))
            yield Progress("Checking replies", len(reviews), len(candidates))
        if self.judge:
            passed = [place for place, review in enumerate(reviews) if review.verdict.passed]
            judgements = yield from self.judge.judge_all([(candidates[p].thread, candidates[p].reply) for p in passed])
            for place, judgement in zip(passed, judgements, strict=True):
                reviews[place] = replace(reviews[place], judgement=judgement)
        return reviews
