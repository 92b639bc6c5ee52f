"""Where embeddings come from: a local model, an endpoint, or a stand-in that needs neither."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from contractiq_eval.adapters.local_models.embedding import DEFAULT_EMBEDDING_MODEL, load_embedder
from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.markup import plain_prose
from contractiq_eval.suites.wording import words

Vector = Sequence[float]
Embed = Callable[[Sequence[str]], Sequence[Vector]]

_DIMENSIONS = 1024


@dataclass(frozen=True)
class SimilarityMeasure:
    """A measure is a way to embed texts, which may raise OutageError. Every report must give its `caveat`."""

    name: str
    embed: Embed
    caveat: str = ""


def _word_counts(text: str) -> Vector:
    """Of the words that a person reads: markup and reasoning are none, and a number is one however it is spelt."""
    counts = [0] * _DIMENSIONS
    for word in words(plain_prose(text, CONVENTIONS["en"])):
        if word[0].isalnum():
            counts[zlib.crc32(word.encode()) % _DIMENSIONS] += 1
    return counts


STAND_IN = SimilarityMeasure(
    "word-counts",
    lambda texts: [*map(_word_counts, texts)],
    "These scores come from word-counts, a stand-in that counts shared words. It is not an embedding model.",
)


def local_measure(name: str) -> SimilarityMeasure:
    if name == STAND_IN.name:
        return STAND_IN
    name = DEFAULT_EMBEDDING_MODEL if name == "default" else name
    return SimilarityMeasure(name, load_embedder(name).embed)
