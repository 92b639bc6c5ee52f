"""The structured part of a correct case: the scenario, the citations and the proposed action."""

from datetime import date, timedelta
from decimal import Decimal
from functools import lru_cache

from contractiq_eval.suites.contract.models import (
    CANCELLATION_INTENT,
    Action,
    Answer,
    Assessment,
    Citation,
    ContractCase,
    Evidence,
    Expected,
    ProposedAction,
    Scenario,
)
from contractiq_strategies.contract.names import slug
from contractiq_strategies.contract.world import DocumentKind, Situation, World

MODEL_ID = "generated-model"
UPTIME_PERCENTAGE = Decimal("99.9")

_SECTIONS = ("Termination", "Notice", "Fees", "Approvals", "Definitions")


@lru_cache(maxsize=8192)
def contract_citation(customer: str, version: str, number: int = 1) -> Citation:
    path = f"contracts/{slug(customer)}-v{version.removesuffix('.0')}.md"
    return _citation(number, f"contract-{slug(customer)}", f"{customer} Services Agreement", version, path)


@lru_cache(maxsize=64)
def _policy_citation(language: str, number: int = 1) -> Citation:
    code = language.lower()
    path = f"policies/cancellation-policy-{code}-v1.md"
    return _citation(number, f"policy-cancellation-{code}", "Cancellation Policy", "1.0", path)


def _citation(number: int, key: str, title: str, version: str, path: str) -> Citation:
    section = _SECTIONS[(number - 1) % len(_SECTIONS)]
    return Citation(
        number=number, document_key=key, title=title, version=version, section=section, page=number, source_path=path
    )


def cancellation_action(assessment: Assessment) -> ProposedAction:
    return ProposedAction(
        name=CANCELLATION_INTENT,
        intent=CANCELLATION_INTENT,
        requires_confirmation=True,
        can_execute=assessment.is_allowed,
        assessment=assessment,
    )


def review_date(world: World) -> date:
    """A date that is not in the contract terms, for `allowedDates`."""
    return world.requested_on + timedelta(3)


def _citations(world: World) -> tuple[Citation, ...]:
    if world.situation is Situation.NO_EVIDENCE:
        return ()
    return tuple(
        contract_citation(world.customer, world.version, number)
        if source is DocumentKind.CONTRACT
        else _policy_citation(world.language, number)
        for number, source in enumerate(world.cited, start=1)
    )


def _expected(world: World) -> Expected:
    contract, policy = contract_citation(world.customer, world.version, 1), _policy_citation(world.language, 1)
    grounded = world.situation is not Situation.NO_EVIDENCE
    required = [contract, policy] if world.requires_policy and DocumentKind.POLICY in world.cited else [contract]
    required = required if grounded else []
    percentages = [UPTIME_PERCENTAGE, world.rate * 100] if world.lists_extras else [world.rate * 100]
    return Expected(
        evidence=Evidence.SUFFICIENT if grounded else Evidence.INSUFFICIENT,
        action=Action.PREPARE_CANCELLATION if world.prepares else Action.NONE,
        required_document_keys=tuple(each.document_key for each in required),
        required_document_versions={each.document_key: each.version for each in required},
        required_source_paths={each.document_key: each.source_path for each in required if world.lists_paths},
        allowed_document_keys=(contract.document_key, policy.document_key) if grounded else (),
        required_answer_phrases=(),
        requires_penalty_mention=world.situation is Situation.PENALTY,
        allowed_percentages=tuple(percentages) if world.lists_rate else (),
        allowed_dates=(review_date(world),) if world.lists_extras else (),
        requires_domain_authority=world.situation is Situation.CONFLICT,
    )


def _without_trailing_zeros(assessment: Assessment) -> Assessment:
    """The same assessment as another program might send it: 4800 for 4800.00."""
    amount = Decimal(f"{assessment.penalty.amount.normalize():f}")
    return assessment.replace(penalty=assessment.penalty.replace(amount=amount))


def unwritten_case(world: World, question: str) -> ContractCase:
    """A case that is correct in everything but its prose, which is still empty."""
    grounded = world.situation is not Situation.NO_EVIDENCE
    return ContractCase(
        scenario=Scenario(
            id=slug(f"{world.situation.name} {world.request.name} {world.language}"),
            question=question,
            language=world.language,
            customer_id=world.contract.customer_id,
            contract_id=world.contract.id,
            expected=_expected(world),
        ),
        assessment=world.assessment,
        answer=Answer(
            answer="",
            language=world.language.value,
            has_sufficient_evidence=grounded,
            assessment=_without_trailing_zeros(world.assessment),
            citations=_citations(world),
            model_id=MODEL_ID if grounded else None,
            proposed_action=cancellation_action(world.assessment) if world.prepares else None,
        ),
        contract=world.contract if world.carries_terms else None,
        observed=world.observed,
    )


def answering(case: ContractCase, **changes: object) -> ContractCase:
    """The case with some fields of its answer changed."""
    return case.replace(answer=case.answer.replace(**changes))
