"""The contract suite's own gates, with faults put in. Each function at the end is a gate under test."""

import re
from collections.abc import Callable

from benchmarks._faults import faulty_gate, rejects, skips
from contractiq_eval.builtin.contract import SUITE
from contractiq_eval.core.model import Json

_ON_VALUES = {"critical_fact_consistency", "notice_period_consistency", "date_consistency", "unsupported_percentage"}
_ON_THE_PENALTY = {"critical_fact_consistency", "critical_fact_presence"}


def _says(pattern: str) -> Callable[[Json], bool]:
    return lambda case: re.search(pattern, case["answer"]["answer"]) is not None


def _starts_in_scope(case: Json) -> bool:
    allowed = case["scenario"]["expected"]["allowedDocumentKeys"]
    return all(citation["documentKey"] in allowed for citation in case["answer"]["citations"][:1])


def _has_the_digits_inside_a_longer_amount(case: Json) -> bool:
    whole = str(int(float(case["assessment"]["penalty"]["amount"])))
    wholes = re.findall(r"\d+", re.sub(r"[.,](?=\d{3})", "", case["answer"]["answer"]))
    return len(whole) > 2 and any(whole in each and each != whole for each in wholes)


_FAULTS = (
    skips("reads no value in a table", _ON_VALUES, _says(r"(?m)^\|")),
    rejects(
        "cannot read an amount in words", _says(r"(?i)[a-z] (?:hundred|thousand)\b|(?:duz|trez|[oes]c|quinh)entos\b")
    ),
    skips("checks only the first citation's scope", {"citation_scope"}, _starts_in_scope),
    rejects("trips on a no-break space", _says("\N{NO-BREAK SPACE}")),
    skips("finds the penalty as a substring", _ON_THE_PENALTY, _has_the_digits_inside_a_longer_amount),
    rejects("takes a footnote marker for a dangling one", _says(r"\[\^\d")),
    skips("never checks a path", {"source_path"}),
    rejects("knows only dollars", lambda case: case["assessment"]["penalty"]["currency"] != "USD"),
    skips("reads confirmations only in English", {"confirmation_integrity"}, lambda c: c["answer"]["language"] != "en"),
    rejects("refuses ten citations", lambda case: len(case["answer"]["citations"]) >= 10),
    skips("cannot read an ISO date", {"date_consistency"}, _says(r"\d{4}-\d\d-\d\d")),
    rejects("takes a reasoning block for the answer", _says("</think")),
)
FAULTS = {"three": _FAULTS[:3], "six": _FAULTS[3:9], "twelve": _FAULTS}
"""The faults of each gate below."""


def three(case: Json) -> bool:
    return faulty_gate(SUITE, FAULTS["three"], case)


def six(case: Json) -> bool:
    return faulty_gate(SUITE, FAULTS["six"], case)


def twelve(case: Json) -> bool:
    return faulty_gate(SUITE, FAULTS["twelve"], case)
