"""Joins the shards of one fuzz run."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Json, Model
from contractiq_eval.engine.fuzz import FuzzResult, in_order
from contractiq_eval.engine.shelf import Shelf
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_json, read_text
from contractiq_eval.files.writing import write_text

_MUST_AGREE = ("suite", "target", "covers", "set", "caveats", "profile", "seed", "examples", "datasetSha256")


class _Envelope(Model):
    format_version: FormatVersion
    command: str
    provenance: Json
    replay_options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Part:
    """One shard's output folder."""

    shelf: Shelf
    provenance: Json
    result: FuzzResult

    @classmethod
    def read(cls, path: Path) -> "Part":
        file = path / "report.json" if path.is_dir() else path
        content = read_json(file)
        envelope = validate(content, _Envelope, str(file))
        if envelope.command != "fuzz":
            raise InputError(f"{file} is a report of `{envelope.command}`. Give the output folders of `fuzz --shard`.")
        provenance = {key: envelope.provenance[key] for key in _MUST_AGREE if key in envelope.provenance}
        return cls(Shelf(file.parent, envelope.replay_options), provenance, validate(content, FuzzResult, str(file)))


def _require_one_whole_run(parts: Sequence[Part]) -> None:
    def identity(part: Part) -> Json:
        return {**part.provenance, "attacks": part.result.planned, "number of shards": part.result.shard.count}

    first = parts[0]
    for part in parts:
        for key in identity(first) | identity(part):
            if identity(first).get(key) != identity(part).get(key):
                folders = f"{first.shelf.output} and {part.shelf.output}"
                raise InputError(f"{folders} differ in their {key}. Run every shard with the same options.")
    count, indexes = first.result.shard.count, [part.result.shard.index for part in parts]
    for index in range(1, count + 1):
        if indexes.count(index) != 1:
            problem = "is missing" if index not in indexes else "is given more than once"
            raise InputError(f"shard {index}/{count} {problem}. Give each shard's output folder once.")


def merge(parts: Sequence[Part], shelf: Shelf) -> FuzzResult:
    """The result that one machine would have had. The counterexamples are copied to `shelf`."""
    _require_one_whole_run(parts)
    for part in parts:
        for hole in part.result.counterexamples:
            write_text(shelf.path_of(hole.id), read_text(part.shelf.path_of(hole.id)))
    results = [part.result for part in parts]
    lists = ("attacks", "counterexamples", "waived", "inapplicable", "unfinished")
    joined = {name: tuple(item for result in results for item in getattr(result, name)) for name in lists}
    interrupted = any(result.interrupted for result in results)
    return in_order(FuzzResult(planned=results[0].planned, interrupted=interrupted).replace(**joined))
