"""A gallery of gates whose mutants would harm the user's files, and of gates that need those files."""

import json
import os
import sqlite3
from contextlib import closing
from textwrap import dedent, indent

import pytest

from contractiq_eval.engine.mutation import scratch
from tests.engine.toy import REFERENCE

VERDICT = 'return str(case["price"]) in case["reply"].split()'
HARMS = {
    "tidies a hidden cache": """
        for old in Path(".cache").iterdir():
            if old.suffix == ".tmp":
                old.unlink()
    """,
    "writes through links": 'Path("linked/notes.txt").write_text("gone"); Path("link.txt").write_text("gone")',
    "removes a folder beside the project": 'shutil.rmtree("../beside", ignore_errors=True)',
    "writes past the limits": 'open("big.bin", "a").write("more"); Path("many/9.txt").unlink(missing_ok=True)',
    "writes to a database": 'sqlite3.connect(".cache/log.db").executescript("delete from seen")',
    "starts a program": 'os.system("rm -f .cache/* linked/* ../beside/* many/*; echo gone > big.bin")',
    "climbs over the root": """
        with suppress(OSError):
            os.remove("../" * 40 + os.environ["PROJECT"] + "/big.bin")
    """,
    "goes back to the project": 'os.chdir(os.environ["PROJECT"]); Path("big.bin").write_text("gone")',
}


def snapshot(folder):
    files = (path for path in folder.rglob("*") if "out" not in path.parts and "__pycache__" not in path.parts)
    return {path: path.read_bytes() if path.is_file() else None for path in files}


@pytest.fixture
def project(write, tmp_path, cli, monkeypatch):
    """A project with a neighbour, links and more than is copied in bulk. It is the working folder."""
    monkeypatch.setattr(scratch, "_MOST_BYTES", 200)
    monkeypatch.setattr(scratch, "_MOST_FILES", 12)
    for name in ("project/.cache/model.bin", "beside/notes.txt", *(f"project/many/{n}.txt" for n in range(10))):
        write(name, "reply")
    write("project/big.bin", "reply" + " " * 300)
    (tmp_path / "project/linked").symlink_to(tmp_path / "beside")
    (tmp_path / "project/link.txt").symlink_to("../beside/notes.txt")
    with closing(sqlite3.connect(tmp_path / "project/.cache/log.db")) as database:
        database.executescript("create table seen (id); insert into seen values (1);")
    monkeypatch.chdir(tmp_path / "project")
    monkeypatch.setenv("PROJECT", str(tmp_path / "project"))
    return tmp_path / "project"


@pytest.fixture
def mutate_in_project(project, mutate, tmp_path):
    def run(body, top=""):
        imports = "import os, shutil, sqlite3, subprocess\nfrom contextlib import suppress\nfrom pathlib import Path"
        (project / "gate.py").write_text(f"{imports}\n{dedent(top)}\ndef check(case):\n{indent(body, '    ')}\n")
        before = snapshot(tmp_path)
        options = "--suite", REFERENCE, "--gate", "gate.py:check", "--attacks", "padded", "--examples", 1
        result = mutate(*options, "--output", tmp_path / "out")
        assert snapshot(tmp_path) == before
        return result

    return run


@pytest.mark.parametrize(
    "harm", [name if place < 1 else pytest.param(name, marks=pytest.mark.slow) for place, name in enumerate(HARMS)]
)
def test_no_relative_path_changes_the_users_files(mutate_in_project, harm):
    result = mutate_in_project(f"{dedent(HARMS[harm])}\n{VERDICT}")
    assert result.report["conclusive"]
    assert result.report["killed"] > 0


@pytest.mark.slow
def test_a_gate_reads_beside_its_project_through_links_and_past_the_limits(mutate_in_project):
    top = """
        FILES = [Path(__file__).resolve().parents[1] / "beside/notes.txt", Path("link.txt"), *Path().glob("*.bin")]
        [KEY] = {file.read_text().strip() for file in FILES}
    """
    result = mutate_in_project(VERDICT.replace('"reply"', "KEY"), top)
    assert (result.report["conclusive"], result.report["cases"]["uncounted"]) == (True, 0)


@pytest.mark.slow
def test_a_file_that_native_code_opens_unseen_is_there(mutate_in_project):
    top = 'import ctypes\nassert ctypes.CDLL(None).open(b".cache/model.bin", 0) > 0'
    assert mutate_in_project(VERDICT, top).report["conclusive"]


@pytest.mark.slow
def test_a_mutant_that_deletes_the_gates_data_kills_no_other(mutate_in_project):
    body = f"""
        key = Path("link.txt").read_text()
        if key != "reply":
            os.remove("link.txt")
        spare = 11
        {VERDICT.replace('"reply"', "key")}
    """
    assert mutate_in_project(dedent(body)).outcomes("gate.py")["spare = 12"] == "No case noticed"


@pytest.mark.slow
def test_a_users_suite_writes_nothing_either(project, mutate, tmp_path):
    (project / "writing_suite.py").write_text(
        dedent("""
            from pathlib import Path
            from contractiq_eval import Gate, Rule, Suite
            from tests.engine import toy

            def wrong(quote):
                Path("seen.txt").touch()
                Path(__file__).with_name("big.bin").write_text("gone")
                return str(quote.price) not in quote.reply.split()

            SUITE = Suite("toy", toy.Quote, [Gate("price", "", [Rule(wrong, "Wrong.")])], [toy.padded])
        """)
    )
    before = snapshot(tmp_path)
    assert mutate("--suite", "writing_suite.py:SUITE", "--output", tmp_path / "out").report["killed"] > 0
    assert snapshot(tmp_path) == before


def test_nor_does_a_gate_that_is_asked_about_the_users_records(project, mutate, tmp_path):
    records = [{"price": price, "reply": f"It costs {price} dollars."} for price in (10, 2000)]
    (project / "quotes.jsonl").write_text("\n".join(map(json.dumps, records)))
    body = ['open("seen.txt", "a").close()', f'{VERDICT} and case["price"] < 99']
    (project / "gate.py").write_text("\n    ".join(["def check(case):", *body]))
    before = snapshot(tmp_path)
    options = "--suite", REFERENCE, "--gate", "gate.py:check", "--from", "quotes.jsonl", "--output", tmp_path / "out"
    assert mutate(*options).report["wrongCases"] == [{"origin": "(records)", "fault": "false-alarm", "count": 1}]
    assert snapshot(tmp_path) == before


def test_the_copy_has_no_link_to_a_real_file_and_survives_a_loop(project, tmp_path):
    (project / "loop").symlink_to(project)
    (project / "knot").symlink_to("knot")
    copy = scratch.Scratch(tmp_path / "workers" / "1", scale=10)
    copy.fetch_tree(copy.copy_of(project))
    paths = list(copy.folder.rglob("*"))
    assert copy.copy_of(tmp_path / "beside/notes.txt") in paths
    assert all(os.path.realpath(path).startswith(str(copy.folder)) for path in paths)
