"""What the planter takes for a value. A wrong guess would give a twin a wrong label."""

import pytest

from contractiq_strategies.planting.finding import find_pieces
from contractiq_strategies.writing.locales import locale


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        ("en", "fourteen EUR 2,000 instalments", ["fourteen", "EUR 2,000"]),
        ("en", "14 EUR 2,000 instalments", ["14", "EUR 2,000"]),
        ("en", "Pay 1,200 EUR 30 days later", ["1,200 EUR", "30 days"]),
        ("en", "two thousand dollars and five days", ["two thousand dollars", "five days"]),
        ("en", "At this point two days remain", ["two days"]),
        ("en", "two thousand and fifty dollars", []),
        ("en", "twelve point five percent", []),
        ("en", "two and a half days", []),
        ("pt-BR", "R$ 3.300,00 (três mil e trezentos reais)", ["R$ 3.300,00"]),
        ("pt-BR", "12,5% (doze vírgula cinco por cento)", ["12,5%"]),
        ("pt-BR", "dois mil e um reais", []),
        ("pt-BR", "dois dias e meio", []),
    ],
)
def test_a_part_of_one_number_is_no_value_and_a_count_takes_no_currency_from_the_next(language, text, values):
    assert [piece.text for piece in find_pieces(text, locale(language)) if piece.value] == values
