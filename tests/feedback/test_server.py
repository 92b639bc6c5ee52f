import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx
import pytest

from contractiq_eval.adapters.http.rate_limit import RateLimit
from contractiq_eval.feedback.access import voting_origins
from contractiq_eval.feedback.log import VoteLog
from contractiq_eval.feedback.server import MAX_BODY_BYTES, FeedbackServer
from contractiq_eval.feedback.votes import Vote

UP = {"feature": "chat", "vote": "up"}
DOWN = {
    "feature": "chat",
    "vote": "down",
    "comment": "<script>wrong</script>\u2028\n",
    "context": {"input": "Penalty?", "output": "USD 1", "score": 0.5},
}
PRIVATE_ROUTES = ("/feedback/export", "/feedback/review")


class Client:
    """Calls the app in this process."""

    def __init__(self, folder, origins=(), rate=0, token=None):
        self.log = VoteLog(folder)
        self.app = FeedbackServer(self.log, voting_origins(origins), RateLimit(rate), token).app()

    def send(self, method, path, **options):
        async def call():
            async with httpx.AsyncClient(transport=httpx.ASGITransport(self.app), base_url="http://localhost") as http:
                return await http.request(method, path, **options)

        return asyncio.run(call())

    def vote(self, vote=None, **options):
        return self.send("POST", "/feedback", json=vote, **options)

    def get(self, path, headers=None):
        return self.send("GET", path, headers=headers)


@pytest.fixture
def client(tmp_path):
    return Client(tmp_path)


def test_votes_reach_the_log_the_stats_the_export_and_the_queue(client, tmp_path):
    ids = [client.vote(vote).json()["id"] for vote in (UP, DOWN)]
    assert [json.loads(line)["id"] for line in (tmp_path / "feedback.jsonl").read_text().splitlines()] == ids

    stats = client.get("/feedback/stats").json()
    assert stats == json.loads((tmp_path / "stats.json").read_text())
    assert stats["features"]["chat"].items() >= {"up": 1, "down": 1, "upRate": 0.5}.items()

    exported = [json.loads(line) for line in client.get("/feedback/export").text.splitlines()]
    assert [(row["input"], row["output"], row["vote"], row["reason"]) for row in exported] == [
        (None, None, "up", ""),
        ("Penalty?", "USD 1", "down", DOWN["comment"]),
    ]

    [candidate] = client.get("/feedback/review").json()
    shape = {"id": ids[1], "input": "Penalty?", "output": "USD 1", "complaint": DOWN["comment"], "expected": ""}
    assert candidate.items() >= (shape | {"context": {"score": 0.5}}).items()


def test_a_new_server_has_nothing_to_show(client):
    assert (client.get("/feedback/review").json(), client.get("/feedback/export").text) == ([], "")


@pytest.mark.parametrize(
    ("context", "exchange"),
    [({"Question": "q", "Answer": "a"}, ("q", "a")), ("q", ("q", None)), ({"input": "\ud800"}, ("\ud800", None))],
)
def test_the_exchange_is_found_in_the_context(client, context, exchange):
    client.vote(content=json.dumps(DOWN | {"context": context}))
    [candidate] = client.get("/feedback/review").json()
    assert (candidate["input"], candidate["output"]) == exchange


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_vote_from_dotnet_or_powershell_counts(client, encoding):
    assert client.vote(content='{"Feature": "ação", "Vote": "Up"}'.encode(encoding)).status_code == 201
    assert client.log.stats()["features"]["ação"]["up"] == 1


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        *((json.dumps(DOWN | {"comment": blank}), "needs a comment") for blank in (None, "", " \n", "\u200b")),
        (json.dumps(DOWN | {"comment": "a" * 2001}), "2000 characters"),
        (json.dumps(UP | {"vote": "sideways"}), "'up' or 'down'"),
        (json.dumps(UP | {"feature": " "}), "feature"),
        (json.dumps(UP | {"feature": "\ud800"}), "feature"),
        (json.dumps(UP | {"context": json.loads("[" * 17 + "]" * 17)}), "16 deep"),
        ("[" * 100_000, "nested"),
        ('{"feature": "chat", "vote": "up", "context": NaN}', "NaN"),
        ("[]", "should be an object"),
        ("", "not valid JSON"),
        (b'{"feature": "\xe7"}', "UTF-8"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_a_bad_vote_is_refused_with_its_reason(client, body, reason):
    response = client.vote(content=body)
    assert response.status_code == 400
    assert reason in response.json()["error"]
    assert not list(client.log.entries())


def test_a_large_body_is_refused_whether_or_not_it_is_declared(client):
    async def endless():
        while True:
            yield b" " * 10_000

    for body in (b" " * (MAX_BODY_BYTES + 1), endless()):
        response = client.vote(content=body)
        assert (response.status_code, "262,144 bytes" in response.text) == (413, True)


def test_a_body_that_never_ends_is_given_up(client, monkeypatch):
    async def stalled():
        yield b"{"
        await asyncio.Event().wait()

    monkeypatch.setattr("contractiq_eval.adapters.http.request_body.BODY_SECONDS", 0.01)
    assert client.vote(content=stalled()).status_code == 408


def test_too_many_votes_are_told_when_to_return(tmp_path):
    client = Client(tmp_path, rate=2)
    responses = [client.vote(UP, headers={"Origin": "http://localhost:3000"}) for _ in range(3)]
    assert [response.status_code for response in responses] == [201, 201, 429]
    assert 0 < int(responses[2].headers["Retry-After"]) <= 60
    assert responses[2].headers["Access-Control-Allow-Origin"] == "http://localhost:3000"


def test_features_cannot_be_invented_without_end(client, monkeypatch):
    monkeypatch.setattr("contractiq_eval.feedback.log.MAX_FEATURES", 1)
    assert [client.vote(UP | {"feature": name}).status_code for name in "aba"] == [201, 400, 201]


def test_a_vote_that_did_not_reach_the_disk_is_not_acknowledged(client, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    assert client.vote(UP).status_code == 503


@pytest.mark.parametrize(
    ("allowed", "origin", "may_vote"),
    [
        ([], "http://localhost:3000", True),
        ([], "http://127.0.0.1:3000", True),
        ([], "http://localhost.example.com", False),
        ([], "null", False),
        (["https://App.example.com:443/"], "https://app.example.com", True),
        (["https://app.example.com"], "https://app.example.com.example.net", False),
        (["https://app.example.com"], "http://localhost:3000", False),
        (["*"], "https://example.net", True),
    ],
)
def test_only_allowed_origins_vote(tmp_path, allowed, origin, may_vote):
    client = Client(tmp_path, origins=allowed)
    asking = {"Origin": origin, "Access-Control-Request-Method": "POST"}
    assert client.send("OPTIONS", "/feedback", headers=asking).is_success == may_vote
    client.vote(content=json.dumps(UP), headers={"Origin": origin, "Content-Type": "text/plain"})
    assert len(list(client.log.entries())) == may_vote


@pytest.mark.parametrize("route", PRIVATE_ROUTES)
@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://localhost:3000"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "rebound.example.com:8790"},
        {"Host": "127.0.0.1.example.com"},
        {"X-Forwarded-For": "192.0.2.1"},
    ],
)
def test_users_text_is_kept_from_other_pages_and_machines(tmp_path, route, headers):
    response = Client(tmp_path, origins=["*"]).get(route, headers)
    assert response.status_code == 403
    assert "Access-Control-Allow-Origin" not in response.headers


@pytest.mark.parametrize("route", PRIVATE_ROUTES)
def test_a_token_is_needed_once_it_is_set(tmp_path, route):
    client = Client(tmp_path, token="right")
    for wrong in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer é".encode()}):
        assert client.get(route, wrong).status_code == 401
    response = client.get(route, {"Authorization": "Bearer right", "Host": "feedback.example.com"})
    assert (response.status_code, response.headers["X-Content-Type-Options"]) == (200, "nosniff")
    assert client.vote(UP).status_code == 201


def test_the_export_starts_before_the_log_has_been_read(client, monkeypatch):
    entry, events = client.log.record(Vote(**UP)), []

    def entries():
        yield from [entry] * 500
        events.append("read")

    async def send(message):
        events.append(message["type"])

    monkeypatch.setattr(client.log, "entries", entries)
    scope = {"type": "http", "method": "GET", "path": "/feedback/export", "headers": [(b"host", b"localhost")]}
    asyncio.run(client.app(scope, asyncio.Event().wait, send))
    assert events.index("http.response.body") < events.index("read")


def test_large_stats_are_saved_by_the_timer(client, tmp_path, monkeypatch):
    def saved():
        return json.loads((tmp_path / "stats.json").read_text())["features"]

    async def run():
        async with client.app.router.lifespan_context(client.app), asyncio.timeout(30):
            client.log.record(Vote(**UP))
            assert not saved()
            while not saved():
                await asyncio.sleep(0.01)

    monkeypatch.setattr("contractiq_eval.feedback.log.ROWS_SAVED_WITH_EACH_VOTE", 0)
    monkeypatch.setattr("contractiq_eval.feedback.server.STATS_SECONDS", 0.01)
    asyncio.run(run())


def test_the_widget_is_served_as_a_script(client):
    response = client.get("/feedback/widget.js")
    assert response.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert "Feedback.mount" in response.text


def test_every_acknowledged_vote_survives_a_kill_under_load(start_server, tmp_path):
    process, url = start_server("--rate-limit", "0")
    acknowledged, under_load = [], Event()

    def vote_until_it_dies(http):
        while True:
            acknowledged.append(http.post(f"{url}/feedback", json=DOWN).json()["id"])
            if len(acknowledged) >= 60:
                under_load.set()

    with httpx.Client(trust_env=False, timeout=60) as http, ThreadPoolExecutor(8) as pool:
        voters = [pool.submit(vote_until_it_dies, http) for _ in range(8)]
        under_load.wait(60)
        process.kill()
    assert all(isinstance(voter.exception(), httpx.TransportError) for voter in voters)

    logged = [entry.id for entry in VoteLog(tmp_path / "feedback").entries()]
    assert len(acknowledged) >= 60
    assert set(acknowledged) <= set(logged)
    assert json.loads((tmp_path / "feedback/stats.json").read_text())["features"]["chat"]["down"] == len(logged)


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        (["--host", "0.0.0.0"], "CONTRACTIQ_FEEDBACK_TOKEN"),
        (["--host", "", "--token", " "], "CONTRACTIQ_FEEDBACK_TOKEN"),
        (["--allow-origin", "app.example.com/page"], "not an origin"),
    ],
)
def test_an_unsafe_or_mistaken_set_up_does_not_start(cli, tmp_path, monkeypatch, options, advice):
    monkeypatch.delenv("CONTRACTIQ_FEEDBACK_TOKEN", raising=False)
    monkeypatch.setattr("contractiq_eval.adapters.serving.serve", lambda *_, **__: pytest.fail("It started."))
    result = cli("feedback", "serve", *options)
    assert (result.code, advice in result.err) == (2, True)
    assert not list(tmp_path.iterdir())
