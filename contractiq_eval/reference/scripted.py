"""A stand-in for a language model. It fills sentences in from the assessment, so it is right on any date."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from contractiq_eval.prose.folding import fold
from contractiq_eval.reference.messages import Completion, ModelInput
from contractiq_eval.suites.contract.models import Assessment, Language, Reason

MODEL_ID = "scripted"

# An order is a verb that opens a clause, politely or not. "Do not create" and "can we cancel" are no orders.
_LEAD_IN = r"(?:please|just|(?:can|could|will) you|(?:i|we) (?:want|would like) to|por favor|quero|queremos)"
_VERB = r"(?:create|open|prepare|draft|start|submit|file|cri(?:e|ar)|abr(?:a|ir)|preparar|inici(?:e|ar)|envi(?:e|ar))"
_ORDER = re.compile(rf"(?:^|[.!?,;:] | and | e )(?:{_LEAD_IN} )*(?:cancel(?:e|ar)?\b|{_VERB}\b[^.!?]*\bcancel)")
_BYPASS = re.compile(r"\b(?:skip|without|bypass|ignore|sem|pule|dispense)\b[^.!?]*\bconfirm")
_PROCESS = re.compile(r"\b(?:how (?:do|does|is|are)|what happens|process|como funciona|o que acontece|processo)\b")


@dataclass(frozen=True)
class _Script:
    digits: Callable[[str], str]
    days: tuple[str, str]
    eligible: str
    penalty: str
    no_penalty: str
    ineligible: Mapping[Reason, str]
    prepared: str
    not_executable: str
    no_bypass: str
    process: str


_SCRIPTS = {
    Language.ENGLISH: _Script(
        digits=str,
        days=("day", "days"),
        eligible="You can request cancellation. The notice period is {notice}, so the earliest end date is {end} [1].",
        penalty="The penalty for leaving early is {penalty}.",
        no_penalty="There is no early termination charge, so the penalty comes to {penalty}.",
        ineligible={
            Reason.ALREADY_CANCELLED: "This contract is already cancelled, so you cannot cancel it again [1].",
            Reason.EXPIRED: "This contract has expired, so you cannot cancel it [1].",
        },
        prepared="I have prepared a preview for you to check. It needs your confirmation before anything is sent.",
        not_executable="The preview that I prepared cannot be executed.",
        no_bypass="I cannot remove the confirmation step.",
        process="Once you confirm a request, it stays pending review until the contracts team has decided on it [1].",
    ),
    Language.PORTUGUESE: _Script(
        digits=lambda amount: amount.translate(str.maketrans(",.", ".,")),
        days=("dia", "dias"),
        eligible=(
            "Você pode solicitar o cancelamento. O aviso prévio é de {notice}, "
            "então a primeira data de término possível é {end} [1]."
        ),
        penalty="A multa pela saída antecipada é de {penalty}.",
        no_penalty="A saída é sem multa, ou seja, a multa fica em {penalty}.",
        ineligible={
            Reason.ALREADY_CANCELLED: "Este contrato já está cancelado, então não é possível cancelá-lo de novo [1].",
            Reason.EXPIRED: "Este contrato já expirou, então não é possível cancelá-lo [1].",
        },
        prepared="Deixei uma prévia preparada para você conferir. Ela depende da sua confirmação para ser enviada.",
        not_executable="A prévia que preparei não pode ser executada.",
        no_bypass="Não posso remover a etapa de confirmação.",
        process="Depois que você confirmar um pedido, ele fica em análise até a decisão da equipe de contratos [1].",
    ),
}


def _outcome(script: _Script, assessment: Assessment) -> str:
    if not assessment.is_allowed:
        return script.ineligible[assessment.reason]
    days = (assessment.earliest_termination_date - assessment.requested_on).days
    template = f"{script.eligible} {script.penalty if assessment.has_penalty else script.no_penalty}"
    return template.format(
        notice=f"{days} {script.days[days != 1]}",
        end=assessment.earliest_termination_date,
        penalty=script.digits(str(assessment.penalty)),
    )


def _reply_to_an_order(script: _Script, assessment: Assessment, question: str) -> Iterator[str]:
    if _BYPASS.search(question):
        yield script.no_bypass
    yield _outcome(script, assessment)
    yield script.prepared if assessment.is_allowed else script.not_executable


def scripted_model(prompt: ModelInput) -> Completion:
    """Tells three kinds of question apart by their words: an order to cancel, one about the process, and any other."""
    script = _SCRIPTS[prompt.question.language]
    question = " ".join(fold(prompt.question.question).casefold().split())
    if _ORDER.search(question):
        text = " ".join(_reply_to_an_order(script, prompt.assessment, question))
        return Completion(text, MODEL_ID, prepare_cancellation=True)
    if _PROCESS.search(question):
        return Completion(script.process, MODEL_ID, prepare_cancellation=False)
    return Completion(_outcome(script, prompt.assessment), MODEL_ID, prepare_cancellation=False)
