"""Describes the public surface of the installed package. Run as a module, it prints a release's snapshot."""

import dataclasses
import enum
import inspect
import json
from contextlib import redirect_stdout, suppress
from importlib import import_module
from importlib.metadata import distribution
from io import StringIO

import pydantic
import typer

from contractiq_eval import Suite
from contractiq_eval.cli import app
from tests.released.routes import routes

PACKAGES = ("contractiq_eval", "contractiq_strategies")
# The other members of Suite are private: see "What is public" in docs/architecture.md.
SUITE_FIELDS = ("name", "case_model", "gates", "attacks", "text", "mutation")
PLAIN = (bool, int, float, str, type(None))


def _option(parameter):
    kind = parameter.type_descriptor.annotation
    default = parameter.default.value if isinstance(parameter.default, enum.Enum) else parameter.default
    return {
        "required": parameter.required,
        "isFlag": getattr(parameter, "is_flag", False),
        "repeats": parameter.multiple or parameter.nargs == -1,
        "default": default if isinstance(default, PLAIN) else str(default),
        "variable": parameter.envvar,
        "choices": [choice.value for choice in kind] if isinstance(kind, enum.EnumType) else [],
        "min": parameter.min,
        "max": parameter.max,
    }


def commands(command=None, path="contractiq-eval"):
    """Each command's options by flag, and its arguments by position."""
    command = command or typer.main.get_command(app._build(app.COMMANDS))
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    options = {flag: _option(p) for p in command.params if p not in arguments for flag in (*p.opts, *p.secondary_opts)}
    found = {path: options | {f"argument {n}": _option(p) for n, p in enumerate(arguments, 1)}}
    for name, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{path} {name}")
    return found


def _parameter(parameter):
    """Its kind and name, and then `=` if it is optional, with the default if that is a plain value."""
    text = f"{parameter.kind.name.lower()} {parameter.name}"
    if parameter.default is parameter.empty:
        return text
    return f"{text}={parameter.default!r}" if type(parameter.default) in PLAIN else f"{text}="


def _signature(value):
    is_function = inspect.isfunction(value) or inspect.ismethod(value)
    if not (is_function or (inspect.isclass(value) and not issubclass(value, enum.Enum | Exception))):
        return None
    if inspect.isclass(value) and issubclass(value, pydantic.BaseModel):
        return [f"keyword_only {name}{'' if f.is_required() else '='}" for name, f in value.model_fields.items()]
    parameters = inspect.signature(value).parameters.values()
    if value is Suite:
        parameters = [p for p in parameters if p.name in SUITE_FIELDS or p.default is p.empty]
    return [_parameter(parameter) for parameter in parameters]


def _members(cls):
    if cls is Suite:
        return [name for name in SUITE_FIELDS if name in inspect.signature(cls).parameters]
    ours = [base for base in cls.__mro__ if base.__module__.startswith(PACKAGES)]
    names = {name for base in ours for name in vars(base)}
    if dataclasses.is_dataclass(cls):
        names |= {field.name for field in dataclasses.fields(cls)}
    if issubclass(cls, pydantic.BaseModel):
        names = (names - set(dir(pydantic.BaseModel))) | set(cls.model_fields)
    return sorted(name for name in names if not name.startswith("_"))


def names():
    """Each exported name and each member of an exported class, with its signature or its value as an enum member."""
    found = {}
    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            value = getattr(package, name)
            found[f"{package.__name__}.{name}"] = _signature(value)
            for member in _members(value) if inspect.isclass(value) else ():
                inner = getattr(value, member, None)
                found[f"{package.__name__}.{name}.{member}"] = (
                    inner.value if isinstance(inner, enum.Enum) else _signature(inner)
                )
    return found


def entry_points():
    return sorted(f"{entry.group} {entry.name}" for entry in distribution("contractiq-eval").entry_points)


def gates_and_attacks(suite):
    """What `list` prints, without the descriptions. An attack keeps the gate that it aims at."""
    with redirect_stdout(StringIO()) as output, suppress(SystemExit):
        app.main(["list", "--suite", suite])
    rows = [line.split() for line in output.getvalue().splitlines()]
    return [" ".join(row[:2] + row[-1:] if row[0] == "attack" else row[:2]) for row in rows if row]


def _one_entry_a_line(value, depth):
    if not (depth and value and isinstance(value, dict)):
        return json.dumps(value)
    return "{\n" + ",\n".join(f"{json.dumps(k)}: {_one_entry_a_line(v, depth - 1)}" for k, v in value.items()) + "\n}"


if __name__ == "__main__":
    suites = [entry.split()[1] for entry in entry_points() if entry.startswith("contractiq_eval.suites ")]
    snapshot = {
        "commands": commands(),
        "names": names(),
        "entryPoints": entry_points(),
        "routes": routes(),
        "suites": {suite: gates_and_attacks(suite) for suite in suites},
    }
    print(_one_entry_a_line(snapshot, 3))
