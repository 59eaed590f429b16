"""Noting crimes and proofs as they are learned, so that no amount of later news buries them.

A menu searches only the newest part of a journal, and adds what is noted here.
"""

from functools import partial

from overheard_client.protocol.matcher import proves
from overheard_client.protocol.messages import FactCopy, LawSpec
from overheard_server.world.records import Quest
from overheard_server.world.stages import goal_at, last_stage
from overheard_server.world.state import World

# More than a member can spend on a leader's other quests meanwhile.
_PROOFS_KEPT = 3


def accused(world: World, copy: FactCopy) -> list[str]:
    """Whom the copy shows breaking any law by a deed."""
    doer = copy["terms"].get("agent")
    return [doer] if isinstance(doer, str) and world.laws.broken(copy) else []


def accused_by(world: World, officer: str, copy: FactCopy) -> dict[str, list[LawSpec]]:
    """With the officer's own laws that were broken. False witness goes by what else it believes."""
    return world.laws.charges(copy, partial(world.knowledge.copy, officer), officer)


def note(world: World, holders: list[str], copy: FactCopy) -> None:
    """These agents have just gained this copy."""
    if copy["predicate"] == "Arrest":
        _note_arrest(world, holders, copy)
    elif copy["predicate"] in world.laws.by_deed:
        _note_crime(world, holders, copy)
    if watched := world.noted.proofs:
        for id in watched.keys() & holders:
            _note_proof(world, watched[id], copy)


def watch(world: World, quest: Quest) -> None:
    """Only a leader's quests, since a player's goal can be made slow to match."""
    if world.agents[quest.offer.giver].leader:
        world.noted.proofs.setdefault(quest.offer.receiver, {})[quest.id] = []


def stop_watching(world: World, quest: Quest) -> None:
    watched, receiver = world.noted.proofs, quest.offer.receiver
    if receiver in watched:
        watched[receiver].pop(quest.id, None)
        if not watched[receiver]:
            del watched[receiver]


def _note_crime(world: World, holders: list[str], copy: FactCopy) -> None:
    for suspect in accused(world, copy):
        for id in holders:
            if "arrest" in world.agents[id].powers and accused_by(world, id, copy):
                world.noted.evidence.setdefault(id, {})[suspect] = copy["id"]


def _note_arrest(world: World, holders: list[str], copy: FactCopy) -> None:
    suspect, crime = str(copy["terms"].get("target")), copy["terms"].get("fact")
    for id in holders:
        if crime and (known := world.noted.evidence.get(id, {})).get(suspect) == crime:
            del known[suspect]


def _note_proof(world: World, proofs: dict[str, list[str]], copy: FactCopy) -> None:
    for id, earlier in proofs.items():
        # An acceptance that was undone leaves its entry here.
        if (quest := world.quests.get(id)) and _is_proof(world, quest, copy):
            earlier[:] = list(dict.fromkeys([copy["id"], *earlier]))[:_PROOFS_KEPT]


def _is_proof(world: World, quest: Quest, copy: FactCopy) -> bool:
    """The deed that ends a stage is on the quest's path, so there only news is noted."""
    if not quest.path:
        return proves(quest.offer.goal, copy, world)
    for branch in last_stage(quest).branches:
        is_last_news = branch.next is None and branch.goal["proof"] == "news"
        if is_last_news and proves(goal_at(quest, -1, branch), copy, world):
            return True
    return False


def noted_crimes(world: World, officer: str) -> list[FactCopy]:
    """Against those in the officer's room."""
    known, here = world.noted.evidence.get(officer, {}), world.agents[officer].room
    return _copies(world, officer, [known[id] for id in world.occupants[here] if id in known])


def noted_proofs(world: World, agent: str) -> list[FactCopy]:
    """With the facts that ended its quests' stages, since the last stage may ask for one."""
    proofs = world.noted.proofs.get(agent, {})
    quests = map(world.quests.__getitem__, world.agents[agent].open_quests)
    own = (visit.fact for it in quests if it.offer.receiver == agent for visit in it.path)
    noted = (fact for facts in proofs.values() for fact in facts)
    return _copies(world, agent, [*noted, *filter(None, own)])


def _copies(world: World, agent: str, facts: list[str]) -> list[FactCopy]:
    return [copy for fact in facts if (copy := world.knowledge.copy(agent, fact))]
