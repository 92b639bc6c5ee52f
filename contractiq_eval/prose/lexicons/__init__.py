"""How each language writes numbers, money, durations and dates."""

from contractiq_eval.prose.lexicons.english.conventions import ENGLISH
from contractiq_eval.prose.lexicons.portuguese.conventions import PORTUGUESE

CONVENTIONS = {"en": ENGLISH, "pt-BR": PORTUGUESE}
