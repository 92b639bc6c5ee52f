"""The faithfulness gate on a sample of the public answers that are nearest to support replies. It needs a model."""

import json
from collections.abc import Sequence
from pathlib import Path

from benchmarks._public import VARIABLE, digest, is_good, parser, read_sets
from contractiq_eval.adapters.local_models.entailment import DEFAULT_NLI_MODEL, Relation, load_nli
from contractiq_eval.adapters.local_models.loading import extra_is_installed
from contractiq_eval.core.statistics import Rate
from contractiq_eval.suites.replies.faithfulness import Faithfulness, Strictness
from contractiq_eval.suites.replies.models import ReplyCase

_SAMPLE = {"ragtruth-qa": 30, "mtrag": 15}
"""How many faithful answers, and at most how many unfaithful ones."""
_CACHE = Path("TestResults/nli-answers.jsonl")


class _CachedNli:
    """Keeps the model's answers on disk under a hash of each pair, since it takes most of a second for one."""

    name = DEFAULT_NLI_MODEL

    def __init__(self) -> None:
        _CACHE.parent.mkdir(exist_ok=True)
        _CACHE.touch()
        self._answers = dict(map(json.loads, _CACHE.read_text().splitlines()))

    def relate(self, pairs: Sequence[tuple[str, str]]) -> list[Relation]:
        keys = [f"{digest(json.dumps([self.name, *pair])):x}" for pair in pairs]
        for key, pair in zip(keys, pairs, strict=True):
            if key not in self._answers:
                [self._answers[key]] = load_nli(self.name).relate([pair])
                with _CACHE.open("a") as cache:
                    print(json.dumps([key, self._answers[key]]), file=cache)
        return [Relation(self._answers[key]) for key in keys]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--strictness", type=Strictness, choices=list(Strictness), default=Strictness.BALANCED)
    options = arguments.parse_args()
    if options.folder is None or not extra_is_installed():
        print(f"faithfulness: skipped, since it needs the models extra, and a folder as an argument or in ${VARIABLE}")
        return
    sets, gate = read_sets(options.folder, options.part), Faithfulness.probed(_CachedNli(), options.strictness)
    for name, size in _SAMPLE.items():
        shuffled = sorted(sets[name], key=lambda case: digest(case.id))
        for label, is_faithful in (("faithful", True), ("unfaithful", False)):
            sample = [case for case in shuffled if is_good(case) is is_faithful][:size]
            replies = [ReplyCase(context=case.record["contexts"], reply=case.answer.text) for case in sample]
            print(f"{name}, {label} answers rejected: {Rate.of([bool(gate.failing_claims(each)) for each in replies])}")


if __name__ == "__main__":
    main()
