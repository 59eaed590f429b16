"""An arcade game, played in a browser against a real server."""

import asyncio
import re

from playwright.async_api import expect

from overheard_client import connect
from tests.support.processes import serve
from tests.web.page import (
    LAPTOP,
    PASSWORD,
    PHONE,
    SIDEWAYS,
    button,
    click,
    expect_accessible,
    join,
    panel,
    select,
)
from tests.web.test_minigames import expect_playable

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
rest_seconds = 0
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
        avatar EOS > killSprite
        pewterMug avatar > collectResource scoreChange=3
        exit avatar > killIfOtherHasMore resource=pewterMug limit=1
    TerminationSet
        SpriteCounter stype=exit limit=11 win=True
        SpriteCounter stype=avatar  # Out of the window.
"""
LEVEL = "Am..........\nxxxxxxxxxxxx\n"
# In the page, since a test on a busy machine could look too late and walk off the edge.
RELEASE_AT_COLUMN = """async (screen, wanted) => {
    const column = () => Number(/column (\\d+)/.exec(screen.ariaLabel)[1]);
    while (column() < wanted) {
        await new Promise((changed) => new MutationObserver(changed)
            .observe(screen, { attributeFilter: ["aria-label"] }));
    }
    dispatchEvent(new KeyboardEvent("keyup", { code: "KeyD", key: "d" }));
    return column();
}"""


async def column(game):
    label = await game.get_by_role("img", name="The screen").get_attribute("aria-label")
    return int(re.search(r"column (\d+)", label)[1])


async def let_pass(onlooker, ticks):
    [match] = onlooker.matches
    goal = match.moves + ticks
    assert await onlooker.until(lambda: match.moves >= goal, 30)


async def test_a_scenarios_own_game_is_won_by_keys_before_an_onlooker(new_page, tmp_path):
    files = {"inn.toml": SCENARIO, "last_orders.txt": RULES, "last_orders_lvl0.txt": LEVEL}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    ada = await new_page(viewport=LAPTOP, reduced_motion="reduce")
    bo = await new_page(viewport=PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce")
    game, seen = panel(ada, "Game"), panel(bo, "Game")
    with serve(tmp_path / "data", tmp_path / "inn.toml") as server:
        async with connect(server.url) as client:
            await asyncio.gather(
                join(ada, server.url, "Ada", "Bar"), join(bo, server.url, "Bo", "Bar")
            )
            cy = await client.join("Cy", PASSWORD)
            await click(await select(ada, "the arcade"), "Play last orders")
            await expect(game).to_contain_text("Fetch the <b>mug</b>, and leave.")
            await expect(bo.get_by_text("wants a rival")).to_have_count(0)
            await expect(game.get_by_role("img", name="Health: 2")).to_be_visible()
            await expect(game).to_contain_text("Your first move starts the game")
            await expect(game.get_by_role("timer")).to_have_text("1201 s left")

            await ada.keyboard.press("Space")
            await let_pass(cy, 1)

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
                    dispatchEvent(new KeyboardEvent(type, {code: "KeyD", key: "d"}))"""
            )
            await expect(seen).to_contain_text("1 pewter mug")
            await let_pass(cy, 3)
            assert await column(game) == 2

            await ada.keyboard.down("d")
            released = await ada.locator("svg.field").evaluate(RELEASE_AT_COLUMN, 5)
            await ada.keyboard.up("d")
            await let_pass(cy, 4)
            # One key may have been on its way.
            assert await column(game) - released <= 1

            await ada.keyboard.press("ArrowDown")
            await expect(game).to_contain_text("You won!3 points. 4 gold earned")
            await expect(seen).to_contain_text("Ada won!")

            await bo.set_viewport_size(SIDEWAYS)
            await click(seen, "Have a go")
            await expect(seen).to_contain_text("Your first move starts the game")
            await expect_playable(seen)
            await expect(seen.get_by_text("and leave.")).to_be_in_viewport(ratio=1)
            assert cy.matches[0].moves == 0
            await button(seen, "Up").tap()
            await expect(seen).to_contain_text("You lost.Out of the window.")


TWINS = """BasicGame
    SpriteSet
        crumb > Immovable shrinkfactor=0.6
        loaf > Immovable
        avatar > OrientedAvatar healthPoints=2
    LevelMapping
        c > crumb
        l > loaf
    InteractionSet
        avatar TIME > spawn stype=avatar
        avatar crumb > addHealthPoints value=7 killSecond=True
"""


async def test_the_steered_twins_health_is_shown_and_small_things_are_small(new_page, tmp_path):
    files = {"inn.toml": SCENARIO, "last_orders.txt": TWINS, "last_orders_lvl0.txt": "Ac\ncl"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    ada = await new_page(viewport=LAPTOP, reduced_motion="reduce")
    game = panel(ada, "Game")
    with serve(tmp_path / "data", tmp_path / "inn.toml") as server:
        await join(ada, server.url, "Ada", "Bar")
        await click(await select(ada, "the arcade"), "Play last orders")
        await expect(game).to_contain_text("Your first move starts the game")
        crumb, loaf = [
            await game.locator(f'use[href="#sprite-{type}"]').first.bounding_box()
            for type in (1, 2)
        ]
        assert 0.55 < crumb["width"] / loaf["width"] < 0.65
        # The twin is born in the first tick, so that one is spent in turning.
        for key, health in ("ArrowDown", 2), ("ArrowDown", 9):
            await ada.keyboard.press(key)
            await expect(game.locator("svg.field path.spot")).to_have_count(2)
            await expect(game.get_by_role("img", name=f"Health: {health}")).to_be_visible()
