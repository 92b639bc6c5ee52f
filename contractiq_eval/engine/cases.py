"""Reads a suite's cases, in the way that the suite asks for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from contractiq_eval.core.case import CaseT
from contractiq_eval.core.suite import Suite
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_some_values


@dataclass
class RecordFile:
    """A file of the user's own cases. It is read once, since it may be a pipe."""

    path: Path

    @cached_property
    def values(self) -> list[tuple[str, object]]:
        return list(read_some_values(self.path))


def parse_cases(suite: Suite[CaseT], values: Iterable[tuple[str, object]]) -> Iterator[CaseT]:
    """Each value comes with its place, for the message if it is malformed."""
    if suite.reader:
        return suite.reader.read(values)
    return (validate(value, suite.case_model, place) for place, value in values)


def parse_case(suite: Suite[CaseT], value: object, place: str) -> CaseT:
    return value if isinstance(value, suite.case_model) else next(parse_cases(suite, [(place, value)]))


def read_cases(suite: Suite[CaseT], path: Path) -> Iterator[CaseT]:
    return parse_cases(suite, read_some_values(path))
