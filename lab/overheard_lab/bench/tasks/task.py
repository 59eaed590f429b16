"""What a task in the village is made of."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random

from overheard_client import Person
from overheard_lab.bench.episode import Episode
from overheard_lab.bench.village import HUB, Casting, Village, room_named


@dataclass(frozen=True)
class Challenge:
    """`goal` is all that the agent is told. `is_met` is asked once the episode is over."""

    goal: str
    is_decided: Callable[[], object]
    is_met: Callable[[], object]


@dataclass(frozen=True)
class Task:
    """The `expert` reads only the goal and its own mirror, and chooses from the lists."""

    cast: Callable[[Random], Casting]
    begin: Callable[[Village], Awaitable[Challenge]]
    expert: Callable[[Episode], Awaitable[None]]


async def go(episode: Episode, room: str) -> None:
    me = episode.me
    for onward in (HUB, room) if me.room.name != room else ():
        if me.room.name != onward:
            await episode.take("move", room_named(me, onward))


async def talk_to(episode: Episode, person: Person) -> None:
    while not episode.me.talking_to(person):
        await episode.take(*(["wait"] if episode.me.invited else ["converse", person]))
