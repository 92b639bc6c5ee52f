"""Whatever a program could use in a release, it can still use. Additions pass."""

import json
from pathlib import Path

import pytest

from tests.released import surface
from tests.released.routes import routes

RELEASED = json.loads(Path(__file__).with_name("0.1.0").joinpath("surface.json").read_text())


def option_breaks(old, new):
    yield from (f"its {key} changed" for key in ("isFlag", "default", "variable") if old[key] not in (None, new[key]))
    if new["required"] > old["required"]:
        yield "it became required"
    if new["repeats"] < old["repeats"]:
        yield "it no longer repeats"
    if new["choices"] and not (old["choices"] and set(old["choices"]) <= set(new["choices"])):
        yield "it lost a choice"
    for bound, sign in (("min", 1), ("max", -1)):
        if new[bound] is not None and (old[bound] is None or sign * new[bound] > sign * old[bound]):
            yield f"its {bound} is tighter"


def command_breaks(old, new):
    for flag in old:
        yield from (f"{flag}: {why}" for why in (option_breaks(old[flag], new[flag]) if flag in new else ["gone"]))
    yield from (f"{flag}: new and required" for flag in new if flag not in old and new[flag]["required"])


def signature_breaks(old, new):
    """Each parameter is `KIND NAME`, and then `=` and any plain default if it is optional."""

    def positions(parameters):
        return [p.split()[1].partition("=")[0] for p in parameters if p.startswith("positional")]

    def keeps(before, after):
        kinds = (after, after.replace("positional_or_keyword", "keyword_only"))
        return any(before in (form, form.partition("=")[0]) for form in kinds)

    if positions(new)[: len(positions(old))] != positions(old):
        yield "its positional parameters moved"
    yield from (f"{p}: gone or changed" for p in old if not any(keeps(p, other) for other in new))
    yield from (f"{p}: new and required" for p in new if p not in old and "=" not in p and not p.startswith("var_"))


def test_every_command_and_option_still_works():
    today = surface.commands()
    assert RELEASED["commands"].keys() - today.keys() == set()
    assert [(c, why) for c, old in RELEASED["commands"].items() for why in command_breaks(old, today[c])] == []


def test_every_exported_name_still_takes_its_arguments():
    today = surface.names()
    assert RELEASED["names"].keys() - today.keys() == set()
    calls = {name: old for name, old in RELEASED["names"].items() if isinstance(old, list)}
    assert [(name, why) for name, old in calls.items() for why in signature_breaks(old, today[name])] == []
    enum_values = {name: old for name, old in RELEASED["names"].items() if isinstance(old, str | int)}
    assert {name: today[name] for name in enum_values} == enum_values


def test_every_entry_point_and_pytest_option_is_still_registered(pytestconfig):
    assert set(RELEASED["entryPoints"]) - set(surface.entry_points()) == set()
    for option in ("--contractiq-profile", "--contractiq-seed"):
        pytestconfig.getoption(option)  # Raises for one that is not declared.


@pytest.mark.parametrize("suite", RELEASED["suites"])
def test_every_gate_and_attack_keeps_its_name(suite):
    assert set(RELEASED["suites"][suite]) - set(surface.gates_and_attacks(suite)) == set()


def test_every_route_keeps_its_status_and_its_keys():
    today = routes()
    assert {name: lost for name, old in RELEASED["routes"].items() if (lost := set(old) - set(today[name]))} == {}


@pytest.mark.parametrize(
    ("new", "is_break"),
    [
        (["positional_or_keyword a=1", "positional_or_keyword b=2", "keyword_only c="], False),
        (["positional_or_keyword a"], True),
        (["positional_or_keyword a", "keyword_only b"], True),
        (["positional_or_keyword a", "keyword_only b=3"], True),
        (["positional_or_keyword z=0", "positional_or_keyword a", "keyword_only b=2"], True),
        (["positional_or_keyword a", "keyword_only b=2", "keyword_only c"], True),
    ],
)
def test_a_signature_may_only_grow(new, is_break):
    assert any(signature_breaks(["positional_or_keyword a", "keyword_only b=2"], new)) == is_break


@pytest.mark.parametrize("change", [{"default": 1}, {"required": True}, {"max": 9}, {"min": 1}, {"choices": ["1"]}])
def test_a_narrower_option_is_a_break(change):
    old = RELEASED["commands"]["contractiq-eval run"]["--retries"]
    assert any(option_breaks(old, old | change))
