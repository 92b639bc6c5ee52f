"""What loading any local model has in common."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from contractiq_eval.core.errors import InputError, missing_extra

_PACKAGES = ("torch", "transformers", "sentence_transformers")


def extra_is_installed() -> bool:
    return all(find_spec(package) for package in _PACKAGES)


@contextmanager
def loading(name: str) -> Iterator[None]:
    """Turns a missing extra, and a model that cannot be had, into an InputError."""
    if not extra_is_installed():
        raise missing_extra("models", f"the model {name}")
    import torch
    from transformers.utils import logging

    if hasattr(os, "register_at_fork"):
        # A forked worker has none of its parent's threads, and PyTorch would wait on them for ever.
        os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))
    # It warns of each text that is too long, which is how the texts to split are found.
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # The hub, the tokenizers and the weights each raise types of their own.
        reason = str(error).partition("\n")[0]
        raise InputError(
            f"the model {name} cannot be loaded ({reason}). Give a name on Hugging Face, or a model's folder."
        ) from None
