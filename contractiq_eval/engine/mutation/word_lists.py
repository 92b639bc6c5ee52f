"""Lists the entries of a suite's word lists that no case exercises. They are no part of any score."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from contractiq_eval.core.case import Case
from contractiq_eval.core.suite import Suite
from contractiq_eval.engine.mutation.source import SourceFile

_WORD = re.compile(r"\w+")


def _plain(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.casefold()))} "


def _entries(source: SourceFile) -> Iterator[str]:
    """Each string, or each line of a long one."""
    for statement in source.tree.body:
        for node in () if isinstance(statement, ast.Expr) else ast.walk(statement):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield from filter(_WORD.search, map(str.strip, node.value.splitlines()))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)


def unexercised(
    suite: Suite[Any], word_lists: Sequence[SourceFile], cases: Sequence[Case]
) -> Mapping[str, Sequence[str]]:
    """By file, the entries whose words occur in no case, unless the suite has a way of its own to tell."""
    if suite.mutation.unexercised:
        found = suite.mutation.unexercised(cases)
    else:
        text = "\n".join(map(_plain, {string for case in cases for string in _strings(case.unlabelled())}))
        found = {s.name: sorted({entry for entry in _entries(s) if _plain(entry) not in text}) for s in word_lists}
    return {name: entries for name, entries in found.items() if entries}
