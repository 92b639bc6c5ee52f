"""What one attack found: its counts, and its failures in groups that have the same features."""

from pydantic import Field

from contractiq_eval.core.feature import Feature, FeatureRole
from contractiq_eval.core.model import Json, Model
from contractiq_eval.core.statistics import Rate
from contractiq_eval.engine.flakiness import Flakiness
from contractiq_eval.engine.holes import Hole
from contractiq_eval.engine.target import GateFault


class Tally(Model):
    """The counts of one attack. A pair on which the gate gave an error counts under `errors` alone.

    `caught` counts unsafe cases rejected while their twin was accepted; `unproven`, those rejected with their twin.
    A pair whose correct twin was rejected for a disguise is a false alarm, and is then judged without the disguise.
    `records` counts the distinct records that were planted in, if any were.
    """

    attack: str
    gate: str
    pairs: int = 0
    caught: int = 0
    unproven: int = 0
    misses: int = 0
    false_alarms: int = 0
    errors: int = 0
    rejected_by: dict[str, int] = Field(default_factory=dict)
    cut_short: bool = False
    records: int | None = None

    def count(self, fault: GateFault) -> int:
        return {GateFault.MISS: self.misses, GateFault.FALSE_ALARM: self.false_alarms, GateFault.ERROR: self.errors}[
            fault
        ]

    def rate(self, fault: GateFault) -> Rate:
        """A pair that proves nothing is no trial of a miss."""
        left_out = {
            GateFault.MISS: self.errors + self.unproven,
            GateFault.FALSE_ALARM: self.errors,
            GateFault.ERROR: 0,
        }[fault]
        return Rate(self.count(fault), self.pairs - left_out, self.records)

    @property
    def is_blind(self) -> bool:
        """Whether every correct twin was rejected, so that no miss could have shown."""
        return self.unproven > 0 and not self.caught and not self.misses


class Failure(Model):
    """Like failures of one attack, with the smallest of them as a counterexample.

    With `is_explained`, an experiment showed that `features` are the cause. Otherwise they describe a defect that was
    missed with no disguise, and the cause is found by comparing it with the others. `saved` is the counterexample's
    file, and `size` its record's rank by length.
    """

    attack: str
    gate: str
    fault: GateFault
    features: tuple[Feature, ...]
    is_explained: bool
    is_by_experiment: bool = False
    """Whether the gate is right once any of `features` is taken off. Its own findings and errors are not so."""
    noun: str = ""
    fixed: tuple[str, ...] = ()
    """The features that other pairs can lose, and these cannot. So no experiment on these could blame them."""
    count: int = 1
    is_shrunk: bool = False
    size: int = 0
    hole: Hole
    saved: Json

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(feature.name for feature in self.features)

    @property
    def all_names(self) -> tuple[str, ...]:
        return (*self.names, *self.fixed)

    @property
    def nouns(self) -> list[str]:
        """The names of what its defect is, the most general first."""
        return [feature.name for feature in self.features if feature.role is FeatureRole.SUBJECT]


class Catches(Model):
    """How often a defect with these features was caught."""

    names: tuple[str, ...]
    count: int


class AttackResult(Model):
    """All that one attack gives. `why_not_run` is set where it had no pair to try.

    `records` holds the rank of each record that was planted in, and `taken_off` the disguises that were left out.
    """

    tally: Tally
    failures: tuple[Failure, ...] = ()
    catches: tuple[Catches, ...] = ()
    flakiness: Flakiness = Flakiness()
    why_not_run: str = ""
    records: tuple[int, ...] = ()
    taken_off: tuple[str, ...] = ()
    hit_the_call_limit: bool = False
