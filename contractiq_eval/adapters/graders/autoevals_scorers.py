"""The scorers of autoevals: `scorer(output=, expected=)` gives a Score from 0 to 1."""

import inspect
from functools import partial
from typing import Any

from contractiq_eval.adapters.graders.grader import Fields, Grader, Needs, derives_from, is_from, result_of
from contractiq_eval.adapters.introspection import members_read

_ARGUMENTS = {"output": "answer", "expected": "expected", "input": "question", "context": "sources"}


def recognise(candidate: Any) -> Grader | None:
    if not derives_from(candidate, "autoevals", "Scorer"):
        return None
    scorer = candidate() if isinstance(candidate, type) else candidate
    run = scorer._run_eval_sync
    parameters = inspect.signature(run).parameters.values()
    read = [each for each in parameters if members_read(run, each.name) != frozenset()]
    reads_the_rest = any(each.kind is each.VAR_KEYWORD for each in read)
    fixed = scorer._partial_args() if hasattr(scorer, "_partial_args") else {}
    names = [name for name in _ARGUMENTS if name not in fixed and (reads_the_rest or name in (e.name for e in read))]
    is_compared = "expected" in names and is_from(run, "autoevals") and not reads_the_rest
    needs = Needs([_ARGUMENTS[name] for name in names], ["expected"] * is_compared)
    return Grader(needs, partial(_grade, scorer, {"output", *names}))


def _grade(scorer: Any, names: set[str], fields: Fields) -> object:
    score = scorer(**{name: fields[_ARGUMENTS[name]] for name in names})
    if score.error:
        return {"error": str(score.error)}
    reason = (score.metadata or {}).get("rationale") or f"score {score.score}"
    return result_of([score.score], reason, fields["threshold"])
