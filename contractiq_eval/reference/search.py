"""Finds the passages to cite: scope first, then rank."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from math import log

from contractiq_eval.prose.folding import fold
from contractiq_eval.reference.documents import DocumentPassage, ManifestEntry
from contractiq_eval.suites.contract.models import Contract, Language

_MOST_CITATIONS = 4
# Added to every question, so that one in Portuguese finds the termination clause of a contract in English.
_TOPIC = "cancellation termination rescisão"


def _stems(text: str) -> set[str]:
    """Six letters join "cancel", "cancellation" and "cancelamento". Words under four letters say too little."""
    return {word[:6] for word in re.findall(r"\w{4,}", fold(text).casefold())}


def _scores(passages: Sequence[DocumentPassage], question: str) -> dict[DocumentPassage, float]:
    """Each word shared with the question counts for more the fewer passages have it, and double in a heading."""
    asked = _stems(f"{question} {_TOPIC}")
    matches = {p: [*(asked & _stems(p.section)), *(asked & _stems(f"{p.section} {p.text}"))] for p in passages}
    spread = Counter(stem for stems in matches.values() for stem in set(stems))
    return {p: sum(log(1 + len(passages) / spread[stem]) for stem in sorted(stems)) for p, stems in matches.items()}


def _is_written_in(document: ManifestEntry, language: Language) -> bool:
    return document.language.strip()[:2].casefold() == language[:2]


def find_evidence(
    index: Iterable[DocumentPassage], question: str, language: Language, contract: Contract, day: date
) -> list[DocumentPassage]:
    """The best passage of the contract, then of each matching policy in `language`. Empty without the contract."""
    in_scope = [passage for passage in index if passage.document.applies_to(contract, day)]
    scores = _scores(in_scope, question)
    best: dict[ManifestEntry, DocumentPassage] = {}
    for passage in sorted(in_scope, key=scores.__getitem__, reverse=True):
        best.setdefault(passage.document, passage)
    clauses = [passage for document, passage in best.items() if document.is_agreement]
    policies = [
        passage
        for document, passage in best.items()
        if not document.is_agreement and scores[passage] and _is_written_in(document, language)
    ]
    return [*clauses, *policies][:_MOST_CITATIONS] if clauses else []
