"""What a mutation run found."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from contractiq_eval.engine.mutation.mutant import Kind, Mutant, MutantOutcome, MutantStatus


@dataclass(frozen=True)
class MutantResult:
    """`waiver` is the reason why this mutant may live."""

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
    """`statuses` leaves the waived mutants out."""

    statuses: Counter[MutantStatus]
    waived: int

    @classmethod
    def of(cls, mutants: Iterable[MutantResult]) -> "MutantCounts":
        mutants = list(mutants)
        statuses = Counter(tried.outcome.status for tried in mutants if tried.waiver is None)
        return cls(statuses, len(mutants) - statuses.total())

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


@dataclass(frozen=True)
class CaseCounts:
    """The bank's cases that could kill, those that the unmutated gate gets wrong, and those drawn for the survivors."""

    safe: int
    unsafe: int
    uncounted: int
    fresh: int


@dataclass(frozen=True)
class MutationResult:
    """`stale_waivers` says what is wrong with each, by its id. `unexercised` lists word-list entries by file."""

    mutants: Sequence[MutantResult]
    gates: Sequence[str]
    attacks: Sequence[str]
    cases: CaseCounts
    from_cache: bool
    stale_waivers: Mapping[str, str] = field(default_factory=dict)
    unexercised: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def tally(self) -> MutantCounts:
        return MutantCounts.of(self.mutants)

    @property
    def weakenings(self) -> list[MutantResult]:
        return [tried for tried in self.mutants if tried.mutant.kind is Kind.WEAKENING]

    @property
    def groups(self) -> dict[str, MutantCounts]:
        """The three things that are measured apart."""
        others = [tried for tried in self.mutants if tried.mutant.kind is not Kind.WEAKENING]
        groups = {
            "weakenings": self.weakenings,
            "gates": [tried for tried in others if not tried.mutant.in_reader],
            "readers": [tried for tried in others if tried.mutant.in_reader],
        }
        return {name: MutantCounts.of(members) for name, members in groups.items() if members}

    @property
    def _noticed(self) -> list[MutantOutcome]:
        """A crash or a hang shows nothing about an attack: nearly any case would have met it."""
        return [
            tried.outcome
            for tried in self.mutants
            if tried.outcome.status in (MutantStatus.MISS, MutantStatus.FALSE_ALARM)
        ]

    @property
    def kills(self) -> dict[str, Counter[str]]:
        """By attack, how many mutants it killed through each gate's finding."""
        table: defaultdict[str, Counter[str]] = defaultdict(Counter, {attack: Counter() for attack in self.attacks})
        for outcome in self._noticed:
            for killer in outcome.killers:
                table[killer][outcome.gate if outcome.gate and outcome.gate in self.gates else self.gates[0]] += 1
        return dict(table)

    @property
    def untested_gates(self) -> list[str]:
        """No case shows a miss by any mutant of these."""
        missed = {outcome.gate for outcome in self._noticed if outcome.status is MutantStatus.MISS}
        return [] if missed - set(self.gates) else [gate for gate in self.gates if gate not in missed]

    @property
    def idle_attacks(self) -> list[str]:
        """Without all of these together, other cases would still kill every mutant that was killed."""
        killers = [set(outcome.killers) for outcome in self._noticed]
        idle: set[str] = set()
        for attack in sorted(self.attacks, key=lambda attack: sum(attack in names for names in killers)):
            if all(names - idle - {attack} for names in killers):
                idle.add(attack)
        return [attack for attack in self.attacks if attack in idle]
