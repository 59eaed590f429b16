"""The arcade's cabinet, played in a browser against a real server."""

import asyncio
import re

from playwright.async_api import expect

from tests.support.processes import serve
from tests.web.page import LAPTOP, PHONE, button, click, expect_accessible, join, panel, select

# The engine may have to be compiled first.
COMPILING_MS = 240_000
SCENARIO = """
name = "Inn"
start = ["bar"]
[factions.folk]
name = "Townsfolk"
headquarters = "bar"
[rooms.bar]
name = "Bar"
scene = "tavern"
position = [0, 0]
[stations.arcade]
name = "the arcade"
room = "bar"
game = "vgdl"
puzzles = ["last_orders.txt"]
tick_seconds = 0.3
ticks = 4000
"""
RULES = """# Fetch the <b>mug</b>, and leave.
BasicGame
    SpriteSet
        pewterMug > Resource color=GRAY
        exit > Door img=door
        avatar > MovingAvatar healthPoints=2
    LevelMapping
        m > pewterMug
        x > exit
    InteractionSet
        avatar EOS > stepBack
        pewterMug avatar > collectResource scoreChange=3
        exit avatar > killIfOtherHasMore resource=pewterMug limit=1
    TerminationSet
        SpriteCounter stype=exit limit=11 win=True
"""
LEVEL = "Am..........\nxxxxxxxxxxxx\n"


async def column(game):
    label = await game.get_by_role("img", name="The screen").get_attribute("aria-label")
    return int(re.search(r"column (\d+)", label)[1])


async def let_pass(game, ticks):
    async def left():
        return int(re.search(r"(\d+) ticks left", await game.get_by_role("timer").inner_text())[1])

    goal = await left() - ticks
    async with asyncio.timeout(30):
        while await left() > goal:
            await asyncio.sleep(0.05)


async def test_a_scenarios_own_game_is_won_by_keys_before_an_onlooker(new_page, tmp_path):
    files = {"inn.toml": SCENARIO, "last_orders.txt": RULES, "last_orders_lvl0.txt": LEVEL}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    ada = await new_page(viewport=LAPTOP, reduced_motion="reduce")
    bo = await new_page(viewport=PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce")
    game, seen = panel(ada, "Game"), panel(bo, "Game")
    with serve(tmp_path / "data", tmp_path / "inn.toml") as server:
        await asyncio.gather(join(ada, server.url, "Ada", "Bar"), join(bo, server.url, "Bo", "Bar"))
        await click(await select(ada, "the arcade"), "Play last orders")
        await expect(game).to_contain_text("Fetch the <b>mug</b>, and leave.")
        await expect(bo.get_by_text("wants a rival")).to_have_count(0)
        await expect(game.get_by_role("img", name="Health: 2")).to_be_visible(timeout=COMPILING_MS)
        await let_pass(game, 1)

        # The onlooker comes late, when ticks no longer carry the level.
        await click(await select(bo, "the arcade"), "Watch")
        await expect(seen.get_by_role("list", name="Legend")).to_have_text("PM pewter mug")
        await expect(button(seen, "Left")).to_have_count(0)
        await asyncio.gather(expect_accessible(ada), expect_accessible(bo))
        up, down = [await button(game, name).bounding_box() for name in ("Up", "Down")]
        assert up["x"] == down["x"]
        assert up["y"] < down["y"]

        # Down and up in one go, since a busy machine could stretch a real tap into a hold.
        await ada.evaluate(
            """for (const type of ["keydown", "keyup"])
                dispatchEvent(new KeyboardEvent(type, {code: "ArrowRight"}))"""
        )
        await expect(seen).to_contain_text("1 pewter mug")
        await let_pass(game, 3)
        assert await column(game) == 2

        await ada.keyboard.down("d")
        await expect(
            game.get_by_role("img", name=re.compile(r"column ([5-9]|1\d)"))
        ).to_be_visible()
        await ada.keyboard.up("d")
        released = await column(game)
        await let_pass(game, 4)
        # One key may have been on its way.
        assert await column(game) - released <= 1

        await ada.keyboard.press("ArrowDown")
        await expect(game).to_contain_text("You won!3 points. 4 gold earned")
        await expect(seen).to_contain_text("Ada won!")
