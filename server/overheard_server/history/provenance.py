"""How each copy of each fact came to its holder. The world itself keeps only the latest copy."""

from collections import defaultdict
from dataclasses import dataclass

from overheard_client.protocol.messages import FactCopy
from overheard_server.history.hearsay import Change, Hearsay, Learning
from overheard_server.history.lies import LieTracker
from overheard_server.history.replay import Replay
from overheard_server.history.stage_records import Courses
from overheard_server.history.story_links import StoryLinks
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
    teller: str | None


class Provenance:
    """Plays a replay to its end. `arrivals` has each fact's, oldest first.

    `lies` is empty in a world without them.
    """

    def __init__(self, replay: Replay) -> None:
        self.world = replay.world
        self.arrivals: defaultdict[str, list[Arrival]] = defaultdict(list)
        self._order, hearsay = 0, Hearsay(self.world)
        self.lies = (
            LieTracker.following(replay) if self.world.rules.lies else LieTracker(self.world)
        )
        self.courses, self.links = Courses.following(replay), StoryLinks.following(replay)
        for logged, effects in replay:
            for learning in hearsay.follow(logged.changes, effects):
                self._add(learning)

    def _add(self, learning: Learning, position: int = -1) -> None:
        """A gain of the step just taken. `position` is the copy's in its holder's journal."""
        gain, change, hops, teller = learning
        world, shown = self.world, gain.copy
        mask = world.predicates[shown["predicate"]].mask(shown.get("masked", ()))
        copy = Copy(mask, shown.get("source"), shown.get("seen"), position)
        if world.rules.lies:
            copy.held = shown
        self._order += 1
        when = self._order, world.step, world.time
        self.arrivals[shown["id"]].append(Arrival(*when, gain.agents, copy, change, hops, teller))

    def of(self, agent: str, fact: str, step: int) -> list[Arrival]:
        """The agent's own, up to and including this step."""
        return [a for a in self.arrivals.get(fact, ()) if a.step <= step and agent in a.agents]

    def held(self, agent: str, fact: str, step: int) -> FactCopy | None:
        """The agent's copy as this step left it."""
        arrivals = self.of(agent, fact, step)
        return self.world.knowledge.by_id[fact].shown(arrivals[-1].copy) if arrivals else None
