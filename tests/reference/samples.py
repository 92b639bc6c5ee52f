"""The bundled world, and ways to spoil a copy of a JSON file."""

import json
from contextlib import contextmanager
from datetime import date

from contractiq_eval.reference.world import BUNDLED_WORLD, read_world

WORLD = read_world(BUNDLED_WORLD)
ACME, GLOBEX, INITECH = WORLD.contracts.values()
TODAY = date(2026, 8, 29)


@contextmanager
def editing(path):
    content = json.loads(path.read_text(encoding="utf-8"))
    yield content
    path.write_text(json.dumps(content), encoding="utf-8")
