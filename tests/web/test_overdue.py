from playwright.async_api import expect

from overheard_client import connect
from tests.support.processes import serve
from tests.web.page import PASSWORD, TOWN, submit


async def test_a_returning_player_is_told_what_the_town_took_back(page, tmp_path):
    town = tmp_path / "town.toml"
    town.write_text(TOWN.read_text().replace("[rules]", "[rules]\nloan_seconds = 0.2"))
    with serve(tmp_path / "data", town) as server:
        async with connect(server.url) as client:
            ada = await client.join("Ada", PASSWORD, faction="guard")
            await ada.move("Back Lane")
            await ada.pickup(ada.find("silver watch"))
            assert await ada.until(lambda: ada.facts.of("ItemReclaimed"), 30)
        await page.goto(server.url)
        await submit(page, "Ada", PASSWORD)
        told = "The town took back the silver watch from you"
        await expect(page.get_by_role("alert")).to_contain_text(told)
