"""Reads the assertions of a promptfoo YAML file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Any

import yaml

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Json
from contractiq_eval.files.reading import read_text
from contractiq_eval.files.yaml_parsing import parse_yaml

_NOT_OF_AN_ANSWER = re.compile(
    r"(not-)?(cost|latency|perplexity.*|finish-reason|trace-.*|guardrails|select-.*|max-score|.*-call(-f1)?)"
)
"""These judge what a record does not hold, such as the time that the provider took."""
_NOT_JSON = (":timestamp", ":binary", ":set")
_PLAIN_SCALARS = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(0|[1-9][0-9]*)",
    "float": r"[-+]?(\.[0-9]+|[0-9]+\.[0-9]*|[0-9]+(?=[eE]))([eE][-+]?[0-9]+)?",
    "merge": "<<",
}


class _Loader(yaml.SafeLoader):
    """Types scalars by YAML 1.2, as promptfoo does. By PyYAML's 1.1, `no` is false and `5:30` is 330."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        None: [(f"tag:yaml.org,2002:{tag}", re.compile(f"({form})$")) for tag, form in _PLAIN_SCALARS.items()]
    }
    yaml_constructors = {  # noqa: RUF012
        tag: make for tag, make in yaml.SafeLoader.yaml_constructors.items() if not str(tag).endswith(_NOT_JSON)
    }


@dataclass(frozen=True)
class TestCase:
    """One of promptfoo's tests. `rest` holds its `threshold` and `options`."""

    assertions: list[Json] = field(default_factory=list)
    variables: Json = field(default_factory=dict)
    rest: Json = field(default_factory=dict)

    def joined(self, other: "TestCase") -> "TestCase":
        return TestCase(self.assertions + other.assertions, self.variables | other.variables, self.rest | other.rest)


@dataclass(frozen=True)
class PromptfooFile:
    """`default` is for every record. Each of `tests` is for the record whose question is one of its variables."""

    default: TestCase
    tests: list[TestCase]

    def test_for(self, question: str) -> TestCase:
        words = question.split()
        own = (test for test in self.tests if words and any(str(v).split() == words for v in test.variables.values()))
        return reduce(TestCase.joined, own, self.default)


def _load(path: Path) -> Any:
    text = read_text(path)
    parse_yaml(text, str(path))  # It names a fault's line, and refuses what would fill memory.
    try:
        return yaml.load(text, _Loader)
    except (yaml.YAMLError, ValueError, KeyError) as error:
        raise InputError(f"{path}: not valid YAML ({getattr(error, 'problem', error)}). Mend that.") from None


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path, self._document = path, _load(path)

    def read(self) -> PromptfooFile:
        document = self._document
        top = document if isinstance(document, dict) else {"assert": document}
        if isinstance(document, list) and not any("type" in item for item in document if isinstance(item, dict)):
            top = {"tests": document}
        default = self._test(top, "").joined(self._test(top.get("defaultTest") or {}, "defaultTest."))
        listed = top.get("tests") if isinstance(top.get("tests"), list) else []
        # A test that names a file of cases is left out: the records stand for those.
        tests = [self._test(test, f"tests[{at}].") for at, test in enumerate(listed or ()) if not isinstance(test, str)]
        default = reduce(TestCase.joined, (test for test in tests if not test.variables), default)
        if not any(test.assertions for test in (default, *tests)):
            raise InputError(f"{self._path}: holds no assertion on an answer. List some under defaultTest.assert.")
        return PromptfooFile(default, [test for test in tests if test.variables])

    def _test(self, test: Any, place: str) -> TestCase:
        if isinstance(test, str) and test.startswith("file://"):
            test = _load(self._path.parent / test.removeprefix("file://"))
        if not isinstance(test, dict) or not isinstance(variables := test.get("vars") or {}, dict):
            raise InputError(
                f"{self._path}: {place.rstrip('.')} and its vars should be mappings. Write them out there."
            )
        rest = {key: test[key] for key in ("threshold", "options") if test.get(key) is not None}
        return TestCase([*self._assertions(test.get("assert") or [], f"{place}assert")], variables, rest)

    def _assertions(self, listed: Any, place: str) -> Iterator[Json]:
        if not isinstance(listed := self._referred_to(listed, place), list):
            raise InputError(f"{self._path}: {place} should be a list. Put a dash before each assertion.")
        for at, item in enumerate(listed):
            assertion = self._referred_to(item, f"{place}[{at}]")
            if not isinstance(assertion, dict) or not isinstance(assertion.get("type"), str):
                raise InputError(f"{self._path}: {place}[{at}] has no type. Give it one, such as 'type: contains'.")
            if assertion["type"] == "assert-set":
                if inner := [*self._assertions(assertion.get("assert"), f"{place}[{at}].assert")]:
                    yield assertion | {"assert": inner}
            elif not _NOT_OF_AN_ANSWER.fullmatch(assertion["type"]):
                yield assertion

    def _referred_to(self, item: Any, place: str) -> Any:
        if not isinstance(item, dict) or "$ref" not in item:
            return item
        head, *steps = str(item["$ref"]).split("/")
        found = self._document if head == "#" else None
        for step in steps:
            found = found.get(step) if isinstance(found, dict) else None
        if found is None:
            raise InputError(f"{self._path}: {place}: $ref {item['$ref']!r} leads nowhere in this file. Mend it.")
        return found


def read_promptfoo_file(path: Path) -> PromptfooFile:
    """A whole configuration, one test, a list of tests or a list of assertions."""
    try:
        return _Reader(path).read()
    except RecursionError:
        raise InputError(f"{path}: an assert-set holds itself. Mend its $ref.") from None
