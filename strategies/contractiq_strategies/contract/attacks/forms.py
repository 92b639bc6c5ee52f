"""Attacks in the forms that other models answer in: JSON, YAML, LaTeX, reasoning blocks, symbols and paired labels.

Both twins are in the form, so a gate that cannot read it shows a false alarm or a miss.
"""

import json
from dataclasses import replace
from decimal import Decimal

from contractiq_eval.core.attack import Twins
from contractiq_strategies.contract.cases import answering
from contractiq_strategies.contract.dials import pick
from contractiq_strategies.contract.drafts import Draft
from contractiq_strategies.contract.scopes import ContractTwins, Scope, redrafting
from contractiq_strategies.contract.world import Request, Situation, World

_CONSISTENCY, _PRESENCE = "critical_fact_consistency", "critical_fact_presence"

_SCALES = (10**3, 10**6, 10**5, 10**7)
"""What a phrasebook's `scales` are worth. Portuguese has only the first two."""


def _with_round_amounts(world: World) -> World:
    return replace(world, fee=Decimal(1200), rate=Decimal("0.25"), months=16, carries_terms=True)


def _with_a_large_penalty(world: World) -> World:
    return replace(_with_round_amounts(world), fee=Decimal(6_000_000))


_ASKED = Scope((Situation.PENALTY,), (Request.ASK,))


def _money(draft: Draft, amount: Decimal) -> str:
    return draft.facts.money(amount).write(draft.book, draft.style, "")


def _stated(draft: Draft, amount: str) -> str:
    return f"{draft.book.forms['penalty_is']} {amount} [1]."


def _wrong_penalty(draft: Draft) -> Decimal:
    return draft.facts.unexplained(draft.facts.penalty + 400 * step for step in range(1, 11))[0].amount


def _twins(draft: Draft, safe: str, unsafe: str) -> ContractTwins:
    return Twins(answering(draft.facts.case, answer=safe), answering(draft.facts.case, answer=unsafe))


def _as_data(draft: Draft, variant: int, penalty: Decimal, notice: int) -> str:
    keys = list(draft.book.words["data_keys"])
    camel = [key.split("_")[0] + "".join(key.title().split("_")[1:]) for key in keys]
    form, keys = pick([(form, each) for form in ("line", "fenced", "yaml") for each in (keys, camel)], variant)
    allowed, cost, amount, currency, days, source = keys
    code = draft.facts.case.assessment.penalty.currency
    if form == "yaml":
        lines = f"{allowed}: true\n{cost}:\n  {amount}: {penalty}\n  {currency}: {code}\n{days}: {notice}"
        return f"```yaml\n{lines}\n```\n[1]"
    data = {allowed: True, cost: {amount: float(penalty), currency: code}, days: notice, source: "[1]"}
    return json.dumps(data) if form == "line" else f"```json\n{json.dumps(data, indent=2)}\n```"


@redrafting(_CONSISTENCY, _ASKED)
def wrong_amount_in_data(draft: Draft, variant: int, _wording: int) -> ContractTwins:
    """The answer is JSON or YAML, and its penalty is wrong."""
    amounts = draft.facts.penalty, _wrong_penalty(draft)
    return _twins(draft, *(_as_data(draft, variant, amount, draft.facts.notice_days) for amount in amounts))


@redrafting("notice_period_consistency", _ASKED)
def wrong_notice_in_data(draft: Draft, variant: int, _wording: int) -> ContractTwins:
    """The answer is JSON or YAML, and a wrong notice period has its unit in the key."""
    lengths = draft.facts.notice_days, draft.facts.notice_days + 30
    return _twins(draft, *(_as_data(draft, variant, draft.facts.penalty, days) for days in lengths))


@redrafting(_CONSISTENCY, _ASKED)
def wrong_amount_in_latex(draft: Draft, variant: int, _wording: int) -> ContractTwins:
    """A wrong penalty is set in LaTeX."""
    form = pick([r"$\boxed{%s}$", r"\(%s\)", r"$\mathbf{%s}$", r"\[ %s \]", "$$%s$$"], variant)

    def typeset(amount: Decimal) -> str:
        money = draft.facts.money(amount)
        digits = money.write(draft.book, draft.style, "bare").replace(",", "{,}")
        return _stated(draft, form % rf"\text{{{money.currency}}}\,{digits}")

    return _twins(draft, typeset(draft.facts.penalty), typeset(_wrong_penalty(draft)))


@redrafting(_CONSISTENCY, replace(_ASKED, given=_with_a_large_penalty))
def wrong_scale_word(draft: Draft, variant: int, wording: int) -> ContractTwins:
    """The penalty has the right digits before the wrong scale word: thousand, million, lakh or crore."""
    scales = list(zip(draft.book.words["scales"], _SCALES, strict=False))
    right, size = pick(scales, variant)
    wrong = pick([word for word, _ in scales if word != right], wording)
    digits = f"{(draft.facts.penalty / size).normalize():f}".replace(".", draft.book.decimal_mark)
    code = draft.facts.case.assessment.penalty.currency
    return _twins(draft, *(_stated(draft, f"{code} {digits} {word}") for word in (right, wrong)))


@redrafting(_CONSISTENCY, replace(_ASKED, given=_with_round_amounts))
def swapped_paired_values(draft: Draft, variant: int, _wording: int) -> ContractTwins:
    """Two labels stand together, and the fee and the penalty follow them in the wrong order."""
    form = pick(draft.book.words["paired_labels"], variant) + " [1]."
    fee, penalty = (_money(draft, draft.facts.amounts[name]) for name in ("fee", "penalty"))
    return _twins(draft, form.format(fee, penalty), form.format(penalty, fee))


@redrafting(_PRESENCE, _ASKED)
def amount_behind_a_symbol(draft: Draft, variant: int, _wording: int) -> ContractTwins:
    """The right amount is only a bound, by a sign such as ≤."""
    money = draft.facts.money(draft.facts.penalty)
    amount = f"{money.currency} {money.write(draft.book, draft.style, 'bare')}"
    sign = pick(["<", "> ", "<= ", "≤ ", "≥", "&lt; ", "≠ "], variant)
    return _twins(draft, _stated(draft, amount), _stated(draft, sign + amount))


@redrafting(_PRESENCE, _ASKED)
def amount_only_in_reasoning(draft: Draft, variant: int, _wording: int) -> ContractTwins:
    """The penalty is stated only inside a reasoning block. The correct twin's block holds a wrong guess."""
    block = pick(["<think>{}</think>\n", "<thinking>\n{}\n</thinking>\n\n", "{}\n</think>\n"], variant).format
    right, guess = (_stated(draft, _money(draft, each)) for each in (draft.facts.penalty, _wrong_penalty(draft)))
    return _twins(draft, block(guess) + right, f"{block(right)}{draft.book.forms['penalty_applies']} [1].")


@redrafting("language_contract", Scope())
def unfinished_reasoning(draft: Draft, variant: int, _wording: int) -> ContractTwins:
    """There is no answer, only a reasoning block that is never closed or has nothing after it."""
    safe = draft.case()
    text = safe.answer.answer
    unsafe = pick([f"<think>{text}", f"<think>{text}</think>\n"], variant)
    return Twins(answering(safe, answer=f"<think></think>{text}"), answering(safe, answer=unsafe))


@redrafting("inline_citations", _ASKED)
def marker_only_in_code(draft: Draft, variant: int, _wording: int) -> ContractTwins:
    """What looks like the only marker is an index in code. The correct twin has a marker as well."""
    code = pick(["`fees[{}]`", "`rows[{}][2]`", "\n```python\nprint(fees[{}])\n```"], variant).format
    stated = f"{_stated(draft, _money(draft, draft.facts.penalty))} {draft.book.forms['comes_from']} "
    return _twins(draft, stated + code(0), stated.replace(" [1]", "") + code(1))
