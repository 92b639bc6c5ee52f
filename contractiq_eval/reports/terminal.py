"""A report in the terminal."""

from pathlib import Path

from rich.console import Console

from contractiq_eval.core.report import Block, Diff, Note, Report, Table
from contractiq_eval.reports.text import visible


def new_console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def show_block(console: Console, block: Block) -> None:
    match block:
        case Note():
            console.print(visible(block.text))
        case Table():
            console.print(visible("\n".join([block.title, *("  ".join(row) for row in [block.columns, *block.rows])])))
        case Diff():
            console.print(
                visible("\n".join([block.title, f"- {block.before}", f"+ {block.after}", *block.notes, block.command]))
            )


def show_report(console: Console, report: Report, folder: Path) -> None:
    for section in report.sections:
        for check in section.checks:
            if check.status.is_bad:
                console.print(visible(f"{check.status} {check.name}: {check.message}"))
        for block in section.blocks:
            if block.terminal:
                show_block(console, block)
        console.print(visible(f"{section.name}: {section.status}: {section.summary}"))
