"""Mutation of a suite's own gates, on a suite that is written out for each test."""

import sys

import pytest

READER = """
import re
from functools import cache, cached_property

from shop.words import UNITS

_NUMBER = re.compile(r"\\b\\d+\\b")


@cache
def base():
    return 10


class Reading:
    def __init__(self, quote):
        self.quote = quote
        self.is_signed = quote.signed

    @cached_property
    def amounts(self):
        return [int(number, base()) for number in _NUMBER.findall(self.quote.reply) if UNITS]
"""
RULES = """
def wrong_price(reading):
    return not all(amount == reading.quote.price for amount in reading.amounts)


def is_unsigned(reading):
    return not reading.is_signed
"""
SUITE = """
from contractiq_eval import Gate, Rule, Suite
from contractiq_eval.core.weakening import MutationScope, Weakening
from shop import reader, rules
from tests.engine import toy

PRICE, SIGNATURE = Rule(rules.wrong_price, "Wrong."), Rule(rules.is_unsigned, "Unsigned.")
SUITE = Suite(
    "toy",
    toy.Quote,
    [Gate("price", "", [PRICE]), Gate("signature", "", [SIGNATURE]), {more_gates}],
    toy.SUITE.attacks,
    subject=reader.Reading,
    mutation=MutationScope({rules}, ["shop.reader"], ["shop.words"], [{weakenings}]),
)
"""
READERS_WAIVER = '[[mutant]]\nid = "shop/reader.py:base:12345678"\nreason = "Equivalent."'


@pytest.fixture(autouse=True)
def forget_the_users_modules(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] in ("shop", "single", "_contractiq_single")]:
        del sys.modules[name]


@pytest.fixture
def mutate_suite(mutate, write):
    def run(*options, weakening=None, more_gates="", rules=("shop.rules",)):
        weakenings = f"Weakening('slip', 'price', 'shop.rules', *{weakening})" if weakening else ""
        write("shop/__init__.py", "")
        write("shop/words.py", 'UNITS = ["dollars", "pieces of eight"]')
        write("shop/reader.py", READER)
        write("shop/rules.py", RULES)
        write("shop/suite.py", SUITE.format(weakenings=weakenings, more_gates=more_gates, rules=rules))
        return mutate("--suite", "shop.suite:SUITE", *options)

    return run


def test_by_default_the_rules_and_weakenings_are_mutated_and_each_kill_is_credited(mutate_suite):
    result = mutate_suite(weakening=("amount  ==\nreading.quote.price", "str(reading.quote.price) in str(amount)"))
    assert result.code == 0
    assert result.mutated_files == {"shop/rules.py", "shop/suite.py"}
    assert "only the deep profile" in result.ignored("shop/reader.py")["import re"]
    assert {weakening["id"]: weakening["outcome"] for weakening in result.report["weakenings"]} == {
        "price: gate switched off": "miss",
        "signature: gate switched off": "miss",
        "price: slip": "miss",
    }
    assert result.stryker["files"]["shop/rules.py"]["mutants"][0]["killedBy"] == ["padded"]
    assert set(result.report["kills"]["unsigned"]) == {"signature"}
    assert result.report["idleAttacks"] == ["doubled"]


def test_a_miss_kills_even_though_another_gate_still_rejects_the_case(mutate_suite):
    result = mutate_suite("--covers", "price,spare", more_gates='Gate("spare", "", [PRICE])')
    assert {weakening["id"]: weakening["outcome"] for weakening in result.report["weakenings"]} == {
        "price: gate switched off": "miss",
        "spare: gate switched off": "survived",
    }
    assert result.report["untestedGates"] == ["spare"]
    assert "Gates that nothing tests: spare." in result.out
    assert not any("signed" in line for line in result.outcomes("shop/rules.py"))


@pytest.mark.slow
def test_the_deep_profile_adds_readers_and_patterns_and_lists_unexercised_words(mutate_suite, write, tmp_path):
    write("waivers.toml", READERS_WAIVER)
    result = mutate_suite("--profile", "deep")
    assert result.report["staleWaivers"] == ["shop/reader.py:base:12345678"]
    outcomes = result.outcomes("shop/reader.py")
    assert outcomes["return 11"] == "Killed by a false alarm"  # Though the parent's cache holds 10.
    assert outcomes['_NUMBER = re.compile(r"\\b\\w+\\b")'] == "Killed by a crash"
    assert outcomes['_NUMBER = re.compile(r"\\d+\\b")'] == "No case noticed"
    assert outcomes["self.quote = None"] == "Killed by a crash"
    assert list(result.ignored("shop/words.py").values()) == ["It is a word list."]
    assert result.report["unexercisedEntries"] == {"shop/words.py": ["pieces of eight"]}

    (tmp_path / "out" / "mutation-cache.json").unlink()
    assert mutate_suite("--profile", "deep", "--workers", 1).stryker == result.stryker


def test_code_that_builds_the_subject_is_put_to_every_gate(mutate_suite):
    outcomes = mutate_suite(rules=["shop.reader"]).outcomes("shop/reader.py")
    assert outcomes["self.is_signed = None"] == "Killed by a false alarm"


def test_a_waiver_for_a_reader_is_not_stale_where_readers_are_not_mutated(mutate_suite, write):
    write("waivers.toml", READERS_WAIVER)
    assert mutate_suite().code == 0


def test_a_surviving_weakening_fails_the_run_at_any_score_and_cannot_be_waived(mutate_suite, write):
    write("waivers.toml", '[[mutant]]\nid = "price: slip"\nreason = "Please."')
    result = mutate_suite("--fail-under", 0, weakening=("not all(", "not any("))
    assert result.code == 1
    assert "weakening price: slip: No case noticed it at shop/rules.py:2" in result.out
    assert "A named weakening cannot be waived" in result.out


def test_a_weakening_that_only_crashes_proves_nothing(mutate_suite):
    result = mutate_suite(weakening=("not all(", "not al("))
    assert result.code == 1
    assert "proves nothing" in result.out


@pytest.mark.parametrize(
    ("weakening", "message"),
    [(("gone", ""), "occurs 0 times"), (("return not", ""), "occurs 2 times"), (("all(", "all"), "invalid")],
)
def test_a_weakening_that_no_longer_fits_is_an_error(mutate_suite, weakening, message):
    result = mutate_suite(weakening=weakening)
    assert result.code == 2
    assert "weakening 'slip' of price" in result.err
    assert message in result.err


def test_a_suite_in_one_file_needs_no_scope_and_has_only_its_rules_mutated(mutate, write):
    write(
        "single.py",
        """
        from enum import Enum
        from hypothesis import strategies as st
        from contractiq_eval import Case, Gate, Rule, Suite, Twins, attack

        class Light(Enum):
            RED = "red"
            GREEN = "green"

        class Crossing(Case):
            light: Light
            speed: int = 5

        LIMIT = 30

        def is_reckless(crossing):
            return crossing.light is Light.RED or crossing.speed > LIMIT

        def crossings():
            return st.sampled_from([30, 20]).map(lambda speed: Crossing(light=Light.GREEN, speed=speed))

        @attack("care")
        def speeding():
            return crossings().map(lambda safe: Twins(safe, safe.replace(speed=31)))

        SUITE = Suite("roads", Crossing, [Gate("care", "Careful.", [Rule(is_reckless, "Reckless.")])], [speeding])
        """,
    )
    result = mutate("--suite", "single.py:SUITE")
    outcomes = result.outcomes("single.py")
    assert outcomes["LIMIT = 31"] == "Killed by a miss"
    assert not any("st." in line or "Suite" in line for line in outcomes if not line.startswith("#"))


@pytest.mark.slow
def test_a_configured_suite_is_mutated_as_configured(mutate):
    result = mutate("--suite", "tests.engine.toy:CONFIGURABLE", "--set", "limit=5")
    assert [weakening["gate"] for weakening in result.report["weakenings"]] == ["price"]
    assert result.report["killed"] > 1
