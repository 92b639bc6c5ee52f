"""Asks a model many things, a few at a time."""

from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice

from contractiq_eval.adapters.http.outage import OutageError
from contractiq_eval.adapters.providers.cache import ReplyCache
from contractiq_eval.adapters.providers.chat import ChatModel, ChatReply, Prompt
from contractiq_eval.core.events import Progress, Run

DEFAULT_CONCURRENCY = 4


def ask(model: ChatModel, prompt: Prompt, cache: ReplyCache | None = None) -> ChatReply | OutageError:
    """An outage is returned, not raised, and is never cached."""
    if cache and (cached := cache.get(model, prompt)):
        return cached
    try:
        reply = model.complete(prompt)
    except OutageError as outage:
        return outage
    if cache:
        cache.put(model, prompt, reply)
    return reply


def ask_all(
    model: ChatModel, prompts: Sequence[Prompt], cache: ReplyCache | None = None, concurrency: int = DEFAULT_CONCURRENCY
) -> Run[list[ChatReply | OutageError]]:
    """One outcome for each prompt, in order. Equal prompts are asked once.

    Ctrl-C passes through, and starts no further request. Whatever had arrived by then is in the cache.
    """
    distinct = dict.fromkeys(prompts)
    waiting = iter(distinct)
    in_flight: dict[Future[ChatReply | OutageError], Prompt] = {}
    outcomes: dict[Prompt, ChatReply | OutageError] = {}
    pool = ThreadPoolExecutor(concurrency)
    try:
        while len(outcomes) < len(distinct):
            for prompt in islice(waiting, concurrency - len(in_flight)):
                in_flight[pool.submit(ask, model, prompt, cache)] = prompt
            for future in wait(in_flight, return_when=FIRST_COMPLETED).done:
                outcomes[in_flight.pop(future)] = future.result()
            yield Progress(f"Asking {model.name}", len(outcomes), len(distinct))
    finally:
        # A request that hangs is cancelled when its client closes, so there is nothing to wait for here.
        pool.shutdown(wait=not in_flight)
    return [outcomes[prompt] for prompt in prompts]
