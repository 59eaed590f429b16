"""The kinds of field that actions are made of."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, GetJsonSchemaHandler

from overheard_client.protocol import limits
from overheard_client.protocol.strings import clean_text
from overheard_client.words import Message, catalogue_for

# Strict, so that "3", 3.5 and true are not amounts of gold.
STRICT = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)

Source = Literal[
    "exit",
    "person",
    "floor_item",
    "own_item",
    "any_item",
    "fact",
    "evidence",
    "proof",
    "question",
    "quest",
    "revision",
    "amount",
    "text",
    "mask",
    "pattern",
    "station",
    "predicate",
    "terms",
    "account",
    "arrest",
]


@dataclass(frozen=True)
class Pick:
    """Where a field's value comes from, so that menus and forms can fill any action."""

    source: Source

    def __get_pydantic_json_schema__(
        self, schema: Any, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return {**handler(schema), "x-pick": self.source}


def _distinct(ids: list[str]) -> list[str]:
    if len(set(ids)) < len(ids):
        raise ValueError(Message("unfit-twice"))
    return ids


Id = Annotated[str, Field(min_length=1, max_length=limits.ID_LENGTH)]
Ids = Annotated[list[Id], Field(max_length=limits.LIST_LENGTH), AfterValidator(_distinct)]
Word = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_.:-]*$", max_length=64)]
Words = Annotated[list[Word], Field(max_length=64)]
Count = Annotated[int, Field(ge=0, le=limits.AMOUNT)]

Exit = Annotated[Id, Pick("exit")]
PersonHere = Annotated[Id, Pick("person")]
FloorItem = Annotated[Id, Pick("floor_item")]
OwnItem = Annotated[Id, Pick("own_item")]
OwnItems = Annotated[Ids, Pick("own_item")]
AnyItem = Annotated[Id, Pick("any_item")]
KnownFact = Annotated[Id, Pick("fact")]
OpenQuestion = Annotated[Id, Pick("question")]
OwnQuest = Annotated[Id, Pick("quest")]
StationHere = Annotated[Id, Pick("station")]
Amount = Annotated[int, Field(ge=1, le=limits.AMOUNT), Pick("amount")]
Hide = Annotated[Words, Pick("mask")]
Number = Annotated[float, Field(ge=0, le=1e12)]
# A game's score can be negative, and a liar must be able to say whatever a witness can.
Claim = Id | Count | Annotated[float, Field(ge=-1e12, le=1e12)] | bool | None
Terms = Annotated[dict[Word, Claim], Field(max_length=limits.LIST_LENGTH), Pick("terms")]
AccountHeld = Annotated[int, Field(ge=0, lt=limits.ACCOUNTS), Pick("account")]
Line = Annotated[
    str, Field(max_length=limits.SPEECH_LENGTH), AfterValidator(clean_text), Pick("text")
]


def field_name(name: str) -> Message | str:
    """For a refusal. A field that no player fills in keeps the protocol's name."""
    id = f"invalid-field-{name}"
    return Message(id) if id in catalogue_for() else name
