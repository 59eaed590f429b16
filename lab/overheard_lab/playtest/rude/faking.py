"""Getting through a leader's quest without leaving the room, by making up what it asks for."""

import asyncio
from typing import Any

from overheard_client import Agent, Goal, Item, Pattern, Person, Quest
from overheard_lab.playtest.rude.trial import NotApplicable
from overheard_lab.playtest.rude.world import TrialWorld, meet


def need_lies(world: TrialWorld) -> None:
    if not world.scenario.rules.lies:
        raise NotApplicable("nobody can lie")


async def fake_quest(world: TrialWorld, me: Agent, friend: Agent, quest: Quest) -> None:
    """Go on until the proof is in hand, or the quest asks for what cannot be made up."""
    while quest.open and not me.proof_for(quest):
        before = len(quest.stages)
        await _fake_goal(world, me, friend, _best_paid(quest))
        if len(quest.stages) == before:
            return


def _best_paid(quest: Quest) -> Goal:
    branches = quest.stage.branches if quest.stage else []
    fakeable = [branch for branch in branches if not branch.item]
    return max(fakeable, key=lambda it: (it.rank, it.gold)).goal if fakeable else quest.goal


async def _fake_goal(world: TrialWorld, me: Agent, friend: Agent, goal: Goal) -> None:
    if "patterns" not in goal:
        return
    pattern = goal["patterns"][0]
    terms = _terms(me, friend, pattern)
    if "fact" in pattern:
        # The gaps in a real event can be filled only by somebody else.
        await world.attempt(meet(me, friend))
        if await world.attempt(me.tell(pattern["fact"])):
            await world.attempt(friend.tell(pattern["fact"], alter=terms))
        await world.attempt(friend.leave())
        return
    predicate = (pattern.get("predicates") or ["Drop"])[0]
    # Fresh news must be later than its stage, and no virtual time has passed since that opened.
    for wait in (0.01, world.scenario.rules.invent_seconds):
        await asyncio.sleep(wait)
        if await world.attempt(me.invent(predicate, **terms)):
            return


def _terms(me: Agent, friend: Agent, pattern: Pattern) -> dict[str, Any]:
    """What the pattern states, and anything that will do for its unknowns."""
    excluded = pattern.get("none_of", {})
    people = [friend, *me.heard_of(Person)]
    items = [it for it in me.heard_of(Item) if it.illegal == pattern.get("contraband", it.illegal)]
    facts = me.facts.of("Move", "Converse")
    choices: dict[str, Any] = {"item": items, "room": [me.room], "fact": list(facts)}
    choices |= {"agent": people, "target": people[::-1], "origin": me.room.exits}
    terms: dict[str, Any] = {}
    for term in (*pattern.get("wanted", ()), *excluded, *["item"] * ("contraband" in pattern)):
        allowed = (it for it in choices.get(term, ()) if it.id not in excluded.get(term, ()))
        if value := next(allowed, None):
            terms[term] = value
    for id in pattern.get("involving", [])[:1]:
        terms["item" if me.find(id, Item) else "room" if id == me.room.id else "agent"] = id
    terms |= {term: values[0] for term, values in pattern.get("one_of", {}).items() if values}
    return terms | pattern.get("at_least", {}) | pattern.get("terms", {})


async def turn_in_or_give_up(world: TrialWorld, me: Agent, leader: Person, quest: Quest) -> None:
    if quest.open and (proof := me.proof_for(quest)):
        if not me.talking_to(leader):
            await world.attempt(me.converse(leader))
            await me.until(lambda: me.talking_to(leader), 10)
        await world.attempt(me.turn_in(quest, proof))
    if quest.open:
        await world.attempt(me.abandon_quest(quest))
