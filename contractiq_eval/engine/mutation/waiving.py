"""Sets the waivers against the outcomes."""

import sys
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from contractiq_eval.engine.mutation.mutant import Mutant, MutantKind, MutantOutcome
from contractiq_eval.engine.mutation.result import MutantResult
from contractiq_eval.engine.waivers import MutantWaiver


def with_waivers(outcomes: Mapping[Mutant, MutantOutcome], waivers: Sequence[MutantWaiver]) -> list[MutantResult]:
    reasons = {waiver.id: waiver.reason for waiver in waivers}
    return [
        MutantResult(
            mutant,
            outcome,
            None if outcome.status.is_kill or mutant.kind is MutantKind.WEAKENING else reasons.get(mutant.id),
        )
        for mutant, outcome in outcomes.items()
    ]


def stale_waivers(
    waivers: Sequence[MutantWaiver], tried: Sequence[MutantResult], ignored: Collection[Mutant], root: Path
) -> dict[str, str]:
    """What is wrong with each waiver that waives nothing. One for an `ignored` mutant may serve another run."""
    results = {result.mutant.id: result for result in tried}
    made = [*(result.mutant for result in tried), *ignored]
    known_ids = {mutant.id for mutant in made}
    mutated_files = {mutant.source.name for mutant in made if mutant.kind is not MutantKind.WEAKENING}

    def is_for_another_run(name: str) -> bool:
        file = name.partition(":")[0]
        exists = any(Path(folder, file).is_file() for folder in (str(root), *sys.path))
        return name in known_ids or (exists and file not in mutated_files)

    stale = {}
    for name in (waiver.id for waiver in waivers):
        if name not in results:
            if not is_for_another_run(name):
                stale[name] = "No mutant has this id: its code has changed or gone."
        elif results[name].mutant.kind is MutantKind.WEAKENING:
            stale[name] = "A named weakening cannot be waived."
        elif results[name].is_killed:
            stale[name] = "This mutant is killed, so it is not equivalent."
    return stale
