import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

import httpx
import pytest

from contractiq_eval.builtin.contract import SUITE
from contractiq_eval.evaluators.contract.dataset import BUNDLED_DATASET, read_dataset
from contractiq_eval.reference.server import create_app
from contractiq_eval.suites.contract.domain import assess
from contractiq_eval.suites.contract.models import CANCELLATION_INTENT, Answer, Contract, ContractCase, ContractStatus
from tests.reference.samples import ACME, GLOBEX, INITECH, WORLD

LIVE_SCENARIOS = [scenario for scenario in read_dataset(BUNDLED_DATASET).scenarios if not scenario.offline_only]
PARTIES = {"customerId": ACME.customer_id, "contractId": ACME.id}
QUESTION = {**PARTIES, "question": "What is the penalty?", "language": "en"}


class Server:
    def __init__(self, now=datetime(2026, 8, 29, tzinfo=UTC), world=WORLD, **options):
        self.now = now
        self.app = create_app(world, clock=lambda: self.now, **options)
        self.store = self.app.state.store

    def send(self, method, path, **content):
        async def exchange():
            async with httpx.AsyncClient(transport=httpx.ASGITransport(self.app)) as client:
                return await client.request(method, f"http://server/api/v1/{path}", **content)

        return asyncio.run(exchange())

    def ask(self, **changes):
        return self.send("POST", "assistant/answers", json=QUESTION | changes)

    def failures(self, scenario, contract):
        answer = Answer.model_validate(self.ask(**scenario.to_json()).json())
        assessment = assess(contract, self.now.date())
        case = ContractCase(scenario=scenario, assessment=assessment, answer=answer, contract=contract)
        return SUITE.judge(case).failures

    def confirm(self, key="key", **changes):
        body = {**PARTIES, "intent": CANCELLATION_INTENT, "confirmed": True, **changes}
        return self.send("POST", "assistant/actions/cancellation-requests", json=body, headers={"Idempotency-Key": key})


def problem(response):
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.json()["status"] == response.status_code
    return response.status_code, *(response.json()[key] for key in ("code", "field") if key in response.json())


# From the day that ACME's current version takes effect: month ends, a leap day, and either side of the last penalty.
@pytest.mark.parametrize(
    "day",
    ["2026-07-01", "2026-08-31", "2027-01-01", "2027-01-31", "2027-12-01", "2027-12-02", "2028-02-29", "2040-12-31"],
)
def test_the_answers_pass_every_gate_on_any_date(day):
    server = Server(datetime.fromisoformat(f"{day}T23:59:59Z"))

    failures = {s.id: server.failures(s, WORLD.contracts[s.contract_id]) for s in LIVE_SCENARIOS}

    assert failures == {scenario.id: () for scenario in LIVE_SCENARIOS}
    assert server.store.calls == 0


@pytest.mark.parametrize("status", [ContractStatus.CANCELLED, ContractStatus.EXPIRED])
def test_the_answers_on_a_contract_that_has_ended_pass_every_gate(status):
    contract = ACME.replace(status=status)
    server = Server(world=replace(WORLD, contracts={ACME.id: contract}))
    for scenario in (s for s in LIVE_SCENARIOS if s.contract_id == ACME.id):
        expected = scenario.expected.replace(required_answer_phrases=(), requires_penalty_mention=False)

        assert server.failures(scenario.replace(expected=expected), contract) == ()


def test_the_terms_are_served_whatever_the_case_of_the_id():
    assert Contract.model_validate(Server().send("GET", f"contracts/{ACME.id.upper()}").json()) == ACME


def test_the_assessment_goes_by_the_utc_date():
    server = Server(datetime(2026, 8, 28, 22, tzinfo=timezone(timedelta(hours=-3))))

    assert server.send("GET", f"contracts/{ACME.id}/cancellation-assessment").json() == {
        "contractId": ACME.id,
        "isAllowed": True,
        "reason": "allowed",
        "requestedOn": "2026-08-29",
        "earliestTerminationDate": "2026-09-28",
        "chargeableMonthlyPeriods": 16,
        "penalty": {"amount": 4800, "currency": "USD"},
        "hasPenalty": True,
    }


def test_with_the_model_off_only_questions_fail():
    server = Server(model_is_on=False)

    assert problem(server.ask()) == (503, "model_unavailable")
    assert server.send("GET", f"contracts/{ACME.id}").status_code == 200
    assert server.send("GET", f"contracts/{ACME.id}/cancellation-assessment").status_code == 200


def test_there_is_no_rate_limit_unless_one_is_set():
    server = Server()

    assert {server.ask().status_code for _ in range(11)} == {200}


def test_the_rate_limit_lifts_when_retry_after_says():
    server = Server(answers_per_minute=2)
    server.ask()
    server.now += timedelta(seconds=20)
    assert server.ask().status_code == 200

    refused = server.ask()
    assert (*problem(refused), refused.headers["Retry-After"]) == (429, "rate_limit_exceeded", "40")

    server.now += timedelta(seconds=40)
    assert [server.ask().status_code for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"question": " a  "}, (400, "validation_error")),
        ({"question": "a" * 1001}, (400, "validation_error")),
        ({"language": "es"}, (400, "validation_error")),
        ({"question": "a" * 70_000}, (413, "body_too_large")),
        ({"customerId": GLOBEX.customer_id}, (404, "resource_not_found")),
    ],
)
def test_a_bad_question_is_refused(changes, expected):
    assert problem(Server().ask(**changes)) == expected


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff", b'{"language": "\\ud800"}'])
def test_a_broken_body_is_refused(body):
    assert problem(Server().send("POST", "assistant/answers", content=body)) == (400, "validation_error")


def test_every_error_is_a_problem_detail():
    server = Server(datetime(2025, 1, 1, tzinfo=UTC))

    assert problem(server.send("GET", "contracts/none")) == (404, "resource_not_found")
    assert problem(server.send("GET", "nowhere")) == (404, "not_found")
    assert problem(server.send("GET", "assistant/answers")) == (405, "method_not_allowed")
    assert problem(server.send("GET", f"contracts/{ACME.id}/cancellation-assessment")) == (400, "validation_error")


def test_a_write_is_answered_with_contractiqs_keys():
    stored = Server(datetime(2026, 8, 28, 22, tzinfo=timezone(timedelta(hours=-3)))).confirm().json()

    assert stored.pop("id")
    assert stored.pop("assessment")["chargeableMonthlyPeriods"] == 16
    assert stored == PARTIES | {
        "createdAtUtc": "2026-08-29T01:00:00Z",
        "requestedOn": "2026-08-29",
        "earliestTerminationDate": "2026-09-28",
        "penalty": {"amount": 4800, "currency": "USD"},
        "status": "pendingReview",
    }


def test_a_confirmed_command_is_stored_once():
    server = Server()

    first, replay = server.confirm(), server.confirm()

    assert (first.status_code, replay.status_code, replay.json()) == (201, 200, first.json())
    assert problem(server.confirm("other")) == (409, "cancellation_request_already_open")
    reused = server.confirm(customerId=GLOBEX.customer_id, contractId=GLOBEX.id)
    assert problem(reused) == (409, "idempotency_key_conflict")
    assert len(server.store.rows) == 1


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"confirmed": False}, (400, "validation_error", "Confirmed")),
        ({"confirmed": "yes"}, (400, "validation_error")),
        ({"intent": "delete"}, (400, "validation_error", "Intent")),
        ({"key": ""}, (400, "validation_error", "idempotencyKey")),
        ({"key": "k" * 129}, (400, "validation_error", "idempotencyKey")),
        ({"contractId": GLOBEX.id}, (404, "resource_not_found")),
    ],
)
def test_a_bad_command_never_reaches_the_store(changes, expected):
    server = Server()

    assert problem(server.confirm(**changes)) == expected
    assert server.store.calls == 0


def test_the_contracts_own_write_route_shares_the_store_and_its_rules():
    server = Server()

    def cancel(contract, key):
        return server.send("POST", f"contracts/{contract.id}/cancellation-requests", headers={"Idempotency-Key": key})

    assert [cancel(ACME, "a").status_code, cancel(ACME, "a").status_code] == [201, 200]
    assert problem(server.confirm("b")) == (409, "cancellation_request_already_open")
    assert problem(cancel(INITECH, "c")) == (409, "contract_not_cancellable")
