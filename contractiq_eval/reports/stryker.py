"""`mutation.json`, in the mutation-testing-report schema that Stryker publishes and that its viewers read."""

from collections import defaultdict

from contractiq_eval.core.model import Json
from contractiq_eval.engine.mutation.mutant import MutantStatus
from contractiq_eval.engine.mutation.result import MutantResult, MutationResult
from contractiq_eval.engine.mutation.source import SourceFile

FILE = "mutation.json"

_STATUSES = {
    MutantStatus.MISS: ("Killed", "Killed by a miss"),
    MutantStatus.FALSE_ALARM: ("Killed", "Killed by a false alarm"),
    MutantStatus.CRASH: ("Killed", "Killed by a crash"),
    MutantStatus.TIMEOUT: ("Timeout", "Timed out"),
    MutantStatus.NOT_COVERED: ("NoCoverage", "No case runs this code"),
    MutantStatus.SURVIVED: ("Survived", "No case noticed"),
}


def _position(source: SourceFile, offset: int) -> Json:
    line, column = source.position(offset)
    return {"line": line, "column": column + 1}


def _mutant(tried: MutantResult) -> Json:
    mutant, outcome = tried.mutant, tried.outcome
    status, reason = ("Ignored", f"Waived: {tried.waiver}") if tried.waiver else _STATUSES[outcome.status]
    return {
        "id": mutant.id,
        "mutatorName": f"{mutant.kind}: {mutant.operator}",
        "location": {
            "start": _position(mutant.source, mutant.edit.start),
            "end": _position(mutant.source, mutant.edit.end),
        },
        "replacement": mutant.edit.text,
        "status": status,
        "statusReason": f"{reason} of {outcome.gate}" if outcome.gate else reason,
        "killedBy": list(outcome.killers),
    }


def stryker_report(result: MutationResult, fail_under: float) -> Json:
    """An attack stands where Stryker has a test."""
    by_source = defaultdict(list)
    for tried in result.mutants:
        by_source[tried.mutant.source].append(_mutant(tried))
    killers = dict.fromkeys([*result.attacks, *(name for tried in result.mutants for name in tried.outcome.killers)])
    return {
        "schemaVersion": "2",
        "thresholds": {"high": int(fail_under), "low": int(fail_under)},
        "framework": {"name": "contractiq-eval"},
        "files": {
            source.name: {"language": "python", "source": source.text, "mutants": mutants}
            for source, mutants in by_source.items()
        },
        "testFiles": {"": {"tests": [{"id": name, "name": name} for name in killers]}},
    }
