"""Stable hashes of JSON values, for ids and cache keys."""

import hashlib
import json


def digest(value: object) -> str:
    """The same on every machine, whatever the order of keys."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()
