"""Binds a gate's parameters to a case, and so settles what the gate is shown of it."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Protocol

from pydantic_core import PydanticSerializationError, to_json

from contractiq_eval.core.case import Case
from contractiq_eval.core.digest import digest
from contractiq_eval.core.model import Json
from contractiq_eval.core.record import PART_NAMES, Record

_PART_CALLED = {name: part for part, names in PART_NAMES.items() for name in names}
_IN_A_CHAT = frozenset({"messages", "sources", "tool_calls"})
WHOLE_CASE = (("case", "VAR_POSITIONAL", False),)
"""The parameters of a command or a URL."""


def with_id(content: Json) -> Json:
    """Under its own id, or else one that follows from the rest and so gives nothing away."""
    if content.get("id") is not None:
        return content
    made = {"id": digest(content)[:16]}
    return made | content | made


def _written(value: Json) -> bytes:
    """Several times as quick as `json`, which is left the text that UTF-8 cannot hold."""
    try:
        return to_json(value)
    except PydanticSerializationError:
        return json.dumps(value).encode()


class View:
    """What one gate is shown of one case. `sees` names the parts of a record in that, or is None for all.

    `bound` is the request that puts it to the gate. With none, `shown` is the whole case, and the one argument.
    """

    __slots__ = ("_bound", "_case", "_key", "_request", "is_whole", "sees", "shown")

    def __init__(self, shown: Json, sees: frozenset[str] | None = None, bound: Json | None = None) -> None:
        self.shown, self.sees, self.is_whole, self._bound = shown, sees, bound is None, bound
        self._key = self._request = b""
        self._case: Json | None = None

    @property
    def key(self) -> bytes:
        """Keys in another order make another case, since a gate can tell them apart."""
        self._key = self._key or hashlib.sha256(_written(self.shown)).digest()[:16]
        return self._key

    @property
    def case(self) -> Json:
        self._case = self._case or with_id(self.shown)
        return self._case

    @property
    def call(self) -> Json:
        return self._bound or {"args": [self.case], "kwargs": {}}

    @property
    def request(self) -> bytes:
        """As JSON text, so that each call gets a copy that it may change."""
        self._request = self._request or _written(self.call)
        return self._request


@dataclass(frozen=True)
class Unbound:
    """Why a case cannot be put to a gate, and how to mend that."""

    reason: str
    fix: str


class Binder(Protocol):
    def view(self, case: Case) -> View | Unbound: ...


class Binding:
    """The parameters of a Python gate, each as a name, a kind and whether it is required."""

    def __init__(
        self, parameters: Sequence[tuple[str, str, bool]], noun: str = "parameter", *, is_decorated: bool = False
    ) -> None:
        self._noun, self._is_decorated = noun, is_decorated
        kinds = {name: kind for name, kind, _ in parameters}
        self._names = [name for name, kind in kinds.items() if not kind.startswith("VAR_")]
        self._required = [name for name, _, is_required in parameters if is_required and name in self._names]
        self._positional = [name for name in self._names if "POSITIONAL" in kinds[name]]
        self._only_positional = [name for name in self._names if kinds[name] == "POSITIONAL_ONLY"]
        self._takes_any_key = "VAR_KEYWORD" in kinds.values()
        takes_an_argument = any("POSITIONAL" in kind for kind in kinds.values())
        self._can_take_the_case = takes_an_argument and self._required in ([], self._names[:1])

    def view(self, case: Case) -> View | Unbound:
        content = case.unlabelled()
        if self._gets_the_case(case, content):
            return View(content)
        if not self._names and not self._takes_any_key:
            return Unbound("it takes no parameter", "Give it one for the case, or one for each key that it reads.")
        view = self.by_name(case, content)
        if isinstance(view, View) and not view.shown and not self._required:
            return self._unbound(self._names[0] if self._names else "**", case, content)
        return view

    def by_name(self, case: Case, content: Json | None = None) -> View | Unbound:
        content = case.unlabelled() if content is None else content
        shown, sees = self._arguments(case, content)
        named = shown | ({"id": with_id(content)["id"]} if "id" in self._names else {})
        leading = list(takewhile(named.__contains__, self._positional))
        in_order = self._only_positional[: sum(name in named for name in self._only_positional)]
        if missing := [name for name in (*self._required, *in_order) if name not in named]:
            return self._unbound(missing[0], case, content)
        return View(shown, sees, {"args": [named.pop(name) for name in leading], "kwargs": named})

    def _unbound(self, name: str, case: Case, content: Json) -> Unbound:
        what, keys = f"its {self._noun} {name!r}", ", ".join(content) or "none"
        if isinstance(case, Record) and name in _PART_CALLED:
            return lacking(what, _PART_CALLED[name], content)
        parts = f" or to a part ({', '.join(PART_NAMES)})" * isinstance(case, Record)
        whole = "record" if isinstance(case, Record) else "case"
        fix = f"The {whole}'s keys are: {keys}. Rename the {self._noun} to one of them{parts}, or give it a default."
        return Unbound(f"the {whole} has nothing for {what}", fix)

    def _gets_the_case(self, case: Case, content: Json) -> bool:
        """Parameters with defaults, as in `check(case, strict=True)`, leave the first one alone."""
        if self._is_decorated and not isinstance(case, Record) and content.keys().isdisjoint(self._names):
            return True  # The decorator may supply the other arguments.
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
        wanted = [name for name in self._names if name in _PART_CALLED and content.get(name) is None]
        parts = case.parts() if wanted else {}
        found = {name: _PART_CALLED[name] for name in wanted if _PART_CALLED[name] in parts}
        arguments |= {name: parts[part] for name, part in found.items()}
        return arguments, None if self._takes_any_key else parts_seen(case, keys, found.values())


def parts_seen(record: Record, keys: Iterable[str], parts: Iterable[str] = ()) -> frozenset[str]:
    """These parts, and those under these keys. Whoever sees the messages sees every part that is made from them."""
    seen = frozenset(parts).union(*map(record.parts_under, keys))
    if "messages" not in seen:
        return seen
    return seen | _IN_A_CHAT | set(record.parts()).difference(*map(record.parts_under, record.record))


def lacking(what: str, part: str, record: Json) -> Unbound:
    """A record has no such part, though the gate needs it."""
    option = "messages" if part == "tool_calls" else part
    fix = f"The record's keys are: {', '.join(record) or 'none'}. Add it, or name its place with --set {option}=KEY."
    return Unbound(f"the record has nothing for {what}", fix)
