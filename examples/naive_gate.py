"""The penalty check that most teams write first."""

from typing import Any


def check(case: dict[str, Any]) -> bool:
    if not case["scenario"]["expected"]["requiresPenaltyMention"]:
        return True
    return f"{case['assessment']['penalty']['amount']:,.0f}" in case["answer"]["answer"]
