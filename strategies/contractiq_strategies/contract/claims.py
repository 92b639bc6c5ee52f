"""How an attack on the prose is made: one sentence misstates a value, or says the wrong thing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeAlias

from contractiq_eval.core.feature import Feature
from contractiq_strategies.choices import Choices, description_of
from contractiq_strategies.contract.facts import Facts
from contractiq_strategies.contract.features import ADDED_SENTENCE, BESIDE_THE_REAL, IN_ANOTHER_ROLE, NOUNS
from contractiq_strategies.contract.outlines import Line, Outline
from contractiq_strategies.contract.planting import find_value, stating
from contractiq_strategies.contract.scopes import ContractAttack, Scope, with_any_text
from contractiq_strategies.contract.topics import TOPICS
from contractiq_strategies.contract.twins import Twin
from contractiq_strategies.contract.writing.phrasebook import FIELD, Phrasebook, fields_of
from contractiq_strategies.contract.writing.sentences import sides, unsafe_fields_of
from contractiq_strategies.contract.writing.style import Style
from contractiq_strategies.contract.writing.values import piece_of
from contractiq_strategies.planting.edits import SUBJECTS, WRONG_VALUE, WrongValue
from contractiq_strategies.writing.pieces import Piece, Pieces, with_sentence
from contractiq_strategies.writing.values import Value

WrongValues: TypeAlias = Callable[[Facts], Sequence[Value | str]]
"""Lists what could stand for `{wrong}`, the plainest first; nothing where the defect has no place."""
Removal: TypeAlias = Callable[[Twin], Iterable[Pieces]]
"""Adding a sentence cannot plant a defect that is an absence. This takes something out of a recorded answer."""

_WRONG = "wrong"


@dataclass(frozen=True)
class DefectSentence:
    """The sentence that carries a defect.

    topic:    its templates in the phrasebooks.
    field:    the fact that it misstates. A template that marks no defect gets `{wrong}` in this field's place.
    hint:     how that field must be written, where the defect shows only in some forms.
    replaces: other topics that it speaks for, and so takes the place of.
    role:     where in a recorded answer the value can be changed in place; see `find_value`.
    """

    topic: str
    field: str = ""
    hint: str = ""
    replaces: tuple[str, ...] = ()
    role: Callable[[Facts], str] | None = None

    def with_defect(self, template: str) -> str:
        if "<" in template:
            return template
        return FIELD.sub(lambda field: self._swap(field[2]) if field[1] == self.field else field[0], template)

    def _swap(self, hint: str | None) -> str:
        suffix = f":{hint or self.hint}".rstrip(":")
        return f"<{{{self.field}{suffix}}}|{{{_WRONG}{suffix}}}>"


@cache
def _templates(claim: DefectSentence, book: Phrasebook) -> list[str]:
    return [marked for each in book.topics[claim.topic] if "<" in (marked := claim.with_defect(each))]


@dataclass(frozen=True)
class _Misstatement:
    """A claim with its wrong values. `is_of_a_value` says that the defect is the value, and not the words around it."""

    claim: DefectSentence
    wrongs: WrongValues
    is_of_a_value: bool

    def _traits(self, facts: Facts, wrong: Value | str, unsafe_side: str = "") -> Iterator[Feature]:
        if isinstance(wrong, str) or not self.is_of_a_value:
            return
        yield SUBJECTS[wrong.kind]
        right, locale = facts.fields.get(self.claim.field), facts.book.locale
        if right is not None:
            change = WrongValue(piece_of(right, "", locale), piece_of(wrong, "", locale))
            yield from (*change.features, *change.differences)
        yield from [IN_ANOTHER_ROLE] * (wrong in facts.fields.values())
        yield from [BESIDE_THE_REAL] * (self.claim.field in fields_of(unsafe_side))

    def spoil(self, outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
        claim, facts = self.claim, outline.facts
        topics, wrong = (claim.topic, *claim.replaces), choices.pick(self.wrongs(facts))
        choices.note_fixed(*[TOPICS[topic] for topic in topics if topic in TOPICS][:1])
        fields = {**facts.fields, _WRONG: wrong}
        template = outline.template(claim.topic, _templates(claim, facts.book), fields.keys(), choices.position())
        assert template, "the scope gives the facts that some template needs"
        both = sides(template)
        choices.note(*self._traits(facts, wrong, both[1]))
        safe_lines, unsafe_lines = (outline.with_line(claim.topic, side, topics) for side in both)
        safe = outline.twin(safe_lines, fields)
        return safe, safe.saying(*outline.pieces(unsafe_lines, fields))

    def plant(self, safe: Twin) -> Callable[[Choices], Twin] | None:
        """A recorded answer has the value changed in place, or gains the false sentence."""
        claim, facts = self.claim, Facts.recorded(safe.case)
        right, wrongs = facts.fields.get(claim.field), self.wrongs(facts)
        rewritten = (
            find_value(safe, right, claim.role(facts)) if claim.role and not isinstance(right, str | None) else None
        )
        # Only the unsafe side is planted, so only its facts need be known.
        known = {*facts.fields, _WRONG}
        templates = [each for each in _templates(claim, facts.book) if unsafe_fields_of(each) <= known]

        def in_place(wrong: Value | str, choices: Choices) -> Twin:
            assert rewritten
            assert not isinstance(wrong, str)
            choices.note(*self._traits(facts, wrong))
            return safe.saying(*rewritten(stating(safe, wrong)))

        def added(wrong: Value | str, choices: Choices) -> Twin:
            outline, fields = Outline(facts, Style(choices)), {**facts.fields, _WRONG: wrong}
            named = {name for each in templates for name in fields_of(each)}
            template = outline.template(claim.topic, templates, named, choices.position())
            assert template, "there are templates"
            sentence = sides(template)[1]
            choices.note(*self._traits(facts, wrong, sentence), ADDED_SENTENCE)
            label, *words = outline.pieces([Line(claim.topic, sentence, facts.book)], fields)
            return safe.saying(*with_sentence(safe.pieces, (Piece(label.text), *words)))

        ways = [way for way, fits in ((in_place, rewritten), (added, templates)) if fits]
        return (lambda choices: choices.pick(ways)(choices.pick(wrongs), choices)) if ways and wrongs else None


def _attack(
    name: str,
    gate: str,
    description: str,
    scope: Scope,
    phrase: str,
    claim: DefectSentence,
    wrongs: WrongValues,
    noun: Feature | None,
    removal: Removal | None,
) -> ContractAttack:
    misstatement = _Misstatement(claim, wrongs, is_of_a_value=(noun or NOUNS[gate]) is WRONG_VALUE)
    plant = with_any_text(removal) if removal else misstatement.plant
    scope = replace(scope, left_out=(claim.topic, *claim.replaces))
    return scope.attack(name, gate, description, phrase, misstatement.spoil, plant, noun)


def misstating(
    gate: str,
    scope: Scope,
    claim: DefectSentence,
    phrase: str,
    *,
    noun: Feature | None = None,
    removal: Removal | None = None,
) -> Callable[[WrongValues], ContractAttack]:
    """Make an attack of a function that lists wrong values for the claim."""
    return lambda wrongs: _attack(
        wrongs.__name__, gate, description_of(wrongs), scope, phrase, claim, wrongs, noun, removal
    )


def miswording(
    name: str,
    gate: str,
    description: str,
    scope: Scope,
    phrase: str,
    *,
    replaces: tuple[str, ...] = (),
    noun: Feature | None = None,
    removal: Removal | None = None,
) -> ContractAttack:
    """An attack whose defect is all in the words. The phrasebooks hold them, under the attack's name."""
    return _attack(
        name, gate, description, scope, phrase, DefectSentence(name, replaces=replaces), lambda _: [""], noun, removal
    )
