import threading

import pytest

from contractiq_eval.adapters.http.client import Limits
from contractiq_eval.adapters.http.outage import OutageCause
from contractiq_eval.adapters.providers.batch import ask, ask_all
from contractiq_eval.adapters.providers.cache import ReplyCache
from contractiq_eval.adapters.providers.chat import Prompt, Stop
from contractiq_eval.adapters.providers.connect import open_chat
from contractiq_eval.adapters.providers.scripted import ScriptedChat
from contractiq_eval.cli.provider_options import ProviderOptions
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import finish
from tests.adapters.http.loopback import hang, reply, serving

PROMPTS = [Prompt(user=f"question {number}") for number in range(6)]


def asked(request):
    return request.body["messages"][-1]["content"]


def echo(request):
    return reply({"choices": [{"message": {"content": f"{request.body['model']} on {asked(request)[-1]}"}}]})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "replies.jsonl"


def test_the_replies_are_in_order_and_the_concurrency_is_reached_and_kept():
    together, lock, active, most = threading.Barrier(3, timeout=10), threading.Lock(), set(), []

    def script(prompt):
        with lock:
            active.add(prompt)
            most.append(len(active))
        together.wait()
        active.remove(prompt)
        return prompt.user

    replies = finish(ask_all(ScriptedChat("stub", script), PROMPTS, concurrency=3))
    assert [each.text for each in replies] == [prompt.user for prompt in PROMPTS]
    assert max(most) == 3


def test_equal_prompts_are_paid_for_once_unless_tagged_apart():
    prompts = [PROMPTS[0], PROMPTS[0], PROMPTS[0].replace(tag="second sample")]
    with serving(echo) as server, open_chat("a", server.url) as model:
        assert len(finish(ask_all(model, prompts))) == 3
    assert len(server.seen) == 2


def test_models_and_endpoints_that_share_a_cache_each_give_their_own_reply(path):
    with serving(echo) as first, serving(echo) as second:
        for name, server in [("a", first), ("b", first), ("a", second)]:
            with open_chat(name, server.url) as model:
                answer = ask(model, PROMPTS[0], ReplyCache(path))
            assert (answer.text, answer.cached) == (f"{name} on 0", False)


def test_a_cached_reply_is_free_and_keeps_its_latency(path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-openai")
    with serving(echo) as server, open_chat("a", server.url) as model:
        fresh, again = (ask(model, PROMPTS[0], ReplyCache(path)) for _ in range(2))
    assert again == fresh.replace(cached=True)
    assert again.seconds > 0
    assert len(server.seen) == 1
    assert "question" not in path.read_text()
    assert "sk-test" not in path.read_text()


def test_when_the_last_call_hangs_the_rest_are_kept_and_a_rerun_asks_only_it(path):
    stuck = {PROMPTS[-1].user}
    with (
        serving(lambda request: hang(request) if asked(request) in stuck else echo(request)) as server,
        open_chat("a", server.url, Limits(timeout=1)) as model,
    ):
        *kept, lost = finish(ask_all(model, PROMPTS, ReplyCache(path)))
        assert [each.stop for each in kept] == [Stop.COMPLETE] * 5
        assert lost.cause is OutageCause.TIMEOUT
        stuck.clear()
        assert [each.cached for each in finish(ask_all(model, PROMPTS, ReplyCache(path)))] == [True] * 5 + [False]
    assert len(server.seen) == 7


def test_ctrl_c_waits_for_no_hang_and_starts_nothing_more(path):
    with (
        serving(lambda request: hang(request) if asked(request) == PROMPTS[0].user else echo(request)) as server,
        open_chat("a", server.url) as model,
    ):
        run = ask_all(model, PROMPTS, ReplyCache(path), concurrency=2)
        next(run)
        with pytest.raises(KeyboardInterrupt):
            run.throw(KeyboardInterrupt())
    assert {asked(request) for request in server.seen} <= {PROMPTS[0].user, PROMPTS[1].user}
    assert ReplyCache(path).get(model, PROMPTS[1]).text == "a on 1"


def test_half_a_surrogate_pair_in_a_reply_survives_the_cache(path):
    with (
        serving(lambda _: reply({"choices": [{"message": {"content": "cut \ud83d"}}]})) as server,
        open_chat("a", server.url) as model,
    ):
        fresh = ask(model, PROMPTS[0], ReplyCache(path))
    assert ReplyCache(path).get(model, PROMPTS[0]).text == fresh.text


def test_a_scripted_model_says_so_can_refuse_and_is_never_cached(path):
    options, model = ProviderOptions(cache=path), ScriptedChat("stub", lambda _: None)
    assert finish(options.ask_all(model, PROMPTS[:1]))[0].stop is Stop.REFUSED
    assert finish(options.ask_all(ScriptedChat("stub", lambda _: "changed"), PROMPTS[:1]))[0].text == "changed"
    assert "scripted" in model.caveat


def test_a_cache_that_is_newer_or_cannot_be_written_is_refused_at_once(path):
    path.write_text('{"formatVersion": 2}\n')
    with pytest.raises(InputError, match="Upgrade"):
        ReplyCache(path)
    with pytest.raises(InputError, match="cannot be written"):
        ReplyCache(path / "below-a-file")
    with pytest.raises(InputError):
        ReplyCache(path.parent)
