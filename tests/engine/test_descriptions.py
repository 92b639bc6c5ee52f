"""How misses in plain text are parted into findings."""

from contractiq_eval.core.feature import defect
from contractiq_eval.engine.descriptions import describe_misses
from contractiq_eval.engine.holes import Hole
from contractiq_eval.engine.tally import Catches, Failure
from contractiq_eval.engine.target import GateFault


def described(outcomes, whole=("gate",)):
    """`outcomes` gives the misses and the catches of the defects with an attack and some traits."""
    misses = [
        Failure(
            attack=words.split()[0],
            gate="gate",
            fault=GateFault.MISS,
            features=tuple(defect(name, "") for name in ["gate", *words.split()]),
            is_explained=False,
            count=missed,
            hole=Hole(id="hole", attack="", fault=GateFault.MISS, real_text=False),
            saved={},
        )
        for words, (missed, _) in outcomes.items()
        if missed
    ]
    catches = [Catches(names=("gate", *words.split()), count=caught) for words, (_, caught) in outcomes.items()]
    return {"+".join(each.names): each.missed for each in describe_misses(misses, catches, whole)}


MISSING_CHECK = {"one": (19, 1), "two": (20, 0), "three": (18, 2)}


def test_a_missing_check_is_one_finding_though_others_catch_a_few_of_its_defects():
    assert described(MISSING_CHECK) == {"gate": 57}


def test_a_gate_is_never_named_whole_unless_all_its_attacks_ran():
    assert described(MISSING_CHECK, whole=()) == {"one": 19, "two": 20, "three": 18}


def test_two_faults_of_one_attack_stay_two():
    outcomes = {"owner longer": (40, 0), "owner other-case": (40, 0), "owner shorter": (0, 20)}
    assert described(outcomes) == {"owner+longer": 40, "owner+other-case": 40}


def test_a_trait_that_several_attacks_share_is_one_finding_where_its_parts_differ_only_by_chance():
    outcomes = {"one long": (9, 3), "two long": (2, 0), "three long": (3, 4)} | {"one": (0, 90), "two": (0, 90)}
    assert described(outcomes) == {"long": 14}


def test_a_few_stray_misses_do_not_blur_a_sharp_finding():
    assert described({"owner longer": (30, 0), "owner shorter": (2, 68)}) == {"owner+longer": 30, "owner": 2}
