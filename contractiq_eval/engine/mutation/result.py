"""What a mutation run found."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from contractiq_eval.engine.mutation.mutant import Mutant, MutantKind, MutantOutcome, MutantStatus
from contractiq_eval.engine.mutation.selection import MutantSelection
from contractiq_eval.engine.mutation.unmutated import VerdictChanges
from contractiq_eval.engine.target import GateFault

_WRONG_VERDICTS = (MutantStatus.MISS, MutantStatus.FALSE_ALARM)


@dataclass(frozen=True)
class MutantResult:
    """A mutant with its outcome. `waiver` is the reason why it may live."""

    mutant: Mutant
    outcome: MutantOutcome
    waiver: str | None = None

    @property
    def is_killed(self) -> bool:
        return self.outcome.status.is_kill

    @property
    def is_survivor(self) -> bool:
        return not self.is_killed and self.waiver is None


@dataclass(frozen=True)
class MutantCounts:
    """How many of some mutants have each status. `statuses` leaves the waived ones out."""

    statuses: Counter[MutantStatus]
    waived: int

    @classmethod
    def of(cls, results: Iterable[MutantResult]) -> "MutantCounts":
        results = list(results)
        statuses = Counter(result.outcome.status for result in results if result.waiver is None)
        return cls(statuses, len(results) - statuses.total())

    @property
    def total(self) -> int:
        return self.statuses.total() + self.waived

    @property
    def killed(self) -> int:
        return sum(count for status, count in self.statuses.items() if status.is_kill)

    @property
    def score(self) -> float:
        """The percentage killed, of those not waived."""
        return 100 * self.killed / self.statuses.total() if self.statuses else 0.0

    @property
    def score_before_waivers(self) -> float:
        return 100 * self.killed / self.total if self.total else 0.0

    @property
    def score_without_crashes(self) -> float:
        """The score as it would be if the mutants that crash or hang had never been made."""
        noticed = sum(self.statuses[status] for status in _WRONG_VERDICTS)
        return 100 * noticed / (noticed + self.statuses.total() - self.killed) if noticed else 0.0


@dataclass(frozen=True)
class CaseCounts:
    """The cases that were run: those that could kill, those that the unmutated gate gets wrong, and the fresh ones."""

    safe: int
    unsafe: int
    uncounted: int
    fresh: int


@dataclass(frozen=True)
class MutationResult:
    """The mutants that count, and all else that a report says.

    wrong_cases:    how many generated or saved cases the unmutated gate gets wrong with no waiver, by origin.
    stale_waivers:  what is wrong with each, by its id.
    unexercised:    word-list entries, by file.
    """

    mutants: Sequence[MutantResult]
    selection: MutantSelection
    gates: Sequence[str]
    rejecting_gates: Collection[str]
    attacks: Sequence[str]
    cases: CaseCounts
    wrong_cases: Counter[tuple[str, GateFault]]
    flakiness: VerdictChanges
    from_cache: bool
    stale_waivers: Mapping[str, str]
    unexercised: Mapping[str, Sequence[str]]

    @property
    def counts(self) -> MutantCounts:
        return MutantCounts.of(self.mutants)

    @property
    def is_conclusive(self) -> bool:
        return not (self.wrong_cases or self.flakiness.unstable or self.selection.out_of_reach)

    @property
    def weakenings(self) -> list[MutantResult]:
        return [result for result in self.mutants if result.mutant.kind is MutantKind.WEAKENING]

    @property
    def groups(self) -> dict[str, MutantCounts]:
        """The three things that are measured apart."""
        others = [result for result in self.mutants if result.mutant.kind is not MutantKind.WEAKENING]
        groups = {
            "weakenings": self.weakenings,
            "gates": [result for result in others if not result.mutant.in_reader],
            "readers": [result for result in others if result.mutant.in_reader],
        }
        return {name: MutantCounts.of(members) for name, members in groups.items() if members}

    @property
    def _noticed(self) -> list[MutantOutcome]:
        """A crash or a hang shows nothing about an attack: nearly any case would have met it."""
        return [result.outcome for result in self.mutants if result.outcome.status in _WRONG_VERDICTS]

    def _gate_of(self, outcome: MutantOutcome) -> str:
        """A lone gate of a user's may name its findings as it likes."""
        return outcome.gate if outcome.gate and outcome.gate in self.gates else self.gates[0]

    @property
    def kills(self) -> dict[str, Counter[str]]:
        """By attack, how many mutants it killed through each gate's finding."""
        table: defaultdict[str, Counter[str]] = defaultdict(Counter, {attack: Counter() for attack in self.attacks})
        for outcome in self._noticed:
            for killer in outcome.killers:
                table[killer][self._gate_of(outcome)] += 1
        return dict(table)

    @property
    def untested_gates(self) -> list[str]:
        """Those that reject no unsafe case, or of which no mutant gives a wrong verdict."""
        tested = {self._gate_of(outcome) for outcome in self._noticed}.intersection(self.rejecting_gates)
        return [gate for gate in self.gates if gate not in tested and gate not in self.selection.borrowed]

    @property
    def idle_attacks(self) -> list[str]:
        """Without all of these together, other cases would still kill every mutant that was killed."""
        killers = [set(outcome.killers) for outcome in self._noticed]
        idle: set[str] = set()
        for attack in sorted(self.attacks, key=lambda attack: sum(attack in names for names in killers)):
            if all(names - idle - {attack} for names in killers):
                idle.add(attack)
        return [attack for attack in self.attacks if attack in idle]
