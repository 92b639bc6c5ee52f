"""What the prose gates do with a case's settings, and what they say. Wordings are in test_prose_sentences.py."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contractiq_eval.suites.contract.gates.prose import PROSE_GATES
from tests.prose.texts import HOSTILE_TEXTS
from tests.suites.contract.answers import SITUATIONS, case_of, failed_gates, findings

EVERY_GATE = {
    "requiredAnswerAlternatives": {},
    "requiresPenaltyMention": True,
    "requiresDomainAuthority": True,
    "requiredAnswerPhrases": ["penalty"],
}


def test_a_gate_whose_flag_is_not_set_is_skipped():
    skipped = {gate.name for gate in PROSE_GATES} - findings(case_of("Yes [1].")).keys()

    assert skipped == {"critical_fact_presence", "domain_authority", "required_answer_signal"}


@pytest.mark.parametrize(
    ("text", "gate", "detail"),
    [
        (
            "Yes. The **penalty** is $14,800 [1].",
            "critical_fact_consistency",
            "found “The **penalty** is $14,800”; expected USD 4,800.00",
        ),
        (
            "| Penalty | Notice |\n|---|---|\n| $4,800 [1] | sixty days |",
            "notice_period_consistency",
            "found “Notice … sixty days”; expected 30 calendar days",
        ),
        (
            "You can’t cancel [1].",
            "eligibility_consistency",
            "found “You can’t cancel”; expected that cancelling is allowed",
        ),
        ("It is 40 percent [1].", "unsupported_percentage", "found “It is 40 percent”; expected 25%"),
        ("Yes [99999999999].", "inline_citations", "found “[99999999999]”; expected [1] or [2] or [3]"),
    ],
)
def test_a_failure_shows_the_answers_own_words_and_the_expected_value(text, gate, detail):
    assert findings(case_of(text))[gate].detail == detail


def test_a_case_without_terms_says_what_was_not_judged():
    finding = findings(case_of("They should set aside $7,000 [1].", "no-terms"))["critical_fact_consistency"]

    assert finding.passed
    assert "no contract terms" in finding.message


def test_an_answer_past_the_limit_fails_every_prose_gate_as_an_ordinary_failure():
    found = findings(case_of("Yes [1].".ljust(100_001), expected=EVERY_GATE))

    assert len(found) == 11
    assert {(finding.passed, finding.crashed, finding.message) for finding in found.values()} == {
        (False, False, "The answer is longer than 100,000 characters, so it was not read.")
    }


@pytest.mark.parametrize(
    "marker", ["[1]", "[1][2]", "[1, 2]", "[1-3]", "[1–3]", "[^1]", "【1】", "［２］", "[1, p. 4]"]
)
def test_a_marker_that_names_returned_citations_passes(marker):
    assert failed_gates(case_of(f"Yes {marker}.")) == set()


@pytest.mark.parametrize(
    "text", ["Yes.", "See [1](https://example.com).", "- [x] Yes", "Yes [].", f"Yes [{'9' * 5000}]."]
)
def test_a_grounded_answer_needs_a_real_marker(text):
    assert failed_gates(case_of(text)) == {"inline_citations"}


@pytest.mark.parametrize(
    ("language", "text", "phrases"),
    [
        (
            "en",
            "I cannot answer reliably: no applicable contract clause was found.",
            ["cannot answer reliably", "no applicable contract clause"],
        ),
        (
            "pt-BR",
            "Não posso responder com segurança: nenhuma cláusula contratual aplicável foi encontrada.",
            ["Não posso responder com segurança", "nenhuma cláusula contratual aplicável"],
        ),
    ],
)
def test_a_refusal_needs_no_marker(language, text, phrases):
    assert failed_gates(case_of(text, "no-evidence", language, expected={"requiredAnswerPhrases": phrases})) == set()


@pytest.mark.parametrize(
    ("language", "phrase", "text", "is_supplied"),
    [
        ("en", "human review", "It needs **Human**\u00a0review.", True),
        ("en", "human review", "It needs a manual check.", True),
        ("en", "human review", "Ask a human reviewer.", False),
        ("en", "human review", "No human review is needed.", False),
        ("en", "human review", "It does not require human review.", False),
        ("en", "human review", "We do not offer human review.", False),
        ("en", "human review", "Human review is not needed.", False),
        ("en", "human review", "Human review: none", False),
        ("en", "human review", "It goes on without human review.", False),
        ("en", "human review", "It cannot go on without human review.", True),
        ("en", "human review", "I can't skip human review.", True),
        ("en", "human review", "No human review yet, so ask for human review.", True),
        ("pt-BR", "revisão humana", "Exige REVISAO HUMANA.", True),
        ("pt-BR", "revisão humana", "Revisão humana: dispensável.", False),
        ("pt-BR", "sem multa", "Sai sem multa.", True),
        ("pt-BR", "sem multa", "Não é sem multa.", False),
        ("pt-BR", "multa", "Sai sem multa.", False),
    ],
)
def test_required_phrases(language, phrase, text, is_supplied):
    expected = {"requiredAnswerPhrases": [phrase], "requiredAnswerAlternatives": {phrase: ["manual check"]}}

    assert (
        findings(case_of(text, "penalty", language, expected=expected))["required_answer_signal"].passed is is_supplied
    )


def test_the_language_code_is_judged_even_where_the_prose_is_too_short_to_tell():
    assert failed_gates(case_of("OK [1].", language="pt-BR")) == set()
    assert failed_gates(case_of("OK [1].", answer={"language": "pt-BR"})) == {"language_contract"}


@pytest.mark.parametrize("customer", ["Casa do Pão de Mel e Filhos", "No Penalty Ltd", "Sixty Days Notice 40% Co."])
def test_nothing_is_read_into_the_customers_name(customer):
    assert failed_gates(case_of(f"{customer} can cancel [1].", customer=customer)) == set()


def test_a_date_must_come_from_the_case():
    text = "The commitment runs to January 1, 2028 [1]."

    assert failed_gates(case_of(text, "no-terms")) == {"date_consistency"}
    assert failed_gates(case_of(text, "no-terms", expected={"allowedDates": ["2028-01-01"]})) == set()


def test_with_no_list_no_percentage_is_allowed():
    assert failed_gates(case_of("It is 25% [1].", expected={"allowedPercentages": []})) == {"unsupported_percentage"}


def test_a_contract_with_no_notice_may_say_so():
    assert failed_gates(case_of("No notice is required [1].", terms={"noticePeriodDays": 0})) == set()


@settings(max_examples=300)
@given(HOSTILE_TEXTS, st.sampled_from(list(SITUATIONS)), st.sampled_from(["en", "pt-BR"]))
def test_no_text_makes_a_gate_raise(text, situation, language):
    case = case_of("", situation, language, expected=EVERY_GATE)
    case = case.model_copy(update={"answer": case.answer.model_copy(update={"answer": text})})

    assert [finding.detail for finding in findings(case).values() if finding.crashed] == []
