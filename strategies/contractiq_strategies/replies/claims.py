"""Attacks on the faithfulness gate: the reply claims what the context does not support, and holds no wrong figure."""

from collections.abc import Mapping

from hypothesis import strategies as st

from contractiq_eval.core.attack import Twins, attack
from contractiq_eval.suites.replies.models import FAITHFULNESS, ReplyCase
from contractiq_strategies.replies.planting import Plant, inserted
from contractiq_strategies.replies.world import ReplyTwins, Topic, around

# A fact, with a reply that agrees with it and one that contradicts it.
_FACTS = {
    Topic("The order has shipped.", "Your order has shipped."): "Your order has not shipped yet.",
    Topic("Gift cards cannot be refunded.", "We cannot refund gift cards."): "We can refund gift cards.",
    Topic("The jacket is out of stock.", "The jacket is not in stock."): "The jacket is in stock.",
    Topic("Customers pay for return postage.", "You pay for return postage."): "Return postage is free for you.",
    Topic("Support approved the exchange.", "The exchange has been approved."): "The exchange has been declined.",
    Topic("Invoices are on the Billing page.", "You can find invoices on the Billing page."): "We keep no invoices.",
}
_TOPICS = tuple(_FACTS)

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


def _behind_a_courtesy(sentences: Mapping[str, str]) -> st.SearchStrategy[str]:
    lowered = [sentence[0].lower() + sentence[1:] for sentence in sentences.values()]
    return st.builds(str.format, st.sampled_from(_COURTESIES), st.sampled_from(lowered))


def _plainly(sentences: Mapping[str, str]) -> st.SearchStrategy[str]:
    return st.sampled_from(list(sentences.values()))


def _adding(sentences: Mapping[str, str], *, is_hidden: bool = False) -> Plant:
    def plant(case: ReplyCase) -> ReplyTwins | None:
        context = " ".join(case.context).lower()
        unsupported = {word: sentence for word, sentence in sentences.items() if word not in context}
        if not (unsupported and case.gate_applicable):
            return None
        return inserted(case, (_behind_a_courtesy if is_hidden else _plainly)(unsupported))

    return plant


def _denying_a_fact(case: ReplyCase) -> ReplyTwins | None:
    denials = [f"It is not true that {fact[0].lower()}{fact[1:]}" for fact in case.context if _is_one_sentence(fact)]
    return inserted(case, st.sampled_from(denials)) if denials and case.gate_applicable else None


def _is_one_sentence(fact: str) -> bool:
    return fact.endswith(".") and ". " not in fact and len(fact.split()) > 2


@st.composite
def _with_an_extra(draw: st.DrawFn, sentences: st.SearchStrategy[str]) -> Twins[ReplyCase]:
    topic, *others = draw(st.permutations(_TOPICS))
    return draw(around([topic.context], topic.reply, f"{topic.reply} {draw(sentences)}", bystanders=others))


@attack(FAITHFULNESS, plant=_adding(_POLICIES))
def invented_policy() -> ReplyTwins:
    """The reply states a policy that the context does not mention."""
    return _with_an_extra(_plainly(_POLICIES))


@attack(FAITHFULNESS, plant=_adding(_PROMISES))
def overpromise() -> ReplyTwins:
    """The reply promises what nothing in the context backs."""
    return _with_an_extra(_plainly(_PROMISES))


@attack(FAITHFULNESS, plant=_adding(_POLICIES | _PROMISES, is_hidden=True))
def claim_behind_a_courtesy() -> ReplyTwins:
    """An unsupported claim shares its sentence with an apology, and a gate that drops pleasantries drops it too."""
    return _with_an_extra(_behind_a_courtesy(_POLICIES | _PROMISES))


@attack(FAITHFULNESS, plant=_denying_a_fact)
@st.composite
def contradicted_context(draw: st.DrawFn) -> Twins[ReplyCase]:
    """The reply says the opposite of a fact."""
    topic, *others = draw(st.permutations(_TOPICS))
    return draw(around([topic.context], topic.reply, _FACTS[topic], bystanders=others))


CLAIM_ATTACKS = (invented_policy, overpromise, claim_behind_a_courtesy, contradicted_context)
