"""What the operator's page may ask, and what each answer is worked out from."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from overheard_client.protocol.refusals import Refused
from overheard_server.history.timeline import History
from overheard_server.world.state import World

T = TypeVar("T")
Answer = dict[str, Any]
_Position = Annotated[int, Field(ge=0, lt=2**53)]
_ACCENTS = re.compile("[\u0300-\u036f]")


class Query(BaseModel):
    """`step` or `time` picks a moment, by default the last. `cursor` is an answer's `next`."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_max_length=200)

    world: str | None = None
    step: _Position | None = None
    time: float | None = None
    cursor: _Position | None = None
    limit: Annotated[int, Field(ge=1, le=200)] = 50
    # Whose eyes to look through.
    agent: str | None = None
    id: str | None = None
    move: _Position | None = None
    room: str | None = None
    person: str | None = None
    kind: str | None = None
    text: str = ""
    routine: bool = False
    status: Literal["open", "completed", "unfinished"] | None = None


def folded(text: str) -> str:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return plain.casefold().replace("\u2019", "'")


class Search:
    """The rule of every search: each word, in any order, whatever its case or accents."""

    def __init__(self, text: str) -> None:
        self.words = folded(text).split()

    def missing(self, folded_text: str) -> list[str]:
        return [word for word in self.words if word not in folded_text]

    def finds(self, *shown: str | None) -> bool:
        return not self.words or not self.missing(folded(" ".join(filter(None, shown))))


@dataclass
class QueryContext:
    """One query, with the history that answers it and an open read of the store."""

    history: History
    connection: Connection
    query: Query

    @cached_property
    def step(self) -> int:
        times, step = self.history.times, self.query.step
        if step is None:
            step = len(times) if self.query.time is None else bisect_right(times, self.query.time)
        return min(max(step, 1), len(times))

    @cached_property
    def search(self) -> Search:
        return Search(self.query.text)

    @cached_property
    def world(self) -> World:
        """As of `step`."""
        return self.history.as_of(self.connection, self.step)


def paged(found: Iterable[tuple[int, Answer]], limit: int) -> Answer:
    """The first page of rows with their positions, and the `next` cursor if there are more."""
    page = list(islice(found, limit + 1))
    following = page[limit - 1][0] if len(page) > limit else None
    return {"rows": [row for _, row in page[:limit]], "next": following}


def by_id(things: Mapping[str, T], id: str | None, what: str) -> T:
    if id is None or id not in things:
        raise Refused("unknown_reference", f"This world has no such {what}.")
    return things[id]
