"""`fields run`, against a provider on a loopback port."""

import json
from pathlib import Path

import pytest

from contractiq_eval.adapters.providers import batch
from contractiq_eval.evaluators.fields import scoring
from tests.adapters.http.loopback import hang, reply, serving

RIGHT = '{"number": "A-1", "total": "$35.00"}'
FIELDS = [{"name": "number", "rule": "identifier"}, {"name": "total", "rule": "numeric"}]


def write(path, value):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(json.dumps(value))


def write_task(**changes):
    write("task/task.json", {"name": "t", "models": ["m"], "prompt": "{input}", "fields": FIELDS} | changes)


def write_case(name, **changes):
    write(f"task/cases/{name}.json", {"id": name, "input": name, "expected": {"number": "A-1", "total": 35}} | changes)


def completion(text, finish="stop", **changes):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish}
    return reply({"choices": [choice], "usage": {"prompt_tokens": 1000, "completion_tokens": 100}} | changes)


class Provider:
    """`answers` maps a model, or a prompt, to the handler that answers it."""

    def __init__(self):
        self.answers = {}

    def __call__(self, seen):
        if seen.path == "/v1/messages":
            usage = {"input_tokens": 1000, "output_tokens": 100}
            return reply({"content": [{"type": "text", "text": RIGHT}], "stop_reason": "end_turn", "usage": usage})
        handler = self.answers.get(seen.body["model"]) or self.answers.get(seen.body["messages"][-1]["content"])
        return handler(seen) if handler else completion(RIGHT)


@pytest.fixture
def provider(cli, monkeypatch):
    write_task()
    write_case("a")
    write_case("b")
    provider = Provider()
    with serving(provider) as server:
        for name in ("OPENAI", "ANTHROPIC"):
            monkeypatch.delenv(f"{name}_API_KEY", raising=False)
            monkeypatch.setenv(f"{name}_BASE_URL", server.url)

        def run(*options):
            outcome = cli("fields", "run", "task", "--json", "--base-url", f"{server.url}/v1", *options)
            outcome.models = json.loads(outcome.out)["models"] if outcome.out else None
            return outcome

        provider.seen, provider.run = server.seen, run
        yield provider


def test_it_runs_with_no_arguments_and_says_that_the_models_are_scripted(cli):
    outcome = cli("fields", "run")
    assert outcome.code == 0
    assert "80/80" in outcome.out
    assert "73/80" in outcome.out
    for text in (outcome.out, *(Path("TestResults/fields", name).read_text() for name in ("report.md", "report.json"))):
        assert "scripted offline model" in text


def test_two_models_share_a_cache_and_each_is_scored_on_its_own_reply(provider):
    provider.answers["poor"] = lambda _: completion('{"number": "A-1", "total": "$3"}')
    outcome = provider.run("--models", "good,poor")
    assert outcome.code == 0
    assert [(model["model"], model["accuracy"]) for model in outcome.models] == [("good", 1), ("poor", 0.5)]
    assert sorted(seen.body["model"] for seen in provider.seen) == ["good", "good", "poor", "poor"]


def test_rescoring_is_free_and_keeps_the_latency_and_the_cost(provider):
    [first] = provider.run().models
    write_case("a", expected={"number": "A-2", "total": 35})
    [second] = provider.run().models
    assert (len(provider.seen), second["accuracy"], second["cachedReplies"]) == (2, 0.75, 2)
    assert [second[key] for key in ("p50Ms", "p95Ms", "totalCost")] == [
        first["p50Ms"],
        first["p95Ms"],
        first["totalCost"],
    ]
    write_task(prompt="Read: {input}")
    provider.run()
    assert len(provider.seen) == 4


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (reply({}, 503), "unavailable"),
        (reply({}), "wrong_shape"),
        (completion(RIGHT, "length"), "truncated"),
        (completion(RIGHT, "content_filter"), "refused"),
    ],
)
def test_a_case_with_no_whole_reply_is_unscored(provider, response, cause):
    provider.answers["b"] = lambda _: response
    outcome = provider.run()
    assert (outcome.code, "1 of 2 scored" in outcome.err, outcome.models[0]["fieldsScored"]) == (1, True, 2)
    assert outcome.models[0]["cases"][1]["error"].startswith(cause)


def test_a_model_with_nothing_scored_has_no_accuracy_and_no_cost(provider):
    provider.answers["m"] = lambda _: reply({}, 503)
    outcome = provider.run("--min-accuracy", "0")
    assert (outcome.code, outcome.models[0]["accuracy"], outcome.models[0]["totalCost"]) == (1, None, None)


@pytest.mark.parametrize("text", ["{}", '{"passed": "false"}', "It is A-1, for $35."])
def test_an_unreadable_reply_is_wrong_in_every_field_even_one_that_should_be_empty(provider, text):
    write_case("b", expected={"number": None, "total": 35})
    provider.answers["b"] = lambda _: completion(text)
    outcome = provider.run()
    assert (outcome.code, outcome.models[0]["accuracy"]) == (1, 0.5)


def test_a_crash_in_scoring_costs_one_case(provider, monkeypatch):
    provider.answers["b"] = lambda _: completion('{"number": "boom"}')
    monkeypatch.setattr(scoring, "is_right", lambda answer: 1 / (answer.given != "boom"))
    outcome = provider.run()
    assert (outcome.code, "1 of 2 scored" in outcome.err) == (1, True)


def test_when_the_last_call_hangs_the_rest_are_kept_and_the_run_resumes(provider):
    provider.answers["b"] = hang
    assert "1 of 2 scored" in provider.run("--timeout", "1").err
    provider.answers.clear()
    assert (provider.run().code, len(provider.seen)) == (0, 3)


def test_min_accuracy_makes_it_a_gate(provider):
    provider.answers["b"] = lambda _: completion('{"number": "A-1"}')
    assert [provider.run("--min-accuracy", least).code for least in (0.75, 0.76)] == [0, 1]


def test_cost_is_tokens_times_the_table_and_a_tilde_marks_the_fallback(provider):
    table = {"asOf": "2026-01-02", "fallback": {"input": 10, "output": 10}, "models": {"m": {"input": 1, "output": 5}}}
    write("prices.json", table)
    outcome = provider.run("--models", "m,m-2026-01-01,m-mini", "--prices", "prices.json")
    costs = [(model["costPerCase"], model["totalCost"], model["fallbackPrice"]) for model in outcome.models]
    assert costs == [(0.0015, 0.003, False), (0.0015, 0.003, False), (0.011, 0.022, True)]
    assert ["~$0.022" in outcome.err, "~$0.003" in outcome.err, "2026-01-02" in outcome.err] == [True, False, True]


def test_unreported_tokens_are_not_free(provider):
    provider.answers["b"] = lambda _: completion(RIGHT, usage=None)
    assert provider.run().models[0]["totalCost"] is None


def test_a_claude_model_goes_to_anthropic_and_any_other_to_the_gateway(provider):
    assert provider.run("--models", "claude-haiku-4-5,other").code == 0
    routes = {(seen.body["model"], seen.path) for seen in provider.seen}
    assert routes == {("claude-haiku-4-5", "/v1/messages"), ("other", "/v1/chat/completions")}


def test_a_bad_setting_for_the_second_model_stops_the_run_before_the_first_is_paid_for(provider, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "not a URL")
    assert (provider.run("--models", "m,claude-haiku-4-5").code, provider.seen) == (2, [])


def test_the_slots_are_filled_once_and_other_braces_are_left(provider):
    write_task(prompt='Give {fields} as {"a": 1}: {input}')
    write_case("a", input=r"{fields} \1")
    provider.run()
    prompts = [seen.body["messages"][-1]["content"] for seen in provider.seen]
    assert r'Give number, total as {"a": 1}: {fields} \1' in prompts


def test_the_terminal_quotes_wrong_values_and_the_files_do_not(provider):
    provider.answers["b"] = lambda _: completion('{"number": "PRIVATE", "total": 35}')
    assert "PRIVATE" in provider.run().err
    assert not any("PRIVATE" in path.read_text() for path in Path("TestResults/fields").iterdir())


@pytest.mark.parametrize(
    ("task", "case", "message"),
    [
        ({"fields": []}, {}, "task.json: fields"),
        ({"fields": FIELDS * 2}, {}, "2 fields are named 'number'"),
        ({"fields": [{"name": "total", "rule": "numerik"}]}, {}, "Did you mean 'numeric'?"),
        ({"fields": [{"name": "total", "rule": "token-overlap", "tolerance": 60}]}, {}, "above 0 and up to 1"),
        ({"prompt": "{fields}"}, {}, "Add {input}"),
        ({"models": []}, {}, "no model to ask"),
        ({"formatVersion": 2}, {}, "Upgrade"),
        ({}, {"id": "a"}, "b.json: id: a.json is 'a' too"),
        ({}, {"expected": {}}, "nothing to score"),
        ({}, {"expected": {"number": "A-1", "totl": 35}}, "Did you mean 'total'?"),
        ({}, {"accept": {"totl": [36]}}, "Did you mean 'total'?"),
        ({}, {"expected": {"total": "a lot"}}, "b.json: expected.total: cannot read 'a lot'"),
    ],
)
def test_bad_input_exits_2_before_any_request(provider, task, case, message):
    write_task(**task)
    write_case("b", **case)
    outcome = provider.run()
    assert (outcome.code, provider.seen) == (2, [])
    assert message in outcome.err


def test_no_cases_exit_2(cli):
    write_task()
    outcome = cli("fields", "run", "task")
    assert (outcome.code, "holds no cases" in outcome.err) == (2, True)


def test_two_scripted_runs_compare_as_the_same(cli):
    for folder in ("one", "two"):
        cli("fields", "run", "--output", folder)
    outcome = cli("compare", "one", "two")
    assert (outcome.code, "no change" in outcome.out) == (0, True)


def test_ctrl_c_says_how_to_go_on_and_exits_1(provider, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(batch, "ask", interrupt)
    outcome = provider.run()
    assert (outcome.code, Path("TestResults").exists()) == (1, False)
    assert "Interrupted, so no report was written. The replies that came are in" in outcome.err


@pytest.mark.parametrize(
    ("options", "unused"), [(["--models", "claude-x"], "--base-url"), (["--no-cache", "--cache", "c"], "--cache")]
)
def test_an_option_that_no_model_uses_gets_a_warning(provider, options, unused):
    assert f"warning: {unused} has no effect" in provider.run(*options).err
    assert "warning" not in provider.run("--models", "claude-x,m", "--cache", "c").err
