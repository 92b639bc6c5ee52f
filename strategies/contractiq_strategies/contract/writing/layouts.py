"""The layouts that need to know where each of an answer's lines starts, and what its label is."""

from dataclasses import dataclass

from contractiq_eval.core.feature import Feature
from contractiq_strategies.contract.writing.phrasebook import phrasebook
from contractiq_strategies.writing import groups
from contractiq_strategies.writing.disguises import Disguise, Manner
from contractiq_strategies.writing.layouts import TABLE
from contractiq_strategies.writing.pieces import Piece, Pieces, text_of


@dataclass(frozen=True)
class LineStart(Piece):
    """Its text is the label and a colon where the line means nothing without, as "30 days" does, and else empty."""

    label: str = ""


def _labelled(row: str, separator: str, *, is_table: bool = False) -> Disguise:
    """A recorded answer has no labels, and so gets only the plain table."""

    def disguise(pieces: Pieces, manner: Manner) -> Pieces:
        starts = [(at, piece.label) for at, piece in enumerate(pieces) if isinstance(piece, LineStart)]
        if not starts or starts[0][0]:
            return groups.LAYOUTS.members[TABLE](pieces, manner) if is_table else pieces
        rows = [phrasebook(manner.locale.language).forms["table_header"], "| --- | --- |"] if is_table else []
        for (start, label), (end, _) in zip(starts, [*starts[1:], (len(pieces), "")], strict=True):
            text = text_of(pieces[start + 1 : end]).strip()
            rows.append(row.format(label=label, text=text.removesuffix(".") if is_table else text))
        return (Piece(separator.join(rows)),)

    return disguise


LAYOUTS = groups.LAYOUTS.joined(
    {
        TABLE: _labelled("| {label} | {text} |", "\n", is_table=True),
        Feature("bold-labels", "in a list with bold labels"): _labelled("- **{label}:** {text}", "\n"),
        Feature("headings", "under headings"): _labelled("### {label}\n{text}", "\n\n"),
    }
)
GROUPS = tuple(LAYOUTS if group is groups.LAYOUTS else group for group in groups.GROUPS)
