"""A report in the terminal."""

import codecs
import io
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from rich.console import Console
from rich.text import Text

from contractiq_eval.core.report import Block, Note, Report, Section, Status
from contractiq_eval.reports.layout import PAGE_WIDTH, block_lines
from contractiq_eval.reports.summary import headline, verdict
from contractiq_eval.reports.text import clipped, one_line, spelt

CHECKS_SHOWN = 20
_MESSAGE_CHARACTERS = 600
_COLOURS = {Status.PASSED: "green", Status.FAILED: "red", Status.ERROR: "red"}
_STAND_INS = {"–": "-", "…": "...", "↵": "\\n"}


def _spell_unencodable(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_STAND_INS.get(c) or spelt(c) for c in error.object[error.start : error.end]), error.end


codecs.register_error(__name__, _spell_unencodable)


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit here, as after `| head`, and leave an earlier run's report in place of this one's."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


def new_console(*, stderr: bool = False) -> Console:
    """It reads no markup, breaks no line, and spells out what its stream cannot encode."""
    stream = sys.stderr if stderr else sys.stdout
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors=__name__)
    # Rich's own NO_COLOR keeps bold and dim.
    is_plain = bool(os.environ.get("NO_COLOR"))
    return _Console(
        stderr=stderr,
        color_system=None if is_plain else "auto",
        markup=False,
        emoji=False,
        highlight=False,
        soft_wrap=True,
    )


def _show_paragraph(console: Console, lines: Iterable[Text]) -> None:
    if text := Text("\n").join(lines):
        console.print(text, end="\n\n")


def show_block(console: Console, block: Block) -> None:
    _show_paragraph(console, block_lines(block, console.width if console.is_terminal else PAGE_WIDTH))


def _status(status: Status) -> Text:
    return Text(f"{status:<8}", _COLOURS.get(status, "yellow"))


def _bad_checks(section: Section) -> Iterator[Text]:
    bad = [check for check in section.checks if check.status.is_bad and not check.is_explained]
    for check in bad[:CHECKS_SHOWN]:
        message = f": {clipped(check.message, _MESSAGE_CHARACTERS)}" if check.message else ""
        yield Text.assemble(_status(check.status), one_line(check.name + message))
    if len(bad) > CHECKS_SHOWN:
        yield Text(f"… and {len(bad) - CHECKS_SHOWN:,} more, all in report.json")


def _stages(report: Report) -> Iterator[Text]:
    width = max((len(section.name) for section in report.sections), default=0)
    for section in report.sections:
        yield Text.assemble(_status(section.status), one_line(f"{section.name:<{width}}  {section.summary}"))


def show_report(console: Console, report: Report, folder: Path) -> None:
    """The causes, then each stage's details, and last the verdict, so that it stays on the screen."""
    if report.subject:
        show_block(console, Note(report.subject))
    for block in report.causes:
        if block.terminal:
            show_block(console, block)
    has_stages = len(report.sections) > 1
    for section in report.sections:
        blocks = [block for block in section.blocks if block.terminal]
        bad = list(_bad_checks(section))
        if has_stages and (bad or blocks):
            console.print(Text(f"== {one_line(section.name)} ==", "bold"))
        _show_paragraph(console, bad)
        for block in blocks:
            show_block(console, block)
    if has_stages:
        _show_paragraph(console, _stages(report))
    word = Text(verdict(report), f"bold {_COLOURS[Status.of(report.passed)]}")
    reason = headline(report).removesuffix(".")
    console.print(Text.assemble(word, one_line(f" {report.command}: {reason}. Reports: {folder}")))
