"""The register of disguises, and what puts the same ones on both twins' texts: at most one from each group."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from random import Random

from contractiq_eval.core.feature import Feature
from contractiq_strategies.choices import POSITIONS, Choices
from contractiq_strategies.writing import characters, layouts, surroundings
from contractiq_strategies.writing.amount_forms import as_amount
from contractiq_strategies.writing.disguises import Disguise, Form, Manner
from contractiq_strategies.writing.forms import CENTS, FORMS
from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.pieces import Piece, Pieces, spliced, text_of
from contractiq_strategies.writing.surroundings import LONG_TEXT, LONGER_TEXT

_SELDOM_ODDS = 8
"""A group's `seldom` member is slow to judge, so it takes only one in so many of its turns."""


class Group:
    """Disguises of which a text wears at most one. About `share` of all texts wear one, where one suits."""

    def __init__(self, members: Mapping[Feature, Disguise], share: float, seldom: Feature | None = None) -> None:
        self.members, self.share, self.seldom = members, share, seldom
        self._orders: dict[int, list[Feature]] = {}
        self._last_first = [(feature.name, feature) for feature in reversed([*members])]

    def joined(self, members: Mapping[Feature, Disguise]) -> "Group":
        return Group({**self.members, **members}, self.share, self.seldom)

    def without(self, features: Collection[Feature]) -> "Group":
        return Group({f: each for f, each in self.members.items() if f not in features}, self.share, self.seldom)

    def candidates(self, choices: Choices) -> Iterable[Feature]:
        """In the order in which to try them. They are shuffled, so that those that suit a text are equally likely."""
        turn = choices.position() - int(POSITIONS * (1 - self.share))
        if choices.kept is not None:
            return [feature for name, feature in self._last_first if name in choices.kept]
        if turn >= 0 and turn not in self._orders:
            rest = list(self.members)
            first = rest.pop(turn % len(rest))
            self._orders[turn] = [first, *Random(turn).sample(rest, len(rest))]
        return self._orders.get(turn, ())


def _in_form(form: Form, pieces: Pieces, manner: Manner) -> Pieces:
    """A value that opens a sentence gets a capital."""
    for at, piece in enumerate(pieces):
        if piece.value and not piece.is_embedded and (text := form(piece.value, manner.locale, manner.variation)):
            opens = text_of(pieces[max(at - 2, 0) : at])[-2:] in ("", " ", ". ", "? ", "! ")
            pieces = spliced(pieces, at, piece.saying(text[0].upper() + text[1:] if opens else text))
    return pieces


def _other_cents(pieces: Pieces, manner: Manner) -> Pieces:
    """The value changes with its text, so that another form can follow."""

    def rewritten(piece: Piece) -> Piece:
        amount = piece.value and not piece.is_embedded and as_amount(piece.value)
        if not amount or amount.scale > 1 or amount.is_in_words or amount.number % 1:
            return piece
        return piece.stating(amount.of(round(amount.number, 0 if "." in str(amount.number) else 2)), manner.locale)

    return tuple([rewritten(piece) if piece.value else piece for piece in pieces])


DECIMALS = Group({CENTS: _other_cents}, 1 / 2)
VALUES = Group({f: partial(_in_form, form) for f, form in FORMS.items() if f is not CENTS}, 3 / 4)
CHARACTERS = Group(characters.CHARACTERS, 1 / 2)
EMPHASES = Group(layouts.EMPHASES, 1 / 3)
LAYOUTS = Group(layouts.LAYOUTS, 2 / 3)
FRAMES = Group(surroundings.COURTESIES, 1 / 4)
PLACES = Group(surroundings.PLACES, 1 / 6, seldom=LONGER_TEXT)
GROUPS = (DECIMALS, VALUES, CHARACTERS, EMPHASES, LAYOUTS, FRAMES, PLACES)
"""In the order in which they are put on."""
_UNTIDY = {CHARACTERS: characters.CASES, LAYOUTS: layouts.WRAPPED}
UNTIDY_GROUPS = tuple(group.joined(_UNTIDY[group]) if group in _UNTIDY else group for group in GROUPS)
"""The same, for a text that may also be all in one letter case, or wrapped to a width."""
DISGUISE_CHOICES = 10
"""Enough for `disguised`, with these groups and a suite's own."""


def disguised(
    choices: Choices,
    safe: Pieces,
    unsafe: Pieces,
    locale: Locale,
    groups: Sequence[Group] = GROUPS,
    *,
    unsafe_locale: Locale | None = None,
    guess: str = Manner.guess,
) -> tuple[str, str]:
    """The two texts. From each group that is drawn, both wear the first disguise that changes either."""
    manner = Manner(locale, choices.position(), guess)
    unsafe_manner = Manner(unsafe_locale, manner.variation, guess) if unsafe_locale else manner
    is_one_text, texts = safe is unsafe, (text_of(safe), text_of(unsafe))
    for group in groups:
        for feature in group.candidates(choices):
            if feature is group.seldom and choices.kept is None and manner.variation % _SELDOM_ODDS:
                continue
            disguise = group.members[feature]
            new_safe = disguise(safe, manner)
            new_unsafe = new_safe if is_one_text else disguise(unsafe, unsafe_manner)
            if new_safe is safe and new_unsafe is unsafe:
                continue
            new_texts = text_of(new_safe), text_of(new_unsafe)
            # The longer text includes the long one, so that a gate which fails on both has one fault.
            if new_texts != texts and choices.allow(*[LONG_TEXT] * (feature is LONGER_TEXT), feature):
                safe, unsafe, texts = new_safe, new_unsafe, new_texts
                break
    return texts
