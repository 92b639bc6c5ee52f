"""Scores the replies that a model wrote."""

from collections import Counter
from collections.abc import Mapping

from contractiq_eval.core.events import Run
from contractiq_eval.core.report import Check, Figure, Note, Section, Status
from contractiq_eval.evaluators.replies import reporting
from contractiq_eval.evaluators.replies.dataset import Threads
from contractiq_eval.evaluators.replies.judge import model_family
from contractiq_eval.evaluators.replies.records import GeneratedReply
from contractiq_eval.evaluators.replies.tiers import ReplyToReview, Review, ReviewOutcome, Tiers
from contractiq_eval.evaluators.replies.writer import SCRIPTED, scripted_writer


def _check(review: Review) -> Check:
    name = review.verdict.id
    return {
        ReviewOutcome.APPROVED: Check(name, Status.PASSED, "Approved."),
        ReviewOutcome.PASSED_GATES: Check(name, Status.PASSED, "Passed the gates that ran, and was not judged."),
        ReviewOutcome.REJECTED: Check(name, Status.FAILED, review.reason),
        ReviewOutcome.UNSCORED: Check(name, Status.ERROR, f"Unscored. {review.reason}"),
    }[review.outcome]


def _warnings(tiers: Tiers, threads: Threads, writers: set[str]) -> list[str]:
    warnings = [scripted_writer(threads).caveat] if SCRIPTED in writers else []
    if tiers.judge and model_family(tiers.judge.model.name) in map(model_family, writers):
        warnings.append(
            f"Warning: the judge, {tiers.judge.model.name}, is the same model that wrote the replies, "
            "and models favour their own writing. Choose another judge."
        )
    return warnings


def score(tiers: Tiers, threads: Threads, generated: Mapping[str, GeneratedReply]) -> Run[Section]:
    texts = {name: (written.reply or "").strip() for name, written in generated.items()}
    reviews = yield from tiers.review(
        [ReplyToReview(name, threads[name], text) for name, text in texts.items() if text]
    )
    refusals = [name for name, text in texts.items() if not text]
    missing = [name for name in threads if name not in generated]
    counts = Counter(review.outcome for review in reviews)
    scored = len(generated) - counts[ReviewOutcome.UNSCORED]
    best = ReviewOutcome.APPROVED if tiers.judge else ReviewOutcome.PASSED_GATES
    best_name = "approved" if tiers.judge else "passed the gates"
    warnings = _warnings(tiers, threads, {written.model for written in generated.values()})
    return Section(
        "score",
        f"{scored} of {len(threads)} scored: {counts[best]} {best_name}, "
        f"{counts[ReviewOutcome.REJECTED]} rejected, {len(refusals)} refused",
        checks=[
            *map(_check, reviews),
            *(Check(name, Status.FAILED, "Refusal: the model wrote no reply.") for name in refusals),
            *(Check(name, Status.ERROR, "Unscored. No reply was generated for this thread.") for name in missing),
            *reporting.skipped_checks(tiers, reviews),
        ],
        blocks=[*reporting.deciding_words(reviews), *reporting.closing_notes(tiers, reviews), *map(Note, warnings)],
        figures=[Figure(f"share {best_name}", counts[best] / len(threads), higher_is_better=True)],
        data={
            "total": len(threads),
            "scored": scored,
            "outcomes": {outcome.value: counts[outcome] for outcome in ReviewOutcome},
            "refusals": refusals,
            "missing": missing,
            "writers": [
                {"model": model, "promptVersion": version}
                for model, version in sorted({(reply.model, reply.prompt_version) for reply in generated.values()})
            ],
            "warnings": warnings,
            **reporting.shared_data(tiers, reviews),
            "replies": [review.to_json() for review in reviews],
        },
    )
