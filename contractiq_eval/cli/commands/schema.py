"""`schema`: the JSON Schemas of the file formats."""

from enum import StrEnum
from typing import Annotated

import typer

from contractiq_eval.cli.options import SuiteName, given


class FileFormat(StrEnum):
    DATASET = "dataset"
    BASELINE = "baseline"
    CASE = "case"
    VERDICT = "verdict"


def command(
    name: Annotated[FileFormat, typer.Argument(help="The format to describe.")], suite: SuiteName = None
) -> None:
    """Print the JSON Schema of a format, in its canonical spelling.

    \b
    Examples:
      contractiq-eval schema verdict
      contractiq-eval schema case --suite replies
    """
    import json

    from pydantic import BaseModel

    from contractiq_eval.adapters.gates.protocol import Reply
    from contractiq_eval.evaluators.contract.baseline import BaselineFile
    from contractiq_eval.evaluators.contract.dataset import ScenarioDataset
    from contractiq_eval.project.project import Project

    models: dict[FileFormat, type[BaseModel]] = {
        FileFormat.DATASET: ScenarioDataset,
        FileFormat.BASELINE: BaselineFile,
        FileFormat.CASE: Project.load(given(suite=suite), plants=False).target.suite.case_model,
        FileFormat.VERDICT: Reply,
    }
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **models[name].model_json_schema()}
    print(json.dumps(schema, indent=2))
