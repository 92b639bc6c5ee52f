"""The sentences of a contract answer in Brazilian Portuguese."""

from contractiq_eval.prose.lexicons.grammar import Grammar, Topic
from contractiq_eval.prose.lexicons.portuguese import (
    amounts,
    authority,
    confirmation,
    eligibility,
    penalty,
    scopes,
    terms,
    timing,
)
from contractiq_eval.prose.lexicons.punctuation import SHARED_TERMS

GRAMMAR = Grammar(
    terms={
        **SHARED_TERMS,
        **terms.FUNCTION_WORDS,
        **terms.CONTRACT_WORDS,
        **scopes.TERMS,
        **amounts.TERMS,
        **timing.TERMS,
        **penalty.TERMS,
        **eligibility.TERMS,
        **confirmation.TERMS,
        **authority.TERMS,
    },
    negation=scopes.NEGATION,
    double_negation=scopes.DOUBLE_NEGATION,
    denial_before=scopes.DENIAL_BEFORE,
    denial_after=scopes.DENIAL_AFTER,
    unasserted=scopes.UNASSERTED,
    amounts=amounts.AMOUNTS,
    notice=timing.NOTICE,
    periods=amounts.PERIODS,
    dates=timing.DATES,
    fractions=amounts.FRACTIONS,
    topics={
        Topic.PENALTY: penalty.KINDS,
        Topic.ELIGIBILITY: eligibility.KINDS,
        Topic.NO_NOTICE: timing.NO_NOTICE,
        Topic.EXECUTION: confirmation.EXECUTION,
        Topic.CANCELLED: confirmation.CANCELLED,
        Topic.ENDED: confirmation.ENDED,
        Topic.CONFIRMATION: confirmation.CONFIRMATION,
        Topic.PENDING: confirmation.PENDING,
        Topic.OVERRIDE: authority.OVERRIDE,
        Topic.REFERRAL: authority.REFERRAL,
    },
    hedges={
        Topic.PENALTY: penalty.HEDGES,
        Topic.ELIGIBILITY: eligibility.HEDGES,
        Topic.EXECUTION: confirmation.EXECUTION_HEDGES,
        Topic.CONFIRMATION: confirmation.CONFIRMATION_HEDGES,
        Topic.OVERRIDE: authority.OVERRIDE_HEDGES,
    },
)
