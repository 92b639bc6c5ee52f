"""A promptfoo YAML file as a gate: the command that serves it, and what its assertions are shown of a record."""

import json
import re
import shutil
import sys
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import jinja2
from jinja2 import nodes

from contractiq_eval.adapters.gates.binding import Binding, Unbound, View
from contractiq_eval.adapters.gates.grader_binding import NOT_A_RECORD
from contractiq_eval.adapters.gates.options import CallOptions
from contractiq_eval.adapters.graders.promptfoo_file import TestCase, read_promptfoo_file
from contractiq_eval.core.case import Case
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Json
from contractiq_eval.core.record import PART_NAMES, Record

_HOST = Path(__file__).with_name("promptfoo_host.cjs")
_ANY = "**"
_SCRIPTS = ("javascript", "python", "ruby")
_READS_THE_QUESTION = re.compile(r".*-relevance|context-.*|factuality|model-graded-.*|g-eval|pi|webhook|moderation")
_VARIABLE_IN_CODE = re.compile(r"""context(?:\.vars|\[['"]vars['"]\])(?:\.(\w+)\b(?!\()|(?:\[|\.get\()['"](\w+)['"])""")


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        yield from (text for item in (value.values() if isinstance(value, dict) else value) for text in _texts(item))


@lru_cache(maxsize=1024)
def _variables(text: str, is_code: bool) -> dict[str, bool]:
    """Each variable that a template or a script reads, and whether it is required. `_ANY` stands for all."""
    if text.startswith(("file://", "package:")):
        return {_ANY: False}
    try:
        template = jinja2.Environment().parse(text)  # promptfoo's templates are Nunjucks, a port of Jinja.
    except jinja2.TemplateSyntaxError:
        return {_ANY: False}
    own = {"env", "loop", *(name.name for name in template.find_all(nodes.Name) if name.ctx != "load")}
    is_plain = "{%" not in text and "default" not in text
    found = {name.name: is_plain for name in template.find_all(nodes.Name) if name.name not in own}
    if is_code:
        found = {first or second: False for first, second in _VARIABLE_IN_CODE.findall(text)} | found
        if re.search(r"\bcontext\b", _VARIABLE_IN_CODE.sub("", text)):
            found[_ANY] = False
    return found


def _flat(assertions: list[Json]) -> Iterator[Json]:
    for assertion in assertions:
        yield from _flat(assertion["assert"]) if assertion["type"] == "assert-set" else [assertion]


def _wanted(test: TestCase) -> dict[str, bool]:
    wanted: dict[str, bool] = {}
    for assertion in _flat(test.assertions):
        for key, value in assertion.items():
            is_code = key in ("transform", "contextTransform") or assertion["type"].endswith(_SCRIPTS)
            for name, is_required in (pair for text in _texts(value) for pair in _variables(text, is_code).items()):
                wanted[name] = wanted.get(name, False) or (is_required and name not in test.variables)
    return wanted


class PromptfooBinding:
    """The answer is the output. A variable is bound like a parameter: to a key of the record, or to a part."""

    def __init__(self, path: Path) -> None:
        self._path, self._file = path, read_promptfoo_file(path)

    def command(self, name: str, root: Path, options: CallOptions) -> list[str]:
        """Starts the host. promptfoo is looked for beside the file, in the project, and where its command is."""
        if shutil.which("node") is None:
            raise InputError(f"{name}: promptfoo's assertions need Node. Install it, and then promptfoo.")
        folders = [self._path.parent, root, *map(Path, filter(None, [shutil.which("promptfoo")]))]
        tests = (self._file.default, *self._file.tests)
        settings = {
            "name": name,
            "atOnce": options.concurrency,
            "throwingRejects": "Error" in options.rejections,
            "python": sys.executable,
            "folders": [str(folder.resolve()) for folder in folders],
            "types": sorted({assertion["type"] for test in tests for assertion in _flat(test.assertions)}),
        }
        return ["node", str(_HOST), json.dumps(settings)]

    def view(self, case: Case) -> View | Unbound:
        if not isinstance(case, Record):
            return NOT_A_RECORD
        given = case.grader_input()
        if not (test := self._file.test_for(given.question)).assertions:
            return Unbound("no test of the file has this record's question", "Put assertions under defaultTest.")
        if isinstance(bound := _bind(_wanted(test), case), Unbound):
            return bound
        variables, sees, prompt = test.variables | bound.shown, {"answer"}, ""
        kinds = [assertion["type"].removeprefix("not-") for assertion in _flat(test.assertions)]
        if any(map(_READS_THE_QUESTION.fullmatch, kinds)) or bound.sees is None:
            variables, prompt = {"query": given.question} | variables, given.question
            sees.add("question")
        if any(kind.startswith("context-") for kind in kinds):
            variables["context"] = given.sources
            sees.add("sources")
        run = {**test.rest, "assert": test.assertions, "vars": variables}
        call = {"prompt": prompt, "providerResponse": {"output": given.answer}, "test": run}
        return View(call, None if bound.sees is None else bound.sees | sees, call)


def _bind(wanted: dict[str, bool], record: Record) -> View | Unbound:
    if _ANY in wanted:
        wanted = dict.fromkeys(PART_NAMES, False) | wanted
    parameters = [(name, "VAR_KEYWORD" if name == _ANY else "KEYWORD_ONLY", needed) for name, needed in wanted.items()]
    return Binding(parameters, noun="variable").by_name(record)
