"""From a scenario and a seed to an empty world and its rules."""

import importlib
import re
from hashlib import blake2b

from overheard_client.protocol.predicates import FINE, LIE_PREDICATES
from overheard_client.protocol.strings import name_key
from overheard_scenarios.model import Scenario
from overheard_scenarios.stations import levels
from overheard_server.errors import SetupError
from overheard_server.world.rulebook import Rulebook
from overheard_server.world.rules import MODULES, lies, overturning, stations
from overheard_server.world.state import World


def world_id(scenario: Scenario) -> str:
    return re.sub(r"[\W_]+", "-", name_key(scenario.name)).strip("-")


def rulebook_for(scenario: Scenario) -> Rulebook:
    modules = [*MODULES, stations] if scenario.stations else list(MODULES)
    if scenario.rules.lies:
        modules += [lies, overturning]
    for name in scenario.extensions:
        try:
            modules.append(importlib.import_module(name))
        except ModuleNotFoundError as error:
            raise SetupError(
                f"{scenario.name} needs the extension {name} ({error}). Install it, or keep it "
                "beside the scenario's file and name that file."
            ) from None
    try:
        # Starting a puzzle makes its game known, if that is the scenario's own.
        for station in scenario.stations.values():
            for level in levels(station):
                level.puzzles[0].start()
        fines = [FINE] if any(law.fine for law in scenario.laws.values()) else []
        return Rulebook(modules, [*(LIE_PREDICATES if scenario.rules.lies else ()), *fines])
    except ValueError as error:
        raise SetupError(f"{scenario.name}: {error}.") from None


def new_world(scenario: Scenario, seed: int, id: str) -> tuple[World, Rulebook]:
    """The world has its cast's names, and has yet to take its first step, `presence.genesis`."""
    key = blake2b(f"{id}:{seed}".encode(), digest_size=32).digest()
    rulebook = rulebook_for(scenario)
    world = World(id, scenario, key, rulebook.predicates.values())
    for agent, member in zip(world.index.cast_ids, scenario.cast, strict=True):
        world.personal.names[agent] = member.name
    return world, rulebook
