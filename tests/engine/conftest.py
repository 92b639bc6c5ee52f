import json

import pytest

from tests.engine.toy import REFERENCE


@pytest.fixture
def gate(tmp_path):
    """Writes a Python gate that returns the given expression, and gives the options that test it."""

    def write(expression):
        (tmp_path / "gate.py").write_text(f"def check(case):\n    return {expression}\n")
        return "--suite", REFERENCE, "--gate", "gate.py:check"

    return write


@pytest.fixture
def report(tmp_path):
    return lambda folder: json.loads((tmp_path / folder / "report.json").read_text())
