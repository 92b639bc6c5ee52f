"""The words and sentence patterns of contract answers, in a package for each language.

Each module of a package has its `TERMS`: the entries of each term, with spaces between. Four are required, and hold
single words: BREAK, NOT, JOINER and MISSPELT, whose words are known in spite of a slip of the keyboard. The rest are
tables of patterns, a line each, which `grammar.notation` explains:

    scopes.PAIRED           is a row of labels and a row of values, with JOINERs within each and the focus between
    scopes.NEGATION         covers the words that a negation reaches
    scopes.DOUBLE_NEGATION  covers those where a second one undoes it
    scopes.DENIAL_BEFORE    covers more words than NEGATION does, to tell whether a required phrase is denied
    scopes.DENIAL_AFTER     is what denies the phrase that it follows, such as "is not needed"
    scopes.UNASSERTED       covers words that claim nothing: conditions, questions, what somebody must not say
    amounts.AMOUNTS, PERIODS and FRACTIONS, timing.NOTICE and DATES     give a quantity its role
    a topic's name          gives a sentence its stance on that topic
    the same, with _HEDGES  anywhere in a sentence, makes that stance a hint; it may be left out
"""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Topic

GRAMMARS = {"en": f"{__name__}.english", "pt-BR": f"{__name__}.portuguese"}
"""The packages that hold sentence patterns. Those are large, so they are imported only when needed."""

MODULES = ("terms", "scopes", "amounts", "timing", "penalty", "eligibility", "confirmation", "authority")

TOPICS = {
    Topic.PENALTY: "penalty",
    Topic.ELIGIBILITY: "eligibility",
    Topic.NO_NOTICE: "timing",
    Topic.EXECUTION: "confirmation",
    Topic.CANCELLED: "confirmation",
    Topic.ENDED: "confirmation",
    Topic.CONFIRMATION: "confirmation",
    Topic.PENDING: "confirmation",
    Topic.OVERRIDE: "authority",
    Topic.REFERRAL: "authority",
}
"""The module that holds each topic's tables."""
