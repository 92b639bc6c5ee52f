"""mutmut's operators. This is the one module that knows mutmut, whose names move between minor versions.

Only the operators are used: they are pure functions, read no settings and write no file. mutmut's own walk leaves out
module-level code, decorated functions and everything inside `len()`, since its trampolines cannot reach them.
"""

from collections.abc import Iterator

import libcst as cst
from libcst.metadata import MetadataWrapper, WhitespaceInclusivePositionProvider
from mutmut.mutation.mutators import mutation_operators

from contractiq_eval.engine.mutation.mutant import Kind, ProposedEdit
from contractiq_eval.engine.mutation.source import Edit, SourceFile, changed_part

_MUTABLE = (cst.BaseExpression, cst.BaseSmallStatement, cst.BaseCompOp, cst.ComparisonTarget, cst.Match)
_ALWAYS_RAISE_WHEN_MUTATED = ("len", "isinstance")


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
        for node_type, name, operator in mutation_operators:
            for mutated in operator(node) if isinstance(node, node_type) else ():
                text = _in_place(source.text[start:end], module.code_for_node(node), module.code_for_node(mutated))
                yield ProposedEdit(Kind.CODE, name, Edit(start, end, text))
