"""The words that stand around a value, in English and Portuguese together, since one record often holds both."""

from dataclasses import replace
from decimal import Decimal

from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.lexicons.common_words import COMMON_WORDS
from contractiq_eval.prose.lexicons.schema import Conventions, listed, numbered, phrases, words


def _borrowing(own: Conventions, other: Conventions) -> Conventions:
    """A tool's result is often in English whatever the chat is in."""
    months = {name: month for name, month in other.months.items() if len(name) > len("marco")}
    return replace(own, units={**other.units, **own.units}, months={**months, **own.months})


_ENGLISH, _PORTUGUESE = CONVENTIONS["en"], CONVENTIONS["pt-BR"]
MIXED_CONVENTIONS = {"en": _borrowing(_ENGLISH, _PORTUGUESE), "pt-BR": _borrowing(_PORTUGUESE, _ENGLISH)}
ABBREVIATIONS = (
    _ENGLISH.abbreviations | _PORTUGUESE.abbreviations | words("st jr gov sen rep gen lt prof mt")
) - words("set out ago mar dez est art")
FUNCTION_WORDS = (COMMON_WORDS["en"] | COMMON_WORDS["pt-BR"]) - words(
    "free total required written value step ready valor"
)

TOP_LEVEL_DOMAINS = words("com net org io co app dev ai shop store gov edu uk de br ca au example test")
NAME_A_WORD = words("code coupon voucher reference código cupom")
NAME_A_NUMBER = words("seat room gate number version assento quarto portão número versão")
MAY_NAME_A_NUMBER = words("order ticket invoice case pedido chamado")
FOLLOW_A_NAME = words("is was has had will foi está . , ! ?")
"""They tell "order 42 is late" from "order 2 more"."""

ORDINAL_ENDINGS = _ENGLISH.ordinal_endings
BEFORE_A_DAY = words("on by until before after")
AFTER_A_DAY = words("of at and or so to")
RANGE_JOINERS = frozenset(
    ending + joiner
    for ending in ("", *ORDINAL_ENDINGS)
    for joiner in ("-", " - ", " to ", "-to-", " and ", " or ", " a ", " e ", " ou ", " ate ")
)
IDIOMS = listed("a minute, a min, um minuto, um dia, one day, a semana, o mes, the month's")
BEFORE_A_RATE = words("once twice times")
BEFORE_A_VAGUE_SCALE = words("multi several few many")
ONE = words("one um uma")

ABOVE = listed(
    "over, above, more than, greater than, higher than, upwards of, exceeds, exceeding, "
    "mais de, mais que, acima de, superior a"
)
BELOW = listed(
    "under, below, less than, fewer than, lower than, nearly, almost, menos de, menos que, abaixo de, inferior a, quase"
)
AT_LEAST = listed("at least, minimum of, pelo menos, no mínimo, ao menos")
AT_MOST = listed("at most, up to, maximum of, no máximo, até")
ABOUT = listed(
    "about, around, approximately, approx, roughly, close to, estimated, cerca de, aproximadamente, "
    "volta de, torno de, uns, umas"
)

POUND = Decimal("453.59237")
MEASURES = phrases(
    {
        spellings: (Decimal(size), unit)
        for unit, sizes in {
            "gram": {
                "mcg, micrograms": "0.000001",
                "mg, milligrams, miligramas": "0.001",
                "g, gram, grams, grama, gramas": "1",
                "kg, kgs, kilo, kilos, kilogram, kilograms, quilo, quilos, quilogramas": "1000",
                "oz, ounce, ounces, onças": "28.349523125",
                "lb, lbs": str(POUND),
            },
            "metre": {
                "mm, millimeters, millimetres, milímetros": "0.001",
                "cm, centimeters, centimetres, centímetros": "0.01",
                "meter, meters, metre, metres, metro, metros": "1",
                "km, kilometer, kilometers, kilometre, kilometres, quilômetro, quilômetros": "1000",
                "inch, inches, polegadas": "0.0254",
                "ft, foot, feet, pés": "0.3048",
                "yard, yards, yd": "0.9144",
                "mile, miles, milha, milhas": "1609.344",
            },
            "litre": {
                "ml, milliliters, millilitres, mililitros": "0.001",
                "liter, liters, litre, litres, litro, litros": "1",
                "gallon, gallons": "3.785411784",
                "teaspoon, teaspoons, tsp": "0.005",
                "tablespoon, tablespoons, tbsp": "0.015",
                "cup, cups": "0.24",
            },
            "megabyte": {"kb": "0.001", "mb, megabytes": "1", "gb, gigabytes": "1000", "tb, terabytes": "1000000"},
            "second": {"second, seconds, sec, secs, segundo, segundos": "1"},
            "f": {"f, degrees f, degree f, fahrenheit, degrees fahrenheit, graus fahrenheit": "1"},
            "c": {"c, degrees c, degree c, celsius, degrees celsius, graus celsius": "1"},
        }.items()
        for spellings, size in sizes.items()
    }
)

AFTERNOON = listed("pm, in the afternoon, in the evening, at night, da tarde, da noite")
MORNING = listed("am, in the morning, da manhã, da madrugada")
NAMED_HOURS = {"noon": 12, "midday": 12, "meio-dia": 12, "midnight": 0, "meia-noite": 0}
HOURS_IN_WORDS = {
    word: hour
    for each in CONVENTIONS.values()
    for word, hour in each.numbers.items()
    if 1 <= hour <= 12 and word != "um"
}
MINUTES_IN_WORDS = {
    name: minutes
    for minutes, names in {
        15: "fifteen, e quinze",
        30: "thirty, e meia, e trinta",
        45: "forty-five, forty five, e quarenta e cinco",
    }.items()
    for name in listed(names)
}

WEEKDAYS = {
    **numbered(
        "monday|mondays|mon tuesday|tuesdays|tue|tues wednesday|wednesdays|wed thursday|thursdays|thu|thurs "
        "friday|fridays|fri saturday|saturdays|sat sunday|sundays|sun",
        start=0,
    ),
    **numbered("segunda|segundas terça|terças quarta|quartas quinta|quintas sexta|sextas", start=0),
    **numbered("sábado|sábados domingo|domingos", start=5),
}
UNCERTAIN_HOURS = words("either depending dependendo")
THROUGH = words("- to through thru until till a ate ao")
SETS_OF_WEEKDAYS = {
    name: days
    for names, days in {
        "weekdays, dias de semana": range(5),
        "weekends, weekend, fins de semana, fim de semana": range(5, 7),
        "daily, every day, everyday, seven days a week, 7 days a week, todos os dias, diariamente": range(7),
    }.items()
    for name in listed(names)
}
