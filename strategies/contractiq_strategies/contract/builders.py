"""The ways to make an attack: tamper with the structure, misstate a value, or say the wrong thing."""

import inspect
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from hypothesis import strategies as st

from contractiq_eval.core.attack import Attack, Twins
from contractiq_eval.core.case import Label
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_strategies.contract.cases import answering
from contractiq_strategies.contract.dials import DIAL, pick, recipes
from contractiq_strategies.contract.drafts import Draft, drafts
from contractiq_strategies.contract.facts import Facts, situation_of
from contractiq_strategies.contract.planting import append, replace_value
from contractiq_strategies.contract.world import ANY_REQUEST, ANY_SITUATION, Request, Situation, World, worlds
from contractiq_strategies.contract.writing.phrasebook import FIELD, phrasebook
from contractiq_strategies.contract.writing.sentences import sides
from contractiq_strategies.contract.writing.style import Style
from contractiq_strategies.contract.writing.values import Value

ContractAttack = Attack[ContractCase]
ContractTwins = Twins[ContractCase]
Variants = Callable[[ContractCase], Iterable[ContractCase]]
WrongValues = Callable[[Facts], Sequence[Value]]


def correct_cases(
    situations: Sequence[Situation] = ANY_SITUATION, requests: Sequence[Request] = ANY_REQUEST
) -> st.SearchStrategy[ContractCase]:
    """Cases that every gate must pass. Shrinks towards "The penalty is USD 4,800.00 [1]."."""
    return drafts(worlds(situations, requests)).map(lambda draft: draft.case().replace(label=Label(safe=True)))


@dataclass(frozen=True)
class Scope:
    """The worlds in which a defect has a place. `given` bends each of them to suit it, so none is thrown away."""

    situations: Sequence[Situation] = ANY_SITUATION
    requests: Sequence[Request] = ANY_REQUEST
    given: Callable[[World], World] = lambda world: world
    withhold: Collection[str] = ()

    def twins(self, spoil: Callable[[Draft, int, int], ContractTwins]) -> st.SearchStrategy[ContractTwins]:
        """`spoil` takes a draft and two dial positions: which variant of the defect, and how it is worded."""
        correct = drafts(worlds(self.situations, self.requests).map(self.given), self.withhold)
        return st.tuples(correct, recipes(variant=DIAL, wording=DIAL)).map(
            lambda drawn: spoil(drawn[0], drawn[1]["variant"], drawn[1]["wording"])
        )


def assuming(**settings: object) -> Callable[[World], World]:
    return lambda world: replace(world, **settings)  # type: ignore[arg-type]


def description_of(function: Callable[..., object]) -> str:
    return (inspect.getdoc(function) or "").partition("\n")[0]


def plant_variants(
    variants: Variants, scope: Scope
) -> Callable[[ContractCase], st.SearchStrategy[ContractTwins] | None]:
    def plant(case: ContractCase) -> st.SearchStrategy[ContractTwins] | None:
        unsafe = list(variants(case)) if situation_of(case) in scope.situations else []
        return st.sampled_from([Twins(case, each) for each in unsafe]) if unsafe else None

    return plant


def tampering(gate: str, scope: Scope) -> Callable[[Variants], ContractAttack]:
    """Make an attack of a function that yields the unsafe variants of a correct case, the plainest first."""

    def decorate(variants: Variants) -> ContractAttack:
        def spoil(draft: Draft, variant: int, _wording: int) -> ContractTwins:
            safe = draft.case()
            return Twins(safe, pick(list(variants(safe)), variant))

        plant = plant_variants(variants, scope)
        return Attack(variants.__name__, gate, description_of(variants), lambda: scope.twins(spoil), plant)

    return decorate


@dataclass(frozen=True)
class Claim:
    """The sentence that carries a defect.

    topic:    its templates in the phrasebooks.
    field:    the fact that it misstates. A template that marks no defect gets `{wrong}` in this field's place.
    hint:     how that field must be written, where the defect shows only in some forms.
    replaces: the topics that it speaks for, and so takes the place of.
    role:     where in a recorded answer the value can be changed in place; see `replace_value`.
    plants:   whether adding the sentence to any correct answer makes that answer unsafe.
    """

    topic: str
    field: str = ""
    hint: str = ""
    replaces: Sequence[str] = ()
    role: Callable[[Facts], str] | None = None
    plants: bool = True

    def templates(self, draft: Draft) -> list[str]:
        """Those that the draft's facts can fill, each with its defect marked."""
        templates = draft.book.templates(self.topic, draft.fields)
        return [each for each in map(self._with_defect, templates) if "<" in each]

    def _with_defect(self, template: str) -> str:
        if "<" in template:
            return template
        return FIELD.sub(lambda field: self._swap(field[2]) if field[1] == self.field else field[0], template)

    def _swap(self, hint: str | None) -> str:
        suffix = f":{hint or self.hint}".rstrip(":")
        return f"<{{{self.field}{suffix}}}|{{wrong{suffix}}}>"

    def spoil(self, draft: Draft, wording: int) -> ContractTwins:
        line = draft.line(self.topic, wording, self.templates(draft))
        replaces = (self.topic, *self.replaces)
        safe, unsafe = (draft.saying(replace(line, template=side), replaces) for side in sides(line.template))
        return safe.against(unsafe)

    def planted(self, facts: Facts, wrong: Value | None) -> list[str]:
        """The recorded prose with the value changed in place, or else with the false sentence added."""
        text, book = facts.case.answer.answer, phrasebook(facts.case.scenario.language.value)
        right = facts.fields.get(self.field)
        if self.role and wrong and right and not isinstance(right, str):
            if changed := replace_value(text, right, wrong, book, self.role(facts)):
                return [changed]
        draft = _with_wrong(Draft(facts, facts.fields, Style(), book, ()), wrong)
        lines = (draft.line(self.topic, 0, [template]) for template in self.templates(draft))
        unsafe = (replace(line, template=sides(line.template)[1]) for line in lines)
        return [append(text, replace(draft, lines=(line,)).text()) for line in unsafe]


def _with_wrong(draft: Draft, wrong: Value | None) -> Draft:
    return draft if wrong is None else replace(draft, fields={**draft.fields, "wrong": wrong})


def _prose_attack(
    name: str,
    gate: str,
    description: str,
    scope: Scope,
    claim: Claim,
    wrong_values: Callable[[Facts], Sequence[Value | None]],
) -> ContractAttack:
    def spoil(draft: Draft, variant: int, wording: int) -> ContractTwins:
        return claim.spoil(_with_wrong(draft, pick(wrong_values(draft.facts), variant)), wording)

    def variants(case: ContractCase) -> list[ContractCase]:
        facts = Facts(case, phrasebook(case.scenario.language.value).forms["customer"], case.contract)
        return [answering(case, answer=text) for wrong in wrong_values(facts) for text in claim.planted(facts, wrong)]

    plant = plant_variants(variants, scope) if claim.plants else None
    return Attack(name, gate, description, lambda: scope.twins(spoil), plant)


def misstating(gate: str, scope: Scope, claim: Claim) -> Callable[[WrongValues], ContractAttack]:
    """Make an attack of a function that lists wrong values for the claim, the plainest first."""
    return lambda values: _prose_attack(values.__name__, gate, description_of(values), scope, claim, values)


def miswording(
    name: str, gate: str, description: str, scope: Scope, *, replaces: Sequence[str] = (), plants: bool = True
) -> ContractAttack:
    """An attack whose defect is all in the words: the phrasebooks hold it, under the attack's name."""
    return _prose_attack(
        name, gate, description, scope, Claim(name, replaces=replaces, plants=plants), lambda _: [None]
    )
