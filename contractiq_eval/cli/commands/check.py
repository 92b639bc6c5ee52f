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


class Format(StrEnum):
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
        Format, typer.Option("--format", help="jsonl prints and flushes one verdict a line.")
    ] = Format.TEXT,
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
    from contractiq_eval.files.reading import STDIN, read_some_values
    from contractiq_eval.files.writing import json_line
    from contractiq_eval.project.project import Project
    from contractiq_eval.reports.sections.check import check_section

    def print_verdict(verdict: Verdict) -> None:
        print(json_line(verdict.to_json()), end="", flush=True)

    if gates.waivers:
        raise InputError("--waivers names attacks and mutants, and `check` runs neither. Leave it out.")
    values, streams = read_some_values(file), output_format is Format.JSONL
    first = next(values)
    project = Project.load(given(gates), sample=first[1], plants=False)
    cases = parse_cases(project.target.suite, chain([first], values))
    if reader := project.target.suite.reader:
        # A pipe is answered line by line, so only its first record can be looked at ahead.
        opening = list(islice(cases, 1 if file == STDIN else _RECORDS_DESCRIBED))
        reading = (
            f"{file}, from its start: {reader.describe(opening)}"
            if len(opening) == _RECORDS_DESCRIBED
            else reader.describe(opening)
        )
        say(project.introduction(reading), stderr=streams)
        cases = chain(opening, cases)
    if explain:
        if project.target.gate or project.target.suite._explain is None:
            raise InputError("--explain shows how the contract suite's own gates read an answer. Leave it out here.")
        cases = _explained(cases, project.target.suite._explain, stderr=streams)
    result = follow(check(cases, project.target, print_verdict if streams else None), stderr=streams)
    report = project.report("check", [check_section(result)], dataset=file)
    if streams and file == STDIN and reporting.output is None:
        # It is serving as a gate command, and should leave nothing behind.
        raise typer.Exit(0 if report.passed else 1)
    publish(report, reporting, stderr=streams)
