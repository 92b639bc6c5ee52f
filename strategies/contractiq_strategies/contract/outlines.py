"""Which topics an answer covers: those that its situation demands, and a few harmless ones."""

from dataclasses import dataclass

from hypothesis import strategies as st

from contractiq_strategies.contract.dials import DIAL, pick, recipes
from contractiq_strategies.contract.world import CLOSED, Request, Situation, World

_EXTRAS = 4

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
class Outline:
    """Dial positions: the wording of each required topic, then the topic and wording of each extra sentence."""

    wordings: tuple[int, ...]
    extras: tuple[tuple[int, int], ...]

    def topics(self, world: World) -> list[tuple[str, int, bool]]:
        """Each topic once, with its wording and whether it is required."""
        required = (*_REQUIRED[world.situation], *_action_topics(world))
        optional = _OPTIONAL[world.situation]
        extras = {pick(optional, topic): wording for topic, wording in self.extras}
        return [
            *((topic, wording, True) for topic, wording in zip(required, self.wordings, strict=False)),
            *((topic, extras[topic], False) for topic in optional if topic in extras),
        ]


def outlines() -> st.SearchStrategy[Outline]:
    """Shrinks towards no extra sentence, and the plainest wording of the rest."""
    dials = {"first": DIAL, "second": DIAL, "third": DIAL}
    slots = [(f"adds_{slot}", f"topic_{slot}", f"wording_{slot}") for slot in range(_EXTRAS)]
    for adds, topic, wording in slots:
        dials |= {adds: range(2), topic: DIAL, wording: DIAL}
    return recipes(**dials).map(
        lambda recipe: Outline(
            (recipe["first"], recipe["second"], recipe["third"]),
            tuple((recipe[topic], recipe[wording]) for adds, topic, wording in slots if recipe[adds]),
        )
    )
