from playwright.async_api import expect

from tests.web.page import (
    PASSWORD,
    PHONE,
    button,
    click,
    expect_accessible,
    join,
    listen_to,
    panel,
    select,
    tab,
    walk,
)


async def test_two_browsers_trade_an_answer_and_solve_a_theft(page, new_page, server, client):
    ada, bea = page, await new_page(reduced_motion="reduce", viewport=PHONE)
    await join(ada, server.url)
    await join(bea, server.url, "Bea")
    await walk(bea, "Back Lane")

    # Bea sees the theft. Ada hears of it from the victim, who leaves out the thief.
    bob = await client.join("Bob", PASSWORD, faction="guard")
    sly = await client.join("Sly", PASSWORD, faction="guild")
    for walker in (bob, sly):
        await walker.move(walker.find("Back Lane"))
    await bob.pickup(bob.find("silver watch"))
    assert await sly.steal(sly.find("Bob"))
    await bob.move(bob.find("Guard Post"))
    await listen_to(ada, bob)
    await bob.tell(bob.facts.of("Steal").newest(), hide=["agent"])
    await bob.leave()
    await sly.move(sly.find("Guard Post"))

    suspect = await select(ada, "Sly")
    await suspect.get_by_text("Not possible now").click()
    await expect(suspect).to_contain_text("You know of no unpunished crime of theirs.")
    await click(suspect, "Close")
    await walk(bea, "Guard Post")

    theft = (await tab(ada, "Journal")).get_by_role("listitem").filter(has_text="stole").last
    await expect(theft).to_contain_text("Someone stole the silver watch from Bob")
    await expect(theft).to_contain_text("told by Bob")
    await click(theft, "Someone")
    await click(ada.get_by_role("dialog"), "Withhold the silver watch")
    await click(ada.get_by_role("dialog"), "Ask Bea")
    await click(bea, "Listen")

    await bea.get_by_label("Speak to them").fill("That will cost you.")
    await click(bea, "Say")
    await expect(ada.get_by_role("log")).to_contain_text("Bea: That will cost you.")

    # Bea's answer lacks the item, so only the two accounts together make the whole.
    await click(bea, "Sell or withhold…")
    sale = bea.get_by_role("dialog")
    await click(sale, "Withhold the silver watch")
    await expect(sale.locator(".preview")).to_contain_text("Sly stole something from Bob")
    await expect_accessible(bea)
    await sale.get_by_label("Price in gold").fill("3")
    await click(sale, "Offer for sale")
    await click(ada, "See the offer")

    await expect(panel(ada, "Trade")).to_contain_text("which says who did it")
    await expect(panel(ada, "Trade")).not_to_contain_text("Sly")
    await click(ada, "Offer 3 gold")
    await expect(panel(bea, "Trade").get_by_role("listitem").last).to_have_text("3 gold")
    await click(bea, "Agree")
    await expect(panel(ada, "Trade")).to_contain_text("Agreed")
    for trader in (ada, bea):
        await expect_accessible(trader)
    await click(ada, "Agree")
    await expect(bea.get_by_role("banner")).to_contain_text("8 gold")

    journal = await tab(ada, "Journal")
    await expect(theft).to_contain_text("Sly stole the silver watch from Bob in the Back Lane.")
    await expect(theft).to_contain_text("told by Bea")
    await expect(button(theft, "Someone")).to_have_count(0)
    await click(await select(ada, "Sly"), "Arrest Sly")
    await expect(ada.get_by_text("You arrested Sly.", exact=True)).to_be_visible()
    await expect(journal).to_contain_text("You confiscated the silver watch from Sly")
