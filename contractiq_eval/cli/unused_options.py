"""Options that were given to a run that has no use for them. None is passed over in silence."""

import sys
from collections.abc import Iterable

from typer import Context

from contractiq_eval.core.errors import InputError


def _typed(context: Context, names: Iterable[str]) -> list[str]:
    """By source, since an option may be typed with its default value."""
    sources = {name: context.get_parameter_source(name) for name in names}
    return [f"--{name.replace('_', '-')}" for name, source in sources.items() if source and source.name != "DEFAULT"]


def refuse_unused(context: Context, names: Iterable[str], purpose: str, fix: str) -> None:
    if options := _typed(context, names):
        raise InputError(f"{options[0]} is for {purpose}. {fix}, or leave it out.")


def warn_of_unused(context: Context, names: Iterable[str], reason: str) -> None:
    for option in _typed(context, names):
        print(f"warning: {option} has no effect: {reason}", file=sys.stderr)
