from typing import Annotated

import pytest
from pydantic import PlainSerializer
from pydantic_core import PydanticSerializationError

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
