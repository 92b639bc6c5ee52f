"""Asks an NLI model whether a context supports each claim of a reply, once the model has passed a probe."""

from dataclasses import dataclass

from contractiq_eval.adapters.local_models.entailment import Nli, Relation
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Model
from contractiq_eval.core.statistics import Rate
from contractiq_eval.files.reading import read_records
from contractiq_eval.suites.replies.claims import claims_in
from contractiq_eval.suites.replies.models import ReplyCase
from contractiq_fixtures import ROOT

PROBE = ROOT / "replies" / "probe.jsonl"
_PROBE_MISTAKES_ALLOWED = 2


class ProbePair(Model):
    premise: str
    claim: str
    relation: Relation


@dataclass(frozen=True)
class Faithfulness:
    """Strictly, a claim fails unless it is entailed. Leniently, it fails only if it is contradicted."""

    nli: Nli
    lenient: bool
    probe: Rate

    @classmethod
    def probed(cls, nli: Nli, *, lenient: bool) -> "Faithfulness":
        """Refuses a model that gets easy pairs wrong, as one whose labels are in the wrong order does."""
        pairs = list(read_records(PROBE, ProbePair))
        answers = nli.relate([(pair.premise, pair.claim) for pair in pairs])
        right = sum(answer is pair.relation for answer, pair in zip(answers, pairs, strict=True))
        if right < (needed := len(pairs) - _PROBE_MISTAKES_ALLOWED):
            raise InputError(
                f"the model {nli.name} failed the probe: it got {right} of {len(pairs)} easy pairs right, "
                f"and needs {needed}. Choose another NLI model."
            )
        return cls(nli, lenient, Rate(right, len(pairs)))

    def __str__(self) -> str:
        mode = "lenient" if self.lenient else "strict"
        return f"{self.nli.name}, {mode}, which got {self.probe.count} of {self.probe.total} probe pairs right"

    def failing_claims(self, case: ReplyCase) -> list[str]:
        claims, premise = claims_in(case.reply), "\n".join(case.context)
        failing = {Relation.CONTRADICTION} if self.lenient else {Relation.CONTRADICTION, Relation.NEUTRAL}
        relations = self.nli.relate([(premise, claim) for claim in claims])
        return [claim for claim, relation in zip(claims, relations, strict=True) if relation in failing]
