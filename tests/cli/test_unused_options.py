import pytest

from contractiq_eval.adapters.local_models import loading

DRY = "run", "--mode", "live", "--dry-run"


@pytest.fixture(autouse=True)
def _no_extra(monkeypatch):
    monkeypatch.setattr(loading, "extra_is_installed", lambda: False)


@pytest.mark.parametrize(
    ("command", "option", "fix"),
    [
        (["run"], ["--dry-run"], "Add --mode live"),
        (["run"], ["--timeout", "45"], "Add --mode live"),
        (DRY, ["--world", "mine"], "Give it to `serve`"),
        (["triage", "run"], ["--timeout", "3"], "Give --base-url"),
    ],
)
def test_an_option_of_the_other_mode_is_refused(cli, tmp_path, command, option, fix):
    result = cli(*command, *option)
    assert (result.code, result.out, list(tmp_path.iterdir())) == (2, "", [])
    assert result.err.startswith(f"error: {option[0]} is for ")
    assert fix in result.err


@pytest.mark.parametrize(
    ("command", "option"),
    [
        (["run"], ["--base-url", "http://127.0.0.1:5186"]),
        (["run"], ["--delay-seconds", "1"]),
        (DRY, ["--baseline", "baseline.json"]),
        (["fields", "run"], ["--base-url", "http://127.0.0.1:1/v1"]),
        (["replies", "validate"], ["--retries", "2"]),
        (["replies", "generate", "--force"], ["--no-cache"]),
        (["replies", "score"], ["--concurrency", "2"]),
        (["similarity", "run"], ["--timeout", "5"]),
    ],
)
def test_an_option_with_no_effect_gets_a_warning(cli, command, option):
    assert "warning" not in cli(*command).err
    result = cli(*command, *option)
    assert (result.code, f"warning: {option[0]} has no effect" in result.err) == (0, True)
