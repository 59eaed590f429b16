"""Play-testing a scenario: what four kinds of player never reach."""

from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any, cast

from overheard_bots.cast import Part
from overheard_bots.testers import TESTERS, Estimator, Tester
from overheard_client.protocol.strings import name_key
from overheard_lab.playtest.causes import Causes
from overheard_lab.playtest.estimates import estimates
from overheard_lab.playtest.hard_stages import hard_stages
from overheard_lab.playtest.reach import Reach, read_reach
from overheard_lab.progress import no_progress
from overheard_lab.simulation.crashes import Crashes
from overheard_lab.simulation.garbage_collection import rare_garbage_collection
from overheard_lab.simulation.run import play_scenario
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_scenarios import Scenario

# No player is ever a leader.
_LEADERS_ONLY = ("promote",)
# It takes a wrongful arrest and then a better account, which a sound town need not supply.
_BY_LUCK = "overturn"
# The other testers leave quests lying, which says nothing about their stages.
_EARNEST = "achiever"


def playtest(
    scenario: Scenario,
    minutes: float,
    seed: int,
    folder: str | Path,
    progress: Callable[[float], object] = no_progress,
) -> dict[str, Any]:
    """Play, store and report. `progress` is called with the minutes played so far."""
    folder, parts = Path(folder), list(_parts(scenario))
    with rare_garbage_collection():
        with Crashes() as crashes:
            playing = play_scenario(scenario, minutes * 60, seed, folder, progress, parts)
            bots = run_virtually(playing)
        testers = cast(list[Tester], bots)
        idlers = {bot.me.id for bot, part in zip(bots, parts, strict=True) if part.role != _EARNEST}
        reach = read_reach(folder, {tester.me.id for tester in testers}, idlers)
    causes = Causes(scenario, reach, [tester.notebook for tester in testers])
    actions = [spec["type"] for spec in testers[0].me.about["actions"]]
    if scenario.rules.lies and ("actions", _BY_LUCK) not in reach.testers:
        actions.remove(_BY_LUCK)
    given = [key for category, key in (*reach.testers, *reach.cast) if category == "quests"]
    everything = {
        "rooms": {key: room.name for key, room in scenario.rooms.items()},
        "items": {key: item.name for key, item in scenario.items.items()},
        "actions": {action: action for action in actions if action not in _LEADERS_ONLY},
        "stations": {key: station.name for key, station in scenario.stations.items()},
        "aims": {aim: aim for aim in causes.arcs.aims},
        "quests": {kind: kind for kind in (*causes.arcs.quests, *causes.givers, *given)},
        "stages": {kind: kind for kind in causes.arcs.stages},
    }
    coverage = {
        category: [_entry(reach, causes, category, key, name) for key, name in things.items()]
        for category, things in everything.items()
    }
    for entry in coverage["quests"]:
        entry["completed"] = entry["key"] in reach.completed
    return {
        "scenario": scenario.name,
        "minutes": minutes,
        "seed": seed,
        **coverage,
        "laws": reach.laws.entries(scenario),
        "hard_stages": hard_stages(reach.fates),
        "testers": [
            {"name": p.name, "role": p.role, "faction": p.faction, **tester.notebook.measures()}
            for p, tester in zip(parts, testers, strict=True)
        ],
        "estimates": estimates([t.notebook for t in testers if isinstance(t, Estimator)]),
        "crashes": len(crashes.errors),
    }


def _parts(scenario: Scenario) -> Iterator[Part]:
    """Four in each faction, under names that the cast does not have."""
    taken = {name_key(member.name) for member in scenario.cast}
    for role in TESTERS:
        names = (f"{role.title()} {number}" for number in count(1))
        free = (name for name in names if name_key(name) not in taken)
        for faction in scenario.factions or [None]:
            yield Part(next(free), "a play-tester's password", role, faction=faction)


def _entry(reach: Reach, causes: Causes, category: str, key: str, name: str) -> dict[str, Any]:
    first, by_cast = (firsts.get((category, key)) for firsts in (reach.testers, reach.cast))
    return {
        "key": key,
        "name": name,
        "reached": None if first is None else round(first, 1),
        "cast_reached": None if by_cast is None else round(by_cast, 1),
        "cause": getattr(causes, category)(key) if first is None else None,
    }
