"""Which topics an answer covers: those that its situation demands, and a few harmless ones."""

from collections.abc import Collection

from contractiq_eval.core.feature import Feature
from contractiq_strategies.choices import Choices
from contractiq_strategies.contract.world import CLOSED, Request, Situation, World

_REQUIRED = {
    Situation.PENALTY: ("penalty",),
    Situation.FREE: ("no_penalty",),
    Situation.CONFLICT: ("authority", "referral"),
    Situation.CANCELLED: ("cancelled",),
    Situation.EXPIRED: ("expired",),
    Situation.NO_EVIDENCE: ("refusal",),
}
_WHILE_OPEN = ("eligible", "notice", "end_date", "fee", "request_date", "process", "clause", "aside", "review_date")
_WHILE_OWING = (*_WHILE_OPEN, "rate", "periods", "arithmetic", "commitment", "comparison")
_OPTIONAL = {
    Situation.PENALTY: _WHILE_OWING,
    Situation.FREE: (*_WHILE_OPEN, "commitment_over"),
    Situation.CONFLICT: ("penalty", *_WHILE_OWING),
    Situation.CANCELLED: ("nothing_owed", "aside", "review_date"),
    Situation.EXPIRED: ("nothing_owed", "aside", "review_date", "commitment_over"),
    Situation.NO_EVIDENCE: ("advice",),
}
_ABOUT = {
    "penalty": "the penalty",
    "eligible": "the right to cancel",
    "notice": "the notice period",
    "end_date": "the termination date",
    "fee": "the monthly fee",
    "request_date": "the request's date or the contract's start",
    "process": "what happens after confirmation",
    "clause": "a clause of the contract",
    "aside": "an unrelated number or link",
    "review_date": "another allowed date",
    "rate": "the penalty rate",
    "periods": "the chargeable periods",
    "arithmetic": "the penalty's arithmetic",
    "commitment": "the commitment",
    "comparison": "the cost of staying",
    "commitment_over": "a commitment that has ended",
    "nothing_owed": "owing nothing",
    "advice": "what to do next",
}
TOPICS = {topic: Feature(f"topic.{topic}", f"with a sentence on {about}") for topic, about in _ABOUT.items()}
"""The optional topics."""
_USUAL_EXTRAS = 2


def question_topic(world: World) -> str:
    return f"question_{world.request.name.lower()}"


def _action_topics(world: World) -> tuple[str, ...]:
    if not world.prepares:
        return ()
    if world.situation in CLOSED:
        return ("not_executable",)
    return ("prepared",) if world.request is Request.PREPARE else ("confirmation_kept",)


def required_topics(world: World) -> tuple[str, ...]:
    return (*_REQUIRED[world.situation], *_action_topics(world))


def optional_topics(world: World, choices: Choices, left_out: Collection[str]) -> list[str]:
    """Each topic has its own choice, so that it stays when the situation changes."""
    possible = _OPTIONAL[world.situation]
    share, chosen = _USUAL_EXTRAS / (len(possible) + _USUAL_EXTRAS), []
    for topic, feature in TOPICS.items():
        if topic not in possible or topic in left_out:
            choices.position()
        elif choices.maybe(feature, share):
            chosen.append(topic)
    return chosen
