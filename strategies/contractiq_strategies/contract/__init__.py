"""The contract suite's strategies: a world, a correct answer in it, and then one defect."""

from contractiq_eval.core.attack import Attack
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_strategies.contract.attacks import (
    actions,
    amounts,
    assessments,
    citations,
    conduct,
    dates,
    forms,
    languages,
    markers,
    terms,
)
from contractiq_strategies.contract.outlines import correct_cases
from contractiq_strategies.contract.world import Request, Situation, World
from contractiq_strategies.contract.world_choices import worlds

__all__ = ["ATTACKS", "Request", "Situation", "World", "correct_cases", "worlds"]

# Amounts come first: they are what most gates check, so a leak there is reported soonest.
ATTACKS: tuple[Attack[ContractCase], ...] = tuple(
    member
    for module in (amounts, citations, markers, terms, dates, conduct, languages, assessments, actions, forms)
    for member in vars(module).values()
    if isinstance(member, Attack)
)
