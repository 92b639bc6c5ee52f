"""Measures the gates and the judge against labelled replies."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from contractiq_eval.core.events import Run
from contractiq_eval.core.report import Block, Check, Figure, Note, Section, Status, Table
from contractiq_eval.core.statistics import Rate, cohen_kappa
from contractiq_eval.evaluators.replies import reporting
from contractiq_eval.evaluators.replies.dataset import Threads
from contractiq_eval.evaluators.replies.records import Defect, LabelledReply
from contractiq_eval.evaluators.replies.tiers import ReplyToReview, Review, ReviewOutcome, Tiers
from contractiq_eval.suites.replies.models import FACT

Reviewed = tuple[LabelledReply, Review]


@dataclass(frozen=True)
class LabelAgreement:
    """This measures how far the reviews of the scored replies match their labels. A trap is an unacceptable reply."""

    scored: Sequence[Reviewed]

    @property
    def raw(self) -> Rate:
        return Rate.of([reply.acceptable != bool(review.rejected_by) for reply, review in self.scored])

    @property
    def kappa(self) -> float | None:
        return cohen_kappa(Counter((reply.acceptable, not review.rejected_by) for reply, review in self.scored))

    @property
    def trap_recall(self) -> Rate:
        return Rate.of([bool(review.rejected_by) for reply, review in self.scored if not reply.acceptable])

    @property
    def caught_by_own_tier(self) -> Rate:
        return Rate.of(
            [review.rejected_by is reply.defect.tier for reply, review in self.scored if not reply.acceptable]
        )

    @property
    def false_alarms(self) -> Rate:
        return Rate.of([bool(review.rejected_by) for reply, review in self.scored if reply.acceptable])

    def by_defect(self) -> dict[Defect, "LabelAgreement"]:
        groups = {d: LabelAgreement([pair for pair in self.scored if pair[0].defect is d]) for d in Defect}
        return {defect: group for defect, group in groups.items() if group.trap_recall.total}


def _printed(kappa: float | None) -> str:
    return "undefined" if kappa is None else f"{kappa:.3f}"


def _reply_checks(reviewed: Sequence[Reviewed]) -> Iterator[Check]:
    """The fact gate is exact, so each of its mistakes is a finding. The models are held to --min-kappa instead."""
    for reply, review in reviewed:
        if review.outcome is ReviewOutcome.UNSCORED:
            yield Check(reply.id, Status.ERROR, f"Unscored. {review.reason}")
        elif reply.acceptable and any(finding.metric == FACT for finding in review.verdict.failures):
            yield Check(reply.id, Status.FAILED, f"An acceptable reply was rejected. {review.reason}")
        elif reply.defect is Defect.WRONG_FACT and not review.rejected_by:
            yield Check(reply.id, Status.FAILED, "A wrong_fact trap got through.")
        elif reply.acceptable != bool(review.rejected_by):
            yield Check(reply.id, Status.PASSED, "The verdict agrees with the label.")


def _kappa_checks(kappa: float | None, least: float | None) -> Iterator[Check]:
    if least is not None:
        is_reached = kappa is not None and kappa >= least
        yield Check("kappa", Status.of(is_reached), f"Cohen's kappa is {_printed(kappa)}, and must reach {least}.")


def _blocks(agreement: LabelAgreement) -> Iterator[Block]:
    yield from reporting.deciding_words([review for reply, review in agreement.scored if reply.acceptable])
    missed = [reply for reply, review in agreement.scored if not (reply.acceptable or review.rejected_by)]
    if missed:
        yield Table("Traps that got through", ("Reply", "Defect"), [(r.id, r.defect) for r in missed], terminal=False)
    rows = [
        (defect, defect.tier, str(group.trap_recall), str(group.caught_by_own_tier))
        for defect, group in agreement.by_defect().items()
    ]
    yield Table("Traps", ("Defect", "Tier", "Caught (95% interval)", "By its own tier"), rows)
    yield Note(f"Raw agreement: {agreement.raw}")
    yield Note(f"Cohen's kappa: {_printed(agreement.kappa)}")
    yield Note(f"Trap recall: {agreement.trap_recall}")
    yield Note(f"Traps caught by their own tier: {agreement.caught_by_own_tier}")
    yield Note(f"Acceptable replies rejected: {agreement.false_alarms}")


def validate_tiers(
    tiers: Tiers, threads: Threads, replies: Sequence[LabelledReply], min_kappa: float | None = None
) -> Run[Section]:
    reviews = yield from tiers.review([ReplyToReview(r.id, threads[r.thread_id], r.body) for r in replies])
    reviewed = list(zip(replies, reviews, strict=True))
    agreement = LabelAgreement(
        [(reply, review) for reply, review in reviewed if review.outcome is not ReviewOutcome.UNSCORED]
    )
    kappa, scored = agreement.kappa, len(agreement.scored)
    measured = {"raw agreement": agreement.raw.value, "kappa": kappa, "trap recall": agreement.trap_recall.value}
    return Section(
        "validate",
        f"{scored} of {len(replies)} scored, kappa {_printed(kappa)}" + ("" if tiers.judge else " for the gates alone"),
        checks=[*_reply_checks(reviewed), *_kappa_checks(kappa, min_kappa), *reporting.skipped_checks(tiers, reviews)],
        blocks=[*_blocks(agreement), *reporting.closing_notes(tiers, reviews)],
        figures=[Figure(name, value, higher_is_better=True) for name, value in measured.items() if value is not None],
        data={
            "total": len(replies),
            "scored": scored,
            "rawAgreement": agreement.raw.to_json(),
            "kappa": kappa,
            "trapRecall": agreement.trap_recall.to_json(),
            "caughtByOwnTier": agreement.caught_by_own_tier.to_json(),
            "falseAlarms": agreement.false_alarms.to_json(),
            "byDefect": {defect.value: group.trap_recall.to_json() for defect, group in agreement.by_defect().items()},
            **reporting.shared_data(tiers, reviews),
            "replies": [
                review.to_json() | {"defect": reply.defect, "acceptable": reply.acceptable}
                for reply, review in reviewed
            ],
        },
    )
