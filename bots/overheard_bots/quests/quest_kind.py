"""The record that describes a kind of quest. The shipped ones are in kinds/."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Literal

from pydantic import Field

from overheard_bots.quests.candidates import Candidate, age_of_reason, destroyed_item
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.leads import Lead, last_known
from overheard_bots.settings import Record
from overheard_bots.speech import Lines
from overheard_client import Fact, Goal, Person, Quest
from overheard_client.bot_lines import PLAIN, line_keys, voice_messages

# What a town must have, or what must have happened in it, for there to be any candidates.
Need = Literal[
    "contraband", "crime", "enemy", "gifts", "station", "valuables",
    "theft", "theft_or_assault", "arrest_or_assault", "harm", "lies",
]  # fmt: skip


class Reward(Record):
    """`share` is the part of the item's value that is paid on top of `gold`."""

    gold: int = Field(5, ge=0, le=1_000_000)
    rank: int = Field(5, ge=0, le=1_000_000)
    share: float = Field(0, ge=0, le=10)


@dataclass(frozen=True, kw_only=True)
class QuestKind:
    """Only the first four fields are required. The functions take the leader first."""

    name: str
    # What the leader has grounds to ask of this receiver, the strongest first.
    candidates: Callable[[QuestGiver, Person], Iterable[Candidate]]
    goal: Callable[[QuestGiver, Candidate], Goal]
    # "title_NAME", "order_NAME" for a candidate with a reason, and "whim_NAME" for one without.
    # Their slots are {person}, {item}, {subject} (either of those) and the candidate's details.
    # The shipped kinds have theirs in quests.ftl.
    lines: Lines = field(default_factory=dict)
    # By voice, the lines that it says differently.
    voices: Mapping[str, Lines] = field(default_factory=dict)
    # The leader's settings `rewards` and `weights` replace these.
    reward: Reward = field(default_factory=Reward)
    weight: float = 1
    # The police are the leaders who can arrest.
    given_by: Literal["police", "others", "all"] = "all"
    # It is what a leader asks for when it has grounds for nothing else.
    is_fallback: bool = False
    # For the generator `random`: candidates with no reason. Without this it leaves the kind out.
    whims: Callable[[QuestGiver, Person], Iterable[Candidate]] | None = None
    # How many seconds old word of the candidate's person may be. None if they need not be met.
    seen_within: float | None = inf
    lead: Callable[[QuestGiver, Candidate], Lead] = last_known
    # A sentence to follow the lead.
    advice: Callable[[QuestGiver], str] | None = None
    # For a playtest, to explain why the kind never came up.
    needs: tuple[Need, ...] = ()

    # The rest is for the generator `story`. A candidate's weight is multiplied by its appeal.
    appeal: Callable[[QuestGiver, Person, Candidate], float] | None = None
    # How stale a candidate is, in seconds, and whether it loses weight by that.
    age: Callable[[QuestGiver, Candidate], float] = age_of_reason
    fades: bool = True
    # Whether it is favoured when its reason came of an earlier quest.
    follows_on: bool = True
    # Whether the fact that its proof cites counts as having come of it too.
    settles_cited_fact: bool = False
    # Whether it goes by preference to those whom the leader thinks well of.
    needs_trust: bool = False
    # A fact that shows that an open quest can no longer be done.
    hopeless: Callable[[QuestGiver, Quest], Fact | None] = destroyed_item

    def __post_init__(self) -> None:
        title, order, whim = (f"{part}_{self.name}" for part in ("title", "order", "whim"))
        keys = {*self.lines, *line_keys()}
        if title not in keys or not {order, whim} & keys:
            raise ValueError(
                f"A kind of quest needs the lines {title!r}, and {order!r} or {whim!r}."
            )

    def is_given_by(self, police: bool) -> bool:
        return self.given_by in ("all", "police" if police else "others")


def messages_of(kinds: Iterable[QuestKind]) -> dict[str, str]:
    messages: dict[str, str] = {}
    for kind in kinds:
        for voice, lines in {PLAIN: kind.lines, **kind.voices}.items():
            messages |= voice_messages(voice, lines)
    return messages
