"""Composes a record's accents, since the planter's words would not match those that are saved as two characters."""

import unicodedata
from typing import Any

from contractiq_eval.core.case import CaseT


def _composed(value: Any) -> Any:
    """Keys stay as they are, since settings and gates look them up."""
    match value:
        case str():
            return unicodedata.normalize("NFC", value)
        case list() | tuple():
            return type(value)(map(_composed, value))
        case dict():
            return {key: _composed(each) for key, each in value.items()}
    return value


def with_composed_accents(case: CaseT, *fields: str) -> CaseT:
    """All of its texts change together, so that a gate which compares them to the letter sees no difference."""
    changes = {name: new for name in fields if (new := _composed(old := getattr(case, name))) != old}
    return case.replace(**changes) if changes else case
