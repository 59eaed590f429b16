from playwright.async_api import expect

from overheard_client.protocol.credentials import cast_password
from tests.support.towns import walk
from tests.web.page import (
    PASSWORD,
    PHONE,
    button,
    click,
    expect_accessible,
    expect_fit_for_fingers,
    follow,
    join,
    listen_to,
    panel,
    reload,
    select,
    tab,
)


async def cast(client, tmp_path):
    """The captain, and Bo, who has told him of the watch."""
    key = (tmp_path / "data" / "operator.key").read_text().strip()
    captain = await client.join("Captain Rook", cast_password(key, "Captain Rook"))
    bo = await client.join("Bo", PASSWORD, faction="guard")
    await walk(bo, "Back Lane", "Guard Post")
    await bo.converse(captain.id)
    await captain.converse(bo.id)
    watch = bo.find("silver watch")
    await bo.tell(lead := bo.facts.of("LocatedIn").filter(lambda it: it.item == watch).newest())
    await bo.leave()
    return captain, bo, {"proof": "item", "item": watch.id}, lead.id


async def test_a_story_is_told_as_it_goes_and_its_choice_is_the_players(
    new_page, server, client, tmp_path
):
    page = await new_page(viewport=PHONE, has_touch=True, reduced_motion="reduce")
    captain, bo, watch, lead = await cast(client, tmp_path)
    gave = {"predicates": ["Gave"], "terms": {"target": bo.id, "item": watch["item"]}}
    fetch = {"goal": watch, "task": "Get the watch", "outcome": "It is <b>ticking</b>."}
    brought = {"goal": watch, "task": "Hand it in", "means": "It pays."}
    sold = {"goal": {"proof": "deed", "patterns": [gave]}, "walks_away": True}
    sold |= {"task": "Let Bo have it", "means": "Bo is glad.", "outcome": "Bo winds it."}
    stages = [
        {"text": "It lies in the lane.", "branches": [fetch], "leads": [lead]},
        {"text": "Two people want it.", "branches": [brought, sold]},
    ]
    await join(page, server.url)
    await listen_to(page, captain)
    await captain.offer_quest(captain.find("Ada"), "Time", stages=stages, leads=[lead], gold=4)
    goal, alert, asked = (
        panel(page, "Goal"),
        page.get_by_role("alert"),
        page.get_by_role("alertdialog"),
    )
    story = page.get_by_role("list", name="The story so far")
    await expect(story).to_contain_text("The silver watch lay in the Back Lane.")
    await expect(story).not_to_contain_text("Two people")
    await follow(page, "Accept", "Head for Back Lane", "Pick it up")
    await expect(alert).to_contain_text(
        "It is <b>ticking</b>. Two people want it. You have a choice"
    )
    await expect(goal).to_contain_text("Hand it in · Let Bo have it")
    await expect(story).to_contain_text("Done: Get the watch.")
    await expect(story).to_contain_text("It pays.Ends the quest. Reward: 4 gold.")
    await expect(story.get_by_role("button", pressed=True)).to_have_count(0)
    await expect_accessible(page)
    await expect_fit_for_fingers(story)

    # The branch that is picked outlasts a reload, and its deed still asks first.
    await follow(page, "Weigh the choice…")
    await click(page.get_by_role("dialog"), "Guide me: Hand it in.")
    await expect(button(goal, "Turn in")).to_be_visible()
    await reload(page)
    await follow(page, "Turn in")
    assert await captain.until(lambda: captain.invitations, 30)
    await captain.converse(captain.invitations[0])
    await expect(asked).to_contain_text("This makes your choice in “Time”: Hand it in.")
    await expect(button(asked, "Not yet")).to_be_focused()
    await page.keyboard.press("Escape")

    # So does an ordinary control, for a branch that was not picked.
    await bo.converse(captain.id)
    await captain.converse(bo.id)
    await click(await select(page, "Bo"), "Give silver watch to Bo")
    await expect(asked).to_contain_text("Bo is glad. You walk away from the quest")
    await click(asked, "Make this choice")
    await expect(alert).to_contain_text("Bo winds it.")
    await expect(alert).to_contain_text("Time: You walked away, and Captain Rook paid nothing.")
    await click(panel(page, "Selected"), "Close")
    await (await tab(page, "Quests")).get_by_text("Read the story").click()
    await expect(story).to_contain_text("You chose: Let Bo have it.")


async def test_a_twist_and_a_parting_word_are_announced(page, server, client, tmp_path):
    captain, bo, watch, lead = await cast(client, tmp_path)
    dropped = {"text": "Bo is up to something.", "when": {"predicates": ["Drop"]}}
    stages = [{"branches": [{"goal": watch}], "twists": [dropped]}]
    await join(page, server.url)
    await listen_to(page, captain)
    ada, alert = captain.find("Ada"), page.get_by_role("alert")

    quest = await captain.offer_quest(ada, "First", stages=stages, leads=[lead])
    await expect(panel(page, "Goal")).to_contain_text("First")
    await captain.act("withdraw_quest", quest=quest.id, text="It has turned up.")
    await expect(alert).to_contain_text("First: Captain Rook called it off: “It has turned up.”")

    await captain.offer_quest(ada, "Second", stages=stages, leads=[lead])
    await follow(page, "Accept")
    await expect(panel(page, "Goal")).to_contain_text("Bring Captain Rook the silver watch")
    await bo.drop(gold=1)
    await expect(alert).to_contain_text("A twist! Bo is up to something.")
    await expect(alert).to_contain_text("Second: Events overtook it.")
    quests = await tab(page, "Quests")
    await quests.get_by_text("Read the story").click()
    await expect(quests).to_contain_text("Bo dropped 1 gold")
