"""What a server of whodunits sends and takes. See docs/reference/case-api.md.

Suspects and rooms go by their keys, and a `time` is a position in the brief's `times`.
"""

from typing import Annotated, Literal, NotRequired

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from overheard_client.protocol.fields import STRICT
from overheard_client.protocol.messages import ArtSpec
from overheard_client.protocol.strings import clean_name

Difficulty = Literal["easy", "medium", "hard"]
CrimeKind = Literal["theft", "assault", "tampering"]
MOST_DETECTIVES = 4
MOST_SEED = 2**63 - 1


class Brief(TypedDict):
    """All that is certain at the start.

    The culprit, with no other suspect in the room, took the item in `taken_from`, at one of the
    times in `taken_in`. Later, again unseen, they used or hid it in one of the `scenes`. That time
    is `used_at`, if it is known.
    `secret` and `accomplice` say who else may lie.
    """

    difficulty: Difficulty
    kind: CrimeKind
    suspects: list[str]
    rooms: list[str]
    times: list[str]
    taken_from: str
    taken_in: list[int]
    scenes: list[str]
    used_at: int | None
    secret: bool
    accomplice: bool
    questions: int
    searches: int


class Rumour(TypedDict):
    """The speaker heard from `source` that `suspect` was in `room`. It proves nothing."""

    source: str
    suspect: str
    room: str
    text: str


class Statement(TypedDict):
    """Where the speaker says that they were, and with whom, leaving nobody out.

    `item_there` is null except in the room that the item was taken from.
    """

    kind: Literal["statement"]
    id: str
    text: str
    speaker: str
    time: int
    room: str
    company: list[str]
    item_there: bool | None
    rumour: NotRequired[Rumour]


class RoomSearch(TypedDict):
    """`used_at` is when the item was used or hidden here, or null if that was elsewhere."""

    kind: Literal["room"]
    id: str
    text: str
    room: str
    used_at: int | None


class PersonSearch(TypedDict):
    """Whether this is the innocent who has a secret."""

    kind: Literal["person"]
    id: str
    text: str
    suspect: str
    secret: bool


Clue = Statement | RoomSearch | PersonSearch


def question_id(suspect: str, time: int) -> str:
    return f"ask:{suspect}:{time}"


def search_id(kind: Literal["room", "person"], key: str) -> str:
    return f"{kind}:{key}"


class CasePerson(TypedDict):
    name: str
    description: str
    motive: str
    ties: str
    picture: str | None


class CaseRoom(TypedDict):
    name: str
    phrase: str
    position: tuple[float, float]
    picture: str | None
    landmark: str | None


class CaseStory(TypedDict):
    """The brief in words and pictures. `deeds` are what the culprit did, and `rules` who lies."""

    language: str
    house: str
    title: str
    text: str
    deeds: list[str]
    rules: list[str]
    item: str
    item_picture: str | None
    people: dict[str, CasePerson]
    rooms: dict[str, CaseRoom]
    art: ArtSpec | None


class ProofStep(TypedDict):
    """These clues alone rule out these suspects."""

    suspects: list[str]
    clues: list[str]
    text: str


class Solution(TypedDict):
    """What happened. `whereabouts` has each suspect's room at each time.

    `lies` are the ids of the false statements, and `false_rumours` of those that repeat one.
    `misleads` is whether the majority of all that can be heard points at an innocent.
    """

    culprit: str
    accomplice: str | None
    secret_keeper: str | None
    taken_at: int
    used_at: int
    scene: str
    whereabouts: dict[str, list[str]]
    events: list[list[str]]
    lies: list[str]
    false_rumours: list[str]
    proof: list[str]
    steps: list[ProofStep]
    misleads: bool


class Case(TypedDict):
    """A whole case, which only the server holds. `clues` are all that a detective can obtain."""

    seed: str
    brief: Brief
    story: CaseStory
    clues: dict[str, Clue]
    solution: Solution


class CaseEnding(TypedDict):
    """`left` are the suspects whom the cited `evidence` does not rule out."""

    accused: str
    evidence: list[str]
    solved: bool
    proved: bool
    left: list[str]
    seed: str
    solution: Solution
    clues: list[Clue]


class CaseView(TypedDict):
    """One game of a case, the same for all its detectives. `version` rises with each change.

    `game` lets a friend join this game, and `case` lets one start the same case afresh.
    """

    game: str
    case: str
    day: str | None
    version: int
    detectives: list[str]
    brief: Brief
    story: CaseStory
    clues: list[Clue]
    contradictions: list[tuple[str, str]]
    pins: list[tuple[str, str]]
    cleared: list[str]
    questions_left: int
    searches_left: int
    ending: CaseEnding | None


class CaseReply(TypedDict):
    """`token` is the detective's, for every later request."""

    ok: Literal[True]
    token: str
    seat: int
    view: CaseView


class CaseLobby(TypedDict):
    """`today` is the date of the case of the day, in UTC."""

    ok: Literal[True]
    house: str
    description: str
    today: str
    art: ArtSpec | None


_Id = Annotated[str, Field(max_length=200)]
_Name = Annotated[str, Field(max_length=1_000), AfterValidator(clean_name)]


class _Request(BaseModel):
    model_config = ConfigDict(**STRICT, frozen=True, defer_build=True)


class StartCase(_Request):
    """The `case` of a link, or `today`'s, or else that of a `seed`, which is random by default."""

    case: _Id | None = None
    today: bool = False
    seed: Annotated[int, Field(ge=0, le=MOST_SEED)] | None = None
    difficulty: Difficulty = "medium"
    name: _Name | None = None


class JoinCase(_Request):
    game: _Id
    name: _Name | None = None


class Seated(_Request):
    token: _Id


class LookAtCase(Seated):
    """With `after`, it waits up to 25 seconds for a later version."""

    after: int | None = None


class AskSuspect(Seated):
    suspect: _Id
    time: int


class SearchRoom(Seated):
    room: _Id


class SearchSuspect(Seated):
    suspect: _Id


class PinClues(Seated):
    clues: Annotated[list[_Id], Field(min_length=2, max_length=2)]
    pinned: bool = True


class ClearSuspect(Seated):
    suspect: _Id
    cleared: bool = True


class AccuseSuspect(Seated):
    suspect: _Id
    evidence: Annotated[list[_Id], Field(max_length=100)] = []
