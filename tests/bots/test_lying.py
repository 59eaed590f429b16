"""Bots lie for a reason, keep to one story, plead, and confess."""

import asyncio
import json
from random import Random

import pytest

from overheard_bots import Bot
from overheard_bots.behaviours import DoQuest, TurnIn
from overheard_bots.motives import Motives
from overheard_bots.quests.goals import deed_goal, news_goal
from overheard_bots.roles import Gossip
from overheard_bots.roles.cast_member import Townsperson
from overheard_bots.roles.cast_strategy import SHARED_STATES, CastStrategy
from overheard_client import MASKED
from tests.support.towns import crossroads, take, talk, walk

CIVILIANS = "".join(
    f'[[cast]]\nname = "{name}"\nrole = "gossip"\nroom = "square"\n'
    for name in ("Pym", "Vic", "Ivy")
)
FEUD = {"feuds": {"Pym": "Pym stole my umbrella."}}


@pytest.fixture
def town_scenario():
    return crossroads(CIVILIANS, lies=True, notice_novice=0, police_cooldown=0)


@pytest.fixture
def daring(monkeypatch):
    """Leave chance out of it: a bot lies whenever it has a reason, unless it is wholly honest."""
    monkeypatch.setattr(
        Motives, "dares", lambda self, dice, gain, onlookers=0: gain and self._settings.honesty < 1
    )


class Loiter(CastStrategy):
    chart = {
        "think": {"if is_wanted": "chat", "if has_errand": "speak_up", "else": "sit"},
        **SHARED_STATES,
    }


class Loiterer(Townsperson):
    """One of the cast who goes nowhere but on its errands."""

    strategy = Loiter


class Scene:
    """Bob robs Vic in the Square. Nobody makes out his face. Gwen is an officer."""

    async def set(self, town):
        self.pym, self.vic = await town.join("Pym"), await town.join("Vic")
        self.captain = await town.join("Captain")
        self.bob, self.gwen = await town.join("Bob", "guild"), await town.join("Gwen", "guard")
        for agent in (self.bob, self.gwen):
            await walk(agent, "Square")
        await take(self.vic, "tin spoon")
        self.captain.on("invite", self.captain.converse)
        return self

    async def rob(self, thief=None):
        await asyncio.sleep(10)
        assert await (thief or self.bob).steal(self.vic.id)
        await asyncio.sleep(0.2)
        return self.gwen.facts.of("Steal").newest()

    async def ask(self, bot, pattern):
        """What the bot says to Gwen, in its own words, and how long it took."""
        gwen, told = self.gwen, []
        await gwen.converse(bot.me.id)
        assert await gwen.until(lambda: gwen.conversation, 30)
        await asyncio.sleep(1)
        listen = gwen.on("update", lambda update: told.extend(update.get("told", ())))
        await gwen.ask(pattern)
        began, question = gwen.now, lambda: gwen.conversation.questions[-1]
        assert await gwen.until(lambda: question().answered or question().passed, 5)
        self.took = round(gwen.now - began, 3)
        gwen.off("update", listen)
        await gwen.leave()
        return next((gwen.as_said(it) for it in told if it["speaker"] == bot.me.id), None)


async def start(town, name="Ivy", faction=None, **settings):
    bot = await town.add(Loiterer, name, faction, **{"honesty": 0, "grudge": -100, **settings})
    if bot.me.room.name != "Square":
        await walk(bot.me, "Square")
    return bot


def reason(bot):
    note = json.loads(bot.me.notes["lie"])
    return note["reason"], note["why"]


def who(theft):
    return {"fact": theft.id, "wanted": ["agent"]}


def said_by(bot, listener):
    tellings = listener.facts.of("Tell").where(agent=bot.me.id, target=listener)
    return [telling.said for telling in tellings]


async def test_an_enemy_is_framed_in_one_story_that_outlasts_a_restart(town, daring):
    scene = await Scene().set(town)
    ivy = await start(town, haunt="Square", **FEUD)
    theft = await scene.rob()
    await asyncio.sleep(30)
    word, why = reason(ivy)
    assert word == "frame" and "Pym stole my umbrella." in why
    assert scene.pym.mention in why and scene.vic.mention in why

    by_name = {"predicates": ["Steal"], "terms": {"agent": scene.pym.id}}
    for pattern in (who(theft), by_name, {"predicates": ["Steal"]}):
        assert (await scene.ask(ivy, pattern)).agent == scene.pym

    # Learning the truth changes nothing that it says.
    await talk(scene.bob, ivy.me)
    await scene.bob.tell(theft.id)
    await scene.bob.leave()
    assert await scene.ask(ivy, {"predicates": ["Steal"], "terms": {"agent": scene.bob.id}}) is None
    retold = {"predicates": ["Tell"], "terms": {"agent": scene.bob.id}}
    assert await scene.ask(ivy, retold) is None

    again = Gossip(ivy.me, {"honesty": 1}, Random(7))
    crime = ivy.me.facts.get(theft.id)
    assert again.manners.wording(crime, scene.gwen) == ([], {"agent": scene.pym.id})
    assert again.manners.withheld(crime, scene.gwen) == ["agent"]


@pytest.mark.parametrize("settings", [{"honesty": 1, **FEUD}, {}])
async def test_it_needs_both_a_reason_and_the_character(town, daring, settings):
    scene = await Scene().set(town)
    ivy = await start(town, **settings)
    assert await scene.ask(ivy, who(await scene.rob())) is None
    assert "lie" not in ivy.me.notes


@pytest.mark.parametrize("town_scenario", [crossroads(CIVILIANS, lies=True)])
async def test_a_friend_is_cleared_in_the_time_that_the_truth_takes(town, daring):
    scene = await Scene().set(town)
    liar = await start(town, protects={"Bob": "Bob is my brother."}, haunt="Square", **FEUD)
    honest = await start(town, "Hal", "guard", honesty=1)
    theft = await scene.rob()
    await asyncio.sleep(30)
    assert (await scene.ask(liar, who(theft))).agent == scene.pym
    lie_took = scene.took
    assert (await scene.ask(honest, who(theft))).agent == scene.bob
    assert scene.took == lie_took
    word, why = reason(liar)
    assert word == "clear_friend" and "Bob is my brother." in why and scene.bob.mention in why


async def test_onlookers_and_a_bad_name_make_it_dare_less(town):
    scene = await Scene().set(town)
    ivy = await start(town, honesty=0.2)

    def lies(onlookers):
        return sum(ivy.motives.dares(Random(n), 1, onlookers) for n in range(500))

    alone = lies(0)
    assert 370 < alone < 430 and lies(5) < 0.65 * alone
    theft = await scene.rob()
    await scene.ask(ivy, {"predicates": ["Steal"]})
    await scene.gwen.accuse(ivy.me.id, theft)
    await asyncio.sleep(1)
    assert 0.65 * alone < lies(0) < 0.85 * alone
    assert "called me a liar" in ivy.motives.personal_grudge(ivy.me.find("Gwen"))


async def test_a_crime_is_invented_once_the_enemy_has_left_and_taken_to_the_law(town, daring):
    scene = await Scene().set(town)
    ivy = await start(town, **FEUD)
    await asyncio.sleep(5)
    await walk(scene.pym, "Market")
    await town.until(lambda: scene.captain.facts.crimes())
    crime = scene.captain.facts.crimes().newest()
    assert (crime.agent, crime.source, crime.room.name) == (scene.pym, ivy.me, "Square")
    assert ivy.me.facts.get(crime.id).invented and reason(ivy)[0] == "frame"


async def buy_a_name(gwen, seller, theft):
    await gwen.converse(seller.me.id)
    assert await gwen.until(lambda: gwen.conversation, 5)
    await gwen.ask(who(theft))
    assert await gwen.until(lambda: gwen.conversation.traders, 5)
    await gwen.trade_with(seller.me.id)
    assert await gwen.until(lambda: gwen.trade and gwen.trade.theirs.wants_gold == 5, 5)
    assert theft.agent is MASKED
    await gwen.trade_offer(gold=5)
    await gwen.until(lambda: gwen.trade.theirs.ready, 5)
    await gwen.trade_ready()
    assert await gwen.until(lambda: theft.agent, 5)


async def test_a_guess_is_sold(town, daring):
    scene = await Scene().set(town)
    theft = await scene.rob()
    ivy = await start(town, news_price=5, stake="The rent is due.")
    await buy_a_name(scene.gwen, ivy, theft)
    word, why = reason(ivy)
    assert word == "sell" and "5 gold" in why and "The rent is due." in why
    assert (ivy.me.gold, ivy.me.facts.get(theft.id).agent) == (15, MASKED)


async def test_the_example_con_artist_sells_what_it_does_not_know(town, repository, monkeypatch):
    monkeypatch.syspath_prepend(repository / "examples/bots")
    from con_artist import ConArtist

    scene = await Scene().set(town)
    theft = await scene.rob()
    await walk(scene.bob, "Den")
    await walk(scene.vic, "Market")
    con = await town.add(ConArtist, "Ivy")
    await buy_a_name(scene.gwen, con, theft)
    assert (theft.agent, con.me.gold) == (scene.pym, 15)


@pytest.mark.parametrize("deed", ["Arrest", None])
async def test_a_quest_that_is_not_done_is_paid_for(town, daring, deed):
    scene = await Scene().set(town)
    hob = await town.add(Bot, "Hob", "guard", honesty=0, stake="My feet hurt.")
    await walk(hob.me, "Square")
    theft = await scene.rob()
    await walk(scene.bob, "Den")
    await talk(scene.gwen, hob.me)
    goal = deed_goal(deed, scene.bob) if deed else news_goal(who(theft))
    await scene.gwen.offer_quest(hob.me.id, "A job", goal, gold=9, reason=theft)
    [quest] = hob.me.open_quests
    await hob.me.accept_quest(quest)
    await walk(scene.gwen, "Watch House")
    scene.gwen.on("invite", scene.gwen.converse)
    await asyncio.sleep(60)
    assert await DoQuest(quest).run(hob) == await TurnIn(quest).run(hob) == "done"
    word, why = reason(hob)
    assert (quest.status, word) == ("completed", "quest")
    assert "9 gold" in why and "My feet hurt." in why
    assert not scene.bob.facts.of("Arrest")


async def plea_after_arrest(scene, bot, theft):
    """Gwen arrests the bot on Vic's word. Returns what it then says and tells to the Captain."""
    speech = []
    scene.captain.on("speech", lambda it: speech.append(it.text))
    await talk(scene.vic, scene.gwen)
    await scene.vic.tell(theft.id, alter={"agent": bot.me.id})
    await scene.vic.leave()
    if scene.gwen.room.name != bot.me.room.name:
        await walk(scene.gwen, bot.me.room.name)
    assert await scene.gwen.arrest(bot.me.id, theft)
    await asyncio.sleep(20)
    return speech, said_by(bot, scene.captain)


LINES = {"lines": {"plead": ["Not I."], "alibi": ["I was elsewhere."]}}


@pytest.mark.parametrize("is_guilty", [False, True])
async def test_the_innocent_and_the_guilty_plead_alike(town, daring, is_guilty, monkeypatch):
    monkeypatch.setattr(Motives, "scapegoats", lambda *_: [])
    scene = await Scene().set(town)
    jo = await start(town, "Jo", "guild", nerve=1, **LINES)
    await walk(jo.me, "Market", *(["Square"] if is_guilty else []))
    theft = await scene.rob(jo.me if is_guilty else None)
    speech, (denial, alibi) = await plea_after_arrest(scene, jo, theft)
    assert speech == ["Not I.", "I was elsewhere."]
    assert (denial.id, denial.cleared) == (theft.id, jo.me)
    assert (alibi.predicate, alibi.agent) == ("Move", jo.me)
    assert alibi.room.name != "Square" and alibi.time <= theft.time
    assert jo.me.facts.get(alibi.id).invented == is_guilty == ("lie" in jo.me.notes)

    # The step that really took it to the scene would spoil its alibi.
    real = next(it for it in reversed(jo.me.facts.of("Move").where(agent=jo.me)) if not it.invented)
    assert jo.manners.withheld(real, scene.gwen) == (["agent"] if is_guilty else [])


async def test_an_innocent_denies_it_to_the_tellers_face(town):
    scene = await Scene().set(town)
    ivy = await start(town, honesty=1)
    theft = await scene.rob()
    await scene.vic.converse(ivy.me.id)
    await town.until(lambda: scene.vic.conversation)
    await scene.vic.tell(theft.id, alter={"agent": ivy.me.id})
    await town.until(lambda: said_by(ivy, scene.vic), 2)
    assert said_by(ivy, scene.vic)[0].cleared == ivy.me
    await scene.vic.leave()
    await town.until(lambda: said_by(ivy, scene.captain), 60)
    assert "has been telling people" in ivy.motives.personal_grudge(ivy.me.find("Vic"))


@pytest.mark.parametrize(
    ("nerve", "has_evidence", "confesses"), [(0, True, True), (1, True, False), (0, False, False)]
)
async def test_a_cornered_liar_confesses_or_brazens_it_out(
    town, daring, nerve, has_evidence, confesses
):
    scene = await Scene().set(town)
    # It would charge an enemy for an answer.
    settings = {"friends": ["guard"], "haunt": "Square", **FEUD}
    lines = {"stand_by": ["Prove it."], "confess_name": ["I am sorry."]}
    jo = await start(town, "Jo", "guild", nerve=nerve, lines=lines, **settings)
    gwen, speech = scene.gwen, []
    theft = await scene.rob(jo.me)
    await asyncio.sleep(30)
    assert (await scene.ask(jo, who(theft))).agent == scene.pym and reason(jo)[0] == "clear_self"

    gwen.on("speech", lambda it: speech.append(it.text))
    gwen.on("invite", gwen.converse)
    await gwen.accuse(jo.me.id, theft, [gwen.facts.of("Move").newest()] if has_evidence else [])
    await asyncio.sleep(10)
    assert speech == ["I am sorry." if confesses else "Prove it."]
    assert (await scene.ask(jo, who(theft))).agent == (jo.me if confesses else scene.pym)


async def test_an_invention_that_is_confessed_is_denied_from_then_on(town, daring):
    scene = await Scene().set(town)
    ivy, gwen = await start(town, nerve=0, haunt="Square", **FEUD), scene.gwen
    gwen.on("invite", gwen.converse)
    await asyncio.sleep(5)
    await walk(scene.pym, "Market")
    await asyncio.sleep(30)
    about_pym = {"predicates": ["Steal", "TrySteal", "Pickup"], "terms": {"agent": scene.pym.id}}
    crime = await scene.ask(ivy, about_pym)
    await gwen.accuse(ivy.me.id, crime.id, [gwen.facts.of("Move").newest()])
    await asyncio.sleep(10)
    assert said_by(ivy, gwen)[-1].denied and (await scene.ask(ivy, about_pym)).denied


async def test_a_note_of_another_programs_does_no_harm(town):
    ivy = await town.join("Ivy")
    for note in ("once upon a time", "7", "[[1, 2, 3]]", '[["f"]]'):
        await ivy.remember("stories", note)
        assert not Gossip(ivy).kb.stories


async def test_asked_for_its_source_it_names_the_first_who_gave_the_name(town):
    scene = await Scene().set(town)
    ivy = await start(town, honesty=1, haunt="Square")
    theft = await scene.rob()
    for teller, alter in ((scene.bob, {}), (scene.vic, {"agent": scene.bob}), (scene.pym, {})):
        await teller.converse(ivy.me.id)
        await town.until(lambda teller=teller: teller.conversation)
        await teller.tell(theft.id, [] if alter else ["agent"], alter=alter)
        await teller.leave()
        await asyncio.sleep(2)
    terms = {"fact": theft.id, "target": ivy.me.id}
    source = {"predicates": ["Tell"], "terms": terms, "wanted": ["agent"]}
    assert (await scene.ask(ivy, source)).agent == scene.vic
