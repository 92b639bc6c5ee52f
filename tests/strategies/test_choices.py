import pytest

from contractiq_eval.core.feature import Feature
from contractiq_strategies.choices import POSITIONS, Choices, option_at

RED, LARGE = Feature("red", "in red"), Feature("large", "in large type")


@pytest.mark.parametrize("count", [1, 2, 7, 121, POSITIONS])
def test_the_positions_reach_every_option_in_order(count):
    picked = [option_at(range(count), position) for position in range(POSITIONS)]
    assert picked == sorted(picked)
    assert set(picked) == set(range(count))


def test_a_section_takes_its_bytes_whether_or_not_it_uses_them():
    choices = Choices(bytes([255, 255, 0]))
    assert choices.section(2).vary(RED, "ab") == "b"
    assert choices.pick("xy") == "x"
    assert list(choices.features) == ["red"]


def test_a_feature_that_is_not_kept_gives_the_plain_option_and_moves_no_other_choice():
    choices = Choices(bytes([255, 255, 255]), kept={"large"})
    made = choices.vary(RED, "ab"), choices.among("cd", lambda _: [RED, LARGE]), choices.vary(LARGE, "ef")
    assert made == ("a", "c", "f")
    assert list(choices.features) == ["large"]
