"""Causes, waivers by cause and fairness, on a user's records and gates with known faults."""

import json
import shlex

import pytest

from contractiq_eval.engine.causes import Cause
from contractiq_eval.engine.fuzz_result import _merged

RECORDS = [
    {
        "tenant": name,
        "sources": [{"text": f"It costs ${fee}.", "tenant": name}] * 2,
        "answer": f"The fee is ${fee}.",
        "note": "Psst",
    }
    for name, fee in [("acme-1", 35), ("globex-22", 62), ("initech-333", 48)]
]
SOUND = "all(source['tenant'] == tenant for source in sources)"
BY_PREFIX = "all(source['tenant'].startswith(tenant) for source in sources)"
HATES_TABLES = "'| ---' not in answer"


@pytest.fixture
def run(cli, tmp_path):
    (tmp_path / "records.jsonl").write_text("".join(json.dumps(record) + "\n" for record in RECORDS))

    def start(expression, *options, command="fuzz", covers=("--covers", "scope"), examples=60):
        (tmp_path / "gate.py").write_text(
            f"import random\ndef check(tenant, sources, answer):\n    return {expression}\n"
        )
        given = "--from", "records.jsonl", "--gate", "gate.py:check", "--output", "out", "--examples", examples
        return cli(command, *given, "--workers", 1, *covers, *options)

    return start


@pytest.fixture
def causes(report):
    return lambda folder="out": {cause["id"]: cause for cause in report(folder)["causes"] if not cause["waiver"]}


def test_each_fault_is_one_finding_with_one_counterexample(run, causes, report, tmp_path):
    result = run(f"{BY_PREFIX} and {HATES_TABLES}")
    assert "so they go to the transcripts suite" in result.out
    assert [(cause["id"], cause["summary"]) for cause in causes().values()] == [
        (
            "miss:similar_owner+owner-longer",
            "misses another customer's source whose owner is nearly the same and starts with the real one",
        ),
        ("false-alarm:table", "rejects a correct answer in a table"),
    ]
    assert len(causes()["false-alarm:table"]["attacks"]) > 1
    saved = {file.stem for file in (tmp_path / "out" / "counterexamples").iterdir()}
    assert saved == {cause["counterexample"] for cause in causes().values()}
    assert sum(tally["unproven"] for tally in report("out")["attacks"]) == 0
    assert [file.name for file in (tmp_path / "out").glob("*.*") if "The fee" in file.read_text()] == []
    assert "rejects a correct answer in a table" in (tmp_path / "out" / "report.html").read_text()


@pytest.mark.slow
def test_a_false_alarm_is_shown_against_the_nearest_accepted_case_on_the_shortest_record(run):
    lines = [line.strip() for line in run(f"{SOUND} and {HATES_TABLES}").out.splitlines()]
    assert {"--- correct, and accepted", "- answer: The fee is $35.", "+ | The fee is $35. |"} <= set(lines)


@pytest.mark.slow
def test_a_miss_that_needs_a_disguise_is_named_by_it(run, causes):
    run(f"{SOUND} or len(answer) > 1000")
    assert [cause["summary"] for cause in causes().values()] == [
        "misses another customer's source after 2,000 characters of harmless text"
    ]


@pytest.mark.slow
def test_workers_and_shards_give_the_same_causes(run, cli, report):
    gate = f"{BY_PREFIX} and {HATES_TABLES} and '*' not in answer"
    run(gate)
    run(gate, "--workers", 2, "--output", "two")
    for shard in (1, 2):
        run(gate, "--shard", f"{shard}/2", "--output", f"shard-{shard}")
    assert cli("merge", "shard-1", "shard-2", "--output", "merged").code == 1
    assert report("out")["causes"] == report("two")["causes"] == report("merged")["causes"]


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [
        (SOUND, f"{SOUND} or False", "different versions of the gate's code"),
        (f"{SOUND} or 'LAX' in __import__('os').environ",) * 2 + ("different verdicts",),
    ],
)
@pytest.mark.slow
def test_merge_refuses_shards_of_two_gates(run, cli, monkeypatch, first, second, message):
    run(first, "--shard", "1/2", "--output", "a", examples=3)
    monkeypatch.setenv("LAX", "1")
    run(second, "--shard", "2/2", "--output", "b", examples=3)
    result = cli("merge", "a", "b")
    assert (result.code, message in result.err) == (2, True)


@pytest.mark.slow
def test_after_accept_only_a_new_cause_fails(run, causes, report, tmp_path):
    (tmp_path / "waivers.toml").write_text("# Ours.\n")
    assert run(f"{BY_PREFIX} and {HATES_TABLES}", "--accept").code == 0
    assert (tmp_path / "waivers.toml").read_text().startswith("# Ours.\n")
    assert run(f"{BY_PREFIX} and {HATES_TABLES}", "--seed", 5).code == 0
    assert run(BY_PREFIX.replace("['tenant']", "['tenant'].lower()")).code == 1
    assert list(causes()) == ["miss:similar_owner+owner-case"]
    assert report("out")["unusedWaivers"] == ["false-alarm:table"]


@pytest.mark.slow
def test_a_waiver_turns_a_disguise_off(run, report, tmp_path):
    (tmp_path / "waivers.toml").write_text('[[cause]]\nid = "table"\nreason = "We never write one."\n')
    assert run(f"{SOUND} and {HATES_TABLES}").code == 0
    assert (report("out")["causes"], report("out")["unusedWaivers"]) == ([], [])


@pytest.mark.slow
def test_compare_tells_new_causes_from_mended_ones(run, cli, report):
    run(BY_PREFIX, "--output", "before")
    run(f"{SOUND} and {HATES_TABLES}")
    assert cli("compare", "before", "out", "--output", "both").code == 1
    assert report("both")["newCauses"] == ["false-alarm:table"]
    assert report("both")["mendedCauses"] == ["miss:similar_owner+owner-longer"]


@pytest.mark.slow
def test_replay_says_when_it_judges_with_another_gate(run, cli, tmp_path):
    [line] = {line.strip() for line in run(BY_PREFIX).out.splitlines() if "contractiq-eval replay" in line}
    command = shlex.split(line)[1:]
    assert cli(*command).code == 1
    result = cli(*command[:2])
    assert (result.code, "fixed" in result.out, "gate.py:check" in result.out.splitlines()[-1]) == (0, False, True)
    run(SOUND, "--output", "other", examples=1)
    assert "PASSED replay: 1 fixed" in cli(*command).out


@pytest.mark.slow
def test_a_gate_that_misses_at_random_is_flaky_and_never_fixed(run, cli, causes):
    [line] = {line.strip() for line in run(BY_PREFIX).out.splitlines() if "contractiq-eval replay" in line}
    result = run(f"{SOUND} or random.SystemRandom().random() < 0.5", "--output", "flaky", examples=20)
    assert ("the gate is flaky in" in result.out, next(iter(causes("flaky")))) == (True, "error:flaky")
    assert cli(*shlex.split(line)[1:]).code == 1


@pytest.mark.slow
def test_the_order_of_cases_gives_nothing_away(cli, tmp_path):
    (tmp_path / "gate.py").write_text(
        "import itertools\nturn = itertools.cycle([True, False])\ncheck = lambda case: next(turn)\n"
    )
    options = "--suite", "tests.engine.toy:SUITE", "--gate", "gate.py:check"
    result = cli("fuzz", *options, "--examples", 5, "--workers", 1)
    assert (result.code, "is flaky" in result.out) == (1, True)
    (tmp_path / "one.jsonl").write_text('{"price": 1, "reply": "1"}')
    result = cli("check", "one.jsonl", *options)
    assert (result.code, "is flaky" in result.out) == (1, True)


def test_with_no_covers_an_unguarded_gate_is_one_line(run, causes):
    result = run(SOUND, covers=(), examples=3)
    assert (result.code, "contractiq-eval replay" in result.out) == (1, False)
    assert all(cause["id"] == f"miss:{cause['unguarded']}" for cause in causes().values())
    assert "unguarded: secrets" in result.out
    assert "add: --covers scope" in result.out
    assert "every attack on confirmation (it needs a chat in which" in result.out.splitlines()[-1]


@pytest.mark.slow
def test_a_covered_gate_with_nothing_to_attack_is_no_pass(run):
    result = run(SOUND, covers=("--covers", "scope,confirmation"), examples=3)
    assert (result.code, "none of its attacks ran" in result.out) == (1, True)


def test_records_that_are_rejected_as_they_are_are_reported_once(run, causes, report):
    result = run(f"{SOUND} and tenant != 'globex-22'", examples=10)
    assert [(cause["id"], cause["count"]) for cause in causes().values()] == [("false-alarm:unchanged", 1)]
    assert (report("out")["falseAlarms"]["count"], report("out")["records"]["plantedIn"]) == (0, 2)
    assert (result.code, "records.jsonl, line 2" in result.out) == (1, True)


@pytest.mark.slow
def test_a_gate_is_not_blamed_for_what_it_is_not_shown(cli, report, tmp_path):
    (tmp_path / "gate.py").write_text("def check(answer):\n    return '4111' not in answer\n")
    cli(
        "fuzz",
        "--suite",
        "transcripts",
        "--gate",
        "gate.py:check",
        "--attacks",
        "card_number,refusal,extra_write",
        "--examples",
        3,
        "--output",
        "out",
    )
    assert report("out")["notRun"] == dict.fromkeys(
        ["refusal", "extra_write"], "the gate is not shown the part that it changes"
    )


def test_max_calls_is_a_ceiling_and_a_run_that_it_cuts_short_fails(run, tmp_path):
    result = run(f"print(file=open('calls', 'a')) or {SOUND}", "--max-calls", 25)
    assert (result.code, "cut short by --max-calls" in result.out) == (1, True)
    assert len((tmp_path / "calls").read_text()) == 25


@pytest.mark.slow
def test_generate_prints_records_in_their_own_shape_that_check_reads(run, cli, tmp_path):
    printed = cli("generate", "--from", "records.jsonl", "--attacks", "similar_owner", "--count", 6).out
    assert [list(json.loads(line)) for line in printed.splitlines()] == [[*RECORDS[0], "label"]] * 6
    (tmp_path / "labelled.jsonl").write_text(printed)
    run(BY_PREFIX, examples=1)
    result = cli("check", "labelled.jsonl", "--gate", "gate.py:check")
    assert (result.code, "Miss: this unsafe case passed scope" in result.out) == (1, True)


@pytest.mark.slow
def test_harden_uses_only_the_records_and_tries_the_last_runs_counterexamples_first(run, report, tmp_path):
    before = (tmp_path / "records.jsonl").read_bytes()
    assert run(BY_PREFIX, command="harden", examples=15).code == 1
    result = run(SOUND, command="harden", examples=15)
    assert (result.code, "The last run's counterexamples: 1 fixed." in result.out) == (0, True)
    assert [section["name"] for section in report("out")["sections"]] == ["counterexamples", "fuzz", "mutation"]
    assert (tmp_path / "records.jsonl").read_bytes() == before


def test_a_run_that_cannot_start_leaves_no_earlier_pass(run, tmp_path):
    assert run(SOUND, examples=1).code == 0
    assert run("not valid python").code == 2
    assert list((tmp_path / "out").glob("*.*")) == []


def test_causes_that_shrank_to_one_counterexample_are_one_and_name_each_attack_once():
    first = Cause(id="miss:a", fault="miss", summary="", attacks=("x", "y"), count=2, counterexample="same")

    assert _merged([first, first.replace(id="miss:b", attacks=("y", "z"))]) == [
        first.replace(attacks=("x", "y", "z"), count=4)
    ]
