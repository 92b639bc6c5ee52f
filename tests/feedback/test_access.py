import pytest
from starlette.exceptions import HTTPException

from contractiq_eval.feedback.access import RateLimit, is_loopback


def test_each_address_has_its_own_count_for_a_minute():
    now = 0
    limit = RateLimit(1, lambda: now)
    limit.count("a")
    limit.count("b")
    now = 45
    with pytest.raises(HTTPException) as refusal:
        limit.count("a")
    assert refusal.value.headers == {"Retry-After": "15"}
    now = 60
    limit.count("a")


def test_only_loopback_names_are_loopback():
    assert all(map(is_loopback, ["127.0.0.1", "127.0.0.1:8790", "LocalHost:1", "::1", "[::1]:8790"]))
    assert not any(map(is_loopback, ["", "0.0.0.0", "::", "192.0.2.1", "localhost.example.com", "notlocalhost"]))
