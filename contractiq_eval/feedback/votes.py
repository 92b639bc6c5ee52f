"""A vote as it is sent, logged and put up for review."""

import unicodedata
from datetime import UTC, datetime
from typing import Annotated, Any, Self
from uuid import uuid4

from pydantic import AwareDatetime, Field, StringConstraints, field_validator, model_validator

from contractiq_eval.core.model import Choice, FormatVersion, Json, Model

MAX_FEATURE_CHARACTERS = 100
MAX_COMMENT_CHARACTERS = 2_000
MAX_CONTEXT_NESTING = 16


def is_blank(text: str) -> bool:
    """Whether it holds only spaces and control or format characters."""
    return all(unicodedata.category(character)[0] in "ZC" for character in text)


def _nesting(value: object) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_nesting, value.values() if isinstance(value, dict) else value), default=0)


class Thumb(Choice):
    UP = "up"
    DOWN = "down"


class Vote(Model):
    """The body of `POST /feedback`."""

    feature: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_FEATURE_CHARACTERS)]
    vote: Thumb
    comment: str | None = Field(default=None, max_length=MAX_COMMENT_CHARACTERS)
    context: Any = None

    @field_validator("context")
    @classmethod
    def _refuse_deep_context(cls, context: object) -> object:
        if _nesting(context) > MAX_CONTEXT_NESTING:
            raise ValueError(f"nested more than {MAX_CONTEXT_NESTING} deep. Flatten it.")
        return context

    @model_validator(mode="after")
    def _require_a_complaint(self) -> Self:
        if self.vote is Thumb.DOWN and is_blank(self.comment or ""):
            raise ValueError("a thumbs-down needs a comment. Say what went wrong.")
        return self


class Entry(Model):
    """A line of the log. It has none of a vote's limits, so that tightening one cannot make an old log unreadable."""

    format_version: FormatVersion = 1
    id: str
    received_at: AwareDatetime
    feature: str
    vote: Thumb
    comment: str = ""
    context: Any = None

    @classmethod
    def of(cls, vote: Vote) -> Self:
        return cls(
            id=uuid4().hex,
            received_at=datetime.now(UTC).replace(microsecond=0),
            feature=vote.feature,
            vote=vote.vote,
            comment=vote.comment or "",
            context=vote.context,
        )

    def to_json(self) -> Json:
        # Pydantic would write the context's fractions as strings.
        return self.model_dump(mode="json", exclude={"context"}) | {"context": self.context}

    def exported(self) -> Json:
        return self._exchange() | {"vote": self.vote, "reason": self.comment}

    def for_review(self) -> Json:
        return self._exchange() | {"complaint": self.comment, "expected": ""}

    def _exchange(self) -> Json:
        """The context's `input` and `output` are brought to the top. A context that is not an object is the input."""
        rest = dict(self.context) if isinstance(self.context, dict) else {"input": self.context}
        heading = self.model_dump(mode="json", include={"format_version", "id", "received_at", "feature"})
        return heading | {
            "input": _take(rest, "input", "question"),
            "output": _take(rest, "output", "answer"),
            "context": rest,
        }


def _take(context: Json, *names: str) -> object:
    """Remove and return the value of the first of `names` that is there, in any letter case."""
    key = next((key for name in names for key in context if key.casefold() == name), None)
    return None if key is None else context.pop(key)
