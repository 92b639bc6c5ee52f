"""The few statistics that reports give. NumPy and scikit-learn check them in the tests, and are too heavy to ship."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import floor, sqrt
from statistics import NormalDist, fmean

from contractiq_eval.core.model import Json

_Z95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Rate:
    """`count` events in `total` trials. Where those come of fewer `independent` cases, the interval is theirs."""

    count: int
    total: int
    independent: int | None = None

    @classmethod
    def of(cls, events: Collection[bool]) -> "Rate":
        return cls(sum(events), len(events))

    @property
    def value(self) -> float | None:
        return self.count / self.total if self.total else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% score interval."""
        if not self.total:
            return 0.0, 1.0
        trials = min(self.total, self.independent or self.total)
        events = self.count * trials / self.total
        centre = events + _Z95**2 / 2
        spread = _Z95 * sqrt(events * (trials - events) / trials + _Z95**2 / 4)
        scale = trials + _Z95**2
        return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)

    def __str__(self) -> str:
        if self.value is None:
            return "0/0"
        low, high = self.interval
        return f"{self.count}/{self.total} = {self.value:.1%} ({low:.1%}–{high:.1%})"

    def to_json(self) -> Json:
        interval = [round(bound, 6) for bound in self.interval]
        return {"count": self.count, "total": self.total, "rate": self.value, "interval": interval}


def cohen_kappa(confusion: Mapping[tuple[bool, bool], int]) -> float | None:
    """Agreement beyond chance, from counts of (label, verdict). None where chance alone would agree on every case."""
    total = sum(confusion.values())
    labels, verdicts = Counter[bool](), Counter[bool]()
    for (label, verdict), count in confusion.items():
        labels[label] += count
        verdicts[verdict] += count
    agreed = sum(count for (label, verdict), count in confusion.items() if label == verdict)
    by_chance = sum(labels[value] * verdicts[value] for value in labels)
    return (agreed * total - by_chance) / (total**2 - by_chance) if total**2 != by_chance else None


def macro_f1(pairs: Sequence[tuple[Collection[Hashable], Collection[Hashable]]], classes: Iterable[Hashable]) -> float:
    """Mean F1 over `classes`, from (expected, predicted) sets. A class that never occurs scores 0."""

    def f1(name: Hashable) -> float:
        hits = sum(name in expected and name in predicted for expected, predicted in pairs)
        mentions = sum((name in expected) + (name in predicted) for expected, predicted in pairs)
        return 2 * hits / mentions if mentions else 0.0

    return fmean(map(f1, classes))


def percentile(values: Iterable[float], percent: float) -> float | None:
    """Interpolates linearly between ranks, as NumPy does by default. None for no values."""
    ordered = sorted(values)
    if not ordered:
        return None
    rank = (len(ordered) - 1) * percent / 100
    below = floor(rank)
    above = min(below + 1, len(ordered) - 1)
    return ordered[below] + (ordered[above] - ordered[below]) * (rank - below)
