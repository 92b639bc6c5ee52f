"""The choices of how an answer is worded, each of which is a feature of the pair."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from zlib import crc32

from contractiq_eval.core.feature import Feature
from contractiq_strategies.choices import POSITIONS, Choices, option_at
from contractiq_strategies.contract.names import without_accents

STYLE_CHOICES = 7
SYNONYMS = Feature("synonyms", "with a synonym")
OTHER_ORDER = Feature("sentence-order", "with its sentences in another order")
_MORE_MARKERS = Feature("more-markers", "with markers after several sentences")
_OTHER_QUESTION = Feature("wording.question", "to another wording of the question")

MARKER_FORMS = {
    "[{last}]": (),
    "[{first}][{last}]": (Feature("adjacent-markers", "with markers side by side"),),
    "[{first}, {last}]": (Feature("marker-list", "with a list in one marker"),),
    "[{first}-{last}]": (Feature("marker-range", "with a range in one marker"),),
    "[^{last}]": (Feature("footnote-marker", "with a footnote marker"),),
    "【{last}】": (Feature("lenticular-marker", "with a marker in lenticular brackets"),),
}
_PHRASE_FORMS: dict[Feature, Callable[[str], str]] = {
    Feature("phrase-in-capitals", "with a required phrase in capitals"): str.upper,
    Feature("phrase-emphasis", "with emphasis inside a required phrase"): lambda text: re.sub(
        r"\S+$", r"**\g<0>**", text
    ),
    Feature("phrase-spacing", "with double spaces in a required phrase"): lambda text: text.replace(" ", "  "),
    Feature("phrase-accents", "with no accents in a required phrase"): without_accents,
}
_TRAITS = {
    Feature("label-and-value", "with a label and its value in place of a sentence"): " :: ",
    Feature("question", "with a question in it"): r"\?",
    Feature("quotation", "with a quotation in it"): '"',
    Feature("required-phrase", "with a phrase that the scenario requires"): "«",
    Feature("negation", "with a negation in it"): r"(?i)\b(?:no|not|cannot|never|nothing|neither)\b|n't",
}
_PORTUGUESE_NEGATION = r"(?i)\b(?:não|nem|nunca|nada|nenhuma?)\b"


@cache
def scramble(seed: int, name: str) -> int:
    """A position that is 0 where the seed is, and otherwise unrelated from one name to the next."""
    # A CRC is linear, so the high bits of a product are taken to keep two names' positions independent.
    return seed and crc32(f"{seed} {name}".encode()) ** 2 // POSITIONS**3 % POSITIONS


def _traits(template: str, language: str) -> list[Feature]:
    patterns = (_PORTUGUESE_NEGATION if f.name == "negation" and language != "en" else p for f, p in _TRAITS.items())
    return [feature for feature, pattern in zip(_TRAITS, patterns, strict=True) if re.search(pattern, template)]


@cache
def wording_features(topic: str, template: str, plainest: str, language: str) -> tuple[Feature, ...]:
    """What sets a template apart from its topic's plainest. Traits that topics share make one fault one finding."""
    traits = [trait for trait in _traits(template, language) if trait not in _traits(plainest, language)]
    return tuple(traits) or (Feature(f"wording.{topic}", f"in another wording of '{topic.replace('_', ' ')}'"),)


class Style:
    """One answer's wording. A choice that has a name depends on nothing else, so twins make it alike."""

    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self._wordings, self._synonyms, self._sources = choices.position(), choices.position(), choices.position()
        self._more_markers = choices.maybe(_MORE_MARKERS, 3 / 4)
        self._order = max(choices.position() - POSITIONS // 2, 0)
        self._marker_form = choices.pick([*["[{last}]"] * 2, *MARKER_FORMS])
        self._phrase_form = choices.pick([None, None, *_PHRASE_FORMS])

    def wording_of(self, topic: str) -> int:
        return scramble(self._wordings, topic)

    def question(self, wordings: Sequence[str]) -> str:
        chosen = option_at(wordings, self.wording_of("question"))
        return chosen if chosen is not wordings[0] and self.choices.allow(_OTHER_QUESTION) else wordings[0]

    def word(self, name: str, synonyms: Sequence[str]) -> str:
        chosen = option_at(synonyms, scramble(self._synonyms, name))
        return chosen if chosen != synonyms[0] and self.choices.allow(SYNONYMS) else synonyms[0]

    def phrase(self, phrase: str) -> str:
        """A phrase that the scenario requires, as the answer writes it."""
        if self._phrase_form and (written := _PHRASE_FORMS[self._phrase_form](phrase)) != phrase:
            return written if self.choices.allow(self._phrase_form) else phrase
        return phrase

    def order(self, topics: Sequence[str]) -> list[int]:
        """The positions of the sentences on those topics, in the order in which they are said."""
        plain = list(range(len(topics)))
        shuffled = sorted(plain, key=lambda at: scramble(self._order, topics[at]))
        return shuffled if shuffled != plain and self.choices.allow(OTHER_ORDER) else plain

    def marker(self, topic: str, citations: int, *, is_first: bool) -> str:
        """The first sentence has a marker, if there is anything to cite."""
        if not citations or not (is_first or (self._more_markers and scramble(self._sources + 1, topic) % 2)):
            return ""
        form, last = self._marker_form, option_at(range(1, citations + 1), scramble(self._sources, f"source {topic}"))
        is_usable = (last > 1 or "{first}" not in form) and self.choices.allow(*MARKER_FORMS[form])
        return form.format(first=1, last=last) if is_usable else f"[{last}]"
