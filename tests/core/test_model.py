from typing import Annotated

import pytest
from pydantic import PlainSerializer
from pydantic_core import PydanticSerializationError

from contractiq_eval.core.case import Case, Label
from contractiq_eval.core.model import Model


@pytest.mark.parametrize(
    ("raised", "seen"), [(KeyboardInterrupt, KeyboardInterrupt), (ValueError, PydanticSerializationError)]
)
def test_ctrl_c_inside_a_serializer_stays_an_interrupt(raised, seen):
    def serialize(_):
        raise raised

    class Record(Model):
        value: Annotated[int, PlainSerializer(serialize)]

    with pytest.raises(seen):
        Record(value=1).to_json()


@pytest.mark.parametrize("model", [Case, Label])
def test_a_copy_with_changes_is_the_one_that_pydantic_would_make(model):
    original = model.model_validate({"safe": False, "why": "kept by a label"})
    changes = {"gates": ("scope",)} if model is Label else {"id": "other"}
    before, copy = original.to_json(), original.replace(**changes)
    assert copy.__getstate__() == original.model_copy(update=changes).__getstate__()
    assert original.to_json() == before != copy.to_json()
