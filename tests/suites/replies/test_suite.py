import json
from pathlib import Path

import pytest


@pytest.mark.slow
def test_it_hardens_with_no_mutant_left(cli):
    result = cli("harden", "--suite", "replies", "--profile", "quick", "--fail-under", 100, "--workers", 1)
    assert result.code == 0, result.out
    assert json.loads(Path("TestResults/harden/report.json").read_text())["provenance"]["caveats"]
