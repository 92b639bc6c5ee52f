"""Gives the verdicts on a stream of cases, in their order and in flat memory: in this process, or on every core."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from contractiq_eval.core.case import Case, Label
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.engine.cases import parse_cases
from contractiq_eval.engine.flakiness import Repeater
from contractiq_eval.engine.target import Target, fault_in
from contractiq_eval.engine.workers import JobEnded, WorkerPool
from contractiq_eval.files.reading import Item

_CHUNK = 64
_REPEATED = 20
"""Of a user's gate, so many first cases are put twice, and so many that it gets wrong, to show whether it is flaky."""


class Judged(NamedTuple):
    """All that is kept of a case once it has its verdict."""

    label: Label | None
    language: str | None
    verdict: Verdict


def _judged(case: Case, judge: Callable[[Case], Verdict], target: Target) -> Judged:
    if case.label:
        target.require_known_gates(case.label, f"case {case.id}")
    language = target.suite.language(case) if target.suite.language and case.label else None
    return Judged(case.label, language, judge(case))


def _batches(cases: Iterator[Case], size: int) -> Iterator[list[Case]]:
    """A malformed case is refused only after those before it have been given."""
    batch: list[Case] = []
    try:
        for case in cases:
            batch.append(case)
            if len(batch) == size:
                yield batch
                batch = []
    except InputError:
        yield batch
        raise
    yield batch


def in_turn(cases: Iterable[Case], target: Target, repeater: Repeater, *, reads_ahead: bool) -> Iterator[Judged]:
    """Without `reads_ahead`, each case is answered before the next is read, as a pipe needs."""
    judge, is_users = repeater.judge, target.gate is not None or ":" in target.suite_reference
    repeats_left = {"first": _REPEATED * is_users, "wrong": _REPEATED * is_users}
    for batch in _batches(iter(cases), _CHUNK if reads_ahead and target.gate else 1):
        judge.prefetch(batch if len(batch) > 1 else ())
        for case in batch:
            judged = _judged(case, judge, target)
            kind = "wrong" if fault_in(judged.verdict, case.label or Label(safe=True), by_own_gate=False) else "first"
            if repeats_left[kind]:
                repeats_left[kind] -= 1
                repeater.confirms(case, judged.verdict, times=1)
            yield judged


Chunk = tuple[int, Sequence[Item]]


@dataclass(frozen=True)
class _Worker:
    target: Target

    @contextmanager
    def __call__(self) -> Iterator[Callable[[Chunk], Iterator[list[Judged | InputError]]]]:
        yield self.judge

    def judge(self, chunk: Chunk) -> Iterator[list[Judged | InputError]]:
        suite, results = self.target.suite, list[Judged | InputError]()
        try:
            results.extend(
                _judged(case, suite.judge, self.target) for case in parse_cases(suite, map(Item.parsed, chunk[1]))
            )
        except InputError as error:
            results.append(error)
        yield results


def on_every_core(items: Iterator[Item], target: Target, workers: int) -> Iterator[Judged]:
    """For a suite's own gates. The first chunk is judged here, so that a short file starts no worker."""
    chunks: Iterator[Chunk] = enumerate(iter(lambda: list(islice(items, _CHUNK)), []))
    worker = _Worker(target)
    done = {index: next(worker.judge((index, chunk))) for index, chunk in islice(chunks, 1)}
    due = 0
    with closing(WorkerPool(worker, islice(chunks, 2 * workers), workers)) as pool:
        for job, message in chain([(None, None)], pool.messages()):
            if isinstance(message, list) and job:
                done[job[0]] = message
                pool.waiting.extend(islice(chunks, 1))
            while due in done:
                for result in done.pop(due):
                    if isinstance(result, InputError):
                        raise result
                    yield result
                due += 1
            if isinstance(message, JobEnded) and message.exit_status is not None and job:
                raise InputError(
                    f"{job[1][0].place}: a worker died on this case or one soon after. Check them one by one."
                )
