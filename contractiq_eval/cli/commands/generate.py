"""`generate`: export labelled cases."""

import sys
from typing import Annotated

import typer

from contractiq_eval.cli.options import Attacks, GateOptions, SearchOptions, Seed, SuiteName


def command(
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many cases to print.")] = 200,
    seed: Seed = None,
    attacks: Attacks = None,
    suite: SuiteName = None,
) -> None:
    """Print labelled cases as JSON Lines: each unsafe case, then its correct twin.

    \b
    Examples:
      contractiq-eval generate --count 1000 --seed 7 > cases.jsonl
      contractiq-eval generate --attacks substring_amount --count 2
    """
    from contractiq_eval.cli.project import Project
    from contractiq_eval.engine.generate import generate
    from contractiq_eval.files.writing import json_line

    project = Project.load(GateOptions(suite=suite))
    search = project.search(SearchOptions(seed=seed, attacks=attacks))
    for case in generate(project.target.attacks(search.attacks), search.seed, count):
        sys.stdout.write(json_line(case.to_json()))
