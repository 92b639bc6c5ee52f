"""What the words of a JSON or YAML key say of its number. Keys are in either language, whatever the text's is."""

from contractiq_eval.prose.lexicons.schema import words

CURRENCY = words("currency currency_code currencycode moeda")
CITATION = words("source sources citation citations fonte fontes")
MONEY = words(
    """
    amount amounts balance charge charges cost costs deposit fare fares fee fees payment penalty premium price prices
    refund salary subtotal anuidade custo frete multa pagamento preço reembolso saldo tarifa valor
    """
)
MONEY_IF_LAST = words("total")
"""`order_total` is an amount, and `total_bags` is not."""
NOT_MONEY = words(
    """
    id code count number num quantity qty items points rate range year month day código número quantidade taxa
    period periods período períodos
    """
)

_UNITS = {
    "percent, percentage, pct, apr, apy, percentual, porcentagem": ("%", "%"),
    "minutes, mins, minutos": ("minutes", "minutos"),
    "hours, hrs, horas": ("hours", "horas"),
    "days, dias": ("days", "dias"),
    "business days, working days, dias uteis": ("business days", "dias úteis"),
    "weeks, semanas": ("weeks", "semanas"),
    "months, meses": ("months", "meses"),
    "years, anos": ("years", "anos"),
    "cents, centavos": ("cents", "centavos"),
    **{unit: (unit, unit) for unit in ("kg", "lb", "lbs", "km", "cm", "mg", "ml", "gb", "mb")},
}
ENGLISH_UNITS, PORTUGUESE_UNITS = (
    {name: spellings[column] for names, spellings in _UNITS.items() for name in names.split(", ")} for column in (0, 1)
)
