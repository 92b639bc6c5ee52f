"""What both outage drills ask of the attempts at one request."""

from collections.abc import Sequence

from contractiq_strategies.faults import PlayedRequest

# Not the client's own list, which is what is under test.
_MAY_PASS = {"timeout", "unreachable", "connection_reset", "rate_limited", "unavailable", "server_error"}


def tried_too_often(attempts: Sequence[PlayedRequest], retries: int) -> bool:
    """Whether there were more retries than allowed, or one followed a success or a fault that no wait can mend."""
    return len(attempts) > 1 + retries or any(attempt.cause not in _MAY_PASS for attempt in attempts[:-1])
