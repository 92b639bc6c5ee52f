"""How the time of `replies validate` grows at ten times the threads, and at ten times the length of one."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._commands import measure
from contractiq_eval.evaluators.replies.dataset import BUNDLED_REPLIES, BUNDLED_THREADS, read_replies, read_threads
from contractiq_eval.files.writing import write_records


def _validate(copies: int, length: int) -> float:
    threads = read_threads(BUNDLED_THREADS)
    more_threads = [
        thread.replace(id=f"{name}-{copy}", context=thread.context * length)
        for copy in range(copies)
        for name, thread in threads.items()
    ]
    more_replies = [
        reply.replace(id=f"{reply.id}-{copy}", thread_id=f"{reply.thread_id}-{copy}", body=f"{reply.body}\n" * length)
        for reply in read_replies(BUNDLED_REPLIES, threads)
        for copy in range(copies)
    ]
    with TemporaryDirectory() as folder:
        threads_file, replies_file = Path(folder, "threads.jsonl"), Path(folder, "replies.jsonl")
        write_records(threads_file, (thread.to_json() for thread in more_threads))
        write_records(replies_file, (reply.to_json() for reply in more_replies))
        run = measure("replies", "validate", "--threads", threads_file, "--replies", replies_file, "--no-faithfulness")
    size = f"{run.report['scored']:,} at {length} times the length"
    print(f"replies, {size}: {run.seconds:.1f} s, {run.peak_megabytes:.0f} MB")
    return run.seconds


def main() -> None:
    base = _validate(copies=20, length=1)
    print(f"replies, ten times the replies: {_validate(copies=200, length=1) / base:.1f} times the time")
    print(f"replies, ten times the length: {_validate(copies=20, length=10) / base:.1f} times the time")


if __name__ == "__main__":
    main()
