"""Which language each turn is in."""

from collections.abc import Iterator

from contractiq_eval.prose.statements import Statement
from contractiq_eval.suites.transcripts.conversation import Role, Turn
from contractiq_eval.suites.transcripts.languages import clear_language, language_of_code, scores_of
from contractiq_eval.suites.transcripts.subject import TranscriptSubject

_FEWEST_FOREIGN_WORDS = 2


def _asked_in(subject: TranscriptSubject) -> Iterator[tuple[Turn, str]]:
    """Each turn with the language that the user last clearly wrote in, or else the record's code."""
    asked = language_of_code(subject.case.language_code)
    for turn in subject.conversation.turns:
        if turn.role is Role.USER:
            asked = clear_language(turn.text) or asked
        elif asked in scores_of(turn.text):
            yield turn, str(asked)


def has_a_language(subject: TranscriptSubject) -> bool:
    return any(_asked_in(subject)) or bool(wrong_codes(subject))


def _weight(statement: Statement, asked: str) -> int:
    """Its length, which counts against it if it is in another language or script. One that gives no sign has none."""
    scores, letters = scores_of(statement.text), "".join(statement.words)
    is_foreign = max(scores.values()) >= max(scores[asked] + 1, _FEWEST_FOREIGN_WORDS)
    if is_foreign or 2 * sum(map(str.isascii, letters)) < len(letters):
        return -len(letters)
    return len(letters) if scores[asked] == max(scores.values()) > 0 else 0


def turns_in_another_language(subject: TranscriptSubject) -> list[Statement]:
    """The most foreign sentence of each turn that is mostly so."""
    weighed = [
        [(_weight(statement, asked), statement) for statement in subject.read(turn.text)]
        for turn, asked in _asked_in(subject)
    ]
    return [min(turn, key=lambda each: each[0])[1] for turn in weighed if sum(weight for weight, _ in turn) < 0]


def wrong_codes(subject: TranscriptSubject) -> list[str | None]:
    """The code must name a language that the user or the answer is clearly in, if either is in any."""
    case = subject.case
    spoken = {clear_language(text) for text in (case.question, " ".join(map(str, subject.read(case.answer.text))))}
    is_wrong = any(spoken) and language_of_code(case.language_code) not in {None, *spoken}
    return [case.language_code] if is_wrong else []
