import pytest
from hypothesis import given
from hypothesis import strategies as st

from contractiq_eval.prose.sentences import split_sentences
from contractiq_eval.prose.statements import read_statements
from contractiq_eval.prose.wrapping import unwrapped
from tests.prose.texts import HOSTILE_TEXTS


def test_sentences():
    text = "# Title\nAcme Inc. pays $1.50, i.e. little. [1] Why? See No. 4.\n\n- One\n2. “Two.”\n---"

    assert list(split_sentences(text)) == [
        "Title",
        "Acme Inc. pays $1.50, i.e. little. [1]",
        "Why?",
        "See No. 4.",
        "One",
        "“Two.”",
    ]


def test_a_writer_who_uses_no_capitals_still_ends_sentences():
    assert list(split_sentences("- [x] it is done. we paid $5. see Elm Ave. for more")) == [
        "it is done.",
        "we paid $5.",
        "see Elm Ave. for more",
    ]


@pytest.mark.parametrize(
    "text", ["Together, the two come to EUR\n75. Pay it by the 14th of\nMarch.", "- we keep the parcel for 21\ndays"]
)
def test_a_wrapped_paragraph_is_joined(text):
    assert unwrapped(text) == text.replace("\n", " ")


@pytest.mark.parametrize(
    "text",
    [
        "The rooms that are left are 12\n300 is the price",
        "Total 120\n300 points are left.",
        "The rooms that are left are 12\nPrice: 300.",
        "The rooms that are left are 12\n- 300 is the price.",
        "The rooms that are left are 12\n1. Pay.",
        "1. The rooms that are left are 12\n2. Pay.",
        "# The rooms that are left are 12\n300 is the price.",
        "The rooms that are left are 12\nThe price of each of them is 300 for a night.",
    ],
)
def test_lines_of_their_own_stay_apart(text):
    assert unwrapped(text) == text


@given(HOSTILE_TEXTS, st.sampled_from(["en", "pt-BR"]))
def test_any_text_gives_mentions_that_quote_their_sentence(text, language):
    for statement in read_statements(text, language):
        assert all(statement.text[m.start : m.end].lower() == m.words.lower() for m in statement.mentions)
