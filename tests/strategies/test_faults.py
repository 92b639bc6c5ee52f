import httpx
import pytest
from hypothesis import find, given, settings

from contractiq_strategies.faults import PLANTED_SECRET, Fault, fault_schedules, play_faults

URL = "http://api.invalid/price"


def test_the_smallest_schedule_is_one_plain_error():
    assert find(fault_schedules(), lambda _: True) == (Fault.SERVER_ERROR,)


def test_the_plans_of_one_ci_run_hold_every_fault():
    seen = set()

    @settings(max_examples=100)
    @given(fault_schedules())
    def collect(schedule):
        seen.update(schedule)

    collect()
    assert seen == {None, *Fault}


def test_a_fault_can_outlast_two_retries():
    assert find(fault_schedules(kinds=[Fault.RESET]), lambda s: s.count(Fault.RESET) > 1) == (Fault.RESET,) * 3


@given(fault_schedules(max_faults=2, max_gap=1, kinds=[Fault.RESET, Fault.EMPTY, Fault.NULL]))
def test_a_schedule_keeps_to_its_bounds(schedule):
    assert set(schedule) <= {None, Fault.RESET, Fault.EMPTY, Fault.NULL}
    assert 1 <= len(set(schedule) - {None}) <= 2
    assert schedule.count(None) <= 2


def test_a_users_blocking_client_meets_the_faults_in_order_and_then_health():
    with play_faults((None, Fault.HTML_502, Fault.READ_TIMEOUT), lambda _: {"price": 3}), httpx.Client() as client:
        assert client.get(URL).json() == {"price": 3}
        assert PLANTED_SECRET in client.get(URL).text
        with pytest.raises(httpx.ReadTimeout):
            client.get(URL)
        assert client.get(URL).json() == {"price": 3}


@pytest.mark.parametrize("fault", [Fault.OVERSIZED, Fault.GZIP_BOMB])
def test_nothing_is_wrong_with_an_oversized_body_but_its_size(fault):
    with play_faults((fault,), lambda _: {"price": 3}):
        response = httpx.get(URL)
    assert len(response.content) > 16_000_000
    assert response.json() == {"price": 3}


@pytest.mark.parametrize(("wait", "broken"), [(29, 1), (30, 0)])
def test_a_retry_before_its_time_breaks_a_promise(wait, broken):
    with play_faults((Fault.RATE_LIMITED,), lambda _: {}) as server, httpx.Client() as client:
        client.get(URL)
        server.sleep(wait)
        client.get(URL)
    assert len(server.broken_promises()) == broken
