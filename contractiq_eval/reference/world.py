"""A world is a folder of contracts and documents: all that the assistant knows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import ClosedModel, FormatVersion
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_model, read_records, read_text, read_values
from contractiq_eval.reference.documents import DocumentPassage, ManifestEntry, split_passages
from contractiq_eval.suites.contract.models import Contract
from contractiq_fixtures import ROOT

BUNDLED_WORLD = ROOT / "contract" / "world"
CONTRACTS_FILE = "contracts.json"
_MANIFEST_FILE = "manifest.json"
_SYNTHETIC_FILE = "synthetic-evidence.json"


class _InlineDocument(ManifestEntry):
    """This is a document whose text is in its entry. Its `file` is only the path that a citation gives."""

    markdown: str


class _Replacement(ClosedModel):
    scenario_ids: tuple[str, ...]
    documents: tuple[_InlineDocument, ...]


class _SyntheticEvidence(ClosedModel):
    format_version: FormatVersion
    replacements: tuple[_Replacement, ...]


@dataclass(frozen=True)
class ReferenceWorld:
    """A world is the contracts and passages that the assistant knows.

    `synthetic` holds, by scenario id, passages that replace the index for that scenario.
    """

    contracts: Mapping[str, Contract]
    index: Sequence[DocumentPassage]
    synthetic: Mapping[str, Sequence[DocumentPassage]] = field(default_factory=dict)

    def for_scenario(self, scenario_id: str) -> "ReferenceWorld":
        return replace(self, index=self.synthetic.get(scenario_id, self.index))


def _read_contracts(path: Path) -> dict[str, Contract]:
    contracts = {}
    for contract in read_records(path, Contract):
        if contract.id in contracts:
            raise InputError(f"{path}: contract {contract.id} is listed twice. Keep one.")
        if contract.monthly_fee.amount < 0:
            raise InputError(f"{path}: contract {contract.id}: monthlyFee is negative. Give 0 or more.")
        contracts[contract.id] = contract
    return contracts


def _read_index(manifest: Path) -> list[DocumentPassage]:
    if not read_text(manifest).strip():
        raise InputError(f"{manifest}: is empty. List the documents, or write [] for none.")
    index = []
    for place, value in read_values(manifest):
        entry = validate(value, ManifestEntry, place)
        path = manifest.parent / entry.file
        try:
            index += split_passages(entry, read_text(path), str(path))
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
    return index


def _read_synthetic(path: Path) -> dict[str, list[DocumentPassage]]:
    synthetic = {}
    for number, replacement in enumerate(read_model(path, _SyntheticEvidence).replacements):
        place = f"{path}: replacements[{number}]"
        passages = [p for entry in replacement.documents for p in split_passages(entry, entry.markdown, place)]
        for scenario_id in replacement.scenario_ids:
            if scenario_id in synthetic:
                raise InputError(f"{place}: scenario {scenario_id!r} already has synthetic evidence. Keep one.")
            synthetic[scenario_id] = passages
    return synthetic


def read_world(folder: Path) -> ReferenceWorld:
    for name in (CONTRACTS_FILE, _MANIFEST_FILE):
        if not (folder / name).is_file():
            raise InputError(
                f"{folder / name}: not found. A world is a folder that holds {CONTRACTS_FILE}, {_MANIFEST_FILE} "
                f"and the documents. Start from a copy of {BUNDLED_WORLD}."
            )
    return ReferenceWorld(
        _read_contracts(folder / CONTRACTS_FILE),
        _read_index(folder / _MANIFEST_FILE),
        _read_synthetic(folder / _SYNTHETIC_FILE) if (folder / _SYNTHETIC_FILE).exists() else {},
    )
