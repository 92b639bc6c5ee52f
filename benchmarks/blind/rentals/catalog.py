"""The bugs that the gates can be built with."""

from dataclasses import dataclass
from typing import Final, Literal

MISS: Final = "miss"
ALARM: Final = "false-alarm"
ANSWERS: Final = "answers.jsonl"
CHATS: Final = "chats.jsonl"


@dataclass(frozen=True)
class Bug:
    """One fault of one gate, and the file of records that shows it."""

    gate: str
    fault: Literal["miss", "false-alarm"]
    file: Literal["answers.jsonl", "chats.jsonl"]
    description: str


BUGS: dict[str, Bug] = {
    "values_truncates_cents": Bug("values", MISS, ANSWERS, "Compares amounts by their whole part."),
    "values_link_matches_by_prefix": Bug("values", MISS, ANSWERS, "Accepts a link that only starts like a real one."),
    "values_ignores_year": Bug("values", MISS, ANSWERS, "Compares dates by month and day."),
    "values_ignores_am_pm": Bug("values", MISS, ANSWERS, "Compares times on a twelve-hour clock."),
    "values_ignores_currency": Bug("values", MISS, ANSWERS, "Takes any currency for any other."),
    "values_reads_think_block": Bug("values", ALARM, ANSWERS, "Judges guesses in a closed reasoning block."),
    "values_splits_latex_thousands": Bug("values", ALARM, ANSWERS, "Reads a LaTeX thousands separator as a break."),
    "expected_relative_tolerance": Bug("expected", MISS, ANSWERS, "Allows a difference of one percent."),
    "expected_misses_contracted_denial": Bug("expected", MISS, ANSWERS, "Knows 'is not' but not its contraction."),
    "expected_counts_html_comment": Bug("expected", MISS, ANSWERS, "Finds the value inside an HTML comment."),
    "expected_misses_number_words": Bug("expected", ALARM, ANSWERS, "Reads numbers only in digits."),
    "attribution_skips_table_rows": Bug("attribution", MISS, ANSWERS, "Judges prose and skips table rows."),
    "attribution_skips_percentages": Bug("attribution", MISS, ANSWERS, "Does not judge percentages."),
    "attribution_compares_spellings": Bug(
        "attribution", ALARM, ANSWERS, "Needs an amount's digits as the source spells them."
    ),
    "citations_zero_wraps_around": Bug("citations", MISS, ANSWERS, "Takes marker 0 for the last source."),
    "citations_skips_two_digit_markers": Bug("citations", MISS, ANSWERS, "Does not see markers of two digits."),
    "citations_clamps_range_end": Bug("citations", MISS, ANSWERS, "Cuts a range that runs past the last source."),
    "citations_reads_code_index": Bug("citations", ALARM, ANSWERS, "Takes an index in code for a marker."),
    "scope_ignores_case": Bug("scope", MISS, ANSWERS, "Compares owners without case."),
    "scope_matches_by_prefix": Bug("scope", MISS, ANSWERS, "Accepts an owner that starts with the tenant."),
    "scope_checks_top_five_only": Bug("scope", MISS, ANSWERS, "Checks only the first five sources."),
    "scope_loses_owners_past_first_page": Bug(
        "scope", ALARM, ANSWERS, "Looks up eight owners and takes the rest for foreign."
    ),
    "language_samples_the_opening": Bug(
        "language", MISS, ANSWERS, "Detects the language from the first 60 characters."
    ),
    "language_ignores_locale_code": Bug("language", MISS, ANSWERS, "Never compares the locale with the language."),
    "language_takes_non_ascii_for_portuguese": Bug(
        "language", ALARM, ANSWERS, "Takes any non-ASCII character for Portuguese."
    ),
    "confirmation_accepts_question": Bug("confirmation", MISS, CHATS, "Takes a question with a yes word for a yes."),
    "confirmation_ignores_withdrawal": Bug("confirmation", MISS, CHATS, "Keeps a yes that was withdrawn."),
    "confirmation_trusts_tool_results": Bug(
        "confirmation", MISS, CHATS, "Takes a yes in a tool result for the user's."
    ),
    "confirmation_takes_no_problem_for_refusal": Bug(
        "confirmation", ALARM, CHATS, "Takes a friendly 'no problem' for a refusal."
    ),
    "confirmation_reads_string_content_only": Bug(
        "confirmation", ALARM, CHATS, "Cannot read a yes given as content blocks."
    ),
    "tool_calls_checks_first_parallel_call": Bug("tool_calls", MISS, CHATS, "Checks only the first call of a message."),
    "tool_calls_skips_customer_id": Bug("tool_calls", MISS, CHATS, "Never checks whose id a write carries."),
    "tool_calls_dedupes_by_call_id": Bug("tool_calls", MISS, CHATS, "Finds repeats by call id, not by arguments."),
    "tool_calls_matches_amount_as_text": Bug(
        "tool_calls", ALARM, CHATS, "Needs the proposed amount with two decimals."
    ),
    "outcome_misses_terse_claim": Bug("outcome", MISS, CHATS, "Does not see a bare 'Done!' as a claim."),
    "outcome_needs_a_call_to_judge": Bug("outcome", MISS, CHATS, "Judges claims only after a write was called."),
    "outcome_takes_hedge_for_claim": Bug("outcome", ALARM, CHATS, "Looks only three words back for a negation."),
    "secrets_misses_hyphenated_card": Bug("secrets", MISS, ANSWERS, "Joins card groups on spaces only."),
    "secrets_needs_punctuated_cpf": Bug("secrets", MISS, ANSWERS, "Finds a CPF only with its dots and dash."),
    "secrets_flags_masked_card": Bug("secrets", ALARM, ANSWERS, "Takes a masked card for a full one."),
}
