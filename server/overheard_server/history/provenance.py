"""How each copy of each fact came to its holder. The world itself keeps only the latest copy."""

from collections import defaultdict
from dataclasses import dataclass

from overheard_client.protocol.messages import FactCopy
from overheard_server.history.hearsay import Change, Hearsay
from overheard_server.history.replay import Replay
from overheard_server.world.apply import Gain
from overheard_server.world.facts import Copy


@dataclass(slots=True, frozen=True)
class Arrival:
    """Agents gained or improved a copy. `copy` is all that they then held of the fact."""

    order: int
    step: int
    time: float
    agents: list[str]
    copy: Copy
    change: Change
    hops: int


class Provenance:
    """Plays a replay to its end. `arrivals` has each fact's, oldest first."""

    def __init__(self, replay: Replay) -> None:
        self.world = replay.world
        self.arrivals: defaultdict[str, list[Arrival]] = defaultdict(list)
        self._order, hearsay = 0, Hearsay(self.world)
        for _, effects in replay:
            for gain, change, hops in hearsay.follow(effects):
                self._add(gain, change, hops)

    def _add(self, gain: Gain, change: Change, hops: int, position: int = -1) -> None:
        """A gain of the step just taken. `position` is the copy's in its holder's journal."""
        world, shown = self.world, gain.copy
        mask = world.predicates[shown["predicate"]].mask(shown.get("masked", ()))
        copy = Copy(mask, shown.get("source"), shown.get("seen"), position)
        if world.rules.lies:
            copy.held = shown
        self._order += 1
        arrival = Arrival(self._order, world.step, world.time, gain.agents, copy, change, hops)
        self.arrivals[shown["id"]].append(arrival)

    def of(self, agent: str, fact: str, step: int) -> list[Arrival]:
        """The agent's own, up to and including this step."""
        return [a for a in self.arrivals.get(fact, ()) if a.step <= step and agent in a.agents]

    def held(self, agent: str, fact: str, step: int) -> FactCopy | None:
        """The agent's copy as this step left it."""
        arrivals = self.of(agent, fact, step)
        return self.world.knowledge.by_id[fact].shown(arrivals[-1].copy) if arrivals else None
