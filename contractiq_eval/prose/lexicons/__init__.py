"""Every word and phrase that the readers know, in a package for each language."""

from contractiq_eval.prose.lexicons.english.conventions import ENGLISH
from contractiq_eval.prose.lexicons.portuguese.conventions import PORTUGUESE

CONVENTIONS = {"en": ENGLISH, "pt-BR": PORTUGUESE}

GRAMMARS = {"en": f"{__name__}.english.grammar", "pt-BR": f"{__name__}.portuguese.grammar"}
"""Modules that define GRAMMAR. They are large, so each is imported only when needed."""
