"""A press does what was meant, once, or nothing."""

import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.processes import serve
from tests.web.page import (
    PASSWORD,
    button,
    click,
    expect_room,
    join,
    listen_to,
    panel,
    reload,
    select,
    submit,
    tab,
)

MISCHIEF = Path(__file__).with_name("mischief.toml")
# Each press that reaches the page, past its guard, in a corner that the test lays out.
PRESSES = """() => {
    document.body.innerHTML = `<button id=a>A</button><button id=b>B</button>
        <p data-repeats><button id=pad>Pad</button></p>`;
    window.presses = [];
    document.body.onclick = ({ target }) => presses.push(target.id);
}"""


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path / "data", MISCHIEF) as running:
        yield running


async def middle(control):
    box = await control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def test_only_the_second_half_of_a_double_press_is_ignored(new_page, server):
    page = await new_page(has_touch=True)
    await page.goto(server.url)
    await expect(page.get_by_label("Name")).to_be_visible()
    await page.evaluate(PRESSES)
    a, b, pad = (page.locator(f"#{id}") for id in ("a", "b", "pad"))

    async def presses():
        return await page.evaluate("presses.splice(0).join(' ')")

    await a.dblclick()
    await b.click()
    await a.click()
    await pad.dblclick()
    assert await presses() == "a b a pad pad"

    # These carry their own times, so that a busy machine cannot part them.
    device = await page.context.new_cdp_session(page)
    now = await page.evaluate("Date.now() / 1000")

    async def tap(control, at):
        x, y = await middle(control)
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": now + at}
            await device.send("Input.dispatchTouchEvent", event)

    async def enter(at, **more):
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "timestamp": now + at}
        await device.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r", **key, **more}
        )
        await device.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})

    for control, at in ((a, 1), (a, 1.15), (b, 1.3), (b, 2.3)):
        await tap(control, at)
    await page.wait_for_function("() => presses.length >= 3")
    assert await presses() == "a b b"

    await a.focus()
    await enter(3)
    await enter(3.15)
    await enter(4, autoRepeat=True)
    await b.focus()
    await enter(4.1)
    await enter(5)
    assert await presses() == "a b b"

    # A button that changes its words under the pointer cannot be pressed until they can be read.
    await page.clock.install()
    await page.clock.pause_at(now + 600)
    await page.mouse.move(*await middle(a))
    await a.evaluate("(button) => (button.textContent = 'Z')")
    await page.mouse.click(*await middle(a))
    assert await presses() == ""
    await page.clock.run_for(400)
    await page.mouse.click(*await middle(a))
    assert await presses() == "a"


async def test_an_action_is_sent_once_and_can_be_cancelled_until_it_is(page, proxy, client):
    alert, dialog = page.get_by_role("alert"), page.get_by_role("dialog")
    await join(page, proxy.url)
    bo = await client.join("Bo", PASSWORD, faction="folk")
    await listen_to(page, bo)

    async def settle():
        """All that the page has sent so far has reached Bo."""
        paid = bo.gold
        await card.get_by_label("Gold").fill("1")
        await click(card, "Pay Bo")
        assert await bo.until(lambda: bo.gold > paid, 30)
        await expect(card.get_by_label("Gold")).to_have_value("")

    card = await select(page, "Bo")
    await card.get_by_label("Gold").fill("2")
    await button(card, "Pay Bo").dblclick()
    await expect(alert).to_contain_text("You paid Bo 2 gold")

    # The payment arrives but its reply does not, and the player presses again and again.
    await card.get_by_label("Gold").fill("3")
    proxy.stall(requests=False)
    for _ in range(2):
        await click(card, "Pay Bo")
    await expect(alert).to_contain_text("stalled")
    await card.get_by_label("Gold").press("Enter")
    await expect(button(card, "Pay Bo")).to_have_attribute("aria-busy", "true")

    # What is pressed in a stall waits, and goes with its dialog.
    await click(card, "Offer Bo a quest…")
    await dialog.get_by_label("Title").fill("Fetch it")
    await dialog.get_by_label("They must").select_option(label="Bring me an item")
    await dialog.get_by_label("Which item").select_option(label="Silver watch")
    await click(dialog, "Do it")
    await expect(button(dialog, "Do it")).to_have_attribute("aria-busy", "true")
    await page.keyboard.press("Escape")
    proxy.resume()
    await expect(alert).not_to_contain_text("stalled")
    await settle()
    assert (bo.gold, len(bo.quests)) == (26, 0)

    await click(card, "Offer Bo a quest…")
    await button(dialog, "Do it").dblclick()
    await expect(dialog).to_have_count(0)
    await settle()
    assert len(bo.quests) == 1

    # "Stop" takes back a proposal, even one that is still on its way.
    proxy.stall()
    await click(card, "Trade")
    await click(panel(page, "Goal"), "Stop")
    proxy.resume()
    await settle()
    assert not bo.conversation.traders

    await bo.trade_with(bo.find("Ada"))
    await tab(page, "Map")
    await expect(alert).to_contain_text("Bo would like to trade")
    await click(page, "See the offer")
    await expect(panel(page, "Trade")).to_be_visible()
    await bo.trade_offer(gold=2)
    await bo.trade_ready()
    await expect(panel(page, "Trade")).to_contain_text("Agreed")
    await click(page, "Agree")
    await expect(alert).to_contain_text("a deal with Bo. You gave nothing, and got 2 gold.")


async def test_every_way_out_of_a_race_asks_first(page, server, client):
    asking = page.get_by_role("alertdialog")
    await join(page, server.url)
    bo = await client.join("Bo", PASSWORD, faction="folk")
    race = await bo.play("pears")
    await click(page, "Take them on")
    await expect(button(page, "Forfeit")).to_be_visible()

    await click(await tab(page, "You"), "Log out")
    await expect(asking).to_contain_text("your stake of 3 gold")
    await click(asking, "Keep playing")
    await click(await tab(page, "Map"), "Walk to Cells")
    await expect(button(asking, "Keep playing")).to_be_focused()
    await page.keyboard.press("Escape")
    assert not race.over

    # The question goes when the race does.
    await click(page, "Walk to Cells")
    await expect(asking).to_be_visible()
    await bo.quit_game()
    await expect(asking).to_have_count(0)
    await expect(panel(page, "Game")).to_contain_text("You won!")

    race = await bo.play("pears")
    await click(page, "Take them on")
    await expect(button(page, "Forfeit")).to_be_visible()
    await click(page, "Walk to Cells")
    await click(asking, "Walk away")
    await expect_room(page, "Cells")
    await expect(page.get_by_role("alert")).to_contain_text("3 gold lost")


async def test_a_slip_at_the_door_costs_no_character_and_no_sign_in(page, server, client):
    await client.join("Adaline", PASSWORD)
    await page.goto(server.url)
    await submit(page, "Adalnie", "x" * 300)
    await expect(page.get_by_role("alert")).to_have_text(
        "The password is too long: it can have at most 256 characters."
    )
    await submit(page, "Adalnie", PASSWORD)
    await expect(page.get_by_role("alertdialog")).to_contain_text("Nobody here is called “Adalnie”")
    await click(page, "Correct my name")
    await submit(page, "Adalnie", "so it was not made")
    await click(page, "Make a new character")
    await expect_room(page, "Guard Post")

    # A second tab takes over, logs out, and signs in anew.
    second = await page.context.new_page()
    await second.goto(server.url)
    await click(await tab(second, "You"), "Log out")
    await submit(second, "Bo", PASSWORD)
    await expect_room(second, "Guard Post")
    await click(page, "Play here instead")
    await expect(page.get_by_role("alert")).to_contain_text("signed out")
    await second.clock.install()
    await reload(second)
    await expect(second.get_by_role("banner")).to_contain_text("Bo")

    clock = second.locator(".status .town span")
    day = re.match(r"Day \d+", await clock.inner_text())[0]
    before = await clock.inner_text()
    await second.clock.set_system_time(4e9)
    await second.clock.fast_forward(10_000)
    await expect(clock).not_to_have_text(before)
    await expect(clock).to_contain_text(f"{day},")
