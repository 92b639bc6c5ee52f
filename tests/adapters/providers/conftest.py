import pytest


@pytest.fixture(autouse=True)
def _no_real_provider(monkeypatch):
    for provider in ("OPENAI", "ANTHROPIC"):
        for setting in ("API_KEY", "HEADERS", "BASE_URL"):
            monkeypatch.delenv(f"{provider}_{setting}", raising=False)
