"""One evening on the `Engine`, and the examination of everybody afterwards."""

import asyncio
from collections.abc import Iterator
from random import Random
from typing import Any

from overheard_bots.cases.examiner import Examiner, person_search, room_search, statement
from overheard_bots.cases.guest import GOSSIP_ROUNDS, Guest
from overheard_bots.cases.liars import Accomplice, Culprit, SecretKeeper
from overheard_bots.cases.visitor import name_in
from overheard_client import Person
from overheard_client.protocol.cases import Clue, question_id
from overheard_lab.cases.plot import Plot, Premise
from overheard_lab.simulation.engine_link import EngineLink
from overheard_scenarios import Scenario
from overheard_scenarios.model import CastMember, ItemSort, Rules
from overheard_server.cases import rules
from overheard_server.world import changes
from overheard_server.world.engine import Engine
from overheard_server.world.labels import label_claim
from overheard_server.world.turn import Step

_DEEDS = {"theft": "conceal", "assault": "assault", "tampering": "tamper"}
# Nothing is on a timer, and the host never sees who it was.
_RULES = Rules(
    lies=True,
    actions_per_second=0,
    seconds_per_hour=120,
    loan_seconds=0,
    invent_seconds=0,
    police_cooldown=0,
    notice_practised=0,
)


def _world_for(premise: Premise, plot: Plot) -> Scenario:
    """The house with only the things that matter tonight, and with keys for names."""
    house, gathering = premise.house, premise.scenario.start_rooms()[0]
    lying = [(premise.taken_from, "item"), (plot.slipping and plot.slipping.room, "secret")]
    rooms = {
        key: room.model_copy(
            update={"name": key, "capacity": 0, "items": [it for at, it in lying if at == key]}
        )
        for key, room in premise.scenario.rooms.items()
    }

    def member(name: str, room: str, *powers: str) -> CastMember:
        rank = _RULES.disguise_rank
        return CastMember.model_construct(
            name=name, role="", room=room, rank=rank, powers=[*powers]
        )

    return Scenario.model_construct(
        name="Evening",
        rooms=rooms,
        # Where the victim of an assault is left.
        start=[house.host_room],
        extensions=[rules.__name__],
        rules=_RULES,
        items={
            "item": ItemSort(name="item", tags=[rules.NOTABLE]),
            "secret": ItemSort(name="secret"),
        },
        cast=[
            *(member(key, gathering, "assault") for key in premise.suspects),
            member("Host", house.host_room),
            member("Examiner", gathering, "interrogate", "confiscate"),
        ],
    )


class Evening:
    """Make it on an event loop with virtual time. The guests start at once."""

    def __init__(self, premise: Premise, plot: Plot, seed: int) -> None:
        self._premise, self._plot = premise, plot
        self._engine = engine = Engine.found(_world_for(premise, plot), seed)
        self._link = EngineLink(engine)
        *guests, host, self._examiner = engine.world.index.cast_ids
        engine.enter(host)
        self._common = {
            "plan": premise.scenario.neighbours(),
            "periods": premise.level.periods,
            "missed_from": premise.taken_from,
        }
        self.guests: dict[str, Guest] = {}
        for key, id in zip(premise.suspects, guests, strict=True):
            role, settings = self._part_of(key)
            self.guests[key] = role(self._link.enter(id), settings, Random(f"{seed}:{key}"))
        self._playing = [asyncio.create_task(it.play()) for it in self.guests.values()]
        # By the ids of statements, as the server labels their claims.
        self.lies: dict[str, None] = {}

    def _part_of(self, key: str) -> tuple[type[Guest], dict[str, Any]]:
        premise, plot, suspects = self._premise, self._plot, self._premise.suspects
        guest, cover, slipping = premise.house.guests[key], plot.cover, plot.slipping
        settings = self._common | {
            "programme": plot.programme,
            "rooms": premise.guests_rooms,
            "haunts": guest.haunts,
            "quiet_periods": plot.quiet_periods[key],
            "likes": [it for it in guest.friends if it in suspects],
            "rivals": [it for it in guest.rivals if it in suspects],
            "missed_in": plot.window,
            "gathering": premise.scenario.start_rooms()[0],
            "turn": suspects.index(key) / len(suspects) if premise.level.secret else None,
        }
        if cover and key == cover.guest:
            covers = (cover.period, cover.room)
            return Accomplice, settings | {"covers": covers, "culprit": premise.culprit}
        if slipping and key == slipping.guest:
            return SecretKeeper, settings | {"slips_off": (slipping.period, slipping.room)}
        if key != premise.culprit:
            return Guest, settings
        return Culprit, settings | {
            "deed": _DEEDS[premise.crime.kind],
            "takes_at": plot.taking.period,
            "uses_at": plot.using.period,
            "scene": plot.using.room,
            "careful": plot.is_careful,
            "covered": cover and (cover.period, cover.room, cover.guest),
        }

    async def goes_to_plan(self) -> bool:
        """Waits for the evening's end, or until somebody is disturbed in an errand."""
        plot, anybody = self._plot, self.guests[self._premise.culprit]
        errands = [it for it in (plot.taking, plot.using, plot.slipping) if it]
        for errand in sorted(errands, key=lambda it: it.period):
            await anybody.wait_for(errand.period + 0.9)
            self._raise_crashes()
            if len(self.guests[errand.guest].witnessed(errand.period)) > 1:
                return False
        await anybody.wait_for(self._premise.level.periods + 0.1)
        self._raise_crashes()
        return True

    def _raise_crashes(self) -> None:
        for task in self._playing:
            if task.done():
                task.result()

    def whereabouts(self) -> dict[str, list[str]]:
        periods = range(self._premise.level.periods)
        return {
            key: [name_in(guest.witnessed(it)[0], "room") for it in periods]
            for key, guest in self.guests.items()
        }

    def foreseen(self) -> Iterator[Clue]:
        """What the slower `examine` will find, less rumours. Most evenings fail on these."""
        using, slipping = self._plot.using, self._plot.slipping
        for room in self._premise.scenes:
            yield room_search(room, using.period if room == using.room else None)
        for key, guest in self.guests.items():
            yield person_search(key, slipping is not None and key == slipping.guest)
            for period, alibi in enumerate(guest.alibis):
                is_near = alibi.room == self._premise.taken_from
                item_there = bool(alibi.seen[0].item) if is_near else None
                yield statement(key, period, alibi.room, alibi.party, item_there)

    async def examine(self) -> list[Clue]:
        """All that can be found by asking and searching."""
        premise = self._premise
        await asyncio.gather(*self._playing)
        await self.guests[premise.culprit].wait_for(premise.level.periods + GOSSIP_ROUNDS + 1)
        self._engine.before_step = self._label
        examiner = Examiner(self._link.enter(self._examiner), self._common)
        clues: list[Clue] = [await examiner.search_room(room) for room in premise.scenes]
        for key, guest in self.guests.items():
            await examiner.walk_to(guest.me.room.name)
            statements, search = await examiner.examine(examiner.known(Person)[key])
            clues += [*statements, search]
        return clues

    def _label(self, step: Step) -> None:
        """Only a guest's own word counts, and not a telling that it reports."""
        world = self._engine.world
        for claim in step.changes:
            if isinstance(claim, changes.Claimed) and len(claim.versions) == 1:
                [(fact, said)] = claim.versions
                if label_claim(world, claim.speaker, fact, said)[1] != "honest":
                    self.lies[question_id(world.name(claim.speaker), said["terms"]["period"])] = (
                        None
                    )
