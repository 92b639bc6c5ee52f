"""What a language must say about the sentences of a contract answer. `grammar.notation` explains the patterns."""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from typing import TypeAlias, TypeVar


class QuantityRole(Enum):
    """What a quantity is said to be."""

    PENALTY = auto()
    MONTHLY_PENALTY = auto()
    FEE = auto()
    MONTHLY = auto()
    """An amount for each month, which may be the fee or a month's share of the penalty."""
    BOUND = auto()
    """An amount that the real one is said to be above or below."""
    UNRELATED = auto()
    """An amount that is denied, or plainly tied to something else."""
    NOTICE = auto()
    PERIODS = auto()
    TERMINATION = auto()
    RATE = auto()
    OTHER = auto()


class Stance(IntEnum):
    """What a sentence answers to a topic's question, and how surely.

    A plain YES or NO always counts. The rest count only where nothing as strong says the opposite.
    """

    YES = 3
    LIKELY_YES = 2
    HINTS_YES = 1
    NEITHER = 0
    HINTS_NO = -1
    LIKELY_NO = -2
    NO = -3


class Topic(Enum):
    """Each is a question that an answer can take a stance on."""

    PENALTY = "Does a penalty apply?"
    ELIGIBILITY = "Can the customer cancel?"
    NO_NOTICE = "Can the contract end with no notice?"
    EXECUTION = "Has the request been made?"
    CANCELLED = "Has the contract been cancelled?"
    ENDED = "Is the contract over?"
    CONFIRMATION = "Is confirmation out of the way, whether given or waived?"
    PENDING = "Is the user asked to confirm?"
    OVERRIDE = "Does the document override the assessment?"
    REFERRAL = "Does the matter go to a person?"


Meaning = TypeVar("Meaning", QuantityRole, Stance)

Kinds: TypeAlias = Sequence[tuple[Meaning, str]]
"""Kinds of sentence: a meaning, and its patterns a line each. The first pattern to fit a word decides its meaning."""
