import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from contractiq_eval.engine.mutation.patterns import pattern_edits
from contractiq_eval.engine.mutation.source import edited
from tests.engine.mutation.sources import mutated_lines


def mutated(pattern, operator=None, **options):
    return {edited(pattern, [edit]) for name, edit in pattern_edits(pattern, **options) if operator in (None, name)}


@pytest.mark.parametrize(
    ("operator", "pattern", "expected"),
    [
        ("drop an alternative", "a|b|c", {"b|c", "a|c", "a|b"}),
        ("drop an alternative", "x(?P<n>a|(b|c))", {"x(?P<n>(b|c))", "x(?P<n>a)", "x(?P<n>a|(b))", "x(?P<n>a|(c))"}),
        ("drop an alternative", "(?i)a|b", {"(?i)a", "(?i)b"}),
        ("drop an alternative", r"a\|b[|]", set()),
        ("drop a boundary", r"\ba\b", {r"a\b", r"\ba"}),
        ("drop a boundary", r"a\\b[\b]", set()),
        ("drop an anchor", r"^a[^$]\$\Z", {r"a[^$]\$\Z", r"^a[^$]\$"}),
        ("drop a lookaround", "(?<!x)a(?=(b))", {"a(?=(b))", "(?<!x)a"}),
        ("drop a flag", "(?i)a", {"a"}),
        ("drop a flag", "(?is)a(?m:b)", {"(?s)a(?m:b)", "(?i)a(?m:b)", "(?is)a(?:b)"}),
        ("widen a class", r"[]a-c]\d", {r".\d", r"[]a-c]\w"}),
        ("widen a quantifier", "a+?b?c*", {"a*?b?c*", "a+?b*c*"}),
        ("widen a quantifier", "a{3}b{0,2}c{x}", {"a+b{0,2}c{x}", "a{3}b*c{x}"}),
    ],
)
def test_each_operator(operator, pattern, expected):
    assert mutated(pattern, operator) == expected


def test_a_verbose_patterns_comments_are_left_alone():
    assert mutated("a  # b|c+\n", verbose=True) == mutated("(?x)a # b|c+", "drop an alternative") == set()


def test_a_mutant_that_would_not_compile_is_left_out():
    assert mutated("(?<=a{2})b", "widen a quantifier") == set()


@given(
    st.lists(st.sampled_from([*"a|()[]^$*+?{}1,#\n", r"\b", r"\d", "\\", "(?=", "(?<!", "(?i)", "(?:"])), st.booleans()
)
def test_any_text_gives_only_real_changes(pieces, verbose):
    assert "".join(pieces) not in mutated("".join(pieces), verbose=verbose)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (r'P = re.compile("\\bé\n")', {r'P = re.compile("é\n")'}),
        ('P = re.compile("a", re.I | re.S)', {'P = re.compile("a", 0 | re.S)', 'P = re.compile("a", re.I | 0)'}),
        ('P = re.compile(f"^{a|b}x{{2}}")', {'P = re.compile(f"{a|b}x{{2}}")', 'P = re.compile(f"^{a|b}x+")'}),
        ('P = re.compile("a|b" "c")', {'P = re.compile("b" "c")', 'P = re.compile("a" "")'}),
        ('PART = "x$"\nP = re.search(pattern="a" + PART, string="b|c")', {'PART = "x"'}),
        ('from re import match as starts\nP = starts("a$", text)', {'P = starts("a", text)'}),
        ('TABLE = {"a|b": helper(r"c$")}', {'TABLE = {"a|b": helper(r"c")}'}),
    ],
)
def test_patterns_are_found_however_they_are_written(code, expected):
    assert mutated_lines(f"import re\n{code}\n", "pattern") == expected


def test_a_widened_shorthand_matches_all_that_it_did():
    for shorthand, sample in {r"\d": "7", r"\w": "é", r"\s": "\n"}.items():
        [wider] = mutated(shorthand)
        assert re.fullmatch(wider, sample)
