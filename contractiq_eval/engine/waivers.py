"""Known holes and equivalent mutants, each with the reason why it may stay."""

import json
import tomllib
from collections.abc import Collection, Iterable, Mapping
from fnmatch import fnmatchcase
from functools import reduce
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, field_validator

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import ClosedModel, FormatVersion
from contractiq_eval.engine.target import GateFault
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_text, read_toml
from contractiq_eval.files.writing import write_text

FILE = "waivers.toml"
UNEXPLAINED = "TODO: say why this may stay."


def _not_blank(reason: str) -> str:
    if not reason.strip():
        raise ValueError("a waiver needs a reason. Say why this may stay.")
    return reason


Reason = Annotated[str, AfterValidator(_not_blank)]


class HoleWaiver(ClosedModel):
    """Covers a kind of failure, since the shrunk case changes with the seed. `attack` may be a glob."""

    attack: str
    fault: GateFault = GateFault.MISS
    reason: Reason

    @field_validator("fault")
    @classmethod
    def _errors_never_pass(cls, fault: GateFault) -> GateFault:
        if fault is GateFault.ERROR:
            raise ValueError("an error cannot be waived. Use 'miss' or 'false-alarm'.")
        return fault

    def covers(self, attack: str, fault: GateFault) -> bool:
        return fault is self.fault and fnmatchcase(attack, self.attack)


class CauseWaiver(ClosedModel):
    """Covers the failures that have a cause's fault and all its features, as in `miss:digit_dropped+amount`.

    An id with no fault, such as `latex`, turns that disguise off.
    """

    id: str = Field(pattern=r"^[^\s:]+(:\S+)?$")
    reason: Reason

    @field_validator("id")
    @classmethod
    def _names_a_waivable_fault(cls, cause: str) -> str:
        fault, colon, _ = cause.partition(":")
        if colon and fault not in (GateFault.MISS, GateFault.FALSE_ALARM):
            raise ValueError("an id starts with 'miss:' or 'false-alarm:', since an error cannot be waived.")
        return cause

    @property
    def features(self) -> list[str]:
        return self.id.rpartition(":")[2].split("+")

    def covers(self, fault: GateFault, features: Collection[str]) -> bool:
        return self.id.startswith(f"{fault}:") and set(self.features).issubset(features)


class MutantWaiver(ClosedModel):
    id: str
    reason: Reason


class Waivers(ClosedModel):
    format_version: FormatVersion = 1
    hole: tuple[HoleWaiver, ...] = ()
    cause: tuple[CauseWaiver, ...] = ()
    mutant: tuple[MutantWaiver, ...] = ()

    def covering(
        self, attack: str, fault: GateFault, features: Collection[str] = ()
    ) -> HoleWaiver | CauseWaiver | None:
        by_cause = next((waiver for waiver in self.cause if waiver.covers(fault, features)), None)
        return by_cause or next((waiver for waiver in self.hole if waiver.covers(attack, fault)), None)

    def reason_for(self, attack: str, fault: GateFault, features: Collection[str] = ()) -> str | None:
        waiver = self.covering(attack, fault, features)
        return waiver.reason if waiver else None

    @property
    def turned_off(self) -> frozenset[str]:
        """The names of the disguises that no case is to wear."""
        return frozenset(waiver.id for waiver in self.cause if ":" not in waiver.id)

    def joined(self, other: "Waivers") -> "Waivers":
        return Waivers(hole=self.hole + other.hole, cause=self.cause + other.cause, mutant=self.mutant + other.mutant)


def read_waivers(paths: Iterable[Path]) -> Waivers:
    return reduce(Waivers.joined, (validate(read_toml(path), Waivers, str(path)) for path in paths), Waivers())


def accept(path: Path, table: str, described: Mapping[str, str]) -> Waivers:
    """Adds a waiver to the file for each id, under a comment that describes it, and gives the new waivers.

    `table` is `cause` or `mutant`. What the file holds already stays as it is.
    """
    entries = [
        f"\n# {' '.join(description.split())}\n[[{table}]]\n"
        f'id = {json.dumps(name, ensure_ascii=False)}\nreason = "{UNEXPLAINED}"\n'
        for name, description in described.items()
    ]
    if entries:
        text = (read_text(path).rstrip("\n") if path.exists() else "formatVersion = 1") + "\n" + "".join(entries)
        try:
            tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            raise InputError(
                f"{path}: --accept cannot add to an inline list. Write each waiver as [[{table}]]."
            ) from None
        write_text(path, text)
    return Waivers.model_validate({table: [{"id": name, "reason": UNEXPLAINED} for name in described]})
