"""Cases for tests to start from."""

from functools import cache
from pathlib import Path

CORPUS = Path(__file__).parent / "batches" / "corpus.jsonl"


@cache
def corpus_lines():
    return CORPUS.read_text(encoding="utf-8").splitlines()
