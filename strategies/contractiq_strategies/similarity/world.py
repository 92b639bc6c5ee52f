"""Questions with their right answers."""

from dataclasses import dataclass

from contractiq_eval.suites.similarity.models import SimilarityCase
from contractiq_strategies.choices import Choices


@dataclass(frozen=True)
class QuestionTopic:
    """Each answer has slots for two names, whose order matters, and for a number."""

    question: str
    answer: str
    close_paraphrase: str
    loose_paraphrase: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Story:
    """A topic with its slots filled."""

    topic: QuestionTopic
    first: str
    second: str
    number: int

    def fill(self, text: str) -> str:
        return text.format(first=self.first, second=self.second, number=self.number)

    @property
    def answer(self) -> str:
        return self.fill(self.topic.answer)

    def case(self, answer: str) -> SimilarityCase:
        return SimilarityCase(question=self.topic.question, target_answer=self.answer, answer=answer)


TOPICS = (
    QuestionTopic(
        "Who pays if the contract ends early?",
        "{first} must pay {second} a fee of {number} thousand dollars when the agreement is ended before its term.",
        "When the agreement is ended before its term, {first} must pay {second} a {number} thousand dollar fee.",
        "Early termination obliges {first} to hand {second} ${number},000.",
        ("Acme", "Globex", "Initech"),
    ),
    QuestionTopic(
        "Which way does the night train go?",
        "The sleeper is scheduled to run from {first} to {second} and reaches its last stop after {number} hours.",
        "The sleeper runs from {first} to {second}, and is scheduled to reach its last stop after {number} hours.",
        "It leaves {first} and gets into {second} {number} hours later.",
        ("Vienna", "Paris", "Berlin"),
    ),
    QuestionTopic(
        "How do I move my data?",
        "You can copy your tables from {first} into {second} with the import tool, in batches of {number} files each.",
        "With the import tool you can copy your tables from {first} to {second}, in batches of {number} files.",
        "Run the importer: it transfers {first} data over to {second}, {number} files at a time.",
        ("MySQL", "Postgres", "Oracle"),
    ),
    QuestionTopic(
        "In what order do I add things to the dough?",
        "You should stir in the {first} before the {second} and then leave the bowl to rest for {number} minutes.",
        "Stir in the {first} before the {second}, and then let the bowl rest for {number} minutes.",
        "First {first}, next {second}; afterwards let it sit {number} minutes.",
        ("butter", "milk", "sugar"),
    ),
    QuestionTopic(
        "Who signs off expenses?",
        "Claims that {first} submits are approved by {second} within {number} days of the date on the receipt.",
        "{second} approves the claims that {first} submits, within {number} days of the date on the receipt.",
        "{second} okays whatever {first} spends, at most {number} days after it was receipted.",
        ("Priya", "Marco", "Helen"),
    ),
)


def choose_story(choices: Choices, topics: tuple[QuestionTopic, ...] = TOPICS) -> Story:
    topic = choices.pick(topics)
    first, second = choices.take(topic.names, 2)
    return Story(topic, first, second, choices.pick(range(2, 61)))
