import pytest
from hypothesis import given
from hypothesis import strategies as st

from contractiq_eval.reports.diffing import hunks


def marked(before, after):
    found = hunks(before, after)
    sides = [line for hunk in found for line in hunk.before], [line for hunk in found for line in hunk.after]
    return tuple(
        "\n".join("".join(f"[{s.text}]" if s.changed else s.text for s in line) for line in lines) for lines in sides
    )


@pytest.mark.parametrize(
    "sides",
    [
        ("It is USD [4,800.00].", "It is USD [4,800.01]."),
        ("It is allowed.", "It is [not ]allowed."),
        ("It [may well] end.", "It [will never] end."),
        ("if a:\n    return x [<] 1\nend", "if a:\n    return x [>] 1\nend"),
        ("a\n[b]\nc", "a\nc"),
        ("same", "same"),
    ],
)
def test_only_the_differing_words_are_marked(sides):
    assert marked(*(side.replace("[", "").replace("]", "") for side in sides)) == sides


def test_an_invisible_difference_can_be_seen():
    assert marked("a b", "a \u200bb") == ("a b", "a [<U+200B>]b")


def test_long_runs_of_equal_lines_are_folded():
    lines = "".join(f"{number}\n" for number in range(10))
    assert marked(lines + "a\n", lines + "b\n")[1] == "0\n1\n… 6 equal lines …\n8\n9\n[b]"


def test_a_huge_rewrite_is_marked_as_a_whole():
    before, after = "a b " * 5000 + "x", "b a " * 5000 + "y"
    assert marked(f"start {before} end", f"start {after} end") == (f"start [{before}] end", f"start [{after}] end")


texts = st.lists(st.text("ab 1,", max_size=8), min_size=1, max_size=4).map(lambda lines: "\n".join(lines) + ".")


@given(texts, texts)
def test_no_text_is_lost(before, after):
    assert [side.replace("[", "").replace("]", "") for side in marked(before, after)] == [before, after]
