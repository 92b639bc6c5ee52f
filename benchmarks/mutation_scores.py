"""What the deep profile kills in each suite, and how long it takes from cold."""

from benchmarks._commands import measure
from contractiq_eval.engine.registry import suite_names


def main() -> None:
    for suite in suite_names():
        run = measure("mutate", "--suite", suite, "--profile", "deep")
        print(f"{suite}, deep mutation: {run.seconds:.0f} s, passed: {run.report['passed']}")
        for name, group in run.report["groups"].items():
            print(
                f"  {name}: {group['killed']:,} of {group['mutants']:,} killed, "
                f"{group['crash']:,} of them by a crash; {group['waived']} waived"
            )


if __name__ == "__main__":
    main()
