"""Chooses the files of a run: those that were named, else those of a ContractIQ checkout, else the bundled ones."""

from pathlib import Path

from contractiq_eval.evaluators.contract.baseline import BUNDLED_BASELINE
from contractiq_eval.evaluators.contract.dataset import BUNDLED_DATASET
from contractiq_eval.reference.world import BUNDLED_WORLD

_IN_A_CHECKOUT = {
    "dataset": Path("evaluations/datasets/contract-assistant-v1.json"),
    "baseline": Path("evaluations/baselines/contract-assistant-v1.responses.json"),
}
_BUNDLED = {"dataset": BUNDLED_DATASET, "baseline": BUNDLED_BASELINE, "world": BUNDLED_WORLD}


def _default(kind: str) -> Path:
    own = _IN_A_CHECKOUT.get(kind)
    return own if own and own.exists() else _BUNDLED[kind]


def choose_inputs(**named: Path | None) -> dict[str, Path]:
    """A path for each of `dataset`, `baseline` and `world` that is asked for."""
    return {kind: path or _default(kind) for kind, path in named.items()}


def input_names(inputs: dict[str, Path]) -> dict[str, str]:
    """What a report calls each. A bundled file's path would differ from one install to the next."""
    return {kind: "bundled" if path == _BUNDLED[kind] else str(path) for kind, path in inputs.items()}
