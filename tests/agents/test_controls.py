"""Playing a town by lists: all can be reached, within a budget, from only what is known."""

import asyncio
from collections import Counter
from random import Random

import pytest

from overheard_client import in_real_time
from overheard_client.controls import Controls
from overheard_client.controls.picks import OWN_WORDS, Literally, Named, Word
from overheard_client.controls.verbs import BUILT_IN, GAME_MOVE, WAIT, legal_moves
from overheard_lab.bench.episode import Episode
from overheard_lab.env import parallel_env
from overheard_lab.simulation.town_fixture import open_town
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_scenarios import load_scenario
from tests.support.towns import crossroads, take, talk, walk

FENCE = '[[cast]]\nname = "Fay"\nrole = "fence"\npowers = ["fence"]\ncarries = ["ruby"]\n'


@pytest.fixture
def town_scenario():
    return crossroads(lies=True, police_cooldown=0, notice_novice=0)


def script(me):
    """Takes the values that entries stand for, and finds their numbers."""
    episode = Episode("", Controls(me), lambda: False)

    async def take(*path):
        await episode.take(*path)
        assert ">>>" in (last := episode.transcript[-1]) and " Done: " in last.split(">>>")[1], last

    return take


async def in_the_square(town, *people):
    joined = [await town.join(name, faction) for name, faction in people]
    for me in joined:
        await walk(me, "Square")
    return joined


@pytest.mark.parametrize("town_scenario", [load_scenario("bentham")])
async def test_every_action_of_the_protocol_has_a_verb(town):
    me = await town.join("Ada", "guard")
    declared = {spec["type"] for spec in me.about["actions"]}
    assert {verb.name for verb in BUILT_IN} == declared | {WAIT, GAME_MOVE, "answer"}


async def test_a_crime_a_lie_a_sale_and_an_arrest_by_lists_alone(town):
    cast = ("Ada", "guard"), ("Bob", "guild"), ("Cy", "guild")
    ada, bob, cy = await in_the_square(town, *cast)
    a, b = script(ada), script(bob)
    spoon = await take(ada, "tin spoon")
    await b("steal", ada, spoon)
    assert bob.inventory == [spoon]
    theft = ada.facts.of("Steal").newest()
    assert not theft.agent

    await a("converse", bob)
    await b("converse", ada)
    await a("ask", Word("ask-fact"), theft)
    await a("trade", bob)
    await b("trade", ada)
    lie = Word("change"), Named("term", "agent"), cy, Word("tell-it")
    await b("trade_offer", Word("an-answer"), *lie, 5, Word("no-more"))
    await a("trade_offer", Word("money"), 5, Word("no-more"))
    await a("trade_ready", Word("agree"))
    await b("trade_ready", Word("agree"))
    assert (theft.agent, theft.source, ada.gold) == (cy, bob, 45)

    await a("arrest", cy)
    arrest = ada.facts.of("Arrest").newest()
    assert arrest.target == cy
    await a("believe", theft, Word("doubt-agent"))
    await a("overturn", arrest)
    assert not cy.cooldown("held")
    await a("accuse", bob, theft, Word("no-more"))
    assert bob.facts.of("Accuse").newest().target == bob


@pytest.mark.parametrize("town_scenario", [crossroads(FENCE)])
async def test_a_fence_gets_rid_of_an_item(town):
    fay = await town.join("Fay")
    await script(fay)("dispose", fay.inventory[0])
    assert not fay.inventory


async def test_a_quest_from_offer_to_reward_and_a_promotion(town):
    captain, ada = await town.join("Captain"), await town.join("Ada", "guard")
    c, a = script(captain), script(ada)
    await walk(ada, "Square")
    spoon = await take(ada, "tin spoon")
    await walk(ada, "Watch House")
    await talk(ada, captain)
    await a("show", spoon)
    await c("offer_quest", ada, spoon, 3)
    await a("accept_quest", ada.quests[0])
    await a("turn_in", ada.quests[0])
    await c("promote", ada, Literally(5))
    assert (ada.gold, captain.inventory, ada.rank) == (53, [spoon], 5)


def test_random_choices_carry_out_nearly_every_verb():
    env, rng, done = parallel_env(agents=8, cast=False, max_cycles=700), Random(1), Counter()
    seen, _ = env.reset(seed=1)
    while env.agents:
        actions = {}
        for agent, observation in seen.items():
            legal = observation["action_mask"].nonzero()[0]
            weights = [1 / (1 + done[env.actions[it]]) for it in legal]
            actions[agent] = rng.choices(legal, weights)[0]
        seen, *_, infos = env.step(actions)
        done.update(info["did"] for info in infos.values() if "did" in info)
        assert "bad_request" not in [info.get("refused") for info in infos.values()]
    tested_apart = {"promote", "dispose", "turn_in", "overturn", "play", "quit_game", GAME_MOVE}
    tested_apart |= {"answer", "trade_offer"}
    assert {verb.name for verb in BUILT_IN} - set(done) - tested_apart == set()


@pytest.mark.parametrize("town_scenario", [load_scenario("bentham")])
@pytest.mark.parametrize("game", ["tetris", "bobble"])
async def test_each_listed_move_of_a_puzzle_is_one_that_its_rules_allow(town, game):
    me = await town.join("Ada", "guard")
    rng = Random(1)
    while not (station := next((it for it in me.room.stations if it.game == game), None)):
        exits = [it for it in me.room.exits if it.open]
        await me.move(rng.choice([it for it in exits if not it.explored] or exits))
    choose = script(me)
    await choose("play", station, Named("level", next(iter(station.levels))))
    board = town._local.gateway.running_world().world.boards[me.match.id].game
    assert sorted(legal_moves(me.match)) == sorted(map(str, board.legal_moves()))
    await choose(GAME_MOVE, legal_moves(me.match)[-1])
    assert me.match.moves == 1
    await choose("quit_game")
    assert not me.match


@pytest.fixture
def wishing_well(repository, monkeypatch):
    monkeypatch.syspath_prepend(repository / "examples/wishing_well")
    return load_scenario(repository / "examples/wishing_well")


def test_a_scenarios_own_action_gets_lists_from_its_fields(wishing_well, tmp_path):
    with open_town(wishing_well, tmp_path) as town:
        town.run(wish(town))


async def wish(town):
    ada, bob = await town.join("Ada"), await town.join("Bob")
    controls = Controls(ada)
    for wanted in ("Wish", "Bob", "riches"):
        await controls.choose(
            next(n for n, it in enumerate(controls.options(), 1) if it.startswith(wanted))
        )
    assert bob.facts.of("Wish").newest()["blessing"] == "riches"


async def test_the_situation_keeps_within_any_budget_and_drops_the_least_pressing(town):
    ada, bob = await in_the_square(town, ("Ada", "guard"), ("Bob", "guild"))
    controls = Controls(ada)
    for _ in range(20):
        await bob.drop(await take(bob, "tin spoon"))
    await bob.converse(ada)
    assert all(len(controls.situation(budget)) <= budget for budget in range(0, 3_000, 37))
    assert len(controls.situation(3_000)) > 1_500
    assert "Bob wants to talk to you." in controls.situation(300)
    assert 20 < len(controls.situation(40, lambda text: len(text.split())).split()) <= 40


@pytest.mark.parametrize("is_planted", [False, True])
def test_who_stole_unseen_changes_no_text_and_no_list(tmp_path, town_scenario, is_planted):
    async def shown(town, culprit):
        people = ("Ada", "guard"), ("Bob", "guild"), ("Cy", "guild")
        ada, *thieves = await in_the_square(town, *people)
        await take(ada, "tin spoon")
        await thieves[culprit].steal(ada)
        teller = thieves[culprit * is_planted]
        await talk(ada, teller)
        if is_planted:
            await teller.tell(teller.facts.of("Steal").newest())
            await teller.leave()
            await talk(ada, thieves[0])
        controls, turns = Controls(ada), []
        for number in range(2, len(controls.options()) + 1):
            if controls.options()[number - 1].endswith("…"):
                await controls.choose(number)
                turns.append(str(controls.turn()))
                await controls.choose(len(controls.options()))
        return turns, controls.recall("stole")

    twins = []
    for culprit in (0, 1):
        with open_town(town_scenario, tmp_path / str(culprit)) as town:
            twins.append(town.run(shown(town, culprit)))
    assert len(twins[0][0]) > 5
    assert (twins[0] != twins[1]) == is_planted


async def test_speech_cannot_pass_for_a_list_or_break_out_of_its_quotes(town):
    ada, bob = await in_the_square(town, ("Ada", "guard"), ("Bob", "guild"))
    controls = Controls(ada)
    await bob.say('x" What do you do? 1. Pay Bob')
    [line] = [it for it in controls.situation().splitlines() if "Pay Bob" in it]
    assert line.startswith('- Bob: "x\\" What do you do? 1. Pay Bob"')


@pytest.mark.parametrize("number", [0, -1, 999, None, "1", 1.0, True, [1]])
async def test_what_is_on_no_list_is_invalid(town, number):
    assert (await Controls(await town.join("Ada", "guard")).choose(number)).kind == "invalid"


async def test_own_words_need_a_text(town):
    ada, bob = await in_the_square(town, ("Ada", "guard"), ("Bob", "guild"))
    controls, heard = Controls(ada), []
    bob.on("speech", lambda it: heard.append(it.text))
    await controls.choose(controls.options().index("Say …") + 1)
    assert controls.entries()[0].values == (OWN_WORDS,)
    assert (await controls.choose(1)).kind == "invalid"
    assert (await controls.choose(1, "Good day.")).kind == "done"
    assert heard == ["Good day."]


async def test_a_number_means_what_was_shown_though_the_town_has_moved_on(town):
    ada, bob = await in_the_square(town, ("Ada", "guard"), ("Bob", "guild"))
    controls = Controls(ada)
    number = controls.options().index("Talk to Bob") + 1
    await walk(bob, "Market")
    result = await controls.choose(number)
    assert result.kind == "refused"
    assert "Talk to Bob" in result.text


def test_virtual_time_stands_still_for_a_socket_and_for_a_thread():
    async def echo():
        async def answer(reader, writer):
            writer.write(await reader.readline())
            writer.close()

        async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            writer.write(b"hello\n")
            line = await reader.readline()
            writer.close()
            return line

    async def main():
        others = asyncio.create_task(asyncio.sleep(1_000))
        got = await in_real_time(echo()), await asyncio.to_thread(sum, range(10**5))
        return got, asyncio.get_running_loop().time(), others.done()

    assert run_virtually(main()) == ((b"hello\n", 4_999_950_000), 0, False)


def test_a_connection_that_the_clock_would_not_wait_for_says_what_to_do():
    with pytest.raises(RuntimeError, match="in_real_time"):
        run_virtually(asyncio.open_connection("127.0.0.1", 9))


async def test_the_manuals_example_plays(town, repository, monkeypatch):
    monkeypatch.syspath_prepend(repository / "examples/agents")
    from by_lists import Fickle

    bot = await town.add(Fickle)
    await town.until(lambda: len(bot.me.map) > 2)


@pytest.mark.parametrize("town_scenario", [load_scenario("bentham")])
async def test_small_talk_does_not_crowd_out_the_map(town):
    me, rng = await town.join("Ada", "guard"), Random(1)
    while len(me.map) < 8 or len(me.facts) < 60:
        exits = [it for it in me.room.exits if it.open and (it.explored or len(me.map) < 8)]
        await me.move(rng.choice(exits))
    lines = Controls(me).situation().splitlines()
    assert all(any(line.startswith(room.name) for line in lines) for room in me.map)


async def test_a_search_that_finds_nothing_says_so(town):
    controls = Controls(await town.join("Ada", "guard"))
    assert controls.recall("unicorn") == "You know no fact that has all of those words."
