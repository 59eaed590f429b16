import re

from playwright.async_api import expect

from tests.support.processes import play
from tests.web.page import TOWN, click, expect_room, join, panel, walk


async def accept(card):
    """Returns the gold and the ranks that the card promises."""
    promise = await card.get_by_role("definition").filter(has_text=" gold and ").inner_text()
    await click(card, "Accept")
    return map(int, re.findall(r"\d+", promise))


async def test_a_player_reports_contraband_and_is_paid_to_impound_it(page, tmp_path):
    await page.set_viewport_size({"width": 360, "height": 740})
    quests, purse = panel(page, "Quests"), page.get_by_role("banner")
    card = quests.get_by_role("article")
    with play(tmp_path, TOWN) as game:
        await join(page, game.url)
        await expect(purse).to_contain_text("5 gold")

        # The captain knows of nothing amiss, so the first quest is a patrol, proved by a fact.
        await click(quests, "Talk to Captain Rook")
        gold, ranks = await accept(card)
        await expect(panel(page, "Journal")).to_contain_text("Captain Rook gave you a patrol quest")
        await expect(card).to_contain_text("min left")
        await walk(page, "Back Lane")
        await expect(card).to_contain_text("You have the proof")
        await click(card, "Go to Guard Post")
        await click(card, "Turn in")
        await expect(purse).to_contain_text(f"Rank {ranks}")

        # That report is the reason for the second, which is proved by an item.
        await expect(card.locator(".reason")).to_contain_text(
            "The pair of loaded dice lay in the Back Lane."
        )
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        more_gold, more_ranks = await accept(card)
        await click(card, "Go to Back Lane")
        await expect_room(page, "Back Lane")
        await click(page, "Pick up Pair of loaded dice")
        await expect(panel(page, "Your pockets")).to_contain_text("Pair of loaded dice")
        await page.reload()
        await click(card, "Go to Guard Post")
        await click(card, "Turn in")

        await expect(quests).to_contain_text(
            f"You were paid {more_gold} gold and {more_ranks} ranks"
        )
        await expect(purse.locator(".gold")).to_have_text(f"{5 + gold + more_gold} gold")
        await expect(purse).to_contain_text(f"Rank {ranks + more_ranks}")
        await expect(panel(page, "Journal")).to_contain_text(
            "You completed an impound quest for Captain Rook in the Guard Post."
        )
