"""Whatever is done to a player is said, and nothing that is said hides the rest."""

import pytest
from playwright.async_api import expect

from overheard_client.protocol.credentials import cast_password
from tests.support.processes import serve
from tests.web.network import Proxy
from tests.web.page import (
    LAPTOP,
    PASSWORD,
    PHONE,
    SIDEWAYS,
    button,
    click,
    expect_accessible,
    expect_room,
    in_background,
    join,
    listen_to,
    select,
    tab,
)
from tests.web.test_actions import MISCHIEF

COVERED = """() => {
    const box = document.querySelector(".notices").getBoundingClientRect();
    return [...document.querySelectorAll("button, input")].filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const [cx, cy] = [x + width / 2, y + height / 2];
        const under = cx > box.left && cx < box.right && cy > box.top && cy < box.bottom;
        const drawn = control.closest(".art-scene");
        return under && !drawn && control.contains(document.elementFromPoint(cx, cy));
    }).map((control) => control.outerHTML);
}"""

# On a slow machine a notice may come and go between two looks.
RECORD = """window.everShown = new Set();
new MutationObserver(() => everShown.add(document.querySelector(".notices")?.textContent))
    .observe(document, { subtree: true, childList: true, characterData: true });"""


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path / "data", MISCHIEF) as running:
        yield running


async def read(page, *texts):
    """Lets time pass until each text has been shown."""
    unread = set(texts)
    for _ in range(120):
        shown = await page.evaluate("[...everShown].join()")
        if not (unread := {text for text in unread if text not in shown}):
            return
        await page.clock.run_for(500)
    raise AssertionError(f"Never shown: {unread}")


async def test_a_victim_is_told_who_what_and_why(page, proxy, client, tmp_path):
    ada, bo = (
        await client.join("Ada", PASSWORD, faction="folk"),
        await client.join("Bo", PASSWORD, faction="guard"),
    )
    key = (tmp_path / "data" / "operator.key").read_text().strip()
    mayor = await client.join("Mayor", cast_password(key, "Mayor"))
    await bo.move("Guard Post")
    for item in list(ada.room.items):
        await ada.pickup(item)
    await mayor.promote(mayor.find("Ada"), 3)
    await ada.logout()
    await page.clock.install()
    await page.add_init_script(RECORD)
    await join(page, proxy.url)
    await read(page, "Earlier: Mayor promoted you to rank 3")
    victim, watch = bo.find("Ada"), bo.find("silver watch")

    # Nothing is used up while the tab is hidden, and a thief whom Ada did not see stays unnamed.
    async with in_background(page):
        await bo.steal(victim, watch)
        await expect(page.get_by_role("alert")).to_contain_text("Someone stole")
        await page.clock.run_for(9_000)
        await expect(page.get_by_role("alert")).to_contain_text("Someone stole")
    await read(page, "Someone stole the silver watch from you in the Guard Post.")

    await listen_to(page, bo)
    await bo.give(victim, watch)
    await bo.pay(victim, 4)
    await bo.offer_quest(victim, "Fetch it", {"proof": "item", "item": watch.id})
    await bo.leave()
    await (await select(page, "pear racing")).get_by_role("button", name="Play").click()
    await expect(button(page, "Call it off")).to_be_visible()
    crime = bo.facts.of("Pickup").filter(lambda fact: fact.item.name == "flick knife").newest()
    assert await bo.arrest(victim, crime)
    await expect_room(page, "Cells")
    await read(
        page,
        "Bo gave the silver watch to you",
        "Bo paid you 4 gold",
        "Bo offers you a quest",
        "Bo arrested you in the Guard Post, and took the pair of loaded dice (illegal) and the"
        " flick knife (illegal). The charge: You picked up the flick knife in the Guard Post."
        " The law: Contraband. You were sent to the Cells. Your rank fell from 3 to 1.",
        "Called off.",
    )

    # It happens while nothing reaches the page, and the connection then breaks.
    await bo.move("Cells")
    proxy.stall()
    assert await bo.assault(victim)
    await proxy.cut()
    proxy.resume()
    await expect_room(page, "Guard Post")
    await read(
        page,
        "Bo assaulted you in the Cells, and took the silver watch. No reason was given."
        " You were sent to the Guard Post.",
    )
    you = await tab(page, "You")
    await you.get_by_text("Past notices").click()
    for deed in ("assaulted", "arrested", "stole"):
        await expect(you.locator(".notice", has_text=deed)).to_have_count(1)


async def test_a_flood_buries_nothing_and_covers_no_control(page, server, client):
    alert = page.get_by_role("alert")
    await page.clock.install()
    await page.add_init_script(RECORD)
    await join(page, server.url)
    bo, cy = (
        await client.join("Bo", PASSWORD, faction="folk"),
        await client.join("Cy", PASSWORD, faction="guard"),
    )
    await cy.move("Guard Post")
    await listen_to(page, bo)
    await click(await tab(page, "You"), "Every action…")
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 10"))
    for gold in (1, 1, 1, 2, 3, 4, 5):
        await bo.pay(bo.find("Ada"), gold)
    await cy.confiscate(cy.find("Ada"))
    await expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Cy searched you")
    await page.keyboard.press("Escape")
    await page.clock.run_for(250)
    await expect(alert.locator(".notice")).to_have_count(2)
    await expect(alert).to_contain_text(
        "Bo paid you 1 gold in the Guard Post.\N{MULTIPLICATION SIGN}3"
    )
    for size in (LAPTOP, PHONE, SIDEWAYS):
        await page.set_viewport_size(size)
        await page.clock.run_for(250)
        assert not await page.evaluate(COVERED)
    await page.clock.resume()
    await expect_accessible(page)
    await read(page, "Bo paid you 3 gold", "There is more from Bo")
    await page.get_by_text("Past notices", exact=True).click()
    await expect(page.locator(".past-notices .notice")).to_have_count(8)


async def test_a_notice_moves_off_a_speech_bubble(page, server):
    """Neither lasts, so the notice is the one of a lost connection, and the bubble a stand-in."""
    async with Proxy(server.url) as proxy:
        await join(page, proxy.url)
    await expect(page.get_by_role("alert")).to_contain_text("The connection was lost")
    bubble = await page.evaluate_handle("""() => {
        const { x, y, width, height } = document.querySelector(".notices").getBoundingClientRect();
        const bubble = document.body.appendChild(document.createElement("div"));
        bubble.className = "art-bubble";
        const box = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
        Object.assign(bubble.style, { position: "fixed", pointerEvents: "none", ...box });
        return bubble;
    }""")
    await page.wait_for_function(
        """(bubble) => {
            const notices = document.querySelector(".notices").getBoundingClientRect();
            const { top, bottom } = bubble.getBoundingClientRect();
            return Math.min(bottom, notices.bottom) - Math.max(top, notices.top) < 8;
        }""",
        arg=bubble,
    )
