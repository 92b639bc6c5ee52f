from decimal import Decimal

import pytest

from contractiq_strategies.contract.writing.values import duration, money, periods, rate
from contractiq_strategies.writing.forms import FORMS
from contractiq_strategies.writing.locales import locale
from contractiq_strategies.writing.values import Clock, Day

BY_NAME = {feature.name: form for feature, form in FORMS.items()}
PENALTY = money(Decimal(4800), "USD")


@pytest.mark.parametrize(
    ("name", "value", "english", "portuguese"),
    [
        ("foreign-separators", PENALTY, "USD 4.800,00", "USD 4,800.00"),
        ("closed-up", PENALTY, "USD4800.00", "US$4800,00"),
        ("scale-letter", PENALTY, "$4.8k", None),
        ("scale-letter", money(Decimal("4800.50"), "USD"), None, None),
        ("indian-scale", money(Decimal(250_000), "INR"), "INR 2.5 lakh", None),
        (
            "in-words",
            money(Decimal(2202), "GBP"),
            "two thousand two hundred and two pounds",
            "duas mil duzentas e duas libras",
        ),
        ("in-words", periods(16), "sixteen", "dezesseis"),
        ("in-words", rate(Decimal("12.500")), "twelve point five percent", "doze vírgula cinco por cento"),
        ("time-unit", duration(14), "two weeks", "duas semanas"),
        ("time-unit", duration(30), None, None),
        ("digits-and-words", duration(30), "thirty (30) days", "30 (trinta) dias"),
        ("calendar-days", duration(30), "30 calendar days", "30 dias corridos"),
        ("trailing-zero", rate(Decimal(25)), "25.0%", "25,0%"),
        ("numeric-date", Day(2026, 9, 1), "09/01/2026", "01/09/2026"),
        ("no-year", Day(2026, 9, 31, is_year_understood=True), "September 31", "31 de setembro"),
        ("no-year", Day(2026, 9, 1), None, None),
        ("loose-time", Clock(17, 30), "5:30 p.m.", None),
    ],
)
def test_a_form_follows_the_conventions_of_its_language(name, value, english, portuguese):
    assert [BY_NAME[name](value, locale(language), 0) for language in ("en", "pt-BR")] == [english, portuguese]
