"""Sly robs Vic and blames Ann. The lie travels, has Ann arrested, and comes back to Sly."""

import json
from types import SimpleNamespace

from overheard_server.history.lies import LieTracker
from overheard_server.history.replay import replays
from tests.lab.casework import enter, linger
from tests.support.towns import crossroads, take, talk, walk


def lying_town():
    return crossroads(lies=True, police_cooldown=0, hold_seconds=5, accuse_cooldown=0)


async def meet(one, other):
    await linger(one, 20)
    for agent in (one, other):
        if agent.conversation:
            await agent.leave()
    await talk(one, other)


async def tell(teller, listener, fact, hide=(), **alter):
    await meet(teller, listener)
    await teller.tell(getattr(fact, "id", fact), hide, alter=alter)


async def give_reason(liar, fact, reason, why):
    await liar.remember("lie", json.dumps({"fact": fact.id, "reason": reason, "why": why}))


def copy_of(agent, fact):
    return next(held for held in agent.facts if held.id == fact.id)


async def robbery(town):
    """Only Vic and Wit saw it. Everybody is in the Square afterwards."""
    captain = await town.join("Captain")
    await walk(captain, "Square")
    sly, vic, wit, ann, gus = [await enter(town, n) for n in ("Sly", "Vic", "Wit", "Ann", "Gus")]
    gwen = await enter(town, "Gwen", "guard")
    for agent in (sly, vic, wit):
        await walk(agent, "Market")
    ruby = await take(vic, "ruby")
    await linger(sly, 30)
    assert await sly.steal(vic, ruby)
    for agent in (sly, vic, wit):
        await walk(agent, "Square")
    people = dict(captain=captain, sly=sly, vic=vic, wit=wit, ann=ann, gus=gus, gwen=gwen)  # noqa: C408
    return SimpleNamespace(**people, ruby=ruby, theft=wit.facts.of("Steal").newest())


async def framed(town):
    """Up to Ann's arrest, which the Captain ordered on Gus's word."""
    case = await robbery(town)
    sly, ann, gwen, theft = case.sly, case.ann, case.gwen, case.theft
    await give_reason(sly, theft, "frame", f"{ann.mention} crossed me once.")
    await tell(sly, case.gus, theft, agent=ann)
    await tell(case.gus, case.captain, theft)
    await meet(case.captain, gwen)
    goal = {"proof": "deed", "patterns": [{"predicates": ["Arrest"], "terms": {"target": ann.id}}]}
    title = f"Arrest {ann.mention}"
    case.quest = await case.captain.offer_quest(gwen, title, goal, kind="arrest", reason=theft.id)
    await gwen.accept_quest(case.quest.id)
    await gwen.leave()
    await linger(gwen, 10)
    assert await gwen.arrest(ann, theft.id)
    case.arrest = gwen.facts.of("Arrest").newest()
    return case


async def unmasked(town):
    """Wit puts Gwen right. She frees Ann, traces the story to Sly, and Sly owns up to Gus."""
    case = await framed(town)
    sly, gus, gwen, theft = case.sly, case.gus, case.gwen, case.theft
    await tell(case.wit, gwen, theft)
    await gwen.believe(copy_of(gwen, theft).accounts[-1])
    await gwen.overturn(case.arrest)
    telling = gus.facts.of("Tell").where(agent=sly).newest()
    await tell(gus, gwen, telling)
    await gwen.accuse(sly, telling.id)
    await tell(sly, gus, theft)
    await sly.leave()
    assert await gwen.arrest(sly, telling.id)
    return case


def tracked(folder):
    with replays(str(folder)) as worlds:
        replay = next(worlds)
        tracker = LieTracker.following(replay)
        for _ in replay:
            pass
    return tracker
