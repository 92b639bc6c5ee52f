"""Stable hashes of JSON values, for ids and cache keys."""

import hashlib
import json

_ENCODER = json.JSONEncoder(sort_keys=True, default=str, check_circular=False)


def digest(value: object) -> str:
    """The same on every machine, whatever the order of keys."""
    return hashlib.sha256(_ENCODER.encode(value).encode()).hexdigest()
