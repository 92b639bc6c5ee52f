from hypothesis import strategies as st

_WORDS = """$ R$ USD € - − % ( ) [ ] | : ? . , “ ” " ~~ ** ½ 1/4 0 1 30 4,800.00 2026 9/28 2026-13-45 '27 ✅ İ ß ﷺ
    a half one twenty hundred thousand point and to of days months May first cents not without penalty notice cancel
    um meio dez mil e vírgula de dias março não sem multa aviso"""
_PIECES = [*_WORDS.split(), "\n", "\n- ", "\n|---|---|\n", " ", " * ", "\u200b", "9" * 5000]

# Any Unicode at all, and jumbles of the pieces that the readers look for.
HOSTILE_TEXTS = st.text(st.characters()) | st.builds(
    str.join, st.sampled_from(["", " "]), st.lists(st.sampled_from(_PIECES), max_size=30)
)
