"""The address bar holds the player's place, and half-typed text is kept."""

import re
from urllib.parse import parse_qsl, urlsplit

from playwright.async_api import expect

from tests.web.page import (
    PASSWORD,
    click,
    expect_room,
    go_back,
    history_settled,
    join,
    listen_to,
    panel,
    reload,
    select,
    submit,
    tab,
    walk,
)


async def expect_tab(page, name):
    await expect(page.get_by_role("tab", name=name)).to_have_attribute("aria-selected", "true")


async def expect_address(page, **parts):
    """`...` stands for any value."""

    def matches(url):
        found = dict(parse_qsl(urlsplit(url).fragment))
        return found.keys() == parts.keys() and all(parts[k] in (v, ...) for k, v in found.items())

    await page.wait_for_url(matches)
    await history_settled(page)


async def test_back_a_reload_and_a_pasted_link_keep_the_place(page, new_page, server):
    dialog, search = page.get_by_role("dialog"), page.get_by_label("Search the journal")
    tell = page.get_by_role("button", name=re.compile("^Tell: "))
    await join(page, f"{server.url}?from=afar")
    await walk(page, "Back Lane")
    await tab(page, "Map")
    await expect_address(page, tab="map")
    await tab(page, "Journal")
    await select(page, "silver watch")
    await search.press_sequentially("dice")
    await tell.first.dblclick()
    place = {"tab": "journal", "selected": ..., "search": "dice"}
    await expect_address(page, **place, dialog=...)
    link = page.url
    assert "?from=afar#" in link

    await reload(page)
    await expect(dialog).to_contain_text("loaded dice")
    await go_back(page)
    await expect(dialog).to_be_hidden()
    await expect(search).to_have_value("dice")
    await expect(panel(page, "Selected")).to_contain_text("silver watch")
    await page.go_forward()
    await click(dialog, "Close")
    await expect_address(page, **place)
    # Neither the closed dialog nor any letter of the search is a step.
    await go_back(page)
    await expect_tab(page, "Map")

    # A game that ended since it was watched is dropped from the address, and Back goes on past it.
    await page.evaluate("history.replaceState(history.state, '', '#tab=map&watch=m1')")
    await tab(page, "Bag")
    await expect_address(page, tab="bag")
    await go_back(page)
    await expect_address(page, tab="map")
    await go_back(page)
    await expect_tab(page, "Quests")

    await page.goto(f"{server.url}?from=afar#tab=attic&selected=a999&dialog=tell.f0&search=%E0")
    await expect_tab(page, "Quests")
    await expect(dialog.or_(panel(page, "Selected"))).to_have_count(0)
    await expect_address(page, selected="a999", search=...)
    await page.goto(f"{server.url}?from=afar#tab=you&dialog=form.fly")
    await expect_address(page, tab="you")

    elsewhere = await new_page(reduced_motion="reduce")
    await elsewhere.goto(link)
    await submit(elsewhere, "Ada", PASSWORD)
    await expect(elsewhere.get_by_role("dialog")).to_contain_text("loaded dice")
    await expect_address(elsewhere, **place, dialog=...)
    await go_back(elsewhere)
    await expect(elsewhere.get_by_role("dialog")).to_be_hidden()
    await expect_room(elsewhere, "Back Lane")


# Each press is followed only by microtasks, so no timer, frame or message can come between them.
QUICK_PRESSES = """async (names) => {
    const addresses = [];
    for (const name of names) {
        document.querySelector(`[role=tab][aria-label=${name}]`).click();
        await null;
        addresses.push(location.hash);
    }
    return addresses;
}"""


async def test_each_press_has_its_address_and_entry_at_once(page, server):
    await join(page, server.url)
    assert await page.evaluate(QUICK_PRESSES, ["Map", "Bag"]) == ["#tab=map", "#tab=bag"]
    for name in ("Map", "Quests"):
        await go_back(page)
        await expect_tab(page, name)


async def test_typing_is_kept_and_not_interrupted_and_speech_stays_out_of_the_address(
    page, server, client
):
    await join(page, server.url)
    bo = await client.join("Bo", PASSWORD, faction="guild")
    for room in ("Back Lane", "Guard Post"):
        await bo.move(bo.find(room))
    await listen_to(page, bo)
    await bo.say("The key is under the mat")
    await click(page, "Mute or report Bo")
    await expect_address(page, tab="talk", dialog="speaker")
    await reload(page)
    await expect(page.get_by_role("dialog")).to_contain_text("under the mat")
    await page.keyboard.press("Escape")
    await expect_address(page, tab="talk")

    speech = page.get_by_role("tabpanel").get_by_role("textbox")
    await speech.fill("I was about to")
    watch = bo.facts.of("LocatedIn").newest().item.id
    await bo.offer_quest(bo.find("Ada"), "Fetch it", {"proof": "item", "item": watch})
    await expect(panel(page, "Goal")).to_contain_text("Fetch it")
    await expect(page.get_by_role("tab", name="Quests")).to_contain_text("!")
    await expect(speech).to_be_focused()
    await tab(page, "Bag")
    await reload(page)
    await tab(page, "Talk")
    await expect(speech).to_have_value("I was about to")
    await speech.press("Enter")
    await expect(speech).to_have_value("")

    # Whoever logs in next starts afresh.
    await speech.fill("Between us")
    await click(await tab(page, "You"), "Log out")
    await submit(page, "Cyrus", PASSWORD)
    await expect_tab(page, "Quests")
    await tab(page, "Talk")
    await expect(speech).to_have_value("")
