"""A live run against a mock with the credentials, the limits on input and the results of dkkdark/SupportOps-AI."""

import json
import re
from itertools import count
from pathlib import Path

import httpx
import pytest

from contractiq_eval.evaluators.triage.dataset import BUNDLED_DATASET
from tests.suites.triage.samples import report, request, result, write_dataset

SESSION, CSRF, WORKSPACE = "session-0a1b2c3d", "csrf-4e5f6a7b", "workspace-8c9d0e1f"
HEADERS = f"Cookie: supportops_session={SESSION}\nX-CSRF-Token: {CSRF}\nX-Workspace-ID: {WORKSPACE}"
TICKET_INPUT = {
    "customer": r".{2,100}",
    "subject": r".{3,180}",
    "message": r"(?s).{10,5000}",
    "order_id": r"\d{4,12}|None",
    "channel": r"email|chat|web",
}
TICKET = {
    "customer": "Ana",
    "subject": "Refund",
    "message": "Where is my refund?",
    "order_id": "1042",
    "channel": "web",
}
MANIFEST = {"code": "abc123", "prompt": "selection-v1-5d0c", "model": "m-1", "documents": {}, "seen": SESSION}
WORKFLOW_FAILED = {"reason": "workflow_failed", "trace_id": "0f", "steps": [], "sources": [], "draft": None}


def invalid_fields(ticket):
    return [name for name, value in ticket.items() if not re.fullmatch(TICKET_INPUT[name], str(value))]


@pytest.fixture
def run(cli, respx_mock, monkeypatch):
    numbers = count(1)

    def respond(request):
        body = json.loads(request.content)
        for name, value, status in [
            ("Cookie", f"supportops_session={SESSION}", 401),
            ("X-CSRF-Token", CSRF, 403),
            ("X-Workspace-ID", WORKSPACE, 409),
        ]:
            if request.headers.get(name) != value:
                return httpx.Response(status, json={"detail": "Sign in to continue."})
        if request.url.path == "/api/tickets":
            errors = [{"loc": ["body", name], "input": body[name]} for name in invalid_fields(body)]
            return httpx.Response(
                422 if errors else 201, json={"detail": errors} if errors else {"id": f"SO-{next(numbers)}"}
            )
        if body["fault"] == "missing_sources":
            return httpx.Response(403, json={"detail": "fault_injection_disabled"})
        return httpx.Response(
            200, json={"result": result(manifest=MANIFEST) if body["fault"] == "none" else WORKFLOW_FAILED}
        )

    respx_mock.post().mock(side_effect=respond)
    monkeypatch.setenv("TRIAGE_HEADERS", HEADERS)

    def run(**changes):
        write_dataset([request(input=TICKET) | changes])
        return cli("triage", "run", "--dataset", "dataset.json", "--base-url", "http://supportops.invalid")

    return run


def test_every_bundled_input_is_one_that_it_takes():
    assert [invalid_fields(case["input"]) for case in json.loads(BUNDLED_DATASET.read_bytes())["cases"]] == [[]] * 100


def test_a_signed_in_run_passes_names_the_versions_and_stores_no_credential(run):
    assert run().code == 0
    assert report()["provenance"].items() >= {"promptVersion": "selection-v1-5d0c", "codeVersion": "abc123"}.items()
    assert not [path for path in Path().rglob("*") if path.is_file() and SESSION in path.read_text()]


def test_a_401_says_where_the_credentials_go(run, monkeypatch):
    monkeypatch.delenv("TRIAGE_HEADERS")
    assert "HTTP 401. Check the credentials in TRIAGE_API_KEY or TRIAGE_HEADERS." in run().out


def test_a_refused_input_names_its_fields(run):
    assert "HTTP 422 about 'order_id', 'channel'" in run(input=TICKET | {"order_id": "ORD-1", "channel": "form"}).out


def test_faults_that_are_switched_off_are_not_blamed_on_the_credentials(run):
    assert "(fault_injection_disabled). Switch that on in the server." in run(fault="missing_sources").out


def test_a_workflow_that_broke_down_is_a_failed_case(run):
    outcome = run(fault="invalid_model")
    assert (outcome.code, "1 of 1 scored, 0 passed" in outcome.out, "workflow_failed" in outcome.out) == (1, True, True)
