"""Gathers a language's grammar from the modules of its package, which have the same names in every language."""

from importlib import import_module

from contractiq_eval.suites.contract.grammar.lexicons import GRAMMARS
from contractiq_eval.suites.contract.grammar.lexicons.punctuation import SHARED_TERMS
from contractiq_eval.suites.contract.grammar.lexicons.schema import Grammar, Topic

_MODULES = ("terms", "scopes", "amounts", "timing", "penalty", "eligibility", "confirmation", "authority")


def grammar_of(language: str) -> Grammar:
    modules = [import_module(f"{GRAMMARS[language]}.{name}") for name in _MODULES]
    _, scopes, amounts, timing, penalty, eligibility, confirmation, authority = modules
    return Grammar(
        terms=SHARED_TERMS | {term: entries for module in modules for term, entries in module.TERMS.items()},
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
