"""Finds a suite's declarations, such as `Gate(...)`, and tells their parts that decide from their words and attacks."""

import ast
from collections.abc import Iterator

from contractiq_eval.engine.mutation.source import Function, SourceFile

_PACKAGE = "contractiq_eval"
_DECIDING: dict[str, dict[int, str]] = {
    "Rule": {0: "broken_by"},
    "Gate": {2: "rules", 3: "applies"},
    "Suite": {2: "gates", 4: "subject"},
    "Attack": {},
    "attack": {},
    "MutationScope": {},
    "Weakening": {},
}
"""The parameters of each declaration that decide verdicts, by their places."""


class Declarations:
    """The calls in one file of this package's own `Gate`, `Rule` and the like. A user's class of that name is code."""

    def __init__(self, source: SourceFile) -> None:
        self._names: dict[str, str] = {}
        self._modules: set[str] = set()
        for node in source.nodes:
            if isinstance(node, ast.ImportFrom) and (node.module or "").partition(".")[0] == _PACKAGE:
                for alias in node.names:
                    imported = _DECIDING if alias.name == "*" else [alias.name]
                    self._names |= {alias.asname or name: name for name in imported}
            elif isinstance(node, ast.Import):
                self._modules |= {a.asname or _PACKAGE for a in node.names if a.name.partition(".")[0] == _PACKAGE}
        self.calls = [node for node in source.nodes if isinstance(node, ast.Call) and self._kind(node)]
        self.attacks = [
            node
            for node in source.nodes
            if isinstance(node, Function) and any(decorator in self.calls for decorator in node.decorator_list)
        ]

    def _kind(self, call: ast.Call) -> str | None:
        function = call.func.value if isinstance(call.func, ast.Subscript) else call.func
        if isinstance(function, ast.Name):
            name = self._names.get(function.id)
        else:
            is_ours = self._modules and ast.unparse(function).partition(".")[0] in self._modules
            name = function.attr if is_ours and isinstance(function, ast.Attribute) else None
        return name if name in _DECIDING else None

    def parts_that_decide_nothing(self) -> Iterator[ast.stmt | ast.expr | ast.keyword]:
        yield from self.attacks
        for call in self.calls:
            deciding = _DECIDING[self._kind(call) or ""]
            yield from (argument for place, argument in enumerate(call.args) if place not in deciding)
            yield from (keyword for keyword in call.keywords if keyword.arg not in deciding.values())
