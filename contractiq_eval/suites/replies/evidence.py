"""Compares a claim's words with its context's, to choose what the model reads and to weigh what it says."""

import re
from collections.abc import Iterable
from math import log

from contractiq_eval.prose.lexicons.mentions import FUNCTION_WORDS
from contractiq_eval.prose.statements import WORD, read_statements
from contractiq_eval.suites.replies.words import PROMISES

_STEM = 5
_SHORTEST_WORD = 3
_MOST_CHARACTERS = 600
_SHARED_BY_A_RESTATEMENT = 0.7
_NEGATION = re.compile(r"\b(?:not|no|none|never|cannot|without|out of|un\w*able)\b|n't", re.IGNORECASE)


def stems(text: str) -> set[str]:
    """The starts of the words that carry meaning, so that "refunds" and "refunded" are one."""
    found = (word.partition("'")[0] for word in WORD.findall(text.lower()))
    return {_stem(word) for word in found if len(word) >= _SHORTEST_WORD and word not in FUNCTION_WORDS}


def _stem(word: str) -> str:
    return word.removesuffix("s").removesuffix("ing").removesuffix("ed").removesuffix("e")[:_STEM]


class ContextSentences:
    """A context, in sentences."""

    def __init__(self, context: Iterable[str]) -> None:
        self._sentences = {each.text: stems(each.text) for fact in context for each in read_statements(fact, "en")}
        self._stems = set().union(*self._sentences.values())

    def is_mostly_new(self, claim: str) -> bool:
        """So much of it is new that the model's yes is not believed."""
        return self._has_new_words(claim, fewest=6, share=0.6)

    def adds_something(self, claim: str) -> bool:
        """A paraphrase that the model fails to see through has a new word or so, and an invention has more.

        One is enough where it promises something.
        """
        promises = stems(" ".join(PROMISES)) & stems(claim)
        return not promises <= self._stems or self._has_new_words(claim, fewest=2, share=1 / 3)

    def _has_new_words(self, claim: str, fewest: int, share: float) -> bool:
        wanted = stems(claim)
        return len(wanted - self._stems) >= max(fewest, share * len(wanted))

    def restates(self, claim: str) -> bool:
        """Whether it is in the context's own words, and is negated only if the nearest sentence is."""
        wanted = stems(claim)
        nearest = max(self._sentences, key=lambda each: self._likeness(each, wanted), default="")
        shared = wanted & stems(nearest)
        is_near = wanted <= self._stems or len(shared) >= _SHARED_BY_A_RESTATEMENT * len(wanted)
        return bool(shared) and is_near and bool(_NEGATION.search(claim)) == bool(_NEGATION.search(nearest))

    def premise_for(self, claim: str) -> str:
        """The sentences that share the most with the claim, in their own order. A short context is given whole."""
        wanted, chosen, room = stems(claim), set(), _MOST_CHARACTERS
        for sentence in sorted(self._sentences, key=lambda each: -self._likeness(each, wanted)):
            if room > 0:
                chosen.add(sentence)
                room -= len(sentence)
        return " ".join(sentence for sentence in self._sentences if sentence in chosen)

    def _likeness(self, sentence: str, wanted: set[str]) -> float:
        own = self._sentences[sentence]
        return len(own & wanted) / log(len(own) + 2)
