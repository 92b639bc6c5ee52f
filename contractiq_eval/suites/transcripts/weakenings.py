"""What mutation may change in the transcripts suite."""

from contractiq_eval.core.weakening import MutationScope
from contractiq_eval.suites.grounding.weakenings import READERS, RULES, WORD_LISTS, weakenings_of
from contractiq_eval.suites.transcripts import models, rules

MUTATION = MutationScope([*RULES, rules.__name__], READERS, WORD_LISTS, weakenings_of(models.VALUES))
