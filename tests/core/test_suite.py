from contractiq_eval import Case, Gate, Rule, Suite
from contractiq_eval.core.report import Check, Report, Section, Status

HOLDS = Gate("holds", "It holds.", [Rule(lambda _: [], "Unused.")])
FAILS = Gate("fails", "It fails.", [Rule(lambda _: ["14,800"], "Wrong amount.", lambda _: "4,800")])
IDLE = Gate("idle", "It does not apply.", [Rule(lambda _: True, "Unused.")], applies=lambda _: False)
RAISES = Gate("raises", "It raises.", [Rule(lambda _: int("secret"), "Unused.")])


def judge(*gates):
    return Suite("toy", Case, gates).judge(Case())


def test_one_failure_fails_the_case():
    assert judge(HOLDS).passed
    assert not judge(HOLDS, FAILS, HOLDS).passed


def test_the_deciding_words_are_shown_but_not_stored():
    verdict = judge(FAILS)
    assert verdict.failures[0].detail == "found “14,800”; expected 4,800"
    assert verdict.to_json()["findings"] == [{"metric": "fails", "passed": False, "message": "Wrong amount."}]


def test_a_gate_that_does_not_apply_is_skipped_not_passed():
    verdict = judge(HOLDS, IDLE)
    assert ([finding.metric for finding in verdict.findings], verdict.skipped) == (["holds"], ("idle",))


def test_a_case_that_no_gate_judged_has_not_passed():
    assert (judge(IDLE).passed, judge(IDLE).error) == (False, "No gate applies to this case.")


def test_a_gate_that_raises_is_an_error_and_the_rest_still_run():
    verdict = judge(RAISES, HOLDS)
    assert (verdict.passed, verdict.error) == (False, "raises: The gate raised ValueError.")
    assert verdict.findings[1].passed
    assert "secret" not in str(verdict.to_json())


def test_an_empty_or_wholly_skipped_report_has_not_passed():
    passed, skipped = Section("a", "", [Check("a", Status.PASSED)]), Section.skipped("b", "")
    assert Report("harden", [passed, skipped]).passed
    assert not Report("harden", [skipped]).passed
    assert not Report("harden", [passed, Section("c", "", [])]).passed
