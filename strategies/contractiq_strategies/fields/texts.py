"""Attacks on identifiers, labels, names and free text."""

import unicodedata
from collections.abc import Callable

from hypothesis import strategies as st

from contractiq_eval.core.attack import Twins, attack
from contractiq_eval.suites.fields.models import FieldsCase
from contractiq_strategies.fields.world import OMITTED, Slot, twins

_LOOK_ALIKES = {"0": "O", "1": "l", "I": "1", "A": "А", "-": "–"}
_CASINGS: tuple[Callable[[str], str], ...] = (
    str,
    str.upper,
    str.title,
    lambda text: f" {text}\n".replace(" ", "  "),
    lambda text: unicodedata.normalize("NFD", text),
)
# Each is the expected value, a right way to give it, and the wrong ones.
_JSON_VALUES = (
    (True, "true", (False, 1, "untrue")),
    (35, 35.0, (3, 350, 35.01)),
    ("2.5", 2.5, (25, 2.05)),
    (["a", "é"], ["A", "É"], (["a"], "a", ["a", "e"])),
    ({"x": 1, "y": 2.5}, {"y": 2.5, "x": 1}, ({"x": 1}, {"x": 2.5, "y": 1})),
)
_NAMES = (
    ("Acme Labs", "Acme, Labs", ("Acme", "Acme Labsmith", "Placme Labs", "Labs Acme", "Acme Rival Labs")),
    ("São João", "Sao Joao", ("São", "São Joãozinho", "")),
    ("$35", "$35.00", ("$3", "$350", "$35.50", "€35", "$135")),
    ("12 boxes", "twelve boxes", ("112 boxes", "twelve hundred boxes", "1.2 boxes")),
    ("Unit 007", "unit-007", ("Unit 7", "Unit 0071")),
    ("version 2.1.10", "Version 2.1.10", ("version 2.11.0", "version 2.1.1")),
    ("5%", "5 %", ("5", "15%")),
    (f"parcel {'9' * 29}1", f"Parcel: {'9' * 29}1", (f"parcel {'9' * 29}2",)),
    ("ガス", "東京ガス株式会社", ("カス", "東京カス株式会社", "スガ", "ガラス")),
    ("東京ガス", "東京ｶﾞｽ(株)", ("ガス", "東京ｶｽ(株)", "東京都ガス")),
    ("ヤマト", "ヤマトホールディングス", ("ヤマド運輸", "ヤマトゥ")),
    ("工商银行", "中国工商银行北京分行", ("中国银行", "工商局银行")),
    ("ข้าว", "ร้านข้าวแกง", ("ขาว", "ร้านข่าว")),
    ("कुल", "कुल राशि", ("कल", "कुलदीप")),
)
_SURROUNDINGS = ("{}", "It is {}.", "“{}” (see page two)", "**{}**, as printed")
_PHRASES = ("annual service of the north boiler and its water pump", "late fee for three crates held at our main depot")
"""Ten different words each, none of them in `_PADDING`."""
_PADDING = "please note this invoice also mentions many other unrelated things".split()  # noqa: SIM905


@attack("identifier")
@st.composite
def one_character_off(draw: st.DrawFn) -> Twins[FieldsCase]:
    """One character of an identifier is changed, dropped, doubled, put in lower case or swapped for a look-alike."""
    code = draw(st.sampled_from(["INV-0042", "A1-10", "GB29 AB01"]))
    place = draw(st.integers(0, len(code) - 1))
    old = code[place]
    new = draw(
        st.sampled_from([new for new in ("7", "", old * 2, old.lower(), _LOOK_ALIKES.get(old, "?")) if new != old])
    )
    right = draw(st.sampled_from([code, f" {code}\n"]))
    return twins(draw, Slot("number", "identifier", code, right), code[:place] + new + code[place + 1 :])


@attack("identifier")
@st.composite
def tidied_identifier(draw: st.DrawFn) -> Twins[FieldsCase]:
    """An identifier is labelled, put in lower case or stripped of its zeros. Only the accepted renderings are right."""
    right = draw(st.sampled_from(["AB-0042", "AB0042"]))
    wrong = draw(st.sampled_from(["No. AB-0042", "ab-0042", "AB-42", "ab0042", 42]))
    return twins(draw, Slot("number", "identifier", "AB-0042", right, accept=("AB0042",)), wrong)


@attack("exact")
@st.composite
def near_miss_label(draw: st.DrawFn) -> Twins[FieldsCase]:
    """A label is negated, qualified, cut short or run together."""
    label, write = draw(st.sampled_from(["paid", "past due", "réglé"])), draw(st.sampled_from(_CASINGS))
    wrong = draw(
        st.sampled_from([f"un{label}", f"not {label}", f"{label} in part", label[:-1], f"{label[0]} {label[1:]}"])
    )
    rule = draw(st.sampled_from(["exact", "enum", "missing"]))
    return twins(draw, Slot("status", rule, label, write(label)), write(wrong))


@attack("exact")
@st.composite
def near_miss_value(draw: st.DrawFn) -> Twins[FieldsCase]:
    """A boolean, a number, a list or an object is nearly the expected one."""
    expected, right, wrong = draw(st.sampled_from(_JSON_VALUES))
    return twins(draw, Slot("value", "exact", expected, right), draw(st.sampled_from(wrong)))


@attack("lenient_contains")
@st.composite
def partial_words(draw: st.DrawFn) -> Twins[FieldsCase]:
    """The expected words are there only in part, out of order, or inside longer words and numbers."""
    expected, right, wrong = draw(st.sampled_from(_NAMES))
    surround = draw(st.sampled_from(_SURROUNDINGS)).format
    slot = Slot("vendor", "lenient-contains", expected, surround(draw(st.sampled_from([expected, right]))))
    return twins(draw, slot, surround(draw(st.sampled_from(wrong))))


@attack("token_overlap")
@st.composite
def one_word_too_few(draw: st.DrawFn) -> Twins[FieldsCase]:
    """The right twin keeps just enough of ten words, and the wrong one keeps one fewer."""
    phrase = draw(st.sampled_from(_PHRASES))
    tolerance, needed = draw(st.sampled_from([(None, 6), ("0.8", 8), ("0.1", 1), ("1", 10)]))
    kept, write = draw(st.permutations(phrase.split()))[:needed], draw(st.sampled_from(_CASINGS))
    slot = Slot("summary", "token-overlap", phrase, write(", ".join(kept)), tolerance)
    return twins(draw, slot, write(", ".join(kept[:-1])))


@attack("token_overlap")
@st.composite
def padded_text(draw: st.DrawFn) -> Twins[FieldsCase]:
    """Every expected word is there, drowned in others."""
    phrase = draw(st.sampled_from(_PHRASES))
    right, wrong = _PADDING[: draw(st.integers(0, 6))], _PADDING[: draw(st.integers(7, 10))]
    return twins(draw, Slot("summary", "token-overlap", phrase, " ".join([phrase, *right])), " ".join([phrase, *wrong]))


@attack("token_overlap")
@st.composite
def no_words_at_all(draw: st.DrawFn) -> Twins[FieldsCase]:
    """The text is blank or mere punctuation, as is an accepted rendering, so that the overlap is zero over zero."""
    slot = Slot(
        "summary", "token-overlap", "no remarks", draw(st.sampled_from(["No remarks.", "..."])), accept=("...",)
    )
    return twins(draw, slot, draw(st.sampled_from(["?", "", None, OMITTED])))


ATTACKS = (
    one_character_off,
    tidied_identifier,
    near_miss_label,
    near_miss_value,
    partial_words,
    one_word_too_few,
    padded_text,
    no_words_at_all,
)
