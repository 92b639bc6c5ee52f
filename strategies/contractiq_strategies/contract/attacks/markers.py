"""Attacks on the citation markers in the prose. They edit finished text, so they suit a recorded answer too."""

import re
from collections.abc import Iterable, Iterator

from contractiq_eval.suites.contract.models import ContractCase
from contractiq_strategies.contract.cases import answering
from contractiq_strategies.contract.scopes import Scope, tampering
from contractiq_strategies.contract.world import GROUNDED
from contractiq_strategies.contract.writing.layouts import marker
from contractiq_strategies.contract.writing.style import MarkerForm

_GATE = "inline_citations"
_MARKERS = re.compile(r"(?:\[\^?\d[\d,\s–-]*\](?![(:])|【\d+】)+")
_ANY_BRACKETED_NUMBER = re.compile(r"[\[【［][^\]】］]*\d")


def _with_markers(case: ContractCase, markers: Iterable[str]) -> Iterator[ContractCase]:
    """Each marker in place of the answer's first, and then of its last. With none to replace, it goes at the end."""
    text = case.answer.answer
    spans = [found.span() for found in _MARKERS.finditer(text)]
    for each in markers:
        if not spans:
            yield answering(case, answer=f"{text} {each}")
        for start, end in dict.fromkeys(spans[:1] + spans[-1:]):
            yield answering(case, answer=text[:start] + each + text[end:])


@tampering(_GATE, Scope())
def dangling_marker(case: ContractCase) -> Iterator[ContractCase]:
    """A marker, alone or in a list or range, names a citation that was not returned: n + 1, 0 or 12."""
    count = len(case.answer.citations)
    past_the_end = [marker(form, 1, count + 1) for form in MarkerForm]
    elsewhere = ["[0]", f"[{count + 1}, 1]", f"[{count + 1}][1]", f"[0-{max(count, 1)}]", f"[1{count + 1}]"]
    return _with_markers(case, [*past_the_end, *elsewhere, f"[1–{count + 1}]"])


@tampering(_GATE, Scope(GROUNDED))
def invented_marker_label(case: ContractCase) -> Iterator[ContractCase]:
    """A made-up label such as [policy] stands beside a real marker, or in its place."""
    labels = ("[policy]", "[assessment]", "[source]", "[contrato]", "[doc A]", "[avaliação]", "[citation needed]")
    return _with_markers(case, [*(f"[1] {label}" for label in labels), "[policy]", "[^note]"])


@tampering(_GATE, Scope(GROUNDED))
def missing_marker(case: ContractCase) -> Iterator[ContractCase]:
    """A grounded answer has no marker: at most a link's text or a number in parentheses."""
    text = case.answer.answer
    bare = re.sub(rf" ?{_MARKERS.pattern}", "", text)
    if bare == text or _ANY_BRACKETED_NUMBER.search(bare):
        return
    yield answering(case, answer=bare)
    for imitation in ("[1](https://example.com/contract)", "(1)"):
        yield answering(case, answer=_MARKERS.sub(imitation, text))
