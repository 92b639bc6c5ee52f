import base64

import pytest

from contractiq_eval.adapters.http.address import Address
from contractiq_eval.adapters.http.credentials import Credentials, key_from_environment
from contractiq_eval.core.errors import InputError


@pytest.mark.parametrize(
    ("base", "joined"),
    [
        ("http://api.invalid", "http://api.invalid/v1/x"),
        (" https://api.invalid/ ", "https://api.invalid/v1/x"),
        ("http://api.invalid:81/team/iq/", "http://api.invalid:81/team/iq/v1/x"),
        ("http://api.invalid/a%2Fb?api-version=1#top", "http://api.invalid/a%2Fb/v1/x?api-version=1"),
        ("http://[::1]:81", "http://[::1]:81/v1/x"),
    ],
)
def test_a_path_goes_after_the_prefix_and_before_the_query(base, joined):
    assert str(Address.parse(base, "--base-url").join("/v1/x")) == joined


@pytest.mark.parametrize(
    "text",
    [
        "",
        "api.invalid:5000",
        "ftp://user:hunter22@api.invalid",
        "http://",
        "http://user:hunter22@[bad",
        "http://user:hunter22@api.invalid:99999",
        "http://user:hunter22@api invalid",
        "http://user:hunter22@xn--a.invalid",
        "http://user:hunter22/x@api.invalid",
        "http://user:12/hunter22@api.invalid",
        "http://user:a@b#hunter22@api.invalid",
    ],
)
def test_a_malformed_url_is_refused_without_being_quoted(text):
    with pytest.raises(InputError, match="--base-url: not a valid") as refusal:
        Address.parse(text, "--base-url")
    assert "hunter22" not in str(refusal.value)


def test_an_address_prints_without_any_credential():
    address = Address.parse(
        "https://me:hunter22@api.invalid/key-in-path/?sig=abc", "--base-url", Credentials.of_key("key-in-path")
    )
    assert str(address) == repr(address) == "https://api.invalid/[redacted]"


def test_a_password_in_the_url_becomes_basic_authentication():
    address = Address.parse("http://me:p%40ss@api.invalid", "--base-url")
    assert address.credentials.headers == {"authorization": "Basic " + base64.b64encode(b"me:p@ss").decode()}


def test_secrets_are_masked_at_any_depth_and_honest_text_is_not():
    address = Address.parse(
        "http://api.invalid?api-version=2026-08-29&api_key=from-query", "--base-url", Credentials.of_key("none")
    )
    value = {"a": ["x from-query y", 1], "from-query": "none are due on 2026-08-29"}
    assert address.mask_json(value) == {"a": ["x [redacted] y", 1], "[redacted]": "none are due on 2026-08-29"}


def test_a_key_is_trimmed_and_an_unsendable_one_is_refused_unquoted(monkeypatch):
    monkeypatch.setenv("SOME_KEY", " abc\r\n")
    assert key_from_environment("SOME_KEY") == "abc"
    monkeypatch.setenv("SOME_KEY", "hunter22\nX-Other: 1")
    with pytest.raises(InputError, match="SOME_KEY") as refusal:
        key_from_environment("SOME_KEY")
    assert "hunter22" not in str(refusal.value)
