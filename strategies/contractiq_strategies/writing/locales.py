"""A locale is how one language writes numbers, units and months, with the few sentences that disguises add."""

import re
import tomllib
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

import babel
from babel.numbers import get_currency_symbol, get_decimal_symbol, get_group_symbol
from babel.units import format_unit
from num2words import num2words  # type: ignore[import-untyped]

LANGUAGES = ("en", "pt-BR")
BUSINESS_DAY = "business day"
TIME_UNITS = ("second", "minute", "hour", "day", BUSINESS_DAY, "week", "month", "year")
_FEMININE = {"um": "uma", "dois": "duas", "entos": "entas"}
_FEMININE_UNITS = ("hour", "week", "GBP", "instalment")


@lru_cache(maxsize=4096)
def _spelt(number: int | Decimal, speller: str, to: str) -> str:
    words: str = num2words(number, lang=speller, to=to)
    return words.replace(",", "")


@dataclass(frozen=True, eq=False)
class Locale:
    """`words` is the language's table in locales.toml."""

    language: str
    words: dict[str, Any]

    @cached_property
    def data(self) -> babel.Locale:
        return babel.Locale.parse(self.language, sep="-")

    @property
    def is_english(self) -> bool:
        return self.language == "en"

    @cached_property
    def decimal_mark(self) -> str:
        return get_decimal_symbol(self.data)

    @cached_property
    def group_mark(self) -> str:
        return get_group_symbol(self.data)

    @cached_property
    def months(self) -> list[str]:
        return [self.data.months["format"]["wide"][month] for month in range(1, 13)]

    @cached_property
    def short_months(self) -> list[str]:
        return [self.data.months["format"]["abbreviated"][month].rstrip(".") for month in range(1, 13)]

    @cached_property
    def time_units(self) -> dict[str, list[str]]:
        """Each unit's singular and plural."""
        named = [unit for unit in TIME_UNITS if unit != BUSINESS_DAY]
        names = {u: [format_unit(n, f"duration-{u}", locale=self.data)[2:] for n in (1, 2)] for u in named}
        return names | {BUSINESS_DAY: self.words["business_day"]}

    def symbol(self, currency: str) -> str:
        return _symbol(currency, self)

    def digits(self, number: Decimal, *, grouped: bool = True) -> str:
        """The number with as many decimals as it has."""
        return format(number, ",f" if grouped else "f").translate(self._marks)

    @cached_property
    def _marks(self) -> dict[int, str]:
        return {ord(","): self.group_mark, ord("."): self.decimal_mark}

    def in_words(self, number: Decimal, unit: str = "") -> str:
        """The number in the gender of its unit."""
        words = _spelt(int(number) if number % 1 == 0 else number.normalize(), self.words["speller"], "cardinal")
        if self.is_english or unit not in _FEMININE_UNITS:
            return words
        return re.sub(r"\bum\b|\bdois\b|entos\b", lambda word: _FEMININE[word[0]], words)

    def ordinal(self, number: int) -> str:
        """Such as 3rd. Portuguese marks only the first day of a month."""
        return _spelt(number, "en", "ordinal_num") if self.is_english else f"{number}{'º' * (number == 1)}"

    def scale_word(self, scale: int, number: Decimal) -> str:
        words: list[str] = [word for word, size in self.words["scales"].items() if size == scale]
        return words[-1 if number >= 2 else 0]


@lru_cache(maxsize=256)
def _symbol(currency: str, locale: Locale) -> str:
    return get_currency_symbol(currency, locale.data)


@cache
def locale(language: str) -> Locale:
    tables = tomllib.loads(files(__package__).joinpath("locales.toml").read_text(encoding="utf-8"))
    return Locale(language, tables[language])
