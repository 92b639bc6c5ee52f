"""The word lists of the fact gate's readers."""

from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.lexicons.schema import words

TOP_LEVEL_DOMAINS = words("com net org io co app dev ai shop store gov edu uk de br ca au example test")
NAME_A_WORD = words("code coupon voucher reference")
NAME_A_NUMBER = words("seat room gate number version")
MAY_NAME_A_NUMBER = words("order ticket invoice case")
FOLLOW_A_NAME = words("is was has had will . , ! ?")
"""They tell "order 42 is late" from "order 2 more"."""

ORDINAL_ENDINGS = CONVENTIONS["en"].ordinal_endings
BEFORE_A_DAY = words("on by until before after")
AFTER_A_DAY = words("of at and or so to")
RANGE_JOINERS = frozenset(
    ending + joiner for ending in ("", *ORDINAL_ENDINGS) for joiner in ("-", " - ", " to ", "-to-", " and ", " or ")
)
IDIOMS = frozenset({"a minute", "a min"})
