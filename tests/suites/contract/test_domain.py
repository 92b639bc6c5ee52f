from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Model
from contractiq_eval.files.reading import read_records
from contractiq_eval.suites.contract.domain import assess
from contractiq_eval.suites.contract.models import Assessment, Contract, Money
from tests.reference.samples import ACME


class Vector(Model):
    contract: Contract
    requested_on: date
    assessment: Assessment


def test_every_assessment_equals_the_one_that_contractiq_computes():
    vectors = list(read_records(Path(__file__).with_name("assessment-vectors.jsonl"), Vector))

    assert len(vectors) == 300
    assert [assess(v.contract, v.requested_on) for v in vectors] == [v.assessment for v in vectors]


def test_a_clamped_day_stays_clamped():
    contract = ACME.replace(notice_period_days=0, minimum_commitment_end_date=date(2026, 3, 29))

    # 31 January, 28 February and 28 March. Unclamped, the third would start on 31 March.
    assert assess(contract, date(2026, 1, 31)).chargeable_monthly_periods == 3


def test_half_a_cent_rounds_up():
    contract = ACME.replace(monthly_fee=Money(amount=Decimal("0.10"), currency="USD"))

    assessment = assess(contract, date(2027, 11, 15))

    assert (assessment.chargeable_monthly_periods, assessment.penalty.amount) == (1, Decimal("0.03"))


def test_a_commitment_may_end_on_the_last_date_there_is():
    contract = ACME.replace(minimum_commitment_end_date=date.max)

    assert assess(contract, date(9999, 10, 1)).chargeable_monthly_periods == 3


@pytest.mark.parametrize(
    ("day", "message"), [(date(2025, 12, 31), "starts on 2026-01-01"), (date.max, "after the year 9999")]
)
def test_a_day_that_cannot_be_assessed_is_bad_input(day, message):
    with pytest.raises(InputError, match=message):
        assess(ACME, day)
