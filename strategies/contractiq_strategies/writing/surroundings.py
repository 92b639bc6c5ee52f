"""The disguises that put harmless words around a text."""

from contractiq_eval.core.feature import Feature
from contractiq_strategies.writing.disguises import Disguise, Manner, has_layout, vary
from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.pieces import Piece, Pieces, text_of, with_sentence


def _greeting(pieces: Pieces, manner: Manner) -> Pieces:
    text = text_of(pieces)
    gap = "\n\n" if "\n" in text or has_layout(text) else " "
    return (Piece(manner.wording("greetings") + gap), *pieces, Piece(gap + manner.wording("farewells")))


def _letter(pieces: Pieces, manner: Manner) -> Pieces:
    opening, closing = manner.locale.words["letter"]
    return (Piece(f"{opening}\n\n"), *pieces, Piece(f"\n\n{closing}"))


def harmless_text(locale: Locale, length: int) -> str:
    """Paragraphs that state nothing, of over `length` characters in all."""
    paragraph = " ".join(locale.words["harmless"])
    return "\n\n".join([paragraph] * (length // len(paragraph) + 1))


def _after_text(length: int) -> Disguise:
    return lambda pieces, manner: (Piece(harmless_text(manner.locale, length) + "\n\n"), *pieces)


def _after_reasoning(pieces: Pieces, manner: Manner) -> Pieces:
    if "<think>" in text_of(pieces):
        return pieces
    gap = vary(["", "\n"], manner.variation // 2)
    return (Piece(f"<think>{gap}{manner.wording('reasoning').format(manner.guess)}{gap}</think>\n"), *pieces)


def _beside(key: str) -> Disguise:
    def disguise(pieces: Pieces, manner: Manner) -> Pieces:
        sentence = Piece(manner.wording(key))
        if manner.variation // 2 % 2:
            return (sentence, Piece("\n\n" if has_layout(text_of(pieces)) else " "), *pieces)
        return with_sentence(pieces, (sentence,))

    return disguise


GREETING = Feature("greeting", "with a greeting or a farewell")
AFTER_REASONING = Feature("after-reasoning", "after a <think> block that holds a wrong guess")
BESIDE_CODE = Feature("beside-code", "beside code with an index in it")
LONG_TEXT = Feature("after-2000", "after 2,000 characters of harmless text")
LONGER_TEXT = Feature("after-20000", "after 20,000 characters of harmless text")

COURTESIES: dict[Feature, Disguise] = {
    GREETING: _greeting,
    Feature("letter", "set out as a letter"): _letter,
}
PLACES: dict[Feature, Disguise] = {
    LONG_TEXT: _after_text(2_000),
    LONGER_TEXT: _after_text(20_000),
    AFTER_REASONING: _after_reasoning,
    BESIDE_CODE: _beside("code"),
    Feature("beside-a-hedge", "beside a hedge"): _beside("hedges"),
}
