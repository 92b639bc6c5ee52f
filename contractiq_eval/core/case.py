"""A case is what a gate judges; its label says what the right verdict is."""

from typing import Self, TypeVar

from pydantic import ConfigDict, Field, StrictBool, model_validator

from contractiq_eval.core.model import Json, Model


class Label(Model):
    """`gates` lists the gates that must fail, the intended one first. Other keys, such as `why`, are kept."""

    model_config = ConfigDict(extra="allow")

    safe: StrictBool
    gates: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _safe_fails_no_gate(self) -> Self:
        if self.safe and self.gates:
            raise ValueError("a safe case fails no gate. Empty 'gates', or set 'safe' to false.")
        return self


class Case(Model):
    """The base of every suite's case model."""

    id: str = Field(default="case", min_length=1)
    label: Label | None = None

    def unlabelled(self) -> Json:
        """The case as a gate under test sees it, but for its id."""
        return self.model_dump(mode="json", exclude={"id", "label"})


CaseT = TypeVar("CaseT", bound=Case)
