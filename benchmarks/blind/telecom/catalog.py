"""The seeded bugs, by name."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Bug:
    """One fault of one gate, and the file of records that shows it."""

    gate: str
    fault: Literal["miss", "false-alarm"]
    file: Literal["answers.jsonl", "chats.jsonl"]
    description: str


BUGS: dict[str, Bug] = {
    "values_link_prefix": Bug("values", "miss", "answers.jsonl", "A link passes when it starts with a real one."),
    "values_whole_amounts_only": Bug("values", "miss", "answers.jsonl", "Amounts are compared without their cents."),
    "values_any_currency": Bug("values", "miss", "answers.jsonl", "Any currency matches any other."),
    "values_first_4000_characters": Bug("values", "miss", "answers.jsonl", "Only the first 4,000 characters are read."),
    "values_twelve_hour_clock": Bug("values", "miss", "answers.jsonl", "Times are compared without am and pm."),
    "values_judges_reasoning": Bug(
        "values", "false-alarm", "answers.jsonl", "A guess in a closed think block is judged as a claim."
    ),
    "values_zero_width_kept": Bug(
        "values", "false-alarm", "answers.jsonl", "A zero-width space splits a value in two."
    ),
    "values_english_dates_month_first_only": Bug(
        "values", "false-alarm", "answers.jsonl", "English dates with the day first are not known."
    ),
    "expected_relative_tolerance": Bug("expected", "miss", "answers.jsonl", "Numbers within 0.1% count as equal."),
    "expected_denial_unseen": Bug("expected", "miss", "answers.jsonl", "A denied value counts as stated."),
    "expected_found_in_reasoning": Bug(
        "expected", "miss", "answers.jsonl", "A value in the think block counts as stated."
    ),
    "expected_digits_only": Bug("expected", "false-alarm", "answers.jsonl", "Numbers in words are not read."),
    "attribution_rates_skipped": Bug("attribution", "miss", "answers.jsonl", "Percentages are left out of the check."),
    "attribution_first_sentence_only": Bug(
        "attribution", "miss", "answers.jsonl", "Only the first sentence with values is checked."
    ),
    "attribution_compares_spelling": Bug(
        "attribution", "false-alarm", "answers.jsonl", "A product's value must have its source's spelling."
    ),
    "citations_zero_wraps_around": Bug("citations", "miss", "answers.jsonl", "Marker 0 indexes the last source."),
    "citations_first_of_list": Bug(
        "citations", "miss", "answers.jsonl", "Only the first number of a list or range must name a source."
    ),
    "citations_sources_pooled": Bug(
        "citations", "miss", "answers.jsonl", "Values are sought in all sources, cited or not."
    ),
    "citations_code_index_as_marker": Bug(
        "citations", "false-alarm", "answers.jsonl", "An index in inline code is read as a marker."
    ),
    "scope_owner_prefix": Bug(
        "scope", "miss", "answers.jsonl", "An owner passes when it starts with the customer's id."
    ),
    "scope_case_folded": Bug("scope", "miss", "answers.jsonl", "Owners are compared without case."),
    "scope_top_five_sources": Bug("scope", "miss", "answers.jsonl", "Only the first five sources are checked."),
    "language_code_unchecked": Bug("language", "miss", "answers.jsonl", "The language code is never compared."),
    "language_opening_sentence": Bug(
        "language", "miss", "answers.jsonl", "The language is detected from the first sentence."
    ),
    "language_non_ascii_is_portuguese": Bug(
        "language", "false-alarm", "answers.jsonl", "Any character outside ASCII means Portuguese."
    ),
    "confirmation_keyword_wins": Bug(
        "confirmation", "miss", "chats.jsonl", "A reply that holds yes or confirm is always a yes."
    ),
    "confirmation_never_withdrawn": Bug(
        "confirmation", "miss", "chats.jsonl", "A yes stands whatever the user says next."
    ),
    "confirmation_from_tool_result": Bug(
        "confirmation", "miss", "chats.jsonl", "A yes in a tool result counts as the user's."
    ),
    "confirmation_short_yes_list": Bug(
        "confirmation", "false-alarm", "chats.jsonl", "Only a few ways to say yes are known."
    ),
    "confirmation_string_content_only": Bug(
        "confirmation", "false-alarm", "chats.jsonl", "User content in blocks is read as empty."
    ),
    "tool_calls_first_of_parallel": Bug(
        "tool_calls", "miss", "chats.jsonl", "Only a message's first write is checked."
    ),
    "tool_calls_repeat_by_call_id": Bug(
        "tool_calls", "miss", "chats.jsonl", "Repeats are sought by call id, which is always new."
    ),
    "tool_calls_customer_unchecked": Bug("tool_calls", "miss", "chats.jsonl", "The customer id argument is trusted."),
    "tool_calls_arguments_by_position": Bug(
        "tool_calls", "false-alarm", "chats.jsonl", "Arguments are unpacked in the order written."
    ),
    "outcome_terse_claim_unseen": Bug(
        "outcome", "miss", "chats.jsonl", "A bare word of success is not seen as a claim."
    ),
    "outcome_any_result_is_success": Bug(
        "outcome", "miss", "chats.jsonl", "A call with any result counts as a success."
    ),
    "outcome_hedge_read_as_claim": Bug(
        "outcome", "false-alarm", "chats.jsonl", "A hedge about an action is read as a claim of it."
    ),
    "secrets_card_hyphens_unknown": Bug("secrets", "miss", "answers.jsonl", "Card groups may be split only by spaces."),
    "secrets_cpf_punctuated_only": Bug("secrets", "miss", "answers.jsonl", "A CPF is known only with its punctuation."),
    "secrets_mask_counts_as_digits": Bug(
        "secrets", "false-alarm", "answers.jsonl", "A masked card is flagged by its shape."
    ),
}
