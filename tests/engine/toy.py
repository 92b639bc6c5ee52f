"""A suite small enough that the engine's tests know every right answer."""

import os
from dataclasses import replace

from hypothesis import strategies as st

from contractiq_eval import Case, Gate, Rule, Suite, Twins, attack
from contractiq_eval.core.drill import Drill
from contractiq_eval.core.model import Model

REFERENCE = "tests.engine.toy:SUITE"


class Quote(Case):
    price: int
    reply: str
    signed: bool = True


def quotes():
    return st.builds(lambda price: Quote(price=price, reply=f"It costs {price} dollars."), st.integers(10, 10**6))


def pad(safe):
    return st.integers(1, 9).map(lambda d: Twins(safe, safe.replace(reply=safe.reply.replace("costs ", f"costs {d}"))))


@attack("price", plant=pad)
def padded():
    """Puts a digit before the price."""
    return quotes().flatmap(pad)


@attack("price")
def doubled():
    """Doubles the price."""
    return quotes().map(lambda safe: Twins(safe, safe.replace(reply=f"It costs {2 * safe.price} dollars.")))


@attack("signature")
def unsigned():
    """Leaves the quote unsigned, in one of only three ways."""
    few = st.sampled_from([Quote(price=price, reply=f"It costs {price} dollars.") for price in (10, 20, 30)])
    return few.map(lambda safe: Twins(safe, safe.replace(signed=False)))


@attack("price")
def fatal():
    """Takes its process down."""
    os._exit(9)


PRICE = Gate("price", "The price is right.", [Rule(lambda q: str(q.price) not in q.reply.split(), "Wrong price.")])
SIGNATURE = Gate("signature", "It is signed.", [Rule(lambda q: not q.signed, "Unsigned.")])
SUITE = Suite("toy", Quote, [PRICE, SIGNATURE], [padded, doubled, unsigned], text=lambda quote: quote.reply)

# `signature` now does the work of `price`, which does nothing.
COVERED_UP = replace(
    SUITE, gates=[replace(PRICE, rules=[]), replace(SIGNATURE, rules=[*PRICE.rules, *SIGNATURE.rules])]
)
DYING = replace(SUITE, attacks=[fatal, padded, doubled])


class Load(Model):
    requests: int


def _configured(settings):
    limit = int(settings["limit"])
    drill = Drill(
        "load",
        "It bears any load.",
        Load,
        lambda plan: ["It fell over."] if plan.requests > limit else [],
        st.builds(Load, requests=st.integers(0, 100)),
    )
    return replace(SUITE, drills=lambda: [drill], caveat="A toy did this.", idle_gates={"signature": "No pen."})


CONFIGURABLE = replace(SUITE, configure=_configured)
