"""What each arrival of a copy brought, and how many tellings it is from a witness.

A copy names only the last teller who added to it. So an eyewitness who is later told one term
has a `source`, and only the order of arrivals shows that they saw it.
"""

from typing import Literal

from overheard_server.world.apply import Gain, StepEffects
from overheard_server.world.facts import Fact
from overheard_server.world.state import World

# The holder's first copy, a term that was masked, or only that an item still lies where it did.
Change = Literal["new", "terms", "refreshed"]


class Hearsay:
    """Give it every step of a replay, in order."""

    def __init__(self, world: World) -> None:
        self._world = world
        # By fact and holder: the mask, and the fewest hops. A fact lists its own witnesses.
        self._later: dict[tuple[str, str], tuple[int, int]] = {}

    def follow(self, effects: StepEffects) -> list[tuple[Gain, Change, int]]:
        """Each gain of the step just taken, with what it changed and its hops."""
        gains: list[tuple[Gain, Change, int]] = []
        earlier_in_step: set[tuple[str, str]] = set()
        for gain in effects.gains:
            # Only witnesses gain a copy together.
            fact, agent = self._world.knowledge.by_id[gain.copy["id"]], gain.agents[0]
            held = self._held(agent, fact)
            first = fact.step == self._world.step and (fact.id, agent) not in earlier_in_step
            earlier_in_step.update((fact.id, each) for each in gain.agents)
            if held and first:
                gains.append((gain, "new", 0))
                continue
            mask = fact.predicate.mask(gain.copy.get("masked", ()))
            teller = gain.copy.get("source")
            hops = (self._held(teller, fact) or (0, 0))[1] + 1 if teller else 0
            self._later[fact.id, agent] = mask, min(hops, held[1]) if held else hops
            if held is None:
                gains.append((gain, "new", hops))
            else:
                gains.append((gain, "refreshed" if mask == held[0] else "terms", hops))
        return gains

    def is_only_heard(self, agent: str, fact_id: str) -> bool:
        """Whether the agent holds the fact, and has seen no part of it for itself."""
        fact = self._world.knowledge.by_id.get(fact_id)
        held = fact and self._held(agent, fact)
        return bool(held and held[1])

    def _held(self, agent: str, fact: Fact) -> tuple[int, int] | None:
        number = self._world.knowledge.agents[agent]
        witnessed = ((mask, 0) for mask, agents in fact.witnesses if number in agents)
        return self._later.get((fact.id, agent)) or next(witnessed, None)
