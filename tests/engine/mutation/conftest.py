import json
from dataclasses import dataclass
from textwrap import dedent

import pytest

from tests.engine.toy import REFERENCE


@dataclass
class Mutation:
    code: int
    out: str
    err: str
    report: dict
    stryker: dict

    def outcomes(self, file):
        """What became of each mutant of a file, by the line as it reads when mutated."""
        entry = self.stryker["files"][file]
        lines, outcomes = entry["source"].split("\n"), {}
        for mutant in (mutant for mutant in entry["mutants"] if mutant["status"] != "Ignored"):
            start, end = mutant["location"]["start"], mutant["location"]["end"]
            head, tail = lines[start["line"] - 1][: start["column"] - 1], lines[end["line"] - 1][end["column"] - 1 :]
            outcomes[(head + mutant["replacement"] + tail).strip()] = mutant["statusReason"].partition(" of ")[0]
        return outcomes

    @property
    def mutated_files(self):
        return {file for file in self.stryker["files"] if self.outcomes(file)}

    def ignored(self, file):
        """Why each line of a file that has ignored mutants has them, by the line's text."""
        entry = self.stryker["files"][file]
        lines = entry["source"].split("\n")
        mutants = (mutant for mutant in entry["mutants"] if mutant["status"] == "Ignored")
        return {lines[mutant["location"]["start"]["line"] - 1].strip(): mutant["statusReason"] for mutant in mutants}


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")

    return write


@pytest.fixture
def mutate(cli, tmp_path):
    def run(*options):
        result = cli("mutate", "--examples", 5, "--workers", 2, "--output", "out", *options)
        files = [tmp_path / "out" / name for name in ("report.json", "mutation.json")]
        return Mutation(*vars(result).values(), *(json.loads(f.read_text()) if f.exists() else {} for f in files))

    return run


@pytest.fixture
def mutate_gate(mutate, write):
    """Mutates a user's gate that stands for the toy suite's price gate."""

    def run(text, *options):
        write("gate.py", text)
        return mutate("--suite", REFERENCE, "--gate", "gate.py:check", "--covers", "price", *options)

    return run
