"""The case that the replies gates judge."""

from pydantic import AliasChoices, Field, StrictBool

from contractiq_eval.core.case import Case
from contractiq_eval.core.model import Id, Model

FACT = "fact"
FAITHFULNESS = "faithfulness"


class Message(Model):
    sender: str
    body: str


class ReplyCase(Case):
    """`messages` are shown to a gate, but nothing in them is a fact. A thread reads as a case, with its ideal reply."""

    id: Id = "case"
    context: tuple[str, ...]
    reply: str = Field(validation_alias=AliasChoices("reply", "Reply", "ideal_reply", "idealReply", "IdealReply"))
    messages: tuple[Message, ...] = ()
    gate_applicable: StrictBool = True
