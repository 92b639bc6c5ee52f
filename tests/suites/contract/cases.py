"""Cases for tests to start from."""

from functools import cache

from contractiq_fixtures import ROOT

CORPUS = ROOT / "contract" / "cases" / "corpus.jsonl"


@cache
def corpus_lines():
    return CORPUS.read_text(encoding="utf-8").splitlines()
