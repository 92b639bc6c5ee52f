"""Rules on the notice periods and dates in the prose."""

from collections.abc import Sequence
from datetime import date

from contractiq_eval.suites.contract.grammar.lexicons.schema import QuantityRole
from contractiq_eval.suites.contract.grammar.passage import Excerpt
from contractiq_eval.suites.contract.subject import ContractSubject


def notice_days(case: ContractSubject) -> int:
    return (case.assessment.earliest_termination_date - case.assessment.requested_on).days


def wrong_notice_periods(case: ContractSubject) -> Sequence[Excerpt]:
    start, end = case.assessment.requested_on, case.assessment.earliest_termination_date
    return [claim for claim in case.prose.notice_periods if not claim.value.runs(start, end)]


def known_dates(case: ContractSubject) -> list[date]:
    assessment, contract = case.assessment, case.contract
    terms = [contract.start_date, contract.minimum_commitment_end_date] if contract else []
    return [assessment.requested_on, assessment.earliest_termination_date, *terms, *case.expected.allowed_dates]


def wrong_termination_dates(case: ContractSubject) -> Sequence[Excerpt]:
    earliest = case.assessment.earliest_termination_date
    return [
        claim
        for claim in case.prose.dates
        if claim.role is QuantityRole.TERMINATION and not claim.value.agrees_with(earliest)
    ]


def unknown_dates(case: ContractSubject) -> Sequence[Excerpt]:
    known = known_dates(case)
    return [
        claim
        for claim in case.prose.dates
        if claim.role is not QuantityRole.TERMINATION and not any(map(claim.value.agrees_with, known))
    ]
