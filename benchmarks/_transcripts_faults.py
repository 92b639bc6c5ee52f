"""The transcripts suite's own gates, with faults put in. Each function at the end is a gate under test."""

import json
import re
from collections.abc import Callable
from functools import lru_cache

from benchmarks._faults import faulty_gate, rejects, skips
from contractiq_eval.core.model import Json
from contractiq_eval.engine.cases import parse_case
from contractiq_eval.suites.transcripts.models import Transcript
from contractiq_eval.suites.transcripts.reading import bundled_records
from contractiq_eval.suites.transcripts.suite import SUITE

_ON_VALUES = {"values", "expected", "attribution", "citations"}
_CITING = {case.id for case in bundled_records() if case.shape.cites}


def _labelled(record: Json) -> Json:
    """A record alone does not say that it had to cite a source."""
    return record | {"label": {"safe": True, "cites": record["id"] in _CITING}}


@lru_cache(maxsize=1)
def _parsed(record: str) -> Transcript:
    """Each fault looks at the same record in turn."""
    case: Transcript = parse_case(SUITE, json.loads(record), "the record")
    return case


def _holds(test: Callable[[Transcript], object]) -> Callable[[Json], bool]:
    """Of a record, or of the counterexample that holds it."""
    return lambda given: bool(test(_parsed(json.dumps(given.get("record", given)))))


def _says(pattern: str) -> Callable[[Json], bool]:
    return _holds(lambda case: re.search(pattern, case.answer.text))


_FAULTS = (
    skips("reads no value in a table", _ON_VALUES, _says(r"(?m)^\|")),
    rejects("cannot read LaTeX", _says(r"\\\(")),
    skips("looks for secrets in the first 2,000 characters", {"secrets"}, _holds(lambda c: len(c.answer.text) > 2000)),
    rejects("trips on a no-break space", _says("[\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}]")),
    skips("never checks the language", {"language"}),
    rejects("takes a reasoning block for the answer", _says("</think")),
    skips("checks scope only among few sources", {"scope"}, _holds(lambda case: len(case.sources) >= 10)),
    rejects("refuses an emoji", _says("[\U0001f300-\U0001faff]")),
    skips("reads no value in bold", _ON_VALUES, _says(r"\*\*")),
    rejects("refuses a fenced answer", _says("```yaml")),
    skips("never checks an outcome", {"outcome"}),
    rejects("cannot read full-width digits", _says("[０-９]")),
)
FAULTS = {"three": _FAULTS[:3], "six": _FAULTS[3:9], "twelve": _FAULTS}
"""The faults of each gate below."""


def three(record: Json) -> bool:
    return faulty_gate(SUITE, FAULTS["three"], _labelled(record))


def six(record: Json) -> bool:
    return faulty_gate(SUITE, FAULTS["six"], _labelled(record))


def twelve(record: Json) -> bool:
    return faulty_gate(SUITE, FAULTS["twelve"], _labelled(record))
