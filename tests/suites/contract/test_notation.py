import pytest

from contractiq_eval.prose.tokens import Tokens
from contractiq_eval.suites.contract.grammar.lexicons import GRAMMARS
from contractiq_eval.suites.contract.grammar.notation import QUANTITY_WORDS, UNKNOWN, Notation
from contractiq_eval.suites.contract.grammar.rulebook import rulebook

TERMS = {"BREAK": ", but", "NOT": "not", "PET": "cat(s) guinea_pig"}


def focus(line, text):
    notation = Notation(TERMS)
    pattern = notation.pattern(line, None)
    words = text.split()
    match = pattern.regex.search("".join(notation.symbols.get(word, UNKNOWN) for word in words))
    return match and " ".join(words[match.start(1) : match.end(1)])


@pytest.mark.parametrize(
    ("line", "text", "expected"),
    [
        ("feed @PET", "feed cats", "cats"),
        ("feed @PET", "feed guinea pig", "guinea pig"),
        ("feed @PET", "feed dogs", None),
        ("feed the? @cat|dog", "feed the dog", "dog"),
        ("feed big* @cat", "feed big big cat", "cat"),
        ("feed ~2 @cat", "feed my old cat", "cat"),
        ("feed ~2 @cat", "feed my very old cat", None),
        ("feed ~2 @cat", "feed not the cat", None),
        ("feed ~2 @cat", "feed , the cat", None),
        ("feed ..2 @cat", "feed , not cat", "cat"),
        ("feed ..2 @cat", "feed . the cat", None),
        ("feed ..3 @cat|dog", "feed cat and dog", "cat"),
        ("@cat !food", "cat food", None),
        ("@cat &food", "cat food", "cat"),
        ("@ração", "racao", "racao"),
    ],
)
def test_notation(line, text, expected):
    assert focus(line, text) == expected


@pytest.mark.parametrize("language", GRAMMARS)
def test_every_word_of_a_grammar_is_one_that_a_text_can_hold(language):
    words = rulebook(language).symbols.keys() - {*QUANTITY_WORDS, ".", "-"}

    assert [word for word in words if Tokens(f"x , {word}").words[3:] != word.split("-")] == []


@pytest.mark.parametrize("language", GRAMMARS)
def test_every_pattern_that_gives_a_meaning_has_one_focus(language):
    book = rulebook(language)
    tables = [book.amounts, book.notice, book.periods, book.dates, book.fractions, *book.topics.values()]

    assert {pattern.regex.groups for table in tables for pattern in table} == {1}
