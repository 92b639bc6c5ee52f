"""`mutation.json`, in the mutation-testing-report schema that Stryker publishes and that its viewers read."""

from collections import defaultdict
from pathlib import Path

from contractiq_eval.core.model import Json
from contractiq_eval.engine.mutation.mutant import Mutant, MutantStatus
from contractiq_eval.engine.mutation.result import MutantResult, MutationResult
from contractiq_eval.engine.mutation.source import Edit, SourceFile
from contractiq_eval.files.writing import write_json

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


def _entry(name: str, mutator: str, source: SourceFile, edit: Edit, status: str, reason: str) -> Json:
    return {
        "id": name,
        "mutatorName": mutator,
        "location": {"start": _position(source, edit.start), "end": _position(source, edit.end)},
        "replacement": edit.text,
        "status": status,
        "statusReason": reason,
        "killedBy": [],
    }


def _mutant(mutant: Mutant, status: str, reason: str) -> Json:
    return _entry(mutant.id, f"{mutant.kind}: {mutant.operator}", mutant.source, mutant.edit, status, reason)


def _result(result: MutantResult) -> Json:
    outcome = result.outcome
    status, reason = ("Ignored", f"Waived: {result.waiver}") if result.waiver else _STATUSES[outcome.status]
    entry = _mutant(result.mutant, status, f"{reason} of {outcome.gate}" if outcome.gate else reason)
    return entry | {"killedBy": list(outcome.killers)}


def stryker_report(result: MutationResult, fail_under: float) -> Json:
    """An attack stands where Stryker has a test. A file that is left out whole has one entry, at its start."""
    by_source = defaultdict(list)
    for tried in result.mutants:
        by_source[tried.mutant.source].append(_result(tried))
    for mutant, reason in result.selection.ignored.items():
        by_source[mutant.source].append(_mutant(mutant, "Ignored", reason))
    for source, reason in result.selection.left_out.items():
        by_source[source].append(_entry(f"{source.name}:*", "whole file", source, Edit(0, 0, ""), "Ignored", reason))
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


def write_stryker_report(result: MutationResult, fail_under: float, folder: Path) -> None:
    write_json(folder / FILE, stryker_report(result, fail_under))
