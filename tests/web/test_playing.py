import gzip
import re

from playwright.async_api import expect

from overheard_client import connect
from overheard_server.gateway.http import STATIC
from tests.support.processes import overheard, serve
from tests.web.page import (
    LAPTOP,
    PASSWORD,
    PHONE,
    button,
    click,
    expect_accessible,
    expect_room,
    join,
    listen_to,
    panel,
    select,
    submit,
    tab,
)


def test_all_that_a_player_downloads_is_at_most_300_kb_compressed():
    files = [path for path in STATIC.rglob("*") if path.is_file() and "operator" not in path.name]
    assert any(path.suffix == ".js" for path in files), "Needs the page to be built: make page"
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) <= 300_000


async def test_speech_stays_text_and_can_be_muted_and_reported(page, server, client, tmp_path):
    name, words = "<b>Bo</b>", "<img src=x onerror=alert(1)> {agent} &amp;"
    await join(page, server.url)
    talk, alert = await tab(page, "Talk"), page.get_by_role("alert")
    bo = await client.join(name, PASSWORD, faction="guard")
    await bo.say(words)
    await expect(page.get_by_role("log")).to_have_text(f"{name}: {words}")
    await expect(await select(page, name)).to_contain_text(name)
    await expect(page.locator("#app b, #app img")).to_have_count(0)

    await click(talk, f"Mute or report {name}")
    await click(page, "Report these words")
    await expect(alert).to_contain_text("Reported")
    await click(talk, f"Mute or report {name}")
    await click(page, f"Mute {name}")
    await bo.say("Still here")
    await bo.drop(gold=1)
    await expect(panel(page, "Room").get_by_role("button", name=re.compile("gold"))).to_be_visible()
    await expect(page.get_by_role("log")).to_be_empty()
    await expect(page.get_by_text("Still here")).to_have_count(0)

    for order in (["announce", "<b>Back soon</b>"], ["pause"]):
        done = overheard("admin", *order, "--url", server.url, "--data", tmp_path / "data")
        assert done.returncode == 0, done.stderr
    await expect(page.get_by_role("status")).to_contain_text("Announcement: <b>Back soon</b>")
    await expect(page.get_by_role("status")).to_contain_text("The town is paused")
    await click(page, "Go to Back Lane")
    await expect(alert).to_contain_text("paused")


async def test_every_panel_is_accessible_at_both_widths(page, server, client):
    await page.goto(server.url)
    await expect(page.get_by_label("Name")).to_be_visible()
    await expect_accessible(page)
    await submit(page, "Ada", PASSWORD)
    await expect_room(page, "Guard Post")
    bo = await client.join("Bo", PASSWORD, faction="guild")
    for room in ("Back Lane", "Guard Post"):
        await bo.move(bo.find(room))
    await listen_to(page, bo)
    sighting = bo.facts.of("LocatedIn").newest()
    await bo.tell(sighting, hide=["room"])
    await bo.offer_quest(bo.find("Ada"), "Fetch it", {"proof": "item", "item": sighting.item.id})
    await expect(page.get_by_role("article")).to_be_visible()

    # The talk tab and its dialogs are checked in the middle of a trade, in test_testimony.py.
    for size, names in ((LAPTOP, ("Quests", "Journal", "You")), (PHONE, ("Journal", "Map"))):
        await page.set_viewport_size(size)
        for name in names:
            await tab(page, name)
            await expect_accessible(page)
    await expect(await select(page, "Bo")).to_contain_text("Not possible now")
    await expect_accessible(page)
    assert await page.evaluate("document.getAnimations().length") == 0

    await page.keyboard.press("Escape")
    await page.get_by_role("tab", name="Map").press("ArrowLeft")
    gap = button(page.get_by_role("tabpanel"), "some place").first
    await gap.press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("You want to know where.")
    await page.keyboard.press("Escape")
    await expect(gap).to_be_focused()


async def test_a_scenario_s_own_action_can_be_done_or_is_refused(new_page, repository, tmp_path):
    page = await new_page()
    with serve(tmp_path, repository / "examples" / "wishing_well" / "scenario.toml") as server:
        await join(page, server.url, room="Well Yard")
        async with connect(server.url) as client:
            bo = await client.join("Bo", PASSWORD)
            if bo.room.name != "Well Yard":
                await bo.move(bo.find("Well Yard"))
            await click(await select(page, "Bo"), "Wish Bo luck")
            journal = await tab(page, "Journal")
            await expect(journal).to_contain_text("You wished Bo luck in the Well Yard.")

            await click(await tab(page, "Map"), "Walk to Lane")
            await bo.move(bo.find("Lane"))
            await expect_room(page, "Lane")
            await click(await tab(page, "You"), "Every action…")
            await click(page, "Wish")
            await page.get_by_label("Target").select_option(label="Bo")
            await page.get_by_label("Blessing").select_option(label="Riches")
            await click(page, "Do it")
            await expect(page.get_by_role("alert")).to_have_text("A wish needs a well.")
