"""The forms of a date and of a time of day."""

from dataclasses import replace

from contractiq_strategies.writing.disguises import vary
from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.values import Clock, Day, Value


def iso_date(value: Value, locale: Locale, variation: int) -> str | None:
    is_whole = isinstance(value, Day) and value.year and value.day
    return Day(value.year, value.month, value.day).write(locale) if isinstance(value, Day) and is_whole else None


def other_date(value: Value, locale: Locale, variation: int) -> str | None:
    """Another order or a short month. Digits alone are used only where the day cannot be taken for the month."""
    if not isinstance(value, Day) or not value.day:
        return None
    if locale.is_english:
        templates = ["{d} {name}| {y}", "{name} {d}|, {y}", "{short} {d}|, {y}", "{name} {ordinal}|, {y}"]
    else:
        templates = ["{ordinal} de {name}| de {y}", "{d} de {short}| de {y}"]
    if value.year and value.day > 12:
        templates.append("{m:02}/{d:02}/{y}" if locale.is_english else "{d:02}/{m:02}/{y}")
    written = [t.replace("|", "") if value.year else t.partition("|")[0] for t in templates]
    return replace(value, template=vary([t for t in written if t != value.template], variation)).write(locale)


def numeric_date(value: Value, locale: Locale, variation: int) -> str | None:
    """In the order of the text's language, even where the day could be taken for the month."""
    if not (isinstance(value, Day) and value.year and value.day):
        return None
    return replace(value, template=vary(locale.words["numeric_dates"], variation)).write(locale)


def short_date(value: Value, locale: Locale, variation: int) -> str | None:
    if not (isinstance(value, Day) and value.year and value.day):
        return None
    return replace(value, template=vary(["{d} {short} {y}", "{d}-{short}-{y}"], variation)).write(locale)


def no_year(value: Value, locale: Locale, variation: int) -> str | None:
    if not (isinstance(value, Day) and value.is_year_understood):
        return None
    return replace(value, template=vary(locale.words["dates_with_no_year"], variation)).write(locale)


def other_time(value: Value, locale: Locale, variation: int) -> str | None:
    if not isinstance(value, Clock) or value.is_ambiguous:
        return None
    english = ["{H:02}:{M:02}", "{h}{minutes} {half}m", "{h}:{M:02} {HALF}M", "{h}{minutes}{half}m"]
    templates = english if locale.is_english else ["{H:02}:{M:02}", "{H}h{minutes}"]
    # On the 24-hour clock, 10:30 could be read as either half of the day.
    clear = templates[1:] if 10 <= value.hour <= 12 else templates
    return replace(value, template=vary([t for t in clear if t != value.template] or clear, variation)).write(locale)


def loose_time(value: Value, locale: Locale, variation: int) -> str | None:
    """`5:30 p.m.`, `5.30pm` and `5:30 in the evening`."""
    if not isinstance(value, Clock) or value.is_ambiguous or not locale.is_english or value.hour % 12 == 0:
        return None
    part = "morning" if value.hour < 12 else "afternoon" if value.hour < 17 else "evening"
    spoken = "{h}{minutes}" + ("" if value.minute else " o'clock") + f" in the {part}"
    return replace(value, template=vary(["{h}:{M:02} {half}.m.", "{h}.{M:02}{half}m", spoken], variation)).write(locale)
