"""Words for a verdict."""

from contractiq_eval.core.verdict import Verdict


def reasons(verdict: Verdict) -> str:
    """Why it was rejected, with none of the case's text."""
    return verdict.error or " ".join(f"{f.metric}: {f.message or 'failed.'}" for f in verdict.failures) or "Rejected."


def deciding_words(verdict: Verdict) -> list[str]:
    """Each failure with the words that decided it and the expected value."""
    return [f"{f.metric}: {f.message} {f.detail}".strip() for f in verdict.failures]
