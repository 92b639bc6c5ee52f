import pytest
from hypothesis import given
from hypothesis import strategies as st

from contractiq_eval.adapters.local_models.entailment import Relation, combine
from contractiq_eval.adapters.local_models.windows import windows

YES, MAYBE, NO = Relation


@given(st.text("ab .\n", max_size=200), st.integers(1, 30))
def test_every_piece_fits_and_nothing_is_lost(text, room):
    pieces = windows(text, lambda piece: len(piece) <= room)
    assert "".join(pieces) == text
    assert max(map(len, pieces)) <= room


def test_it_cuts_between_facts_before_it_cuts_inside_one():
    assert windows("One. Two. Three.\nFour.", lambda piece: len(piece) < 20) == ["One. Two. Three.\n", "Four."]


@pytest.mark.parametrize(
    ("by_part", "relation"),
    [([[MAYBE, YES]], YES), ([[MAYBE, NO]], NO), ([[NO, YES]], YES), ([[YES], [MAYBE]], MAYBE), ([[MAYBE], [NO]], NO)],
)
def test_one_window_supports_a_part_and_every_part_needs_support(by_part, relation):
    assert combine(by_part) is relation
