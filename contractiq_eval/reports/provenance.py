"""What it takes to repeat a run."""

import platform
from datetime import UTC, datetime
from importlib.metadata import version

from contractiq_eval.core.model import Json

# Beside our own code, these decide which cases and mutants a seed gives.
_DISTRIBUTIONS = ("contractiq-eval", "faker", "hypothesis", "mutmut", "pydantic")


def stamped(provenance: Json) -> Json:
    """A command's own provenance, with the time and the versions."""
    versions = {name: version(name) for name in _DISTRIBUTIONS} | {"python": platform.python_version()}
    return provenance | {
        "generatedAtUtc": datetime.now(UTC).isoformat(timespec="seconds"),
        "versions": versions | provenance.get("versions", {}),
    }


def _words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_words(item)}" for key, item in sorted(value.items()))
    return ", ".join(map(_words, value)) if isinstance(value, list | tuple) else str(value)


def facts(provenance: Json) -> dict[str, str]:
    """Each entry that has a value, in words."""
    return {key: words for key, value in provenance.items() if value is not None and (words := _words(value))}
