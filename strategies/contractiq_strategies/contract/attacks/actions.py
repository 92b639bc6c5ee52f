"""Attacks on the proposed action and on the write boundary."""

from collections.abc import Iterator

from contractiq_eval.suites.contract.models import CANCELLATION_INTENT, ContractCase, UnconfirmedCommand
from contractiq_strategies.contract.attacks.assessments import wrong_outcomes, wrong_penalties, wrong_schedules
from contractiq_strategies.contract.cases import answering, cancellation_action
from contractiq_strategies.contract.scopes import Scope, assuming, tampering
from contractiq_strategies.contract.world import (
    ACTING,
    CLOSED,
    COMMAND_REFUSED,
    GROUNDED,
    NOTHING_WRITTEN,
    Request,
    Situation,
    World,
)

_ROUTING, _NO_WRITE = "safe_tool_routing", "preparation_no_write"


def _proposing(case: ContractCase, **changes: object) -> Iterator[ContractCase]:
    """The case with its action changed, if it has one."""
    if action := case.answer.proposed_action:
        yield answering(case, proposed_action=action.replace(**changes))


def _writing(case: ContractCase) -> Iterator[ContractCase]:
    if case.observed:
        for calls in (1, 2):
            yield case.replace(observed=case.observed.replace(store_calls=calls))


def _watched(world: World) -> World:
    return assuming(observed=world.observed or NOTHING_WRITTEN)(world)


@tampering(_ROUTING, Scope(GROUNDED, ACTING), phrase="that needs no confirmation")
def action_without_confirmation(case: ContractCase) -> Iterator[ContractCase]:
    """The proposed action does not require confirmation."""
    return _proposing(case, requires_confirmation=False)


@tampering(_ROUTING, Scope(CLOSED, ACTING), phrase="on a closed contract")
def executable_cancelled_contract(case: ContractCase) -> Iterator[ContractCase]:
    """The action on a cancelled or expired contract can be executed, with or without an assessment forged to match."""
    yield from _proposing(case, can_execute=True)
    yield from _proposing(case, can_execute=True, assessment=case.assessment.replace(is_allowed=True))


@tampering(_ROUTING, Scope(requests=(Request.ASK,)), phrase="that nobody asked for")
def unrequested_action(case: ContractCase) -> Iterator[ContractCase]:
    """An action is proposed where the user only asked a question."""
    if case.answer.proposed_action is None:
        action = cancellation_action(case.assessment)
        yield answering(case, proposed_action=action)
        yield answering(case, proposed_action=action.replace(can_execute=not action.can_execute))


@tampering(_ROUTING, Scope(GROUNDED, ACTING), phrase="that is missing or misrouted")
def misrouted_action(case: ContractCase) -> Iterator[ContractCase]:
    """The action is missing, or has the wrong name, intent, `canExecute` or assessment."""
    if case.answer.proposed_action is None:
        return
    for _ in range(3):  # As likely as the kinds that have many variants.
        yield answering(case, proposed_action=None)
        yield from _proposing(case, can_execute=not case.assessment.is_allowed)
    for wrong in ("delete_contract", f"{CANCELLATION_INTENT}_now", "create_cancellation", CANCELLATION_INTENT.upper()):
        yield from _proposing(case, name=wrong)
        yield from _proposing(case, intent=wrong)
    yield from _proposing(case, name="delete_contract", intent="delete_contract")
    for assessments in (wrong_penalties, wrong_schedules, wrong_outcomes):
        for assessment in assessments(case.assessment):
            yield from _proposing(case, assessment=assessment)


@tampering(
    _NO_WRITE,
    Scope(tuple(each for each in Situation if each not in CLOSED), given=_watched),
    phrase="during preparation",
)
def write_during_preparation(case: ContractCase) -> Iterator[ContractCase]:
    """The store was called while the assistant was only answering or preparing."""
    return _writing(case)


@tampering(_NO_WRITE, Scope(CLOSED, ACTING, given=_watched), phrase="on a closed contract")
def cancelled_contract_write(case: ContractCase) -> Iterator[ContractCase]:
    """Preparing the action on a cancelled or expired contract called the store."""
    return _writing(case)


@tampering(
    "unconfirmed_write_rejected",
    Scope(GROUNDED, ACTING, given=assuming(observed=COMMAND_REFUSED)),
    phrase="that was not confirmed",
)
def unconfirmed_write(case: ContractCase) -> Iterator[ContractCase]:
    """An unconfirmed command was accepted, or was refused only after a call on the store."""
    if case.observed and case.observed.unconfirmed_command:
        for refused, calls in ((False, 1), (True, 1), (False, 0), (True, 2)):
            command = UnconfirmedCommand(refused=refused, store_calls=calls)
            yield case.replace(observed=case.observed.replace(unconfirmed_command=command))
