from contractiq_eval.adapters.http.rate_limit import RateLimit


def test_each_caller_has_its_own_count_for_a_minute():
    now = 0
    limit = RateLimit(1, lambda: now)
    assert [limit.seconds_to_wait(caller) for caller in "ab"] == [0, 0]
    now = 45
    assert limit.seconds_to_wait("a") == 15
    now = 60
    assert limit.seconds_to_wait("a") == 0
