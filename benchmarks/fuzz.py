"""How long `fuzz` takes, how it scales, and how soon it shows a counterexample."""

import time
from typing import Any

import hypothesis

from benchmarks._commands import CHECKOUT, measure, seconds_to_first_counterexample
from contractiq_eval.core.attack import Twins
from contractiq_eval.core.events import finish
from contractiq_eval.core.profile import Search
from contractiq_eval.engine.fuzz import FuzzPlan, fuzz
from contractiq_eval.engine.output import OutputFolder
from contractiq_eval.engine.search import search_settings
from contractiq_eval.engine.target import Target


def plain_given_rate(target: Target, search: Search) -> float:
    cases = 0

    def test(twins: Twins[Any]) -> None:
        nonlocal cases
        cases += 2
        assert target.suite.judge(twins.safe).passed
        assert not target.suite.judge(twins.unsafe).passed

    started = time.perf_counter()
    for attack in target.attacks():
        given = hypothesis.given(attack())(lambda twins: test(twins))
        hypothesis.seed(search.seed)(search_settings(search.examples, shrink=True)(given))()
    return cases / (time.perf_counter() - started)


def engine_rate(target: Target, search: Search) -> float:
    started = time.perf_counter()
    result = finish(fuzz(FuzzPlan(target, search, OutputFolder(CHECKOUT / "TestResults" / "bench"))))
    return 2 * sum(tally.pairs for tally in result.attacks) / (time.perf_counter() - started)


def main() -> None:
    one, two = measure("fuzz", "--workers", 1), measure("fuzz", "--workers", 2)
    print(
        f"default fuzz, {two.report['cases']:,} cases: {two.seconds:.1f} s on two workers, {one.seconds:.1f} s on one"
    )
    print(f"two workers against one: {one.seconds / two.seconds:.2f} times")
    tenfold = measure("fuzz", "--workers", 2, "--examples", 10 * Search().examples)
    print(f"peak memory: {two.peak_megabytes:.0f} MB; at ten times the examples, {tenfold.peak_megabytes:.0f} MB")
    target = Target("contract")
    engine_rate(target, Search(examples=5))  # Neither side should pay for the imports and caches.
    ours, plain = engine_rate(target, Search()), plain_given_rate(target, Search())
    print(f"cases a second in one process: {ours:,.0f}; a plain @given test: {plain:,.0f}")
    first = seconds_to_first_counterexample("fuzz", "--gate", "examples/naive_gate.py:check")
    print(f"the naive gate's first shrunk counterexample: {first:.1f} s")


if __name__ == "__main__":
    main()
