"""What outages cost: the two drills at their deepest, a server that never finishes, and a body without end."""

import time
import tracemalloc
from contextlib import suppress
from typing import Any

from contractiq_eval.adapters.http.address import Address
from contractiq_eval.adapters.http.client import AnyJson, HttpClient, Limits
from contractiq_eval.adapters.http.outage import OutageError
from contractiq_eval.builtin.contract import SUITE
from contractiq_eval.core.drill import Drill
from contractiq_eval.core.profile import Profile
from contractiq_eval.drills.live_outages import outage_drill
from contractiq_eval.drills.provider_outages import provider_drill
from contractiq_eval.engine.drills import run_drill
from tests.adapters.http.loopback import Handler, drip_body, drip_headers, flood, hang, serving

_DEADLINE_SECONDS = 1.0


def _drill(drill: Drill[Any], plans: int) -> None:
    started = time.process_time()
    result = run_drill("contract", drill, seed=0, plans=plans)
    seconds = time.process_time() - started
    print(f"{drill.name}, {result.plans:,} schedules: {len(result.problems)} broken promises, {seconds:.1f} s of CPU")


def _seconds_lost_to(handler: Handler) -> float:
    """From opening the client to closing it."""
    with serving(handler) as server:
        started = time.perf_counter()
        with (
            HttpClient(Address.parse(server.url, "loopback"), Limits(_DEADLINE_SECONDS)) as client,
            suppress(OutageError),
        ):
            client.get("/", AnyJson)
        return time.perf_counter() - started


def main() -> None:
    for drill in (outage_drill(SUITE.judge), provider_drill()):
        for profile in (Profile.CI, Profile.DEEP):
            _drill(drill, profile.effort.plans)
    for name, handler in {"hang": hang, "dripping headers": drip_headers, "dripping body": drip_body}.items():
        print(f"{name}, deadline {_DEADLINE_SECONDS:g} s: given up after {_seconds_lost_to(handler):.3f} s")
    tracemalloc.start()
    _seconds_lost_to(flood)
    peak = tracemalloc.get_traced_memory()[1]
    print(f"endless body, limit {Limits().max_bytes / 2**20:g} MiB: {peak / 2**20:.1f} MiB allocated at the peak")


if __name__ == "__main__":
    main()
