import pytest
from playwright.async_api import expect

from overheard_client import connect
from tests.web.page import PASSWORD, click, join, panel, walk


@pytest.fixture
async def client(server):
    async with connect(server.url) as client:
        yield client


async def talk(page, caller):
    await caller.converse(caller.find("Ada"))
    await click(panel(page, "Conversation"), "Listen")
    assert await caller.until(lambda: caller.conversation, 30)


async def test_a_refusal_is_said_in_words(page, server):
    await join(page, server.url)
    await page.get_by_text("Drop some gold").click()
    await page.get_by_label("Gold").fill("6")
    await click(page, "Drop")
    await expect(page.get_by_role("alert")).to_contain_text("gold")
    await expect(page.get_by_role("banner")).to_contain_text("5 gold")

    await page.get_by_label("Gold").fill("3")
    await click(page, "Drop")
    await expect(panel(page, "Journal")).to_contain_text("You dropped 3 gold in the Guard Post.")
    await expect(page.get_by_role("alert")).to_be_empty()


async def test_markup_in_a_name_or_in_speech_stays_text(page, server, client):
    name, words = "<b>Bo</b>", "<img src=x onerror=alert(1)> {agent} &amp;"
    await join(page, server.url)
    bo = await client.join(name, PASSWORD, faction="guard")
    await bo.say(words)
    await bo.drop(gold=1)
    await expect(page.get_by_role("log")).to_have_text(f"{name}: {words}")
    await expect(panel(page, "Journal")).to_contain_text(f"{name} dropped 1 gold")
    await expect(page.locator("main b, main img")).to_have_count(0)


async def test_a_masked_term_is_a_gap_until_testimony_fills_it(page, server, client):
    await join(page, server.url)
    bo = await client.join("Bo", PASSWORD, faction="guild")
    await bo.pickup(bo.room.items[0])
    deed = bo.facts.of("Pickup").newest()
    await bo.move(bo.find("Guard Post"))
    await talk(page, bo)

    await bo.tell(deed, hide=["agent"])
    entry = panel(page, "Journal").get_by_role("listitem").filter(has_text="picked up")
    await expect(entry).to_contain_text(
        "Someone picked up the pair of loaded dice in the Back Lane"
    )
    await expect(entry).to_contain_text("told by Bo")
    await expect(entry.locator(".gap")).to_have_text("Someone")

    await bo.tell(deed)
    await expect(entry).to_contain_text("Bo picked up")
    await expect(entry.locator(".gap")).to_have_count(0)

    # The server's menu now has the evidence for an arrest.
    people = page.get_by_role("list", name="People")
    await click(people, "Bo Thieves Guild · talking with you")
    await click(people, "Arrest Bo")
    await expect(panel(page, "Journal")).to_contain_text(
        "You arrested Bo in the Guard Post because “Bo picked up the pair of loaded dice"
    )


async def test_a_player_answers_a_question_and_tells_from_the_journal(page, server, client):
    await join(page, server.url)
    await walk(page, "Back Lane")
    await click(page, "Pick up Pair of loaded dice")
    await walk(page, "Guard Post")
    bo = await client.join("Bo", PASSWORD, faction="guard")
    await talk(page, bo)

    await bo.ask({"predicates": ["Pickup"], "wanted": ["agent"]})
    await expect(panel(page, "Conversation")).to_contain_text("Bo asks: Who picked up something")
    await click(page, "Answer")
    assert await bo.until(lambda: bo.facts.of("Pickup").hearsay(), 30)

    await click(page, "Tell: The pair of loaded dice lay in the Back Lane.")
    assert await bo.until(lambda: bo.facts.of("LocatedIn").hearsay(), 30)


async def test_routine_movement_is_folded_away(page, server):
    await join(page, server.url)
    await walk(page, "Back Lane")
    journal, move = panel(page, "Journal"), "You went from the Guard Post to the Back Lane."
    await expect(journal).to_contain_text("loaded dice")
    await expect(journal).not_to_contain_text(move)
    await journal.get_by_role("checkbox").check()
    await expect(journal).to_contain_text(move)


async def test_the_hint_drops_a_stale_lead_and_follows_a_fresh_one(page, server, client):
    await join(page, server.url)
    bo = await client.join("Bo", PASSWORD, faction="guild")
    dice, sighting = bo.room.items[0], bo.facts.of("LocatedIn").newest()
    await bo.pickup(dice)
    await bo.move(bo.find("Guard Post"))
    await talk(page, bo)
    goal = {"proof": "item", "item": dice.id}
    await bo.offer_quest(bo.find("Ada"), "Fetch the dice", goal, leads=[sighting])

    card = panel(page, "Quests").get_by_role("article")
    await click(card, "Accept")
    await expect(card).to_contain_text("Try the Back Lane.")
    await walk(page, "Back Lane")
    await walk(page, "Guard Post")
    await expect(card).to_contain_text("The trail has gone cold")

    await talk(page, bo)
    await bo.show(dice)
    await expect(card).to_contain_text("Bo had the pair of loaded dice last, and is here.")

    await card.get_by_text("Cannot do it?").click()
    await click(card, "Give up the quest")
    await expect(panel(page, "Quests")).to_contain_text("You gave it up.")
