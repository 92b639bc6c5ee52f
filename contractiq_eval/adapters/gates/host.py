"""Serves a Python gate to its parent process. Imports nothing heavy, so that restarts are quick.

It first prints the gate's description, or an error. Then it reads a list of requests a line, and prints for each
request a line with its index and the reply.
"""

import json
import os
import sys
from pathlib import Path

from contractiq_eval.adapters.gates.function import PythonGate
from contractiq_eval.core.errors import InputError


def serve(reference: str, at_once: int, rejections: list[str]) -> None:
    # The protocol keeps the real pipes. What the gate prints goes to standard error, and it has no input.
    with os.fdopen(os.dup(0), "rb") as batches, os.fdopen(os.dup(1), "w", buffering=1) as replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

        def send(*values: object) -> None:
            replies.write(json.dumps(values) + "\n")

        try:
            gate = PythonGate.load(reference, Path(), rejections)
        except InputError as error:
            send({"error": str(error)})
            return
        send(gate.description)
        for line in batches:
            gate.call_all(json.loads(line), at_once, send)


if __name__ == "__main__":
    _reference, _at_once, *_rejections = sys.argv[1:]
    del sys.argv[1:]  # A gate's module may parse the command line as it is imported.
    serve(_reference, int(_at_once), _rejections)
