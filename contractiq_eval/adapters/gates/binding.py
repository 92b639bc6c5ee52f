"""Binds a gate's parameters to a case, and so settles what the gate is shown of it."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from contractiq_eval.core.case import Case
from contractiq_eval.core.digest import digest
from contractiq_eval.core.model import Json
from contractiq_eval.core.record import PART_NAMES, Record

_PART_CALLED = {name: part for part, names in PART_NAMES.items() for name in names}
_IN_A_CHAT = frozenset({"messages", "sources", "tool_calls"})


def with_id(content: Json) -> Json:
    """Under its own id, or else one that follows from the rest and so gives nothing away."""
    if content.get("id") is not None:
        return content
    made = {"id": digest(content)[:16]}
    return made | content | made


@dataclass(frozen=True)
class View:
    """What one gate is shown of one case. `sees` is None where that is all of it, and then `shown` is the case.

    Otherwise `shown` holds an argument for each name, and those that `by_position` lists are passed in that order.
    """

    shown: Json
    sees: frozenset[str] | None = None
    is_whole: bool = True
    by_position: tuple[str, ...] = ()
    made: Json = field(default_factory=dict)
    """The arguments that are of our own making: an id."""

    @cached_property
    def key(self) -> bytes:
        """Keys in another order make another case, since a gate can tell them apart."""
        return hashlib.blake2b(json.dumps(self.shown).encode(), digest_size=16).digest()

    @cached_property
    def case(self) -> Json:
        return with_id(self.shown)

    @cached_property
    def request(self) -> str:
        """As JSON text, so that each call gets a copy that it may change."""
        if self.is_whole:
            return json.dumps({"args": [self.case], "kwargs": {}})
        named = self.shown | self.made
        return json.dumps({"args": [named.pop(name) for name in self.by_position], "kwargs": named})


@dataclass(frozen=True)
class Unbound:
    """Why a case cannot be put to a gate, and how to mend that."""

    reason: str
    fix: str


class Binding:
    """The parameters of a Python gate, each as a name, a kind and whether it is required. A command has none."""

    def __init__(self, parameters: Iterable[tuple[str, str, bool]] = (("case", "VAR_POSITIONAL", False),)) -> None:
        kinds = {name: kind for name, kind, _ in parameters}
        self._names = [name for name, kind in kinds.items() if not kind.startswith("VAR_")]
        self._required = [name for name, _, is_required in parameters if is_required and name in self._names]
        self._by_position = [name for name in self._names if kinds[name] == "POSITIONAL_ONLY"]
        self._takes_any_key = "VAR_KEYWORD" in kinds.values()
        takes_an_argument = any("POSITIONAL" in kind for kind in kinds.values())
        self._can_take_the_case = takes_an_argument and self._required in ([], self._names[:1])

    def view(self, case: Case) -> View | Unbound:
        content = case.unlabelled()
        if self._gets_the_case(case, content):
            return View(content)
        if not self._names and not self._takes_any_key:
            return Unbound("it takes no parameter", "Give it one for the case, or one for each key that it reads.")
        arguments, sees = self._arguments(case, content)
        made = {"id": with_id(content)["id"]} if "id" in self._names and "id" not in arguments else {}
        if missing := [name for name in self._required if name not in arguments and name not in made]:
            return _unbound(missing[0], case, content)
        if not arguments:
            return _unbound(self._names[0] if self._names else "**", case, content)
        by_position = tuple(name for name in self._by_position if name in arguments or name in made)
        if list(by_position) != self._by_position[: len(by_position)]:
            return _unbound(next(name for name in self._by_position if name not in by_position), case, content)
        return View(arguments, sees, is_whole=False, by_position=by_position, made=made)

    def _gets_the_case(self, case: Case, content: Json) -> bool:
        """Parameters with defaults, as in `check(case, strict=True)`, leave the first one alone."""
        if not self._can_take_the_case:
            return False
        if isinstance(case, Record):
            return not any(name in content or name in _PART_CALLED for name in self._required or self._names)
        return len(self._names) < 2 or self._names[0] not in content or content.keys().isdisjoint(self._names[1:])

    def _arguments(self, case: Case, content: Json) -> tuple[Json, frozenset[str] | None]:
        keys = [key for key in content if self._takes_any_key or key in self._names]
        arguments = {key: content[key] for key in keys}
        if not isinstance(case, Record):
            return arguments, None
        sees = {part for key in keys for part in case.parts_under(key)}
        wanted = [name for name in self._names if name in _PART_CALLED and content.get(name) is None]
        parts = case.parts() if wanted or "messages" in sees else {}
        for name in wanted:
            if (part := _PART_CALLED[name]) in parts:
                arguments[name] = parts[part]
                sees.add(part)
        if "messages" in sees:
            apart = {part for key in content for part in case.parts_under(key)}
            sees |= _IN_A_CHAT | (parts.keys() - apart)
        return arguments, None if self._takes_any_key else frozenset(sees)


def _unbound(name: str, case: Case, content: Json) -> Unbound:
    keys, part = ", ".join(content) or "none", _PART_CALLED.get(name)
    if not isinstance(case, Record):
        fix = f"The case's keys are: {keys}. Rename the parameter to one of them, or give it a default."
        return Unbound(f"its parameter {name!r} is no key of the case", fix)
    if part is None:
        fix = f"Rename the parameter to one of them or to a part ({', '.join(PART_NAMES)}), or give it a default."
    else:
        option = "messages" if part == "tool_calls" else part
        fix = f"Name the place with --set {option}=KEY, or give the parameter a default."
    return Unbound(f"the record has nothing for its parameter {name!r}", f"The record's keys are: {keys}. {fix}")
