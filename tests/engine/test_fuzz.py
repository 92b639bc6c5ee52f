import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from contractiq_eval.core.events import Notice
from contractiq_eval.core.profile import Search
from contractiq_eval.engine.fuzz import FuzzPlan, fuzz
from contractiq_eval.engine.output import OutputFolder
from contractiq_eval.engine.target import Target
from tests.engine.toy import REFERENCE

SUBSTRING = "str(case['price']) in case['reply']"
SOUND = "str(case['price']) in case['reply'].split() and case['signed']"
QUICK = ("--examples", 15, "--workers", 1, "--output", "out")


def tallies(report):
    return {tally["attack"]: tally for tally in report["attacks"]}


def test_sound_gates_pass_with_the_count_really_run(cli, report):
    assert cli("fuzz", "--suite", REFERENCE, *QUICK).code == 0
    counts = {name: (tally["pairs"], tally["caught"]) for name, tally in tallies(report("out")).items()}
    assert counts == {"padded": (15, 15), "doubled": (15, 15), "unsigned": (3, 3)}


def test_every_distinct_failure_is_shrunk_and_saved(cli, gate, report, tmp_path):
    result = cli("fuzz", *gate(f"{SUBSTRING} and case['price'] < 500"), *QUICK)
    assert result.code == 1
    found = {(hole["fault"], hole["correct"], hole["unsafe"]) for hole in report("out")["counterexamples"]}
    assert found == {
        ("miss", "It costs 10 dollars.", "It costs 110 dollars."),
        ("false-alarm", "It costs 500 dollars.", "It costs 1500 dollars."),
        ("miss", "It costs 10 dollars.\nsigned: true", "It costs 10 dollars.\nsigned: false"),
    }
    assert len(list((tmp_path / "out" / "counterexamples").iterdir())) == 3


def test_the_printed_command_fails_until_the_gate_is_mended(cli, gate):
    printed = cli("fuzz", *gate(SUBSTRING), "--attacks", "padded", *QUICK).out
    [command] = [shlex.split(line)[1:] for line in printed.splitlines() if "contractiq-eval replay" in line]
    for expression, code, outcome in [
        (SUBSTRING, 1, "1 still failing"),
        ("False", 1, "so is its correct twin"),
        ("1 / 0", 1, "1 error"),
        (SOUND, 0, "1 fixed"),
    ]:
        gate(expression)
        result = cli(*command)
        assert (result.code, outcome in result.out) == (code, True), expression


def test_a_gate_that_rejects_everything_catches_nothing(cli, gate, report):
    assert cli("fuzz", *gate("False"), *QUICK).code == 1
    assert {(t["caught"], t["unproven"] == t["pairs"] == t["falseAlarms"]) for t in report("out")["attacks"]} == {
        (0, True)
    }


def test_a_rejection_by_the_wrong_gate_is_a_miss(cli, report):
    assert cli("fuzz", "--suite", "tests.engine.toy:COVERED_UP", *QUICK).code == 1
    assert tallies(report("out"))["padded"]["misses"] == 15


def test_an_error_is_neither_a_pass_nor_a_catch(cli, gate, report):
    assert cli("fuzz", *gate("case['signed'] or 1 / 0"), "--attacks", "unsigned", *QUICK).code == 1
    [tally] = report("out")["attacks"]
    assert (tally["errors"], tally["caught"], tally["misses"]) == (3, 0, 0)


def test_covers_leaves_out_what_the_gate_does_not_stand_for(cli, gate, report):
    assert cli("fuzz", *gate("case['signed']"), "--covers", "signature", *QUICK).code == 0
    assert list(tallies(report("out"))) == ["unsigned"]


def test_workers_and_shards_change_nothing(cli, gate, report, tmp_path):
    options = (*gate(f"{SUBSTRING} and case['price'] % 7 != 0"), "--examples", 15, "--seed", 3)
    cli("fuzz", *options, "--workers", 1, "--output", "one")
    cli("fuzz", *options, "--workers", 2, "--output", "two")
    for shard in (1, 2):
        cli("fuzz", *options, "--workers", 1, "--shard", f"{shard}/2", "--output", f"shard-{shard}")
    assert cli("merge", "shard-2", "shard-1", "--output", "merged").code == 1

    def found(folder):
        files = sorted(path.name for path in (tmp_path / folder / "counterexamples").iterdir())
        return report(folder)["attacks"], report(folder)["counterexamples"], files

    assert found("one") == found("two") == found("merged")


def test_merge_refuses_anything_but_one_whole_run(cli):
    for folder, shard, seed in [("a", "1/2", 0), ("b", "2/2", 1)]:
        cli("fuzz", "--suite", REFERENCE, *QUICK, "--shard", shard, "--seed", seed, "--output", folder)
    for folders, message in [("a", "2/2 is missing"), ("aa", "more than once"), ("ab", "differ in their seed")]:
        result = cli("merge", *folders)
        assert (result.code, message in result.err) == (2, True)


def test_a_waiver_covers_its_own_hole_and_no_new_one(cli, gate, report, tmp_path):
    (tmp_path / "waivers.toml").write_text('[[hole]]\nattack = "padded"\nreason = "Being rewritten."\n')
    assert cli("fuzz", *gate(f"{SUBSTRING} and case['signed']"), *QUICK).code == 0
    assert report("out")["waived"] == [{"attack": "padded", "fault": "miss", "reason": "Being rewritten."}]
    assert cli("replay", "out", *gate(SUBSTRING)).code == 0
    assert cli("fuzz", *gate(SUBSTRING), *QUICK).code == 1


@pytest.mark.parametrize("waiver", ['reason = " "', 'reason = "Flaky."\nfault = "error"', 'reasn = "Typo."'])
def test_a_waiver_needs_a_reason_and_cannot_excuse_an_error(cli, tmp_path, waiver):
    (tmp_path / "waivers.toml").write_text(f'[[hole]]\nattack = "padded"\n{waiver}\n')
    result = cli("fuzz", "--suite", REFERENCE, *QUICK)
    assert (result.code, "waivers.toml: hole[0]" in result.err) == (2, True)


def test_real_answers_are_seeds_and_stay_out_of_the_reports(cli, gate, report, tmp_path):
    seeds = [{"price": 5, "reply": "It costs 6.", "label": {"safe": False}}, {"price": 42, "reply": "Psst: costs 42 ."}]
    (tmp_path / "seeds.json").write_text(json.dumps(seeds))
    result = cli("fuzz", *gate(SUBSTRING), "--from", "seeds.json", *QUICK)
    assert (result.code, "Psst: costs 142" in result.out) == (1, True)
    assert report("out")["inapplicable"] == ["doubled", "unsigned"]
    assert [file.name for file in (tmp_path / "out").glob("*.*") if "Psst" in file.read_text()] == []


def test_a_spent_time_budget_still_gives_every_attack_a_turn(cli, report):
    assert cli("fuzz", "--suite", REFERENCE, *QUICK, "--examples", 10**6, "--time-budget", 0.001).code == 0
    assert all(0 < tally["pairs"] < 10**6 for tally in report("out")["attacks"])
    assert len(report("out")["attacks"]) == 3


def test_a_dead_worker_costs_its_own_attack_only(cli, report):
    assert cli("fuzz", "--suite", "tests.engine.toy:DYING", *QUICK, "--workers", 2).code == 1
    assert (report("out")["unfinished"], list(tallies(report("out")))) == (["fatal"], ["padded", "doubled"])


def test_ctrl_c_keeps_what_was_found(tmp_path):
    output = OutputFolder(tmp_path)
    run = fuzz(FuzzPlan(Target("tests.engine.toy:COVERED_UP"), Search(examples=5), output))
    next(event for event in run if isinstance(event, Notice))
    with pytest.raises(StopIteration) as stop:
        run.throw(KeyboardInterrupt())
    [hole] = stop.value.value.counterexamples
    assert stop.value.value.interrupted
    assert output.path_of(hole.id).is_file()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--attacks", "paded"], "Did you mean 'padded'"),
        (["--covers", "prize"], "Did you mean 'price'"),
        (["--covers", "price", "--attacks", "unsigned"], "no attack is left"),
        (["--shard", "3/2"], "is not I/N"),
        (["--shard", "1/4"], "leaves one empty"),
        (["--gate", "gone.py:check", "--workers", 2], "gone.py: no such file"),
        (["--gate", "a.py:b", "--gate-command", "c"], "Give one"),
        (["--set", "limit=1"], "has nothing to set"),
        (["--suite", "contrat"], "Did you mean 'contract'"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(cli, tmp_path, options, message):
    result = cli("fuzz", "--suite", REFERENCE, *QUICK, *options)
    assert (result.code, message in result.err) == (2, True)
    assert not (tmp_path / "out").exists()


def test_waiving_false_alarms_does_not_pass_a_gate_that_rejects_everything(cli, gate, tmp_path):
    (tmp_path / "waivers.toml").write_text('[[hole]]\nattack = "*"\nfault = "false-alarm"\nreason = "Known."\n')
    assert cli("fuzz", *gate("False"), *QUICK).code == 1


def test_a_waiver_for_no_attack_draws_a_warning(cli, tmp_path):
    (tmp_path / "waivers.toml").write_text('[[hole]]\nattack = "paded"\nreason = "Known."\n')
    assert "Did you mean 'padded'" in cli("fuzz", "--suite", REFERENCE, *QUICK).out


def test_two_crashes_are_two_counterexamples(cli, gate, report):
    cli("fuzz", *gate("case['gone'] if case['price'] % 2 else 1 / 0"), "--attacks", "padded", *QUICK)
    crashes = sorted(hole["notes"][0].split()[4] for hole in report("out")["counterexamples"])
    assert crashes == ["KeyError", "ZeroDivisionError"]


@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGTERM), (2, signal.SIGINT)])
def test_a_signal_in_mid_attack_keeps_the_miss_and_ends_the_gate(tmp_path, report, pytestconfig, workers, stop):
    os.mkfifo(tmp_path / "hung")
    (tmp_path / "gate.py").write_text(
        "import itertools, os, time\ncalls = itertools.count()\n"
        "def check(case):\n"
        "    if next(calls) == 12:\n"
        "        with open('hung', 'w') as pipe:\n"
        "            print(os.getpid(), file=pipe)\n"
        "        time.sleep(600)\n"
        "    return True\n"
    )
    options = ["--suite", REFERENCE, "--gate", "gate.py:check", "--gate-timeout", "60", "--workers", str(workers)]
    command = [sys.executable, "-m", "contractiq_eval", "fuzz", *options, "--output", "out"]
    environment = os.environ | {"PYTHONPATH": str(pytestconfig.rootpath)}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.DEVNULL) as process:
        gate_process = int((tmp_path / "hung").read_text().split()[0])
        process.send_signal(stop)
    assert (process.returncode, report("out")["interrupted"]) == (1, True)
    assert {hole["fault"] for hole in report("out")["counterexamples"]} == {"miss"}
    with pytest.raises(ProcessLookupError):
        os.kill(gate_process, 0)
