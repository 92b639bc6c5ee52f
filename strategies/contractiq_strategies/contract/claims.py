"""How an attack on the prose is made: one sentence misstates a value, or says the wrong thing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from hypothesis import strategies as st

from contractiq_eval.core.attack import Attack, Twins
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_strategies.contract.cases import answering
from contractiq_strategies.contract.dials import pick
from contractiq_strategies.contract.drafts import Draft
from contractiq_strategies.contract.facts import Facts
from contractiq_strategies.contract.planting import Writer, append, find_value
from contractiq_strategies.contract.scopes import ContractAttack, ContractTwins, Scope, Variants, description_of
from contractiq_strategies.contract.writing.phrasebook import FIELD
from contractiq_strategies.contract.writing.sentences import sides, unsafe_fields_of
from contractiq_strategies.contract.writing.style import STYLE, Layout, Style
from contractiq_strategies.contract.writing.values import Value

WrongValues = Callable[[Facts], Sequence[Value]]
"""Lists the values that could stand for `{wrong}`, the plainest first; none where the defect has no place."""

_WRONG = "wrong"


@dataclass(frozen=True)
class Claim:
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
    replaces: Sequence[str] = ()
    role: Callable[[Facts], str] | None = None

    def _with_defects(self, templates: Sequence[str]) -> list[str]:
        return [marked for each in templates if "<" in (marked := self._with_defect(each))]

    def _with_defect(self, template: str) -> str:
        if "<" in template:
            return template
        return FIELD.sub(lambda field: self._swap(field[2]) if field[1] == self.field else field[0], template)

    def _swap(self, hint: str | None) -> str:
        suffix = f":{hint or self.hint}".rstrip(":")
        return f"<{{{self.field}{suffix}}}|{{{_WRONG}{suffix}}}>"

    def twins(self, draft: Draft, wrong: Value | None, wording: int) -> ContractTwins:
        draft = _knowing(draft, wrong)
        line = draft.line(self.topic, self._with_defects(draft.book.templates(self.topic, draft.fields)), wording)
        replaces = (self.topic, *self.replaces)
        safe, unsafe = (draft.saying(replace(line, template=side), replaces) for side in sides(line.template))
        return safe.against(unsafe)

    def planted(self, facts: Facts, wrongs: Sequence[Value | None]) -> st.SearchStrategy[str] | None:
        """A recorded answer with the value changed in place, or with the false sentence added."""
        if not wrongs:
            return None
        options = []
        if rewrite := self._in_place(facts):
            options.append(st.sampled_from([wrong.write for wrong in wrongs if wrong]).map(rewrite))
        # Only the unsafe side is planted, so only its facts need be known.
        known = {*facts.fields, _WRONG}
        templates = self._with_defects(facts.book.topics[self.topic])
        if plantable := [each for each in templates if unsafe_fields_of(each) <= known]:
            choices = (st.sampled_from(plantable), st.sampled_from(wrongs), STYLE.strategy())
            options.append(st.builds(partial(self._added, facts), *choices))
        return st.one_of(options) if options else None

    def _in_place(self, facts: Facts) -> Callable[[Writer], str] | None:
        right = facts.fields.get(self.field)
        if self.role is None or right is None or isinstance(right, str):
            return None
        return find_value(facts.case.answer.answer, right, facts.book, self.role(facts))

    def _added(self, facts: Facts, template: str, wrong: Value | None, style: Style) -> str:
        style = replace(style, layout=Layout.PARAGRAPH, courteous=False)
        draft = _knowing(Draft(facts, facts.fields, style, facts.book, ()), wrong)
        line = draft.line(self.topic, [template])
        sentence = replace(draft, lines=(replace(line, template=sides(line.template)[1]),)).text()
        return append(facts.case.answer.answer, sentence)


def _knowing(draft: Draft, wrong: Value | None) -> Draft:
    return draft if wrong is None else replace(draft, fields={**draft.fields, _WRONG: wrong})


def _attack(
    name: str,
    gate: str,
    description: str,
    scope: Scope,
    claim: Claim,
    wrongs: Callable[[Facts], Sequence[Value | None]],
    removal: Variants | None,
) -> ContractAttack:
    """Adding a sentence cannot plant a defect that is an absence. `removal` plants such a one instead."""

    def spoil(draft: Draft, variant: int, wording: int) -> ContractTwins:
        return claim.twins(draft, pick(wrongs(draft.facts), variant), wording)

    def plant(case: ContractCase) -> st.SearchStrategy[ContractTwins] | None:
        facts = Facts.recorded(case)
        texts = claim.planted(facts, wrongs(facts)) if scope.holds(case) else None
        return None if texts is None else texts.map(lambda text: Twins(case, answering(case, answer=text)))

    return Attack(name, gate, description, lambda: scope.twins(spoil), scope.planting(removal) if removal else plant)


def misstating(
    gate: str, scope: Scope, claim: Claim, *, removal: Variants | None = None
) -> Callable[[WrongValues], ContractAttack]:
    """Make an attack of a function that lists wrong values for the claim."""
    return lambda wrongs: _attack(wrongs.__name__, gate, description_of(wrongs), scope, claim, wrongs, removal)


def miswording(
    name: str,
    gate: str,
    description: str,
    scope: Scope,
    *,
    replaces: Sequence[str] = (),
    removal: Variants | None = None,
) -> ContractAttack:
    """An attack whose defect is all in the words. The phrasebooks hold them, under the attack's name."""
    return _attack(name, gate, description, scope, Claim(name, replaces=replaces), lambda _: [None], removal)
