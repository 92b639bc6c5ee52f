from hypothesis import example, given
from hypothesis import strategies as st

from contractiq_eval.engine.mutation.runner import MOST_WRONG_FOR_A_PACK, suspected_places


@given(st.sets(st.integers(0, 199)))
@example(set(range(0, 200, 2)))
def test_a_pack_stops_early_and_still_suspects_every_case_that_it_has_not_got_right(wrong):
    tried = set()

    def is_wrong(case):
        tried.add(case)
        return case in wrong

    assert set(suspected_places(range(200), is_wrong)) == set(range(200)) - (tried - wrong)
    assert len(tried & wrong) == min(len(wrong), MOST_WRONG_FOR_A_PACK)
