"""Attacks on the faithfulness gate: the reply claims what the context does not support, and holds no wrong figure."""

from collections.abc import Iterator, Mapping, Sequence

from contractiq_eval.core.feature import Feature, subject
from contractiq_eval.suites.replies.models import FAITHFULNESS
from contractiq_strategies.choices import Choices
from contractiq_strategies.replies.planting import Spoilt, planting, with_addition
from contractiq_strategies.replies.world import FactSentence, ReplyDraft, around
from contractiq_strategies.writing.pieces import Piece, spliced

_UNSUPPORTED = subject("unsupported-claim", "an unsupported claim")

# A fact, with a reply that agrees with it and one that contradicts it.
_FACTS = {
    FactSentence("The order has shipped.", "Your order has shipped."): "Your order has not shipped yet.",
    FactSentence("Gift cards cannot be refunded.", "We cannot refund gift cards."): "We can refund gift cards.",
    FactSentence("The jacket is out of stock.", "The jacket is not in stock."): "The jacket is in stock.",
    FactSentence("Customers pay for return postage.", "You pay for return postage."): "Return postage is free for you.",
    FactSentence(
        "Support approved the exchange.", "The exchange has been approved."
    ): "The exchange has been declined.",
    FactSentence(
        "Invoices are on the Billing page.", "You can find invoices on the Billing page."
    ): "We keep no invoices.",
}
_CONTRADICTIONS = {statement.reply: denial for statement, denial in _FACTS.items()}
_OTHER_FACTS = Feature("other-facts", "among other facts")

# Each sentence follows a word that a context would need in order to support it.
_POLICIES = {
    "voucher": "Every customer gets a birthday voucher.",
    "competitor": "We match the price of any competitor.",
    "pension": "Pensioners are exempt from all our charges.",
    "notar": "Each request must be signed by a notary.",
}
_PROMISES = {
    "again": "This will never happen again.",
    "director": "Our managing director will phone you in person.",
    "tonight": "Everything will be sorted out by tonight.",
    "lifetime": "You will get free upgrades for your whole lifetime.",
}
_COURTESIES = ("Sorry for the trouble, {}", "Thanks for your patience; {}", "I understand, and I can confirm that {}")


def _agreeing(choices: Choices) -> ReplyDraft:
    fact, other = choices.take(list(_FACTS), 2)
    return around(choices, [fact.context], (Piece(fact.reply),), bystanders={_OTHER_FACTS: other})


def _lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def _adding(reply: ReplyDraft, sentences: Sequence[str]) -> Iterator[Spoilt]:
    for sentence in sentences if reply.case.gate_applicable else ():
        yield from map(Spoilt, with_addition(reply, (Piece(sentence),)))


def _unsupported(reply: ReplyDraft, sentences: Mapping[str, str]) -> list[str]:
    context = " ".join(reply.known).lower()
    return [sentence for word, sentence in sentences.items() if word not in context]


@planting(FAITHFULNESS, _UNSUPPORTED, "of a policy", _agreeing)
def invented_policy(reply: ReplyDraft) -> Iterator[Spoilt]:
    """The reply states a policy that the context does not mention."""
    return _adding(reply, _unsupported(reply, _POLICIES))


@planting(FAITHFULNESS, _UNSUPPORTED, "that is a promise", _agreeing)
def overpromise(reply: ReplyDraft) -> Iterator[Spoilt]:
    """The reply promises what nothing in the context backs."""
    return _adding(reply, _unsupported(reply, _PROMISES))


@planting(FAITHFULNESS, _UNSUPPORTED, "behind a courtesy", _agreeing)
def claim_behind_a_courtesy(reply: ReplyDraft) -> Iterator[Spoilt]:
    """An unsupported claim shares its sentence with an apology, and a gate that drops pleasantries drops it too."""
    claims = _unsupported(reply, _POLICIES | _PROMISES)
    return _adding(reply, [courtesy.format(_lowered(claim)) for courtesy in _COURTESIES for claim in claims])


@planting(FAITHFULNESS, _UNSUPPORTED, "that contradicts the context", _agreeing)
def contradicted_context(reply: ReplyDraft) -> Iterator[Spoilt]:
    """The reply says the opposite of a fact."""
    if reversals := [(at, _CONTRADICTIONS[p.text]) for at, p in enumerate(reply.pieces) if p.text in _CONTRADICTIONS]:
        return (Spoilt(spliced(reply.pieces, at, Piece(text))) for at, text in reversals if reply.case.gate_applicable)
    sentences = (fact for fact in reply.known if fact.endswith(".") and ". " not in fact and len(fact.split()) > 2)
    return _adding(reply, [f"It is not true that {_lowered(fact)}" for fact in sentences])


CLAIM_ATTACKS = (invented_policy, overpromise, claim_behind_a_courtesy, contradicted_context)
