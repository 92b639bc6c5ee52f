"""The word lists of the fact gate's readers."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


TOP_LEVEL_DOMAINS = _words("com net org io co app dev ai shop store gov edu uk de br ca au example test")
NAME_A_WORD = _words("code coupon voucher reference")
NAME_A_NUMBER = _words("seat room gate number version")
MAY_NAME_A_NUMBER = _words("order ticket invoice case")
FOLLOW_A_NAME = _words("is was has had will . , ! ?")
"""They tell "order 42 is late" from "order 2 more"."""

ORDINAL_ENDINGS = _words("st nd rd th")
BEFORE_A_DAY = _words("on by until before after")
AFTER_A_DAY = _words("of at and or so to")
RANGE_JOINERS = frozenset(
    ending + joiner for ending in ("", *ORDINAL_ENDINGS) for joiner in ("-", " - ", " to ", "-to-", " and ", " or ")
)
IDIOMS = frozenset({"a minute", "a min"})
