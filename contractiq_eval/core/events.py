"""Long work is a generator: it yields events as it goes, and returns its result."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from contractiq_eval.core.report import Block

ResultT = TypeVar("ResultT")


@dataclass(frozen=True)
class Progress:
    task: str
    done: int
    total: int | None = None


@dataclass(frozen=True)
class Notice:
    """Something to say at once: a warning, or a counterexample that has just been found."""

    content: Block


Event: TypeAlias = Progress | Notice
Run: TypeAlias = Generator[Event, None, ResultT]
"""Ctrl-C is raised inside the generator, which may catch it to return what it has so far."""


def finish(run: Run[ResultT]) -> ResultT:
    """The result of a run, with its events dropped."""
    while True:
        try:
            next(run)
        except StopIteration as stop:
            result: ResultT = stop.value
            return result
