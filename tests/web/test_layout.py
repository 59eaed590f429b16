"""The game on a phone, held either way, and on a tablet."""

import itertools
import re

from playwright.async_api import expect

from tests.web.page import (
    PASSWORD,
    PHONE,
    SIDEWAYS,
    button,
    click,
    expect_fit_for_fingers,
    join,
    listen_to,
    panel,
    select,
    tab,
    walk,
)

WIDER = {"width": 932, "height": 380}
NARROWER = {"width": 667, "height": 375}
TABLET = {"width": 1024, "height": 600}
TABS = ("Quests", "Talk", "Journal", "Map", "Bag", "You")
TOUCH = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}


async def expect_in_sight(*parts):
    """Whole on the screen, and under nothing."""
    for part in parts:
        await expect(part).to_be_in_viewport(ratio=0.99)
        assert await part.evaluate(
            """(part) => {
                const { x, y, width, height } = part.getBoundingClientRect();
                return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }"""
        ), part


async def test_every_control_fits_a_finger_and_the_purse_stays_in_sight(new_page, server, client):
    page = await new_page(viewport=PHONE, **TOUCH)
    purse = page.get_by_role("banner").get_by_text(re.compile(r"\d+ gold"))
    await join(page, server.url)
    await expect_fit_for_fingers(page)
    await walk(page, "Back Lane")
    await click(await select(page, "silver watch"), re.compile("^Pick"))
    bo = await client.join("Bo", PASSWORD, faction="guild")
    await bo.move(bo.find("Back Lane"))
    await listen_to(page, bo)
    await bo.tell(bo.facts.of("Move").newest(), hide=["agent"])
    await bo.trade_with(bo.find("Ada"))
    await click(page.get_by_role("tabpanel"), re.compile("^Trade"))
    await expect(page.locator(".trade")).to_be_visible()

    for size in (PHONE, SIDEWAYS):
        await page.set_viewport_size(size)
        for name in TABS:
            await tab(page, name)
            await expect_fit_for_fingers(page)
        await click(await tab(page, "Talk"), "Ask…")
        await expect_fit_for_fingers(page.get_by_role("dialog"))
        await click(page.get_by_role("dialog"), "Close")
        await page.locator(".trade button").last.scroll_into_view_if_needed()
        await page.evaluate("scrollTo(0, document.body.scrollHeight)")
        await expect_in_sight(purse, page.get_by_role("tab", name="Talk"))

    await expect(await select(page, "Bo")).to_contain_text("Not possible now")
    for size in (WIDER, NARROWER, TABLET, SIDEWAYS):
        await page.set_viewport_size(size)
        room = panel(page, "Room")
        exits = [button(room, f"Go to {name}") for name in ("Den", "Guard Post")]
        things = [button(room, name) for name in ("Ada", "Bo", "pair of loaded dice")]
        tabs = [page.get_by_role("tab", name=name) for name in ("Quests", "You")]
        await expect_in_sight(purse, panel(page, "Goal"), *exits, *things, *tabs)
        await expect_fit_for_fingers(page)
        assert await page.evaluate(
            """() => document.documentElement.scrollHeight <= innerHeight
                && document.documentElement.scrollWidth <= innerWidth"""
        )


async def test_captions_cover_neither_names_nor_each_other(new_page, server, client):
    page = await new_page(viewport=PHONE, **TOUCH)
    await join(page, server.url)
    bo = await client.join("Bo", PASSWORD, faction="guard")
    await listen_to(page, bo)
    await bo.tell(bo.facts.of("Converse").newest())
    for _ in range(2):
        await bo.pay(bo.find("Ada"), 1)
    await expect(page.get_by_role("banner")).to_contain_text("7 gold")
    await expect(page.locator(".art-caption")).to_have_text(["Paid"])
    await (await select(page, "Bo")).get_by_role("spinbutton").fill("3")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("banner")).to_contain_text("4 gold")
    await bo.pay(bo.find("Ada"), 1)
    await expect(page.locator(".art-caption")).to_have_text(["Paid", "Paid"])
    boxes = await page.locator(".art-caption, .art-person .art-tag").evaluate_all(
        "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) == 4
    for a, b in itertools.combinations(boxes, 2):
        beside = a["right"] <= b["left"] or b["right"] <= a["left"]
        assert beside or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
