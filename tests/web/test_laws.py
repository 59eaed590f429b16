from pathlib import Path

from playwright.async_api import expect

from overheard_client import connect
from tests.support.processes import serve
from tests.web.page import PASSWORD, expect_accessible, expect_room, panel, submit, tab, walk

BABEL = Path(__file__).with_name("babel.toml")


async def test_a_player_reads_a_law_is_warned_and_is_told_why_they_were_fined(page, tmp_path):
    with serve(tmp_path / "data", BABEL) as server:
        async with connect(server.url) as client:
            await page.goto(server.url)
            await page.get_by_text("Laws", exact=True).click()
            law = page.get_by_role("listitem").filter(has_text="The stairs are rotten.")
            await expect(law).to_contain_text("yours to enforce")
            await page.get_by_label("Townsfolk").check()
            await expect(law).not_to_contain_text("yours to enforce")
            await submit(page, "Ada", PASSWORD)
            await expect_room(page, "Square")
            warning = "Trespass: it is a crime for you to go to the Tower now."
            await expect(panel(page, "Room")).to_contain_text(warning)
            await expect_accessible(page)

            gwen = await client.join("Gwen", PASSWORD, faction="guard")
            await gwen.move("Tower")
            await walk(page, "Tower")
            await expect(panel(page, "Room")).not_to_contain_text("Trespass:")
            assert await gwen.until(lambda: len(gwen.facts.of("Move")) == 2, 30)
            assert await gwen.arrest(gwen.find("Ada"), gwen.facts.of("Move").newest())
            await tab(page, "You")
            notices = page.locator(".past-notices")
            await expect(notices).to_contain_text("to the Tower. The law: Trespass.")
            await expect(notices.locator(".bad", has_text="2 gold")).to_have_count(1)
            journal = await tab(page, "Journal")
            await journal.get_by_label("Kind").select_option(label="Crimes")
            await expect(journal).to_contain_text("against the law: Trespass")
