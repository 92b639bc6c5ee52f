"""How English writes numbers, money, durations and dates."""

from decimal import Decimal

from contractiq_eval.prose.lexicons.currencies import DOLLARS, PESOS, SIGNS, only
from contractiq_eval.prose.lexicons.keys import ENGLISH_UNITS
from contractiq_eval.prose.lexicons.schema import Conventions, listed, numbered, phrases, spelt, words
from contractiq_eval.prose.values import Duration, Unit

_ORDINALS = numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)

ENGLISH = Conventions(
    abbreviations=words(
        "inc ltd ltda co corp plc llc mr mrs ms dr vs etc approx sec art cl para pp incl excl est rs "
        "jan feb mar apr jun jul aug sep sept oct nov dec"
    ),
    group_mark=",",
    numbers={
        **numbered("zero one two three four five six seven eight nine ten eleven twelve", start=0),
        **numbered("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", start=13),
        **numbered("twenty thirty forty fifty sixty seventy eighty ninety", start=20, step=10),
        "hundred": 100,
    },
    hundreds=words("hundred"),
    scales={
        **spelt({"dozen": 12, "thousand grand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}),
        **spelt({"lakh lakhs": 10**5, "crore crores": 10**7}),
    },
    short_scales=spelt({"k": 10**3, "lac lacs": 10**5, "m mn mln": 10**6, "cr": 10**7, "b bn": 10**9, "tn": 10**12}),
    number_joiners=words("and"),
    range_words=words("- to or"),
    decimal_words=words("point"),
    halves=phrases({"and a half, and one half, 1/2": Decimal("0.5")}),
    articles=words("a an"),
    pronouns=words("one"),
    fractions=phrases(
        {
            "half, one half, a half": Decimal(50),
            "a third, one third": Decimal(100) / 3,
            "two thirds": Decimal(200) / 3,
            "a quarter, one quarter, a fourth, one fourth": Decimal(25),
            "three quarters, three fourths": Decimal(75),
            "a fifth, one fifth": Decimal(20),
            "two fifths, four tenths": Decimal(40),
            "three fifths": Decimal(60),
            "four fifths": Decimal(80),
            "a sixth, one sixth": Decimal(100) / 6,
            "an eighth, one eighth": Decimal("12.5"),
            "three eighths": Decimal("37.5"),
            "a tenth, one tenth": Decimal(10),
            "three tenths": Decimal(30),
            "a twentieth, one twentieth": Decimal(5),
        }
    ),
    percent_signs=phrases(
        {
            "%, percent, per cent, pct, pc, per centum, percentage points": True,
            "cents on the dollar, cents on every dollar, cents on the euro, cents per dollar": True,
        }
    ),
    currencies=phrases(
        {
            **SIGNS,
            "dollar, dollars, bucks": DOLLARS,
            "us dollars, us dollar, u s dollars, united states dollars, american dollars, in us dollars": only("USD"),
            "canadian dollars, in canadian dollars": only("CAD"),
            "australian dollars, in australian dollars": only("AUD"),
            "new zealand dollars": only("NZD"),
            "singapore dollars": only("SGD"),
            "hong kong dollars": only("HKD"),
            "in euros": only("EUR"),
            "reais, reals, brazilian reais, brazilian reals, brazilian real, in brazilian reais": only("BRL"),
            "pounds, pounds sterling, british pounds, sterling, quid, in pounds sterling": only("GBP"),
            "francs, swiss francs": only("CHF"),
            "yen, japanese yen": only("JPY"),
            "yuan": only("CNY"),
            "rupee, rupees, indian rupees": only("INR"),
            "mexican pesos, argentine pesos": PESOS,
        }
    ),
    cents={
        "cent": DOLLARS | only("EUR"),
        "cents": DOLLARS | only("EUR"),
        "pence": only("GBP"),
        "penny": only("GBP"),
        "centavo": only("BRL"),
        "centavos": only("BRL"),
    },
    units=phrases(
        {
            "minute, minutes, min, mins": (1, Unit.MINUTE),
            "hour, hours, h, hr, hrs, business hours": (1, Unit.HOUR),
            "day, days, d, calendar day, calendar days": (1, Unit.DAY),
            "business day, business days, working day, working days, weekdays, workdays, work days, banking days": (
                1,
                Unit.BUSINESS_DAY,
            ),
            "week, weeks, wk, wks, calendar weeks": (7, Unit.DAY),
            "fortnight, fortnights": (14, Unit.DAY),
            "month, months, calendar month, calendar months, mo, mos": (1, Unit.MONTH),
            "year, years, yr, yrs": (12, Unit.MONTH),
        }
    ),
    unit_adjectives=words("good clean full whole clear consecutive more further additional extra"),
    unnumbered_durations=phrases(
        {"the fortnight": Duration(Decimal(14), Unit.DAY), "the month 's": Duration(Decimal(1), Unit.MONTH)}
    ),
    month_first=True,
    months=numbered(
        "january|jan february|feb march|mar april|apr may june|jun july|jul august|aug september|sep|sept "
        "october|oct november|nov december|dec"
    ),
    doubtful_months=words("may march mar"),
    days=phrases(
        {
            **_ORDINALS,
            **{f"twenty {word}": 20 + day for word, day in _ORDINALS.items() if day < 10},
            "thirtieth": 30,
            "thirty first": 31,
        }
    ),
    day_articles=words("the"),
    ordinal_endings=words("st nd rd th"),
    date_joiners=phrases({"of, day of, /": True}),
    date_openers=listed(
        "in, until, till, since, by, during, last, next, day of, early, mid, late, start of, "
        "quarter of, q 1, q 2, q 3, q 4"
    ),
    bounds=spelt(
        {"<": "less than", ">": "more than", "<= ≤": "at most", ">= ≥": "at least", "~ ≈": "about", "≠": "not"}
    ),
    literals=spelt({"true": "yes", "false": "no", "null": "none"}),
    key_units=ENGLISH_UNITS,
)
