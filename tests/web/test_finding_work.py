"""The goal bar and the Talk tab of somebody who is looking for work."""

import re

from playwright.async_api import expect

from overheard_client.protocol.credentials import cast_password
from tests.web.page import PASSWORD, button, click, follow, join, listen_to, panel, reload


async def test_the_goal_quotes_a_leader_who_has_no_work(page, server, client, tmp_path):
    key = (tmp_path / "data/operator.key").read_text().strip()
    captain = await client.join("Captain Rook", cast_password(key, "Captain Rook"))
    bo = await client.join("Bo", PASSWORD, faction="guard")
    await join(page, server.url)
    await follow(page, "Talk to Captain Rook")
    assert await captain.until(lambda: captain.invitations, 30)
    await captain.converse(captain.find("Ada"))
    goal = panel(page, "Goal")
    await expect(goal).to_contain_text("is thinking of work for you")
    await captain.say("Come back in a minute, Ada.")
    await captain.say("And you, Bo?")
    await expect(page.get_by_role("log")).to_contain_text("And you, Bo?")
    await expect(goal).to_contain_text("Captain Rook: “Come back in a minute, Ada.”")

    # In a group, one control stands for a trade with each, and leaves room for the log.
    await bo.converse(captain.id)
    await captain.converse(bo.id)
    await page.get_by_text("Trade with…").click()
    await expect(button(page, "Trade with Bo")).to_be_visible()


async def test_an_offer_shows_its_goal_and_a_reload_repeats_and_strands_nothing(
    page, server, client
):
    bo = await client.join("Bo", PASSWORD, faction="guard")
    await bo.move(bo.find("Back Lane"))
    await bo.move(bo.find("Guard Post"))
    await join(page, server.url)
    await listen_to(page, bo)
    await click(page, "Trade")
    assert await bo.until(lambda: bo.conversation.traders, 30)
    await bo.pay(bo.find("Ada"), 1)
    await expect(page.get_by_role("alert")).to_contain_text("Bo paid you 1 gold")
    await reload(page)
    assert await bo.until(lambda: not bo.conversation.traders, 30)

    watch = {"proof": "item", "item": bo.find("silver watch").id}
    await bo.offer_quest(bo.find("Ada"), "Say hello", watch, gold=2)
    await expect(panel(page, "Goal")).to_contain_text(re.compile("silver watch.*It pays 2 gold"))
    await expect(page.get_by_role("alert")).to_contain_text("Bo offers you a quest")
    assert "Bo paid you" not in await page.get_by_role("alert").inner_text()
