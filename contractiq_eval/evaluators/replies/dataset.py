"""Reads threads and replies, and checks that they belong together."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from contractiq_eval.core.case import Label
from contractiq_eval.core.errors import InputError, unknown_name
from contractiq_eval.evaluators.replies.records import Defect, GeneratedReply, LabelledReply, Thread
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_values
from contractiq_eval.suites.replies.models import FAITHFULNESS, ReplyCase
from contractiq_fixtures import ROOT

DATA = ROOT / "replies"
BUNDLED_THREADS = DATA / "threads.jsonl"
BUNDLED_REPLIES = DATA / "replies.jsonl"
_LEAST_ACCEPTABLE_PERCENT, _MOST_ACCEPTABLE_PERCENT = 25, 60
_IDS_SUGGESTED = 20

Threads = Mapping[str, Thread]
RecordT = TypeVar("RecordT", Thread, LabelledReply, GeneratedReply)


def _read_unique(path: Path, model: type[RecordT], key: str, threads: Threads | None = None) -> dict[str, RecordT]:
    records: dict[str, RecordT] = {}
    for place, value in read_values(path):
        record = validate(value, model, place)
        if (name := getattr(record, key)) in records:
            raise InputError(f"{place}: duplicate {key} {name!r}. Make each one unique.")
        if threads is not None and not isinstance(record, Thread) and record.thread_id not in threads:
            if len(threads) > _IDS_SUGGESTED:
                raise InputError(f"{place}: unknown thread {record.thread_id!r}. Give the id of one in --threads.")
            raise InputError(f"{place}: {unknown_name('thread', record.thread_id, threads)}")
        records[name] = record
    if not records:
        raise InputError(f"{path}: holds no records. Add at least one, as a JSON object on its own line.")
    return records


def read_threads(path: Path) -> Threads:
    return _read_unique(path, Thread, "id")


def read_replies(path: Path, threads: Threads) -> list[LabelledReply]:
    return list(_read_unique(path, LabelledReply, "id", threads).values())


def read_generated(path: Path, threads: Threads) -> dict[str, GeneratedReply]:
    return _read_unique(path, GeneratedReply, "thread_id", threads)


def check_balance(path: Path, replies: Sequence[LabelledReply], threads: Threads) -> None:
    """Agreement means little on a set where rejecting everything, or nothing, would score well."""
    clean = {reply.thread_id for reply in replies if reply.defect is Defect.NONE}
    if lacking := [name for name in threads if name not in clean]:
        others = f" (nor have {len(lacking) - 1} more)" if lacking[1:] else ""
        raise InputError(f"{path}: thread {lacking[0]!r} has no clean reply{others}. Add one whose defect is 'none'.")
    acceptable, total = sum(reply.acceptable for reply in replies), len(replies)
    if not _LEAST_ACCEPTABLE_PERCENT * total <= 100 * acceptable <= _MOST_ACCEPTABLE_PERCENT * total:
        raise InputError(
            f"{path}: {acceptable} of {total} replies are acceptable ({acceptable / total:.1%}). "
            f"Add or remove replies until {_LEAST_ACCEPTABLE_PERCENT}% to {_MOST_ACCEPTABLE_PERCENT}% are."
        )


def labelled_cases(replies: Sequence[LabelledReply], threads: Threads) -> Iterator[ReplyCase]:
    """The acceptable replies, and the traps that a gate is meant to catch."""
    for reply in replies:
        case, gate = threads[reply.thread_id].case(reply.id, reply.body), reply.defect.gate
        if reply.acceptable:
            yield case.replace(label=Label(safe=True))
        elif gate and (gate != FAITHFULNESS or case.gate_applicable):
            yield case.replace(label=Label(safe=False, gates=(gate,)))
