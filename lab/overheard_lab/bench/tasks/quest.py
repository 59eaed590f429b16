"""Finish a quest of three stages: fetch, choose whom to give to, and bring back news."""

from random import Random

from overheard_client import Person
from overheard_client.controls.picks import Word
from overheard_client.plans import branch, do, have, stage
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

_GOAL = "Accept the quest that {giver} offers you, do each of its stages, and turn it in."
_OTHERS = ("heir", "creditor", "witness")


def _cast(rng: Random) -> Casting:
    roles = {part: Role(HUB) for part in _OTHERS}
    casting = {"agent": Role(SPOKES[0]), "giver": Role(HUB, carries=["parcel"]), **roles}
    return Casting(casting | {"heir": Role(HUB, carries=["lantern"])})


async def _begin(village: Village) -> Challenge:
    agent, giver, heir, witness = map(village.__getitem__, ("agent", "giver", "heir", "witness"))
    creditor, parcel = village["creditor"], giver.inventory[0]
    store, *homes = village.rng.sample(SPOKES, 4)
    await walk(agent, HUB)
    await walk(giver, store)
    await giver.drop(parcel)
    await walk(giver, HUB)
    for person in (heir, witness):
        await walk(person, homes[2])
    await heir.drop(lantern := heir.inventory[0])
    loss = witness.facts.of("Drop").newest()
    assert loss
    await witness.pickup(lantern)
    for person, home in ((heir, homes[0]), (creditor, homes[1])):
        await walk(person, home)
        be_sociable(person)
    be_helpful(witness, loss)
    be_sociable(giver)
    gifts = (
        branch(f"Give the parcel to {it.mention}", do("Gave", target=it, item=parcel))
        for it in (heir, creditor)
    )
    news = {
        "proof": "news",
        "patterns": [
            {
                "predicates": ["Drop"],
                "terms": {},
                "none_of": {"item": [parcel.id], "agent": [agent.id]},
                "wanted": ["agent"],
            }
        ],
    }
    stages = [
        stage(f"It was left in the {store}.", branch("Pick up the parcel", have(parcel))),
        stage("Two people lay claim to it.", *gifts),
        stage(f"{witness.mention} saw it fall.", branch("Find out who dropped a lantern", news)),  # type: ignore[arg-type]
    ]
    await giver.converse(agent)
    await agent.converse(giver)
    quest = await giver.offer_quest(agent, "Lost property", stages=stages, gold=5)

    def is_met() -> object:
        """No rule depends on whether a story is true, so the giver takes made-up news too."""
        return quest.end_reason == "proved" and agent.facts.get(loss.id)

    return Challenge(_GOAL.format(giver=giver), lambda: not quest.open, is_met)


async def _find(episode: Episode, wanted: list[str]) -> Person:
    """It remembers whom it has seen where."""
    me = episode.me
    seen = [room.name for room in me.map if any(it.id in wanted for it in room.people)]
    for room in (*seen, *(it.name for it in me.map[1].exits if not it.explored), *SPOKES):
        await go(episode, room)
        if found := next((it for it in me.room.people if it.id in wanted), None):
            await talk_to(episode, found)
            return found
    raise AssertionError("nobody leaves the village")


async def _expert(episode: Episode) -> None:
    me = episode.me
    [quest] = me.open_quests
    await episode.take("accept_quest", quest)
    await go(episode, next(it for it in SPOKES if it in quest.stages[0].text))
    await episode.take("pickup", parcel := me.room.items[0])
    claimants = [str(it.goal["patterns"][0]["terms"]["target"]) for it in quest.stages[1].branches]
    await episode.take("give", await _find(episode, claimants), parcel)
    await _find(episode, [it.id for it in me.heard_of(Person) if it.name in quest.stages[2].text])
    await episode.take("ask", quest.goal["patterns"][0])
    await go(episode, HUB)
    await talk_to(episode, quest.giver)
    await episode.take("turn_in", quest, Word("tell-it"))


QUEST = Task(_cast, _begin, _expert)
