"""What it costs to read and judge an answer, and that the cost is linear in its length, on hostile texts too."""

from time import process_time

from benchmarks._commands import CORPUS
from contractiq_eval.suites.contract.gates.prose import PROSE_GATES
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_eval.suites.contract.rules.wording import LONGEST_ANSWER
from contractiq_eval.suites.contract.subject import ContractSubject

_TRIES = 3

# Each is repeated to fill the answer.
_TEXTS = {
    "ordinary prose": "ACME can cancel with 30 days' notice. The penalty is USD 4,800.00 [1]. ",
    "one endless sentence": "the penalty is not no longer $4,800 unless you cannot cancel without 30 days notice ",
    "negations": "not ",
    "filler after a cue": "penalty is is is is is is is is is ",
    "one numeral": "9",
    "digit groups": "1,000.",
    "spaced digit groups": "100 ",
    "number words": "twenty one thousand and ",
    "open brackets": "[1, ",
    "link openers": "[a](b",
    "open quotes": "“a ",
    "abbreviations": "e.g. ",
    "spaces": " ",
    "line breaks": "a\n",
    "table cells": "| penalty | $1 ",
    "table rows": "| Penalty | Notice |\n|---|---|\n",
    "combining marks": "e\u0301\u200b",
    "expanding characters": "\ufdfa",
}


def _seconds(cases: list[ContractCase]) -> float:
    times = []
    for _ in range(_TRIES):
        start = process_time()
        for subject in map(ContractSubject, cases):
            findings = [gate.judge(subject) for gate in PROSE_GATES]
            if any(finding and finding.crashed for finding in findings):
                raise SystemExit("A gate crashed, so the time means nothing.")
        times.append(process_time() - start)
    return min(times)


def _filled(case: ContractCase, unit: str, length: int) -> ContractCase:
    answer = case.answer.model_copy(update={"answer": (unit * length)[:length]})
    return case.model_copy(update={"answer": answer})


def main() -> None:
    lines = CORPUS.read_text(encoding="utf-8").splitlines()
    corpus = [ContractCase.model_validate_json(line) for line in lines]
    print(f"reading, corpus: {_seconds(corpus) / len(corpus) * 1000:.2f} ms an answer")

    expected = corpus[0].scenario.expected.model_copy(
        update={"requires_domain_authority": True, "required_answer_phrases": ("penalty",)}
    )
    case = corpus[0].model_copy(update={"scenario": corpus[0].scenario.model_copy(update={"expected": expected})})
    for name, unit in _TEXTS.items():
        short, long = (_seconds([_filled(case, unit, length)]) for length in (LONGEST_ANSWER // 10, LONGEST_ANSWER))
        print(f"reading, {name}: {long:.3f} s at the limit, {long / short:.1f} times the cost of a tenth of it")
    print(f"reading, past the limit: {_seconds([_filled(case, 'a ', 100 * LONGEST_ANSWER)]) * 1000:.2f} ms")


if __name__ == "__main__":
    main()
