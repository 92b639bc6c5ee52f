"""Splits a module into its definitions, and lists the names that each one defines and uses."""

import ast
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from contractiq_eval.engine.mutation.declarations import Declarations
from contractiq_eval.engine.mutation.exclusions import for_tools
from contractiq_eval.engine.mutation.source import Function, SourceFile, first_line, inner_statements

Dotted = tuple[str, ...]
ANY_NAME = "*"


@dataclass(eq=False)
class Definition:
    """A top-level statement, or a statement in the body of a top-level class, which is then its `owner`.

    names:      those that it binds.
    uses:       the module's names that it reads, each with the attributes that follow.
    attributes: every attribute that it reads, of whatever object.
    changes:    the module's names whose objects it may alter when it runs, as `RULES.append(rule)` does.
    """

    source: SourceFile
    node: ast.stmt
    owner: "Definition | None" = None
    members: list["Definition"] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    uses: set[Dotted] = field(default_factory=set)
    attributes: set[str] = field(default_factory=set)
    changes: set[Dotted] = field(default_factory=set)

    @property
    def span(self) -> tuple[int, int]:
        return self.source.offset(first_line(self.node)), self.source.span(self.node)[1]

    @property
    def running_lines(self) -> range:
        """For a function, those of its body."""
        first = self.node.body[0].lineno if isinstance(self.node, Function) else self.node.lineno
        return range(0) if isinstance(self.node, ast.ClassDef) else range(first, (self.node.end_lineno or first) + 1)


def dotted(node: ast.AST) -> Dotted:
    """The name that an expression starts from, and the attributes that directly follow it."""
    match node:
        case ast.Name(name):
            return (name,)
        case ast.Attribute(ast.Name() | ast.Attribute() as base, attribute):
            return (*start, attribute) if (start := dotted(base)) else ()
        case ast.Attribute(base) | ast.Subscript(base) | ast.Call(base):
            return dotted(base)
    return ()


def _walk(node: ast.AST, skipped: Collection[ast.AST]) -> Iterator[ast.AST]:
    if node not in skipped:
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _walk(child, skipped)


def _bound(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, Function | ast.ClassDef):
        yield statement.name
        return
    inner = list(inner_statements(statement))
    comprehensions = [node for node in ast.walk(statement) if isinstance(node, ast.comprehension)]
    for node in _walk(statement, {*inner, *comprehensions}):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
    for each in inner:
        yield from _bound(each)


def _note_uses(definition: Definition, nodes: list[ast.AST]) -> None:
    shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    local = set[str]()
    if isinstance(function := definition.node, Function):
        local = {argument.arg for argument in ast.walk(function.args) if isinstance(argument, ast.arg)}
        local.update(name for statement in function.body for name in _bound(statement))
        local -= shared | {node.id for node in ast.walk(function.args) if isinstance(node, ast.Name)}
    continued = {node.value for node in nodes if isinstance(node, ast.Attribute)}
    for node in nodes:
        match node:
            case ast.Name() | ast.Attribute() if node not in continued:
                definition.uses.add(dotted(node))
            case ast.Call(ast.Name("globals" | "vars" | "eval")):
                definition.uses.add((ANY_NAME,))
            case ast.Call(ast.Name("getattr"), [_, ast.Constant(str(name)), *_]):
                definition.attributes.add(name)
            case ast.Call(ast.Name("getattr" | "dir"), [ast.Name("self" | "cls"), *_]):
                definition.attributes.add(ANY_NAME)
            case ast.Expr(ast.Call() as call):
                definition.changes.add(dotted(call))
        if isinstance(node, ast.Attribute):
            definition.attributes.add(node.attr)
        if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store):
            definition.changes.add(dotted(node))
    definition.uses = {use for use in definition.uses if use and use[0] not in local}
    definition.changes = {use for use in definition.changes if use and use[0] not in local} | {(n,) for n in shared}


def definitions(source: SourceFile) -> list[Definition]:
    skipped: set[ast.AST] = {*Declarations(source).parts_that_decide_nothing()}
    # An annotation can matter, as to a data model, but one on a function only names a type.
    typed = (node for node in source.nodes if not isinstance(node, ast.AnnAssign))
    skipped.update(part for node in typed for part in for_tools(node) if part)

    def define(node: ast.stmt, owner: Definition | None = None) -> Definition:
        definition = Definition(source, node, owner, names=set(_bound(node)))
        body = node.body if isinstance(node, ast.ClassDef) and owner is None else []
        definition.members = [define(member, definition) for member in body]
        _note_uses(definition, list(_walk(node, skipped.union(body) if body else skipped)))
        return definition

    return [define(statement) for statement in source.tree.body]
