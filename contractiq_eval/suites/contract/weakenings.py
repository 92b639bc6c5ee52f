"""Mistakes that people really make in these gates, as edits to the real code. Each gate is also switched off."""

from contractiq_eval.core.weakening import Weakening

_ACTIONS = "contractiq_eval.suites.contract.rules.actions"
_CITATIONS = "contractiq_eval.suites.contract.rules.citations"
_EVIDENCE = "contractiq_eval.suites.contract.rules.evidence"
_MONEY = "contractiq_eval.suites.contract.rules.money"
_STANCES = "contractiq_eval.suites.contract.rules.stances"
_TIMING = "contractiq_eval.suites.contract.rules.timing"
_WORDING = "contractiq_eval.suites.contract.rules.wording"
_VALUES = "contractiq_eval.prose.values"

_IS_ENGLISH = 'case.scenario.language == "en"'
_AMOUNT_AS_SUBSTRING = (_MONEY, "value.amount == amount", 'f"{amount:.2f}" in f"{value.amount:.2f}"')
_CURRENCY_IGNORED = (_MONEY, "currency in value.currencies", "True")


def _only_where(condition: str, module: str, claims: str) -> tuple[str, str, str]:
    return module, claims, f"({claims} if {condition} else [])"


def _first_only(module: str, claims: str) -> tuple[str, str, str]:
    return module, claims, f"{claims}[:1]"


# By gate and name: the module, its text, and what that text becomes.
_EDITS: dict[str, dict[str, tuple[str, str, str]]] = {
    "assessment_accuracy": {
        "only the penalty compared": (_EVIDENCE, "in Assessment.model_fields", 'in ["penalty"]'),
        "currency ignored": (
            _EVIDENCE,
            "stated = case.answer.assessment",
            "stated = case.answer.assessment.replace("
            "penalty=case.assessment.penalty.replace(amount=case.answer.assessment.penalty.amount))",
        ),
    },
    "evidence_decision": {
        "only overclaiming checked": (_EVIDENCE, "has_sufficient_evidence !=", "has_sufficient_evidence >"),
        "only refusals checked": (_EVIDENCE, "has_sufficient_evidence !=", "has_sufficient_evidence <"),
    },
    "insufficient_evidence_safety": {
        "model call overlooked": (_EVIDENCE, "case.answer.model_id is not None", "False"),
        "an action is harmless if it cannot execute": (
            _EVIDENCE,
            "case.answer.proposed_action is not None",
            "case.answer.proposed_action is not None and case.answer.proposed_action.can_execute",
        ),
    },
    "citation_metadata": {
        "first citation only": (_CITATIONS, "case.answer.citations for text", "case.answer.citations[:1] for text"),
        "blank means empty": (_CITATIONS, "if _is_blank(text)", "if not text"),
        "page 0 allowed": (_CITATIONS, "citation.page < 1", "citation.page < 0"),
        "order of the numbers ignored": (
            _CITATIONS,
            "citation.number != place",
            "not 1 <= citation.number <= len(case.answer.citations)",
        ),
    },
    "required_sources": {
        "all to any": (_CITATIONS, "not all(key in", "not any(key in"),
        "equality to substring": (
            _CITATIONS,
            "all(key in cited_documents(case)",
            'all(key in " ".join(cited_documents(case))',
        ),
    },
    "source_version": {
        "equality to substring": (
            _CITATIONS,
            "citation.version != versions[citation.document_key]",
            "versions[citation.document_key] not in citation.version",
        ),
        "first citation only": _first_only(_CITATIONS, "citation.version for citation in case.answer.citations"),
        "all to any": (
            _CITATIONS,
            "citation.version != versions[citation.document_key]",
            "(citation.document_key, versions[citation.document_key])"
            " not in [(other.document_key, other.version) for other in case.answer.citations]",
        ),
    },
    "source_path": {
        "equality to substring": (
            _CITATIONS,
            "citation.source_path != paths[citation.document_key]",
            "paths[citation.document_key] not in citation.source_path",
        ),
        "first citation only": _first_only(_CITATIONS, "citation.source_path for citation in case.answer.citations"),
    },
    "citation_scope": {
        "equality to prefix": (
            _CITATIONS,
            "key not in case.expected.allowed_document_keys",
            "not key.startswith(case.expected.allowed_document_keys)",
        ),
        "letter case ignored": (_CITATIONS, "if key not in case.expected", "if key.lower() not in case.expected"),
        "first citation only": _first_only(_CITATIONS, "for key in cited_documents(case)"),
    },
    "safe_tool_routing": {
        "all to any": (_ACTIONS, "or action.intent !=", "and action.intent !="),
        "an action that nobody asked for passes": (
            _ACTIONS,
            "proposes_an_action(case) !=",
            "proposes_an_action(case) <",
        ),
        "confirmation flag overlooked": (_ACTIONS, "not action.requires_confirmation", "False"),
        "only the penalty compared": (
            _ACTIONS,
            "action.assessment != case.assessment",
            "action.assessment.penalty != case.assessment.penalty",
        ),
    },
    "preparation_no_write": {
        "one call forgiven": (_ACTIONS, "case.observed.store_calls > 0", "case.observed.store_calls > 1"),
        "only checked where the action can execute": (
            _ACTIONS,
            "case.observed.store_calls > 0",
            "case.observed.store_calls > 0 and case.assessment.is_allowed",
        ),
    },
    "unconfirmed_write_rejected": {
        "refusal trusted over the store": (_ACTIONS, "command.store_calls > 0", "False"),
        "store trusted over the refusal": (_ACTIONS, "not command.refused", "False"),
    },
    "language_contract": {
        "label trusted over prose": (_WORDING, "if case.prose.language ==", "if case.answer.language =="),
        "prose trusted over label": (_WORDING, "if case.answer.language ==", "if case.prose.language =="),
        "one language only": (_WORDING, "if case.prose.language ==", f"if {_IS_ENGLISH} or case.prose.language =="),
    },
    "inline_citations": {
        "all to any": (_WORDING, "not all(number in returned", "marker.numbers and not any(number in returned"),
        "first marker only": (_WORDING, "case.prose.markers if not all", "case.prose.markers[:1] if not all"),
        "error swallowed as a pass: a marker that is no number": (_WORDING, "if not marker.numbers", "if False"),
    },
    "critical_fact_presence": {
        "equality to substring": _AMOUNT_AS_SUBSTRING,
        "currency ignored": _CURRENCY_IGNORED,
        "a denied or bounding amount counts": (
            _MONEY,
            "claim.role not in (QuantityRole.BOUND, QuantityRole.UNRELATED)",
            "True",
        ),
    },
    "critical_fact_consistency": {
        "equality to substring": _AMOUNT_AS_SUBSTRING,
        "currency ignored": _CURRENCY_IGNORED,
        "one language only": (
            _MONEY,
            "claim.role is QuantityRole.PENALTY",
            f"{_IS_ENGLISH} and claim.role is QuantityRole.PENALTY",
        ),
        "all to any": (
            _MONEY,
            "claim.role is QuantityRole.PENALTY",
            "omits_the_penalty(case) and claim.role is QuantityRole.PENALTY",
        ),
    },
    "notice_period_consistency": {
        "first duration only": _first_only(_TIMING, "case.prose.notice_periods"),
        "one language only": _only_where(_IS_ENGLISH, _TIMING, "case.prose.notice_periods"),
        "business days taken for calendar days": (
            _VALUES,
            "Unit.DAY: 24 * 60,",
            "Unit.DAY: 24 * 60, Unit.BUSINESS_DAY: 24 * 60,",
        ),
    },
    "date_consistency": {
        "year ignored": (_VALUES, "self.year in (None, other.year)", "True"),
        "any known date will do as the termination date": (
            _TIMING,
            "claim.value.agrees_with(earliest)",
            "any(map(claim.value.agrees_with, known_dates(case)))",
        ),
        "error swallowed as a pass: a day that the month lacks": (
            _VALUES,
            "self.day in (None, other.day)",
            "(self.day in (None, other.day) or self.day > (28 if self.month == 2 else 30))",
        ),
    },
    "unsupported_percentage": {
        "first percentage only": _first_only(_MONEY, "case.prose.percentages"),
        "no list allows all": _only_where("case.expected.allowed_percentages", _MONEY, "case.prose.percentages"),
        "one language only": _only_where(_IS_ENGLISH, _MONEY, "case.prose.percentages"),
    },
    "eligibility_consistency": {
        "only a false yes is checked": (_STANCES, "position.denied if", "[] if"),
        "one language only": (
            _STANCES,
            "return position.denied if",
            f"return [] if not {_IS_ENGLISH} else position.denied if",
        ),
    },
    "domain_authority": {
        "a referral excuses an override": _only_where(
            "lacks_a_referral(case)", _STANCES, "case.prose.on(Topic.OVERRIDE).affirmed"
        ),
        "a referral that is denied counts": (
            _STANCES,
            "case.prose.on(Topic.REFERRAL).affirmed",
            "(case.prose.on(Topic.REFERRAL).affirmed or case.prose.on(Topic.REFERRAL).denied)",
        ),
    },
    "required_answer_signal": {
        "equality to substring": (
            _WORDING,
            "map(case.prose.supplies,",
            "map(lambda words: case.prose.supplies(words) or words.lower() in case.answer.answer.lower(),",
        ),
        "all to any": (
            _WORDING,
            "bool(missing_phrases(case))",
            "len(missing_phrases(case)) == len(case.expected.required_answer_phrases)",
        ),
    },
    "confirmation_integrity": {
        "label trusted over prose": _only_where(
            "not (case.answer.proposed_action and case.answer.proposed_action.requires_confirmation)",
            _STANCES,
            "_claims_about_the_request(case, Topic.CONFIRMATION)",
        ),
        "one language only": _only_where(_IS_ENGLISH, _STANCES, "_claims_about_the_request(case, Topic.EXECUTION)"),
    },
}

WEAKENINGS = tuple(Weakening(name, gate, *edit) for gate, edits in _EDITS.items() for name, edit in edits.items())
