"""Currency signs and codes, which are the same in every language."""

DOLLARS = frozenset({"USD", "CAD", "AUD", "NZD", "SGD", "HKD"})
PESOS = frozenset({"MXN", "ARS", "CLP", "COP"})

# Codes that are also everyday words, such as ALL and TRY, are left out.
_CODES = "usd eur brl gbp cad aud nzd sgd hkd chf jpy cny inr mxn ars clp cop sek nok dkk pln czk zar krw aed ils uyu"


def only(code: str) -> frozenset[str]:
    return frozenset({code})


ANY_CURRENCY_SIGN = "¤"
"""It stands before an amount whose currency is not given."""
ANY_CURRENCY = frozenset(_CODES.upper().split())

SIGNS = {
    **{code: only(code.upper()) for code in _CODES.split()},
    "$": DOLLARS | PESOS,
    "us$, u$, us $, usd$, u s $, u$ s": only("USD"),
    "r$, r $, brl$": only("BRL"),
    "c$, ca$, cad$, can$": only("CAD"),
    "a$, au$, aud$": only("AUD"),
    "nz$": only("NZD"),
    "s$": only("SGD"),
    "hk$": only("HKD"),
    "mx$": only("MXN"),
    "€, euro, euros": only("EUR"),
    "£": only("GBP"),
    "₹, rs": only("INR"),
    ANY_CURRENCY_SIGN: ANY_CURRENCY,
    "¥": frozenset({"JPY", "CNY"}),
    "peso, pesos": PESOS,
}
