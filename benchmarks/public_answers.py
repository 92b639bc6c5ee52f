"""The built-in gates on public answers: false alarms, catches, and how many random wrong values get through."""

import json
import random
import re
from collections.abc import Iterable, Iterator, Sequence

from benchmarks._public import VARIABLE, is_good, parser, read_sets
from contractiq_eval.core.statistics import Rate
from contractiq_eval.prose.values import MoneyValue
from contractiq_eval.suites.grounding.facts import amounts_of
from contractiq_eval.suites.grounding.words import OWN_LENGTH
from contractiq_eval.suites.transcripts.gates import GATES
from contractiq_eval.suites.transcripts.models import VALUES, Transcript
from contractiq_eval.suites.transcripts.subject import TranscriptSubject
from contractiq_eval.suites.transcripts.suite import SUITE

_DIGIT = re.compile(r"\d")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_NO_VALUE = re.compile(r"(?<!\S)\d\d?\.(?!\S)|passages? \d(?: (?:&|and) \d)?", re.IGNORECASE)
"""The number of a list item, or of a passage."""
_WRONG_VALUES_IN_A_TURN = 3


def _rate(outcomes: Iterable[bool]) -> Rate:
    return Rate.of(list(outcomes))


def _is_rejected(case: Transcript) -> bool:
    [finding] = [gate.judge(TranscriptSubject(case)) for gate in GATES if gate.name == VALUES]
    assert finding is not None
    assert not finding.crashed, finding
    return not finding.passed


def _report(name: str, cases: Sequence[Transcript]) -> None:
    print(f"{name}: good answers rejected by values: {_rate(map(_is_rejected, filter(is_good, cases)))}")
    marked = [(case, " ".join(case.record.get("spans", ()))) for case in cases if not is_good(case)]
    for what, counts in (("any digit", str), ("a value", lambda spans: _NO_VALUE.sub("", spans))):
        if caught := [_is_rejected(case) for case, spans in marked if _DIGIT.search(counts(spans))]:
            print(f"{name}: caught, of those whose marked span holds {what}: {_rate(caught)}")


def _with_other_digits(words: str, chance: random.Random) -> str:
    return re.sub(r"(?<!\d)(\d)|\d", lambda digit: chance.choice("123456789" if digit[1] else "0123456789"), words)


def _wrong_copies(case: Transcript, chance: random.Random) -> Iterator[tuple[str, Transcript]]:
    """An amount with random digits in its place, and a random total after a turn's own amounts.

    Left out are a number that the record holds anywhere, and an answer's remark on its own length.
    """
    subject, held = TranscriptSubject(case), set(_NUMBER.findall(json.dumps(case.record).replace(",", "")))
    for turn, utterance in zip(subject.turns, subject.utterances, strict=True):
        said = [m for each in utterance.statements for m in each.mentions if amounts_of(m) and _DIGIT.search(m.words)]
        alone = [mention for mention in said if turn.text.count(mention.words) == 1 and mention.noun not in OWN_LENGTH]
        for mention in chance.sample(alone, min(len(alone), _WRONG_VALUES_IN_A_TURN)):
            wrong = _with_other_digits(mention.words, chance)
            if held.isdisjoint(_NUMBER.findall(wrong.replace(",", ""))):
                kind = "an amount of money" if isinstance(mention.value, MoneyValue) else "another quantity"
                size = "one digit" if len(_DIGIT.findall(wrong)) == 1 else "more digits"
                yield f"{kind}, of {size}", case.edited(turn.path, turn.text.replace(mention.words, wrong))
        if amounts := [
            int(m.value.amount) for m in said if isinstance(m.value, MoneyValue) and m.words.startswith("$")
        ]:
            for _ in range(_WRONG_VALUES_IN_A_TURN):
                total = chance.randint(1, max(2 * sum(amounts), 1))
                if str(total) not in held:
                    yield "an added total", case.edited(turn.path, f"{turn.text}\nThe total is ${total}.")


def main() -> None:
    options = parser(__doc__).parse_args()
    if options.folder is None:
        print(f"public answers: skipped, since no folder was given as an argument or in ${VARIABLE}")
        return
    sets = read_sets(options.folder, options.part)
    for name, cases in sets.items():
        _report(name, cases)
        good = [*filter(is_good, cases)]
        others = [(f.metric, case.id) for case in good for f in SUITE.judge(case).failures if f.metric != VALUES]
        print(f"{name}: good answers rejected by other gates: {others or 'none'}")
    everything = [case for cases in sets.values() for case in cases]
    _report("all but the chats", [case for case in everything if not case.shape.messages])
    chance = random.Random(0)
    accepted = (case for case in everything if is_good(case) and not _is_rejected(case))
    tried = [(kind, not _is_rejected(copy)) for case in accepted for kind, copy in _wrong_copies(case, chance)]
    for kind in sorted(dict(tried)):
        print(f"random wrong values accepted, {kind}: {_rate(passed for each, passed in tried if each == kind)}")


if __name__ == "__main__":
    main()
