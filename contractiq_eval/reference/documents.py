"""The manifest's entries, and Markdown cut into passages that can be cited."""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import PureWindowsPath
from typing import Self

from pydantic import field_validator, model_validator

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Choice, Model, refusing_misspelt
from contractiq_eval.suites.contract.models import Citation, Contract, Id, Phrase

_MARK = re.compile(
    r"^[ ]{0,3}(?P<level>#{1,2})[^\S\n]+(?P<heading>\S.*)$|<!--\s*page:\s*(?P<page>\d{1,6})\s*-->",
    re.MULTILINE | re.IGNORECASE,
)


class DocumentType(Choice):
    CONTRACT = "contract"
    POLICY = "policy"


class ManifestEntry(Model):
    """An entry describes one document. A null id means every customer or contract, and both dates are inclusive."""

    document_key: Phrase
    title: Phrase
    document_type: DocumentType
    version: Phrase
    language: Phrase
    customer_id: Id | None = None
    contract_id: Id | None = None
    effective_from: date
    effective_to: date | None = None
    file: Phrase

    # Without one of these, the document would apply to every customer, or for ever.
    _spelling = refusing_misspelt("customer_id", "contract_id", "effective_to")

    @field_validator("file")
    @classmethod
    def _stay_in_the_folder(cls, file: str) -> str:
        path = PureWindowsPath(file)  # Reads both kinds of slash.
        if path.anchor or ".." in path.parts or "\0" in file:
            raise ValueError(f"{file!r} is not inside the manifest's folder. Give a path relative to it.")
        return path.as_posix()

    @model_validator(mode="after")
    def _end_after_the_start(self) -> Self:
        if self.effective_to and self.effective_to < self.effective_from:
            raise ValueError("effectiveTo is before effectiveFrom, so the document never applies. Mend the dates.")
        return self

    @property
    def is_agreement(self) -> bool:
        """A contract with one party, as against a policy or general terms that apply to everyone."""
        return self.document_type is DocumentType.CONTRACT and bool(self.customer_id or self.contract_id)

    def applies_to(self, contract: Contract, day: date) -> bool:
        return (
            self.customer_id in (None, contract.customer_id)
            and self.contract_id in (None, contract.id)
            and self.effective_from <= day <= (self.effective_to or date.max)
        )


@dataclass(frozen=True)
class DocumentPassage:
    """The part of one section that lies on one page."""

    document: ManifestEntry
    section: str
    page: int
    text: str

    def cite(self, number: int) -> Citation:
        return Citation(
            number=number,
            document_key=self.document.document_key,
            title=self.document.title,
            version=self.document.version,
            section=self.section,
            page=self.page,
            source_path=self.document.file,
        )


def split_passages(document: ManifestEntry, markdown: str, source: str) -> list[DocumentPassage]:
    """Text before the first `##` belongs to a section named for the document, and before the first mark to page 1."""
    pieces = []
    section, page, start = document.title, 1, 0
    for mark in _MARK.finditer(markdown):
        pieces.append(DocumentPassage(document, section, page, markdown[start : mark.start()].strip()))
        start = mark.end()
        if mark["page"]:
            page = int(mark["page"])
        elif mark["level"] == "##":
            section = mark["heading"].rstrip("# \t")
    pieces.append(DocumentPassage(document, section, page, markdown[start:].strip()))
    if not (passages := [piece for piece in pieces if piece.text]):
        raise InputError(f"{source}: has no text to cite. Add a `##` section with text under it.")
    return passages
