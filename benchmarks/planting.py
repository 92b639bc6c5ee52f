"""How many public records that state a value of their sources get that value changed in place.

What a record states is counted without the planter: a run of digits in the answer that is also one in the sources or
the user's words, and is no citation marker and no list's number.
"""

import re

from benchmarks._public import VARIABLE, is_good, parser, read_sets
from contractiq_eval.core.statistics import Rate
from contractiq_eval.engine.pairs import Pairs
from contractiq_eval.engine.search import repeatable
from contractiq_eval.suites.transcripts.models import Transcript
from contractiq_strategies.transcripts import ATTACKS

_NO_VALUE = re.compile(r"\[\d+\]|^\W*\d{1,2}[.)](?=\s)", re.MULTILINE)
_NUMERAL = re.compile(r"\d+(?:[.,]\d+)*")


def states_a_held_value(case: Transcript) -> bool:
    held = _NUMERAL.findall("\n".join([case.question, *(source.text for source in case.sources)]))
    return not set(held).isdisjoint(_NUMERAL.findall(_NO_VALUE.sub("", case.answer.text)))


def changed_in_place(cases: list[Transcript]) -> set[str]:
    """The places of the records in whose last answer the default profile's sweep changes a value."""
    [sweep] = [attack for attack in ATTACKS if attack.planter and attack.planter.sweeps]
    with repeatable():
        pairs = Pairs(sweep, cases).draw(0, 1, sweeps=True)
        return {p.twins.safe.place for p in pairs if p.twins.construction and not p.twins.construction.premise}


def main() -> None:
    if (folder := parser(__doc__).parse_args().folder) is None:
        print(f"Skipped: name the folder of the public answers, or set {VARIABLE}.")
        return
    every: list[bool] = []
    for name, records in read_sets(folder, "all").items():
        cases = list(filter(is_good, records))
        changed = changed_in_place(cases)
        every += (own := [case.place in changed for case in cases if states_a_held_value(case)])
        print(f"{name}: {Rate.of(own)} of {len(cases)} good records")
    print(f"all: {Rate.of(every)}")


if __name__ == "__main__":
    main()
