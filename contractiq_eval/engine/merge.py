"""Joins the shards of one fuzz run."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from contractiq_eval.core.errors import CallLimitError, InputError
from contractiq_eval.core.model import FormatVersion, Json, Model
from contractiq_eval.core.profile import Search
from contractiq_eval.engine.causes import Cause
from contractiq_eval.engine.flakiness import Flakiness
from contractiq_eval.engine.fuzz_result import FuzzResult, Observations, Shard, conclude
from contractiq_eval.engine.gate_identity import code_digest, verdict_digest
from contractiq_eval.engine.output import OutputFolder
from contractiq_eval.engine.target import Target
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_json, read_model, read_text
from contractiq_eval.files.writing import write_json, write_text

SHARD_FILE = "counterexamples/shard.data"
"""It holds the users' text, as counterexamples do, and so lies among them. `replay` reads only `.json` files there."""
_MUST_AGREE = (
    "suite",
    "target",
    "covers",
    "set",
    "gateOptions",
    "caveats",
    "profile",
    "seed",
    "examples",
    "datasetSha256",
)


class _ShardFile(Model):
    """What `merge` needs to name the causes anew, and to know that every shard tested one gate."""

    code: str
    verdicts: str
    seen: Observations


def save_shard(seen: Observations, target: Target, search: Search, output: OutputFolder) -> None:
    try:
        verdicts = "" if seen.interrupted else verdict_digest(target, search)
    except CallLimitError:
        verdicts = ""  # A shard that was cut short fails the merged run anyway.
        seen = seen.replace(hit_the_call_limit=True)
    write_json(output.path / SHARD_FILE, _ShardFile(code=code_digest(target), verdicts=verdicts, seen=seen).to_json())


class _Envelope(Model):
    format_version: FormatVersion
    command: str
    provenance: Json
    replay_options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Part:
    """One shard's output folder. A lone shard has no `file`, and nor has one of a release that named no causes."""

    output: OutputFolder
    provenance: Json
    result: FuzzResult
    file: _ShardFile | None

    @classmethod
    def read(cls, path: Path) -> "Part":
        file = path / "report.json" if path.is_dir() else path
        content = read_json(file)
        envelope = validate(content, _Envelope, str(file))
        if envelope.command != "fuzz":
            raise InputError(f"{file} is a report of `{envelope.command}`. Give the output folders of `fuzz --shard`.")
        provenance = {key: envelope.provenance[key] for key in _MUST_AGREE if key in envelope.provenance}
        result = validate(content, FuzzResult, str(file))
        own = read_model(file.parent / SHARD_FILE, _ShardFile) if result.gates and result.shard.count > 1 else None
        return cls(OutputFolder(file.parent, envelope.replay_options), provenance, result, own)


def _require_one_whole_run(parts: Sequence[Part]) -> None:
    def identity(part: Part) -> Json:
        plan = {"attacks": part.result.planned, "number of shards": part.result.shard.count}
        return {**part.provenance, **plan, "waivers": part.file and part.file.seen.waivers}

    first = parts[0]
    for part in parts:
        folders = f"{first.output.path} and {part.output.path}"
        for key in identity(first) | identity(part):
            if identity(first).get(key) != identity(part).get(key):
                raise InputError(f"{folders} differ in their {key}. Run every shard with the same options and release.")
        if first.file and part.file and first.file.code != part.file.code:
            raise InputError(f"{folders} tested different versions of the gate's code. Run every shard on one.")
    count, indexes = first.result.shard.count, [part.result.shard.index for part in parts]
    for index in range(1, count + 1):
        if indexes.count(index) != 1:
            problem = "is missing" if index not in indexes else "is given more than once"
            raise InputError(f"shard {index}/{count} {problem}. Give each shard's output folder once.")
    is_flaky = any(part.result.flakiness.cases for part in parts)
    if len({part.file.verdicts for part in parts if part.file and part.file.verdicts}) > 1 and not is_flaky:
        raise InputError(
            "the shards' gates gave different verdicts on the same control cases. "
            "Run every shard with one version of the gate, its data and its environment."
        )


def _from_reports(parts: Sequence[Part], output: OutputFolder) -> FuzzResult:
    """Where only the reports are to be had, each counterexample stands for a cause."""
    for part in parts:
        for hole in part.result.counterexamples:
            write_text(output.path_of(hole.id), read_text(part.output.path_of(hole.id)))
    first, results = parts[0].result, [part.result for part in parts]
    if first.gates:
        return first
    lists = ("attacks", "counterexamples", "waived", "inapplicable", "unfinished")
    joined = first.replace(**{name: tuple(item for each in results for item in getattr(each, name)) for name in lists})
    holes = {
        hole.id: hole for hole in sorted(joined.counterexamples, key=lambda hole: first.planned.index(hole.attack))
    }
    causes = [
        Cause(
            id=name,
            fault=h.fault,
            summary=h.headline,
            attacks=(h.attack,),
            count=1,
            counterexample=name,
            waiver=h.waiver,
        )
        for name, h in holes.items()
    ]
    return joined.replace(
        shard=Shard(),
        attacks=tuple(sorted(joined.attacks, key=lambda tally: first.planned.index(tally.attack))),
        counterexamples=tuple(holes.values()),
        causes=tuple(causes),
        not_run=dict.fromkeys(joined.inapplicable, "its defect fits no case"),
        interrupted=any(result.interrupted for result in results),
    )


def merge(parts: Sequence[Part], output: OutputFolder) -> FuzzResult:
    """The result that one machine would have had. The counterexamples are saved in `output`."""
    _require_one_whole_run(parts)
    shards = sorted((part.file.seen for part in parts if part.file), key=lambda seen: seen.shard.index)
    if not shards:
        return _from_reports(parts, output)
    whole = shards[0].replace(
        shard=Shard(),
        results=tuple(result for seen in shards for result in seen.results),
        flakiness=sum((seen.flakiness for seen in shards), Flakiness()),
        unfinished=tuple(name for seen in shards for name in seen.unfinished),
        interrupted=any(seen.interrupted for seen in shards),
        hit_the_call_limit=any(seen.hit_the_call_limit for seen in shards),
    )
    return conclude(whole, output)
