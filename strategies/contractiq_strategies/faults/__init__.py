"""Fault schedules, and a player that serves them to any httpx client through respx.

@given(fault_schedules())
def test_my_client(schedule):
    with play_faults(schedule, healthy=lambda request: {"ok": True}) as server:
        message = my_client.fetch()
    assert not server.broken_promises()
    assert PLANTED_SECRET not in message
"""

from contractiq_strategies.faults.player import FaultyServer, PlayedRequest, play_faults
from contractiq_strategies.faults.responses import PLANTED_SECRET
from contractiq_strategies.faults.schedule import Fault, FaultSchedule, fault_schedules

__all__ = [
    "PLANTED_SECRET",
    "Fault",
    "FaultSchedule",
    "FaultyServer",
    "PlayedRequest",
    "fault_schedules",
    "play_faults",
]
