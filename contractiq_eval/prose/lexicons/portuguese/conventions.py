"""How Brazilian Portuguese writes numbers, money, durations and dates."""

from decimal import Decimal

from contractiq_eval.prose.lexicons.currencies import DOLLARS, PESOS, SIGNS, only
from contractiq_eval.prose.lexicons.english.conventions import ENGLISH
from contractiq_eval.prose.lexicons.keys import PORTUGUESE_UNITS
from contractiq_eval.prose.lexicons.schema import Conventions, listed, numbered, phrases, spelt, words
from contractiq_eval.prose.values import Duration, Unit

_BELOW_TWENTY = numbered(
    "um|uma dois|duas três quatro cinco seis sete oito nove dez onze doze treze catorze|quatorze quinze "
    "dezesseis dezessete dezoito dezenove"
)

PORTUGUESE = Conventions(
    abbreviations=words(
        "ltda cia inc ltd sr sra srs dr dra sa art cl ref aprox etc ex obs pag "
        "jan fev mar abr mai jun jul ago set out nov dez"
    ),
    group_mark=".",
    # The English numbers and units are for clauses quoted from a contract in English.
    numbers={
        **ENGLISH.numbers,
        "zero": 0,
        **_BELOW_TWENTY,
        **numbered("vinte trinta quarenta cinquenta sessenta setenta oitenta noventa", start=20, step=10),
        **numbered(
            "cem|cento duzentos|duzentas trezentos|trezentas quatrocentos|quatrocentas quinhentos|quinhentas "
            "seiscentos|seiscentas setecentos|setecentas oitocentos|oitocentas novecentos|novecentas",
            start=100,
            step=100,
        ),
    },
    hundreds=frozenset(),
    scales=spelt({"mil": 10**3, "milhao milhoes": 10**6, "bilhao bilhoes": 10**9, "trilhao trilhoes": 10**12}),
    short_scales={"k": 10**3, "mi": 10**6, "bi": 10**9},
    number_joiners=words("e"),
    range_words=words("- a ou"),
    decimal_words=words("vírgula"),
    halves=phrases({"e meio, e meia, 1/2": Decimal("0.5"), "inteiros e cinco décimos": Decimal("0.5")}),
    articles=frozenset(),
    pronouns=words("um uma one"),
    fractions=phrases(
        {
            "metade, meio, meia": Decimal(50),
            "um terço, terça parte": Decimal(100) / 3,
            "dois terços": Decimal(200) / 3,
            "um quarto, quarta parte": Decimal(25),
            "três quartos": Decimal(75),
            "um quinto, quinta parte": Decimal(20),
            "dois quintos, quatro décimos": Decimal(40),
            "três quintos": Decimal(60),
            "quatro quintos": Decimal(80),
            "um sexto, sexta parte": Decimal(100) / 6,
            "um oitavo, oitava parte": Decimal("12.5"),
            "um décimo, décima parte": Decimal(10),
            "três décimos": Decimal(30),
        }
    ),
    percent_signs=phrases({"%, por cento, porcento, pontos percentuais, percent, per cent": True}),
    currencies=phrases(
        {
            **SIGNS,
            "real, reais, de reais, reais brasileiros, em reais": only("BRL"),
            "dólar, dólares, de dólares, em dólares, dollars": DOLLARS,
            "dólares americanos, dólares norte americanos, dólares estadunidenses": only("USD"),
            "dólares canadenses": only("CAD"),
            "dólares australianos": only("AUD"),
            "de euros, em euros": only("EUR"),
            "libras, libras esterlinas": only("GBP"),
            "francos, francos suíços": only("CHF"),
            "ienes": only("JPY"),
            "pesos argentinos, pesos mexicanos": PESOS,
        }
    ),
    cents=spelt({"centavo centavos": DOLLARS | only("BRL"), "peni pence": only("GBP")}),
    units=phrases(
        {
            "minuto, minutos, min": (1, Unit.MINUTE),
            "hora, horas, h": (1, Unit.HOUR),
            "dia, dias, d, dias corridos, dias consecutivos, dias de calendário, day, days, calendar days": (
                1,
                Unit.DAY,
            ),
            "dia útil, dias úteis, dias de trabalho, business days": (1, Unit.BUSINESS_DAY),
            "semana, semanas, semaninha, semaninhas": (7, Unit.DAY),
            "quinzena, quinzenas": (15, Unit.DAY),
            "mês, meses, mesinho, mesinhos": (1, Unit.MONTH),
            "bimestre": (2, Unit.MONTH),
            "trimestre, trimestres": (3, Unit.MONTH),
            "semestre, semestres": (6, Unit.MONTH),
            "ano, anos": (12, Unit.MONTH),
        }
    ),
    unit_adjectives=frozenset(),
    unnumbered_durations=phrases(
        {
            "a semana": Duration(Decimal(7), Unit.DAY),
            "a quinzena": Duration(Decimal(15), Unit.DAY),
            "o mês": Duration(Decimal(1), Unit.MONTH),
            "o mês e meio": Duration(Decimal("1.5"), Unit.MONTH),
            "o bimestre, do bimestre": Duration(Decimal(2), Unit.MONTH),
            "o trimestre, do trimestre": Duration(Decimal(3), Unit.MONTH),
        }
    ),
    month_first=False,
    months=numbered(
        "janeiro|jan fevereiro|fev março|mar abril|abr maio|mai junho|jun julho|jul agosto|ago setembro|set "
        "outubro|out novembro|nov dezembro|dez"
    ),
    doubtful_months=words("mar dez out"),
    days=phrases(
        {
            "primeiro": 1,
            **_BELOW_TWENTY,
            "vinte": 20,
            **{f"vinte e {word}": 20 + day for word, day in _BELOW_TWENTY.items() if day < 10},
            "trinta": 30,
            "trinta e um": 31,
        }
    ),
    day_articles=frozenset(),
    ordinal_endings=words("o"),
    date_joiners=phrases({"de, /": True}),
    date_openers=listed(
        "em, até, desde, partir de, inicio de, começo de, comecinho de, meados de, trimestre de, semestre de"
    ),
    bounds=spelt(
        {"<": "menos de", ">": "mais de", "<= ≤": "no máximo", ">= ≥": "pelo menos", "~ ≈": "cerca de", "≠": "não"}
    ),
    literals=spelt({"true": "sim", "false": "não", "null none": "nenhum"}),
    key_units=PORTUGUESE_UNITS,
)
