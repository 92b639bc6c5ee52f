import pytest
from hypothesis import given

from contractiq_eval.reports.text import clipped, one_line, visible
from tests.reports.samples import hostile_text


@pytest.mark.parametrize(
    "code", [0, 9, 13, 0x1B, 0x9B, 0xA0, 0xAD, 0x34F, 0x200B, 0x202E, 0x3164, 0xD800, 0xFE0F, 0xE0041]
)
def test_an_invisible_character_is_spelt_out(code):
    assert visible(f"4{chr(code)}8") == f"4<U+{code:04X}>8"


def test_ordinary_text_is_left_alone():
    text = "A multa é R$ 4.800,00 – “ação” [1].\n## std::string 日本"
    assert visible(text) == text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a\n  ::error::x", "a\n  <U+003A>:error::x"),
        ("a ##vso[task.complete]", "a <U+0023>#vso[task.complete]"),
        ("[[ATTACHMENT|x]]", "<U+005B>[ATTACHMENT|x]]"),
    ],
)
def test_text_cannot_give_orders_to_a_ci_server(text, shown):
    assert visible(text) == shown


@given(hostile_text)
def test_visible_text_is_printable_and_stays_as_it_is(text):
    assert one_line(text).isprintable()
    assert visible(visible(text)) == visible(text)


def test_a_cut_says_how_much_is_gone():
    assert clipped("abcde", 5) == "abcde"
    assert clipped("abcde", 2) == "ab… (3 more characters)"
