"""Selling and buying answers on the page."""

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
    walk,
)


async def test_a_seller_gets_the_price_of_each_answer(page, server, client):
    await join(page, server.url)
    await walk(page, "Back Lane")
    await walk(page, "Guard Post")
    bob = await client.join("Bob", PASSWORD, faction="guard")
    await listen_to(page, bob)
    table, dialog = panel(page, "Trade"), page.get_by_role("dialog")

    async def sell(predicate, price):
        await bob.ask({"predicates": [predicate], "wanted": ["room"]})
        await button(page, "Sell or withhold…").first.click()
        await expect(dialog.locator(".primary")).to_have_text(["Offer for sale"])
        await dialog.get_by_label("Price in gold").fill(price)
        await click(dialog, "Offer for sale")

    await sell("LocatedIn", "20")
    await expect(dialog).to_contain_text("Waiting for Bob to trade")
    await expect(button(dialog, "Tell Bob for free")).to_be_hidden()
    assert await bob.until(lambda: bob.conversation.traders, 30)
    await bob.trade_with(bob.find("Ada"))
    await expect(table).to_contain_text("You ask for 20 gold.")
    await sell("Move", "1")
    await expect(table).to_contain_text("You ask for 21 gold.")
    rows = table.get_by_role("listitem")
    await expect(rows).to_contain_text(["Answer 1, for 20 gold", "Answer 2, for 1 gold"])

    assert await bob.until(lambda: bob.trade.theirs.wants_gold == 21, 30)
    await bob.trade_ready()
    await expect(table).to_contain_text("Agreed")
    await expect(table.locator(".primary")).to_have_count(0)
    await button(table, "Accept less…").dblclick()
    warning = page.get_by_role("alertdialog")
    await expect(warning).to_contain_text("You asked for 21 gold, and would get nothing.")
    await click(warning, "Cancel")

    await click(table, "Change answer 1")
    await dialog.get_by_label("Price in gold").fill("3")
    await click(dialog, "Offer for sale")
    await expect(table).to_contain_text("You ask for 4 gold.")
    await bob.trade_offer(gold=2)

    # What is confirmed is what was asked about, and not what it has become meanwhile.
    await expect(rows.last).to_have_text("2 gold")
    await click(table, "Accept less…")
    await bob.trade_offer(gold=0)
    await bob.trade_ready()
    await click(warning, "Agree anyway")
    await expect(page.get_by_text("The trade has just changed.")).to_be_visible()

    await bob.trade_offer(gold=4)
    await bob.trade_ready()
    await click(table, "Agree")
    await expect(page.get_by_role("banner")).to_contain_text("9 gold")
    await expect(button(page, "Sell or withhold…")).to_have_count(0)


async def test_a_buyer_on_a_phone_agrees_only_to_what_they_have_read(new_page, proxy, client):
    page = await new_page(reduced_motion="reduce", viewport=PHONE, has_touch=True)
    bob = await client.join("Bob", PASSWORD, faction="guard")
    for room in ("Back Lane", "Guard Post"):
        await bob.move(bob.find(room))
    await join(page, proxy.url)
    await listen_to(page, bob)
    await click(page, "Ask…")
    await click(page.get_by_role("dialog"), "Ask Bob")
    assert await bob.until(lambda: bob.conversation.questions, 30)
    question, facts = bob.conversation.questions[0].id, list(bob.facts.of("LocatedIn"))
    await bob.trade_with(bob.find("Ada"))
    await click(page, "See the offer")
    assert await bob.until(lambda: bob.trade, 30)
    answers = [
        {"question": question, "fact": fact.id, "price": price}
        for fact, price in zip(facts, (1, 2), strict=True)
    ]
    await bob.act("trade_offer", answers=answers)
    table = panel(page, "Trade")
    rows = table.get_by_role("listitem")
    await expect(rows).to_contain_text(["Answer 1, for 1 gold", "Answer 2, for 2 gold"])

    offer, agree = button(table, "Offer 3 gold"), button(table, "Agree")
    await offer.scroll_into_view_if_needed()
    await expect(table.get_by_text("You have 5 gold")).to_be_in_viewport()
    await expect_accessible(page)
    box = await offer.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await page.touchscreen.tap(*spot)
    assert await bob.until(lambda: bob.trade.theirs.gold == 3, 30)
    await expect(offer).to_be_hidden()
    await page.touchscreen.tap(*spot)
    await expect(agree).to_be_enabled()
    assert not bob.trade.mine.ready and not bob.trade.theirs.ready

    # Bob takes an answer away. The button is off in the very frame that shows it.
    first_seen = await agree.evaluate_handle(
        """(agree) => ({ off: new Promise((resolve) => new MutationObserver(
            () => resolve(agree.matches(":disabled"))
        ).observe(agree.closest("section").firstChild, { subtree: true, childList: true })) })"""
    )
    await bob.act("trade_offer", answers=answers[1:])
    assert await first_seen.evaluate("({ off }) => off")

    # The same change, on a connection that hides it, is refused.
    await expect(agree).to_be_enabled()
    proxy.stall()
    await bob.act("trade_offer", answers=answers[:1])
    await bob.trade_ready()
    await agree.click()
    proxy.resume()
    await expect(page.get_by_text("The trade has just changed.")).to_be_visible()

    await agree.click()
    await expect(page.get_by_text("Bob answered.")).to_be_visible()
