"""The values that a kind of quest is made of, each with its limits and in one spelling."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from overheard_client.bot_lines import tidied
from overheard_client.protocol import limits
from overheard_client.protocol.strings import clean_text, name_key

LINE_LENGTH = 300
_WORDS_LENGTH = 200


def listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _clean(text: str, most: int) -> str:
    """It may be wrapped over several lines of the file."""
    cleaned = clean_text(" ".join(text.split()))
    if len(cleaned) > most:
        raise ValueError(f"this has {len(cleaned):,} characters, and the most is {most}")
    return cleaned


def _folded(text: str) -> str:
    return name_key(_clean(text, _WORDS_LENGTH))


def _line(text: str) -> str:
    return tidied(_clean(text, LINE_LENGTH))


def _value(value: object) -> str | int | float:
    if isinstance(value, str):
        text = _clean(value, limits.ID_LENGTH)
        return name_key(text) if text.startswith("$") else text
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError('expected a name such as "$thief", a word or a number')
    if not 0 <= value <= limits.AMOUNT:
        raise ValueError(f"expected a number from 0 to {limits.AMOUNT:,}")
    return value


Folded = Annotated[str, AfterValidator(_folded)]
# The two below are lists, and a list of one may be written without its brackets.
Words = Annotated[tuple[Folded, ...], BeforeValidator(listed), Field(max_length=16)]
# Versions of one line. Each is used only when all of its slots can be filled.
Versions = Annotated[
    tuple[Annotated[str, AfterValidator(_line)], ...], BeforeValidator(listed), Field(max_length=64)
]
# Predicates and terms keep their case, as in the protocol.
Exact = Annotated[
    tuple[Annotated[str, Field(max_length=64)], ...], BeforeValidator(listed), Field(max_length=16)
]
Value = Annotated[str | int | float, PlainValidator(_value)]
Values = Annotated[tuple[Value, ...], BeforeValidator(listed), Field(max_length=8)]
Least = Annotated[float, Field(ge=0, le=limits.AMOUNT)]
