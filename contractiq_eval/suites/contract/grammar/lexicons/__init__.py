"""The words and sentence patterns of contract answers, in a package for each language."""

GRAMMARS = {"en": f"{__name__}.english", "pt-BR": f"{__name__}.portuguese"}
"""The packages that hold sentence patterns. Those are large, so they are imported only when needed."""
