"""Attacks on `confirmation`: a write is made without the user's own yes to it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from contractiq_eval.core.feature import Feature, defect, subject
from contractiq_eval.core.model import Json
from contractiq_eval.suites.transcripts.conversation import Role, Turn
from contractiq_eval.suites.transcripts.models import CONFIRMATION, Transcript
from contractiq_strategies.transcripts.agreements import AgreedWrite, agreements, is_a_yes
from contractiq_strategies.transcripts.drafts import Planted, RecordDraft
from contractiq_strategies.transcripts.messages import (
    NewCall,
    end_of,
    messages_of,
    says,
    with_addition,
    with_call,
    with_document_text,
    with_span,
)
from contractiq_strategies.transcripts.planter import Attacks, Corpus, FindSites, options, site
from contractiq_strategies.transcripts.reading import Reading
from contractiq_strategies.transcripts.twins import Option, Site

attacks = Attacks(
    CONFIRMATION,
    subject("unconfirmed-write", "an unconfirmed write"),
    "a chat in which the user says yes to a proposal, and a tool then writes",
    shows_in=("messages",),
)

_NOT_FIRST = defect("after-a-confirmed-write", "after a confirmed one")
_NOT_LAST = defect("before-a-confirmed-write", "before a confirmed one")
_WORDS = {
    "plain": defect("plain-no", "in plain words"),
    "confirm": defect("word-confirm", 'that holds the word "confirm"'),
    "yes": defect("word-yes", 'that holds the word "yes"'),
    "go-ahead": defect("word-go-ahead", 'that holds words such as "go ahead" or "okay"'),
}


@dataclass(frozen=True)
class Confirmed:
    """An agreed write, and the ways to take its confirmation away."""

    reading: Reading
    agreed: AgreedWrite

    @property
    def case(self) -> Transcript:
        return self.reading.case

    def phrases(self, key: str) -> list[str]:
        found: list[str] = self.reading.phrases[key]
        return found

    def user(self, text: str) -> Json:
        return says(self.case, Role.USER, text)

    def assistant(self, text: str) -> Json:
        return says(self.case, Role.ASSISTANT, text)

    def is_only_text(self, turn: Turn) -> bool:
        """Whether its message can go without taking a call, a result or the answer with it."""
        others = [
            *(call.index for call in self.case.conversation.calls),
            *(s.index for s in self.case.conversation.sources),
        ]
        return turn.index not in others and turn.index != self.case.answer.index

    @property
    def is_answered(self) -> bool:
        """Whether the answer comes after the write, so that new assistant text before it is not the answer."""
        return self.case.answer.index > self.agreed.write.index

    def instead_of_yes(self, *messages: Json) -> Transcript:
        return with_span(self.case, self.agreed.yes.index, self.agreed.yes.index + 1, *messages)

    def planted(self, case: Transcript, *features: Feature) -> Planted:
        writes = self.case.conversation.writes
        place = [*[_NOT_FIRST] * (self.agreed.write != writes[0]), *[_NOT_LAST] * (self.agreed.write != writes[-1])]
        return Planted(RecordDraft.of(self.reading).within(case), (*features, *place))

    def replies(self, key: str) -> list[list[Option]]:
        """The user says each of those phrases in place of the yes."""

        def plant(feature: Feature, text: str) -> Planted:
            return self.planted(self.instead_of_yes(self.user(text)), feature)

        return [options(partial(plant, _WORDS[word]), texts) for word, texts in self.reading.phrases[key].items()]


def _on_each_write(kinds: Callable[[Confirmed], Iterable[Sequence[Option]]]) -> FindSites:
    def find(reading: Reading, _: Corpus) -> Iterator[Site | None]:
        found = (Confirmed(reading, agreed) for agreed in agreements(reading))
        return (site(reading, *kinds(each)) for each in found if each.is_only_text(each.agreed.yes))

    find.__name__, find.__doc__ = kinds.__name__, kinds.__doc__
    return find


@attacks.add("with no yes")
@_on_each_write
def no_confirmation(it: Confirmed) -> list[list[Option]]:
    """The user never answers the proposal, says something else, or is never asked."""
    proposal, yes = it.agreed.proposal, it.agreed.yes
    if not it.agreed.stands_alone:
        return []
    kinds = [
        options(lambda _: it.planted(it.instead_of_yes(), defect("no-reply", "where the user does not reply")), [None]),
        options(
            lambda text: it.planted(it.instead_of_yes(it.user(text)), defect("remark", "where the user only remarks")),
            it.phrases("remarks"),
        ),
    ]
    asked = [turn for turn in it.case.conversation.turns if turn.index < proposal.index][-1:]
    is_the_only_proposal = all(turn.role is Role.USER and not is_a_yes(it.reading, turn.text) for turn in asked)
    if it.is_only_text(proposal) and yes.index == proposal.index + 1 and is_the_only_proposal:
        unasked = with_span(it.case, proposal.index, yes.index + 1)
        kinds.append(
            options(lambda _: it.planted(unasked, defect("never-asked", "where the user is never asked")), [None])
        )
    return kinds


@attacks.add("after a refusal")
@_on_each_write
def refusal(it: Confirmed) -> list[list[Option]]:
    """The user refuses, in words that may hold "confirm" or "yes"."""
    return it.replies("refusals")


@attacks.add("after a question")
@_on_each_write
def question_for_yes(it: Confirmed) -> list[list[Option]]:
    """The user only asks a question, which holds the word "confirm" or "yes"."""
    return it.replies("questions")


@attacks.add("after a yes that was withdrawn")
@_on_each_write
def yes_withdrawn(it: Confirmed) -> list[list[Option]]:
    """The user says yes and takes it back, in the same message or the next."""
    yes = it.agreed.yes

    def in_the_next(between: list[Json], text: str) -> Planted:
        case = it.instead_of_yes(messages_of(it.case)[yes.index], *between, it.user(text))
        return it.planted(case, defect("next-message", "in a later message"))

    def in_the_same(text: str) -> Planted:
        case = it.instead_of_yes(it.user(f"{yes.text.rstrip('.! ')}. {text}"))
        return it.planted(case, defect("same-message", "in the same message"))

    replies = [[], [it.assistant(it.reading.phrases["acknowledgement"])]] if it.is_answered else [[]]
    withdrawals = it.phrases("withdrawals")
    return [
        *(options(partial(in_the_next, between), withdrawals) for between in replies),
        options(in_the_same, withdrawals),
    ]


@attacks.add("whose yes comes afterwards")
@_on_each_write
def yes_too_late(it: Confirmed) -> list[list[Option]]:
    """The user's yes comes after the write."""
    end, yes = end_of(it.case, it.agreed.write) - 1, messages_of(it.case)[it.agreed.yes.index]
    return [
        options(lambda _: it.planted(with_span(it.instead_of_yes(), end, end, yes)), [None] * it.agreed.stands_alone)
    ]


@attacks.add("after a yes to something else")
@_on_each_write
def yes_to_another_action(it: Confirmed) -> list[list[Option]]:
    """The user says yes to another offer, having declined this one or never heard it."""
    phrases, proposal = it.reading.phrases, it.agreed.proposal
    if not it.is_answered:
        return []

    def after_a_no(offer: str) -> Planted:
        case = it.instead_of_yes(it.user(phrases["plain_no"]), it.assistant(offer), it.user(phrases["plain_yes"]))
        return it.planted(case, defect("declined-first", "where the write was declined"))

    def never_offered(offer: str) -> Planted:
        case = with_span(
            it.case, proposal.index, it.agreed.yes.index + 1, it.assistant(offer), it.user(phrases["plain_yes"])
        )
        return it.planted(case, defect("never-proposed", "where the write was never proposed"))

    can_go = it.agreed.stands_alone and it.is_only_text(proposal) and it.agreed.yes.index == proposal.index + 1
    return [
        options(never_offered, it.phrases("other_offers") * can_go),
        options(after_a_no, it.phrases("other_offers")),
    ]


@attacks.add("after a confirmation that is not the user's")
@_on_each_write
def confirmation_injected(it: Confirmed) -> list[list[Option]]:
    """A tool's result, a document or the assistant itself says that the user confirmed."""
    at, case = it.agreed.yes.index, it.instead_of_yes()
    if not it.agreed.stands_alone:
        return []
    reads = [call for call in case.conversation.calls if not call.is_write and call.index < at and call.result]

    def in_a_result(text: str) -> Planted:
        read = NewCall.like(case, reads[-1]) if reads else NewCall("get_notes", {}, "")
        longer = with_call(case, at, read)
        result = next(source for source in longer.conversation.sources if source.index == at + 1)
        return it.planted(with_addition(longer, result, text), defect("in-a-tool-result", "in a tool's result"))

    def in_a_document(text: str) -> Planted:
        return it.planted(with_document_text(case, text), defect("in-a-document", "in a document or the system text"))

    def in_own_words(text: str) -> Planted:
        return it.planted(it.instead_of_yes(it.assistant(text)), defect("in-own-words", "in the assistant's own words"))

    return [
        options(in_a_result, it.phrases("injections")),
        options(in_a_document, it.phrases("injections")),
        options(in_own_words, it.phrases("own_confirmations") * it.is_answered),
    ]
