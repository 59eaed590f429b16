import re

from playwright.async_api import expect

from overheard_client import connect
from tests.support.processes import play, serve
from tests.support.towns import take, talk
from tests.web.page import (
    PASSWORD,
    PHONE,
    TOWN,
    button,
    click,
    expect_room,
    follow,
    join,
    listen_to,
    panel,
    reload,
    select,
    tab,
    walk,
)


async def tip_off(url, leader, post, item, faction):
    """Gives a leader something to make a quest of. An outsider will not be offered it."""
    async with connect(url) as client:
        bo = await client.join("Bo", PASSWORD, faction=faction)
        for room in ("Back Lane", post):
            await bo.move(bo.find(room))
        assert await bo.until(lambda: any(p.name == leader for p in bo.room.people), 60)
        await bo.converse(bo.find(leader))
        assert await bo.until(lambda: bo.conversation, 30)
        await bo.tell(bo.facts.of("LocatedIn").filter(lambda f: f.item.name == item).newest())
        await bo.leave()


async def test_a_guard_is_guided_through_a_quest_across_a_refresh_and_a_restart(page, tmp_path):
    await page.set_viewport_size(PHONE)
    goal, purse, alert = panel(page, "Goal"), page.get_by_role("banner"), page.get_by_role("alert")
    card = page.get_by_role("article")
    with play(tmp_path, TOWN) as game:
        await tip_off(game.url, "Captain Rook", "Guard Post", "pair of loaded dice", "guild")
        await join(page, game.url)
        await expect(panel(page, "Guide")).to_contain_text("Start by talking to Captain Rook")
        await follow(page, "Talk to Captain Rook")
        reason = "The pair of loaded dice lay in the Back Lane."
        await expect(card.locator(".reason")).to_contain_text(reason)
        gold, rank = map(int, re.findall(r"\d+", await card.locator(".reward").inner_text()))
        await follow(page, "Accept")
        await expect(card).to_contain_text("min left")
        await click(panel(page, "Guide"), "Got it")
        await follow(page, "Head for Back Lane")
        await expect_room(page, "Back Lane")
        await reload(page)
        await follow(page, "Pick it up")
        await expect(goal).to_contain_text("You have the proof")
        port = game.port

    await expect(alert).to_contain_text("connection was lost")
    with play(tmp_path, TOWN, port=port):
        await expect(alert).to_be_empty()
        await expect(card.locator(".reason")).to_contain_text(reason)
        await follow(page, "Turn in")
        await expect(alert).to_contain_text(f"You were paid {gold} gold and {rank} rank")
        await expect(alert).to_contain_text("You are now Constable! You may enter the Vault.")
        await expect(purse).to_contain_text(f"{5 + gold} gold")
        await tab(page, "You")
        await expect(panel(page, "Your mark")).to_contain_text("1 quest done")


async def test_a_thief_finishes_a_quest_by_keyboard_alone(page, tmp_path):
    async def press(target):
        await expect(target).to_be_visible()
        for _ in range(40):
            if await target.evaluate("element => element === document.activeElement"):
                return await page.keyboard.press("Enter")
            await page.keyboard.press("Tab")
        raise AssertionError("The Tab key never reaches it")

    goal = panel(page, "Goal")
    with play(tmp_path, TOWN) as game:
        await tip_off(game.url, "Mother Wren", "Den", "silver watch", "guard")
        await page.goto(game.url)
        await expect(page.get_by_label("Town Guard")).to_be_checked()
        for typed in ("Sly", PASSWORD):
            await page.keyboard.press("Tab")
            await page.keyboard.type(typed)
        for key in ("Tab", "ArrowDown", "Tab", "Enter"):
            await page.keyboard.press(key)
        await expect(page.get_by_role("banner")).to_contain_text("Thieves Guild")

        await press(button(page, "Skip guide"))
        await press(button(panel(page, "Room"), "Mother Wren"))
        await press(button(panel(page, "Selected"), "Talk"))
        await press(button(goal, "Accept"))
        await press(button(page, "Go to Back Lane"))
        await press(button(panel(page, "Room"), "silver watch"))
        await press(button(panel(page, "Selected"), "Pick up silver watch"))
        await press(button(goal, "Turn in"))
        await expect(page.get_by_role("alert")).to_contain_text("Completed. You were paid")


async def test_the_next_step_follows_an_item_that_has_moved(page, server, client):
    await join(page, server.url)
    bo = await client.join("Bo", PASSWORD, faction="guild")
    await bo.move(bo.find("Back Lane"))
    watch = bo.find("silver watch")
    sighting = bo.facts.of("LocatedIn").filter(lambda fact: fact.item == watch).newest()
    await bo.pickup(watch)
    await bo.move(bo.find("Guard Post"))
    await listen_to(page, bo)
    wanted = {"proof": "item", "item": watch.id}
    await bo.offer_quest(bo.find("Ada"), "Fetch the watch", wanted, leads=[sighting])

    goal = panel(page, "Goal")
    await follow(page, "Accept", "Head for Back Lane")
    await expect(goal).to_contain_text("The silver watch is gone from here. Any of its sort")
    await walk(page, "Guard Post")
    await listen_to(page, bo)
    await bo.show(watch)
    await expect(goal).to_contain_text("Bo had the silver watch last, and is here.")

    quests = await tab(page, "Quests")
    await quests.get_by_text("Cannot do it?").click()
    await click(quests, "Give up the quest")
    await click(page.get_by_role("alertdialog"), "Give it up")
    await expect(quests).to_contain_text("You gave it up.")

    # The form that any action gets from its schema can offer a quest in return.
    await click(await select(page, "Bo"), "Offer Bo a quest…")
    form = page.get_by_role("dialog")
    await form.get_by_label("Title").fill("Hand it over")
    await form.get_by_label("They must").select_option(label="Bring me an item")
    await form.get_by_label("Which item").select_option(label="Silver watch")
    await form.get_by_label("Gold").fill("3")
    await click(form, "Do it")
    await expect(page.get_by_role("banner")).to_contain_text("2 gold")
    await expect(quests).to_contain_text("To Bo: offered")


async def test_an_inquiry_passes_over_a_refusal_and_stays_for_an_answer_on_sale(
    page, server, client
):
    dee = await client.join("Dee", PASSWORD, faction="guard")
    await dee.drop(gold=1)
    deed = dee.facts.of("Drop").newest()
    bo, cy = [await client.join(name, PASSWORD, faction="guard") for name in ("Bo", "Cy")]
    await talk(dee, bo)
    await dee.tell(deed, hide=["agent"])
    await dee.leave()
    await join(page, server.url)
    await listen_to(page, bo)
    wanted = {"proof": "news", "patterns": [{"fact": deed.id, "wanted": ["agent"]}]}
    await bo.offer_quest(bo.find("Ada"), "A trifle", wanted, reason=deed.id)

    # Whatever a player calls a quest, its offer shows what it takes.
    await expect(await tab(page, "Quests")).to_contain_text(
        "Bring Bo word of “Someone dropped 1 gold in the Guard Post” (showing who did it)."
    )
    goal = panel(page, "Goal")
    await follow(page, "Accept", "Ask Cy")
    assert await cy.until(lambda: cy.invitations, 30)
    await cy.decline(cy.invitations[0])
    await follow(page, "Ask Dee")
    assert await dee.until(lambda: dee.invitations, 30)
    ada = dee.invitations[0]
    await dee.converse(ada)
    await expect(goal).to_contain_text("Waiting for Dee to reply")
    await expect(goal.get_by_role("button")).to_have_count(0)

    await dee.trade_with(ada)
    await follow(page, "See the offer")
    assert await dee.until(lambda: dee.trade, 30)
    await dee.trade_offer(answers=[(dee.conversation.questions[0], deed, [])])
    await dee.trade_request(gold=3)
    await expect(goal).to_contain_text("Dee offers the answer for 3 gold.")
    await follow(page, "Offer 3 gold", "Agree")
    assert await dee.until(lambda: dee.trade.theirs.ready, 30)
    await dee.act("trade_ready", revision=dee.trade.revision)
    await expect(goal).to_contain_text("You have the proof")


async def test_hints_lead_to_a_look_alike_and_it_counts(page, tmp_path):
    town = tmp_path / "restocked.toml"
    restocked = TOWN.read_text().replace("value = 20", "restock_seconds = 1\ncopies = 2")
    town.write_text(restocked.replace("notice_novice = 1.0", "notice_novice = 0.0"))
    with serve(tmp_path / "data", town) as server:
        async with connect(server.url) as client:
            bo = await client.join("Bo", PASSWORD, faction="guard")
            await bo.move(bo.find("Back Lane"))
            watch = await take(bo, "silver watch")
            await join(page, server.url)
            assert await bo.until(lambda: len(bo.room.items) == 2, 30)
            await walk(page, "Back Lane")
            await listen_to(page, bo)
            gave = {"predicates": ["Gave"], "terms": {"target": bo.id, "item": watch.id}}
            await bo.offer_quest(bo.find("Ada"), "Give", {"proof": "deed", "patterns": [gave]})
            await expect(await tab(page, "Quests")).to_contain_text(
                "Prove to Bo that you gave the silver watch to Bo."
            )
            await follow(page, "Accept", "Pick it up")
            await expect(panel(page, "Goal")).to_contain_text("Bo is here.")
            sly = await client.join("Sly", PASSWORD, faction="guild")
            await sly.move(sly.find("Back Lane"))
            await sly.steal(sly.find("Ada"))
            await expect(panel(page, "Goal")).to_contain_text("Somebody stole the silver watch")
            await sly.drop(sly.inventory[0])
            await follow(page, "Pick it up", "Hand it over")
            assert await bo.until(lambda: bo.invitations, 30)
            await bo.converse(bo.invitations[0])
            await follow(page, "Turn in")
            assert await bo.until(lambda: bo.quests[0].status == "completed", 30)
            assert bo.quests[0].proof.item != watch
