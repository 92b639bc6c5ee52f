"""report.html: one page that loads nothing and runs nothing."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from math import sqrt

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from contractiq_eval.core.report import Block, HeatMap, Report
from contractiq_eval.reports.diffing import hunks
from contractiq_eval.reports.layout import numeric_columns
from contractiq_eval.reports.provenance import facts
from contractiq_eval.reports.summary import headline, tally, verdict, worst_first
from contractiq_eval.reports.text import visible

_SHADES = 4


def _shown(value: object) -> object:
    """Every value passes through here on its way to being escaped. Markup is the output of our own macros."""
    return value if isinstance(value, Markup) else visible(str(value))


def _runs(blocks: Iterable[Block]) -> list[tuple[str, list[Block]]]:
    """Neighbours of one kind, under the kind's name."""
    return [(kind.__name__, list(run)) for kind, run in groupby(blocks, type)]


def _shade(count: int, most: int) -> int:
    """0 for none. A square root keeps small counts apart from each other."""
    return max(1, round(_SHADES * sqrt(count / most))) if count > 0 else 0


def _most(heat_map: HeatMap) -> int:
    return max((count for row in heat_map.counts.values() for count in row.values()), default=0)


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=_shown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        hunks=hunks,
        numeric_columns=numeric_columns,
        most=_most,
        runs=_runs,
        shade=_shade,
        tally=tally,
        worst_first=worst_first,
    )
    return environment.get_template("report.html")


def render_page(report: Report) -> str:
    return _template().render(
        report=report, verdict=verdict(report), headline=headline(report), facts=facts(report.provenance)
    )
