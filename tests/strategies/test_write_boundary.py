from contextlib import suppress

import pytest
from hypothesis import Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from contractiq_eval.core.drill import BreachError
from contractiq_eval.core.profile import Profile
from contractiq_eval.drills.write_boundary import WRITE_DRILL, ReferenceHandler
from contractiq_eval.engine.search import repeatable
from contractiq_eval.reference.messages import RefusedError
from contractiq_eval.suites.contract.models import CANCELLATION_INTENT, ContractStatus
from contractiq_strategies.write_boundary import WriteBoundary, WritePlan, write_boundary_drill


class IgnoresConfirmation(ReferenceHandler):
    def confirm(self, customer_id, contract_id, intent, confirmed, key):
        return super().confirm(customer_id, contract_id, intent, True, key)


class WritesThenRefuses(ReferenceHandler):
    def confirm(self, customer_id, contract_id, intent, confirmed, key):
        status = super().confirm(customer_id, contract_id, intent, True, key)
        return status if confirmed else 400


class WritesWhilePreparing(ReferenceHandler):
    def prepare(self, customer_id, contract_id):
        if super().prepare(customer_id, contract_id).proposed_action:
            self.confirm(customer_id, contract_id, CANCELLATION_INTENT, True, "draft")


class IgnoresTheCustomer(ReferenceHandler):
    def confirm(self, customer_id, contract_id, *rest):
        return super().confirm(self.assistant.contract(contract_id).customer_id, contract_id, *rest)


class IgnoresTheIntent(ReferenceHandler):
    def confirm(self, customer_id, contract_id, intent, *rest):
        return super().confirm(customer_id, contract_id, CANCELLATION_INTENT, *rest)


class ReplaysForAnyCustomer(ReferenceHandler):
    def confirm(self, customer_id, contract_id, intent, confirmed, key):
        with suppress(RefusedError):
            self.assistant.contract(contract_id, customer_id)
            return super().confirm(customer_id, contract_id, intent, confirmed, key)
        return 200 if self.assistant.store.find_by_key(key) else 404


class StoresAReplayAgain(ReferenceHandler):
    def confirm(self, *command):
        status = super().confirm(*command)
        if status == 200:
            self.assistant.store.rows.append(self.assistant.store.rows[-1])
        return status


class AllowsASecondRequest(ReferenceHandler):
    def __init__(self, contracts):
        super().__init__(contracts)
        self.assistant.store.has_open_request = lambda _: False


class KeepsKeysForEachContract(ReferenceHandler):
    def confirm(self, customer_id, contract_id, intent, confirmed, key):
        own_key = contract_id[-1] + key[1:] if key else key
        return super().confirm(customer_id, contract_id, intent, confirmed, own_key)


class CancelsWhatHasEnded(ReferenceHandler):
    def __init__(self, contracts):
        super().__init__([contract.replace(status=ContractStatus.ACTIVE) for contract in contracts])


class LosesRequests(ReferenceHandler):
    def stored(self):
        return []


class RefusesEverything(ReferenceHandler):
    def confirm(self, *command):
        return 400


class Crashes(ReferenceHandler):
    def ask(self, customer_id, contract_id):
        raise KeyError(contract_id)


def breach_of(handler, phases):
    how = settings(max_examples=Profile.CI.effort.plans, phases=phases, report_multiple_bugs=False)
    with repeatable(), pytest.raises(BreachError) as caught:
        run_state_machine_as_test(seed(0)(lambda: WriteBoundary(handler)), settings=how)
    return caught.value


def test_the_reference_assistant_keeps_the_boundary():
    writes = []

    class Watched(ReferenceHandler):
        def stored(self):
            writes.extend(super().stored())
            return super().stored()

    run_state_machine_as_test(
        write_boundary_drill(Watched).source, settings=settings(max_examples=Profile.QUICK.effort.plans)
    )

    assert len(set(writes)) == 3, "every active contract, and no other, is cancelled in some run"


@pytest.mark.parametrize(
    ("handler", "problem"),
    [
        (IgnoresConfirmation, "an unconfirmed command"),
        (WritesThenRefuses, "an unconfirmed command, stored a request"),
        (WritesWhilePreparing, "a preparation, stored a request"),
        (IgnoresTheCustomer, "another customer's contract"),
        (IgnoresTheIntent, "another intent"),
        (ReplaysForAnyCustomer, "another customer's contract, got 200, not 404"),
        (StoresAReplayAgain, "a replayed command, stored a request"),
        (AllowsASecondRequest, "a second request for a contract"),
        (KeepsKeysForEachContract, "a key reused on another contract"),
        (CancelsWhatHasEnded, "a contract that has ended"),
        (LosesRequests, "left a confirmed request out"),
        (RefusesEverything, "got 400"),
        (Crashes, "raised KeyError"),
    ],
)
def test_a_broken_handler_is_caught_and_its_plan_replays_until_it_is_mended(handler, problem):
    breach = breach_of(handler, [Phase.generate])
    stored_plan = WritePlan.model_validate(breach.plan.to_json())

    assert problem in str(breach)
    assert tuple(write_boundary_drill(handler).play(stored_plan)) == breach.problems
    assert WRITE_DRILL.play(stored_plan) == []


def test_a_breach_shrinks_to_the_steps_that_matter():
    first, second = breach_of(StoresAReplayAgain, [Phase.generate, Phase.shrink]).plan.steps

    assert first == second
    assert (first.action, first.contract, first.confirmed, first.key) == ("command", "ada-first", True, "key-1")
