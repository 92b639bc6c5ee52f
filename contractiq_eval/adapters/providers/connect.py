"""Finds the provider of a model by its name, and the key in the environment."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from contractiq_eval.adapters.http.address import Address
from contractiq_eval.adapters.http.client import HttpClient, Limits
from contractiq_eval.adapters.http.credentials import Credentials
from contractiq_eval.adapters.providers import anthropic, openai
from contractiq_eval.adapters.providers.chat import ChatModel
from contractiq_eval.core.errors import InputError

DEFAULT_LIMITS = Limits(timeout=120.0)
_EMBEDDINGS_BYTES = 8 * 1024 * 1024


def _address(
    provider: str, default_url: str, base_url: str | None = None, option: str = "", key_header: str | None = None
) -> Address:
    """The provider's own host needs a key. Any other may do without. `option` is where `base_url` came from."""
    key_variable, url_variable = f"{provider}_API_KEY", f"{provider}_BASE_URL"
    credentials = Credentials.from_environment(provider, key_header)
    if base_url is not None:
        return Address.parse(base_url, option, credentials)
    url = os.environ.get(url_variable)
    if not (url or credentials.headers):
        raise InputError(f"{key_variable} is not set. Set it, or set {url_variable} to a server that needs no key.")
    return Address.parse(url or default_url, url_variable, credentials)


def _openai_client(base_url: str | None, option: str, limits: Limits) -> HttpClient:
    return HttpClient(_address("OPENAI", f"https://{openai.HOST}/v1", base_url, option), limits)


def is_anthropics(name: str) -> bool:
    return name.startswith("claude")


@contextmanager
def open_chat(name: str, base_url: str | None = None, limits: Limits = DEFAULT_LIMITS) -> Iterator[ChatModel]:
    """A name that starts with `claude` goes to Anthropic. Any other goes to `base_url`, or else to OpenAI."""
    if is_anthropics(name):
        address = _address("ANTHROPIC", f"https://{anthropic.HOST}", key_header="x-api-key")
        with HttpClient(address, limits, anthropic.HEADERS) as client:
            yield anthropic.AnthropicChat(name, client)
    else:
        with _openai_client(base_url, "--base-url", limits) as client:
            yield openai.OpenAiChat(name, client)


@contextmanager
def open_embedder(
    name: str, base_url: str | None = None, limits: Limits = DEFAULT_LIMITS
) -> Iterator[openai.OpenAiEmbedder]:
    with _openai_client(base_url, "--embedding-url", replace(limits, max_bytes=_EMBEDDINGS_BYTES)) as client:
        yield openai.OpenAiEmbedder(name, client)
