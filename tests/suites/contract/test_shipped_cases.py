"""The package ships a choice of the labelled cases. `make shipped-cases` chooses again."""

import pytest

from contractiq_eval.engine.mutation import bank
from contractiq_eval.engine.target import Target
from contractiq_eval.files.reading import read_records
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_eval.suites.contract.unexercised import unexercised_entries
from contractiq_fixtures import ROOT

SHIPPED = ROOT / "contract" / "cases" / "chosen.jsonl.gz"


def test_the_packages_data_is_small():
    assert sum(path.stat().st_size for path in ROOT.rglob("*") if path.is_file()) < 1_000_000


def test_mutation_finds_the_shipped_cases():
    assert SHIPPED in bank.corpus_files(Target("contract"))


@pytest.mark.slow
def test_every_shipped_case_agrees_with_its_label(cli):
    assert cli("check", SHIPPED).code == 0


@pytest.mark.slow
def test_every_sentence_pattern_decides_a_shipped_case():
    unexercised = unexercised_entries(list(read_records(SHIPPED, ContractCase)))

    assert unexercised["en: sentence patterns"] + unexercised["pt-BR: sentence patterns"] == []
