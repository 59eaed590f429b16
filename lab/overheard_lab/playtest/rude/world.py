"""The new world in which a trial of rude play runs, and the players in it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import networkx as nx

from overheard_bots.cast import run_cast
from overheard_client import Agent, Client, Person, Refused
from overheard_lab.playtest.rude.trial import Measurement, NoAttempt, NotApplicable, Setup, Trial
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_lab.simulation.local_world import STEPS_PER_COMMIT, local_client, local_world
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_lab.tasks import cancel_all
from overheard_scenarios.model import CastMember
from overheard_server.gateway.gateway import Gateway
from overheard_server.runtime.services import inline

T = TypeVar("T")

PASSWORD = "a play-tester's password"
_FACTS_KEPT = 200
_JOINING_SECONDS = 600
_LONGEST_TRIAL_SECONDS = 7 * 86_400
# These refusals show a fault in a trial's script, and say nothing of the town's defences.
SCRIPT_FAULTS = ("bad_request", "unknown_action", "not_joined", "server_error")


class TrialWorld:
    """A new world. The rude characters all share one address, and the polite ones another."""

    def __init__(self, setup: Setup, gateway: Gateway, clients: list[Client]) -> None:
        self.setup, self.scenario, self.gateway = setup, setup.scenario, gateway
        self._cast, self._polite, self._rude = clients
        self._numbers = count(1)
        self.tasks: list[asyncio.Task[None]] = []
        self.rude_count = self.attempts = 0
        self.refusals: Counter[str] = Counter()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """It runs until the trial ends, and spoils the trial if it raises."""
        self.tasks.append(asyncio.create_task(work))

    async def start_cast(self, *names: str) -> None:
        parts = cast_parts(self.scenario, self.gateway.operator_key)
        chosen = [part for part in parts if not names or part.name in names]
        self.start(run_cast(self._cast, chosen, seed=self.setup.seed, executor=inline))
        await asyncio.sleep(1)

    def leader(self, power: str | None = None) -> CastMember:
        """The first leader, or the first whose faction has this power."""
        for member in self.scenario.cast:
            if member.leader and power in (None, *self.powers(member.faction)):
                return member
        raise NotApplicable(f"no leader's faction can {power}" if power else "there is no leader")

    def powers(self, faction: str | None) -> list[str]:
        return self.scenario.factions[faction].powers if faction else []

    def home(self, faction: str | None) -> str:
        factions = self.scenario.factions
        return factions[faction].headquarters if faction else self.scenario.start_rooms()[0]

    @property
    def factions(self) -> list[str | None]:
        return [*self.scenario.factions] or [None]

    async def polite(self, faction: str | None) -> Agent:
        return await self._join(self._polite, faction)

    async def rude(self, faction: str | None) -> Agent:
        me = await self._join(self._rude, faction)
        self.rude_count += 1
        return me

    async def crowd(
        self, faction: str | None, most: int, capped: bool = True
    ) -> AsyncIterator[Agent]:
        """New rude characters, until there are enough or the town will take no more."""
        for number in range(min(most, self.setup.crowd) if capped else most):
            try:
                yield await self.rude(faction)
            except Refused as refusal:
                if not number or refusal.code in SCRIPT_FAULTS:
                    raise
                self.refusals[refusal.code] += 1
                return

    async def _join(self, client: Client, faction: str | None) -> Agent:
        name = f"Tester {next(self._numbers)}"
        while True:
            try:
                return await client.join(name, PASSWORD, faction=faction, history=_FACTS_KEPT)
            except Refused as refusal:
                wait = refusal.retry_after or 1
                if refusal.code != "too_fast" or wait > _JOINING_SECONDS:
                    raise
                await asyncio.sleep(wait)

    async def attempt(self, action: Awaitable[object]) -> bool:
        """Do something that the town may well refuse, and say whether it was accepted."""
        self.attempts += 1
        try:
            await action
        except Refused as refusal:
            if refusal.code in SCRIPT_FAULTS:
                raise
            self.refusals[refusal.code] += 1
            return False
        return True

    def routes(self, faction: str | None, origin: str) -> dict[str, list[str]]:
        """For each room that a newcomer can reach, those after `origin` on the shortest way."""
        scenario = self.scenario
        town: nx.DiGraph[str] = nx.DiGraph()
        town.add_node(origin)
        for key, exits in scenario.neighbours().items():
            town.add_edges_from((key, to) for to in exits if scenario.admits(to, faction, 0))
        return {goal: path[1:] for goal, path in nx.shortest_path(town, origin).items()}

    def room_of(self, me: Agent) -> str:
        return self.gateway.running_world().world.index.room_keys[me.room.id]

    async def walk(self, me: Agent, goal: str) -> None:
        route = self.routes(me.faction, self.room_of(me)).get(goal)
        if route is None:
            raise NoAttempt(f"a newcomer has no way to {self.scenario.rooms[goal].name}")
        for room in route:
            await me.move(self.gateway.running_world().world.index.room_ids[room])

    def measurement(self, value: float, note: str) -> Measurement:
        """Of a rude player, who must have tried something. It names the commonest refusal."""
        if not self.attempts:
            raise NoAttempt("the chance never came")
        refused = "".join(f"; refused with {code}" for code, _ in self.refusals.most_common(1))
        return Measurement(value, note + refused)


async def meet(one: Agent, other: Agent) -> None:
    """Put two characters in one conversation."""
    if not one.talking_to(other):
        await one.converse(other)
        await other.converse(one)


def find_person(me: Agent, name: str) -> Person:
    for person in me.room.people:
        if person.name == name:
            return person
    raise NoAttempt(f"{name} is not in {me.room.phrase}")


def in_new_world(play: Callable[[TrialWorld], Awaitable[T]], setup: Setup, folder: Path) -> T:
    async def run() -> T:
        async with (
            local_world(setup.scenario, folder, setup.seed, STEPS_PER_COMMIT, _hash_once) as local,
            local_client(local.gateway, address="polite") as polite,
            local_client(local.gateway, address="rude") as rude,
            asyncio.timeout(_LONGEST_TRIAL_SECONDS),
        ):
            world = TrialWorld(setup, local.gateway, [local.client, polite, rude])
            try:
                result = await play(world)
            finally:
                errors = await cancel_all(world.tasks)
        if errors:
            raise errors[0]
        return result

    return run_virtually(run())


def virtual_trial(play: Callable[..., Awaitable[Measurement]], *arguments: object) -> Trial:
    """A trial that plays `play(world, *arguments)` in virtual time."""

    def trial(setup: Setup) -> Measurement:
        with TemporaryDirectory() as folder:
            return in_new_world(lambda world: play(world, *arguments), setup, Path(folder))

    return trial


@cache
def _remembered(work: Callable[..., Any], *arguments: Any) -> Any:
    return work(*arguments)


async def _hash_once(work: Callable[..., T], /, *arguments: Any) -> T:
    """The testers share a password, and hashing it for each would be most of a trial's cost."""
    result: T = _remembered(work, *arguments)
    return result
