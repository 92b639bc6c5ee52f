"""Every word and phrase that the readers know, in a package for each language."""

from contractiq_eval.prose.lexicons.english.conventions import ENGLISH
from contractiq_eval.prose.lexicons.portuguese.conventions import PORTUGUESE

CONVENTIONS = {"en": ENGLISH, "pt-BR": PORTUGUESE}

GRAMMARS = {"en": f"{__name__}.english", "pt-BR": f"{__name__}.portuguese"}
"""The packages that hold sentence patterns. Those are large, so they are imported only when needed."""
