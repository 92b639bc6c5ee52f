from hypothesis import given

from contractiq_eval.suites.replies.sentences import sentence_spans
from tests.prose.texts import HOSTILE_TEXTS


def test_sentences():
    text = "# Title\nAcme Inc. pays $1.50, i.e. little. Why? Because\nof this.\n\n- One\n2. “Two.”\n---"

    assert [str(sentence) for sentence in sentence_spans(text)] == [
        "Title",
        "Acme Inc. pays $1.50, i.e. little.",
        "Why?",
        "Because\nof this.",
        "One",
        "“Two.”",
    ]


@given(HOSTILE_TEXTS)
def test_any_text_gives_ordered_sentences_inside_it(text):
    spans = sentence_spans(text)

    assert all(0 <= span.start < span.end <= len(text) for span in spans)
    assert [span.start for span in spans] == sorted(span.start for span in spans)
