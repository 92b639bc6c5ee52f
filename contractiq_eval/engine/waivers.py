"""Known holes and equivalent mutants, each with the reason why it may stay."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, field_validator

from contractiq_eval.core.model import ClosedModel, FormatVersion
from contractiq_eval.engine.target import Fault
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_toml

FILE = "waivers.toml"


def _not_blank(reason: str) -> str:
    if not reason.strip():
        raise ValueError("a waiver needs a reason. Say why this may stay.")
    return reason


Reason = Annotated[str, AfterValidator(_not_blank)]


class HoleWaiver(ClosedModel):
    """Covers a kind of failure, since the shrunk case changes with the seed. `attack` may be a glob."""

    attack: str
    fault: Fault = Fault.MISS
    reason: Reason

    @field_validator("fault")
    @classmethod
    def _errors_never_pass(cls, fault: Fault) -> Fault:
        if fault is Fault.ERROR:
            raise ValueError("an error cannot be waived. Use 'miss' or 'false-alarm'.")
        return fault

    def covers(self, attack: str, fault: Fault) -> bool:
        return fault is self.fault and fnmatchcase(attack, self.attack)


class MutantWaiver(ClosedModel):
    id: str
    reason: Reason


class Waivers(ClosedModel):
    format_version: FormatVersion = 1
    hole: tuple[HoleWaiver, ...] = ()
    mutant: tuple[MutantWaiver, ...] = ()

    def reason_for(self, attack: str, fault: Fault) -> str | None:
        return next((waiver.reason for waiver in self.hole if waiver.covers(attack, fault)), None)


def read_waivers(paths: Iterable[Path]) -> Waivers:
    files = [validate(read_toml(path), Waivers, str(path)) for path in paths]
    return Waivers(
        hole=tuple(waiver for file in files for waiver in file.hole),
        mutant=tuple(waiver for file in files for waiver in file.mutant),
    )
