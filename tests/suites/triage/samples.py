"""Dataset cases and results, as the files hold them."""

import json
from pathlib import Path

SENTENCE = "We will refund $35."


def request(name="a", **changes):
    return {
        "id": name,
        "family": "refunds",
        "split": "dev",
        "description": "",
        "input": {"customer": "c-1", "subject": name, "message": "Help", "order_id": None, "channel": "email"},
        "expected_categories": ["payment"],
        "expected_reason": None,
        "required_fact_ids": ["refund"],
        "fault": "none",
    } | changes


def result(**changes):
    return {
        "categories": ["payment"],
        "reason": None,
        "draft": f"Hello. {SENTENCE}",
        "selection": {"fact_ids": ["refund"]},
        "facts": {"refund": SENTENCE},
        "checks": [{"label": "grounded", "passed": True}],
        "sources": [{"id": "returns-v2"}],
        "duration_ms": 100,
        "usage": {"input_tokens": 10, "output_tokens": 5, "cost_usd": 0.1},
        "manifest": {"model": "m-1", "prompt_version": "p-2", "code_version": "abc123", "temperature": 0.5},
    } | changes


def write_dataset(requests, **changes):
    Path("dataset.json").write_text(json.dumps({"version": "3", "seed": 42, "cases": requests} | changes))


def report():
    return json.loads(Path("TestResults/triage/report.json").read_text())
