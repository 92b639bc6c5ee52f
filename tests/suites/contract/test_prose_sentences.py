"""Kinds of sentence, each with its right verdict. The files in sentences/ explain their format."""

import pytest

from tests.suites.contract.labelled import KNOWN_WRONG, is_judged_rightly, sections, sentence_case


@pytest.mark.parametrize("section", list(sections()), ids=lambda section: " ".join(section[:3]))
def test_only_the_marked_sentences_are_judged_wrongly(section):
    *heading, lines = section

    wrong = [line for line in lines if not is_judged_rightly(sentence_case(*heading, line))]

    assert lines
    assert wrong == [line for line in lines if line.startswith(KNOWN_WRONG)]
