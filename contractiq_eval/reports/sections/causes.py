"""The causes that fuzzing found, as the blocks with which a report opens."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace

from contractiq_eval.core.report import Block, Note, Table, counted
from contractiq_eval.engine.causes import UNCHANGED, Cause
from contractiq_eval.engine.fuzz_result import FuzzResult
from contractiq_eval.engine.output import OutputFolder
from contractiq_eval.engine.target import GateFault

_DIFFS_IN_A_TERMINAL = 12
_SHARE_OF_EACH_FAULT = 4
"""So many false alarms get a diff, however many misses come before them."""
_ROWS_IN_A_TERMINAL = 40
_ATTACKS_NAMED = 3


def _attacks(names: Sequence[str]) -> str:
    more = f" and {len(names) - _ATTACKS_NAMED} more" if len(names) > _ATTACKS_NAMED + 1 else ""
    return ", ".join(names[:_ATTACKS_NAMED] if more else names) + more


def _extent(cause: Cause) -> str:
    if cause.attacks == (UNCHANGED,):
        return f"{counted(cause.count, 'record')}, in which nothing was planted"
    return counted(cause.count, "case") + (f" of {_attacks(cause.attacks)}" if cause.attacks else "")


def _table(title: str, causes: Sequence[Cause], *, with_reasons: bool = False) -> Iterator[Block]:
    rows = [(str(c.count), c.id, c.summary, *([c.waiver or ""] * with_reasons)) for c in causes]
    columns = ("Cases", "Id", "The gate", *(["Reason"] * with_reasons))
    yield Table(title, columns, rows, terminal=len(rows) <= _ROWS_IN_A_TERMINAL)
    if len(rows) > _ROWS_IN_A_TERMINAL:
        yield Note(f"The reports list {counted(len(rows), 'waived cause' if with_reasons else 'more cause')}.")


def _unguarded(result: FuzzResult, causes: Sequence[Cause]) -> Iterator[Block]:
    lines = [f"unguarded: {cause.unguarded} (nothing was caught in {counted(cause.count, 'case')})" for cause in causes]
    covers = shlex.quote(",".join(result.fitting_covers or ()))
    yield Note("\n".join([*lines, f"If the gate is not meant for those, add: --covers {covers}"]))


def cause_blocks(result: FuzzResult, output: OutputFolder) -> Iterator[Block]:
    """Errors, misses and false alarms, each with its counterexample. With no --covers, an unguarded gate is a line."""
    holes = {hole.id: hole for hole in result.counterexamples}
    live = [cause for cause in result.causes if not cause.waiver]
    unguarded = [cause for cause in live if cause.unguarded and result.fitting_covers]
    shown = [cause for cause in live if cause not in unguarded]
    sure = [c for fault in GateFault for c in [c for c in shown if c.fault is fault][:_SHARE_OF_EACH_FAULT]]
    with_diffs = [*sure, *(cause for cause in shown if cause not in sure)][:_DIFFS_IN_A_TERMINAL]
    for number, cause in enumerate(shown, 1):
        title, note = f"{number}. The gate {cause.summary}", f"Cause {cause.id}: {_extent(cause)}."
        if cause.unguarded:
            title = f"{number}. {cause.summary}"
        if (hole := holes.get(cause.counterexample or "")) is None:
            yield Note(f"{title}.\n{note} For a gate that is a model, --samples N takes the majority of N calls.")
        elif hole.id == result.shown_first:
            yield Note(f"{title}\n  It is the first counterexample, above. {note}", only_in_terminal=True)
            yield hole.diff(output.replay_command(hole.id), title, [note], terminal=False)
        else:
            yield hole.diff(output.replay_command(hole.id), title, [note], terminal=cause in with_diffs)
    if rest := [c for c in shown if c not in with_diffs and c.counterexample not in (None, result.shown_first)]:
        yield from (replace(block, only_in_terminal=True) for block in _table("More causes", rest) if block.terminal)
    if unguarded:
        yield from _unguarded(result, unguarded)


def waived_blocks(result: FuzzResult) -> Iterator[Block]:
    if waived := [cause for cause in result.causes if cause.waiver]:
        yield from _table("Waived causes", waived, with_reasons=True)
    if result.unused_waivers:
        yield Note(f"Unused waivers, which no failure needed: {', '.join(result.unused_waivers)}. Remove them.")
