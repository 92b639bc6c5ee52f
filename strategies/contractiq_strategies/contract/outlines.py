"""Which topics an answer covers: those that its situation demands, and a few harmless ones."""

from dataclasses import dataclass

from contractiq_strategies.contract.dials import DIAL, pick, recipe, several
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


def question_topic(world: World) -> str:
    return f"question_{world.request.name.lower()}"


def _action_topics(world: World) -> tuple[str, ...]:
    if not world.prepares:
        return ()
    if world.situation in CLOSED:
        return ("not_executable",)
    return ("prepared",) if world.request is Request.PREPARE else ("confirmation_kept",)


@dataclass(frozen=True)
class Extra:
    """A sentence that the answer could do without. Its topic and wording are dial positions."""

    wanted: bool
    topic: int
    wording: int


@dataclass(frozen=True)
class Outline:
    """`wordings` holds a dial position for each required topic."""

    wordings: tuple[int, ...]
    extras: tuple[Extra, ...]

    def topics(self, world: World) -> list[tuple[str, int, bool]]:
        """Each topic once, with its wording and whether it is required."""
        required = (*_REQUIRED[world.situation], *_action_topics(world))
        optional = _OPTIONAL[world.situation]
        extras = {pick(optional, extra.topic): extra.wording for extra in self.extras if extra.wanted}
        return [
            *((topic, wording, True) for topic, wording in zip(required, self.wordings, strict=False)),
            *((topic, extras[topic], False) for topic in optional if topic in extras),
        ]


OUTLINE = recipe(
    Outline,
    wordings=several(3, DIAL),
    extras=several(4, recipe(Extra, wanted=(False, True), topic=DIAL, wording=DIAL)),
)
"""Shrinks towards no extra sentence, and the plainest wording of the rest."""
