from contractiq_eval.feedback.access import is_loopback


def test_only_loopback_names_are_loopback():
    assert all(map(is_loopback, ["127.0.0.1", "127.0.0.1:8790", "LocalHost:1", "::1", "[::1]:8790"]))
    assert not any(map(is_loopback, ["", "0.0.0.0", "::", "192.0.2.1", "localhost.example.com", "notlocalhost"]))
