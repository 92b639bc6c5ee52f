"""The product as a stranger gets it: in a clean environment, outside the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent.parent
pytestmark = pytest.mark.install


def run(*words, cwd=None):
    result = subprocess.run(words, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stdout


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(_):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.fixture(scope="module", params=[wheel, git_url])
def programs(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--constraint", CHECKOUT / "constraints.txt", request.param(folder))
    return folder / "venv/bin"


def test_harden_passes_and_leaves_only_its_output(programs, tmp_path):
    run(programs / "contractiq-eval", "harden", cwd=tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["TestResults"]


def test_a_seed_gives_the_same_cases_as_in_the_checkout(programs, tmp_path):
    words = "-m", "contractiq_eval", "generate", "--count", "400", "--seed", "7"
    assert run(programs / "python", *words, cwd=tmp_path) == run(sys.executable, *words, cwd=CHECKOUT)


def test_the_starter_project_works_as_it_is(programs, tmp_path):
    run(programs / "contractiq-eval", "init", cwd=tmp_path)
    run(programs / "contractiq-eval", "harden", cwd=tmp_path)
    assert " passed" in run(programs / "pytest", cwd=tmp_path)


def test_a_missing_extra_names_its_install_command(programs, tmp_path):
    result = subprocess.run([programs / "contractiq-eval", "serve"], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, 'pip install ".[server]"' in result.stderr) == (2, True)
