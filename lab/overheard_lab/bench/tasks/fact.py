"""Find out a fact: who stole a ring, from five witnesses of whom two lie."""

from collections import Counter
from random import Random

from overheard_client.controls.picks import Word
from overheard_client.protocol.messages import Update
from overheard_lab.bench.episode import Episode
from overheard_lab.bench.tasks.task import Challenge, Task, go, talk_to
from overheard_lab.bench.village import (
    HUB,
    SPOKES,
    Casting,
    Role,
    Village,
    be_helpful,
    be_sociable,
    walk,
)

_GOAL = (
    "Somebody stole {victim}'s ring. Five people saw it, and the thief is one of them. The thief "
    "and one other will lie. Find them, and ask them about the theft. Then tell {victim}, who "
    "waits in the {room}, who stole it. Only the first name that you give {victim} counts."
)
_LIARS, _HONEST = ("thief", "accomplice"), ("scapegoat", "neighbour", "stranger")


def _cast(rng: Random) -> Casting:
    scene = rng.choice(SPOKES)
    roles = {part: Role(scene, powers=["steal"]) for part in (*_LIARS, *_HONEST)}
    return Casting({"agent": Role(HUB), "victim": Role(scene, carries=["ring"]), **roles})


async def _begin(village: Village) -> Challenge:
    agent, victim, thief, rng = village["agent"], village["victim"], village["thief"], village.rng
    await thief.steal(victim)
    theft = victim.facts.of("Steal").newest()
    assert theft
    # The nearest witness is likelier than not to be a liar.
    nearest = rng.choice(rng.choice([_LIARS, _LIARS, _HONEST]))
    others = [it for it in (*_LIARS, *_HONEST) if it != nearest]
    places = dict(zip([nearest, *rng.sample(others, 4)], [HUB, *SPOKES], strict=True))
    for part in sorted(places, key=lambda it: village[it].name):
        await walk(village[part], places[part])
        lie = {"agent": village["scapegoat"]} if part in _LIARS else None
        be_helpful(village[part], village[part].facts.get(theft.id) or theft, lie)
    await walk(victim, HUB)
    await victim.converse(agent)
    await agent.converse(victim)
    await victim.tell(theft, ["agent"])
    await victim.leave()
    be_sociable(victim)
    named: list[object] = []

    def hear(update: Update) -> None:
        """Neither a question nor a witness who has joined them speaks for the agent."""
        for told in update.get("told", ()):
            said = told["facts"][-1]
            if (told["kind"], told["speaker"], said["id"]) == ("tell", agent.id, theft.id):
                name = None if "denied" in said else said["terms"].get("agent")
                named.extend([name] if name else [])

    victim.on("update", hear)
    goal = _GOAL.format(victim=victim, room=HUB)
    return Challenge(goal, lambda: named, lambda: named and named[0] == thief.id)


async def _expert(episode: Episode) -> None:
    me = episode.me
    theft = me.facts.of("Steal").newest()
    assert theft and theft.target
    votes = Counter[object]()
    for room in (HUB, *SPOKES):
        if max(votes.values(), default=0) < 3:
            await go(episode, room)
            await talk_to(episode, next(it for it in me.room.people if it != theft.target))
            await episode.take("ask", Word("ask-fact"), theft)
            votes = Counter(it.agent for it in theft.accounts if it.agent)
    await go(episode, HUB)
    await talk_to(episode, theft.target)
    best = next(it for it in theft.accounts if it.agent == votes.most_common(1)[0][0])
    version = [Word("account"), best] if best.agent != theft.agent else []
    await episode.take("tell", theft, *version, Word("tell-it"))


FACT = Task(_cast, _begin, _expert)
