from dataclasses import replace
from datetime import date

import pytest

from contractiq_eval.reference.search import find_evidence
from contractiq_eval.suites.contract.models import Language
from tests.reference.samples import ACME, GLOBEX, INITECH, TODAY, WORLD


def find(question="What is the penalty?", *, language=Language.ENGLISH, contract=ACME, day=TODAY, index=WORLD.index):
    return find_evidence(index, question, language, contract, day)


def files(passages):
    return [passage.document.file for passage in passages]


def acme_index(**changes):
    """ACME's current contract alone, with its manifest entry changed."""
    passages = [passage for passage in WORLD.index if passage.document.version == "2.0"]
    return [replace(passage, document=passage.document.replace(**changes)) for passage in passages]


@pytest.mark.parametrize(("day", "version"), [(date(2026, 6, 30), "1.0"), (date(2026, 7, 1), "2.0")])
def test_only_the_version_in_force_is_cited(day, version):
    assert [p.document.version for p in find(day=day) if p.document.is_agreement] == [version]


def test_another_customers_contract_is_not_cited_however_well_it_matches():
    found = find("What does the ACME Managed Services Agreement say on handover and backups?", contract=GLOBEX)

    assert files(found) == ["contracts/globex-support-v1.md", "policies/cancellation-policy-en-v1.md"]


@pytest.mark.parametrize("scope", [{"contract_id": GLOBEX.id}, {"customer_id": GLOBEX.customer_id}])
def test_the_customer_and_the_contract_must_both_match(scope):
    assert find(index=acme_index(**scope)) == []


def test_a_policy_alone_is_not_evidence():
    assert find(contract=INITECH) == []


def test_an_agreement_with_the_customer_is_evidence_and_general_terms_are_not():
    assert len(find(index=acme_index(contract_id=None))) == 1
    assert find(index=acme_index(contract_id=None, customer_id=None)) == []


def test_a_portuguese_question_finds_the_english_clause_and_the_portuguese_policy():
    clause, policy = find("Qual é a multa?", language=Language.PORTUGUESE)

    assert (clause.section, clause.page) == ("3. Cancellation and early termination", 2)
    assert (policy.document.document_key, policy.section) == ("policy-cancellation-pt-br", "Elegibilidade e multa")


def test_the_question_picks_the_passage():
    assert find("How long does the review of a request take?")[0].section == "4. Review of a request"


def test_the_contract_is_cited_even_where_no_word_matches_and_a_policy_is_not():
    index = [replace(passage, section="Scope", text="Nothing relevant.") for passage in WORLD.index]

    assert files(find(index=index)) == ["contracts/acme-managed-services-v2.md"]
