"""Base types for everything that is stored or sent as JSON."""

import re
from decimal import Decimal
from difflib import get_close_matches
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    AliasChoices,
    AliasGenerator,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    model_validator,
)
from pydantic.alias_generators import to_camel, to_pascal
from pydantic_core import PydanticSerializationError

from contractiq_eval.core.errors import unknown_name

Json = dict[str, Any]


def json_number(value: Decimal) -> float | str:
    """A JSON number where that keeps every digit, and otherwise a string."""
    number = float(value)
    return number if Decimal(repr(number)) == value else str(value)


Number = Annotated[
    Decimal, Field(gt=-(10**18), lt=10**18), PlainSerializer(json_number, return_type=float | str, when_used="json")
]


Id = Annotated[str, Field(min_length=1, coerce_numbers_to_str=True)]


def _readable(version: int) -> int:
    if version != 1:
        raise ValueError(f"this release reads format version 1, not {version}. Upgrade contractiq-eval.")
    return version


FormatVersion = Annotated[int, AfterValidator(_readable)]
"""For every stored format that is still at its first version."""


def _spellings(field: str) -> list[str]:
    return list(dict.fromkeys([to_camel(field), to_pascal(field), field, field.replace("_", "-")]))


class Model(BaseModel):
    """Immutable. Reads keys in camel, Pascal, snake or kebab case, ignores unknown ones, and writes camelCase."""

    model_config = ConfigDict(
        alias_generator=AliasGenerator(
            validation_alias=lambda field: AliasChoices(*_spellings(field)), serialization_alias=to_camel
        ),
        serialize_by_alias=True,
        frozen=True,
        defer_build=True,
    )

    @classmethod
    @cache
    def known_keys(cls) -> frozenset[str]:
        return frozenset(spelling for field in cls.model_fields for spelling in _spellings(field))

    @staticmethod
    def spell(field: str) -> str:
        """The spelling that the manual uses for this file, and so the one for messages."""
        return to_camel(field)

    def to_json(self) -> Json:
        return self.model_dump(mode="json")

    def model_dump(self, *arguments: Any, **options: Any) -> Json:
        try:
            return super().model_dump(*arguments, **options)
        except PydanticSerializationError as error:
            # Pydantic wraps whatever a serializer raises, even Ctrl-C, which would then pass for a fault of the data.
            if error.__cause__ is not None and not isinstance(error.__cause__, Exception):
                raise error.__cause__ from None
            raise

    def replace(self, **changes: object) -> Self:
        """A copy with some fields changed. The new values are not validated."""
        if self.__pydantic_extra__ is not None or self.__pydantic_private__ is not None:
            return self.model_copy(update=changes)
        # A pair of twins takes some sixteen copies, and `model_copy` takes three times as long as this.
        copy, put = object.__new__(type(self)), object.__setattr__
        put(copy, "__dict__", self.__dict__ | changes)
        put(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__.union(changes))
        put(copy, "__pydantic_extra__", None)
        put(copy, "__pydantic_private__", None)
        return copy


class SnakeModel(Model):
    """A record of another evaluator's file, whose keys are in snake case."""

    @staticmethod
    def spell(field: str) -> str:
        return field


class ClosedModel(Model):
    """Refuses an unknown key, for places where a misspelt one would switch a check off in silence."""

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: object) -> object:
        if isinstance(data, dict) and (unknown := data.keys() - cls.known_keys()):
            raise ValueError(unknown_name("key", min(map(str, unknown)), map(cls.spell, cls.model_fields)))
        return data


def _letters(text: str) -> str:
    return re.sub(r"[-_ ]", "", text).casefold()


def refusing_misspelt(*fields: str) -> Any:
    """A validator for a file whose spare keys are the user's business, unless one is nearly an absent optional key."""

    def refuse(cls: type[Model], data: object) -> object:
        if not isinstance(data, dict) or not (unknown := data.keys() - cls.known_keys()):
            return data
        strays = {_letters(str(key)): key for key in unknown}
        for field in fields:
            close = get_close_matches(_letters(field), strays, n=1, cutoff=0.7)
            if close and data.keys().isdisjoint(_spellings(field)):
                raise ValueError(f"unknown key {strays[close[0]]!r}. Did you mean {cls.spell(field)!r}?")
        return data

    return model_validator(mode="before")(refuse)


class Choice(StrEnum):
    """An enum that also reads `PrepareCancellation` as `prepareCancellation`, and `pt_br` as `pt-BR`."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((member for member in cls if _letters(member) == _letters(str(value))), None)
