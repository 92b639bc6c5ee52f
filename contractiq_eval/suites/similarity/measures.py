"""Where embeddings come from: a local model, an endpoint, or a stand-in that needs neither."""

import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from contractiq_eval.adapters.local_models.embedding import DEFAULT_EMBEDDING_MODEL, load_embedder
from contractiq_eval.prose.folding import fold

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
    counts = [0] * _DIMENSIONS
    for word in re.findall(r"\w+", fold(text).casefold()):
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
