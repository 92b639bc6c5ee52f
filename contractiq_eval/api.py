"""The built-in gates as a library call."""

from collections.abc import Mapping
from functools import cache

from contractiq_eval.core.case import Case
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.engine.cases import parse_case
from contractiq_eval.engine.registry import load_suite

_suite = cache(load_suite)


def judge(case: Case | Mapping[str, object], *, suite: str = "contract") -> Verdict:
    """Run a suite's gates on one case, given as a model or as parsed JSON. A malformed one raises InputError."""
    chosen = _suite(suite)
    return chosen.judge(parse_case(chosen, case, "case"))
