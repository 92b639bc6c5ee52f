from dataclasses import fields
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from contractiq_eval.prose.document import Document
from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.values import Date, Duration, Fraction, Number, Percentage, Unit
from tests.prose.texts import HOSTILE_TEXTS


def values(text, language="en"):
    return [quantity.value for quantity in Document(text, language).quantities]


@pytest.mark.parametrize(
    ("language", "text", "amount", "currency"),
    [
        ("en", "USD 4,800.00", "4800", "USD"),
        ("en", "$4.8k", "4800", "USD"),
        ("en", "4 800,50 €", "4800.5", "EUR"),
        ("en", "CHF 4'800.00", "4800", "CHF"),
        ("en", "USD 4.800", "4.8", "USD"),
        ("en", "USD 1.234.567", "1234567", "USD"),
        ("en", "$0.125", "0.125", "USD"),
        ("en", "-$5", "-5", "USD"),
        ("en", "１２ euros", "12", "EUR"),
        ("en", "750 (US dollars)", "750", "USD"),
        ("en", "fifty cents", "0.5", "USD"),
        ("en", "twenty-four hundred and six pounds and one penny", "2406.01", "GBP"),
        ("en", "one million, two hundred thousand and five dollars", "1200005", "USD"),
        ("pt-BR", "US$ 4.800", "4800", "USD"),
        ("pt-BR", "US$ 4,800", "4.8", "USD"),
        ("pt-BR", "US$ 4,800.00", "4800", "USD"),
        ("pt-BR", "R$ 4,8 mil", "4800", "BRL"),
        ("pt-BR", "4 mil e 800 reais", "4800", "BRL"),
        ("pt-BR", "mil cento e um reais e dez centavos", "1101.1", "BRL"),
        ("pt-BR", "dez mil novecentos e trinta reais", "10930", "BRL"),
        ("pt-BR", "dois milhões de dólares", "2000000", "USD"),
    ],
)
def test_money(language, text, amount, currency):
    (quantity,) = Document(f"x {text} x", language).quantities

    assert quantity.value.amount == Decimal(amount)
    assert currency in quantity.value.currencies
    assert str(quantity.span) == text


def test_a_second_sign_narrows_a_vague_one():
    assert [money.currencies for money in values("$5 CAD, USD $6")] == [{"CAD"}, {"USD"}]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "25.0%", [Percentage(25)]),
        ("en", "twelve and a half per cent", [Percentage(Decimal("12.5"))]),
        ("en", "twelve point two five percent", [Percentage(Decimal("12.25"))]),
        ("en", "12½%", [Percentage(Decimal("12.5"))]),
        ("pt-BR", "doze vírgula cinco por cento", [Percentage(Decimal("12.5"))]),
        ("en", "three quarters, 1/4", [Fraction(75), Fraction(25)]),
        ("en", "two weeks", [Duration(14, Unit.DAY)]),
        ("en", "a 60-day wait", [Duration(60, Unit.DAY)]),
        ("en", "sixty (60) business days", [Duration(60, Unit.BUSINESS_DAY)]),
        ("en", "sixty (90) days", [Duration(60, Unit.DAY), Duration(90, Unit.DAY)]),
        ("en", "a year and a half", [Duration(18, Unit.MONTH)]),
        ("pt-BR", "meio ano", [Duration(6, Unit.MONTH)]),
        ("en", "five twenty", [Number(5), Number(20)]),
        ("en", "no one, a thing", []),
        ("en", "03/04/2026", [Date(2026, 3, 4)]),
        ("pt-BR", "03/04/2026", [Date(2026, 4, 3)]),
        ("en", "28/09/26", [Date(2026, 9, 28)]),
        ("en", "Sept. 28th, 2026", [Date(2026, 9, 28)]),
        ("en", "the twenty-first of May", [Date(None, 5, 21)]),
        ("en", "February 30", [Date(None, 2, 30)]),
        ("en", "5 May, but 5 may", [Date(None, 5, 5), Number(5)]),
        ("en", "until 2028, 09/2026, 2026-10", [Date(2028, None, None), Date(2026, 9, None), Date(2026, 10, None)]),
        ("pt-BR", "1º de março de 2027", [Date(2027, 3, 1)]),
        ("pt-BR", "janeiro de dois mil e vinte e oito", [Date(2028, 1, None)]),
        ("pt-BR", "set/2027 e 30/11", [Date(2027, 9, None), Date(None, 11, 30)]),
    ],
)
def test_other_quantities(language, text, expected):
    assert values(text, language) == expected


def test_a_price_by_the_month_holds_no_duration():
    assert len(values("$450 a month")) == 1


def test_markers_links_and_struck_text_hold_no_quantity():
    assert values("[1] [text](https://example.com/25) ~~$5~~ <!-- 9 --> https://example.com/7") == []


def test_a_name_holds_no_quantity():
    assert Document("Ask Seven Days Ltd.", names=["Seven Days Ltd"]).quantities == []


def test_a_span_leads_back_through_folding_to_the_original():
    text = "Ação — **USD 4,\u200b800.00**."

    (quantity,) = Document(text).quantities

    assert text[quantity.span.start : quantity.span.end] == "USD 4,\u200b800.00"


@given(HOSTILE_TEXTS, st.sampled_from(["en", "pt-BR"]))
def test_any_text_gives_ordered_spans_inside_it(text, language):
    spans = [quantity.span for quantity in Document(text, language).quantities]

    assert all(0 <= span.start < span.end <= len(text) for span in spans)
    assert [span.start for span in spans] == sorted(span.start for span in spans)


@pytest.mark.parametrize("language", CONVENTIONS)
def test_every_word_of_a_language_is_listed_as_a_text_is_read_without_its_accents(language):
    tables = [getattr(CONVENTIONS[language], field.name) for field in fields(CONVENTIONS[language])]
    words = [word for table in tables if isinstance(table, dict | frozenset) for word in table if word.isalpha()]

    assert words
    assert [word for word in words if fold(word) != word] == []


@pytest.mark.parametrize("text", [r"It is \(5\). 16 are left.", "It is <span>5</span>. 16 are left."])
def test_a_full_stop_after_markup_ends_its_sentence(text):
    assert Document(text).tokens.words[3:6] == ["5", ".", "16"]
