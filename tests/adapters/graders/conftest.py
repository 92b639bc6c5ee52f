import pytest

from contractiq_eval.adapters.graders.libraries import switch_telemetry_off


@pytest.fixture(autouse=True)
def _keep_to_this_machine(tmp_path, monkeypatch):
    """These tests import the libraries before any gate is named. Each library keeps files of its own."""
    switch_telemetry_off()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PROMPTFOO_CONFIG_DIR", str(tmp_path / ".promptfoo"))
    monkeypatch.setenv("OPENAI_API_KEY", "unused")  # DeepEval builds a client even for a metric that calls no model.
