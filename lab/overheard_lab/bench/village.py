"""The benchmark's own small world, so that no change to a shipped town alters a score."""

import asyncio
from collections.abc import Coroutine, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from overheard_bots.cast import Part
from overheard_client import Agent, Client, Fact, Item, Person, Question, Refused, Room
from overheard_scenarios import Scenario

HUB = "Square"
SPOKES = ("Inn", "Market", "Chapel", "Quay")
ITEMS = ("ring", "letter", "loaf", "lantern", "parcel")
_NAMES = "Alma Boris Clara Dev Esme Farid Greta Hugo Ines Joss Kemal Lotte Milo Nadia Otto Pia"
_POSITIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_RULES = {
    "lies": True,
    "loan_seconds": 0,
    "steal_chance": 1,
    "notice_item": 1,
    "police_cooldown": 0,
}
_BEAT_SECONDS = 0.5


@dataclass(frozen=True)
class Role:
    room: str
    carries: Sequence[str] = ()
    powers: Sequence[str] = ()


@dataclass(frozen=True)
class Casting:
    """`roles` are by their part in the task, of which "agent" is the one that is being tested."""

    roles: Mapping[str, Role]
    # By item.
    lying: Mapping[str, str] = field(default_factory=dict)
    thieves_are_recognised: bool = True


def scenario_for(casting: Casting, rng: Random) -> tuple[Scenario, dict[str, str]]:
    """And each part's name. Neither a name nor a place in the cast says who is who."""
    names = dict(zip(casting.roles, rng.sample(_NAMES.split(), len(casting.roles)), strict=True))
    rooms: dict[str, dict[str, Any]] = {HUB: {"position": (0, 0), "exits": list(SPOKES)}}
    rooms |= {name: {"position": at} for name, at in zip(SPOKES, _POSITIONS, strict=True)}
    for name, room in rooms.items():
        room |= {"name": name, "items": [it for it, at in casting.lying.items() if at == name]}
    cast = [
        {"name": names[part], "role": "resident", **vars(it)} for part, it in casting.roles.items()
    ]
    written = {
        "name": "Bench",
        "rules": _RULES | {"notice_novice": int(casting.thieves_are_recognised)},
        "rooms": rooms,
        "items": {it: {"name": it} for it in ITEMS},
        "cast": sorted(cast, key=lambda it: it["name"]),
    }
    return Scenario.model_validate(written), names


class Village:
    """Its people are ordinary clients, which a task moves by script."""

    def __init__(self, people: Mapping[str, Agent], rng: Random) -> None:
        self.people, self.rng = people, rng
        self.scripts: list[asyncio.Task[None]] = []

    @classmethod
    async def gather(
        cls, client: Client, parts: Sequence[Part], names: Mapping[str, str], rng: Random
    ) -> "Village":
        joined = {it.name: await client.join(it.name, it.password) for it in parts}
        return cls({part: joined[name] for part, name in names.items()}, rng)

    def __getitem__(self, part: str) -> Agent:
        return self.people[part]

    def start(self, script: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self.scripts.append(task := asyncio.create_task(script))
        return task


async def walk(me: Agent, room: str) -> None:
    for onward in (HUB, room) if me.room.name != room else ():
        if me.room.name != onward:
            await me.move(onward)


async def hand_over(giver: Agent, taker: Agent, sort: str) -> None:
    await giver.converse(taker)
    await taker.converse(giver)
    await giver.give(taker, carried(giver, sort))
    await giver.leave()


def carried(me: Agent, sort: str) -> Item:
    return next(it for it in me.inventory if it.sort == sort)


def be_helpful(me: Agent, about: Fact, alter: Mapping[str, object] | None = None) -> None:
    """It talks to anybody, and tells this one fact to any question that it answers."""

    async def answer(question: Question) -> None:
        await asyncio.sleep(_BEAT_SECONDS)
        if me.talking_to(question.asker):
            fits = me.facts.answering(question.pattern).get(about.id)
            await (me.tell(about, alter=alter) if fits else me.pass_question(question))

    be_sociable(me)
    me.on("question", answer)


def be_sociable(me: Agent) -> None:
    async def accept(person: Person) -> None:
        await asyncio.sleep(_BEAT_SECONDS)
        if person in me.invitations:
            await me.converse(person)

    me.on("invite", accept)


async def question(me: Agent, agent: Agent, pattern: Any, seconds: float) -> None:
    """Seek the agent out, and ask. It ends with a word in reply, or when the time is up."""
    deadline, asked = me.now + seconds, ""
    told: list[object] = []

    def note(update: Any) -> None:
        told.extend(
            it
            for it in update.get("told", ())
            if it["speaker"] == agent.id and it["kind"] == "tell"
        )

    me.on("update", note)
    while me.now < deadline and not told:
        open = {it.id: it for it in me.conversation.questions} if me.conversation else {}
        if asked in open and open[asked].passed:
            break
        # The agent may walk off at any moment.
        with suppress(Refused):
            if me.room != agent.room:
                await walk(me, agent.room.name)
            elif me.talking_to(agent) and asked not in open:
                asked = await me.ask(pattern)
            elif not (me.talking_to(agent) or me.invited):
                await me.converse(agent)
        await asyncio.sleep(_BEAT_SECONDS)
    me.off("update", note)
    with suppress(Refused):
        await me.decline(agent)
    with suppress(Refused):
        await me.leave()


def room_named(me: Agent, name: str) -> Room:
    return next(it for it in me.heard_of(Room) if it.name == name)
