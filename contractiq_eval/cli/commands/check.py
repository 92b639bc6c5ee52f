"""`check`: verdicts on recorded cases."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Any

import typer

from contractiq_eval.cli.options import GateOptions, ReportOptions, given, grouped
from contractiq_eval.core.errors import InputError

_RECORDS_DESCRIBED = 1000


class OutputFormat(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"


def _explained(
    cases: Iterable[Any], explain: Callable[[Any], Iterable[Sequence[str]]], *, stderr: bool
) -> Iterator[Any]:
    """Shows each case's claims as it goes by. They quote the answer, so they reach no report."""
    from contractiq_eval.core.report import Note, Table
    from contractiq_eval.reports.terminal import new_console, show_block

    console = new_console(stderr=stderr)
    for case in cases:
        rows = list(explain(case))
        columns = ("Words", "Read as", "Pattern")
        show_block(console, Table(f"Claims in {case.id}", columns, rows) if rows else Note(f"No claim in {case.id}."))
        yield case


@grouped
def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Cases as JSON Lines or a JSON array; - reads stdin.")],
    gates: GateOptions,
    reporting: ReportOptions,
    output_format: Annotated[
        OutputFormat, typer.Option("--format", help="jsonl prints and flushes one verdict a line.")
    ] = OutputFormat.TEXT,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show each claim read in a contract answer, and its pattern's place.")
    ] = False,
) -> None:
    """Judge recorded cases.

    An unlabelled case must pass. A labelled one must agree with its label.

    \b
    Examples:
      contractiq-eval check answers.jsonl
      contractiq-eval check answers.jsonl --gate gate.py:check
      contractiq-eval check - --format jsonl < answers.jsonl
    """
    from contractiq_eval.cli.publish import publish
    from contractiq_eval.cli.terminal import follow, say
    from contractiq_eval.core.verdict import Verdict
    from contractiq_eval.engine.cases import parse_cases
    from contractiq_eval.engine.check import check
    from contractiq_eval.engine.flakiness import Repeater
    from contractiq_eval.engine.judging import Judged, in_turn, on_every_core
    from contractiq_eval.files.reading import STDIN, read_items
    from contractiq_eval.files.writing import json_line
    from contractiq_eval.project.project import Project
    from contractiq_eval.reports.sections.check import check_section

    def print_verdict(verdict: Verdict) -> None:
        print(json_line(verdict.to_json()), end="", flush=True)

    if gates.waivers:
        raise InputError("--waivers names attacks and mutants, and `check` runs neither. Leave it out.")
    items, streams = read_items(file), output_format is OutputFormat.JSONL
    first = next(items)
    project, items = Project.load(given(gates), sample=first.parsed()[1], plants=False), chain([first], items)
    target, is_a_file = project.target, file != STDIN and file.is_file()
    if explain and (target.gate or target.suite._explain is None):
        raise InputError("--explain shows how the contract suite's own gates read an answer. Leave it out here.")

    def judged_by(repeater: Repeater) -> Iterator[Judged]:
        # A configured suite may hold a model, which is not safe to fork, and a user's may do anything.
        is_plain = not (target.gate or target.configuration or target.suite.reader or ":" in target.suite_reference)
        if is_plain and is_a_file and not explain and (workers := project.search().workers) > 1:
            return on_every_core(items, target, workers)
        cases = parse_cases(target.suite, (item.parsed() for item in items))
        if reader := target.suite.reader:
            # A pipe is answered line by line, so only its first record can be looked at ahead.
            opening = list(islice(cases, _RECORDS_DESCRIBED if is_a_file else 1))
            start = "" if is_a_file and len(opening) < _RECORDS_DESCRIBED else "From the start of the input: "
            say(project.introduction(start + reader.describe(opening)), stderr=streams)
            cases = chain(opening, cases)
        if explain and target.suite._explain:
            cases = _explained(cases, target.suite._explain, stderr=streams)
        return in_turn(cases, target, repeater, reads_ahead=is_a_file)

    result = follow(check(target, judged_by, print_verdict if streams else None), stderr=streams)
    report = project.report("check", [check_section(result)], dataset=file)
    if streams and file == STDIN and reporting.output is None:
        # It is serving as a gate command, and should leave nothing behind.
        raise typer.Exit(0 if report.passed else 1)
    publish(report, reporting, stderr=streams)
