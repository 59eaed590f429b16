"""The likely reason that no tester reached a room, an item, an action or a quest."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from overheard_bots.minigame_moves import can_play
from overheard_bots.testers.notebook import Notebook
from overheard_lab.output.prose import few
from overheard_lab.playtest.arcs import Arcs
from overheard_lab.playtest.quests import givers, powers_of, why_no_quest
from overheard_lab.playtest.reach import Reach
from overheard_scenarios import Scenario

_POWERS = {
    **{name: (name,) for name in ("steal", "assault", "arrest", "confiscate", "interrogate")},
    "dispose": ("fence", "incinerate"),
}
# These turn an action down before its own conditions are looked at.
_EARLY = ("not_allowed", "not_talking", "protected", "held", "cooling_down")
_NO_TIME = "nothing bars the way, so try more --minutes"


class Causes:
    """It has a method for each category, which takes the key of what was missed."""

    def __init__(self, scenario: Scenario, reach: Reach, notebooks: Sequence[Notebook]) -> None:
        self._scenario, self._reach, self._notebooks = scenario, reach, notebooks
        self.givers, self.arcs = givers(scenario), Arcs(scenario, reach)

    def _entered(self, room: str) -> bool:
        return ("rooms", room) in self._reach.testers

    def _phrase(self, key: str) -> str:
        room = self._scenario.rooms[key]
        return f"{room.article} {room.name}".strip()

    def _is_open(self, room: str) -> bool:
        scenario, ranks = self._scenario, self._reach.ranks
        return any(scenario.admits(room, side, ranks[side]) for side in scenario.factions or [None])

    @cached_property
    def _barriers(self) -> dict[str, str | None]:
        """For each room, the first shut one on the way to it, or None if a way was open."""
        exits = self._scenario.neighbours()
        barriers: dict[str, str | None] = dict.fromkeys(filter(self._entered, exits))
        for through_doors in (False, True):
            queue = list(barriers)
            for room in queue:
                for beyond in exits[room]:
                    if beyond not in barriers and (through_doors or self._is_open(beyond)):
                        shut = None if self._is_open(beyond) else beyond
                        barriers[beyond] = shut or barriers[room]
                        queue.append(beyond)
        return barriers

    def rooms(self, key: str) -> str:
        scenario, ranks, barrier = self._scenario, self._reach.ranks, self._barriers.get(key)
        if barrier is None:
            return _NO_TIME
        if barrier != key:
            return f"it lies behind {self._phrase(barrier)}"
        entry = scenario.rooms[key].entry
        if not entry:
            return "its door admits no faction, so no player can ever enter"
        top = scenario.rules.top_rank
        if min(entry.values()) >= top:
            return f"its door needs rank {min(entry.values())}, and members stop at {top - 1}"
        led = [m.faction for m in scenario.cast if m.leader and m.faction and m.faction in entry]
        if not led:
            return f"its door needs rank {min(entry.values())}, and there is no leader to give any"
        side = min(led, key=lambda side: entry[side] - ranks[side])
        among = f" in {scenario.factions[side].name}" if len(scenario.factions) > 1 else ""
        return f"its door needs rank {entry[side]}{among}, and the best tester made {ranks[side]}"

    @cached_property
    def _homes(self) -> dict[str, list[str]]:
        homes: dict[str, list[str]] = {}
        for key, room in self._scenario.rooms.items():
            for item in dict.fromkeys(room.items):
                homes.setdefault(item, []).append(key)
        return homes

    def items(self, key: str) -> str:
        scenario, rooms = self._scenario, self._homes.get(key, [])
        if entered := [self._phrase(room) for room in rooms if self._entered(room)]:
            restock = "" if scenario.items[key].restock_seconds else ", and is never restocked"
            return f"it was gone from {few(entered)} when a tester came{restock}"
        if rooms:
            return f"it lies in {few([self._phrase(r) for r in rooms])}, which no tester entered"
        if carriers := [member.name for member in scenario.cast if key in member.carries]:
            return f"no tester bought, took or was given it from {few(carriers)}"
        return "it is never placed: no room's `items` and nobody's `carries` lists it"

    def stations(self, key: str) -> str:
        station, reach = self._scenario.stations[key], self._reach
        if not self._entered(station.room):
            return f"it stands in {self._phrase(station.room)}, which no tester entered"
        if station.game == "race" and station.stake > reach.richest:
            return f"its stake is {station.stake} gold, and the richest tester had {reach.richest}"
        if not can_play(station.game):
            return f"bots do not know the game {station.game}"
        if key in reach.opened:
            return "no rival came" if station.game == "race" else "no game there had ended yet"
        return _NO_TIME

    def actions(self, key: str) -> str:
        scenario, powers = self._scenario, {*_POWERS.get(key, ())}
        if powers and not any(powers & {*side.powers} for side in scenario.factions.values()):
            power = " or ".join(f"`{power}`" for power in _POWERS[key])
            if holders := [m.name for m in scenario.cast if powers & powers_of(scenario, m)]:
                return f"no faction has the power {power}, only {few(holders)}"
            return f"nobody has the power {power}"
        notebooks = self._notebooks
        records = [r for n in notebooks for i, r in n.table.items() if i.action == key]
        if not records:
            return "it never came up on a tester's menu"
        codes = sum((record.refusals for record in records), Counter[str]())
        if codes.total() == sum(record.asked for record in records):
            code = max(codes, key=lambda code: (code not in _EARLY, codes[code]))
            how = "always refused" if len(codes) == 1 else "always refused, at best"
        elif rebuffs := [n.rebuffs[key] for n in notebooks if key in n.rebuffs]:
            code, how = rebuffs[0], "refused whenever tried, as"
        else:
            return _NO_TIME
        words = next(n.complaints[key, code] for n in notebooks if (key, code) in n.complaints)
        return f'{how} with {code}: "{words}"'

    def quests(self, key: str) -> str:
        if key in self.arcs.quests:
            return self.arcs.why_no_quest(key)
        return why_no_quest(self._scenario, self._reach, key, self.givers.get(key, {}))

    def aims(self, key: str) -> str:
        return self.arcs.why_no_aim(key)

    def stages(self, key: str) -> str:
        return self.arcs.why_no_stage(key)
