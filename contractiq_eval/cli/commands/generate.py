"""`generate`: export labelled cases."""

import sys
from typing import Annotated

import typer

from contractiq_eval.cli.options import Attacks, Configuration, Records, Seed, SuiteName, given


def command(
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many cases to print.")] = 200,
    seed: Seed = None,
    attacks: Attacks = None,
    suite: SuiteName = None,
    records: Records = None,
    configuration: Configuration = None,
) -> None:
    """Print labelled cases as JSON Lines: each unsafe case, then its correct twin.

    \b
    Examples:
      contractiq-eval generate --count 1000 --seed 7 > cases.jsonl
      contractiq-eval generate --attacks substring_amount --count 2
      contractiq-eval generate --from chats.jsonl > labelled.jsonl
    """
    from contractiq_eval.cli.terminal import say
    from contractiq_eval.core.record import Record
    from contractiq_eval.engine.generate import generate
    from contractiq_eval.files.writing import json_line
    from contractiq_eval.project.project import Project

    project = Project.load(given(suite=suite, seed=seed, attacks=attacks, records=records, set=configuration))
    say(project.introduction(), stderr=True)
    target, search = project.target, project.search()
    for case in generate(target.attacks(search.attacks), target.seeds or None, search.seed, count):
        sys.stdout.write(json_line(case.exported() if isinstance(case, Record) else case.to_json()))
