"""Leaders make quests from their own knowledge alone."""

import asyncio
from importlib.resources import files

import pytest

from overheard_bots.behaviours import GiveQuest
from overheard_bots.roles.leader import Leader
from overheard_lab.simulation.run import simulate
from overheard_scenarios import load_scenario
from tests.support.towns import crossroads, take, talk, walk


@pytest.fixture
def town_scenario():
    return crossroads()


class Desk(Leader):
    """A leader that does nothing by itself."""

    strategy = None


class Stage:
    async def set(self, town, generator):
        self.captain = await town.add(Desk, "Captain", generator=generator)
        self.mother = await town.add(Desk, "Mother", generator=generator, gifts=["cake"], pleased=5)
        self.ada, self.cy = [await town.join(name, "guard") for name in ("Ada", "Cy")]
        self.bob, self.dee = [await town.join(name, "guild") for name in ("Bob", "Dee")]
        return self

    def leader_of(self, agent):
        return self.captain if agent.faction == "guard" else self.mother

    async def visit(self, agent):
        leader = self.leader_of(agent).me
        if agent.room.name == "Market":
            await walk(agent, "Square")
        if agent.room != leader.room:
            await walk(agent, leader.room.name)
        if not agent.talking_to(leader):
            await talk(agent, leader)
        return leader

    async def report(self, agent, facts, hide=()):
        await self.visit(agent)
        for fact in list(facts):
            await agent.tell(fact, hide)

    def propose(self, agent):
        leader = self.leader_of(agent)
        return leader.generator.propose(leader.me.find(agent.id))

    def kinds(self, agent):
        return {self.propose(agent).kind for _ in range(200)}

    async def assign(self, agent, kind=None):
        await self.visit(agent)
        for _ in range(500):
            proposal = self.propose(agent)
            if kind in (None, proposal.kind):
                break
        await GiveQuest(agent, proposal).run(self.leader_of(agent))
        [quest] = agent.open_quests
        await agent.accept_quest(quest)
        return quest

    async def turn_in(self, agent, quest):
        await self.visit(agent)
        await agent.turn_in(quest, agent.proof_for(quest))

    async def bob_robs_cy(self):
        for agent in (self.ada, self.bob, self.cy):
            if agent.room.name != "Square":
                await walk(agent, "Square")
        await take(self.cy, "tin spoon")
        await self.bob.steal(self.cy)
        return self.cy.facts.of("Steal").newest()


async def test_the_guards_algorithm_in_its_order(town):
    s = await Stage().set(town, "thesis")
    assert s.propose(s.ada).kind == "patrol"
    await walk(s.ada, "Square", "Market")
    assert s.propose(s.ada).kind == "patrol", "nobody has told the captain"
    await s.report(s.ada, s.ada.facts.of("LocatedIn"))
    assert (s.propose(s.ada).kind, s.propose(s.ada).reason.item.name) == ("impound", "loaded dice")

    theft = await s.bob_robs_cy()
    await s.report(s.cy, [theft], hide=["agent"])
    assert s.propose(s.ada).kind == "impound", "an anonymous crime gives no warrant"
    await s.report(s.cy, [theft])
    quest = await s.assign(s.ada)
    assert (quest.kind, quest.reason.id) == ("arrest", theft.id)
    assert "Cy" in quest.text and "Bob stole the tin spoon from Cy in the Square" in quest.text
    assert s.propose(s.cy).kind == "impound", "one warrant at a time for one suspect"

    await walk(s.ada, "Square")
    await s.ada.arrest(s.bob, quest.reason)
    await s.turn_in(s.ada, quest)
    await asyncio.sleep(1000)
    assert s.propose(s.cy).kind == "impound", "the crime is punished"


async def test_the_guilds_algorithm_in_its_order(town):
    s = await Stage().set(town, "thesis")
    assert s.propose(s.bob).kind == "discover"
    await walk(s.dee, "Square", "Market")
    await s.report(s.dee, s.dee.facts.of("LocatedIn"))
    quest = await s.assign(s.dee)
    assert (quest.kind, quest.item.name) == ("retrieve", "ruby")
    await walk(s.dee, "Square", "Market")
    await take(s.dee, "ruby")
    await s.turn_in(s.dee, quest)

    gift = s.propose(s.bob)
    assert (gift.kind, gift.reason.predicate, gift.reason.agent) == ("gift", "Gave", s.dee)
    assert [item.name for item in gift.supplies] == ["plum cake"]
    assert s.propose(s.dee).kind == "discover", "nobody delivers a gift to themselves"

    theft = await s.bob_robs_cy()
    await s.cy.arrest(s.bob, theft)
    await asyncio.sleep(20)
    await walk(s.bob, "Square")
    await s.report(s.bob, s.bob.facts.of("Arrest"))
    revenge = s.propose(s.bob)
    assert (revenge.kind, revenge.goal["patterns"][0]["terms"]) == ("revenge", {"target": s.cy.id})
    assert s.propose(s.dee).kind != "revenge", "revenge is for whoever was harmed"


async def test_one_offender_is_paid_for_once_in_a_cooldown(town):
    s = await Stage().set(town, "thesis")
    await s.report(s.cy, [await s.bob_robs_cy()])
    quest = await s.assign(s.ada)
    await walk(s.ada, "Square")
    await s.ada.arrest(s.bob, quest.reason)
    await s.turn_in(s.ada, quest)
    await asyncio.sleep(20)
    await s.bob.steal(s.ada)
    assert s.captain.kb.cases.unpunished() and s.propose(s.ada).kind == "patrol"
    await asyncio.sleep(180)
    assert s.propose(s.ada).kind == "arrest"


async def test_a_story_goes_from_a_masked_theft_to_the_goods_returned(town):
    s = await Stage().set(town, "story")
    theft = await s.bob_robs_cy()
    await s.report(s.cy, [theft], hide=["agent"])
    assert "arrest" not in s.kinds(s.ada)
    inquiry = await s.assign(s.ada, "investigate")
    assert "Bob" not in inquiry.text + inquiry.title
    await s.turn_in(s.ada, inquiry)

    arrest = await s.assign(s.ada, "arrest")
    assert arrest.reason is inquiry.proof
    await walk(s.ada, "Square")
    await s.ada.arrest(s.bob, arrest.reason)
    await s.turn_in(s.ada, arrest)
    await s.ada.give(s.captain.me, s.ada.inventory[0])
    assert s.captain.generator.needs(s.captain.me.inventory[0])

    restitution = await s.assign(s.ada, "recover")
    assert [item.name for item in restitution.supplies] == ["tin spoon"]
    await s.visit(s.cy)
    await s.ada.give(s.cy, restitution.supplies[0])
    await s.turn_in(s.ada, restitution)
    assert [quest.status for quest in s.ada.quests] == ["completed"] * 3


async def test_a_story_avoids_the_kind_just_given(town):
    s = await Stage().set(town, "story")
    await walk(s.ada, "Square", "Market")
    await s.report(s.ada, s.ada.facts.of("LocatedIn"))
    await s.report(s.cy, [await s.bob_robs_cy()])
    await s.ada.abandon_quest(await s.assign(s.ada, "impound"))
    await asyncio.sleep(181)
    drawn = [s.propose(s.ada).kind for _ in range(300)]
    fresh = [s.propose(s.cy).kind for _ in range(300)]
    assert drawn.count("impound") * 4 < fresh.count("impound")


async def test_a_story_withdraws_a_warrant_that_another_has_served(town):
    s = await Stage().set(town, "story")
    theft = await s.bob_robs_cy()
    await s.report(s.cy, [theft])
    await s.assign(s.ada, "arrest")
    [given] = s.captain.me.open_quests
    await walk(s.cy, "Square")
    await s.cy.arrest(s.bob, theft)
    assert s.captain.generator.hopeless(given) is None, "it has not heard yet"
    await s.report(s.cy, s.cy.facts.of("Arrest"))
    assert s.captain.generator.hopeless(given).predicate == "Arrest"


async def test_regard_raises_the_pay(town):
    s = await Stage().set(town, "thesis")
    await s.report(s.cy, [await s.bob_robs_cy()])
    before = s.propose(s.ada).gold
    await s.visit(s.ada)
    for _ in range(7):
        await s.ada.pay(s.captain.me, 1)
    assert s.propose(s.ada).gold > before


async def test_the_control_cites_nothing_and_pays_the_same(town):
    s = await Stage().set(town, "random")
    await walk(s.ada, "Square", "Market")
    await s.report(s.ada, s.ada.facts.of("LocatedIn"))
    await s.report(s.cy, [await s.bob_robs_cy()])
    proposals = {p.kind: p for _ in range(400) if (p := s.propose(s.ada))}
    assert set(proposals) == {"arrest", "impound", "patrol"}
    assert [p.reason for p in proposals.values()] == [None] * 3
    s.captain.generator = Desk(s.captain.me, {"generator": "thesis"}).generator
    grounded = s.propose(s.ada)
    assert (grounded.gold, grounded.rank) == (proposals["arrest"].gold, proposals["arrest"].rank)


async def test_a_story_withdraws_a_recovery_that_another_has_handed_in(town):
    s = await Stage().set(town, "story")
    theft = await s.bob_robs_cy()
    await s.report(s.cy, [theft])
    await s.assign(s.ada, "recover")
    [given] = s.captain.me.open_quests
    assert s.captain.generator.hopeless(given) is None
    eve = await town.join("Eve", "guard")
    await walk(eve, "Square")
    await eve.confiscate(s.bob)
    await s.visit(eve)
    await eve.give(s.captain.me, eve.inventory[0])
    assert s.captain.generator.hopeless(given).predicate == "Gave"


@pytest.mark.parametrize("generator", ["story", "thesis", "random"])
async def test_nobody_is_sent_after_somebody_who_has_left_or_is_long_unheard_of(town, generator):
    s = await Stage().set(town, generator)
    await s.report(s.cy, [await s.bob_robs_cy()])
    assert "arrest" in s.kinds(s.ada)
    await asyncio.sleep(301)
    assert "arrest" not in s.kinds(s.ada)
    await s.visit(s.cy)
    await walk(s.bob, "Watch House")
    assert "arrest" in s.kinds(s.ada)
    await s.bob.logout()
    await town.until(lambda: s.bob not in s.captain.me.room.people)
    assert not {"arrest", "recover", "locate"} & s.kinds(s.ada)


async def test_word_is_sent_only_to_an_ally_who_was_heard_of_a_moment_ago(town):
    s = await Stage().set(town, "story")
    eve = await town.join("Eve", "guard")
    await s.cy.arrest(s.bob, await s.bob_robs_cy())
    await walk(s.cy, "Watch House")
    await s.report(s.cy, s.cy.facts.of("Arrest"))
    await walk(eve, "Square")
    assert "deliver" in s.kinds(s.cy)
    await asyncio.sleep(69)
    assert "deliver" not in s.kinds(s.cy)


@pytest.mark.parametrize("generator", ["story", "thesis", "random"])
async def test_nobody_is_sent_for_an_item_in_another_leaders_pocket(town, generator):
    s = await Stage().set(town, generator)
    await walk(s.dee, "Square", "Market")
    dice = await take(s.dee, "loaded dice")
    await walk(s.dee, "Square", "Watch House")
    await talk(s.dee, s.captain.me)
    await s.dee.tell(s.dee.facts.of("LocatedIn").where(item=dice).newest())
    assert "impound" in s.kinds(s.ada)
    await walk(s.dee, "Square")
    await s.dee.give(await s.visit(s.dee), dice)
    await walk(s.dee, "Square", "Watch House")
    await talk(s.dee, s.captain.me)
    await s.dee.tell(s.dee.facts.of("Gave").newest())
    assert "impound" not in s.kinds(s.ada)


def test_the_starter_towns_leader_offers_nothing_to_its_informant(tmp_path):
    starter = load_scenario(str(files("overheard_scenarios") / "starter.toml"))
    run = simulate(starter, 10, 0, tmp_path)
    assert run["quests_accepted"] == run["quests_assigned"] > 0
