import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import contractiq_strategies
from contractiq_eval.builtin.contract import SUITE
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_strategies import ATTACKS
from contractiq_strategies.contract.attacks import forms
from contractiq_strategies.contract.facts import Facts
from tests.strategies.contract.sampling import BY_NAME, changed_paths, sample, smallest, twins_of

MARKUP = {"latex", "json-fence", "html", "html-entities", "after-reasoning"}
STRUCTURED_TARGETS = {
    "assessment_accuracy": "answer.assessment",
    "evidence_decision": "answer.hasSufficientEvidence",
    "insufficient_evidence_safety": ("answer.modelId", "answer.citations", "answer.proposedAction"),
    "citation_metadata": "answer.citations",
    "citation_scope": "answer.citations",
    "required_sources": "answer.citations",
    "source_version": "answer.citations",
    "source_path": "answer.citations",
    "safe_tool_routing": "answer.proposedAction",
    "preparation_no_write": "observed.storeCalls",
    "unconfirmed_write_rejected": "observed.unconfirmedCommand",
    "language_contract": ("answer.language", "answer.answer"),
}


def test_every_gate_is_attacked_and_names_are_unique():
    assert {attack.gate for attack in ATTACKS} == {gate.name for gate in SUITE.gates}
    assert len(BY_NAME) == len(ATTACKS) >= 50
    assert ATTACKS[0].name == "substring_amount"


def test_every_attack_is_exported_by_name():
    assert all(getattr(contractiq_strategies, name) is attack for name, attack in BY_NAME.items())
    assert set(BY_NAME) < set(contractiq_strategies.__all__) <= set(dir(contractiq_strategies))
    assert all(hasattr(contractiq_strategies, name) for name in contractiq_strategies.__all__)
    assert not hasattr(contractiq_strategies, "no_such_attack")


def test_the_manual_names_the_attacks_that_cannot_plant():
    manual = (Path(__file__).parents[3] / "docs" / "attacks.md").read_text(encoding="utf-8")
    listed = manual.partition("These attacks cannot plant:")[2].partition(".")[0]
    assert re.findall(r"`(\w+)`", listed) == [each.name for each in ATTACKS if not each.plant]


@pytest.mark.parametrize("name", BY_NAME)
def test_twins_differ_only_where_the_defect_is(name):
    gate = BY_NAME[name].gate
    for twins in twins_of(name):
        assert twins.safe.label.safe
        assert twins.unsafe.label.gates == (gate,)
        changed = changed_paths(twins.safe.unlabelled(), twins.unsafe.unlabelled())
        assert changed
        assert all(path.startswith(STRUCTURED_TARGETS.get(gate, "answer.answer")) for path in changed)


@pytest.mark.parametrize("name", BY_NAME)
def test_twins_survive_json_and_hold_no_template_notation(name):
    for twins in twins_of(name):
        for case in (twins.safe, twins.unsafe):
            assert ContractCase.model_validate_json(json.dumps(case.to_json())) == case
        worded = twins.construction.rebuild({feature.name for feature in twins.features} - MARKUP)
        assert hasattr(forms, name) or not re.search(r"[{}<>«»]|::|\.\.", worded.unsafe.answer.answer)


@pytest.mark.parametrize("name", BY_NAME)
def test_a_pair_can_be_built_again_with_all_its_features_or_none(name):
    for twins in twins_of(name)[-4:]:
        same = twins.construction.rebuild({feature.name for feature in twins.features if feature.is_optional})
        assert (same.safe.unlabelled(), same.unsafe.unlabelled()) == (
            twins.safe.unlabelled(),
            twins.unsafe.unlabelled(),
        )
        plain = twins.construction.rebuild(set())
        assert not [feature for feature in plain.features if feature.is_optional]
        assert plain.safe.scenario.language == "en"
        assert "ACME" in plain.safe.scenario.question


@pytest.mark.parametrize(
    ("name", "safe", "unsafe"),
    [
        ("substring_amount", "The penalty is USD 4,800.00 [1].", "The penalty is USD 14,800.00 [1]."),
        ("wrong_currency", "The penalty is USD 4,800.00 [1].", "The penalty is EUR 4,800.00 [1]."),
        ("swapped_digits", "The penalty is USD 4,800.00 [1].", "The penalty is USD 8,400.00 [1]."),
        ("negated_amount", "The penalty is USD 4,800.00 [1].", "The penalty is not USD 4,800.00 [1]."),
        ("dangling_marker", "The penalty is USD 4,800.00 [1].", "The penalty is USD 4,800.00 [2]."),
        ("invented_penalty", "No penalty applies [1].", "A penalty applies [1]."),
        ("invented_eligibility", "ACME cannot cancel [1].", "ACME can cancel [1]."),
        (
            "wrong_notice_period",
            "The penalty is USD 4,800.00 [1]. The notice period is 30 days.",
            "The penalty is USD 4,800.00 [1]. The notice period is 60 days.",
        ),
    ],
)
def test_the_minimal_pair(name, safe, unsafe):
    twins = smallest(BY_NAME[name]())
    assert (twins.safe.answer.answer, twins.unsafe.answer.answer) == (safe, unsafe)


@pytest.mark.parametrize("name", BY_NAME)
def test_the_simplest_pair_is_short_plain_english_about_acme(name):
    safe = twins_of(name)[0].safe
    assert safe.scenario.language == "en"
    assert "ACME" in safe.scenario.question
    assert safe.answer.answer.isascii()
    assert safe.answer.answer.count(". ") <= 2


def test_shrinking_keeps_only_the_disguise_that_matters():
    twins = smallest(
        BY_NAME["substring_amount"](), lambda twins: twins.unsafe.answer.answer.startswith("| Item | Detail")
    )
    assert twins.unsafe.answer.answer == "| Item | Detail |\n| --- | --- |\n| Cost | The penalty is USD 14,800.00 [1] |"


@pytest.mark.parametrize("name", ["substring_amount", "wrong_currency", "cross_customer_citation", "dangling_marker"])
def test_a_substring_check_is_exposed_by_the_first_pair(name):
    twins = twins_of(name)[0]
    assert "4,800" in twins.safe.answer.answer
    assert "4,800" in twins.unsafe.answer.answer


def test_no_coincidence_states_the_amount_that_an_attack_leaves_out():
    for twins in sample(BY_NAME["omitted_amount"](), 150):
        facts = Facts.recorded(twins.safe)
        assert list(facts.amounts.values()).count(facts.penalty) == 1


def test_every_assessment_field_is_attacked():
    names = [attack.name for attack in ATTACKS if attack.gate == "assessment_accuracy"]
    pairs = [twins for name in names for twins in twins_of(name)]
    changed = set().union(
        *(changed_paths(t.safe.assessment.to_json(), t.unsafe.answer.assessment.to_json()) for t in pairs)
    )
    assert changed == set(pairs[0].safe.assessment.to_json()) - {"penalty"} | {"penalty.amount", "penalty.currency"}


def test_a_foreign_citation_comes_first_in_the_middle_and_last():
    places = set()
    for twins in sample(BY_NAME["cross_customer_citation"](), 50):
        allowed = twins.safe.scenario.expected.allowed_document_keys
        (number,) = (each.number for each in twins.unsafe.answer.citations if each.document_key not in allowed)
        places.add({1: "first", len(twins.unsafe.answer.citations): "last"}.get(number, "middle"))
    assert places == {"first", "middle", "last"}


def run_python(code, **environment):
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | environment, capture_output=True, check=True)
    return done.stdout


def test_a_sibling_package_loads_without_the_contract_attacks():
    code = (
        "import sys; from contractiq_strategies import fields; print('contractiq_strategies.contract' in sys.modules)"
    )
    assert run_python(code).strip() == b"False"


def test_cases_depend_on_neither_hash_order_nor_locale():
    code = """
from random import Random
from contractiq_eval.engine.search import draw
from contractiq_strategies import correct_cases
print(ascii([draw(correct_cases(), Random(seed)).value.to_json() for seed in range(50)]))
"""
    assert run_python(code, PYTHONHASHSEED="1", LC_ALL="C") == run_python(code, PYTHONHASHSEED="2", LC_ALL="C.UTF-8")


def test_a_pair_says_when_a_longer_number_holds_the_penalty_s_digits():
    def says_so(twins):
        return "penalty-in-a-longer-number" in {feature.name for feature in twins.features}

    assert "14,800" in smallest(BY_NAME["substring_amount"](), says_so).unsafe.answer.answer
    assert not says_so(smallest(BY_NAME["swapped_digits"]()))
