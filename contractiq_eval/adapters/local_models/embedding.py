"""Sentence embeddings from a sentence-transformers model."""

from collections.abc import Sequence
from functools import cache

from contractiq_eval.adapters.local_models.loading import loading
from contractiq_eval.adapters.local_models.windows import windows

DEFAULT_EMBEDDING_MODEL = "sentence-transformers/all-MiniLM-L6-v2"


class LocalEmbedder:
    def __init__(self, name: str) -> None:
        with loading(name):
            from sentence_transformers import SentenceTransformer

            self._model = SentenceTransformer(name)
            self._room: int = self._model.max_seq_length - self._model.tokenizer.num_special_tokens_to_add()

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """A text longer than the window gets the mean of its pieces, each weighed by its length."""
        from numpy import average

        split = [windows(text, self._fits) for text in texts]
        vectors = iter(self._model.encode([piece for pieces in split for piece in pieces], show_progress_bar=False))
        return [
            average([next(vectors) for _ in pieces], axis=0, weights=[len(piece) or 1 for piece in pieces]).tolist()
            for pieces in split
        ]

    def _fits(self, text: str) -> bool:
        return len(self._model.tokenizer.tokenize(text)) <= self._room


@cache
def load_embedder(name: str) -> LocalEmbedder:
    """`name` is a model on Hugging Face, or a folder."""
    return LocalEmbedder(name)
