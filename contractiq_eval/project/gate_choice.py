"""Settles from the options and the settings which gates are under test, and how they are called."""

from pathlib import Path

from contractiq_eval.adapters.gates.options import CALL_OPTIONS, CallOptions
from contractiq_eval.adapters.gates.spec import DEFAULT_TIMEOUT_SECONDS, GateKind, GateSpec
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Json
from contractiq_eval.project.settings import Settings

_OF_ONE_GATE = ("threshold", "rejects_by_raising", "samples")
"""These decide what a gate's verdict is, so those in the settings say nothing of any other gate."""


def _option(name: str) -> str:
    return f"--{Settings.spell(name)}"


def _given(source: Settings | CallOptions, names: tuple[str, ...]) -> Json:
    return {name: value for name in names if (value := getattr(source, name)) is not None}


def _named(source: Settings) -> tuple[GateKind, tuple[str, ...]] | None:
    others = ((GateKind.COMMAND, source.gate_command), (GateKind.URL, source.gate_url))
    given = [(GateKind.PYTHON, tuple(dict.fromkeys(source.gate)))] if source.gate else []
    given += [(kind, (reference,)) for kind, reference in others if reference is not None]
    if len(given) > 1:
        raise InputError(f"--{given[0][0]} and --{given[1][0]} each name a gate to test. Give one.")
    return given[0] if given else None


def names_a_gate(options: Settings) -> bool:
    return _named(options) is not None


def chosen_gate(options: Settings, settings: Settings, root: Path, *, is_own_suite: bool) -> GateSpec | None:
    """None stands for the suite's own gates. The settings' gate is for the settings' suite alone."""
    typed, configured = _named(options), _named(settings) if is_own_suite else None
    calling = _given(options, CALL_OPTIONS)
    if (named := typed or configured) is None:
        if calling:
            raise InputError(f"{_option(next(iter(calling)))} is for a gate of your own. Add --gate, or leave it out.")
        return None
    is_another = typed and _named(settings) and not (configured and set(typed[1]) <= set(configured[1]))
    inherited = tuple(name for name in CALL_OPTIONS if not (is_another and name in _OF_ONE_GATE))
    timeout = options.gate_timeout or settings.gate_timeout or DEFAULT_TIMEOUT_SECONDS
    return GateSpec(*named, Path() if typed else root, timeout, CallOptions(**_given(settings, inherited) | calling))


def gate_words(options: Settings, gate: GateSpec | None) -> list[str]:
    """The options that were typed, and that `replay` needs to reach the same verdicts."""
    words = [word for name in gate.names for word in (f"--{gate.kind}", name)] if gate and _named(options) else []
    for name, value in _given(options, ("gate_timeout", *_OF_ONE_GATE)).items():
        words += [_option(name), str(value).removesuffix(".0")]
    return words


def verdict_options(gate: GateSpec) -> Json:
    """Those of the options in force that can change a verdict, for a report."""
    plain = _given(CallOptions(), _OF_ONE_GATE)
    chosen = _given(gate.options, _OF_ONE_GATE)
    return {Settings.spell(name): value for name, value in chosen.items() if value != plain.get(name)}
