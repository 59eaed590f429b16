"""A simulation's figures, counted from its stored log as a researcher would find it."""

from collections import Counter
from math import ceil
from pathlib import Path
from typing import Any

from overheard_server.history.hearsay import Hearsay
from overheard_server.history.replay import replays
from overheard_server.world.changes import QuestAccepted, QuestOffered
from overheard_server.world.records import Quest
from overheard_server.world.state import World

# A quest accepted later than this before the end has had no fair chance to be completed.
LAST_STRETCH_SECONDS = 600
# A bot that does only these is getting nowhere.
_IDLE_ACTIONS = ("remember", "say", "emote", "decline")


def summary(folder: Path, seconds: float) -> dict[str, Any]:
    actions, from_hearsay, accepted = 0, set(), {}
    last_active: dict[str, float] = {}
    longest_idle = 0.0
    closed_at: dict[str, float] = {}
    played: Counter[str] = Counter()
    with replays(folder) as worlds:
        replay = next(worlds)
        world, hearsay = replay.world, Hearsay(replay.world)
        for logged, effects in replay:
            hearsay.follow(effects)
            actions += logged.agent is not None
            if logged.agent and logged.cause not in _IDLE_ACTIONS:
                longest_idle = max(longest_idle, logged.time - last_active.get(logged.agent, 0))
                last_active[logged.agent] = logged.time
            closed_at.update(dict.fromkeys(effects.quests, logged.time))
            for finish in effects.matches.values():
                if finish and finish.end.results:
                    played[world.scenario.stations[finish.match.station].game] += 1
            for change in logged.changes if effects.quests else ():
                if isinstance(change, QuestAccepted):
                    accepted[change.quest] = logged.time
                elif isinstance(change, QuestOffered) and hearsay.is_only_heard(
                    change.offer.giver, change.offer.reason or ""
                ):
                    from_hearsay.add(change.quest)
    longest_idle = max(
        [longest_idle, *(seconds - last_active.get(id, 0) for id in world.index.cast_ids)]
    )
    quests = list(world.quests.values())
    done = [quest for quest in quests if quest.status == "completed"]
    early = [q for q in quests if accepted.get(q.id, seconds) <= seconds - LAST_STRETCH_SECONDS]
    factions = Counter(world.agents[quest.offer.giver].faction for quest in done)
    hours = Counter(int(closed_at[quest.id] // 3600) for quest in done)
    return {
        "actions": actions,
        "facts": len(world.knowledge.facts),
        "quests_assigned": len(quests),
        "quests_accepted": len(accepted),
        "quests_completed": len(done),
        "completed_from_hearsay": sum(quest.id in from_hearsay for quest in done),
        "completed_by_faction": {name: factions[name] for name in world.scenario.factions},
        "completed_by_hour": [hours[hour] for hour in range(ceil(seconds / 3600))],
        "completed_by_kind": _by_kind(world, done),
        "assigned_by_kind": _by_kind(world, quests),
        "accepted_in_good_time": len(early),
        "of_those_completed": sum(quest.status == "completed" for quest in early),
        "gold_offered": sum(quest.offer.gold for quest in quests),
        "games_played": {s.game: played[s.game] for s in world.scenario.stations.values()},
        "longest_stillness_seconds": round(longest_idle),
    }


def _by_kind(world: World, quests: list[Quest]) -> dict[str, int]:
    kinds = Counter(world.personal.label(quest.offer.kind) for quest in quests)
    return dict(sorted(kinds.items()))
