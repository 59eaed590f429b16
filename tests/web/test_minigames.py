"""Each minigame, played in a browser against a real server."""

import asyncio
import re
import time
from pathlib import Path

import pytest
from playwright.async_api import expect

from overheard_bots import Bot
from overheard_bots.behaviours import Play
from overheard_client import connect
from overheard_minigames import from_state, hexes
from overheard_minigames.race.opponents import Nearest
from tests.support.processes import serve
from tests.web.network import Proxy
from tests.web.page import (
    LAPTOP,
    PASSWORD,
    PHONE,
    SIDEWAYS,
    button,
    click,
    expect_accessible,
    expect_fit_for_fingers,
    follow,
    in_background,
    join,
    panel,
    reload,
    select,
    tab,
    walk,
)

FAIR = Path(__file__).with_name("fair.toml")
EXAMPLES = Path(__file__).parents[2] / "examples" / "minigames"
# The side of a crate, a pin and a square of the orchard, in their drawings' units.
CRATE, PIN, SQUARE = 24, 32, 44


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("fair"), FAIR, env={"PYTHONPATH": str(EXAMPLES)}) as server:
        yield server.url


async def begin(page, station):
    await (await select(page, station)).get_by_role("button", name="Play").click()
    await expect(panel(page, "Game")).to_be_visible()
    return panel(page, "Game")


async def on_board(page, unit, x, y):
    """Where a point of the board is on the screen."""
    return await page.locator("svg.field").evaluate(
        """(svg, [x, y]) => {
            const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
            return [point.x, point.y];
        }""",
        [x * unit, y * unit],
    )


async def expect_gold(page, gold):
    await expect(page.locator(".status")).to_contain_text(f"{gold} gold")


async def test_crates_by_keys_and_mouse_then_the_lock_by_touch_each_with_an_onlooker(new_page, url):
    ada = await new_page(viewport=LAPTOP, reduced_motion="reduce")
    bo = await new_page(viewport=PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce")
    await asyncio.gather(join(ada, url, "Ada", "Quay"), join(bo, url, "Bo", "Quay"))
    game = await begin(ada, "crate packing")
    await click(await select(bo, "crate packing"), "Watch")
    seen = panel(bo, "Game")
    await expect(seen).to_contain_text("Watching Ada")
    await expect(button(seen, "Drop")).to_have_count(0)

    hold = game.get_by_role("img", name="The hold")
    search = (await tab(ada, "Journal")).get_by_role("searchbox")
    await search.press_sequentially("a d")
    await expect(search).to_have_value("a d")
    await expect(hold).to_have_accessible_name("The hold. Piece O, turn 1, column 4")
    await search.clear()
    await tab(ada, "Map")
    for key in ("ArrowLeft", "a", "ArrowLeft", "Space"):
        await ada.keyboard.press(key)
    await expect(seen).to_contain_text("Nothing more to come")

    await asyncio.gather(reload(ada), reload(bo))
    await expect(seen).to_contain_text("Watching Ada")
    await expect(hold).to_have_accessible_name(re.compile("Piece I"))
    await expect_accessible(ada)
    await hold.click(button="right")
    await ada.mouse.click(*await on_board(ada, CRATE, 7.5, 12))
    await expect(game).to_contain_text("You excelled!1200 points, 100% of par. 4 gold earned")
    await expect(seen).to_contain_text("Ada excelled!")
    await expect_gold(ada, 9)
    await click(seen, "Done")
    await click(game, "Done")
    told = "Ada excelled at crate packing (easy) in the Quay, scoring 1,200, or 100% of par."
    await expect(await tab(bo, "Journal")).to_contain_text(told)

    game = await begin(bo, "lock picking")
    await click(await select(ada, "Bo"), "Watch")
    await expect_accessible(bo)
    await ada.emulate_media(reduced_motion="no-preference")
    await button(game, "Swap").tap()
    await expect(game.get_by_role("img", name="The lock. A green triangle")).to_be_visible()
    for gap, score in [((0, 1), 30), ((6, 1), 60)]:
        await bo.touchscreen.tap(*await on_board(bo, PIN, *hexes.centre(gap)))
        await expect(game).to_contain_text(f"{score} of par 60")
    await expect(panel(ada, "Game")).to_contain_text("Bo excelled!")
    await ada.close()
    await expect(game.get_by_role("button", name="Play again in")).to_be_disabled()
    await click(game, "Done")
    await expect_gold(bo, 9)
    await expect(await select(bo, "lock picking")).to_contain_text("ready again in 9 min")
    await expect_accessible(bo)


class Rival(Bot):
    async def play(self):
        await Play("pear racing").run(self)


async def test_a_race_against_a_bot(page, url):
    await join(page, url, "Cy", "Quay")
    await walk(page, "Green")
    async with connect(url) as client:
        me = await client.join("Tansy", PASSWORD)
        await me.move(me.find("Green"))
        bot = asyncio.create_task(Rival(me).play())
        await expect(page.get_by_text("Tansy wants a rival at pear racing")).to_be_visible()
        match = me.match
        places = []
        me.on("match", lambda match: places.append(match.state["players"][1]))
        await click(page, "Take them on")
        game = panel(page, "Game")
        await expect(game).to_contain_text("First to 3 wins")
        # All at once, and so out of turn.
        for key in ("ArrowUp", "ArrowLeft", "w"):
            await page.keyboard.press(key)
        assert await me.until(lambda: match.moves >= 6 or match.over, 30)
        assert [4, 2] in places and [3, 2] in places and (match.over or [3, 1] in places)
        await expect_accessible(page)

        while await me.until(lambda: match.turn != me, 30) and not match.over:
            race, number = from_state(match.state), match.moves
            race.step(Nearest().move(race))
            x, y = race.players[1]
            await page.mouse.click(*await on_board(page, SQUARE, x + 0.5, y + 0.5))
            assert await me.until(lambda number=number: match.moves > number, 30)
        await bot

    assert match.ending == "finished"
    theirs, mine = match.results
    await expect(game).to_contain_text(f"You {mine['outcome']}")
    await expect(game).to_contain_text(f"{mine['score']} to {theirs['score']}, against Tansy.")
    await expect_gold(page, {"won": 8, "drew": 5, "lost": 2}[mine["outcome"]])


async def test_a_challenge_that_the_clock_plays_and_a_third_partys_game(page, url):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    await join(page, url, "Eve", "Quay")
    async with connect(url) as client:
        di = await client.join("Di", PASSWORD)
        eve = di.find("Eve")
        await di.converse(eve)
        await click(page, "Listen")
        assert await di.until(lambda: di.conversation, 30)
        terms = {"agent": eve.id, "station": "rush loading"}
        feat = {"predicates": ["Played"], "terms": terms, "at_least": {"percent": 80}}
        await di.offer_quest(eve, "Show me", {"proof": "deed", "patterns": [feat]})
        await follow(page, "Accept")
        goal, game = panel(page, "Goal"), panel(page, "Game")
        await expect(goal).to_contain_text("Score 80% of par or more at rush loading. Search")
        await follow(page, "Try Green", "Play")
        await expect(game).to_contain_text("Your quest needs 32.")
        # Nobody touches it: the piece sinks into the gap before the server's time is up.
        await expect(game).to_contain_text("You excelled!")
        await expect_accessible(page)
        await click(game, "Done")
        await expect(goal).to_contain_text("You have the proof")

    game = await begin(page, "coin taking")
    await expect(game).to_contain_text("[6,1]")
    await expect_accessible(page)
    await click(game, "right")
    await expect(game).to_contain_text("1 of par 13")
    await click(game, "left")
    await expect(game).to_contain_text("You excelled!")
    await expect_gold(page, 13)
    moves = [frame for frame in sent if "game_move" in frame]
    assert ['"automatic":true' in move for move in moves] == [True, False, False]


async def expect_playable(game):
    """The whole board and every control are on the screen, and large enough."""
    await expect_fit_for_fingers(game)
    for part in await game.locator("button:visible, svg.field").all():
        await expect(part).to_be_in_viewport(ratio=0.99)
    box = await game.locator("> .field").bounding_box()
    assert min(box["width"], box["height"]) > 280


async def challenge(page, rival):
    card = await select(page, "pear racing")
    await card.get_by_label("Rival").select_option(label=rival)
    await card.get_by_role("button", name="Play").click()
    await expect(panel(page, "Game")).to_contain_text(f"Waiting for {rival}")


async def test_a_named_race_outlasts_slips_an_absence_and_a_restart(new_page, tmp_path):
    page = await new_page(viewport=LAPTOP, reduced_motion="reduce")
    game, asking = panel(page, "Game"), page.get_by_role("alertdialog")
    # Without the last station, whose game needs a module of its own.
    town = tmp_path / "fair.toml"
    town.write_text(FAIR.read_text().partition("[stations.coins]")[0])
    with serve(tmp_path / "data", town) as server:
        async with Proxy(server.url) as proxy, connect(server.url) as client:
            bo, cy = [await client.join(name, PASSWORD) for name in ("Bo", "Cy")]
            for agent in (bo, cy):
                await agent.move(agent.find("Green"))
            await join(page, proxy.url, "Ada", "Quay")
            await click(panel(page, "Guide"), "Next")
            await expect(panel(page, "Guide")).to_contain_text("for gold: crate packing, lock")
            await walk(page, "Green")
            await challenge(page, "Bo")
            assert (await cy.play("pears")).status == "waiting"

            # The rival joins while "Call it off" is on its way.
            off = await button(game, "Call it off").bounding_box()
            proxy.stall()
            await click(game, "Call it off")
            race = await bo.play("pears")
            proxy.resume()
            await expect(page.get_by_text("Too late to call it off")).to_be_visible()
            assert (await button(game, "Forfeit").bounding_box())["x"] > off["x"] + off["width"]
            await button(game, "Forfeit").dblclick()
            await expect(asking).to_contain_text("your stake of 3 gold")
            await page.keyboard.press("Escape")
            await (await tab(page, "Map")).get_by_role("button", name="Quay").click()
            await click(asking, "Keep playing")
            await tab(page, "Bag")
            await page.keyboard.press("ArrowRight")
            assert await bo.until(lambda: race.state["players"][0] == [1, 0], 30)

            # An address that names another game does not hide the player's own.
            await page.evaluate("(id) => (location.hash = `watch=${id}`)", cy.match.id)
            await page.wait_for_url(lambda address: "watch" not in address)
            await expect(button(game, "Forfeit")).to_be_visible()

            in_first_race = await page.evaluate("({...localStorage})")
            await page.goto("about:blank")
            await bo.quit_game()
            await page.goto(proxy.url)
            await expect(game).to_contain_text("You won!Bo left the game.")
            await cy.quit_game()
            await click(game, "Done")
            await challenge(page, "Cy")
            await cy.play("pears")
            await expect(button(game, "Forfeit")).to_be_visible()

            server.stop()
            with serve(tmp_path / "data", port=server.port):
                await expect(game).to_contain_text("Called off.The server was restarted.")
                await expect(game).to_contain_text("Your stake of 3 gold came back")
                await expect(page.locator(".status")).to_contain_text("8 gold")

                # As a browser that was closed in the first race, which the server has forgotten.
                await page.evaluate("(kept) => Object.assign(localStorage, kept)", in_first_race)
                await reload(page)
                told = page.get_by_text("Your last game is over.")
                await expect(told).to_contain_text("You won at pear racing against Bo")


async def test_a_racer_who_has_walked_away_is_moved_once_and_then_loses(page, url):
    await join(page, url, "Flo", "Quay")
    async with connect(url) as client:
        gil = await client.join("Gil", PASSWORD)
        race = await gil.play("sacks", rival=gil.find("Flo"))
        await expect(page.get_by_text("Gil challenges you at sack racing")).to_be_visible()
        await click(page, "Take them on")
        await expect(panel(page, "Game")).to_contain_text("Their step")
        await gil.make_move("RIGHT")
        await expect(page.get_by_text("Be late again, and you lose")).to_be_visible()
        assert await gil.until(lambda: race.moves == 2, 30)
        async with in_background(page):
            await gil.make_move("LEFT")
            assert await gil.until(lambda: race.over or race.moves > 3, 30)
        assert (race.ending, race.moves) == ("timed_out", 3)
        await expect(panel(page, "Game")).to_contain_text("You lost.You ran out of time.")


async def test_double_presses_start_one_game_and_every_board_fits_sideways(new_page, url):
    page = await new_page(
        viewport=SIDEWAYS, has_touch=True, is_mobile=True, reduced_motion="reduce"
    )
    game = panel(page, "Game")
    mouse = await page.context.new_cdp_session(page)
    await join(page, url, "Hal", "Quay")
    async with connect(url) as client:
        ivy = await client.join("Ivy", PASSWORD)

        def hals_games():
            return [match for match in ivy.matches if ivy.find("Hal") in match.players]

        async def double_click(control):
            """The second click lands once the board is up, and is dated 0.1 s after the first."""
            await control.click(trial=True)
            box, began = await control.bounding_box(), time.time()
            for count in (1, 2):
                press = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left"}
                press |= {"clickCount": count, "timestamp": began + count / 10}
                for kind in ("mousePressed", "mouseReleased"):
                    await mouse.send("Input.dispatchMouseEvent", {"type": kind, **press})
                await expect(button(game, "Drop")).to_be_visible()
            await expect_playable(game)
            assert await ivy.until(hals_games, 30)
            [match] = hals_games()
            assert match.moves == 0

        async def stop():
            await click(game, "Stop playing")
            await click(page.get_by_role("alertdialog"), "Leave the game")
            # The controls are replaced when the server answers, and Ivy hears in her own time.
            await expect(button(game, "Done")).to_be_visible()
            assert await ivy.until(lambda: not hals_games(), 30)

        await double_click((await select(page, "crate packing")).get_by_role("button", name="Play"))
        await stop()
        await double_click(button(game, "Play again"))
        await stop()
        await expect_playable(game)
        await click(game, "Done")

        await page.set_viewport_size({"width": 932, "height": 380})
        await expect_playable(await begin(page, "lock picking"))
        await stop()
        await click(game, "Done")
        await expect_playable(await begin(page, "sack racing"))
