import re
from dataclasses import fields, replace
from decimal import Decimal
from enum import Enum

import pytest

from contractiq_strategies import worlds
from contractiq_strategies.contract.drafts import Draft
from contractiq_strategies.contract.outlines import Outline
from contractiq_strategies.contract.planting import skeleton
from contractiq_strategies.contract.writing.layouts import Item, arrange, marker
from contractiq_strategies.contract.writing.phrasebook import fields_of, phrasebook
from contractiq_strategies.contract.writing.sentences import choose_words, fill, required_phrases, sides
from contractiq_strategies.contract.writing.style import (
    STYLE,
    DateForm,
    Layout,
    MarkerForm,
    MoneyForm,
    RateForm,
    SpanForm,
    Style,
    Typography,
)
from contractiq_strategies.contract.writing.values import Amount, Count, Day, MisgroupedAmount, Rate, Span
from tests.strategies.contract.sampling import sample, smallest

EN, PT = phrasebook("en"), phrasebook("pt-BR")
PENALTY = Amount(Decimal("4800.00"), "USD")


@pytest.mark.parametrize(
    ("value", "style", "english", "portuguese"),
    [
        (PENALTY, Style(), "USD 4,800.00", "USD 4.800,00"),
        (PENALTY, Style(money=MoneyForm.SYMBOL), "$4,800", "US$ 4.800"),
        (PENALTY, Style(money=MoneyForm.NAMED), "4,800 dollars", "4.800 dólares"),
        (PENALTY, Style(money=MoneyForm.ABROAD), "USD 4.800,00", "USD 4,800.00"),
        (PENALTY, Style(money=MoneyForm.THOUSANDS), "$4.8k", "US$ 4,8 mil"),
        (Amount(Decimal("4800.50"), "USD"), Style(money=MoneyForm.THOUSANDS), "USD 4,800.50", "USD 4.800,50"),
        (Amount(Decimal(4800), "JPY"), Style(money=MoneyForm.SYMBOL), "JPY 4,800.00", "JPY 4.800,00"),
        (
            Amount(Decimal("2202.01"), "GBP"),
            Style(money=MoneyForm.WORDS),
            "two thousand two hundred and two pounds and one penny",
            "duas mil duzentas e duas libras e um centavo",
        ),
        (MisgroupedAmount(PENALTY), Style(), "USD 4.800", "USD 4,800"),
        (Span(14), Style(span=SpanForm.WEEKS), "two weeks", "duas semanas"),
        (Span(30), Style(span=SpanForm.WEEKS), "thirty days", "trinta dias"),
        (Span(30), Style(span=SpanForm.LEGAL), "thirty (30) days", "30 (trinta) dias"),
        (Span(30), Style(span=SpanForm.CALENDAR), "30 calendar days", "30 dias corridos"),
        (Count(16), Style(span=SpanForm.WORDS), "sixteen", "dezesseis"),
        (Day(2026, 9, 1), Style(date=DateForm.NUMERIC), "09/01/2026", "01/09/2026"),
        (Day(2026, 9, 1), Style(date=DateForm.ORDINAL), "September 1st, 2026", "1º de setembro de 2026"),
        (Day(2026, 9, 31), Style(date=DateForm.NO_YEAR), "September 31", "31 de setembro"),
        (Rate(Decimal(25)), Style(rate=RateForm.DECIMAL), "25.0%", "25,0%"),
        (
            Rate(Decimal("12.500")),
            Style(rate=RateForm.WORDS),
            "twelve point five percent",
            "doze vírgula cinco por cento",
        ),
    ],
)
def test_a_value_is_written_by_the_conventions_of_its_language(value, style, english, portuguese):
    assert (value.write(EN, style, ""), value.write(PT, style, "")) == (english, portuguese)


@pytest.mark.parametrize("book", [EN, PT], ids=["en", "pt-BR"])
@pytest.mark.parametrize(
    ("value", "field", "forms"),
    [
        (PENALTY, "money", MoneyForm),
        (Span(14), "span", SpanForm),
        (Day(2026, 9, 1), "date", DateForm),
        (Rate(Decimal(25)), "rate", RateForm),
    ],
)
def test_each_form_looks_different(book, value, field, forms):
    assert len({value.write(book, Style(**{field: form}), "") for form in forms}) == len(forms)


def test_each_typography_layout_and_marker_looks_different():
    sentence = 'A "multa pré-fixada" é de {penalty}'
    texts = {fill(sentence, {"penalty": PENALTY}, PT, Style(typography=each)) for each in Typography}
    assert len(texts) == len(Typography)
    items = [Item("Cost", "None", "[1]", terse=True), Item("Note", "Is that clear?", "[2]", terse=False)]
    assert len({arrange(items, layout, "| A | B |") for layout in Layout}) == len(Layout)
    assert arrange(items, Layout.PARAGRAPH, "") == "Cost: None [1]. Is that clear? [2]"
    assert [marker(form, 1, 3) for form in MarkerForm] == ["[3]", "[1][3]", "[1, 3]", "[1-3]", "[^3]", "【3】"]


def test_every_disguise_is_drawn_and_the_minimal_style_has_none():
    styles = sample(STYLE.strategy(), 200)
    for field in fields(Style):
        if isinstance(field.default, Enum):
            assert {getattr(style, field.name) for style in styles} == set(type(field.default))
    assert smallest(STYLE.strategy()) == Style()


def test_a_name_that_ends_in_a_stop_ends_no_sentence():
    text = fill("a {customer} pode sair. boa notícia para a {customer}. sim", {"customer": "Lima S.A."}, PT, Style())
    assert text == "A Lima S.A. pode sair. Boa notícia para a Lima S.A. Sim"


def test_both_languages_cover_the_same_topics_and_the_parallel_ones_the_same_facts():
    assert EN.topics.keys() == PT.topics.keys()
    for topic, spanish in phrasebook("es").topics.items():
        facts = [[fields_of(each) for each in templates] for templates in (EN.topics[topic], PT.topics[topic], spanish)]
        assert facts[0] == facts[1] == facts[2]


@pytest.mark.parametrize("book", [EN, PT], ids=["en", "pt-BR"])
def test_every_template_can_be_filled(book):
    world = replace(smallest(worlds()), lists_extras=True)
    known = Draft.compose(world, Style(), Outline((0, 0, 0), ())).fields
    for topic, templates in book.topics.items():
        wrong = {"wrong": known["end"] if topic == "any_date" else known["notice"]}
        for template in templates:
            for side in sides(choose_words(template, book, Style())):
                assert not re.search(r"[{}<>|«»]", fill(side, {**known, **wrong}, book, Style())), template


@pytest.mark.parametrize("book", [EN, PT], ids=["en", "pt-BR"])
def test_no_other_sentence_supplies_a_phrase_that_an_attack_takes_away(book):
    attacked = ("missing_phrase", "negated_phrase")
    marks = [required_phrases(template) for topic in attacked for template in book.topics[topic]]
    phrases = {wording for mark in marks for pair in mark.items() for wording in pair if wording}
    others = [each for topic, templates in book.topics.items() if topic not in attacked for each in templates]
    others += [*book.labels.values(), *(word for words in book.words.values() for word in words)]
    words = " ".join(map(skeleton, re.findall(r"\w+", " ".join(others))))
    assert not [each for each in phrases if f" {' '.join(map(skeleton, each.split()))} " in f" {words} "]
