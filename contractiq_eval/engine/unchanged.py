"""Reports the records that a gate gets wrong as they are: once, and not under every attack."""

from collections import defaultdict

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.core.case import Case
from contractiq_eval.core.feature import Feature, defect
from contractiq_eval.core.record import Record
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.engine.causes import UNCHANGED
from contractiq_eval.engine.counterexample import Counterexample, origin_of
from contractiq_eval.engine.diagnosis import named_by
from contractiq_eval.engine.flakiness import Repeater
from contractiq_eval.engine.fuzz_result import Observations, RecordCounts
from contractiq_eval.engine.holes import describe
from contractiq_eval.engine.seeds import Screening
from contractiq_eval.engine.tally import Failure
from contractiq_eval.engine.target import GateFault, Target

_AS_GIVEN = defect("unchanged", "as it was given")


def _place(case: Case) -> str:
    return case.place if isinstance(case, Record) else f"case {case.id}"


def with_screening(
    seen: Observations, screening: Screening, target: Target, judge: GateUnderTest, seed: int
) -> Observations:
    """Adds what became of the records. Every shard screens them, and the first one reports on it."""
    repeater = Repeater(judge)
    groups: defaultdict[tuple[Feature, ...], list[tuple[Case, Verdict]]] = defaultdict(list)
    for case, verdict in screening.rejected if seen.shard.index == 1 else ():
        features = named_by(verdict, target) if verdict.error else (_AS_GIVEN, *named_by(verdict, target))
        if features in groups or repeater.confirms(case, verdict):
            groups[features].append((case, verdict))

    def failure(features: tuple[Feature, ...], case: Case, verdict: Verdict) -> Failure:
        fault = GateFault.ERROR if verdict.error else GateFault.FALSE_ALARM
        origin = origin_of(target, UNCHANGED, fault, seed, [feature.name for feature in features])
        saved = Counterexample.found(target.suite.name, case, None, origin)
        return Failure(
            attack=UNCHANGED,
            gate="",
            fault=fault,
            features=features,
            is_explained=True,
            count=len(groups[features]),
            is_shrunk=True,
            hole=describe(saved, target.suite, fault, verdict, None),
            saved=saved.to_json(),
        )

    rejected = tuple(_place(case) for case, _ in screening.rejected)
    return seen.replace(
        records=RecordCounts(
            given=len(target.seeds), rejected=rejected, unbound=dict(screening.unbound), flawed=screening.flawed
        ),
        unchanged=tuple(failure(features, *own[0]) for features, own in groups.items()),
        flakiness=repeater.found,
    )
