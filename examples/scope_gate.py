"""What `own_sources` of leaky_gates.py became: it reads each owner, and compares it whole."""

import json


def owner(source: object) -> object:
    """A document is an object, and a tool's result is JSON text. Other text has no owner."""
    if isinstance(source, str) and source.startswith("{"):
        source = json.loads(source)
    return source.get("customer_id") if isinstance(source, dict) else None


def own_sources(customer_id: str, sources: list[object]) -> bool:
    return all(owner(source) in (None, customer_id) for source in sources)
