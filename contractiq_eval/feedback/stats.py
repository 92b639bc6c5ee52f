"""Counts of votes, by feature and by day."""

from collections import Counter
from datetime import UTC, date

from contractiq_eval.core.model import Json
from contractiq_eval.feedback.votes import Entry, Thumb


def _figures(votes: Counter[Thumb]) -> Json:
    up, total = votes[Thumb.UP], votes.total()
    return {"up": up, "down": votes[Thumb.DOWN], "total": total, "upRate": round(up / total, 4)}


def _feature_json(days: dict[date, Counter[Thumb]]) -> Json:
    by_day = {day.isoformat(): _figures(days[day]) for day in sorted(days)}
    return _figures(sum(days.values(), Counter())) | {"byDay": by_day}


class Stats:
    """The stats count the votes on each feature, by UTC day."""

    def __init__(self) -> None:
        self.features: dict[str, dict[date, Counter[Thumb]]] = {}
        self.rows = 0
        """One for each day of each feature: the size of the JSON."""

    def add(self, entry: Entry) -> None:
        days, day = self.features.setdefault(entry.feature, {}), entry.received_at.astimezone(UTC).date()
        if day not in days:
            days[day] = Counter()
            self.rows += 1
        days[day][entry.vote] += 1

    def to_json(self) -> Json:
        features = {name: _feature_json(self.features[name]) for name in sorted(self.features)}
        return {"formatVersion": 1, "features": features}
