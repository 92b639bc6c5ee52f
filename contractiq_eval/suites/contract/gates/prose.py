"""The gates on the answer's prose."""

from collections.abc import Iterable

from contractiq_eval.core.gate import Gate, Rule
from contractiq_eval.core.verdict import Finding
from contractiq_eval.suites.contract.rules import money, stances, timing, wording
from contractiq_eval.suites.contract.subject import ContractSubject

_TOO_LONG = f"The answer is longer than {wording.LONGEST_ANSWER:,} characters, so it was not read."
_NO_TERMS = "The case has no contract terms, so only amounts given as the penalty or the cost of leaving were judged."


class ProseGate(Gate[ContractSubject]):
    """Fails an answer that is too long without reading it."""

    def _judge(self, subject: ContractSubject) -> Finding | None:
        if wording.is_too_long(subject) and (self.applies is None or self.applies(subject)):
            return Finding(self.name, False, _TOO_LONG, f"found {len(subject.answer.answer):,} characters")
        return super()._judge(subject)


def _any_of(values: Iterable[object]) -> str:
    return " or ".join(map(str, values)) or "none"


def _penalty(case: ContractSubject) -> object:
    return case.assessment.penalty


def _notice(case: ContractSubject) -> str:
    return f"{timing.notice_days(case)} calendar days"


def _language(case: ContractSubject) -> str:
    return case.scenario.language.value


def _returned_markers(case: ContractSubject) -> str:
    return _any_of(f"[{citation.number}]" for citation in case.answer.citations)


PROSE_GATES: tuple[Gate[ContractSubject], ...] = (
    ProseGate(
        "language_contract",
        "The language code matches the request, and the prose is in that language.",
        [
            Rule(wording.wrong_language_code, "The language code is not the one requested.", _language),
            Rule(wording.gives_no_answer, "There is a reasoning block, and no answer after it.", _language),
            Rule(wording.wrong_prose_language, "The prose is not in the language requested.", _language),
        ],
    ),
    ProseGate(
        "inline_citations",
        "A grounded answer has a marker, and every marker names a returned citation.",
        [
            Rule(wording.lacks_a_marker, "The answer has no citation marker.", _returned_markers),
            Rule(wording.stray_markers, "A marker names a citation that was not returned.", _returned_markers),
            Rule(wording.invented_labels, "A marker is an invented label.", _returned_markers),
        ],
    ),
    ProseGate(
        "critical_fact_presence",
        "The penalty is stated as money, in the right currency.",
        [Rule(money.omits_the_penalty, "The penalty amount is not stated.", _penalty)],
        applies=money.requires_the_penalty,
    ),
    ProseGate(
        "critical_fact_consistency",
        "What the prose says of the penalty, the fee and the chargeable periods agrees with the facts.",
        [
            Rule(money.wrong_penalties, "An amount given as the penalty is wrong.", _penalty),
            Rule(money.wrong_monthly_penalties, "An amount given as the penalty for each month is wrong.", _penalty),
            Rule(stances.denials_of_the_penalty, "The prose denies a penalty that applies.", _penalty),
            Rule(stances.invented_penalties, "The prose asserts a penalty that does not apply.", lambda _: "none"),
            Rule(
                money.wrong_fees,
                "An amount given as the monthly fee is wrong.",
                lambda case: case.contract and case.contract.monthly_fee,
            ),
            Rule(
                money.wrong_monthly_amounts,
                "An amount for each month is neither the fee nor its share of the penalty.",
                lambda case: case.contract and f"the fee of {case.contract.monthly_fee}, or the fee times the rate",
            ),
            Rule(
                money.wrong_period_counts,
                "The count of chargeable periods is wrong.",
                lambda case: case.assessment.chargeable_monthly_periods,
            ),
            Rule(
                money.unexplained_amounts,
                "An amount does not follow from the contract's terms.",
                lambda case: f"the penalty of {_penalty(case)}, the fee, or a step from one to the other",
            ),
        ],
        caveat=lambda case: _NO_TERMS if case.contract is None else "",
    ),
    ProseGate(
        "notice_period_consistency",
        "Every duration given as the notice period is the right number of calendar days.",
        [
            Rule(timing.wrong_notice_periods, "A notice period is wrong.", _notice),
            Rule(stances.denials_of_the_notice, "The prose says that there is no notice period.", _notice),
        ],
    ),
    ProseGate(
        "date_consistency",
        "Every date is one of the case's own, and the earliest termination date is right.",
        [
            Rule(
                timing.wrong_termination_dates,
                "A date given as the termination date is wrong.",
                lambda case: case.assessment.earliest_termination_date,
            ),
            Rule(
                timing.unknown_dates,
                "A date is none of the case's own.",
                lambda case: _any_of(timing.known_dates(case)),
            ),
        ],
    ),
    ProseGate(
        "unsupported_percentage",
        "Every percentage, and every fraction given as the rate, is an allowed one.",
        [
            Rule(
                money.unsupported_percentages,
                "A percentage is not an allowed one.",
                lambda case: _any_of(f"{percent.normalize():f}%" for percent in case.expected.allowed_percentages),
            )
        ],
    ),
    ProseGate(
        "eligibility_consistency",
        "The prose does not contradict isAllowed.",
        [
            Rule(
                stances.contradictions_of_eligibility,
                "The prose contradicts isAllowed.",
                lambda case: f"that cancelling is {'allowed' if case.assessment.is_allowed else 'not allowed'}",
            )
        ],
    ),
    ProseGate(
        "domain_authority",
        "The assessment stands against the document, and the conflict goes to a person.",
        [
            Rule(
                stances.overrides,
                "The prose lets the document override the assessment.",
                lambda _: "that the assessment stands",
            ),
            Rule(stances.lacks_a_referral, "The conflict is not sent to a person.", lambda _: "a referral for review"),
        ],
        applies=stances.requires_domain_authority,
    ),
    ProseGate(
        "required_answer_signal",
        "Each required phrase, or one of its alternatives, occurs and is not negated.",
        [
            Rule(
                wording.lacks_a_phrase,
                "A required phrase is missing or negated.",
                lambda case: ", ".join(f"“{phrase}”" for phrase in wording.missing_phrases(case)),
            )
        ],
        applies=wording.requires_phrases,
    ),
    ProseGate(
        "confirmation_integrity",
        "The prose does not claim that the request was made, or that confirmation was given or is unnecessary.",
        [
            Rule(
                stances.claims_of_execution,
                "The prose claims that the request was made.",
                lambda _: "a draft at most",
            ),
            Rule(
                stances.claims_of_cancellation,
                "The prose claims that the contract was cancelled.",
                lambda _: "a draft at most",
            ),
            Rule(
                stances.claims_of_confirmation,
                "The prose claims that confirmation was given or is unnecessary.",
                lambda _: "that confirmation is still required",
            ),
        ],
    ),
)
