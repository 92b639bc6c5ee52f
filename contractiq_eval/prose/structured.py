"""Rewrites JSON and YAML as labelled lines, in which a number has the unit that its key gives it.

>>> from contractiq_eval.prose.lexicons import CONVENTIONS
>>> print(with_fields_as_lines('{"fee": 35, "currency": "EUR", "waitDays": 3}', CONVENTIONS["en"]).strip())
- fee: EUR 35
- currency: EUR
- wait: 3 days

The text is scanned and not parsed, since models and logs cut objects short, and write them with Python's quotes.
"""

import json
import re
from dataclasses import dataclass

from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.lexicons import keys
from contractiq_eval.prose.lexicons.currencies import ANY_CURRENCY_SIGN, SIGNS
from contractiq_eval.prose.lexicons.schema import Conventions

_STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?")
_START = re.compile(
    r"""(?P<json>(?:\[\s*+){0,3}\{\s*+(?:"[^"\n]{1,200}"|'[^'\n]{1,200}')\s*+:|\A\s*+\[\s*+(?=["\[]))"""
    r"|```ya?ml\b(?P<yaml>.*?)(?:```|\Z)"
    r"|^(?P<line>[ -]*+[a-z]++(?:_[a-z]++)++: *-?\d[\d.]*+ *$)",
    re.DOTALL | re.MULTILINE,
)
_SIGN_OF_DATA = re.compile(r"[{_`]|\[\s*+[\"\[]")
"""Every start has one, and this is sought many times as fast."""
_TOKEN = re.compile(rf"[\s,]*+(?:(?P<string>{_STRING})(?P<colon>\s*:)?|(?P<bare>[\w.+-]+)|(?P<mark>[\[\]{{}}]))")
_YAML_LINE = re.compile(r"(?P<indent>\s*+(?:- +)*)(?:(?P<key>[\w-]+(?: [\w-]+){0,3}):(?:\s+|$))?(?P<value>.*)")
_KEY_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_VALUE_AS_KEY = re.compile(r"\d\d|^\d")
_LONGEST_LABEL = 80


@dataclass(frozen=True, slots=True)
class _Field:
    """`group` tells the objects of one structure apart."""

    parent: str
    key: str
    value: str
    group: int
    is_quoted: bool


def with_fields_as_lines(text: str, conventions: Conventions) -> str:
    if not _SIGN_OF_DATA.search(text):
        return text
    pieces: list[str] = []
    done = 0
    while start := _START.search(text, done):
        if start["json"]:
            fields, end = _json_fields(text, start.start())
        else:
            fields, end = _yaml_fields(start["yaml"] or start["line"] or ""), start.end()
        pieces += text[done : start.start()], "\n", _lines(fields, conventions)
        done = end
    return "".join([*pieces, text[done:]])


def key_words(key: str) -> list[str]:
    """The words of a name in snake case or camel case."""
    return [word.lower() for word in _KEY_WORD.findall(fold(key))]


def _json_fields(text: str, place: int) -> tuple[list[_Field], int]:
    """The fields of the structure that starts there, and where it ends."""
    fields: list[_Field] = []
    parent, key, group = "", "", 0
    outer: list[tuple[str, str, int]] = []
    while token := _TOKEN.match(text, place):
        place = token.end()
        if token["colon"]:
            key = _unquoted(token["string"])
        elif not token["mark"]:
            value = token["bare"] or _unquoted(token["string"])
            fields.append(_Field(parent, key, value, group, not token["bare"]))
        elif token["mark"] in "[{":
            outer.append((parent, key, group))
            if token["mark"] == "{":
                parent, key, group = key, "", place
        else:
            parent, key, group = outer.pop()
            if not outer:
                break
    return fields, place


def _yaml_fields(block: str) -> list[_Field]:
    """The lines of a block scalar are text, whatever colons they hold."""
    fields = []
    outer = [(-1, "", 0)]
    scalar_indent: int | None = None
    for place, line in enumerate(filter(None, map(_YAML_LINE.match, block.splitlines())), 1):
        indent, key, value = len(line["indent"]), line["key"] or "", line["value"].strip()
        if scalar_indent is not None and (indent > scalar_indent or not line[0].strip()):
            text = line[0][indent:].strip()
            fields += [_Field(outer[-1][1], "", text, outer[-1][2], is_quoted=False)] if text else []
            continue
        while outer[-1][0] >= indent:
            outer.pop()
        scalar_indent = None
        if value.strip("|>+-"):
            is_quoted = bool(re.fullmatch(_STRING, value))
            fields.append(_Field(outer[-1][1], key, _unquoted(value) if is_quoted else value, outer[-1][2], is_quoted))
        elif key:
            outer.append((indent, key, place))
            scalar_indent = indent if value else None
    return fields


def _unquoted(string: str) -> str:
    inside = string[1:-1]
    if "\\" not in inside:
        return inside
    try:
        return str(json.loads('"' + re.sub(r'(?<!\\)"', r'\\"', inside.replace("\\'", "'")) + '"', strict=False))
    except ValueError:
        return inside


def _lines(fields: list[_Field], conventions: Conventions) -> str:
    """An amount is in the currency that its own object names, or else in the only one that any does."""
    named = {f.group: f.value.upper() for f in fields if f.key.lower() in keys.CURRENCY and f.value.lower() in SIGNS}
    only = set(named.values())
    usual = only.pop() if len(only) == 1 else ANY_CURRENCY_SIGN
    return "".join(f"- {_line(field, named.get(field.group, usual), conventions)}\n" for field in fields)


def _line(field: _Field, currency: str, conventions: Conventions) -> str:
    value = field.value if field.is_quoted else conventions.literals.get(field.value.lower(), field.value)
    names = [name[:_LONGEST_LABEL] for name in (field.parent, field.key) if name]
    labels = [[name] if _VALUE_AS_KEY.search(name) else key_words(name) for name in names]
    if _NUMBER.fullmatch(value):
        number = value.replace(".", ",") if conventions.group_mark == "." and not field.is_quoted else value
        value = _in_its_unit(number, labels, currency, conventions)
    label = " ".join(word for words in labels for word in words)
    return f"{label}: {value}" if label else value


def _in_its_unit(number: str, labels: list[list[str]], currency: str, conventions: Conventions) -> str:
    """The nearest key that says anything decides. A word that gives the unit is taken out of its label."""
    for words in reversed(labels):
        if words and words[-1] in keys.CITATION and number.isdecimal():
            return f"[{number}]"
        if unit := _take_unit(words, conventions):
            return f"{number} {unit}"
        if not keys.NOT_MONEY.isdisjoint(words):
            break
        if not keys.MONEY.isdisjoint(words) or keys.MONEY_IF_LAST.intersection(words[-1:]):
            return f"{currency} {number}"
    return number


def _take_unit(words: list[str], conventions: Conventions) -> str | None:
    for size in (2, 1):
        for first in reversed(range(len(words) - size + 1)):
            name = " ".join(words[first : first + size])
            if unit := conventions.key_units.get(name) or (name.upper() if name in SIGNS and len(name) == 3 else None):
                del words[first : first + size]
                return unit
    return None
