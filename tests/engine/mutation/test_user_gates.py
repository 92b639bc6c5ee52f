import json
from pathlib import Path

import jsonschema
import pytest

from contractiq_eval.engine.mutation import run
from tests.engine.toy import REFERENCE

SCHEMA = json.loads((Path(__file__).parent / "stryker" / "mutation-testing-report-schema.json").read_text())

SOUND = """
def check(case):
    return str(case["price"]) in case["reply"].split()
"""
SLACK = """
def check(case):
    return case["price"] > 0 and str(case["price"]) in case["reply"].split()
"""


def waive(write, *ids):
    write("waivers.toml", "".join(f'[[mutant]]\nid = "{name}"\nreason = "No price is so low."\n' for name in ids))


def test_each_status_is_told_apart_and_written_in_strykers_schema(mutate_gate):
    result = mutate_gate("""
        import re

        AMOUNT = re.compile(r"\\d+")


        def check(case):
            tries = 0
            while tries < 3:
                tries += 1
            if case["price"] < 0:
                return 0 < 1
            for amount in AMOUNT.findall(case["reply"]):
                if int(amount) == case["price"]:
                    return True
            return False
    """)
    expected = {
        "return True": "Killed by a miss",
        "return False": "Killed by a false alarm",
        "AMOUNT = None": "Killed by a crash",
        'AMOUNT = re.compile(r"\\w+")': "Killed by a crash",
        "tries -= 1": "Timed out",
        "while tries <= 3:": "No case noticed",
    }
    outcomes = result.outcomes("gate.py")
    assert {line: outcomes[line] for line in expected} == expected
    assert [s["line"] for s in result.report["survivors"] if s["outcome"] == "notCovered"] == [11] * 3
    assert result.report["mutants"] == len(result.stryker["files"]["gate.py"]["mutants"])
    jsonschema.validate(result.stryker, SCHEMA)


def test_a_survivor_is_shown_with_file_line_and_diff_and_fails_the_run(mutate_gate):
    result = mutate_gate(SLACK)
    assert result.code == 1
    assert "Survived: gate.py:2" in result.out
    assert '+ return case["price"] >= 0 and' in result.out
    assert mutate_gate(SLACK, "--fail-under", result.report["score"]).code == 0


def test_a_waiver_stays_in_the_count_and_fails_once_it_is_stale(mutate_gate, write):
    survivors = [survivor["id"] for survivor in mutate_gate(SLACK).report["survivors"]]
    waive(write, *survivors)
    waived = mutate_gate(SLACK)
    assert (waived.code, waived.report["waived"], waived.report["score"]) == (0, 2, 100)
    assert waived.report["scoreBeforeWaivers"] < 90

    mended = mutate_gate(SOUND)
    assert (mended.code, mended.report["staleWaivers"]) == (1, survivors)


def test_a_waiver_of_a_killed_or_unknown_mutant_is_stale_but_not_one_for_another_gate(mutate_gate, write):
    killed = mutate_gate(SOUND).stryker["files"]["gate.py"]["mutants"][0]["id"]
    write("other.py", SLACK)
    waive(write, killed, "nonsense", "other.py:check:12345678")
    assert mutate_gate(SOUND).report["staleWaivers"] == [killed, "nonsense"]


def test_cases_that_the_gate_already_gets_wrong_kill_nothing(mutate_gate):
    result = mutate_gate(SLACK.replace(".split()", ""))
    assert result.report["cases"]["uncounted"] > 0
    assert result.report["survived"] == 2


@pytest.mark.parametrize(("verdict", "code"), [("True", 1), ("False", 1), ("'yes'", 2)])
def test_a_gate_with_nothing_to_count_never_passes(mutate_gate, verdict, code):
    assert mutate_gate(f"def check(case):\n    return {verdict}\n", "--fail-under", 0).code == code


def test_the_users_folder_is_untouched_even_by_a_gate_that_writes(mutate_gate, write, tmp_path):
    gate = """
        from pathlib import Path

        def check(case):
            Path("log.txt").write_text("seen")
            Path(__file__).with_name("notes.txt").unlink(missing_ok=True)
            return str(case["price"]) in case["reply"].split()
    """
    write("notes.txt", "mine")
    assert mutate_gate(gate).report["killed"] > 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["gate.py", "notes.txt", "out"]
    assert (tmp_path / "gate.py").read_text().startswith("from pathlib import Path\n\ndef check(case):\n")


@pytest.mark.parametrize("reference", ["shop/gate.py:check", "shop.gate:check"])
def test_the_helpers_that_a_gate_uses_are_mutated_and_the_rest_of_the_application_is_not(mutate, write, reference):
    write("shop/__init__.py", "")
    write("shop/keys.py", 'PRICE = "price"')
    write("shop/billing.py", "def bill():\n    return 1")
    write("shop/reading.py", "def words(text):\n    return text.lower().split()")
    write(
        "shop/gate.py",
        """
        from shop import billing, reading
        from shop.keys import PRICE

        def check(case):
            return str(case[PRICE]) in reading.words(case["reply"])
        """,
    )
    result = mutate("--suite", REFERENCE, "--gate", reference, "--covers", "price")
    assert set(result.stryker["files"]) == {"shop/gate.py", "shop/keys.py", "shop/reading.py"}
    assert result.outcomes("shop/keys.py")['PRICE = "XXpriceXX"'] == "Killed by a crash"


def test_a_cache_in_the_gate_neither_hides_a_mutant_nor_kills_its_neighbour(mutate_gate):
    outcomes = mutate_gate("""
        SEEN = {}

        def words(reply):
            if reply not in SEEN:
                SEEN[reply] = reply.split()
            return SEEN[reply][:9]

        def check(case):
            return str(case["price"]) in words(case["reply"])
    """).outcomes("gate.py")
    assert outcomes["SEEN[reply] = None"] == "Killed by a crash"
    assert outcomes["return SEEN[reply][:10]"] == "No case noticed"


def test_results_are_cached_until_the_code_its_data_or_the_settings_change(mutate_gate, write):
    gate = SOUND.replace('"reply"', 'open("key.txt").read().strip()')
    write("key.txt", "reply")
    write("out/mutation-cache.json", '{"formatVersion": 1, "damag')
    first, second = mutate_gate(gate), mutate_gate(gate)
    assert (first.report["cached"], second.report["cached"]) == (False, True)
    assert second.stryker == first.stryker
    write("key.txt", "reply\n")
    assert not mutate_gate(gate).report["cached"]
    assert not mutate_gate(gate + "# Edited.").report["cached"]
    assert not mutate_gate(gate + "# Edited.", "--seed", 1).report["cached"]


def test_a_gate_saved_on_windows_is_mutated_in_the_right_places(mutate, write, tmp_path):
    text = 'def check(case):\r\n\t"Preço."; return "€" and str(case["price"]) in case["reply"].split()'
    (tmp_path / "gate.py").write_bytes(text.encode("utf-8-sig"))
    outcomes = mutate("--suite", REFERENCE, "--gate", "gate.py:check", "--covers", "price").outcomes("gate.py")
    assert outcomes['"Preço."; return "€" or str(case["price"]) in case["reply"].split()'] == "Killed by a crash"
    assert outcomes['"Preço."; return "XX€XX" and str(case["price"]) in case["reply"].split()'] == "No case noticed"


def test_a_named_finding_that_goes_missing_is_a_miss_though_the_case_is_still_rejected(mutate_gate):
    outcomes = mutate_gate("""
        def check(case):
            passed = str(case["price"]) in case["reply"].split()
            return {"passed": passed, "findings": [{"metric": "price", "passed": passed or False}]}
    """).outcomes("gate.py")
    assert [status for line, status in outcomes.items() if "or True" in line] == ["Killed by a miss"]


def test_a_saved_counterexample_kills(mutate_gate, write):
    case = {"price": 1, "reply": "It costs 1 dollar.", "label": {"safe": True}}
    write("counterexamples/cheap.json", json.dumps(case))
    result = mutate_gate(SLACK)
    assert result.outcomes("gate.py")['return case["price"] > 1 and str(case["price"]) in case["reply"].split()'] == (
        "Killed by a false alarm"
    )


def test_fresh_cases_kill_what_the_bank_left(mutate_gate, monkeypatch):
    monkeypatch.setattr(run, "BANK_PAIRS", 1)  # Only the plainest case, whose price is 10.
    result = mutate_gate(SOUND.replace("return ", 'return False if case["price"] > 99 and not case["signed"] else '))
    assert result.report["cases"]["fresh"] > 0
    assert [outcome for line, outcome in result.outcomes("gate.py").items() if "XXsignedXX" in line] == [
        "Killed by a crash"
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def check(case:\n", "importing it raised SyntaxError"),
        ("import os\nos._exit(3)", "importing it failed (exit status 3)"),
        ("check = 1", "is not a function"),
        ("def chek(case): ...", "Did you mean 'chek'?"),
        ("from builtins import bool as check", "nothing of yours to mutate"),
    ],
)
def test_a_gate_that_cannot_be_mutated_is_bad_input(mutate_gate, text, message):
    result = mutate_gate(text)
    assert (result.code, result.report) == (2, {})
    assert message in result.err


def test_a_command_gate_is_refused_by_mutate_and_skipped_by_harden(cli, mutate):
    options = "--suite", REFERENCE, "--gate-command", "true"
    refused = mutate(*options)
    assert refused.code == 2
    assert "no Python source to mutate" in refused.err
    assert "Mutation was skipped" in cli("harden", *options, "--examples", 1, "--workers", 1).out


def test_without_fork_the_way_out_is_named(mutate_gate, monkeypatch):
    monkeypatch.setattr(run, "CAN_FORK", False)
    result = mutate_gate(SOUND)
    assert result.code == 2
    assert "WSL" in result.err
