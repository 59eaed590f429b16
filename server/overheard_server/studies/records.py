"""What a study keeps. Each record is a row of the table of its kind."""

from dataclasses import dataclass, field
from typing import Literal

Stage = Literal["consent", "instructions", "waiting", "play", "survey", "debriefing", "done"]
Ending = Literal["declined", "released", "dropped", "withdrawn"]
# The `quest` of an answer that is not a rating.
SURVEY = ""
# How the outside id of somebody who came by a class's link begins.
LINK = "link:"
# How a session id begins that was made for a link which had none.
MADE_SESSION = "made:"


@dataclass(slots=True)
class Participant:
    """`reached` has the wall time of each stage begun, and `ended_at` that at which it went wrong.

    `page` counts the survey's finished sections. Play began and ended by its world's clock.
    `answered` has the wall time of each question's last answer, by "QUEST:QUESTION".
    """

    id: str
    number: int
    stage: Stage = "consent"
    ending: Ending | None = None
    ended_at: Stage | None = None
    reached: dict[str, float] = field(default_factory=dict)
    world: str | None = None
    agent: str | None = None
    faction: str | None = None
    play_began: float | None = None
    play_ended: float | None = None
    page: int = 0
    refusals: dict[str, int] = field(default_factory=dict)
    code: str | None = None
    answered: dict[str, float] = field(default_factory=dict)

    @property
    def status(self) -> str:
        """How it ended, or else the stage that they are at. A finished survey is a completion."""
        return self.ending or ("completed" if self.stage in ("debriefing", "done") else self.stage)


def identity_key(outside_id: str, session_id: str | None) -> str:
    """A Prolific id is no secret, so it names a participant only together with their session's."""
    return f"{outside_id}/{session_id}" if session_id else outside_id


@dataclass(slots=True)
class Identity:
    """`outside_id` is Prolific's PROLIFIC_PID, or LINK and a one-time link's number.

    `workspace_id` is that of the Prolific workspace that signed their link, if one did.
    """

    participant: str
    outside_id: str
    study_id: str | None = None
    session_id: str | None = None
    workspace_id: str | None = None

    @property
    def key(self) -> str:
        return identity_key(self.outside_id, self.session_id)

    @property
    def submission_id(self) -> str | None:
        """Prolific's own SESSION_ID, if their link had it."""
        return None if (self.session_id or "").startswith(MADE_SESSION) else self.session_id


@dataclass(slots=True)
class BarredLink:
    """What is left of somebody who withdrew, tied to no participant.

    `hash` is of their link, and `code` is theirs to be paid by. They had `completed` the study.
    """

    hash: str
    code: str | None = None
    completed: bool = False
    workspace_id: str | None = None


@dataclass(slots=True)
class Group:
    """`stand_ins` are the agents that bots play in place of people. Times are wall times."""

    world: str
    number: int
    condition: str
    began: float
    ended: float | None = None
    stand_ins: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Prompt:
    """A quest that a participant took from the cast and is to rate, as it ended at `step`."""

    participant: str
    quest: str
    step: int
    title: str
    completed: bool
    rated: bool = False
