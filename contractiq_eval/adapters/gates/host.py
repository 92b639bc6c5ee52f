"""Serves a Python gate over the line protocol of a gate command. Imports nothing heavy, so that restarts are quick."""

import json
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from contractiq_eval.adapters.importing import load_object
from contractiq_eval.core.errors import InputError


def call_gate(gate: Callable[[dict[str, Any]], object], case: dict[str, Any]) -> object:
    """The gate's result in the shape of a command's reply. A function need not repeat the id."""
    case_id = case["id"]
    try:
        result = gate(case)
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        site = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
        return {"id": case_id, "passed": False, "error": f"{site}: {error}"}
    if hasattr(result, "to_json"):  # A Verdict, from a gate that builds on ours.
        result = result.to_json()
    return {"id": case_id, **result} if isinstance(result, dict) else {"id": case_id, "passed": result}


def serve(reference: str) -> None:
    # The protocol keeps the real pipes. What the gate prints goes to standard error, and it has no input.
    with os.fdopen(os.dup(0), "rb") as cases, os.fdopen(os.dup(1), "w", buffering=1) as replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        try:
            gate = load_object(reference, Path())
            if not callable(gate):
                raise InputError(f"{reference} is not a function. Name one that takes a case.")
        except InputError as error:
            print(json.dumps({"error": str(error)}), file=replies)
            return
        print(json.dumps({"ready": True}), file=replies)
        for line in cases:
            print(json.dumps(call_gate(gate, json.loads(line)), default=repr), file=replies)


if __name__ == "__main__":
    serve(sys.argv[1])
