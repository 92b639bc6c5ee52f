"""Long work is a generator: it yields events as it goes, and returns its result."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

ResultT = TypeVar("ResultT")


@dataclass(frozen=True)
class Progress:
    task: str
    done: int
    total: int | None = None


class Notice:
    """Something that has just happened. Each kind is a subclass that holds the facts, and its consumer words them."""


@dataclass(frozen=True)
class Remark(Notice):
    """A fact about the set-up that has no more structure than a sentence, such as how a file was read."""

    text: str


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
