import pytest

from contractiq_eval.adapters.http.address import Address
from contractiq_eval.adapters.http.client import AnyJson, HttpClient, Limits
from contractiq_eval.adapters.http.credentials import Credentials
from contractiq_eval.core.errors import InputError
from tests.adapters.http.loopback import reply, serving


def test_headers_are_sent_with_every_request_and_masked_when_echoed(monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", "replaced-key")
    lines = ["Cookie: theme=dark; session=hunter22==", "", "  X-CSRF-Token:hunter33 ", "AUTHORIZATION: Token hunter44"]
    monkeypatch.setenv("SHOP_HEADERS", "\r\n".join(lines))
    echo = reply(["hunter22== hunter33 hunter44 dark"], headers={"Set-Cookie": "other=1"})
    with serving(lambda _: echo) as server:
        address = Address.parse(server.url, "--base-url", Credentials.from_environment("SHOP"))
        with HttpClient(address, Limits()) as client:
            echoes = [client.get("/", AnyJson).value.root for _ in range(2)]
    sent = {"cookie": "theme=dark; session=hunter22==", "x-csrf-token": "hunter33", "authorization": "Token hunter44"}
    assert all(seen.headers.items() >= sent.items() for seen in server.seen)
    assert echoes == [["[redacted] [redacted] [redacted] dark"]] * 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hunter22", "line 1: not a header"),
        ('{"X-Key": "hunter22"}', "line 1: not a header"),
        ("A: b\nX-Key=hunter22", "line 2: not a header"),
        ("X-Key: hunter22é", "in ASCII"),
        ("X-Key:", "line 1: not a header"),
        (r"A: b\nX-Key: hunter22", "a real line break"),
        ("X-Key: a\nx-key: hunter22", "line 2: repeats"),
        ("Content-Length: 0", "Remove the line"),
    ],
)
def test_a_malformed_header_is_refused_and_not_quoted(monkeypatch, text, words):
    monkeypatch.setenv("SHOP_HEADERS", text)
    with pytest.raises(InputError, match=f"SHOP_HEADERS.*{words}") as caught:
        Credentials.from_environment("SHOP")
    assert "hunter22" not in str(caught.value)
