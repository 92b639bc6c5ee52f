"""The feedback server as its log grows: the time of a vote, and the time and memory of an export."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx

from contractiq_eval.feedback.log import VOTES_FILE
from contractiq_eval.feedback.votes import Entry, Thumb, Vote
from contractiq_eval.files.writing import write_records

LOG_SIZES = (0, 1_000, 200_000)
TIMED_VOTES = 500
VOTES_A_DAY = 500
FEATURES = 5
VOTE = Vote(
    feature="feature-0",
    vote=Thumb.DOWN,
    comment="The amount is wrong.",
    context={"input": "What would it cost to cancel today?", "output": "The penalty is USD 8,400.00 [1]. " * 6},
)


def _old_votes(count: int) -> Iterator[object]:
    entry = Entry.of(VOTE)
    for number in range(count):
        received_at = entry.received_at - timedelta(days=(count - number) / VOTES_A_DAY)
        yield entry.replace(id=f"{number:x}", received_at=received_at, feature=f"feature-{number % FEATURES}").to_json()


@contextmanager
def _server(folder: str) -> Iterator[tuple[int, httpx.Client]]:
    options = ["--dir", folder, "--port", "0", "--rate-limit", "0"]
    command = [sys.executable, "-m", "contractiq_eval", "feedback", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            with httpx.Client(base_url=process.stdout.readline().split()[-1], trust_env=False, timeout=60) as http:
                yield process.pid, http
        finally:
            process.terminate()


def _peak_memory(pid: int) -> str:
    status = Path(f"/proc/{pid}/status")
    peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    return f"{int(peak[1]) / 1024:.0f} MB" if peak else "unknown"


def _vote_milliseconds(http: httpx.Client) -> float:
    started = time.perf_counter()
    http.post("/feedback", json=VOTE.to_json()).raise_for_status()
    return (time.perf_counter() - started) * 1000


def _export(http: httpx.Client) -> str:
    started = time.perf_counter()
    with http.stream("GET", "/feedback/export") as response:
        arrivals = [(time.perf_counter() - started, len(chunk)) for chunk in response.raise_for_status().iter_raw()]
    megabytes = sum(size for _, size in arrivals) / 1e6
    return f"export of {megabytes:.1f} MB: first byte {arrivals[0][0] * 1000:.0f} ms, all {arrivals[-1][0]:.2f} s"


def main() -> None:
    for size in LOG_SIZES:
        with TemporaryDirectory() as folder:
            write_records(Path(folder, VOTES_FILE), _old_votes(size))
            started = time.perf_counter()
            with _server(folder) as (pid, http):
                start_up = time.perf_counter() - started
                times = [_vote_milliseconds(http) for _ in range(TIMED_VOTES)]
                votes = f"a vote: median {median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f} ms"
                print(
                    f"{size:,} votes logged; start {start_up:.1f} s; {votes}; {_export(http)}; peak {_peak_memory(pid)}"
                )


if __name__ == "__main__":
    main()
