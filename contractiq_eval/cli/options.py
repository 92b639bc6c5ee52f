"""Options that several commands share. Imported for --help, so it imports nothing heavy."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.profile import LONGEST_GATE_TIMEOUT, Profile

if TYPE_CHECKING:
    from contractiq_eval.project.settings import Settings

SuiteName = Annotated[
    str | None,
    Option(
        metavar="NAME", help="A suite's name, or path.py:name. [default: contract, or transcripts for your own records]"
    ),
]
Seed = Annotated[int | None, Option(metavar="N", help="One seed gives the same cases on any machine. [default: 0]")]
Attacks = Annotated[str | None, Option(metavar="NAME,...", help="Only these attacks. Globs work.")]
Records = Annotated[
    Path | None, Option("--from", metavar="FILE", help="Plant the defects in these correct records of your own.")
]
Configuration = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="Configure the suite, as its page describes. Repeatable."),
]
Accept = Annotated[
    bool, Option("--accept", help="Add a waiver for each cause or survivor found, so that only new ones fail.")
]
FailUnder = Annotated[
    float | None, Option(min=0, max=100, metavar="PERCENT", help="The mutation score to reach. [default: 90]")
]
TimeBudget = Annotated[
    float | None,
    Option(min=0.001, metavar="SECONDS", help="Fuzz for about this long at most, shared among the attacks."),
]


@dataclass(frozen=True)
class GateOptions:
    suite: SuiteName = None
    gate: Annotated[
        list[str] | None,
        Option(
            metavar="PATH.py:NAME",
            help="Test this Python function or grader, or a promptfoo YAML file; module:name works too. Repeatable.",
        ),
    ] = None
    gate_command: Annotated[
        str | None, Option(metavar="CMD", help="Test this process: a case per line in, a verdict per line out.")
    ] = None
    gate_url: Annotated[str | None, Option(metavar="URL", help="Test this URL: a case per POST.")] = None
    gate_timeout: Annotated[
        float | None,
        Option(
            min=0.001,
            max=LONGEST_GATE_TIMEOUT,
            metavar="SECONDS",
            help="How long the gate may take on one case. [default: 5]",
        ),
    ] = None
    threshold: Annotated[
        float | None, Option(metavar="SCORE", help="For a gate that gives a score: the lowest that passes.")
    ] = None
    rejects_by_raising: Annotated[
        str | None, Option(metavar="NAME,...", help="This exception rejects a case, and returning accepts it.")
    ] = None
    samples: Annotated[
        int | None, Option(metavar="N", help="For a gate that is a model: take the majority of N calls. [default: 1]")
    ] = None
    max_calls: Annotated[
        int | None, Option(metavar="N", help="Call the gate at most N times in the whole run, from one worker.")
    ] = None
    concurrency: Annotated[
        int | None, Option(metavar="N", help="For a gate that waits: judge N cases at a time. [default: 1]")
    ] = None
    covers: Annotated[
        str | None, Option(metavar="GATE,...", help="The suite's gates that yours stands for. [default: all]")
    ] = None
    set: Configuration = None
    waivers: Annotated[
        Path | None, Option(metavar="FILE", help="Known holes and equivalent mutants. [default: waivers.toml]")
    ] = None


@dataclass(frozen=True)
class SearchOptions:
    records: Records = None
    profile: Annotated[Profile | None, Option(help="How hard to try. [default: ci]")] = None
    seed: Seed = None
    examples: Annotated[
        int | None, Option(min=1, metavar="N", help="Pairs of twins for each attack. [default: the profile's]")
    ] = None
    attacks: Attacks = None
    workers: Annotated[int | None, Option(min=1, metavar="N", help="Processes to use. [default: all cores]")] = None


@dataclass(frozen=True)
class ReportOptions:
    output: Annotated[
        Path | None, Option(metavar="DIR", help="Where the reports go. [default: a folder under TestResults]")
    ] = None
    include_text: Annotated[
        bool, Option("--include-text", help="Let reports hold real questions and answers, as the terminal does.")
    ] = False

    def __post_init__(self) -> None:
        """A folder that cannot be made should not wait for the end of a long run."""
        for path in (self.output, *self.output.parents) if self.output else ():
            if path.is_file():
                raise InputError(f"--output: {path} is a file, so the reports cannot be written. Name a folder.")

    def folder(self, name: str) -> Path:
        return self.output or Path("TestResults", name)


def split_commas(value: str | None) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, (value or "").split(","))))


def _key_and_value(assignment: str) -> tuple[str, str]:
    key, equals, value = assignment.partition("=")
    if not equals:
        raise InputError(f"--set: {assignment!r} has no value. Write it as KEY=VALUE.")
    return key, value


def given(*groups: GateOptions | SearchOptions, **more: object) -> "Settings":
    """The options that were typed, in the terms of the settings."""
    from contractiq_eval.project.settings import Settings

    values: dict[str, Any] = {name: value for group in groups for name, value in vars(group).items()} | more
    lists = {name: split_commas(values.get(name)) or None for name in ("covers", "attacks")}
    return Settings.given(**values | lists | {"set": dict(map(_key_and_value, values.get("set") or ()))})


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Let a command take a dataclass of options as one parameter. Typer sees the fields."""
    parameters = inspect.signature(command).parameters.values()
    groups = {p.name: p.annotation for p in parameters if isinstance(p.annotation, type) and is_dataclass(p.annotation)}

    @wraps(command)
    def regroup(**options: Any) -> None:
        bundles = {
            name: group(**{f.name: options.pop(f.name) for f in fields(group)}) for name, group in groups.items()
        }
        command(**options, **bundles)

    own = [p for p in parameters if p.name not in groups]
    shared = [p for group in groups.values() for p in inspect.signature(group).parameters.values()]
    flat = [p.replace(kind=inspect.Parameter.KEYWORD_ONLY) for p in own + shared]
    regroup.__signature__ = inspect.Signature(flat)  # type: ignore[attr-defined]
    regroup.__annotations__ = {p.name: p.annotation for p in flat}
    return regroup
