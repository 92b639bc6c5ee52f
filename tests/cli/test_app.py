import json
import subprocess
import sys

import jsonschema
import pytest

from contractiq_eval import judge
from contractiq_eval.cli.app import COMMANDS
from contractiq_fixtures import ROOT
from contractiq_strategies import ATTACKS
from tests.suites.contract.cases import corpus_lines

HEAVY = {"pydantic", "hypothesis", "httpx", "rich", "faker", "torch", "jinja2"}


def modules_after(code):
    script = f"import sys\ntry:\n    {code}\nexcept SystemExit:\n    pass\nprint('\\n', *sys.modules)"
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    return set(output.splitlines()[-1].split())


def test_help_imports_nothing_heavy():
    loaded = modules_after("from contractiq_eval.cli.app import main; main(['--help'])")
    assert "contractiq_eval.cli.commands.harden" in loaded
    assert not loaded & HEAVY


def test_the_pytest_plugin_loads_nothing_but_itself():
    loaded = modules_after("import contractiq_eval.pytest_plugin")
    assert {name for name in loaded if name.startswith("contractiq")} == {
        "contractiq_eval",
        "contractiq_eval.pytest_plugin",
    }
    assert not loaded & HEAVY


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_s_help_has_an_example(cli, command):
    result = cli(command, "--help")
    assert (result.code, f"  contractiq-eval {command}" in result.out) == (0, True)


def test_h_is_short_for_help(cli):
    assert cli("fuzz", "-h").out == cli("fuzz", "--help").out


def test_version(cli):
    assert cli("--version").out.startswith("contractiq-eval 0.")


def test_list_shows_all_22_gates_and_an_attack_on_each(cli):
    lines = [line.split() for line in cli("list").out.splitlines()]
    gates = {words[1] for words in lines if words[0] == "gate"}
    attacked = [words[-1].strip("[]") for words in lines if words[0] == "attack"]
    assert (len(gates), set(attacked)) == (22, gates)
    assert len(attacked) >= 40


def test_list_describes_every_attack(cli):
    rows = [line.split(maxsplit=2)[1:] for line in cli("list").out.splitlines() if line.startswith("attack")]
    assert rows == [[each.name, f"{each.description} [{each.gate}]"] for each in ATTACKS]


@pytest.mark.parametrize(
    ("name", "sample"),
    [
        ("dataset", lambda: json.loads((ROOT / "contract/dataset.json").read_text())),
        ("baseline", lambda: json.loads((ROOT / "contract/baseline.json").read_text())),
        ("case", lambda: json.loads(corpus_lines()[0])),
        ("verdict", lambda: judge(json.loads(corpus_lines()[1])).to_json()),
    ],
)
def test_the_published_schemas_are_current_and_fit_real_files(cli, pytestconfig, name, sample):
    published = json.loads((pytestconfig.rootpath / "docs" / "schemas" / f"{name}.json").read_text())
    assert json.loads(cli("schema", name).out) == published, "run `make schemas`"
    jsonschema.validate(sample(), published)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({}, published)


@pytest.mark.parametrize(
    ("command", "arguments"),
    [("run", "[--save-cases FILE]"), ("fields run", "[DIR]"), ("similarity run", "[FILE]"), ("replay", "{PATH}...")],
)
def test_the_usage_line_shows_each_argument_plainly(cli, command, arguments):
    usage = cli(*command.split(), "--help").out.splitlines()[0]
    assert usage == f"Usage: contractiq-eval {command} [OPTIONS] {arguments}"
