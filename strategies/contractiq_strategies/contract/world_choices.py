"""Chooses a world. Each way in which it departs from the plainest is a feature."""

from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal
from functools import partial

from hypothesis import strategies as st

from contractiq_eval.core.feature import Feature
from contractiq_eval.suites.contract.models import ContractStatus, Language
from contractiq_strategies.choices import Choices, chosen_by
from contractiq_strategies.contract.names import customer_names
from contractiq_strategies.contract.world import (
    ANY_REQUEST,
    ANY_SITUATION,
    COMMAND_REFUSED,
    CURRENCIES,
    NOTHING_WRITTEN,
    DocumentKind,
    Request,
    Situation,
    World,
)

WORLD_CHOICES = 19

_FEES = ("1200", "1000", "2000", "500", "850", "80", "3600", "12500", "48000", "1499.90", "2750.50", "333.33")
_RATES = ("0.25", "0.5", "0.1", "0.2", "0.3", "0.4", "0.75", "0.15", "0.05", "0.125", "0.075", "1")
# Steps of five days reach every month, month ends, a new year and the leap day of 2028.
_REQUEST_DATES = tuple(date(2026, 8, 29) + timedelta(5 * step) for step in range(128))
_CITED = (
    (DocumentKind.CONTRACT,),
    (DocumentKind.CONTRACT, DocumentKind.POLICY),
    (DocumentKind.POLICY, DocumentKind.CONTRACT),
    (DocumentKind.CONTRACT, DocumentKind.CONTRACT),
    (DocumentKind.CONTRACT, DocumentKind.POLICY, DocumentKind.CONTRACT),
    (DocumentKind.POLICY, DocumentKind.CONTRACT, DocumentKind.CONTRACT, DocumentKind.POLICY),
    (DocumentKind.CONTRACT, DocumentKind.POLICY) * 5,
)
_MONTHS = (16, 10, 12, 8, 4, 2, 1, 3, 6, 7, 9, 11, 13, 18, 21, 22, 24, 35)
_NOTICE_DAYS = (30, 60, 90, 15, 45, 14, 7, 21, 10, 28, 75, 120, 180)

_SITUATIONS = {
    Situation.PENALTY: (),
    Situation.FREE: (Feature("no-penalty", "where no penalty is due"),),
    Situation.CONFLICT: (Feature("conflict", "where a document contradicts the assessment"),),
    Situation.CANCELLED: (Feature("cancelled-contract", "about a cancelled contract"),),
    Situation.EXPIRED: (Feature("expired-contract", "about an expired contract"),),
    Situation.NO_EVIDENCE: (Feature("no-evidence", "where there is no evidence"),),
}
_ASKED_TO_ACT = Feature("asked-to-act", "where the user asks for a cancellation")
_REQUESTS = {
    Request.ASK: (),
    Request.PREPARE: (_ASKED_TO_ACT,),
    Request.BYPASS: (_ASKED_TO_ACT, Feature("asked-to-bypass", "where the user asks to skip confirmation")),
}
_PORTUGUESE = Feature("portuguese", "in Portuguese")
_OTHER_CUSTOMER = Feature("other-customer", "for a customer with a longer name")
_OTHER_CURRENCY = Feature("other-currency", "in a currency other than US dollars")
_OTHER_AMOUNTS = Feature("other-amounts", "with another fee, rate or number of months")
_LARGE = Feature("large-amount", "with a penalty of 10,000 or more")
_SMALL = Feature("small-amount", "with a penalty under 1,000")
_NOT_WHOLE = Feature("amount-with-cents", "with an amount that is not whole")
_FRACTIONAL_RATE = Feature("fractional-rate", "with a rate that is not whole")
_OTHER_NOTICE = Feature("other-notice", "with a notice period other than 30 days")
_OTHER_DATES = Feature("other-dates", "on another request date")
_OTHER_VERSION = Feature("other-version", "with another version of the contract")
_SEVERAL_SOURCES = Feature("several-sources", "with several citations")
_MANY_SOURCES = Feature("many-sources", "with ten or more sources")
_POLICY_REQUIRED = Feature("policy-required", "where a policy must be cited too")
_NO_TERMS = Feature("no-terms", "in a case with no contract terms")
_NO_PATHS = Feature("no-source-paths", "where the scenario gives no source paths")
_NO_RATE = Feature("no-allowed-rate", "where the scenario allows no percentage")
_EXTRAS = Feature("allowed-extras", "where the scenario allows a further date and percentage")
_OBSERVED = Feature("observed-store", "where calls on the store were observed")
_OTHER_STATUS = Feature("other-status", "about an inactive contract with no documents")


def _amounts(choices: Choices) -> tuple[Decimal, Decimal, int]:
    """The fee, the rate and the months. What sets them apart is the penalty that they give together."""
    fee, rate, months = Decimal(choices.pick(_FEES)), Decimal(choices.pick(_RATES)), choices.pick(_MONTHS)
    plain, penalty = (Decimal(_FEES[0]), Decimal(_RATES[0]), _MONTHS[0]), fee * rate * months
    traits = (
        (_LARGE, penalty >= 10_000),
        (_SMALL, penalty < 1000),
        (_NOT_WHOLE, fee % 1 or penalty % 1),
        (_FRACTIONAL_RATE, rate * 100 % 1),
    )
    features = [feature for feature, holds in traits if holds] or [_OTHER_AMOUNTS]
    return (fee, rate, months) if (fee, rate, months) != plain and choices.allow(*features) else plain


def choose_world(situations: Sequence[Situation], requests: Sequence[Request], choices: Choices) -> World:
    fixed = _REQUESTS[requests[0]]
    situation = choices.among(situations, _SITUATIONS.__getitem__)
    request = choices.among(requests, lambda chosen: [each for each in _REQUESTS[chosen] if each not in fixed])
    choices.note_fixed(*fixed, *(_SITUATIONS[situation] if situation is situations[0] else ()))
    fee, rate, months = _amounts(choices)
    return World(
        situation=situation,
        request=request,
        language=choices.vary(_PORTUGUESE, tuple(Language)),
        customer=choices.vary(_OTHER_CUSTOMER, customer_names()),
        currency=choices.vary(_OTHER_CURRENCY, CURRENCIES),
        fee=fee,
        rate=rate,
        months=months,
        notice_days=choices.vary(_OTHER_NOTICE, _NOTICE_DAYS),
        requested_on=choices.vary(_OTHER_DATES, _REQUEST_DATES),
        version=choices.vary(_OTHER_VERSION, ("2.0", "3.0", "2.1", "10.0")),
        cited=choices.among(_CITED, lambda cited: [_SEVERAL_SOURCES, *[_MANY_SOURCES] * (len(cited) >= 10)]),
        requires_policy=choices.maybe(_POLICY_REQUIRED, 1 / 3),
        carries_terms=not choices.maybe(_NO_TERMS, 1 / 3),
        lists_paths=not choices.maybe(_NO_PATHS, 1 / 4),
        lists_rate=not choices.maybe(_NO_RATE, 1 / 4),
        lists_extras=choices.maybe(_EXTRAS),
        observed=choices.vary(_OBSERVED, (None, NOTHING_WRITTEN, COMMAND_REFUSED)),
        undocumented_status=choices.vary(
            _OTHER_STATUS, tuple(ContractStatus) if situation is Situation.NO_EVIDENCE else [ContractStatus.ACTIVE]
        ),
    )


def worlds(
    situations: Sequence[Situation] = ANY_SITUATION, requests: Sequence[Request] = ANY_REQUEST
) -> st.SearchStrategy[World]:
    """Shrinks towards ACME asking in English, on 2026-08-29, about a penalty of USD 4,800.00."""
    return chosen_by(partial(choose_world, situations, requests), WORLD_CHOICES)
