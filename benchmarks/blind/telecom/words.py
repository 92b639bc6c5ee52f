"""Names of numbers, units and months in English and Portuguese, without accents."""

import re
from decimal import Decimal


def _table(names: str, start: int, step: int = 1) -> dict[str, int]:
    """Number a list of names, where a slash separates synonyms."""
    return {word: start + step * i for i, group in enumerate(names.split()) for word in group.split("/")}


def _names(groups: dict[str, str]) -> dict[str, str]:
    """Map each comma-separated spelling to its canonical name."""
    return {word: name for name, words in groups.items() for word in words.split(",")}


def either(words: dict[str, int] | dict[str, str]) -> str:
    """Give a pattern for any of the words, longest first."""
    return "|".join(re.escape(word) for word in sorted(words, key=len, reverse=True))


SMALL = (
    _table("zero one/um/uma two/dois/duas three/tres four/quatro five/cinco six/seis seven/sete eight/oito", 0)
    | _table("nine/nove ten/dez eleven/onze twelve/doze thirteen/treze fourteen/catorze/quatorze fifteen/quinze", 9)
    | _table("sixteen/dezesseis seventeen/dezessete eighteen/dezoito nineteen/dezenove", 16)
    | _table("twenty/vinte thirty/trinta forty/quarenta fifty/cinquenta sixty/sessenta seventy/setenta", 20, 10)
    | _table("eighty/oitenta ninety/noventa", 80, 10)
    | _table("cem/cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos", 100, 100)
    | _table("oitocentos novecentos", 800, 100)
)
POWERS = _table("thousand/mil million/milhao/milhoes billion/bilhao/bilhoes trillion", 3, 3)
MONTHS = _table(
    "january/jan/janeiro february/feb/fevereiro/fev march/mar/marco april/apr/abril/abr may/maio june/jun/junho "
    "july/jul/julho august/aug/agosto september/sep/sept/setembro october/oct/outubro november/nov/novembro "
    "december/dec/dezembro",
    1,
)
CURRENCIES = _names(
    {
        "USD": "$,us$,usd,dollar,dollars,us dollars,dolar,dolares",
        "BRL": "r$,brl,real,reais",
        "EUR": "€,eur,euro,euros",
        "GBP": "£,gbp,pound,pounds,libras",
        "JPY": "¥,jpy,yen",
        "CAD": "c$,ca$,cad",
    }
)
UNITS = CURRENCIES | _names(
    {
        "%": "%,percent,per cent,por cento",
        "cent": "cent,cents,centavo,centavos",
        "second": "second,seconds,segundos",
        "minute": "minute,minutes,min,minuto,minutos",
        "hour": "hour,hours,hrs,hora,horas",
        "day": "day,days,dia,dias",
        "business day": "business day,business days,working days,dia util,dias uteis",
        "week": "week,weeks,semana,semanas,business weeks",
        "month": "month,months,mes,meses,business months",
        "year": "year,years,ano,anos",
        "business hour": "business hours,horas uteis",
        **{size: size for size in ("kb", "mb", "gb", "tb", "kbps", "mbps", "gbps")},
    }
)
_WORD = rf"(?:{either(SMALL | POWERS)}|hundred)\b"
_RUN = re.compile(rf"(?<!\d )(?<!por )\b{_WORD}(?:(?:,? and |,? e |, |[ -]|(?: point | virgula )){_WORD})*")
_UNIT_NEXT = re.compile(rf"[ -]?(?:de )?(?:(?:to|a|and|e) \w+ )?(?:{either(UNITS)})(?!\w)")


def _total(phrase: str) -> Decimal:
    """Add up one spelled number."""
    whole, *rest = re.split(" point | virgula ", phrase)
    total, current = Decimal(0), Decimal(0)
    for word in re.findall(r"\w+", whole):
        if word in POWERS:
            total, current = total + (current or 1) * 10 ** POWERS[word], Decimal(0)
        elif word == "hundred":
            current = (current or Decimal(1)) * 100
        else:
            current += SMALL.get(word, 0)
    tail = re.findall(r"\w+", " ".join(rest))
    fraction = Decimal("0." + "".join(str(SMALL[word]) for word in tail if word in SMALL) + "0")
    return (total + current + fraction).scaleb(sum(POWERS.get(word, 0) for word in tail))


def to_digits(text: str) -> str:
    """Rewrite spelled numbers as digits, leaving articles and small counts alone."""

    def replace(match: re.Match[str]) -> str:
        """Rewrite one run of number words."""
        total = _total(match[0])
        return f"{total.normalize():f}" if total > 10 or _UNIT_NEXT.match(text, match.end()) else match[0]

    return _RUN.sub(replace, text)
