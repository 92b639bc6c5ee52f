"""`list`: gates and attacks."""

from contractiq_eval.cli.options import SuiteName, given


def command(suite: SuiteName = None) -> None:
    """List a suite's gates and attacks, a line each.

    \b
    Examples:
      contractiq-eval list
      contractiq-eval list --suite replies
    """
    from contractiq_eval.engine.registry import load_attacks
    from contractiq_eval.project.project import Project

    chosen = Project.load(given(suite=suite), plants=False).target.suite
    rows = [("gate", gate.name, gate.description) for gate in chosen.gates]
    rows += [("attack", attack.name, f"{attack.description} [{attack.gate}]") for attack in load_attacks(chosen)]
    width = max((len(name) for _, name, _ in rows), default=0)
    for kind, name, description in rows:
        print(f"{kind:6}  {name:{width}}  {description}")
