from playwright.async_api import expect

from tests.support.processes import play
from tests.web.page import TOWN, click, expect_room, join, panel, walk


async def test_a_player_reports_contraband_and_is_paid_to_impound_it(page, tmp_path):
    await page.set_viewport_size({"width": 360, "height": 740})
    quests, purse = panel(page, "Quests"), page.get_by_role("banner")
    card = quests.get_by_role("article")
    with play(tmp_path, TOWN) as game:
        await join(page, game.url)
        await expect(purse).to_contain_text("5 gold")

        # The captain knows of nothing amiss, so the first quest is a patrol, proved by a fact.
        await click(quests, "Talk to Captain Rook")
        await expect(card).to_contain_text("Patrol")
        await click(card, "Accept")
        await expect(card).to_contain_text("min left")
        await walk(page, "Back Lane")
        await expect(card).to_contain_text("You have the proof")
        await click(card, "Go to Guard Post")
        await click(card, "Turn in")
        await expect(purse).to_contain_text("10 gold")

        # That report is the reason for the second, which is proved by an item.
        await expect(card).to_contain_text("Impound the pair of loaded dice")
        await expect(card.locator(".reason")).to_contain_text(
            "The pair of loaded dice lay in the Back Lane."
        )
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        await click(card, "Accept")
        await click(card, "Go to Back Lane")
        await expect_room(page, "Back Lane")
        await click(page, "Pick up Pair of loaded dice")
        await expect(panel(page, "Your pockets")).to_contain_text("Pair of loaded dice")
        await page.reload()
        await click(card, "Go to Guard Post")
        await click(card, "Turn in")

        await expect(quests).to_contain_text("Completed. You were paid 5 gold and 10 ranks.")
        await expect(purse).to_contain_text("15 gold")
        await expect(purse).to_contain_text("Rank 15")
        await expect(panel(page, "Journal")).to_contain_text(
            "You completed an impound quest for Captain Rook in the Guard Post."
        )
