"""What keeps a game fair to a person: rivals, slips of the hand, absences and small screens."""

from playwright.async_api import expect

from overheard_client import connect
from tests.support.processes import serve
from tests.web.network import Proxy
from tests.web.page import (
    LAPTOP,
    PASSWORD,
    SIDEWAYS,
    button,
    click,
    expect_fit_for_fingers,
    in_background,
    join,
    panel,
    select,
    tab,
    walk,
)
from tests.web.test_minigames import FAIR, begin, url  # noqa: F401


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
            await tab(page, "Bag")
            await page.keyboard.press("ArrowRight")
            assert await bo.until(lambda: race.state["players"][0] == [1, 0], 30)

            # An address that names another game does not hide the player's own.
            await page.evaluate("(id) => (location.hash = `watch=${id}`)", cy.match.id)
            await page.wait_for_url(lambda address: "watch" not in address)
            await expect(button(game, "Forfeit")).to_be_visible()

            await page.goto("about:blank")
            await bo.quit_game()
            await page.goto(proxy.url)
            await expect(game).to_contain_text("You won!Bo left the game.")
            await cy.quit_game()
            await click(game, "Done")
            await challenge(page, "Cy")
            await cy.play("pears")
            await expect(button(game, "Forfeit")).to_be_visible()

            server.__exit__(None, None, None)
            with serve(tmp_path / "data", port=server.port):
                await expect(game).to_contain_text("Called off.The server was restarted.")
                await expect(game).to_contain_text("Your stake of 3 gold came back")
                await expect(page.locator(".status")).to_contain_text("8 gold")


async def test_a_racer_who_has_walked_away_is_moved_once_and_then_loses(page, url):  # noqa: F811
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


async def test_double_presses_start_one_game_and_every_board_fits_sideways(new_page, url):  # noqa: F811
    page = await new_page(
        viewport=SIDEWAYS, has_touch=True, is_mobile=True, reduced_motion="reduce"
    )
    game = panel(page, "Game")
    await join(page, url, "Hal", "Quay")
    async with connect(url) as client:
        ivy = await client.join("Ivy", PASSWORD)

        async def double_click(control):
            """The second click comes once the board has taken the button's place."""
            await control.hover()
            await page.mouse.down()
            await page.mouse.up()
            await expect(button(game, "Drop")).to_be_visible()
            await page.mouse.down(click_count=2)
            await page.mouse.up(click_count=2)
            await expect_playable(game)
            [match] = [match for match in ivy.matches if ivy.find("Hal") in match.players]
            assert match.moves == 0

        async def stop():
            await click(game, "Stop playing")
            await click(page.get_by_role("alertdialog"), "Stop playing")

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
