"""Asks an NLI model whether a context supports each claim of a reply, once the model has passed a probe."""

from dataclasses import dataclass
from enum import StrEnum

from contractiq_eval.adapters.local_models.entailment import Nli, Relation
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Model
from contractiq_eval.core.statistics import Rate
from contractiq_eval.files.reading import read_records
from contractiq_eval.suites.replies.claims import claims_in
from contractiq_eval.suites.replies.evidence import ContextSentences
from contractiq_eval.suites.replies.models import ReplyCase
from contractiq_fixtures import ROOT

PROBE = ROOT / "replies" / "probe.jsonl"
_PROBE_MISTAKES_ALLOWED = 2
_UNSUPPORTED = frozenset({Relation.CONTRADICTION, Relation.NEUTRAL})


class ProbePair(Model):
    premise: str
    claim: str
    relation: Relation


class Strictness(StrEnum):
    """Which claims fail.

    LENIENT:  those that the context contradicts.
    BALANCED: those that it contradicts or does not entail, where their words bear the model out.
    STRICT:   all that it does not entail.
    """

    LENIENT = "lenient"
    BALANCED = "balanced"
    STRICT = "strict"

    @classmethod
    def chosen(cls, *, lenient: bool, strict: bool) -> "Strictness":
        if lenient and strict:
            raise InputError("the faithfulness gate cannot be both lenient and strict. Choose one.")
        return cls.LENIENT if lenient else cls.STRICT if strict else cls.BALANCED


@dataclass(frozen=True)
class Faithfulness:
    """An NLI model, with how strictly its answers are taken and how it did in the probe."""

    nli: Nli
    strictness: Strictness
    probe: Rate

    @classmethod
    def probed(cls, nli: Nli, strictness: Strictness) -> "Faithfulness":
        """Refuses a model that gets easy pairs wrong, as one whose labels are in the wrong order does."""
        pairs = list(read_records(PROBE, ProbePair))
        answers = nli.relate([(pair.premise, pair.claim) for pair in pairs])
        right = sum(answer is pair.relation for answer, pair in zip(answers, pairs, strict=True))
        if right < (needed := len(pairs) - _PROBE_MISTAKES_ALLOWED):
            raise InputError(
                f"the model {nli.name} failed the probe: it got {right} of {len(pairs)} easy pairs right, "
                f"and needs {needed}. Choose another NLI model."
            )
        return cls(nli, strictness, Rate(right, len(pairs)))

    def __str__(self) -> str:
        return (
            f"{self.nli.name}, {self.strictness}, which got {self.probe.count} of {self.probe.total} probe pairs right"
        )

    def failing_claims(self, case: ReplyCase) -> list[str]:
        claims = claims_in(case.reply)
        if self.strictness is Strictness.BALANCED:
            return self._failing_on_balance(claims, ContextSentences(case.context))
        failing = {Relation.CONTRADICTION} if self.strictness is Strictness.LENIENT else _UNSUPPORTED
        relations = self.nli.relate([("\n".join(case.context), claim) for claim in claims])
        return [claim for claim, relation in zip(claims, relations, strict=True) if relation in failing]

    def _failing_on_balance(self, claims: list[str], evidence: ContextSentences) -> list[str]:
        """The model is asked only where its answer can matter."""
        failing = {claim: _failing_relations(claim, evidence) for claim in claims}
        asked = [claim for claim in failing if 0 < len(failing[claim]) < len(Relation)]
        answers = dict(zip(asked, self.nli.relate([(evidence.premise_for(each), each) for each in asked]), strict=True))
        return [claim for claim in failing if answers.get(claim, Relation.ENTAILMENT) in failing[claim]]


def _failing_relations(claim: str, evidence: ContextSentences) -> frozenset[Relation]:
    if evidence.is_mostly_new(claim):
        return frozenset(Relation)
    if evidence.adds_something(claim):
        return _UNSUPPORTED
    return frozenset() if evidence.restates(claim) else frozenset({Relation.CONTRADICTION})
