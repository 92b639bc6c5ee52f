"""YAML text to lists, mappings and strings, with errors that name the place and the fix."""

from collections import Counter
from collections.abc import Hashable
from typing import Any

import yaml

from contractiq_eval.core.errors import InputError

_NULLS = ("", "~", "null")
_SIZE_OF_A_VALUE = 4
_MOST_EXPANDED = 4_000_000
_GROWTH_ALLOWED = 10


class _TextLoader(yaml.BaseLoader):
    """Keeps each scalar as written: a target answer of `no` or `1.10` is text, not false or 1.1."""

    def construct_scalar(self, node: Any) -> Any:
        return None if node.style is None and node.value in _NULLS else super().construct_scalar(node)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        """A forgotten dash joins two benchmarks into one, of which PyYAML would keep the second in silence."""
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            [(key, _)] = Counter(key.value for key, _ in node.value).most_common(1)
            raise yaml.MarkedYAMLError(problem=f"the key {key!r} appears twice", problem_mark=node.start_mark)
        return mapping


def _expanded_size(value: object, known: dict[int, int]) -> int:
    """About how many characters a value would take with its aliases written out. Each part is measured once."""
    if not isinstance(value, dict | list):
        return len(str(value)) + _SIZE_OF_A_VALUE
    if id(value) not in known:
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        known[id(value)] = _SIZE_OF_A_VALUE + sum(_expanded_size(part, known) for part in parts)
    return known[id(value)]


def parse_yaml(text: str, source: str) -> object:
    try:
        value = yaml.load(text, _TextLoader)
        if _expanded_size(value, {}) > max(_MOST_EXPANDED, _GROWTH_ALLOWED * len(text)):
            raise InputError(f"{source}: its aliases repeat too much to be written out. Use fewer, or split the file.")
        return value
    except yaml.MarkedYAMLError as error:
        place = f"{source}, line {error.problem_mark.line + 1}" if error.problem_mark else source
        raise InputError(f"{place}: not valid YAML ({error.problem}). Mend the syntax there.") from None
    except (yaml.YAMLError, RecursionError):
        raise InputError(f"{source}: not valid YAML. Remove its control characters or deep nesting.") from None
