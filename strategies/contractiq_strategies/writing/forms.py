"""The register of the forms in which a value can be written. One that is added here reaches every suite."""

from contractiq_eval.core.feature import Feature
from contractiq_strategies.writing import amount_forms, date_forms, quantity_forms
from contractiq_strategies.writing.disguises import Form

CENTS = Feature("cents", "with its cents written out or left off")
IN_WORDS = Feature("in-words", "with a value written in words")
SCALE_WORD = Feature("scale-word", "with a scale word in place of zeros, or zeros in place of it")
LATEX = Feature("latex", "with a value in LaTeX")
NUMERIC_DATE = Feature("numeric-date", "with a date in digits alone")
FORMS: dict[Feature, Form] = {
    CENTS: amount_forms.other_cents,
    Feature("currency-code", "with a currency written as a code"): amount_forms.currency_code,
    Feature("currency-symbol", "with a currency written as a symbol"): amount_forms.currency_symbol,
    Feature("currency-name", "with a currency written as a word"): amount_forms.currency_name,
    Feature("grouping", "with thousands separators put in or left out"): quantity_forms.other_grouping,
    IN_WORDS: quantity_forms.in_words,
    SCALE_WORD: quantity_forms.other_scale,
    Feature("percent-word", "with a percent sign and its word exchanged"): quantity_forms.percent_word,
    Feature("iso-date", "with a date in ISO form"): date_forms.iso_date,
    Feature("date-spelling", "with a date in another spelling"): date_forms.other_date,
    Feature("time-spelling", "with a time in another spelling"): date_forms.other_time,
    LATEX: quantity_forms.latex,
    Feature("spaced-thousands", "with spaces between thousands"): amount_forms.spaced_thousands,
    Feature("foreign-separators", "with another language's separators"): amount_forms.foreign_separators,
    Feature("closed-up", "with a currency and its digits run together"): amount_forms.closed_up,
    Feature("scale-letter", "with k for a thousand"): amount_forms.scale_letter,
    Feature("indian-scale", "with an amount in lakh or crore"): amount_forms.indian_scale,
    Feature("digits-and-words", "with a value in both digits and words"): quantity_forms.digits_and_words,
    Feature("calendar-days", "with days called calendar days"): quantity_forms.calendar_days,
    Feature("time-unit", "with a duration in another unit"): quantity_forms.other_time_unit,
    Feature("trailing-zero", "with a zero after a rate's decimal mark"): quantity_forms.trailing_zero,
    Feature("spaced-percent", "with a space before a percent sign"): quantity_forms.spaced_percent,
    NUMERIC_DATE: date_forms.numeric_date,
    Feature("short-date", "with a date's day before its short month"): date_forms.short_date,
    Feature("no-year", "with a date that leaves out its year"): date_forms.no_year,
    Feature("loose-time", "with a time written loosely"): date_forms.loose_time,
}
CODE_SPELLING = Feature("code-spelling", "with an identifier or a link in another spelling")
JSON_KEYS = Feature("json-keys", "where a key of JSON or YAML is a value's label")
"""A suite writes these two itself, since only it knows what an identifier can lose and what its values are called."""
