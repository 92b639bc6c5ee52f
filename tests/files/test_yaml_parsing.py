import pytest

from contractiq_eval.core.errors import InputError
from contractiq_eval.files.yaml_parsing import parse_yaml


def nested_aliases(levels, leaf="x"):
    lines = [f"a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]" for level in range(1, levels + 1)]
    return "\n".join([f"a0: &a0 {leaf}", *lines])


@pytest.mark.parametrize("text", [nested_aliases(40), nested_aliases(40, "[]"), nested_aliases(4, "x" * 2000)])
def test_aliases_that_would_fill_memory_are_refused(text):
    with pytest.raises(InputError, match=r"bomb\.yaml: its aliases repeat too much"):
        parse_yaml(text, "bomb.yaml")


def test_ordinary_aliases_are_read():
    assert parse_yaml(nested_aliases(2), "fine.yaml")["a2"] == [["x"] * 9] * 9


def test_an_alias_inside_itself_is_refused():
    with pytest.raises(InputError, match="not valid YAML"):
        parse_yaml("&a [*a]", "loop.yaml")
