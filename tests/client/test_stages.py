"""Quests with stages, through the Python client."""

import pytest

from overheard_client.plans import branch, do, have, learn, pattern, stage
from tests.support.towns import crossroads, take, talk, walk


@pytest.fixture
def town_scenario():
    return crossroads()


async def gather(town):
    """Three in the square, where the first two are talking."""
    people = [await town.join(name, "guard") for name in ("Ann", "Bob", "Cy")]
    for person in people:
        await walk(person, "Square")
    await talk(*people[:2])
    return people


async def assign(giver, receiver, *stages, **terms):
    offered = await giver.offer_quest(receiver, "A story", stages=stages, **terms)
    await receiver.accept_quest(offered)
    return receiver.quests[-1]


@pytest.mark.parametrize(("choice", "pay"), [(0, 1), (1, 4)])
async def test_the_example_is_played_to_either_end(town, repository, monkeypatch, choice, pay):
    monkeypatch.syspath_prepend(repository / "examples/bots")
    from storyteller import Storyteller

    teller = (await town.add(Storyteller, "Teller", faction="guard")).me
    _, me, owner = await gather(town)
    await walk(teller, "Square")
    await me.converse(teller)
    await town.until(lambda: me.quests)
    quest, spoon = me.quests[0], await take(owner, "tin spoon")
    await me.accept_quest(quest)
    await owner.drop(spoon)
    await town.until(lambda: quest.stage.text == "Cy has dropped the tin spoon.")
    await me.pickup(spoon)
    way = quest.stage.branches[choice]
    assert [it.task for it in quest.stage.branches] == ["Give it back to Cy", "Bring it to Teller"]
    if way.goal["proof"] == "deed":
        await talk(me, owner)
        await me.give(owner, spoon)
        assert me.proof_for(quest, quest.stages[-1].branches[1]) is None
    await me.converse(teller)
    await town.until(lambda: me.talking_to(teller))
    await me.turn_in(quest, me.proof_for(quest, way))
    assert (quest.status, quest.stages[-1].taken.task, me.gold) == ("completed", way.task, 50 + pay)


async def test_a_program_that_knows_no_stages_follows_the_first_branch(town):
    ann, me, _ = await gather(town)
    spoon, drop = ann.room.items[0], branch("Drop", do("Drop"))
    choice = stage("", drop, branch("Go", do("Move")))
    quest = await assign(ann, me, stage("", branch("Get", have(spoon))), choice, choice, gold=9)
    deeds = 0
    while not (proof := me.proof_for(quest)):
        await (me.pickup(quest.item) if quest.item else me.drop(gold=1))
        deeds += 1
    await talk(ann, me)
    await me.turn_in(quest, proof)
    assert (deeds, quest.status, me.gold) == (3, "completed", 57)


async def test_a_quest_of_one_stage_is_turned_in_like_one_with_a_goal(town):
    ann, me, cy = await gather(town)
    quest = await assign(ann, me, stage("", branch("Hear", learn("Drop", agent=cy))))
    assert me.proof_for(quest) is None
    await cy.drop(gold=1)
    await me.until(lambda: me.proof_for(quest))
    await me.turn_in(quest, me.proof_for(quest))
    assert quest.stages[0].fact is quest.proof and quest.stage is None


async def test_the_receiver_has_an_event_for_each_move_and_the_giver_none(town):
    ann, me, cy = await gather(town)
    seen, lead = [], ann.facts.newest()
    for agent in (ann, me):
        agent.on("stage", lambda it, agent=agent: seen.append((agent, it.stages[-1].status)))
    twist = {"when": pattern("Drop", agent=cy), "text": "Again.", "next": 0}
    first = stage("", branch("Drop", do("Drop")), leads=[lead], twists=[twist])
    quest = await assign(ann, me, first, leads=[lead])
    await cy.drop(gold=1)
    await ann.withdraw_quest(quest, "Forget it.")
    await town.until(lambda: not quest.open)
    assert seen == [(me, "open"), (me, "open"), (me, "unfinished")]
    assert (quest.parting, quest.stages[0].leads[0].id) == ("Forget it.", lead.id)
