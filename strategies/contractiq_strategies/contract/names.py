"""Customer names. Faker fills a pool once, since inside a strategy it neither repeats nor shrinks."""

import re
import unicodedata
from functools import cache, lru_cache

from faker import Faker

_NAMES_PER_LOCALE = 60


@cache
def customer_names() -> tuple[str, ...]:
    """ACME, then American and Brazilian companies from the shortest to the longest."""
    names: set[str] = set()
    for locale in ("en_US", "pt_BR"):
        faker = Faker(locale, providers=["faker.providers.company", "faker.providers.person"], use_weighting=False)
        faker.seed_instance(0)
        names.update(faker.company() for _ in range(_NAMES_PER_LOCALE))
    return ("ACME", *sorted(names, key=lambda name: (len(name), name)))


def without_accents(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFD", text) if not unicodedata.combining(char))


@lru_cache(maxsize=1024)
def slug(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", without_accents(name).lower()))
