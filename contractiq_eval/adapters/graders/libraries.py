"""Tells a grader from any other object, and keeps the graders' libraries from reporting home."""

import os
import sys

from contractiq_eval.adapters.graders import autoevals_scorers, deepeval_metrics, inspect_scorers, pydantic_evaluators
from contractiq_eval.adapters.graders.grader import Grader

_LIBRARIES = {
    "inspect_ai": inspect_scorers.recognise,
    "deepeval": deepeval_metrics.recognise,
    "pydantic_evals": pydantic_evaluators.recognise,
    "autoevals": autoevals_scorers.recognise,
}
_QUIET = {
    "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
    "DEEPEVAL_UPDATE_WARNING_OPT_IN": "0",
    "PROMPTFOO_DISABLE_TELEMETRY": "1",
    "PROMPTFOO_DISABLE_UPDATE": "1",
}


def switch_telemetry_off() -> None:
    """For this process and those that it starts. The libraries read these as they are imported."""
    os.environ.update(_QUIET)


def as_grader(candidate: object) -> Grader | None:
    """A grader's class, or the maker of an Inspect scorer, is called with no arguments."""
    graders = (recognise(candidate) for library, recognise in _LIBRARIES.items() if library in sys.modules)
    return next(filter(None, graders), None)


def may_give_a_grader(function: object) -> bool:
    """Whether one of the libraries is loaded, or the function imports one itself."""
    names = getattr(getattr(function, "__code__", None), "co_names", ())
    return not _LIBRARIES.keys().isdisjoint([*sys.modules, *(name.partition(".")[0] for name in names)])
