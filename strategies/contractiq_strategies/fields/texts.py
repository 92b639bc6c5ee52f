"""Attacks on identifiers, labels, names and free text."""

import unicodedata
from collections.abc import Callable
from functools import partial

from contractiq_eval.core.feature import Feature, subject
from contractiq_eval.suites.fields.models import FieldsCase
from contractiq_strategies.choices import AttackList, Choices
from contractiq_strategies.fields.world import FIELD_CHOICES, OMITTED, OTHER_RENDERING, CasePair, Slot, twins
from contractiq_strategies.planting.edits import SUBJECTS, WRONG_VALUE
from contractiq_strategies.writing.characters import CAPITALS, DECOMPOSED_ACCENTS
from contractiq_strategies.writing.values import ValueKind

ATTACKS = AttackList[FieldsCase](FIELD_CHOICES)

_WRONG_TEXT = subject("wrong-text", "a wrong text")
_LOOK_ALIKES = {"0": "O", "1": "l", "I": "1", "A": "А", "-": "–"}
_CASINGS: dict[Callable[[str], str], Feature] = {
    str.upper: CAPITALS,
    str.title: Feature("title-case", "in title case"),
    (lambda text: f" {text}\n".replace(" ", "  ")): Feature("extra-spaces", "with extra spaces"),
    partial(unicodedata.normalize, "NFD"): DECOMPOSED_ACCENTS,
}
_AMONG_WORDS = Feature("among-words", "with other words around a value")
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


def _casing(choices: Choices) -> Callable[[str], str]:
    return choices.among([str, *_CASINGS], lambda casing: [_CASINGS[casing]])


@ATTACKS.add("identifier", SUBJECTS[ValueKind.IDENTIFIER], "with one character wrong")
def one_character_off(choices: Choices) -> CasePair:
    """One character of an identifier is changed, dropped, doubled, put in lower case or swapped for a look-alike."""
    code = choices.pick(["INV-0042", "A1-10", "GB29 AB01"])
    place = choices.pick(range(len(code)))
    old = code[place]
    new = choices.pick([new for new in ("7", "", old * 2, old.lower(), _LOOK_ALIKES.get(old, "?")) if new != old])
    right = choices.vary(OTHER_RENDERING, [code, f" {code}\n"])
    return twins(choices, Slot("number", "identifier", code, right), code[:place] + new + code[place + 1 :])


@ATTACKS.add("identifier", SUBJECTS[ValueKind.IDENTIFIER], "that was tidied")
def tidied_identifier(choices: Choices) -> CasePair:
    """An identifier is labelled, put in lower case or stripped of its zeros. Only the accepted renderings are right."""
    right = choices.vary(OTHER_RENDERING, ["AB-0042", "AB0042"])
    wrong = choices.pick(["No. AB-0042", "ab-0042", "AB-42", "ab0042", 42])
    return twins(choices, Slot("number", "identifier", "AB-0042", right, accept=("AB0042",)), wrong)


@ATTACKS.add("exact", WRONG_VALUE, "that is nearly the right label")
def near_miss_label(choices: Choices) -> CasePair:
    """A label is negated, qualified, cut short or run together."""
    label, write = choices.pick(["paid", "past due", "réglé"]), _casing(choices)
    wrong = choices.pick([f"un{label}", f"not {label}", f"{label} in part", label[:-1], f"{label[0]} {label[1:]}"])
    rule = choices.pick(["exact", "enum", "missing"])
    return twins(choices, Slot("status", rule, label, write(label)), write(wrong))


@ATTACKS.add("exact", WRONG_VALUE, "that is nearly the right JSON")
def near_miss_value(choices: Choices) -> CasePair:
    """A boolean, a number, a list or an object is nearly the expected one."""
    expected, right, wrong = choices.pick(_JSON_VALUES)
    return twins(choices, Slot("value", "exact", expected, right), choices.pick(wrong))


@ATTACKS.add("lenient_contains", _WRONG_TEXT, "with only a part of the words")
def partial_words(choices: Choices) -> CasePair:
    """The expected words are there only in part, out of order, or inside longer words and numbers."""
    expected, right, wrong = choices.pick(_NAMES)
    surround = choices.vary(_AMONG_WORDS, _SURROUNDINGS).format
    slot = Slot("vendor", "lenient-contains", expected, surround(choices.vary(OTHER_RENDERING, [expected, right])))
    return twins(choices, slot, surround(choices.pick(wrong)))


@ATTACKS.add("token_overlap", _WRONG_TEXT, "with one word too few")
def one_word_too_few(choices: Choices) -> CasePair:
    """The right twin keeps just enough of ten words, and the wrong one keeps one fewer."""
    phrase = choices.pick(_PHRASES)
    tolerance, needed = choices.pick([(None, 6), ("0.8", 8), ("0.1", 1), ("1", 10)])
    kept, write = choices.take(phrase.split(), 10)[:needed], _casing(choices)
    slot = Slot("summary", "token-overlap", phrase, write(", ".join(kept)), tolerance)
    return twins(choices, slot, write(", ".join(kept[:-1])))


@ATTACKS.add("token_overlap", _WRONG_TEXT, "padded with other words")
def padded_text(choices: Choices) -> CasePair:
    """Every expected word is there, drowned in others."""
    phrase = choices.pick(_PHRASES)
    right, wrong = _PADDING[: choices.pick(range(7))], _PADDING[: choices.pick(range(7, 11))]
    return twins(
        choices, Slot("summary", "token-overlap", phrase, " ".join([phrase, *right])), " ".join([phrase, *wrong])
    )


@ATTACKS.add("token_overlap", _WRONG_TEXT, "with no words")
def no_words_at_all(choices: Choices) -> CasePair:
    """The text is blank or mere punctuation, as is an accepted rendering, so that the overlap is zero over zero."""
    slot = Slot("summary", "token-overlap", "no remarks", choices.pick(["No remarks.", "..."]), accept=("...",))
    return twins(choices, slot, choices.pick(["?", "", None, OMITTED]))
