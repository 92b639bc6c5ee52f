"""Natural language inference: does a premise support a claim?"""

from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import cache
from typing import Protocol

from contractiq_eval.adapters.local_models.loading import loading
from contractiq_eval.adapters.local_models.windows import windows
from contractiq_eval.core.errors import InputError

DEFAULT_NLI_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
_BATCH_SIZE = 16
_ANSWERS_KEPT = 10_000
_LONGEST_WINDOW = 512
"""NLI models are trained on pairs no longer than this, whatever their tokenizers allow."""


class Relation(StrEnum):
    ENTAILMENT = "entailment"
    NEUTRAL = "neutral"
    CONTRADICTION = "contradiction"


class Nli(Protocol):
    name: str

    def relate(self, pairs: Sequence[tuple[str, str]]) -> list[Relation]:
        """For each (premise, claim), what the premise says of the claim."""


def _first_present(relations: Collection[Relation], *wanted: Relation) -> Relation:
    return next(relation for relation in wanted if relation in relations)


def combine(by_part: Sequence[Sequence[Relation]]) -> Relation:
    """One answer from those for each part of a claim against each window of its premise.

    One window is enough to support a part, and every part needs support.
    """
    parts = {_first_present(row, Relation.ENTAILMENT, Relation.CONTRADICTION, Relation.NEUTRAL) for row in by_part}
    return _first_present(parts, Relation.CONTRADICTION, Relation.NEUTRAL, Relation.ENTAILMENT)


class LocalNli:
    def __init__(self, name: str) -> None:
        self.name = name
        # Replies to one thread, and twins above all, share most of their claims.
        self._answers: dict[tuple[str, str], Relation] = {}
        with loading(name):
            from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

            # Models put the three labels in different orders.
            labels = {index: label.lower() for index, label in AutoConfig.from_pretrained(name).id2label.items()}
            if set(labels.values()) != set(Relation):
                raise InputError(f"the model {name} does not label {', '.join(Relation)}. Choose an NLI model.")
            self._relations = {index: Relation(label) for index, label in labels.items()}
            self._tokenizer = AutoTokenizer.from_pretrained(name)
            # Half precision, in which some are saved, is many times slower on a CPU.
            self._model = AutoModelForSequenceClassification.from_pretrained(name).float().eval()
        window = min(self._tokenizer.model_max_length, _LONGEST_WINDOW)
        self._room: int = window - self._tokenizer.num_special_tokens_to_add(pair=True)

    def relate(self, pairs: Sequence[tuple[str, str]]) -> list[Relation]:
        grids = [self._fitted(premise, claim) for premise, claim in pairs]
        if len(self._answers) > _ANSWERS_KEPT:
            self._answers.clear()
        new = [pair for grid in grids for row in grid for pair in row if pair not in self._answers]
        self._answers |= self._classify(new)
        return [combine([[self._answers[pair] for pair in row] for row in grid]) for grid in grids]

    def _fitted(self, premise: str, claim: str) -> list[list[tuple[str, str]]]:
        parts = self._split(claim, self._room // 2)
        premises = self._split(premise, self._room - max(map(self._length, parts)))
        return [[(window, part) for window in premises] for part in parts]

    def _length(self, text: str) -> int:
        return len(self._tokenizer.tokenize(text))

    def _split(self, text: str, room: int) -> list[str]:
        return windows(text, lambda piece: self._length(piece) <= room)

    def _classify(self, pairs: Sequence[tuple[str, str]]) -> dict[tuple[str, str], Relation]:
        import torch

        # Pairs of like length waste the least on padding.
        ordered = sorted(dict.fromkeys(pairs), key=lambda pair: len(pair[0]) + len(pair[1]))
        answers: dict[tuple[str, str], Relation] = {}
        for start in range(0, len(ordered), _BATCH_SIZE):
            batch = ordered[start : start + _BATCH_SIZE]
            premises, claims = map(list, zip(*batch, strict=True))
            with torch.inference_mode():
                logits = self._model(**self._tokenizer(premises, claims, padding=True, return_tensors="pt")).logits
            answers.update(zip(batch, (self._relations[index] for index in logits.argmax(-1).tolist()), strict=True))
        return answers


@cache
def load_nli(name: str) -> Nli:
    """`name` is a model on Hugging Face, or a folder."""
    return LocalNli(name)
