"""report.md, in GitHub's Markdown and short enough for a job summary."""

import re
from collections.abc import Iterable, Iterator

from contractiq_eval.core.report import Block, Diff, Note, Report, Section, Status, Table
from contractiq_eval.reports.layout import PAGE_WIDTH, diff_lines, numeric_columns
from contractiq_eval.reports.provenance import facts
from contractiq_eval.reports.summary import headline, tally, verdict, worst_first
from contractiq_eval.reports.text import clipped, one_line

MAX_BYTES = 1_000_000
"""GitHub drops a step's summary that is over 1 MiB."""
CHECKS_SHOWN = 200

_TEXT_CHARACTERS = 10_000
_FENCE_CHARACTERS = 20_000
_CUT = "\n*Cut here to fit a job summary. report.json has every check.*\n"
_ICONS = {Status.PASSED: "✅", Status.FAILED: "❌", Status.ERROR: "💥", Status.SKIPPED: "⏭", Status.WAIVED: "⚠"}
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
# Only what could act as markup is escaped, so that the file also reads well, and can be searched, as it is.
_MARKUP = re.compile(
    r"""[\\`*\[\]<>&|~$#]
    | (?<![^\W_])_ | _(?![^\W_])  # an underscore at the edge of a word
    | :(?=//) | (?<=www)\.        # a bare link
    | ^[-+=]""",
    re.VERBOSE | re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)](?: |$))")


def _escaped(text: str) -> str:
    line = one_line(clipped(text, _TEXT_CHARACTERS)).strip()
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(lambda match: _ENTITIES.get(match[0], f"\\{match[0]}"), line))


def _fenced(language: str, text: str) -> str:
    text = clipped(text, _FENCE_CHARACTERS)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"\n{fence}{language}\n{text}\n{fence}\n"


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |\n"


def _table(table: Table) -> Iterator[str]:
    if table.title:
        yield f"\n### {_escaped(table.title)}\n"
    numeric = numeric_columns(table)
    rules = ("--:" if index in numeric else "---" for index in range(len(table.columns)))
    yield "\n" + _row(map(_escaped, table.columns)) + _row(rules)
    yield from (_row(map(_escaped, row)) for row in table.rows)


def _paragraphs(text: str) -> Iterator[str]:
    return (f"\n{_escaped(line)}\n" for line in text.split("\n"))


def _block(block: Block) -> Iterator[str]:
    match block:
        case Note():
            yield from _paragraphs(block.text)
        case Table():
            yield from _table(block)
        case Diff():
            yield f"\n### {_escaped(block.title)}\n"
            if lines := [line.plain for line in diff_lines(block, PAGE_WIDTH)]:
                yield _fenced("diff", "\n".join(lines))
            for note in block.notes:
                yield from _paragraphs(note)
            if block.command:
                yield _fenced("sh", one_line(block.command))


def _status(status: Status) -> str:
    return f"{_ICONS[status]} {status}"


def _section(section: Section) -> Iterator[str]:
    yield f"\n## {_escaped(section.name)}\n\nChecks: {tally(section.checks)}.\n"
    listed = [
        check for check in worst_first(section.checks) if check.status is not Status.PASSED and not check.is_explained
    ]
    if listed:
        rows = [(_status(check.status), check.name, check.message) for check in listed[:CHECKS_SHOWN]]
        yield from _table(Table("", ("Result", "Check", "Why"), rows))
    if len(listed) > CHECKS_SHOWN:
        yield f"\n… and {len(listed) - CHECKS_SHOWN:,} more, all in report.json.\n"
    for block in section.blocks:
        yield from _block(block)


def _opening(report: Report) -> Iterator[str]:
    yield f"# {_ICONS[Status.of(report.passed)]} contractiq-eval {_escaped(report.command)}: {verdict(report)}\n"
    yield f"\n{_escaped(headline(report))}\n"
    yield from _paragraphs(report.subject) if report.subject else ()


def _causes(report: Report) -> Iterator[str]:
    if report.causes:
        yield "\n## Causes\n"
    for block in report.causes:
        yield from _block(block)


def _stages(report: Report) -> Iterator[str]:
    if len(report.sections) > 1:
        yield "\n## Stages\n" if report.causes else ""
        rows = [(_status(section.status), section.name, section.summary) for section in report.sections]
        yield from _table(Table("", ("Result", "Stage", "Summary"), rows))


def _closing(report: Report) -> Iterator[str]:
    yield "\n## This run\n\n"
    yield from (f"- {_escaped(f'{key}: {words}')}\n" for key, words in facts(report.provenance).items())


def _fitted(pieces: Iterable[str], room: int) -> str:
    """As many pieces as fit in `room` bytes. Each leaves the Markdown whole, so the cut may come after any."""
    kept = []
    room -= len(_CUT)
    for piece in pieces:
        room -= len(piece.encode())
        if room < 0:
            kept.append(_CUT)
            break
        kept.append(piece)
    return "".join(kept)


def render_markdown(report: Report) -> str:
    """Each part has its share of the limit, so that one long stage cannot push out the others."""
    parts = [_opening(report), _causes(report), _stages(report), *map(_section, report.sections), _closing(report)]
    return "".join(_fitted(part, MAX_BYTES // len(parts)) for part in parts)
