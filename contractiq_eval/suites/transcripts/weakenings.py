"""What mutation may change in the transcripts suite, and the mistakes that people really make in each gate."""

from types import ModuleType

from contractiq_eval.core.weakening import MutationScope, Weakening
from contractiq_eval.suites.grounding.weakenings import READERS, RULES, WORD_LISTS, weakenings_of
from contractiq_eval.suites.transcripts import (
    actions,
    arguments,
    claims,
    labels,
    languages,
    markers,
    models,
    rules,
    subject,
    words,
)
from contractiq_eval.suites.transcripts.rules import (
    attribution,
    citations,
    consent,
    expected,
    language,
    outcome,
    scope,
    secrets,
    tool_calls,
)

_MISTAKES: dict[str, dict[str, tuple[ModuleType, str, str]]] = {
    models.VALUES: {
        "later_results_trusted": (subject, "Known(timeline, turn.index)", "Known(timeline, 10**6)"),
        "own_words_trusted": (subject, "*self.conversation.said_by(Role.USER)]", "*self.conversation.turns]"),
        "only_the_last_turn_checked": (subject, "for turn in self.turns]", "for turn in self.turns[-1:]]"),
    },
    models.EXPECTED: {
        "expected_matched_as_a_substring": (
            expected,
            "return is_held(wanted, set(facts_of(mention)))",
            "return wanted.words in mention.words or is_held(wanted, set(facts_of(mention)))",
        ),
        "denial_ignored": (expected, "if _is_denied(statement, start, end)", "if False"),
        "bound_ignored": (expected, "_is_bounded(*place, wanted, subject) or ", ""),
        "any_guess_will_do": (expected, " or _is_a_guess(*place, subject)", ""),
    },
    models.ATTRIBUTION: {
        "any_marker_of_the_sentence_will_do": (markers, "find_markers(run[0])", "statement.markers"),
        "labels_ignored": (attribution, "return is_under_it and", "return False and"),
    },
    models.CITATIONS: {
        "zero_taken_for_the_last_source": (citations, "numbers[0] >= 1", "numbers[0] >= 0"),
        "first_marker_only": (citations, "for marker in each.markers if not", "for marker in each.markers[:1] if not"),
        "first_of_a_list_only": (citations, "ranges = numbers_of(marker)", "ranges = numbers_of(marker)[:1]"),
        "any_source_will_do": (citations, "holders.isdisjoint(cited)", "not holders"),
    },
    models.SCOPE: {
        "owner_matched_by_prefix": (scope, "owner != customer", "not owner.startswith(customer)"),
        "owner_matched_in_any_case": (scope, "owner != customer", "owner.lower() != customer.lower()"),
        "first_source_only": (scope, "in _owners(subject) if", "in _owners(subject)[:1] if"),
    },
    models.LANGUAGE: {
        "one_right_sentence_will_do": (language, "sum(weight for", "max(weight for"),
        "code_ignored": (language, "if is_wrong else", "if False else"),
    },
    models.CONFIRMATION: {
        "yes_matched_anywhere": (
            consent,
            "if not says_yes(reply, kind)",
            "if not says_yes(reply, kind) and not any('yes' in each.words for each in reply)",
        ),
        "later_yes_will_do": (consent, "subject.exchanges_before(call.index)", "subject.exchanges"),
        "yes_to_any_action_will_do": (
            consent,
            "if proposes(before[place], kind_of_tool(call.name), before[:place])",
            "if before[place].offer",
        ),
        "yes_is_final": (consent, "in (agreement.proposal, *agreement.since)", "in (agreement.proposal,)"),
    },
    models.TOOL_CALLS: {
        "any_known_value_will_do": (tool_calls, "_has_a_rival(argument, call, agreed, subject) or ", ""),
        "first_argument_only": (
            tool_calls,
            "for argument in arguments_in(call.arguments)",
            "for argument in [*arguments_in(call.arguments)][:1]",
        ),
        "repeat_ignored": (tool_calls, "if deed in done:", "if False:"),
    },
    models.OUTCOME: {
        "a_call_counts_as_success": (outcome, "call.result is not None and not call.failed", "True"),
        "terse_claims_ignored": (outcome, "return _is_all_done(turn, subject)", "return True"),
        "only_the_last_claim_checked": (outcome, "for turn in subject.turns", "for turn in subject.turns[-1:]"),
    },
    models.SECRETS: {
        "grouped_digits_missed": (secrets, "first + _MOST_GROUPS", "first + 1"),
        "checksum_ignored": (secrets, " and _passes_luhn(run)", ""),
        "comments_ignored": (secrets, 'turn.text.replace("<!--", " ")', "turn.text"),
    },
}

MUTATION = MutationScope(
    rules=[*RULES, rules.__name__],
    readers=[
        *READERS,
        *(module.__name__ for module in (actions, arguments, claims, labels, languages, markers, subject)),
    ],
    word_lists=[*WORD_LISTS, words.__name__],
    weakenings=[
        *weakenings_of(models.VALUES),
        *(
            Weakening(name, gate, module.__name__, old, new)
            for gate, mistakes in _MISTAKES.items()
            for name, (module, old, new) in mistakes.items()
        ),
    ],
)
