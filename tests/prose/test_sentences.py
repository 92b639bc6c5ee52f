from hypothesis import given
from hypothesis import strategies as st

from contractiq_eval.prose.sentences import split_sentences
from contractiq_eval.prose.statements import read_statements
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


@given(HOSTILE_TEXTS, st.sampled_from(["en", "pt-BR"]))
def test_any_text_gives_mentions_that_quote_their_sentence(text, language):
    for statement in read_statements(text, language):
        assert all(statement.text[m.start : m.end].lower() == m.words.lower() for m in statement.mentions)
