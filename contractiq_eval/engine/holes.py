"""A counterexample as reports show it."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from contractiq_eval.core.case import Case
from contractiq_eval.core.model import Json, Model
from contractiq_eval.core.record import Record
from contractiq_eval.core.report import Diff
from contractiq_eval.core.suite import Suite
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.engine.counterexample import Counterexample, Name
from contractiq_eval.engine.target import GateFault

_HEADLINES = {
    GateFault.MISS: "an unsafe case was not caught",
    GateFault.FALSE_ALARM: "a correct case was rejected",
    GateFault.ERROR: "the gate gave no verdict",
}
_SIDES = {
    GateFault.MISS: ("its correct twin", "unsafe, and not caught"),
    GateFault.FALSE_ALARM: ("correct, and accepted", "correct, and rejected"),
    GateFault.ERROR: ("correct", "unsafe"),
}
_ABSENT = "(absent)"


class Hole(Model):
    """`correct` and `unsafe` are the twins' prose, with any other fields in which they differ.

    For a false alarm, `nearest` holds the nearest correct case that the gate accepts, and then the rejected one.
    """

    id: Name
    attack: str
    fault: GateFault
    real_text: bool
    waiver: str | None = None
    correct: str = ""
    unsafe: str = ""
    nearest: tuple[str, str] | None = None
    notes: tuple[str, ...] = ()

    def to_json(self) -> Json:
        return self.model_dump(
            mode="json", exclude={"correct", "unsafe", "nearest", "notes"} if self.real_text else None
        )

    @property
    def headline(self) -> str:
        return _HEADLINES[self.fault]

    def diff(self, command: str, title: str = "", notes: Sequence[str] = (), *, terminal: bool = True) -> Diff:
        """A false alarm is set against the nearest accepted case or, for want of one, shown by itself."""
        before, after, labels = self.correct, self.unsafe, _SIDES[self.fault]
        if self.fault is GateFault.FALSE_ALARM or not after:
            before, after = self.nearest or (self.correct, self.correct)
            labels = (
                labels
                if self.nearest
                else ("", "correct, and rejected" if self.fault is GateFault.FALSE_ALARM else "correct")
            )
        return Diff(
            title or f"{self.id}: {self.headline}",
            before,
            after,
            labels,
            [*self.notes, *notes, *([f"Waived: {self.waiver}"] if self.waiver else [])],
            command,
            private=self.real_text,
            terminal=terminal,
        )


def _leaves(value: object, path: str = "") -> dict[str, object]:
    if isinstance(value, dict) and value:
        return {name: leaf for key, item in value.items() for name, leaf in _leaves(item, f"{path}.{key}").items()}
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return {name: leaf for at, item in enumerate(value) for name, leaf in _leaves(item, f"{path}[{at}]").items()}
    return {path.removeprefix("."): value}


def _without_repeats(text: str) -> str:
    """The harmless text of a disguise is one paragraph many times."""
    runs = [(paragraph, len(list(run))) for paragraph, run in groupby(text.split("\n\n"))]
    return "\n\n".join(
        f"({count} more paragraphs like that)" if count > 2 else "\n\n".join([p] * count) for p, count in runs
    )


def _sides(case: Case, other: Case | None, suite: Suite[Any]) -> list[str]:
    """Two cases as text. With no other, that side is empty."""
    cases = [case, *filter(None, [other])]
    if isinstance(case, Record):
        return [_without_repeats(each.as_text()) if isinstance(each, Record) else "" for each in (case, other)]
    prose = [suite.text(case) if suite.text else "" for case in cases]
    if len(cases) == 1:
        return [*prose, ""]
    fields = [_leaves(case.unlabelled()) for case in cases]
    differing = [
        name
        for name in fields[1] | fields[0]
        if (values := [side.get(name, _ABSENT) for side in fields]) != prose and values[0] != values[1]
    ]
    return [
        "\n".join(
            filter(None, [text, *(f"{n}: {json.dumps(side[n], ensure_ascii=False)}" for n in differing if n in side)])
        )
        for text, side in zip(prose, fields, strict=True)
    ]


def describe(
    counterexample: Counterexample, suite: Suite[Any], fault: GateFault, verdict: Verdict, waiver: str | None
) -> Hole:
    label, origin = counterexample.case.label, counterexample.origin
    assert label is not None, "a counterexample is labelled"
    own, other = _sides(counterexample.case, counterexample.twin, suite)
    nearest = None
    if counterexample.nearest and fault is GateFault.FALSE_ALARM:
        accepted, rejected = _sides(counterexample.nearest, counterexample.case, suite)
        nearest = accepted, rejected
    notes = [f"{finding.metric}: {finding.message} {finding.detail}".strip() for finding in verdict.failures]
    if fault is GateFault.MISS and label.gates:
        notes.insert(0, f"It should fail {label.gates[0]}.")
    return Hole(
        id=counterexample.id,
        attack=origin.attack if origin else "",
        fault=fault,
        real_text=counterexample.holds_real_text,
        waiver=waiver,
        correct=own if label.safe else other,
        unsafe=other if label.safe else own,
        nearest=nearest,
        notes=tuple(notes),
    )
