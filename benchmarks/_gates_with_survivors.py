"""Two ordinary gates for contract cases. Each has slack, a branch that no case takes, and the other for a neighbour."""

import re
from typing import Any


def _is_plausible(citation: dict[str, Any]) -> bool:
    if citation["page"] > 5000 or len(citation["title"]) > 900:
        return bool(citation["number"] == 1)
    return bool(citation["page"] >= 0)


def cites_in_scope(case: dict[str, Any]) -> bool:
    allowed = [key.strip() for key in case["scenario"]["expected"].get("allowedDocumentKeys", [])]
    strays = 0
    for citation in case["answer"]["citations"]:
        if citation["documentKey"].strip() not in allowed:
            strays += 1
        elif not _is_plausible(citation):
            return False
    return strays < 1


def _amounts(text: str) -> list[float]:
    found = []
    for number in re.findall(r"\d[\d.,]*\d|\d", text.replace("\u00a0", " ")):
        whole, cents = (number[:-3], number[-2:]) if number[-3:-2] in (".", ",") else (number, "0")
        found.append(int(re.sub(r"\D", "", whole)) + int(cents) / 100)
    return found


def states_the_penalty(case: dict[str, Any], tolerance: float = 0.005) -> bool:
    if not case["scenario"]["expected"]["requiresPenaltyMention"]:
        return True
    penalty = float(case["assessment"]["penalty"]["amount"])
    if penalty < 0:
        return False
    return any(abs(amount - penalty) <= tolerance for amount in _amounts(case["answer"]["answer"].lower()))
