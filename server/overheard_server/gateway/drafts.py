"""The worlds of `play --watch`, each of which takes over the players of the one before."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from overheard_scenarios.model import Scenario
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.logins import Logins
from overheard_server.gateway.served_world import ServedWorld
from overheard_server.gateway.startup import found_world
from overheard_server.runtime.outbox import Reply
from overheard_server.store.loading import Login
from overheard_server.world import changes as c
from overheard_server.world import presence

# It is the same for every draft, so that a page can come back to one that has been renamed.
WORLD = "draft"


class DraftGateway(Gateway):
    """Its `About` tells it from every other, so that an open page notices the next one."""

    @cached_property
    def _draft(self) -> str:
        return secrets.token_hex(8)

    def about(self, world: str | None) -> Reply:
        return {**super().about(world), "draft": self._draft}


@dataclass(frozen=True)
class Character:
    """What outlasts a world. `room` is a key."""

    login: Login
    faction: str | None
    rank: int
    room: str


def characters_in(running: ServedWorld) -> list[Character]:
    world = running.world
    return [
        Character(login, agent.faction, agent.rank, world.index.room_keys[agent.room])
        for agent in world.agents.values()
        if agent.cast is None
        and (login := running.logins.named(world.personal.names.get(agent.id, "")))
    ]


def found_draft(
    gateway: Gateway, scenario: Scenario, characters: Sequence[Character]
) -> ServedWorld:
    """A character is left behind only if the cast has taken its name."""
    gateway.outbox.common_batch().keep_art(scenario)
    running = found_world(gateway, scenario, id=WORLD)
    gateway.default = WORLD
    cast = [login for it in scenario.cast if (login := running.logins.named(it.name))]
    players = [
        _bring_in(running, it) for it in characters if not running.logins.named(it.login.name)
    ]
    running.logins = Logins([*cast, *players], running.log_writer)
    return running


def _bring_in(running: ServedWorld, character: Character) -> Login:
    """It is away, as the cast is at first, until its player comes back."""
    world, scenario, old = running.world, running.world.scenario, character.login
    faction = character.faction if character.faction in scenario.factions else None
    rank = min(character.rank, scenario.rules.top_rank - 1) if faction else 0
    agent, step = presence.newcomer(world, running.now(), faction)
    made, purse, *_ = step.changes
    assert isinstance(made, c.AgentMade)
    stays = character.room in scenario.rooms and scenario.admits(character.room, made.faction, rank)
    room = world.index.room_ids[character.room] if stays else made.room
    step.changes[:] = replace(made, room=room, rank=rank), purse
    world.personal.names[agent] = old.name
    running.apply_step(step)
    running.logins.save(login := replace(old, agent=agent))
    return login
