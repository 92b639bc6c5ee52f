"""mutmut's operators. This is the one module that knows mutmut, whose names move between minor versions.

Only the operators are used: they are pure functions, read no settings and write no file. mutmut's own walk leaves out
module-level code, decorated functions and everything inside `len()`, since its trampolines cannot reach them.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import inf
from typing import Any

import libcst as cst
from libcst.metadata import MetadataWrapper, WhitespaceInclusivePositionProvider
from mutmut.mutation import mutators

from contractiq_eval.engine.mutation.mutant import MutantKind, ProposedEdit
from contractiq_eval.engine.mutation.source import Edit, SourceFile, changed_part

_MUTABLE = (cst.BaseExpression, cst.BaseSmallStatement, cst.BaseCompOp, cst.ComparisonTarget, cst.Match)
_ALWAYS_RAISE_WHEN_MUTATED = ("len", "isinstance")

_NAMES_OF_3_7 = {
    "augmented_assignment": "assignment.augmented",
    "dict_arguments": "argument.keyword",
    "arg_removal": "argument.removal",
    "symmetric_string_methods_swap": "string.method.swap",
    "unsymmetrical_string_methods_swap": "string.method.swap",
    "keywords": "keyword",
    "swap_op": "operator",
}

_Mutate = Callable[[Any], Iterable[cst.CSTNode]]


def _string_edits(mutate: Callable[[Any], Iterable[Any]], kind: str, node: Any) -> Iterator[cst.CSTNode]:
    for mutated in mutate(node):
        is_lower = sum(map(str.isupper, mutated.raw_value)) < sum(map(str.isupper, node.raw_value))
        if kind == ("wrap" if mutated.raw_value == f"XX{node.raw_value}XX" else "lower" if is_lower else "upper"):
            yield mutated


def _if_finite(mutate: _Mutate, node: Any) -> Iterable[cst.CSTNode]:
    """mutmut 3.7 fails on a literal such as 1e999."""
    return () if abs(node.evaluated_value) == inf else mutate(node)


def _keeping_brackets(mutate: Callable[[Any], Iterable[Any]], node: Any) -> Iterator[cst.CSTNode]:
    for operand in mutate(node):
        yield operand.with_changes(lpar=[*node.lpar, *operand.lpar], rpar=[*operand.rpar, *node.rpar])


def _forced_branches(node: cst.IfExp) -> Iterator[cst.CSTNode]:
    condition = node.test.with_changes(lpar=[cst.LeftParen()], rpar=[cst.RightParen()])
    yield node.with_changes(test=cst.BooleanOperation(condition, cst.And(), cst.Name("False")))
    yield node.with_changes(test=cst.BooleanOperation(condition, cst.Or(), cst.Name("True")))


def _operators_of_3_7(listed: Iterable[Any]) -> Iterator[tuple[type, str, _Mutate]]:
    """The last release that installs beside DeepEval 4.3, brought level with 3.10.

    An operator's name is part of a mutant's id, so each gets the later one, and a waiver holds under both.
    """
    for node_type, mutate in listed:
        if (name := mutate.__name__.removeprefix("operator_")) == "string":
            for kind in ("wrap", "lower", "upper"):
                yield node_type, f"string.{kind}", partial(_string_edits, mutate, kind)
        elif name == "remove_unary_ops":
            yield node_type, "operator.unary", partial(_keeping_brackets, mutate)
        elif name == "number":
            yield node_type, name, partial(_if_finite, mutate)
        else:
            yield node_type, _NAMES_OF_3_7.get(name, name), mutate
    yield cst.IfExp, "if_expression", _forced_branches


_LISTED: list[Any] = list(mutators.mutation_operators)
_OPERATORS: list[tuple[type, str, _Mutate]] = _LISTED if len(_LISTED[0]) == 3 else [*_operators_of_3_7(_LISTED)]


def _is_worth_mutating(node: cst.CSTNode) -> bool:
    if isinstance(node, cst.Call) and isinstance(node.func, cst.Name):
        return node.func.value not in _ALWAYS_RAISE_WHEN_MUTATED
    return isinstance(node, _MUTABLE)


def _in_place(written: str, rendered: str, mutated: str) -> str:
    """Carry a change over to the text as it was written. A node rendered by itself has lost its indentation."""
    written_lines = written.split("\n")

    def place(offset: int) -> int:
        line = rendered.count("\n", 0, offset)
        start = sum(len(earlier) + 1 for earlier in written_lines[:line])
        if rendered[:offset].endswith("\n"):
            return start
        return start + len(written_lines[line]) - len(rendered[offset:].partition("\n")[0])

    change = changed_part(rendered, mutated)
    return written[: place(change.start)] + change.text + written[place(change.end) :]


def code_changes(source: SourceFile) -> Iterator[ProposedEdit]:
    module = cst.parse_module(source.text)
    places = MetadataWrapper(module, unsafe_skip_copy=True).resolve(WhitespaceInclusivePositionProvider)
    for node, place in places.items():
        if not _is_worth_mutating(node):
            continue
        start, end = (
            source.offset(place.start.line, place.start.column),
            source.offset(place.end.line, place.end.column),
        )
        for node_type, name, operator in _OPERATORS:
            for mutated in operator(node) if isinstance(node, node_type) else ():
                text = _in_place(source.text[start:end], module.code_for_node(node), module.code_for_node(mutated))
                yield ProposedEdit(MutantKind.CODE, name, Edit(start, end, text))
