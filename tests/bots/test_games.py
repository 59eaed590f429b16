"""Bots at the stations: playing, racing, talking of it, and being challenged."""

import asyncio
import threading
from contextlib import AsyncExitStack

import pytest

from overheard_bots import Behaviour, Bot, minigame_moves
from overheard_bots.behaviours import DoQuest, Play
from overheard_bots.cast import Part, join
from overheard_bots.roles import Gossip, Informant, Merchant
from overheard_client import connect
from overheard_lab.audit import audit
from overheard_lab.why import explain, lines
from overheard_minigames import from_state
from overheard_minigames.race.opponents import Nearest
from tests.bots.test_generators import Stage
from tests.lab.casework import forge
from tests.server.harness import PASSWORD, serving, spare_port
from tests.support.towns import crossroads, talk, walk

PUZZLE = '''"""
game = "tetris"
name = "{}"
queue = "OO"
par = 100
board = \'\'\'
####..##
####..##
\'\'\'
"""'''
GAMES = f"""
[stations.crates]
name = "crate packing"
room = "market"
game = "tetris"
rest_seconds = 20
puzzles = [{PUZZLE.format("easy")}, {PUZZLE.format("hard")}]

[stations.pears]
name = "pear racing"
room = "square"
game = "race"
board = [5, 4]
targets = 3
"""
FLAWLESS = {"strategy_error": 0, "dexterity_error": 0}
RESIDENT = {"haunt": " square", "pastimes": ["Pear  racing"], "appetite": 0.001, **FLAWLESS}


@pytest.fixture
def town_scenario():
    """Only the cast can be of no faction, and they begin in the Square."""
    names = ("Bot", "Informant", "Gossip", "Sore", "Sport", "Orrin", "Pym", "Eve", "Fay")
    return crossroads(GAMES + "".join(f'[[cast]]\nname = "{n}"\nrole = "gossip"\n' for n in names))


def results(agent):
    return [fact["outcome"] for fact in agent.facts.of("Played").where(agent=agent)]


async def run_race(agent, match, move=lambda race: Nearest().move(race)):
    while await agent.until(lambda: match.over or match.turn == agent) and not match.over:
        await asyncio.sleep(0.1)
        await agent.make_move(move(from_state(match.state)))


async def pack(agent, column, level="easy"):
    """The first piece decides it: column 4 scores par, and column 0 nothing."""
    await asyncio.sleep(agent.cooldown("play:crates"))
    await agent.play("crates", level)
    await agent.make_move(f"0 {column}")
    await agent.make_move("0 0")
    return agent.facts.of("Played").newest()


async def test_a_bot_finds_a_station_by_name_and_its_errors_are_its_own(town):
    deft = await town.add(Bot, "Deft", **FLAWLESS)
    clumsy = await town.add(Bot, "Clumsy", strategy_error=30, dexterity_error=10)
    for bot in (deft, clumsy) * 6:
        assert await Play("Crate Packing").run(bot) == "done"
    assert results(deft.me) == ["excelled"] * 6
    assert results(clumsy.me).count("excelled") < 4


async def test_the_example_chooses_its_own_moves(town, repository, monkeypatch):
    monkeypatch.syspath_prepend(repository / "examples/bots")
    from docker import Docker

    bot = await town.add(Docker, strategy_error=100, dexterity_error=100)
    await town.until(lambda: results(bot.me) == ["excelled"] * 2)


async def test_a_refusal_fails_and_an_illegal_choice_raises(town):
    bot = await town.add(Bot)
    assert await Play("crates", "fiendish").run(bot) == "failed"
    with pytest.raises(ValueError, match="'sideways', which is not a legal move"):
        await Play("crates", choose=lambda _: "sideways").run(bot)
    assert (bot.me.match, bot.in_game) == (None, False)


async def test_neither_impatience_nor_a_caller_drags_a_bot_from_its_game(town):
    class Hasty(Behaviour):
        chart = {"play": {}}
        patience = 0.5

        def play(self):
            return Play("crates")

    bot = await town.add(Bot, **FLAWLESS)
    await walk(bot.me, "Market")
    await Hasty().run(bot)
    assert results(bot.me) == ["excelled"]

    keen = await town.add(Informant, appetite=100, pastimes=["crate packing"], **FLAWLESS)
    await town.until(lambda: keen.me.match)
    heard = []
    bot.me.on("speech", lambda speech: heard.append(speech.text))
    await bot.me.converse(keen.me)
    await town.until(lambda: not bot.me.invited, 2)
    await town.until(lambda: results(keen.me) == ["excelled"], 15)
    assert any("game" in words for words in heard)


async def test_a_restarted_bot_finishes_its_game(town):
    before = await town.join("Pym")
    await walk(before, "Market")
    await before.play("crates")
    bot = await town.add(Informant, "Pym", **FLAWLESS)
    await town.until(lambda: results(bot.me) == ["excelled"], 15)


async def test_a_resident_lets_friends_pair_up_and_races_whoever_is_left(town):
    resident = await town.add(Gossip, **RESIDENT)
    eve, fay = await town.join("Eve"), await town.join("Fay")
    match = await eve.play("pears")
    await asyncio.sleep(25)
    await asyncio.gather(run_race(eve, match), run_race(fay, await fay.play("pears")))
    assert [player.name for player in match.players] == ["Eve", "Fay"]

    match = await eve.play("pears", rival=eve.find("Fay"))
    await town.until(lambda: match.over, 31)
    assert match.ending == "called_off"

    match = await eve.play("pears")
    await asyncio.sleep(5)
    await eve.converse(resident.me)
    await town.until(lambda: eve.conversation, 5)
    await eve.leave()
    await town.until(lambda: match.status == "playing", 25)
    await eve.quit_game()
    assert resident.me in match.players

    await talk(eve, fay)
    await eve.converse(resident.me)
    await town.until(lambda: resident.machine.state == "chat")
    match, opened = await eve.play("pears", rival=eve.find("Gossip")), eve.now
    await town.until(lambda: match.status == "playing", 1)
    await run_race(eve, match)
    assert match.ending == "finished" and resident.me in match.players
    assert eve.now - opened < 1 + match.moves / 2


async def test_a_resident_who_is_broke_earns_a_stake_and_comes_back(town):
    before = await town.join("Orrin")
    await before.drop(gold=before.gold)
    me = (await town.add(Gossip, "Orrin", **RESIDENT)).me
    await town.until(lambda: me.gold >= 9 and me.room.name == "Square")


async def test_results_move_opinions_by_the_two_equations(town):
    sore, sport = await town.add(Bot, "Sore"), await town.add(Bot, "Sport", results={"beat_me": 1})
    eve = await town.join("Eve")
    for bot in (sore, sport):
        await eve.play("pears")
        await bot.me.play("pears")
        await bot.me.quit_game()
    assert [bot.kb.opinions.of(eve) for bot in (sore, sport)] == [-3, 3]

    for agent in (eve, sport.me):
        await walk(agent, "Market")
    feat = await pack(eve, 4)
    assert sport.kb.opinions.of(eve) == 5
    await walk(eve, "Square")
    await talk(eve, sore.me)
    await eve.tell(feat, ["outcome"])
    assert sore.kb.opinions.of(eve) == -3
    for _ in range(2):
        await eve.tell(feat)
    assert sore.kb.opinions.of(eve) == -1


def pitch(stage, agent):
    proposals = (stage.propose(agent) for _ in range(100))
    goals = [p.goal["patterns"][0] for p in proposals if p.kind == "challenge"]
    return {(goal["terms"]["level"], goal["at_least"]["percent"]) for goal in goals}


async def test_a_challenge_is_pitched_to_what_the_leader_has_heard(town):
    s = await Stage().set(town, "story")
    for agent in (s.ada, s.cy):
        await walk(agent, "Square", "Market")
    flop, feat = await pack(s.ada, 0), await pack(s.ada, 4)
    hard, ace = await pack(s.cy, 0, "hard"), await pack(s.cy, 4)
    assert pitch(s, s.ada) == set()
    await s.report(s.cy, [flop], hide=["percent"])
    assert pitch(s, s.ada) == set()
    await s.report(s.cy, [flop, ace])
    assert (pitch(s, s.ada), pitch(s, s.cy)) == ({("easy", 30)}, {("easy", 100)})
    await s.report(s.cy, [feat, hard])
    assert (pitch(s, s.ada), pitch(s, s.cy)) == ({("easy", 60)}, {("hard", 60)})


@pytest.mark.parametrize("generator", ["story", "random", "thesis"])
async def test_a_member_meets_a_challenge_which_the_audit_passes(town, tmp_path, generator):
    s = await Stage().set(town, generator)
    pike = await town.add(Bot, "Pike", "guard", strategy_error=0, dexterity_error=3)
    for agent in (pike.me, s.cy):
        await walk(agent, "Square", "Market")
    await s.report(s.cy, [await pack(pike.me, 0)])
    assert ("challenge" in s.kinds(pike.me)) == (generator != "thesis")
    if generator == "thesis":
        return
    quest = await s.assign(pike.me, "challenge")
    assert await DoQuest(quest).run(pike) == "done"
    await s.turn_in(pike.me, quest)
    folder = tmp_path / "town"
    assert quest.status == "completed" and audit(folder).ok
    if generator == "story":
        assert "Cy" in quest.text and "you did poorly at easy crate packing" in quest.text
        assert any("Cy told Captain" in line for line in lines(explain(folder, quest.id)))
    goal = {"proof": "deed", "patterns": [{"terms": {"station": "pear racing"}}]}
    forge(folder, quest, goal=goal)
    assert [failure.term for failure in audit(folder).failures] == ["station"]


async def test_a_gossip_passes_a_feat_on_and_an_informant_takes_it_to_the_leader(town):
    [captain] = await town.add_cast("Captain")
    gossip = await town.add(Gossip, haunt="Market")
    ada = await town.join("Ada", "guard")
    await walk(ada, "Square", "Market")
    await town.until(lambda: gossip.me in ada.room.people)
    feat = await pack(ada, 4)
    await ada.logout()
    informant = await town.add(Informant, friends=["guard"])
    await town.until(lambda: captain.me.facts.get(feat.id))
    assert informant.me.facts.get(feat.id).source == gossip.me
    assert captain.me.facts.get(feat.id).source == informant.me


async def test_a_gossip_pays_for_word_of_a_feat(town, monkeypatch):
    monkeypatch.setattr("overheard_bots.roles.gossip._SPORTING", 1)
    gossip, seller, eve = [await town.join(name) for name in ("Gossip", "Pym", "Eve")]
    for agent in (gossip, eve):
        await walk(agent, "Market")
    await pack(eve, 4)
    await walk(gossip, "Square")
    await walk(seller, "Market")
    feat = await pack(eve, 4)
    await walk(seller, "Square")
    stall, purse = [{"hour": 0, "room": "Square"}], gossip.gold
    await town.add(Merchant, "Pym", news_price=2, round=stall)
    bot = await town.add(Gossip, haunt="Square")
    monkeypatch.setattr(bot.rng, "choice", lambda choices: choices[-1])
    await town.until(lambda: bot.me.facts.get(feat.id), 60)
    assert bot.me.gold == purse - 2


async def test_a_stuck_compiler_stalls_neither_the_connection_nor_a_race(tmp_path, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(minigame_moves, "warm_up", lambda _: compiled.wait(30))
    monkeypatch.setattr("overheard_bots.behaviours.games._LAST_CALL_SECONDS", 30)
    monkeypatch.setattr("overheard_bots.behaviours.games._RACE_PACE", (0.06, 0.06))
    monkeypatch.setattr("overheard_bots.behaviours.games._PUZZLE_PACE", (0, 0))
    scenario = crossroads(GAMES.replace('"market"', '"square"'))
    async with serving(tmp_path, scenario) as server, connect(server.url) as client:
        packer = await join(client, Part("Packer", PASSWORD, Bot, FLAWLESS))
        racer = await join(client, Part("Racer", PASSWORD, Bot))
        ada = await client.join("Ada", PASSWORD)
        for agent in (packer.me, racer.me, ada):
            await walk(agent, "Square")
        try:
            packing = asyncio.create_task(Play("crates").run(packer))
            match = await ada.play("pears")
            await racer.me.until(lambda: racer.me.matches)
            await asyncio.gather(Play("pears").run(racer), run_race(ada, match))
            assert match.ending == "finished"
            assert packer.me.match is None and not packing.done(), "its clock has not started"
        finally:
            compiled.set()
        packing.cancel()


async def test_a_bot_hears_and_speaks_while_it_thinks(tmp_path, monkeypatch):
    thinking, thought = threading.Event(), threading.Event()

    def ponder(game):
        thinking.set()
        assert thought.wait(30)
        return "0 4"

    monkeypatch.setattr("overheard_bots.behaviours.games._PUZZLE_PACE", (0, 0))
    scenario = crossroads(GAMES.replace('"market"', '"square"'))
    async with serving(tmp_path, scenario) as server, connect(server.url) as client:
        bot = await join(client, Part("Packer", PASSWORD, Bot))
        heard = asyncio.Event()
        ada = await client.join("Ada", PASSWORD)
        ada.on("speech", lambda _: heard.set())
        for agent in (bot.me, ada):
            await walk(agent, "Square")
        packing = asyncio.create_task(Play("crates", choose=ponder).run(bot))
        try:
            await asyncio.to_thread(thinking.wait, 30)
            heard.clear()
            await bot.me.say("Hmm.")
            await heard.wait()
            assert bot.me.match.moves == 0
        finally:
            thought.set()
        assert await packing == "done"


async def test_a_game_called_off_by_a_restart_leaves_the_bot_free(tmp_path):
    port, scenario = spare_port(), crossroads(GAMES.replace('"market"', '"square"'))
    async with AsyncExitStack() as stack:
        async with serving(tmp_path, scenario, port=port) as server:
            client = await stack.enter_async_context(connect(server.url))
            bot = await join(client, Part("Packer", PASSWORD, Bot))
            await walk(bot.me, "Square")
            packing = asyncio.create_task(Play("crates", choose=lambda _: "0 4").run(bot))
            await bot.me.until(lambda: bot.me.match)
        async with serving(tmp_path, port=port):
            assert await asyncio.wait_for(packing, 60) == "failed"
            assert (bot.me.match, bot.in_game) == (None, False)
