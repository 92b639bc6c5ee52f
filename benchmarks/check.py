"""How fast `check` streams the corpus on one core, and in how much memory."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._commands import CORPUS, measure


def main() -> None:
    corpus = CORPUS.read_bytes()
    with TemporaryDirectory() as folder:
        for copies in (10, 100):
            path = Path(folder, "cases.jsonl")
            with path.open("wb") as stream:
                for _ in range(copies):
                    stream.write(corpus)
            run = measure("check", path)
            cases = run.report["cases"]
            print(f"check, {cases:,} cases: {cases / run.seconds:,.0f} a second, {run.peak_megabytes:.0f} MB")


if __name__ == "__main__":
    main()
