"""Finds the definitions that a gate can reach, from its own name and from the lines that it was seen to run."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from contractiq_eval.engine.mutation.definitions import ANY_NAME, Definition, Dotted, definitions, dotted
from contractiq_eval.engine.mutation.source import Function, SourceFile
from contractiq_eval.engine.mutation.tracing import Line


def _module_path(source: SourceFile) -> Dotted:
    path = source.path.parent if source.path.stem == "__init__" else source.path.with_suffix("")
    return path.parts


def _imports(source: SourceFile) -> Iterator[tuple[str, Dotted]]:
    """Each name that an import binds anywhere in the file, with what it stands for."""
    for node in source.nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                parts = tuple(alias.name.split("."))
                yield (alias.asname, parts) if alias.asname else (parts[0], parts[:1])
        elif isinstance(node, ast.ImportFrom):
            origin = (*(source.path.parts[: -node.level] if node.level else ()), *(node.module or "").split("."))
            yield from ((a.asname or a.name, (*filter(None, origin), a.name)) for a in node.names)


class NameGraph:
    """The definitions of some files, and what each name stands for. In doubt, a name stands for more."""

    def __init__(self, sources: Iterable[SourceFile]) -> None:
        self.definitions = {source: definitions(source) for source in sources}
        self._imports = {source: list(_imports(source)) for source in self.definitions}
        self._by_ending: defaultdict[Dotted, list[SourceFile]] = defaultdict(list)
        for source in self.definitions:
            for start in range(len(path := _module_path(source))):
                self._by_ending[path[start:]].append(source)
        self.altered_by: defaultdict[Definition, list[Definition]] = defaultdict(list)
        """The statements that change a definition's object on import, as by adding a rule to a list."""
        for source, found in self.definitions.items():
            for definition in found:
                is_definition = isinstance(definition.node, Function | ast.ClassDef)
                decorators = map(dotted, getattr(definition.node, "decorator_list", ()))
                for altered in self._altered(source, decorators if is_definition else definition.changes, set()):
                    self.altered_by[altered].append(definition)
        if any("__init_subclass__" in each.text or "__subclasses__" in each.text for each in self.definitions):
            self._note_subclasses()

    def _note_subclasses(self) -> None:
        """For a program in which a class finds its subclasses, without their being named."""
        for source, found in self.definitions.items():
            for definition in found:
                for use in filter(None, map(dotted, getattr(definition.node, "bases", ()))):
                    for base in self.meaning(source, use):
                        self.altered_by[base].append(definition)

    def meaning(self, source: SourceFile, use: Dotted, followed: frozenset[object] = frozenset()) -> set[Definition]:
        """What a name in that file stands for. A module that is used as a value stands for all that it defines."""
        if (source, use) in followed or len(followed) > len(self.definitions):
            return set()
        found = {each for each in self.definitions[source] if use[0] == ANY_NAME or use[0] in each.names}
        for name, target in self._imports[source]:
            if name in (use[0], ANY_NAME):
                whole = (*target[:-1], *use) if name == ANY_NAME else (*target, *use[1:])
                for length in range(1, len(whole) + 1):
                    for module in self._by_ending.get(whole[:length], ()):
                        found |= self.meaning(module, whole[length:] or (ANY_NAME,), followed | {(source, use)})
        return found

    def is_imported(self, source: SourceFile) -> bool:
        """Whether an import statement names the file. One that none names was found by a computed name."""
        name = _module_path(source)[-1]
        statements = (node for other in self.definitions for node in other.nodes if isinstance(node, ast.Import))
        named = [tuple(alias.name.split(".")) for node in statements for alias in node.names]
        named += [target for imports in self._imports.values() for _, target in imports]
        return source.path.stem == "__init__" or any(name in parts for parts in named)

    def _altered(self, source: SourceFile, uses: Iterable[Dotted], seen: set[Definition]) -> Iterator[Definition]:
        for use in filter(None, uses):
            for definition in self.meaning(source, use) - seen:
                seen.add(definition)
                if isinstance(definition.node, Function) and use[-1] in definition.names:  # It is called.
                    yield from self._altered(definition.source, definition.changes, seen)
                else:
                    yield definition


class Reachable:
    """The definitions that are reached so far, which grow as roots are added.

    Naming a class reaches its body, but for the plain methods: those are reached when their names are used.
    """

    def __init__(self, graph: NameGraph) -> None:
        self.reached: set[Definition] = set()
        self._graph = graph
        self._classes: set[Definition] = set()
        self._attributes: set[str] = set()

    def add_name(self, path: Path, name: str) -> None:
        use = tuple(name.split("."))
        self._attributes.update(use[1:])
        for source in self._graph.definitions:
            if source.path == path:
                self.add(self._graph.meaning(source, use))

    def add_lines(self, judging: Collection[Line], first_use: Collection[Line]) -> None:
        """A late import runs every top-level line once, so only in a function does a first use count."""
        for source, found in self._graph.definitions.items():
            for definition in (part for each in found for part in (each, *each.members)):
                lines = [(str(source.path), line) for line in definition.running_lines]
                is_function = isinstance(definition.node, Function)
                if any(line in judging or (is_function and line in first_use) for line in lines):
                    self.add([definition])

    def add(self, roots: Iterable[Definition]) -> None:
        waiting = list(roots)
        while waiting := [each for each in waiting or self._used_members() if each not in self.reached]:
            self.reached.update(waiting)
            waiting = [needed for each in waiting for needed in self._needs(each) if needed not in self.reached]

    def _needs(self, definition: Definition) -> Iterator[Definition]:
        owner = definition.owner
        self._classes.add(owner or definition)
        self._attributes |= definition.attributes
        yield from self._graph.altered_by.get(definition, ())
        yield from (member for member in definition.members if not _is_plain_method(member.node))
        if owner and ANY_NAME in definition.attributes:
            yield from owner.members
        for use in definition.uses:
            yield from self._graph.meaning(definition.source, use)
            yield from (member for member in (owner.members if owner else ()) if use[0] in member.names)

    def _used_members(self) -> Sequence[Definition]:
        return [member for owner in self._classes for member in owner.members if member.names & self._attributes]


def _is_plain_method(node: ast.stmt) -> bool:
    """Python calls a special method unasked, and a library may call a decorated one."""
    if not isinstance(node, Function) or node.name.startswith("__"):
        return False
    plain = ("staticmethod", "classmethod", "property", "cached_property")
    return all(ast.unparse(decorator).rpartition(".")[2] in plain for decorator in node.decorator_list)
