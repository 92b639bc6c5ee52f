"""The one place that drives Hypothesis: seeded, with no database, and with nothing left on disk."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory
from typing import TypeVar

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity, configuration
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants
from hypothesis.strategies import SearchStrategy

from contractiq_eval.core.digest import digest

ValueT = TypeVar("ValueT")


class StopSearch(BaseException):
    """Ends a search early. It is no Exception, so that Hypothesis lets it through instead of shrinking it."""


class _FoundError(Exception):
    pass


def derive_seed(*parts: object) -> int:
    """A seed that depends on nothing but its parts: not on the worker, the shard or what ran before."""
    return int(digest(parts)[:16], 16)


def search_settings(examples: int, *, shrink: bool) -> hypothesis.settings:
    """Every field that matters is given, so that the user's own Hypothesis profile changes nothing."""
    return hypothesis.settings(
        max_examples=examples,
        phases=[Phase.generate, Phase.shrink] if shrink else [Phase.generate],
        stateful_step_count=20,
        backend="hypothesis",
        database=None,
        deadline=None,
        derandomize=False,
        print_blob=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )


@contextmanager
def repeatable() -> Iterator[None]:
    """Hypothesis mixes in constants from whatever local modules are loaded, so one seed would give other examples
    after an unrelated import or in an installed copy. No setting turns that off. It also caches under its home folder.
    """
    mine_constants, no_constants = providers._get_local_constants, Constants()
    home = configuration.storage_directory(intent_to_write=False).home_directory
    with TemporaryDirectory(prefix="contractiq-eval-") as scratch:
        configuration.set_hypothesis_home_dir(scratch)
        providers._get_local_constants = lambda: no_constants
        providers.CONSTANTS_CACHE.cache.clear()
        try:
            yield
        finally:
            providers.CONSTANTS_CACHE.cache.clear()
            providers._get_local_constants = mine_constants
            configuration.set_hypothesis_home_dir(home)


def _run(strategy: SearchStrategy[ValueT], test: Callable[[ValueT], None], seed: int, how: hypothesis.settings) -> None:
    def run(value: ValueT) -> None:
        test(value)

    with repeatable(), suppress(StopSearch):
        hypothesis.seed(seed)(how(hypothesis.given(strategy)(run)))()


def explore(strategy: SearchStrategy[ValueT], visit: Callable[[ValueT], None], seed: int, examples: int) -> None:
    """Visit up to `examples` values; fewer where the strategy has no more. `visit` may raise StopSearch."""
    _run(strategy, visit, seed, search_settings(examples, shrink=False))


def shrink(
    strategy: SearchStrategy[ValueT], fails: Callable[[ValueT], bool], seed: int, examples: int, deadline: float
) -> ValueT | None:
    """The smallest failing value reached by `deadline`, from the first that `explore` visits with the same seed.

    It is also the last value for which `fails` was true.
    """
    smallest = None

    def test(value: ValueT) -> None:
        nonlocal smallest
        if time.monotonic() > deadline:
            raise StopSearch
        if fails(value):
            smallest = value
            raise _FoundError

    with suppress(_FoundError, hypothesis.errors.Flaky):
        _run(strategy, test, seed, search_settings(examples, shrink=True))
    return smallest
