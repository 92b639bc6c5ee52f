"""The judge that the engine puts its cases to: a suite's own gates, or a user's."""

from collections.abc import Iterable, Sequence

from contractiq_eval.adapters.gates.asking import AskedGate
from contractiq_eval.adapters.gates.binding import Unbound, View
from contractiq_eval.adapters.gates.memory import Answer, Undecided
from contractiq_eval.core.case import Case
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.record import Record
from contractiq_eval.core.verdict import Finding, Judge, Verdict


class GateUnderTest:
    """A judge, and what the engine may ask of it. This class serves for a suite's own gates, which see everything."""

    def __init__(self, judge: Judge) -> None:
        self._judge, self._calls = judge, 0

    def __call__(self, case: Case) -> Verdict:
        """Raises InputError for a case that cannot be bound, and CallLimitError past `--max-calls`."""
        return self.again(case)

    def again(self, case: Case) -> Verdict:
        """Asks afresh, and leaves the cache as it was."""
        self._calls += 1
        return self._judge(case)

    @property
    def calls(self) -> int:
        """How often a gate was really called since this judge was opened."""
        return self._calls

    def sees(self, case: Case) -> frozenset[str] | None:
        """The parts of a record that the gates are shown, or None for the whole case."""
        return None

    def shown(self, case: Case) -> object:
        """What the gates are shown, as a JSON value, less any id of our making."""
        return case.unlabelled()

    def why_unbound(self, case: Case) -> str | None:
        """Why no gate can be given this case, if so. The words quote none of its text."""
        return None

    def require_bindable(self, cases: Iterable[Case]) -> None:
        """Raises InputError if some gate can be given none of these.

        The first few also serve to tell whether a function asserts, where its source does not.
        """

    def prefetch(self, cases: Iterable[Case]) -> None:
        """Judges these into the cache, which is quicker than one at a time. It raises neither error of a call."""

    def prepare(self, cases: Iterable[Case]) -> None:
        """Binds these once and keeps the result, for a caller that will ask about each of them many times."""


class UsersGates(GateUnderTest):
    """One or more gates of a user's. They reject when any does, and one that cannot bind a case sits it out."""

    def __init__(self, gates: Sequence[AskedGate]) -> None:
        self._gates = gates

    def __call__(self, case: Case) -> Verdict:
        return self._verdict(case, afresh=False)

    def again(self, case: Case) -> Verdict:
        return self._verdict(case, afresh=True)

    @property
    def calls(self) -> int:
        return sum(gate.caller.calls for gate in self._gates)

    def sees(self, case: Case) -> frozenset[str] | None:
        seen = [view.sees for _, view in self._bound(case)]
        return None if None in seen else frozenset(part for parts in seen for part in parts or ())

    def shown(self, case: Case) -> object:
        shown = {gate.name: view.shown for gate, view in self._bound(case)}
        return shown if len(self._gates) > 1 else shown.get(self._gates[0].name)

    def why_unbound(self, case: Case) -> str | None:
        views = {gate.name: gate.view(case) for gate in self._gates}
        reasons = [f"{name}: {view.reason}" for name, view in views.items() if isinstance(view, Unbound)]
        return "; ".join(reasons) if len(reasons) == len(views) else None

    def require_bindable(self, cases: Iterable[Case]) -> None:
        cases = list(cases)
        for gate in self._gates:
            if cases and all(isinstance(gate.view(case), Unbound) for case in cases):
                raise _cannot_bind(gate, cases[0])
            gate.take_examples(cases)

    def prefetch(self, cases: Iterable[Case]) -> None:
        cases = list(cases)
        for gate in self._gates:
            gate.prefetch(cases)

    def prepare(self, cases: Iterable[Case]) -> None:
        cases = list(cases)
        for gate in self._gates:
            gate.prepare(cases)

    def _bound(self, case: Case) -> list[tuple[AskedGate, View]]:
        return [(gate, view) for gate in self._gates if isinstance(view := gate.view(case), View)]

    def _verdict(self, case: Case, *, afresh: bool) -> Verdict:
        answers = {gate.name: answer for gate in self._gates if (answer := gate.decide(case, afresh=afresh))}
        if not answers:
            raise _cannot_bind(self._gates[0], case)
        if len(self._gates) == 1:
            return _verdict_of_one(case.id, *answers.popitem())
        findings = tuple(_finding(name, answer) for name, answer in answers.items())
        error = " ".join(f"{finding.metric}: {finding.message}" for finding in findings if finding.crashed)
        skipped = tuple(gate.name for gate in self._gates if gate.name not in answers)
        return Verdict(case.id, all(finding.passed for finding in findings), findings, skipped, error or None)


def _cannot_bind(gate: AskedGate, case: Case) -> InputError:
    unbound = gate.view(case)
    assert isinstance(unbound, Unbound)
    place = case.place if isinstance(case, Record) and case.place else f"case {case.id}"
    return InputError(f"{place}: {gate.name} cannot be called: {unbound.reason}. {unbound.fix}")


def _finding(name: str, answer: Answer) -> Finding:
    if isinstance(answer, Undecided):
        return Finding(name, False, answer.message, answer.detail, crashed=True)
    failures = (f"{found.metric} {found.detail}".strip() for found in answer.findings if not found.passed)
    return Finding(name, answer.passed, detail=answer.reason or "; ".join(failures))


def _verdict_of_one(case_id: str, name: str, answer: Answer) -> Verdict:
    if isinstance(answer, Undecided):
        return Verdict(case_id, False, (_finding("gate", answer),), error=answer.message)
    findings = answer.findings or (() if answer.reason is None else (_finding(name, answer),))
    return Verdict(case_id, answer.passed, findings, answer.skipped)
