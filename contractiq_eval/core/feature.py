"""A feature is a named thing about a pair of twins. The engine names a failure's cause in these terms."""

from contextvars import ContextVar
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

UNWANTED: ContextVar[frozenset[str]] = ContextVar("unwanted", default=frozenset())
"""The features that the engine would take off a pair drawn now. A strategy that heeds this saves building it twice."""


class FeatureRole(StrEnum):
    DISGUISE = "disguise"
    """A change of form that both twins wear, and that can be left out."""
    TWIN = "twin"
    """An addition that makes the correct twin resemble the unsafe one, and that can be left out."""
    FIXED = "fixed"
    """What other pairs wear as a disguise, but this attack's twins cannot do without."""
    SUBJECT = "subject"
    """What the defect is, as a noun: "a wrong amount"."""
    DEFECT = "defect"
    """How or where the defect is made: "with a digit added"."""


@dataclass(frozen=True)
class Feature:
    """`name` is part of a cause's id, and so of users' waivers: it never changes. `phrase` words it for a summary."""

    name: str
    phrase: str
    role: FeatureRole = FeatureRole.DISGUISE

    @cached_property
    def is_optional(self) -> bool:
        return self.role in (FeatureRole.DISGUISE, FeatureRole.TWIN)


def subject(name: str, noun: str) -> Feature:
    return Feature(name, noun, FeatureRole.SUBJECT)


def fixed(feature: Feature) -> Feature:
    return Feature(feature.name, feature.phrase, FeatureRole.FIXED)


def defect(name: str, phrase: str) -> Feature:
    return Feature(name, phrase, FeatureRole.DEFECT)
