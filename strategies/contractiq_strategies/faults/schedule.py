"""The faults, and the order in which a server commits them."""

from collections.abc import Sequence
from operator import itemgetter
from typing import TypeAlias

from hypothesis import strategies as st

from contractiq_eval.core.model import Choice

_STRIKES = (1, 1, 1, 1, 3)


class Fault(Choice):
    """One way for one request to go wrong. The plainest come first."""

    SERVER_ERROR = "server-error"
    PROBLEM_DETAILS_503 = "problem-details-503"
    HTML_502 = "html-502"
    OVERLOADED_529 = "overloaded-529"
    RATE_LIMITED = "rate-limited"
    RATE_LIMITED_FOR_A_DAY = "rate-limited-for-a-day"
    RATE_LIMITED_VAGUELY = "rate-limited-vaguely"
    NOT_FOUND = "not-found"
    UNAUTHORIZED = "unauthorized"
    HEALTHY_BODY_IN_500 = "healthy-body-in-500"
    CONNECT_TIMEOUT = "connect-timeout"
    READ_TIMEOUT = "read-timeout"
    CONNECTION_REFUSED = "connection-refused"
    RESET = "reset"
    RESET_MID_BODY = "reset-mid-body"
    REDIRECT_302 = "redirect-302"
    REDIRECT_307 = "redirect-307"
    REDIRECT_308 = "redirect-308"
    EMPTY = "empty"
    TRUNCATED = "truncated"
    HTML_200 = "html-200"
    DEEPLY_NESTED = "deeply-nested"
    NULL = "null"
    EMPTY_OBJECT = "empty-object"
    WRAPPED_IN_A_LIST = "wrapped-in-a-list"
    WRONG_TYPES = "wrong-types"
    LATIN_1 = "latin-1"
    UTF_16 = "utf-16"
    FALSE_GZIP = "false-gzip"
    TRUNCATED_GZIP = "truncated-gzip"
    OVERSIZED = "oversized"
    GZIP_BOMB = "gzip-bomb"
    RATE_LIMITED_IN_MILLISECONDS = "rate-limited-in-milliseconds"
    CREDIT_EXHAUSTED_429 = "credit-exhausted-429"
    SPEND_CAP_429 = "spend-cap-429"
    SPEND_LIMIT_400 = "spend-limit-400"
    UNSUPPORTED_PARAMETER_400 = "unsupported-parameter-400"
    CONTENT_FILTER_400 = "content-filter-400"


FaultSchedule: TypeAlias = tuple[Fault | None, ...]
"""What meets each request, in the order of arrival. None is a healthy response, as is every one after the end."""


@st.composite
def fault_schedules(
    draw: st.DrawFn, max_faults: int = 10, max_gap: int = 4, kinds: Sequence[Fault] = tuple(Fault)
) -> FaultSchedule:
    """One to `max_faults` different faults, each after up to `max_gap` healthy responses. Some strike thrice running.

    Shrinks to fewer, earlier and plainer faults.
    """
    spell = st.tuples(st.integers(0, max_gap), st.sampled_from(kinds), st.sampled_from(_STRIKES))
    # Hypothesis likes to repeat a value, and without this a hundred schedules would miss several kinds.
    spells = draw(st.lists(spell, min_size=1, max_size=max_faults, unique_by=itemgetter(1)))
    return tuple(step for gap, fault, strikes in spells for step in (*[None] * gap, *[fault] * strikes))
