import json

import pytest

from contractiq_eval.adapters.gates.spec import GateKind, GateSpec
from contractiq_eval.core.case import Case
from tests.adapters.http.loopback import drip_body, reply, serving
from tests.evaluators.contract.live.fake_api import reference_cases


def test_a_case_is_posted_to_the_url_as_it_was_given():
    with (
        serving(lambda request: reply({"id": request.body["id"], "passed": False})) as server,
        GateSpec(GateKind.URL, (f"{server.url}/gate/?strict=1",)).open() as judge,
    ):
        verdict = judge(Case(id="one"))
    assert (verdict.id, verdict.passed, verdict.error) == ("one", False, None)
    assert [(seen.method, seen.path) for seen in server.seen] == [("POST", "/gate/?strict=1")]


@pytest.mark.parametrize(
    ("handler", "cause"),
    [(drip_body, "timeout"), (lambda request: reply({"id": request.body["id"], "passed": True}, 500), "server_error")],
)
def test_an_outage_is_an_error_and_never_a_pass(handler, cause):
    with serving(handler) as server, GateSpec(GateKind.URL, (server.url,), timeout=0.5).open() as judge:
        verdict = judge(Case())
    assert not verdict.passed
    assert cause in verdict.error


@pytest.mark.parametrize("url", ["gate.invalid/check", "http://me:hunter22@[bad"])
def test_a_malformed_url_is_bad_input(cli, tmp_path, url):
    (tmp_path / "case.json").write_text(json.dumps(reference_cases()[0].to_json()))
    result = cli("check", "case.json", "--gate-url", url)
    assert result.code == 2
    assert "--gate-url: not a valid" in result.err
    assert "hunter22" not in result.err


def test_credentials_come_from_the_environment_and_are_masked(monkeypatch):
    def guarded(request):
        key = request.headers.get("x-api-key")
        findings = [{"metric": "m", "passed": False, "message": f"Asked with {key}."}]
        return reply({"id": request.body["id"], "passed": False, "findings": findings}, 200 if key else 401)

    with serving(guarded) as server:
        with GateSpec(GateKind.URL, (server.url,)).open() as judge:
            assert "CONTRACTIQ_GATE_HEADERS" in judge(Case()).error
        monkeypatch.setenv("CONTRACTIQ_GATE_HEADERS", "X-API-Key: hunter22")
        with GateSpec(GateKind.URL, (server.url,)).open() as judge:
            assert "Asked with [redacted]." in repr(judge(Case()))
