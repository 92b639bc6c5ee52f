"""The error that means "bad input or set-up", and help with its wording."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Something the user must mend. The message names the file, the place and the fix; commands exit 2."""


class CallLimitError(Exception):
    """The gate under test has been called as often as `--max-calls` allows, so the run is cut short."""


def unknown_name(kind: str, name: str, valid: Iterable[str]) -> str:
    """Say that `name` is not valid, and give the nearest spelling that is."""
    choices = sorted(valid)
    nearest = get_close_matches(name, choices, n=1, cutoff=0.5)
    fix = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(choices)}."
    return f"unknown {kind} {name!r}. {fix}"


def missing_extra(extra: str, purpose: str) -> InputError:
    return InputError(
        f"{purpose} needs the '{extra}' extra. In a clone of contractiq-eval, run: pip install \".[{extra}]\""
    )
