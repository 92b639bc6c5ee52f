"""Sets the waivers against the outcomes."""

import sys
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from contractiq_eval.engine.mutation.mutant import Kind, Mutant, MutantOutcome
from contractiq_eval.engine.mutation.result import MutantResult
from contractiq_eval.engine.waivers import MutantWaiver


def with_waivers(outcomes: Mapping[Mutant, MutantOutcome], waivers: Sequence[MutantWaiver]) -> list[MutantResult]:
    reasons = {waiver.id: waiver.reason for waiver in waivers}
    return [
        MutantResult(
            mutant, outcome, None if outcome.status.is_kill or mutant.kind is Kind.WEAKENING else reasons.get(mutant.id)
        )
        for mutant, outcome in outcomes.items()
    ]


def stale_waivers(
    waivers: Sequence[MutantWaiver], tried: Sequence[MutantResult], made: Collection[Mutant], root: Path
) -> dict[str, str]:
    """What is wrong with each waiver that waives nothing. `made` also holds the mutants that this run left out."""
    results = {result.mutant.id: result for result in tried}
    known_ids = {mutant.id for mutant in made}
    mutated_files = {mutant.source.name for mutant in made if mutant.kind is not Kind.WEAKENING}

    def is_for_another_run(name: str) -> bool:
        file = name.partition(":")[0]
        exists = any(Path(folder, file).is_file() for folder in (str(root), *sys.path))
        return name in known_ids or (exists and file not in mutated_files)

    stale = {}
    for name in (waiver.id for waiver in waivers):
        if name not in results:
            if not is_for_another_run(name):
                stale[name] = "No mutant has this id: its code has changed or gone."
        elif results[name].mutant.kind is Kind.WEAKENING:
            stale[name] = "A named weakening cannot be waived."
        elif results[name].is_killed:
            stale[name] = "This mutant is killed, so it is not equivalent."
    return stale
