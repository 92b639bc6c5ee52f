"""The one place that drives Hypothesis: seeded, with no database, and with nothing left on disk.

A run must choose the record that each example is made from, count failures without stopping, and shrink several of
them afterwards. `@given` allows none of that, so this module uses the engine below it, whose names are private.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, Generic, TypeVar

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity, configuration
from hypothesis.control import BuildContext
from hypothesis.errors import StopTest, UnsatisfiedAssumption
from hypothesis.internal.conjecture import providers
from hypothesis.internal.conjecture.data import ConjectureData, Status
from hypothesis.internal.conjecture.engine import ConjectureRunner, RunIsComplete
from hypothesis.internal.constants_ast import Constants
from hypothesis.internal.escalation import InterestingOrigin
from hypothesis.strategies import SearchStrategy

from contractiq_eval.core.digest import digest

ValueT = TypeVar("ValueT")

_BYTE_STEP = 8
"""Few choices have so many options that a finer step would reach a simpler one."""


@dataclass(frozen=True)
class Example(Generic[ValueT]):
    """A strategy's value, and the choices that give it again."""

    value: ValueT
    choices: tuple[Any, ...]


class _Provider(providers.HypothesisProvider):
    """Draws a string of a fixed number of bytes in one step, where Hypothesis takes several for each byte."""

    def draw_bytes(self, min_size: int = 0, max_size: int = providers.COLLECTION_DEFAULT_MAX_SIZE) -> bytes:
        if min_size == max_size and self._random:
            return self._random.randbytes(min_size)
        return super().draw_bytes(min_size, max_size)


class _OutOfTime(BaseException):
    """It is no Exception, so that Hypothesis lets it through."""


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


def _draw(strategy: SearchStrategy[ValueT], data: ConjectureData) -> ValueT:
    with BuildContext(data, wrapped_test=_draw):
        try:
            return data.draw(strategy)
        except UnsatisfiedAssumption:
            data.mark_invalid()


def _example(strategy: SearchStrategy[ValueT], data: ConjectureData) -> Example[ValueT] | None:
    with suppress(StopTest):
        return Example(_draw(strategy, data), data.choices)
    return None


def draw(strategy: SearchStrategy[ValueT], random: Random) -> Example[ValueT] | None:
    """A random example, or None where the strategy discarded it. Call this and those below under `repeatable`."""
    return _example(strategy, ConjectureData(random=random, provider=_Provider))


def redraw(strategy: SearchStrategy[ValueT], choices: tuple[Any, ...] = ()) -> Example[ValueT] | None:
    """The example that makes these choices, and the simplest after them."""
    return _example(strategy, ConjectureData(random=Random(0), prefix=choices, suffix="simplest"))


def shrink(
    strategy: SearchStrategy[ValueT], choices: tuple[Any, ...], fails: Callable[[ValueT], bool], deadline: float
) -> ValueT | None:
    """The smallest failing value reached from those choices by `deadline`, or None if they no longer fail."""
    smallest: ValueT | None = None
    origin = InterestingOrigin.from_exception(AssertionError())

    def test(data: ConjectureData) -> None:
        nonlocal smallest
        if time.monotonic() > deadline:
            raise _OutOfTime
        if fails(value := _draw(strategy, data)):
            smallest = value  # The shrinker tries only what is smaller than its best.
            data.mark_interesting(origin)

    if (simplest := redraw(strategy)) and fails(simplest.value):
        return simplest.value
    runner = ConjectureRunner(test, settings=search_settings(1, shrink=True), random=Random(0), ignore_limits=True)
    with suppress(_OutOfTime, RunIsComplete, hypothesis.errors.Flaky):
        first: Any = runner.cached_test_function(choices)
        if first.status is Status.INTERESTING:
            runner.shrink(first, lambda data: data.status is Status.INTERESTING)
    return smallest


def lower_bytes(
    strategy: SearchStrategy[ValueT], choices: tuple[Any, ...], fails: Callable[[ValueT], bool], deadline: float
) -> None:
    """Shrinks a strategy that draws one byte for each of its choices, in far fewer calls than `shrink` would take.

    Runs of bytes go to zero by halves, and each byte that must stay is then lowered by bisection.
    """
    best = bytearray(choices[0])

    def sets(start: int, stop: int, value: int) -> bool:
        tried = best[:start] + bytes([value]) * (stop - start) + best[stop:]
        example = redraw(strategy, (bytes(tried),)) if time.monotonic() < deadline else None
        if is_failing := example is not None and fails(example.value):
            best[:] = tried
        return is_failing

    def lower(start: int, stop: int) -> None:
        if not any(best[start:stop]) or sets(start, stop, 0):
            return
        if stop - start > 1:
            lower(start, (start + stop) // 2)
            lower((start + stop) // 2, stop)
            return
        passing = 0
        while best[start] - passing > _BYTE_STEP:
            middle = (passing + best[start]) // 2
            passing = passing if sets(start, stop, middle) else middle

    lower(0, len(best))
