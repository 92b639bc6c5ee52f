"""Operators on the text of a regular expression."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field

from contractiq_eval.engine.mutation.source import Edit, edited

_TOKENS = r"""
      (?P<boundary>   \\[bB] )
    | (?P<anchor>     \\[AZz] | [$^] )
    | (?P<shorthand>  \\[dws] )
    | (?P<escape>     \\N\{[^}]*\} | \\. )
    | (?P<set>        \[ \^? \]? (?: \\. | [^]\\] )* \] )
    | (?P<comment>    \(\?\# [^)]* \) %s )
    | (?P<flags>      \(\? [aiLmsux]+ \) )
    | (?P<lookaround> \(\? <? [=!] )
    | (?P<scoped>     \(\? [aiLmsux]+ : )
    | (?P<group>      \( (?: \? (?: P<\w+> | \(\w+\) | [-a-zL]*: | [>P] ) )? )
    | (?P<close>      \) )
    | (?P<bar>        \| )
    | (?P<quantifier> (?P<count> [*+?] | \{ (?: \d+ | \d*,\d* ) \} ) [?+]? )
    | .
"""
_PLAIN = re.compile(_TOKENS % "", re.VERBOSE | re.DOTALL)
_VERBOSE = re.compile(_TOKENS % r"| \#[^\n]* | \s", re.VERBOSE | re.DOTALL)
_INLINE_VERBOSE = re.compile(r"\(\?[a-zL]*x[a-zL]*\)")
_WIDER_SHORTHAND = {"d": "w", "w": "S", "s": "W"}

Proposal = tuple[str, Edit]


@dataclass
class _Brackets:
    """A pair of brackets, or the whole pattern."""

    opening: re.Match[str] | None
    bars: list[int] = field(default_factory=list)

    def dropped_alternatives(self, end: int) -> Iterator[Proposal]:
        if not self.bars:
            return
        start = self.opening.end() if self.opening else 0
        yield "drop an alternative", Edit(start, self.bars[0] + 1, "")
        for bar, stop in zip(self.bars, [*self.bars[1:], end], strict=True):
            yield "drop an alternative", Edit(bar, stop, "")


def _wider_count(count: str) -> str | None:
    """`?` and `+` become `*`, and a counted repeat loses its bounds."""
    if count in ("*", "{0,}", "{,}"):
        return None
    return "*" if count in ("+", "?", "{1,}") or count.startswith(("{0", "{,")) else "+"


def _on_token(token: re.Match[str]) -> Iterator[Proposal]:
    start, end = token.span()
    match token.lastgroup:
        case "boundary":
            yield "drop a boundary", Edit(start, end, "")
        case "anchor":
            yield "drop an anchor", Edit(start, end, "")
        case "shorthand":
            yield "widen a class", Edit(end - 1, end, _WIDER_SHORTHAND[token[0][-1]])
        case "set":
            yield "widen a class", Edit(start, end, ".")
        case "flags" if len(token[0]) == len("(?i)"):
            yield "drop a flag", Edit(start, end, "")
        case "flags" | "scoped":
            yield from (("drop a flag", Edit(place, place + 1, "")) for place in range(start + 2, end - 1))
        case "quantifier" if wider := _wider_count(token["count"]):
            yield "widen a quantifier", Edit(*token.span("count"), wider)


def _proposals(pattern: str, *, verbose: bool) -> Iterator[Proposal]:
    groups = [_Brackets(None)]
    for token in (_VERBOSE if verbose else _PLAIN).finditer(pattern):
        yield from _on_token(token)
        if token.lastgroup == "flags":
            groups[0].opening = token  # They belong to the whole pattern, not to its first alternative.
        elif token.lastgroup in ("group", "scoped", "lookaround"):
            groups.append(_Brackets(token))
        elif token.lastgroup == "bar":
            groups[-1].bars.append(token.start())
        elif token.lastgroup == "close" and len(groups) > 1:
            group = groups.pop()
            yield from group.dropped_alternatives(token.start())
            if group.opening and group.opening.lastgroup == "lookaround":
                yield "drop a lookaround", Edit(group.opening.start(), token.end(), "")
    yield from groups[0].dropped_alternatives(len(pattern))


def _compiles(pattern: str, *, verbose: bool) -> bool:
    with warnings.catch_warnings(action="ignore"):
        try:
            re.compile(pattern, re.VERBOSE if verbose else re.NOFLAG)
        except (re.error, OverflowError):
            return False
    return True


def pattern_edits(pattern: str, *, verbose: bool = False) -> list[Proposal]:
    """Each operator's edits, by name. One that breaks the pattern's syntax is left out: any case would kill it."""
    verbose = verbose or bool(_INLINE_VERBOSE.match(pattern))
    is_whole = _compiles(pattern, verbose=verbose)
    distinct = {edited(pattern, [edit]): (name, edit) for name, edit in _proposals(pattern, verbose=verbose)}
    return [proposal for text, proposal in distinct.items() if not is_whole or _compiles(text, verbose=verbose)]
