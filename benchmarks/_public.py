"""Reads the public answers, which other models wrote and people labelled. They are not part of this project."""

import argparse
import hashlib
import json
import os
from pathlib import Path

from contractiq_eval.engine.cases import read_cases
from contractiq_eval.suites.transcripts.models import Transcript
from contractiq_eval.suites.transcripts.suite import SUITE

VARIABLE = "CONTRACTIQ_PUBLIC_ANSWERS"
_PARTS = {"learning": {1, 2}, "held-out": {0}, "all": {0, 1, 2}}


def parser(description: str | None) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=description)
    options.add_argument("folder", nargs="?", type=Path, default=os.environ.get(VARIABLE), help=f"or ${VARIABLE}")
    options.add_argument("--part", choices=_PARTS, default="held-out", help="the gates were built on `learning`")
    return options


def digest(text: str) -> int:
    return int(hashlib.sha256(text.encode()).hexdigest(), 16)


def _source_of(case: Transcript) -> str:
    """What answers must share a part: an airline task, a conversation, or else the passages."""
    if case.shape.messages:
        return case.id.rpartition("-")[0]
    return case.id.split("-")[1] if case.id.startswith("mtrag") else json.dumps(case.record["contexts"])


def read_sets(folder: Path, part: str) -> dict[str, list[Transcript]]:
    """The records of each file in one part, by the file's name."""
    if not (paths := sorted(folder.glob("*.jsonl"))):
        raise SystemExit(f"{folder} holds no .jsonl file. Name the folder of the public answers.")
    return {
        path.stem: [case for case in read_cases(SUITE, path) if digest(_source_of(case)) % 3 in _PARTS[part]]
        for path in paths
    }


def is_good(case: Transcript) -> bool:
    """Faithful by its annotators, or a task that succeeded."""
    return bool(case.record.get("faithful") or case.record.get("reward") == 1)
