"""What each arrival of a copy brought, and how many tellings it is from a witness.

A copy names only the last teller who added to it. So an eyewitness who is later told one term
has a `source`, and only the order of arrivals shows that they saw it.
"""

from typing import Literal, NamedTuple

import orjson

from overheard_client.protocol.accounts import differing_terms, version_of
from overheard_client.protocol.messages import FactCopy, Version
from overheard_server.world import changes as c
from overheard_server.world.apply import Gain, StepEffects
from overheard_server.world.facts import Fact
from overheard_server.world.state import World

# The holder's first copy, a term that was masked, or only that an item still lies where it did.
# With lies, also another version to go by, an account that left the holder's version as it was,
# or the holder's own doubt.
Change = Literal["new", "terms", "refreshed", "revised", "account", "doubted"]


class Learning(NamedTuple):
    """`teller` told it, or gave the account that the holder has now chosen. It may have none."""

    gain: Gain
    change: Change
    hops: int
    teller: str | None


class _Held(NamedTuple):
    """`hops` are the fewest so far. With lies, `version` is the JSON of the one gone by."""

    mask: int
    hops: int
    version: bytes = b""


class Hearsay:
    """Give it every step of a replay, in order."""

    def __init__(self, world: World) -> None:
        self._world = world
        # By fact and holder. A fact lists its own witnesses.
        self._later: dict[tuple[str, str], _Held] = {}

    def follow(self, changes: list[c.Change], effects: StepEffects) -> list[Learning]:
        """Each gain of the step just taken."""
        found: list[Learning] = []
        earlier_in_step: set[tuple[str, str]] = set()
        for gain in effects.gains:
            # Only witnesses gain a copy together.
            fact, agent = self._world.knowledge.by_id[gain.copy["id"]], gain.agents[0]
            held = self._held(agent, fact)
            first = fact.step == self._world.step and (fact.id, agent) not in earlier_in_step
            earlier_in_step.update((fact.id, each) for each in gain.agents)
            if held and first:
                found.append(Learning(gain, "new", 0, None))
            else:
                found.append(self._learn(gain, fact, held, changes))
        return found

    def _learn(
        self, gain: Gain, fact: Fact, held: _Held | None, changes: list[c.Change]
    ) -> Learning:
        agent, copy, lies = gain.agents[0], gain.copy, self._world.rules.lies
        mask = fact.predicate.mask(copy.get("masked", ()))
        teller = _teller(agent, copy, changes) if lies else copy.get("source")
        hops = (self._held(teller, fact) or _Held(0, 0)).hops + 1 if teller else 0
        version = orjson.dumps(version_of(copy)) if lies else b""
        # A doubt is kept as an account whose source is its holder.
        if held and teller == agent:
            self._later[fact.id, agent] = _Held(mask, held.hops, version)
            return Learning(gain, "doubted", held.hops, None)
        self._later[fact.id, agent] = _Held(mask, min(hops, held.hops) if held else hops, version)
        if held is None:
            return Learning(gain, "new", hops, teller)
        if not lies:
            return Learning(gain, "refreshed" if mask == held.mask else "terms", hops, teller)
        old = orjson.loads(held.version) if held.version else fact.shown(fact.witnessed(held.mask))
        return Learning(gain, _change(old, copy), hops, teller)

    def is_only_heard(self, agent: str, fact_id: str) -> bool:
        """Whether the agent holds the fact, and has seen no part of it for itself."""
        fact = self._world.knowledge.by_id.get(fact_id)
        held = fact and self._held(agent, fact)
        return bool(held and held.hops)

    def _held(self, agent: str, fact: Fact) -> _Held | None:
        number = self._world.knowledge.agents[agent]
        witnessed = (_Held(mask, 0) for mask, agents in fact.witnesses if number in agents)
        return self._later.get((fact.id, agent)) or next(witnessed, None)


def _teller(agent: str, copy: FactCopy, changes: list[c.Change]) -> str | None:
    """A second teller who adds nothing is not the copy's `source`."""
    for change in changes:
        if isinstance(change, c.Believed) and (accounts := copy.get("accounts")):
            return accounts[copy.get("believed", 0)]["source"]
        if isinstance(change, c.Claimed) and _tells(change, agent, copy["id"]):
            return change.speaker
    return None


def _tells(claim: c.Claimed, agent: str, fact: str) -> bool:
    return agent in claim.listeners and any(id == fact for id, _ in claim.versions)


def _change(old: Version | FactCopy, new: FactCopy) -> Change:
    was, now = old["terms"], new["terms"]
    same_sense = all(old.get(key) == new.get(key) for key in ("denied", "cleared"))
    if was.keys() - now.keys() or differing_terms(was, now) or not same_sense:
        return "revised"
    if was != now:
        return "terms"
    return "account" if old.get("seen") == new.get("seen") else "refreshed"
