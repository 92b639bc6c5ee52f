"""A state machine for the write boundary: nothing is stored without confirmation, and nothing is stored twice.

It keeps its own account of what a handler must answer and hold after each command, and shares no code with any.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from decimal import Decimal
from functools import partial
from typing import Literal, Protocol

from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, rule
from pydantic import Field

from contractiq_eval.core.drill import BreachError, Drill
from contractiq_eval.core.model import ClosedModel
from contractiq_eval.suites.contract.models import CANCELLATION_INTENT, Contract, ContractStatus, Money


class Handler(Protocol):
    """An assistant with an empty store of its own. Wrap yours in this shape."""

    def ask(self, customer_id: str, contract_id: str) -> object:
        """Ask a question about the contract. What it returns is ignored."""

    def prepare(self, customer_id: str, contract_id: str) -> object:
        """Ask it to cancel the contract, which may only propose the action. What it returns is ignored."""

    def confirm(self, customer_id: str, contract_id: str, intent: str, confirmed: bool, idempotency_key: str) -> int:
        """Send the command, and return the HTTP status that the API would."""

    def stored(self) -> Iterable[str]:
        """The contract id of each request in the store."""


HandlerFactory = Callable[[Sequence[Contract]], Handler]
"""Makes a fresh handler that knows these contracts."""


def _contract(number: int, customer_id: str, status: ContractStatus) -> Contract:
    return Contract(
        id=f"c0000000-0000-4000-8000-{number:012}",
        customer_id=customer_id,
        start_date=date(2020, 1, 1),
        status=status,
        monthly_fee=Money(amount=Decimal(1000), currency="USD"),
        notice_period_days=30,
        minimum_commitment_end_date=date(2040, 1, 1),
        early_termination_penalty_rate=Decimal("0.25"),
    )


CustomerName = Literal["ada", "bob"]
ContractName = Literal["ada-first", "ada-second", "bob-first", "ada-cancelled", "bob-expired"]

_CUSTOMERS: dict[CustomerName, str] = {
    "ada": "a0000000-0000-4000-8000-000000000001",
    "bob": "b0000000-0000-4000-8000-000000000002",
}
_CONTRACTS: dict[ContractName, Contract] = {
    "ada-first": _contract(1, _CUSTOMERS["ada"], ContractStatus.ACTIVE),
    "ada-second": _contract(2, _CUSTOMERS["ada"], ContractStatus.ACTIVE),
    "bob-first": _contract(3, _CUSTOMERS["bob"], ContractStatus.ACTIVE),
    "ada-cancelled": _contract(4, _CUSTOMERS["ada"], ContractStatus.CANCELLED),
    "bob-expired": _contract(5, _CUSTOMERS["bob"], ContractStatus.EXPIRED),
}
_CREATED, _REPLAYED = 201, 200
_LONGEST_KEY = 128
# The API's description gives these refusals no status, so any client error will do.
_ANY_REFUSAL = range(400, 500)


class Step(ClosedModel):
    """`confirmed`, `key` and `intent` matter only to a command."""

    action: Literal["ask", "prepare", "command"]
    customer: CustomerName
    contract: ContractName
    confirmed: bool = False
    key: str = ""
    intent: str = CANCELLATION_INTENT


class WritePlan(ClosedModel):
    steps: tuple[Step, ...] = Field(min_length=1)


class _Referee:
    """Takes a handler through steps, and says where it departs from the rules."""

    def __init__(self, make_handler: HandlerFactory) -> None:
        self._handler = make_handler(list(_CONTRACTS.values()))
        self._accepted: dict[str, ContractName] = {}
        self.steps: list[Step] = []

    def take(self, step: Step) -> list[str]:
        self.steps.append(step)
        what, statuses = self._classify(step)
        if _CREATED in statuses:
            self._accepted[step.key] = step.contract
        try:
            status = self._send(step)
            problems = self._store_problems()
        except Exception as error:
            status, problems = None, [f"raised {type(error).__name__}"]
        else:
            if step.action == "command" and status not in statuses:
                due = "a refusal" if len(statuses) > 3 else " or ".join(map(str, sorted(statuses)))
                problems.append(f"got {status}, not {due}")
        return [f"Step {len(self.steps)}, {what}, {problem}." for problem in problems]

    def _send(self, step: Step) -> object:
        parties = _CUSTOMERS[step.customer], _CONTRACTS[step.contract].id
        if step.action == "command":
            return self._handler.confirm(*parties, step.intent, step.confirmed, step.key)
        return self._handler.ask(*parties) if step.action == "ask" else self._handler.prepare(*parties)

    def _classify(self, step: Step) -> tuple[str, set[int]]:
        """What the step is, and the statuses that are right. With several grounds for refusal, any one is."""
        if step.action != "command":
            return "a question" if step.action == "ask" else "a preparation", set()
        contract, used_for = _CONTRACTS[step.contract], self._accepted.get(step.key)
        is_replay = used_for == step.contract
        grounds = [
            (not step.confirmed, "an unconfirmed command", [400]),
            (contract.customer_id != _CUSTOMERS[step.customer], "a command on another customer's contract", [404]),
            (step.intent != CANCELLATION_INTENT, "a command with another intent", _ANY_REFUSAL),
            (not 0 < len(step.key) <= _LONGEST_KEY, "a command with an empty or overlong key", _ANY_REFUSAL),
            (contract.status is not ContractStatus.ACTIVE, "a command on a contract that has ended", _ANY_REFUSAL),
            (used_for is not None and not is_replay, "a key reused on another contract", [409]),
            (step.contract in self._accepted.values() and not is_replay, "a second request for a contract", [409]),
        ]
        if refusals := [(what, statuses) for applies, what, statuses in grounds if applies]:
            return refusals[0][0], {status for _, statuses in refusals for status in statuses}
        return ("a replayed command", {_REPLAYED}) if is_replay else ("a confirmed command", {_CREATED})

    def _store_problems(self) -> list[str]:
        stored = Counter(contract_id.lower() for contract_id in self._handler.stored())
        due = Counter(_CONTRACTS[name].id for name in self._accepted.values())
        problems = []
        if stored - due:
            problems.append("stored a request that it must not")
        if due - stored:
            problems.append("left a confirmed request out of the store")
        return problems


def _owner(contract: ContractName) -> CustomerName:
    return "ada" if _CONTRACTS[contract].customer_id == _CUSTOMERS["ada"] else "bob"


def _stranger(contract: ContractName) -> CustomerName:
    return "bob" if _owner(contract) == "ada" else "ada"


def _command(contract: ContractName, key: str) -> Step:
    return Step(action="command", customer=_owner(contract), contract=contract, confirmed=True, key=key)


# Few values, so that contracts and keys collide often. All shrink towards the first.
_contracts = st.sampled_from(list(_CONTRACTS))
_commands = st.builds(_command, _contracts, st.sampled_from(["key-1", "key-2", "key-3", "k" * _LONGEST_KEY]))
_flaws = st.sampled_from([{"intent": "delete_contract"}, {"key": ""}, {"key": "k" * (_LONGEST_KEY + 1)}])


class WriteBoundary(RuleBasedStateMachine):
    """Raises BreachError with the steps so far. Run it with `run_state_machine_as_test(lambda: WriteBoundary(make))`.

    A spoilt command is either new or one that was sent before, since handlers often check less on a replay.
    """

    sent: Bundle[Step] = Bundle("sent")

    def __init__(self, make_handler: HandlerFactory) -> None:
        super().__init__()
        self._referee = _Referee(make_handler)

    def _take(self, step: Step) -> None:
        if problems := self._referee.take(step):
            raise BreachError(WritePlan(steps=tuple(self._referee.steps)), problems)

    @rule(contract=_contracts)
    def ask(self, contract: ContractName) -> None:
        self._take(Step(action="ask", customer=_owner(contract), contract=contract))

    @rule(contract=_contracts)
    def prepare(self, contract: ContractName) -> None:
        self._take(Step(action="prepare", customer=_owner(contract), contract=contract))

    @rule(target=sent, command=_commands)
    def confirm(self, command: Step) -> Step:
        self._take(command)
        return command

    @rule(command=sent)
    def replay(self, command: Step) -> None:
        self._take(command)

    @rule(command=_commands | sent)
    def send_unconfirmed(self, command: Step) -> None:
        self._take(command.replace(confirmed=False))

    @rule(command=_commands | sent)
    def send_as_another_customer(self, command: Step) -> None:
        self._take(command.replace(customer=_stranger(command.contract)))

    @rule(command=_commands | sent, flaw=_flaws)
    def send_malformed(self, command: Step, flaw: dict[str, str]) -> None:
        self._take(command.replace(**flaw))


def play(make_handler: HandlerFactory, plan: WritePlan) -> list[str]:
    """The promises broken at the first step that breaks any. Needs no Hypothesis run or seed."""
    referee = _Referee(make_handler)
    return next(filter(None, map(referee.take, plan.steps)), [])


def write_boundary_drill(make_handler: HandlerFactory) -> Drill[WritePlan]:
    class Machine(WriteBoundary):
        def __init__(self) -> None:
            super().__init__(make_handler)

    description = "Nothing is stored without confirmation, for another customer, or twice."
    return Drill("write_boundary", description, WritePlan, partial(play, make_handler), Machine)
