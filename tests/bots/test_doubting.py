"""Bots weigh what they are told, change their minds, and catch liars."""

import asyncio
from random import Random

import pytest

from overheard_bots import Bot
from overheard_bots.knowledge import trust as trust_module
from overheard_bots.knowledge.base import Knowledgebase
from overheard_bots.roles import Leader, Officer
from overheard_bots.roles.cast_member import Townsperson
from tests.support.towns import crossroads, take, walk

CIVILIANS = "".join(
    f'[[cast]]\nname = "{name}"\nrole = "gossip"\nroom = "square"\n'
    for name in ("Vic", "Ann", "Ivy", "Pym", "Joy")
)
BRAWLERS = '[factions.brawlers]\nname = "Brawlers"\nheadquarters = "square"\npowers = ["assault"]\n'
STRANGER = 0.75


@pytest.fixture
def town_scenario():
    return crossroads(CIVILIANS, lies=True, police_cooldown=0, actions_per_second=0)


class Scene:
    """Bob robs Vic in the Square, before Ann, Ivy, Pym and Sly. Then all go to the `room`."""

    async def set(self, town, room="Market"):
        self.vic, self.ann, self.ivy, self.pym = [
            await town.join(name) for name in ("Vic", "Ann", "Ivy", "Pym")
        ]
        self.bob, self.sly = [await town.join(name, "guild") for name in ("Bob", "Sly")]
        for thief in (self.bob, self.sly):
            await walk(thief, "Square")
        self.spoon = await take(self.vic, "tin spoon")
        await asyncio.sleep(10)
        assert await self.bob.steal(self.vic)
        self.theft = self.vic.facts.of("Steal").newest().id
        await asyncio.sleep(10)
        for agent in (self.vic, self.ann, self.ivy, self.pym, self.bob, self.sly) if room else ():
            await walk(agent, room)
        return self

    async def say(self, teller, hearer, fact=None, wait=5, **alter):
        """Tell it in private, and stay to be questioned without answering."""
        await meet(teller, hearer)
        await teller.tell(fact or self.theft, alter=alter)
        await asyncio.sleep(wait)
        return hearer.facts.get(self.theft)


async def meet(one, other):
    for agent in (one, other):
        if agent.conversation:
            await agent.leave()
    await one.converse(other)
    if not other.talking_to(one):
        await other.converse(one)


async def pass_all(agent):
    for question in agent.conversation.questions:
        if question.asker != agent:
            await agent.pass_question(question)
    await asyncio.sleep(2)


async def outsider(town, role=Townsperson, **settings):
    """Joy, who was in the Market all along."""
    bot = await town.add(role, "Joy", **settings)
    await walk(bot.me, "Market")
    return bot


async def test_two_witnesses_outweigh_a_first_teller_and_all_that_rested_on_it_changes(town):
    joy = await outsider(town)
    s, kb = await Scene().set(town), joy.kb
    theft = await s.say(s.pym, joy.me, agent=s.sly)
    kb.opinions.formed[s.vic] = 5
    assert kb.cases.unpunished() == [(s.sly, theft)]
    assert kb.whereabouts.items[s.spoon].holder == s.sly
    await s.say(s.ann, joy.me)
    assert theft.agent == s.sly, "one word against another is no reason to change"
    await s.say(s.ivy, joy.me)

    assert theft.agent == s.bob and kb.cases.unpunished() == [(s.bob, theft)]
    assert kb.whereabouts.items[s.spoon].holder == s.bob
    assert (kb.opinions.of(s.sly), kb.opinions.of(s.bob)) == (0, -20)
    assert kb.trust.of(s.pym) < STRANGER <= kb.trust.of(s.ann)
    assert kb.opinions.of(s.pym) == 0, "trust is apart from liking"

    before = kb.trust.of(s.pym), kb.opinions.of(s.bob)
    await s.say(s.ivy, joy.me)
    await s.say(s.pym, joy.me, agent=s.sly)
    assert (kb.trust.of(s.pym), kb.opinions.of(s.bob)) == pytest.approx(before, abs=0.02)


@pytest.mark.parametrize("role", [Townsperson, Bot])
async def test_the_control_and_a_plain_bot_go_by_the_first_teller(town, role):
    joy = await outsider(town, role, weighs_sources=role is Bot)
    s = await Scene().set(town)
    await s.say(s.pym, joy.me, agent=s.sly)
    for witness in (s.ann, s.ivy, s.vic):
        theft = await s.say(witness, joy.me)
    assert theft.agent == s.sly
    assert bool(joy.kb.trust.better_account(theft)) == (role is Bot)


async def test_accounts_that_stem_from_one_teller_count_once(town):
    joy = await outsider(town)
    s = await Scene().set(town)
    late = [await town.join(name, "guard") for name in ("Gus", "Gwen")]
    await s.say(s.ann, joy.me)
    for repeater in late:
        await walk(repeater, "Square", "Market")
        await s.say(s.pym, repeater, agent=s.sly)
        await s.say(repeater, joy.me, repeater.facts.of("Tell").where(agent=s.pym).newest())
        theft = await s.say(repeater, joy.me)
    assert theft.agent == s.bob
    verdict = joy.kb.trust.disputes[theft.id]
    assert {it.origin for it in verdict.against(theft)} == {s.pym}


async def test_a_suspects_word_counts_for_less_and_a_confession_for_more(town):
    joy = await outsider(town)
    s = await Scene().set(town)
    theft = await s.say(s.sly, joy.me, agent=s.bob)
    await s.say(s.bob, joy.me, agent=s.sly)
    await s.say(s.pym, joy.me, agent=s.sly)
    assert theft.agent == s.sly
    await s.say(s.bob, joy.me)
    assert theft.agent == s.bob


async def test_it_tells_those_whom_it_misled(town):
    joy = await outsider(town)
    s, gus = await Scene().set(town), await town.join("Gus", "guard")
    await walk(gus, "Square", "Market")
    await s.say(s.pym, joy.me, agent=s.sly)
    await s.say(joy.me, gus)
    for witness in (s.ann, s.ivy):
        await s.say(witness, joy.me)
    assert joy.errands
    await meet(gus, joy.me)
    await asyncio.sleep(1)
    assert [it.agent for it in gus.facts.get(s.theft).accounts] == [s.sly, s.bob]


async def test_a_made_up_crime_that_was_told_with_no_name_falls_with_its_denial(town):
    joy = await outsider(town)
    s = await Scene().set(town)
    story = await s.pym.invent("Assault", agent=s.sly, target=s.pym, room=s.pym.find("Square"))
    await meet(s.pym, joy.me)
    await s.pym.tell(story, ["agent"])
    await s.pym.deny(story)
    await town.until(lambda: joy.me.facts.get(story.id).denied, 10)
    assert story.id not in joy.kb.cases.harms and joy.kb.trust.of(s.pym) < STRANGER


async def test_a_thing_cannot_be_picked_up_where_it_never_lay(town):
    joy = await outsider(town)
    s = await Scene().set(town)
    dice = next(item for item in s.pym.room.items if item.illegal)
    await asyncio.sleep(10)
    terms = {"agent": s.sly, "item": dice, "time": s.pym.now - 1}
    story = await s.pym.invent("Pickup", room=s.pym.find("Square"), **terms)
    await s.say(s.pym, joy.me, story)
    assert joy.me.facts.get(story.id).denied and joy.kb.whereabouts.items[dice].room

    await walk(joy.me, "Square")
    await take(s.sly, "loaded dice")
    await walk(s.ann, "Square")
    real = s.ann.facts.of("Pickup").newest()
    await s.say(s.ann, joy.me, real)
    assert joy.me.facts.get(real.id).culprits == [s.sly]


@pytest.mark.parametrize("town_scenario", [crossroads(CIVILIANS + BRAWLERS, lies=True)])
async def test_a_theft_is_not_far_fetched_of_one_who_can_only_assault(town):
    joy = await outsider(town)
    vic, ann = await town.join("Vic"), await town.join("Ann")
    bruno = await town.join("Bruno", "brawlers")
    await take(vic, "tin spoon")
    assert await bruno.assault(vic)
    theft = vic.facts.of("Steal").newest().id
    await walk(vic, "Market")
    await meet(vic, joy.me)
    await vic.tell(theft)
    await vic.tell(theft, alter={"agent": ann})
    await asyncio.sleep(2)
    told = joy.kb.trust.disputes[theft].statements
    doubted = {it.story.agent.name: it.is_far_fetched for it in told if it.story.agent}
    assert doubted == {"Bruno": False, "Ann": True}


async def test_a_witness_asks_for_a_source_before_it_accuses(town):
    joy = await town.add(Townsperson, "Joy")
    s, gus = await Scene().set(town, room=None), await town.join("Gus", "guard")
    await walk(gus, "Square")
    await s.say(s.pym, gus, agent=s.sly)
    await s.say(gus, joy.me, wait=1)
    [question] = gus.conversation.questions
    await gus.tell(gus.facts.answering(question.pattern).newest(), question=question)
    await asyncio.sleep(2)
    assert not gus.facts.of("Accuse") and gus.facts.get(s.theft).is_disputed

    await s.say(s.pym, joy.me, agent=s.sly, wait=1)
    await pass_all(s.pym)
    [accusation] = gus.facts.of("Accuse")
    assert (accusation.target, accusation.said.agent) == (s.pym, s.sly)
    assert joy.kb.trust.of(s.pym) < joy.kb.trust.of(gus) < STRANGER


async def test_a_bot_that_still_goes_by_a_story_does_not_call_it_a_lie(town):
    joy = await town.add(Townsperson, "Joy", weighs_sources=False)
    s = await Scene().set(town, room=None)
    me = s.pym
    story = await me.invent("Assault", time=me.now - 5, agent=s.sly, target=me, room=me.room)
    await s.say(me, joy.me, story)
    assert joy.kb.trust.caught(me, story) and not me.facts.of("Accuse")


async def test_an_honest_repeater_who_is_accused_names_its_source(town):
    joy = await outsider(town)
    s, heard = await Scene().set(town), []
    s.ann.on("speech", heard.append)
    await s.say(s.pym, joy.me, agent=s.sly)
    await s.say(joy.me, s.ann)
    await s.ann.accuse(joy.me, s.theft)
    await town.until(lambda: s.ann.facts.of("Tell").where(agent=s.pym, fact=s.theft), 10)
    assert any("Pym" in speech.text for speech in heard)


async def test_having_been_there_refutes_a_made_up_crime_and_that_outlasts_a_restart(town):
    joy = await town.add(Townsperson, "Joy")
    s = await Scene().set(town, room=None)
    me = s.pym
    story = await me.invent("Assault", time=me.now - 5, agent=s.sly, target=me, room=me.room)
    await s.say(me, joy.me, story)
    assert joy.me.facts.get(story.id).denied and me.facts.get(story.id).accounts[0].denied
    assert not any(crime.id == story.id for _, crime in joy.kb.cases.unpunished())
    assert joy.kb.trust.caught(me, story) and me.facts.of("Accuse").where(target=me)
    await asyncio.sleep(60)
    await meet(s.ann, joy.me)
    await asyncio.sleep(1)
    restarted = Knowledgebase(joy.me, joy.settings, Random(0))
    assert restarted.trust.of(me) == pytest.approx(joy.kb.trust.of(me), abs=0.01)
    assert restarted.trust.of(me) < 0.6


@pytest.mark.parametrize("note", ["", "[1]", '{"f": 3}', '{"f": {"a": "x"}}', '{"f": {"a": NaN}}'])
async def test_a_note_that_another_program_left_is_ignored(town, note):
    joy = await town.add(Bot, "Joy")
    await joy.me.remember("trust", note)
    assert Knowledgebase(joy.me, joy.settings, Random(0)).trust.of(joy.me) == STRANGER


async def test_a_flood_of_truths_is_forgotten_before_one_lie(town, monkeypatch):
    monkeypatch.setattr(trust_module, "_EVENTS_MARKED", 20)
    joy = await town.add(Bot, "Joy")
    s = await Scene().set(town, room=None)
    await s.say(s.pym, joy.me, agent=s.sly)
    for _ in range(30):
        await walk(s.ann, "Market", "Square")
        await s.pym.tell(s.pym.facts.of("Move").newest())
    assert len(joy.kb.trust._marks) <= 20 and joy.kb.trust.caught(s.pym, joy.me.facts.get(s.theft))


class DeskOfficer(Townsperson):
    """It has an officer's second thoughts, and stays where it is put."""


async def test_an_officer_overturns_an_arrest_that_it_stops_believing(town):
    olive = await town.add(DeskOfficer, "Olive", "guard")
    s = await Scene().set(town, room="Watch House")
    theft = await s.say(s.pym, olive.me, agent=s.sly)
    assert await olive.me.arrest(s.sly, theft)
    await s.say(s.ann, olive.me)
    assert not s.sly.facts.of("Overturn")
    await s.say(s.vic, olive.me)
    await town.until(lambda: s.sly.facts.of("Overturn"), 5)


async def test_an_officer_arrests_somebody_who_lies_to_its_face(town):
    olive = await town.add(Officer, "Olive", "guard", pace=600, rest=6000)
    await walk(olive.me, "Square")
    s = await Scene().set(town, room=None)
    await s.bob.converse(olive.me)
    await town.until(lambda: s.bob.conversation, 5)
    await s.bob.tell(s.theft, alter={"agent": s.sly})
    await s.bob.leave()
    await town.until(lambda: s.ann.facts.of("Arrest").where(target=s.bob), 60)
    assert olive.me.facts.of("Arrest").newest().fact.predicate == "Tell"


async def quest_of_kind(town, s, leader, kind, faction):
    """A member takes the leader's next quest, while the witnesses answer whatever is asked."""
    for witness in (s.ann, s.ivy, s.vic):
        bot = Townsperson(witness)
        witness.on("invite", witness.converse)
        bot.doubts.is_busy = True
    if leader.me.conversation:
        await leader.me.leave()
    member = await town.add(Officer, "Member", faction, rest=0)
    await town.until(lambda: member.me.quests, 60)
    quest = member.me.quests[0]
    assert quest.kind == kind
    await town.until(lambda: not quest.open, 400)
    assert quest.status == "completed"
    return quest


def only(kind):
    return {"weights": {kind: 1e9}, "beat": 0}


async def test_two_versions_make_a_quest_for_a_further_witness(town):
    captain = await town.add(Leader, "Captain", **only("corroborate"))
    s = await Scene().set(town, room="Watch House")
    theft = await s.say(s.pym, captain.me, agent=s.sly)
    await s.say(s.ann, captain.me)
    quest = await quest_of_kind(town, s, captain, "corroborate", "guard")
    assert "Sly stole" in quest.text and "it was Bob" in quest.text
    assert quest.proof.agent in (s.ivy, s.vic)
    await town.until(lambda: theft.agent == s.bob, 5)


@pytest.mark.parametrize("has_alibi", [True, False])
async def test_a_plea_makes_a_quest_to_test_it(town, has_alibi):
    captain = await town.add(Leader, "Captain", **only("plea"))
    s = await Scene().set(town, room="Watch House")
    theft = await s.say(s.ann, captain.me)
    await meet(s.bob, captain.me)
    await s.bob.deny(s.theft, "me")
    if has_alibi:
        den, square = s.bob.find("Den"), s.bob.find("Square")
        walk_out = {"time": theft.time - 3, "origin": square, "room": den}
        await s.bob.tell(await s.bob.invent("Move", agent=s.bob, **walk_out))
    quest = await quest_of_kind(town, s, captain, "plea", "guard")
    assert quest.proof.predicate == ("Tell" if has_alibi else "Interrogate")


async def catch_pym(s, leader):
    await s.say(s.pym, leader.me, agent=s.sly)
    await s.say(s.bob, leader.me)
    await meet(s.pym, leader.me)
    await asyncio.sleep(1)
    await pass_all(s.pym)


async def test_a_caught_liar_is_arrested_by_the_guard(town):
    captain = await town.add(Leader, "Captain", **only("perjury"))
    s = await Scene().set(town, room="Watch House")
    await catch_pym(s, captain)
    quest = await quest_of_kind(town, s, captain, "perjury", "guard")
    assert (quest.proof.target, quest.proof.fact.predicate) == (s.pym, "Tell")


async def test_a_caught_liar_is_assaulted_by_the_guild(town):
    mother = await town.add(Leader, "Mother", **only("silence"))
    s = await Scene().set(town, room=None)
    mother.machine.is_away = bool
    await walk(mother.me, "Square")
    await catch_pym(s, mother)
    quest = await quest_of_kind(town, s, mother, "silence", "guild")
    assert quest.proof.target == s.pym


async def test_a_leader_checks_a_deed_that_it_paid_for_and_remembers_a_cheat(town):
    captain = await town.add(Leader, "Captain", no_quests_for=["Gus"])
    vic, gus = await town.add(Townsperson, "Vic"), await town.join("Gus", "guard")
    await walk(vic.me, "Watch House")
    await meet(gus, captain.me)
    goal = {"proof": "deed", "patterns": [{"predicates": ["Pay"], "terms": {"target": vic.me.id}}]}
    heard = []
    gus.on("speech", heard.append)
    quest = await captain.me.offer_quest(gus, "Pay Vic", goal, gold=5)
    await gus.accept_quest(quest.id)
    await gus.turn_in(quest.id, await gus.invent("Pay", agent=gus, target=vic.me, room=gus.room))
    await meet(vic.me, captain.me)
    await town.until(lambda: quest.proof.denied, 10)
    assert captain.generator.false_proofs(gus) == [quest.proof]
    assert captain.generator.standing(gus) < -0.5
    await meet(gus, captain.me)
    await town.until(lambda: any("you paid Vic" in speech.text for speech in heard), 10)


async def test_the_example_detective_finds_the_thief_and_names_the_liar(
    town, repository, monkeypatch
):
    monkeypatch.syspath_prepend(repository / "examples/bots")
    from detective import Detective

    s = await Scene().set(town, room=None)
    for witness in (s.ann, s.ivy, s.vic):
        Townsperson(witness).doubts.is_busy = True
        witness.on("invite", witness.converse)
    await s.say(s.pym, await town.join("Joy"), agent=s.sly)
    await s.pym.leave()
    theft = (await town.add(Detective, "Joy")).me.facts.get(s.theft)
    await town.until(lambda: s.ann.facts.of("Accuse"), 300)
    assert theft.agent == s.bob and s.ann.facts.of("Accuse").newest().target == s.pym
