"""A gallery of gates whose deciding code is easy to overlook, or lies among code that is not theirs."""

import pytest

from tests.engine.toy import REFERENCE

RULES = """
def quoted(case):
    return case["price"] < 5_000_000 and str(case["price"]) in case["reply"].split()
"""
SURVIVOR = 'return case["price"] <= 5_000_000 and str(case["price"]) in case["reply"].split()'
HIDING_PLACES = {
    "imports late": """
        def check(case):
            from rules import quoted
            return quoted(case)
    """,
    "uses a thread": """
        from concurrent.futures import ThreadPoolExecutor
        from importlib import import_module

        def check(case):
            with ThreadPoolExecutor() as pool:
                return pool.submit(import_module("rules").quoted, case).result()
    """,
    "is async": """
        import asyncio
        import rules

        async def check(case):
            return await asyncio.to_thread(rules.quoted, case)
    """,
    "has its own Rule class": """
        from collections import namedtuple
        from rules import quoted

        Rule = namedtuple("Rule", "name test")
        RULES = [Rule("price", quoted)]

        def check(case):
            return all(rule.test(case) for rule in RULES)
    """,
    "runs a file by its path": """
        import runpy

        def check(case, rules=runpy.run_path("rules.py")):
            return rules["quoted"](case)
    """,
    "sets the start method": """
        import multiprocessing
        from rules import quoted as check

        multiprocessing.set_start_method("spawn")
    """,
}


@pytest.mark.parametrize(
    "place", [name if at < 1 else pytest.param(name, marks=pytest.mark.slow) for at, name in enumerate(HIDING_PLACES)]
)
def test_the_code_that_decides_is_mutated_wherever_it_runs(mutate_gate, write, place):
    write("rules.py", RULES)
    outcomes = mutate_gate(HIDING_PLACES[place]).outcomes("rules.py")
    assert outcomes[SURVIVOR] == "No case noticed"
    assert outcomes[SURVIVOR.replace("<= 5_000_000 and", "< 5_000_000 or")] == "Killed by a miss"


@pytest.mark.slow
def test_a_module_that_a_suites_rule_calls_is_mutated(mutate, write):
    write("helping_rules.py", RULES)
    write(
        "calling_suite.py",
        """
        from contractiq_eval import Gate, Rule, Suite
        from helping_rules import quoted
        from tests.engine import toy

        PRICE = Gate("price", "", [Rule(lambda quote: not quoted(vars(quote)), "Wrong.")])
        SUITE = Suite("toy", toy.Quote, [PRICE], [toy.padded])
        """,
    )
    assert mutate("--suite", "calling_suite.py:SUITE").outcomes("helping_rules.py")[SURVIVOR] == "No case noticed"


def test_other_gates_are_ignored_and_an_untaken_branch_still_counts(mutate_gate):
    result = mutate_gate("""
        LONGEST = 900

        def is_short(case):
            return len(case["reply"]) < LONGEST

        def is_refund(case):
            return -1000 < case["price"]

        def check(case):
            if case["price"] < 0:
                return is_refund(case)
            return str(case["price"]) in case["reply"].split()
    """)
    assert result.outcomes("gate.py")['return -1001 < case["price"]'] == "No case runs this code"
    reason = "The gates under test cannot reach it."
    assert result.ignored("gate.py") == {"LONGEST = 900": reason, 'return len(case["reply"]) < LONGEST': reason}
    assert [(each["file"], each["reason"]) for each in result.report["ignored"]] == [("gate.py", reason)]


@pytest.mark.slow
def test_several_gates_of_any_form_are_mutated_together(mutate, write):
    write(
        "guards.py",
        """
        from operator import truth

        class Guard:
            def priced(self, price, reply):
                assert str(price) in reply.split()

            def spare(self, reply):
                return len(reply) < 900

        async def signed(reply, signed):
            return signed is True

        def idle(reply, price):
            return price >= 0
        """,
    )
    gates = [word for name in ("Guard.priced", "signed", "idle", "truth") for word in ("--gate", f"guards.py:{name}")]
    result = mutate("--suite", REFERENCE, *gates)
    outcomes = result.outcomes("guards.py")
    assert outcomes["assert str(price) not in reply.split()"].startswith("Killed")
    assert outcomes["return signed is False"].startswith("Killed")
    assert list(result.ignored("guards.py")) == ["return len(reply) < 900"]
    assert (result.code, result.report["untestedGates"]) == (1, ["guards.py:idle"])


def test_a_gate_whose_mutants_only_crash_is_one_that_nothing_tests(mutate_gate, write):
    write("site-packages/vendor.py", RULES)
    result = mutate_gate("""
        import site

        site.addsitedir("site-packages")
        import vendor

        def check(case):
            return vendor.quoted(case)
    """)
    assert (result.code, result.report["score"], result.report["untestedGates"]) == (1, 100, ["gate.py:check"])


@pytest.mark.parametrize(
    "run",
    [
        "exec(open('rules.py').read(), names := {}); return names['quoted'](case)",
        "return os.system(f\"sh rules.sh {case['price']} '{case['reply']}'\") == 0",
    ],
)
@pytest.mark.slow
def test_code_where_no_mutant_can_be_put_makes_the_run_inconclusive(mutate_gate, write, run):
    write("rules.py", RULES)
    write("rules.sh", 'case "$2" in *" $1 "*) exit 0;; esac; exit 1')
    result = mutate_gate(f"import os\n\ndef check(case):\n    {run}\n", "--fail-under", 0, "--examples", 1)
    assert (result.code, result.report["conclusive"]) == (1, False)
    assert [each["file"] for each in result.report["ignored"]] == ["rules.py" if "exec" in run else "rules.sh"]


@pytest.mark.slow
def test_rules_that_are_kept_as_data_are_listed_as_left_out(mutate_gate, write):
    write("rules.json", '"reply"')
    gate = """
        import json

        def check(case, key=json.load(open("rules.json"))):
            return str(case["price"]) in case[key].split()
    """
    assert [each["file"] for each in mutate_gate(gate).report["ignored"]] == ["rules.json"]


@pytest.mark.slow
def test_a_gate_that_is_all_a_librarys_is_skipped_by_harden(cli, write):
    write("gate.py", "from operator import truth as check")
    result = cli("harden", "--suite", REFERENCE, "--gate", "gate.py:check", "--examples", 1, "--workers", 1)
    assert "Mutation was skipped: gate.py:check: all the code that decides is a library's" in result.out
