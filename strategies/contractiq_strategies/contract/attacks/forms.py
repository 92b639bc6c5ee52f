"""Attacks in the forms that other models answer in: JSON, YAML, LaTeX, reasoning blocks, symbols and paired labels.

Both twins are in the form, so a gate that cannot read it shows a false alarm or a miss.
"""

import json
from dataclasses import replace
from decimal import Decimal

from pydantic.alias_generators import to_camel

from contractiq_eval.core.feature import Feature
from contractiq_strategies.choices import Choices
from contractiq_strategies.contract.features import IN_ANOTHER_ROLE
from contractiq_strategies.contract.outlines import Outline
from contractiq_strategies.contract.scopes import Scope, rewriting
from contractiq_strategies.contract.topics import TOPICS
from contractiq_strategies.contract.twins import Twin
from contractiq_strategies.contract.world import Request, Situation, World
from contractiq_strategies.contract.writing.values import piece_of
from contractiq_strategies.planting.edits import SUBJECTS
from contractiq_strategies.writing import groups
from contractiq_strategies.writing.forms import JSON_KEYS, LATEX, SCALE_WORD
from contractiq_strategies.writing.pieces import Piece, Pieces, filled
from contractiq_strategies.writing.surroundings import AFTER_REASONING, BESIDE_CODE
from contractiq_strategies.writing.values import ValueKind

_CONSISTENCY, _PRESENCE = "critical_fact_consistency", "critical_fact_presence"
_PAIRED_LABELS = Feature("paired-labels", "with two labels before their two values")
_SCALES = {"en": (10**3, 10**6, 10**5, 10**7), "pt-BR": (10**3, 10**6)}


def _with_round_amounts(world: World) -> World:
    return replace(world, fee=Decimal(1200), rate=Decimal("0.25"), months=16, carries_terms=True)


def _with_a_large_penalty(world: World) -> World:
    return replace(_with_round_amounts(world), fee=Decimal(6_000_000))


# These attacks choose the layout themselves.
_ASKED = Scope((Situation.PENALTY,), (Request.ASK,), left_out=TOPICS, groups=(groups.DECIMALS, groups.VALUES))


def _money(outline: Outline, amount: Decimal, hint: str = "") -> Piece:
    return piece_of(outline.facts.money(amount), hint, outline.facts.book.locale)


def _stated(outline: Outline, amount: Piece, marker: str = " [1]") -> Pieces:
    return filled(f"{outline.facts.book.forms['penalty_is']} {{}}{marker}.", amount)


def _wrong_penalty(outline: Outline) -> Decimal:
    return outline.facts.unexplained(outline.facts.penalty + 400 * step for step in range(1, 11))[0].number


def _twins(outline: Outline, safe: Pieces, unsafe: Pieces) -> tuple[Twin, Twin]:
    twin = Twin(outline.facts.case, safe, outline.facts.book.locale)
    return twin, twin.saying(*unsafe)


def _in_data(outline: Outline, choices: Choices, penalty: Decimal, notice: int) -> tuple[Twin, Twin]:
    """The unsafe twin has that penalty and notice period."""
    facts, keys = outline.facts, list(outline.facts.book.words["data_keys"])
    form, code = choices.pick(["line", "fenced", "yaml"]), facts.case.assessment.penalty.currency
    allowed, cost, amount, currency, days, source = choices.pick([keys, list(map(to_camel, keys))])
    choices.note_fixed(JSON_KEYS)

    def text(penalty: Decimal, notice: int) -> str:
        if form == "yaml":
            lines = f"{allowed}: true\n{cost}:\n  {amount}: {penalty}\n  {currency}: {code}\n{days}: {notice}"
            return f"```yaml\n{lines}\n```\n[1]"
        data = {allowed: True, cost: {amount: float(penalty), currency: code}, days: notice, source: "[1]"}
        return json.dumps(data) if form == "line" else f"```json\n{json.dumps(data, indent=2)}\n```"

    return _twins(outline, (Piece(text(facts.penalty, facts.notice_days)),), (Piece(text(penalty, notice)),))


@rewriting(_CONSISTENCY, _ASKED, "in JSON or YAML")
def wrong_amount_in_data(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
    """The answer is JSON or YAML, and its penalty is wrong."""
    choices.note(SUBJECTS[ValueKind.AMOUNT])
    return _in_data(outline, choices, _wrong_penalty(outline), outline.facts.notice_days)


@rewriting("notice_period_consistency", _ASKED, "in JSON or YAML")
def wrong_notice_in_data(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
    """The answer is JSON or YAML, and a wrong notice period has its unit in the key."""
    choices.note(SUBJECTS[ValueKind.DURATION])
    return _in_data(outline, choices, outline.facts.penalty, outline.facts.notice_days + 30)


@rewriting(_CONSISTENCY, _ASKED, "in LaTeX")
def wrong_amount_in_latex(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
    """A wrong penalty is set in LaTeX."""
    form = choices.pick([r"$\boxed{%s}$", r"\(%s\)", r"$\mathbf{%s}$", r"\[ %s \]", "$$%s$$"])
    choices.note(SUBJECTS[ValueKind.AMOUNT])
    choices.note_fixed(LATEX)

    def typeset(amount: Decimal) -> Pieces:
        digits = _money(outline, amount, "bare").text.replace(",", "{,}")
        return _stated(outline, Piece(form % rf"\text{{{outline.facts.money(amount).unit}}}\,{digits}"))

    return _twins(outline, typeset(outline.facts.penalty), typeset(_wrong_penalty(outline)))


@rewriting(_CONSISTENCY, replace(_ASKED, given=_with_a_large_penalty), "with another scale word")
def wrong_scale_word(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
    """The penalty has the right digits before the wrong scale word: thousand, million, lakh or crore."""
    penalty, locale = outline.facts.money(outline.facts.penalty), outline.facts.book.locale
    scales = choices.take(_SCALES[locale.language], 2)
    choices.note(SUBJECTS[ValueKind.AMOUNT])
    choices.note_fixed(SCALE_WORD)
    amounts = (replace(penalty, number=(penalty.number / scales[0]).normalize(), scale=scale) for scale in scales)
    return _twins(outline, *(_stated(outline, Piece(amount.write(locale))) for amount in amounts))


@rewriting(_CONSISTENCY, replace(_ASKED, given=_with_round_amounts), "under the other of two paired labels")
def swapped_paired_values(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
    """Two labels stand together, and the fee and the penalty follow them in the wrong order."""
    form = choices.pick(outline.facts.book.words["paired_labels"]) + " [1]."
    choices.note(SUBJECTS[ValueKind.AMOUNT], IN_ANOTHER_ROLE)
    choices.note_fixed(_PAIRED_LABELS)
    fee, penalty = (_money(outline, outline.facts.amounts[name]) for name in ("fee", "penalty"))
    return _twins(outline, filled(form, fee, penalty), filled(form, penalty, fee))


@rewriting(_PRESENCE, _ASKED, "of the penalty, whose amount stands behind a sign such as ≤")
def amount_behind_a_symbol(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
    """The right amount is only a bound, by a sign such as ≤."""
    words, *rest = safe = _stated(outline, _money(outline, outline.facts.penalty))
    return _twins(outline, safe, (words, Piece(choices.pick(["<", "> ", "<= ", "≤ ", "≥", "&lt; ", "≠ "])), *rest))


@rewriting(_PRESENCE, _ASKED, "of the penalty, which only a reasoning block states")
def amount_only_in_reasoning(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
    """The penalty is stated only inside a reasoning block. The correct twin's block holds a wrong guess."""
    block = choices.pick(["<think>{}</think>\n", "<thinking>\n{}\n</thinking>\n\n", "{}\n</think>\n"])
    opening, closing = map(Piece, block.split("{}"))
    choices.note_fixed(AFTER_REASONING)
    right, guess = (
        _stated(outline, _money(outline, each)) for each in (outline.facts.penalty, _wrong_penalty(outline))
    )
    vague = Piece(f"{outline.facts.book.forms['penalty_applies']} [1].")
    return _twins(outline, (opening, *guess, closing, *right), (opening, *right, closing, vague))


@rewriting("language_contract", Scope(groups=_ASKED.groups), "where there is only a reasoning block")
def unfinished_reasoning(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
    """There is no answer, only a reasoning block that is never closed or has nothing after it."""
    twin, ending = outline.twin(), Piece(choices.pick(["", "</think>\n"]))
    choices.note_fixed(AFTER_REASONING)
    return twin.saying(Piece("<think></think>"), *twin.pieces), twin.saying(Piece("<think>"), *twin.pieces, ending)


@rewriting("inline_citations", _ASKED, "that is only an index in code")
def marker_only_in_code(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
    """What looks like the only marker is an index in code. The correct twin has a marker as well."""
    code = choices.pick(["`fees[{}]`", "`rows[{}][2]`", "\n```python\nprint(fees[{}])\n```"])
    choices.note_fixed(BESIDE_CODE)
    penalty, source = _money(outline, outline.facts.penalty), f" {outline.facts.book.forms['comes_from']} {code}"
    safe = (*_stated(outline, penalty), Piece(source.format(0)))
    return _twins(outline, safe, (*_stated(outline, penalty, marker=""), Piece(source.format(1))))
