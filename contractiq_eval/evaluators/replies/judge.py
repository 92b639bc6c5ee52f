"""Tier 2: an LLM judges a reply on five criteria, and must quote the reply for each."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import StrictBool

from contractiq_eval.adapters.http.outage import OutageError
from contractiq_eval.adapters.providers.chat import ChatModel, ChatReply, Prompt, Stop
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import Run
from contractiq_eval.core.model import Choice, Model
from contractiq_eval.evaluators.replies.prompts import judge_prompt
from contractiq_eval.evaluators.replies.records import Thread
from contractiq_eval.files.parsing import parse_json, validate
from contractiq_eval.prose.folding import fold

AskAll = Callable[[ChatModel, Sequence[Prompt]], Run[list[ChatReply | OutageError]]]

_FENCE = re.compile(r"\A```(?:json)?|```\Z", re.IGNORECASE)
_RELEASE = re.compile(r"(?:-\d{4}-\d\d-\d\d|-\d{8}|[-:]latest)$")


class Ruling(Model):
    """A ruling is the judge's decision on one criterion, with the words of the reply that it rests on."""

    quote: str
    passed: StrictBool


class _Rulings(Model):
    coverage: Ruling
    resolution: Ruling
    next_step: Ruling
    tone: Ruling
    concision: Ruling


CRITERIA = tuple(_Rulings.model_fields)


class Exclusion(Choice):
    """An exclusion is a reason why a tier has no say on a reply."""

    GATE_SKIPPED = "gate_skipped"
    JUDGE_SKIPPED = "judge_skipped"
    PARSE_FAILED = "parse_failed"
    JUDGE_FAILED = "judge_failed"


@dataclass(frozen=True)
class NoJudgement:
    """This stands for a judgement that could not be had. `reason` is in our own words, and fit for any report."""

    exclusion: Exclusion
    reason: str


@dataclass(frozen=True)
class Judgement:
    """A judgement is the rulings on one reply. `models` are the names under which the provider answered."""

    rulings: Mapping[str, Ruling]
    models: frozenset[str] = field(default_factory=frozenset)

    @property
    def failed(self) -> list[str]:
        return [criterion for criterion, ruling in self.rulings.items() if not ruling.passed]


def _plain(text: str) -> str:
    """Models straighten quotation marks and drop emphasis as they copy."""
    return " ".join(re.sub("[“”]", '"', fold(text)).casefold().split())


def _is_quoted_from(reply: str, quote: str) -> bool:
    words = _plain(quote)
    return any(map(str.isalnum, words)) and bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", _plain(reply)))


def read_judgement(answer: ChatReply | OutageError, reply: str) -> Judgement | NoJudgement:
    if isinstance(answer, OutageError):
        return NoJudgement(Exclusion.JUDGE_FAILED, f"The judge gave no answer ({answer})")
    if answer.stop is Stop.REFUSED:
        return NoJudgement(Exclusion.JUDGE_FAILED, "The judge refused.")
    if answer.stop is Stop.TRUNCATED:
        return NoJudgement(Exclusion.PARSE_FAILED, "The judge's answer was cut off.")
    try:
        rulings = dict(validate(parse_json(_FENCE.sub("", answer.text.strip()), "judge"), _Rulings, "judge"))
    except InputError:
        return NoJudgement(Exclusion.PARSE_FAILED, "The judge's answer is not five quotes with boolean verdicts.")
    if invented := [criterion for criterion, ruling in rulings.items() if not _is_quoted_from(reply, ruling.quote)]:
        return NoJudgement(Exclusion.PARSE_FAILED, f"The judge's quote for {invented[0]} is not in the reply.")
    return Judgement(rulings, frozenset({answer.model}))


def vote(samples: Sequence[Judgement | NoJudgement]) -> Judgement | NoJudgement:
    """A criterion passes on a strict majority. One sample that cannot be read leaves the reply unscored."""
    judgements = []
    for sample in samples:
        if isinstance(sample, NoJudgement):
            return sample
        judgements.append(sample)
    rulings = {}
    for criterion in CRITERIA:
        cast = [judgement.rulings[criterion] for judgement in judgements]
        passed = 2 * sum(ruling.passed for ruling in cast) > len(cast)
        rulings[criterion] = next(ruling for ruling in cast if ruling.passed is passed)
    return Judgement(rulings, frozenset(name for judgement in judgements for name in judgement.models))


def model_family(name: str) -> str:
    """The same for gpt-4o, openai/gpt-4o and gpt-4o-2024-08-06."""
    return _RELEASE.sub("", name.casefold().rpartition("/")[2])


@dataclass(frozen=True)
class LlmJudge:
    """The judge is a chat model that rules on each reply `samples` times."""

    model: ChatModel
    ask_all: AskAll
    samples: int = 1

    def judge_all(self, replies: Sequence[tuple[Thread, str]]) -> Run[list[Judgement | NoJudgement]]:
        samples = range(self.samples)
        prompts = [judge_prompt(thread, reply, sample) for thread, reply in replies for sample in samples]
        answers = iter((yield from self.ask_all(self.model, prompts)))
        return [vote([read_judgement(next(answers), reply) for _ in samples]) for _, reply in replies]
