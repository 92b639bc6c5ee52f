import pytest

from contractiq_eval.core.events import finish
from contractiq_eval.core.profile import Search
from contractiq_eval.engine.mutation import run
from contractiq_eval.engine.target import Target


@pytest.mark.slow
def test_after_fuzzing_the_survivors_of_a_short_first_round_still_meet_every_generated_case(monkeypatch, tmp_path):
    def mutated(*, is_fuzzed):
        plan = run.MutationPlan(Target("fields"), Search(examples=4, workers=2), tmp_path, is_fuzzed=is_fuzzed)
        return finish(run.mutate(plan))

    monkeypatch.setattr(run, "_ROUND", 2)
    whole, in_rounds = mutated(is_fuzzed=False), mutated(is_fuzzed=True)

    assert not in_rounds.from_cache
    assert in_rounds.cases == whole.cases
    assert [each.is_killed for each in in_rounds.mutants] == [each.is_killed for each in whole.mutants]
