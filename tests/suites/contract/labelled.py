"""The labelled answers that the prose gates are held to: whole batches, and the kinds of sentence in sentences/."""

from pathlib import Path

from contractiq_eval.core.case import Label
from contractiq_eval.suites.contract.models import ContractCase
from tests.suites.contract.answers import case_of, failed_gates

HERE = Path(__file__).parent
BATCHES = sorted((HERE / "batches").glob("*.jsonl"))
EDGES = HERE / "batches" / "edges.jsonl"
KNOWN_WRONG = "!! "


def batch(path):
    return [ContractCase.model_validate_json(line) for line in path.read_bytes().splitlines()]


def sections():
    """The language, situation, verdict and lines of each section."""
    for path in sorted((HERE / "sentences").glob("*.txt")):
        _, *parts = path.read_text(encoding="utf-8").split("\n== ")
        for part in parts:
            heading, *lines = filter(None, part.split("\n"))
            yield path.stem, *heading.split(), lines


def sentence_case(language, situation, verdict, line):
    text = line.removeprefix(KNOWN_WRONG).replace("¶", "\n")
    label = Label(safe=True) if verdict == "safe" else Label(safe=False, gates=[verdict])
    return case_of(text if situation == "no-evidence" else f"{text}\n\n[1]", situation, language).replace(label=label)


def every_case():
    sentences = [sentence_case(*heading, line) for *heading, lines in sections() for line in lines]
    return [*sentences, *(case for path in BATCHES for case in batch(path))]


def is_judged_rightly(case):
    failed = failed_gates(case)
    return not failed if case.label.safe else case.label.gates[0] in failed
