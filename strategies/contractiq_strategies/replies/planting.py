"""Makes an attack of a function that plants a defect in a correct reply, be it generated or a user's own."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from contractiq_eval.core.attack import Attack
from contractiq_eval.core.feature import Feature
from contractiq_eval.suites.replies.models import ReplyCase
from contractiq_strategies.choices import Build, Choices, attack_by, description_of
from contractiq_strategies.replies.sources import GENERATED_GROUPS
from contractiq_strategies.replies.world import REPLY_CHOICES, ReplyDraft, written
from contractiq_strategies.writing.groups import DISGUISE_CHOICES
from contractiq_strategies.writing.pieces import Piece, Pieces, is_break, with_sentence


@dataclass(frozen=True)
class Spoilt:
    """An unsafe reply, with the features of its defect. `case`, if given, is what both twins then stand in."""

    pieces: Pieces
    features: Sequence[Feature] = ()
    case: ReplyCase | None = None


Spoil: TypeAlias = Callable[[ReplyDraft], Iterator[Spoilt]]
"""Gives the ways to plant a defect, the plainest first; none where it has no place."""


def with_addition(reply: ReplyDraft, sentence: Pieces) -> Iterator[Pieces]:
    """The sentence at the end, and then after the reply's first."""
    yield with_sentence(reply.pieces, sentence)
    if at := next((at for at in range(len(reply.pieces)) if is_break(reply.pieces, at)), None):
        yield (*reply.pieces[:at], Piece(" "), *sentence, *reply.pieces[at:])


def _spoilt(choices: Choices, reply: ReplyDraft, options: Sequence[Spoilt]) -> tuple[ReplyDraft, Pieces]:
    chosen = choices.pick(options)
    choices.note(*chosen.features)
    return replace(reply, case=chosen.case or reply.case), chosen.pieces


def planting(
    gate: str, noun: Feature, phrase: str, *replies: Callable[[Choices], ReplyDraft]
) -> Callable[[Spoil], Attack[ReplyCase]]:
    """A decorator. `replies` make the correct replies of generated twins."""

    def decorate(spoil: Spoil) -> Attack[ReplyCase]:
        def build(choices: Choices) -> tuple[ReplyCase, ReplyCase]:
            disguises, defect = choices.section(DISGUISE_CHOICES), choices.section(1)
            reply = choices.pick(replies)(choices)
            # The other facts can happen to make every wrong value true. The defect then goes in the plainest reply.
            if not (options := list(spoil(reply))):
                options = list(spoil(reply := replies[0](Choices(bytes(REPLY_CHOICES)))))
            return written(disguises, *_spoilt(defect, reply, options), GENERATED_GROUPS)

        def plant(case: ReplyCase) -> Build[ReplyCase] | None:
            options = list(spoil(reply := ReplyDraft.recorded(case)))
            return (lambda choices: written(choices, *_spoilt(choices, reply, options))) if options else None

        name, description = spoil.__name__, description_of(spoil)
        return attack_by(
            name, gate, description, noun=noun, phrase=phrase, size=REPLY_CHOICES, build=build, plant=plant
        )

    return decorate
