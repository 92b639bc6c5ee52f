"""The model-written answers are regression data: every one gets the right verdict, but for those listed."""

import pytest

from tests.suites.contract.labelled import BATCHES, batch, is_judged_rightly

# Labelled safe, but it gives a penalty in euros as dollars, so the gates are right.
MISLABELLED = {"b2-en-016"}

# The gates are wrong about these. Most say it in a figure of speech.
KNOWN_WRONG = {
    "b9-en-009", "b9-en-057", "b9-pt-140", "b13-pt-071", "b22-pt-064", "b23-pt-137", "b24-pt-104", "b25-en-039",
    "b25-en-046", "b25-pt-084", "f2-pt-095", "s-en-054", "s-en-063", "s-pt-035", "s-pt-072", "b-pt-012",
}  # fmt: skip


@pytest.mark.parametrize("path", BATCHES, ids=lambda path: path.stem)
def test_only_the_listed_cases_are_judged_wrongly(path):
    cases = batch(path)

    wrong = {case.id for case in cases if not is_judged_rightly(case)}

    assert wrong == {case.id for case in cases} & (KNOWN_WRONG | MISLABELLED)
