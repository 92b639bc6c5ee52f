"""Has a model write a reply to each thread, and freezes the replies in a file."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from contractiq_eval.adapters.http.outage import OutageError
from contractiq_eval.adapters.providers.chat import ChatModel, ChatReply, Stop
from contractiq_eval.adapters.providers.scripted import ScriptedChat
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import Run
from contractiq_eval.core.report import Check, Note, Section, Status
from contractiq_eval.evaluators.replies.dataset import Threads, read_generated
from contractiq_eval.evaluators.replies.judge import AskAll
from contractiq_eval.evaluators.replies.prompts import WRITER_PROMPT_VERSION, writer_prompt
from contractiq_eval.evaluators.replies.records import GeneratedReply
from contractiq_eval.files.writing import write_records

SCRIPTED = "scripted"


def scripted_writer(threads: Threads) -> ScriptedChat:
    """Answers each thread with its ideal reply."""
    return ScriptedChat(SCRIPTED, lambda prompt: threads[prompt.tag].ideal_reply)


def _unfinished(path: Path, threads: Threads, model: str) -> Mapping[str, GeneratedReply]:
    """What an earlier run of the same model and prompt left. Adding to that replaces nothing."""
    with suppress(InputError):
        kept = read_generated(path, threads)
        writers = {(reply.model, reply.prompt_version) for reply in kept.values()}
        if len(kept) < len(threads) and writers == {(model, WRITER_PROMPT_VERSION)}:
            return kept
    raise InputError(f"{path}: exists and is frozen, so that scores can be compared. Give --force to replace it.")


def _failure(answer: ChatReply | OutageError) -> str | None:
    if isinstance(answer, OutageError):
        return f"No reply came ({answer})"
    return "The reply was cut off." if answer.stop is Stop.TRUNCATED else None


def draft(threads: Threads, model: ChatModel, ask_all: AskAll) -> Run[tuple[dict[str, GeneratedReply], dict[str, str]]]:
    """The replies, and for each thread that got none, the reason. A refusal is a reply of None."""
    answers = yield from ask_all(model, [writer_prompt(thread) for thread in threads.values()])
    replies, failures = {}, {}
    for name, answer in zip(threads, answers, strict=True):
        if failure := _failure(answer):
            failures[name] = failure
        elif isinstance(answer, ChatReply):
            text = answer.text.strip() if answer.stop is Stop.COMPLETE else ""
            replies[name] = GeneratedReply(
                thread_id=name, reply=text or None, model=model.name, prompt_version=WRITER_PROMPT_VERSION
            )
    return replies, failures


def generate(threads: Threads, model: ChatModel, ask_all: AskAll, path: Path, *, force: bool) -> Run[Section]:
    replaces = force and path.exists()
    kept = _unfinished(path, threads, model.name) if path.exists() and not force else {}
    new, failures = yield from draft({n: t for n, t in threads.items() if n not in kept}, model, ask_all)
    replies = [reply for name in threads if (reply := kept.get(name) or new.get(name))]
    # A whole file is never given up for a part of one.
    is_written = bool(replies) and not (replaces and failures)
    if is_written:
        write_records(path, (reply.to_json() for reply in replies))
    refusals = [reply.thread_id for reply in replies if reply.reply is None]
    notes = [
        f"Wrote {path}." if is_written else f"{path} was not written.",
        *(["Run the same command again to ask for the rest."] if failures else []),
        *([f"The model refused: {', '.join(refusals)}."] if refusals else []),
        *([model.caveat] if model.caveat else []),
    ]
    return Section(
        "generate",
        f"{len(replies)} of {len(threads)} threads answered, {len(refusals)} with a refusal",
        checks=[
            *(Check(name, Status.ERROR, failure) for name, failure in failures.items()),
            *(Check(r.thread_id, Status.PASSED, "Written." if r.reply else "A refusal was recorded.") for r in replies),
        ],
        blocks=[*map(Note, notes)],
        data={
            "total": len(threads),
            "answered": len(replies),
            "refusals": refusals,
            "failures": failures,
            "model": model.name,
            "endpoint": model.endpoint,
            "promptVersion": WRITER_PROMPT_VERSION,
            "caveats": [model.caveat] if model.caveat else [],
        },
    )
