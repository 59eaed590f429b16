"""The page, driven by what a player sees on it."""

from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import Locator, Page, expect

TOWN = Path(__file__).with_name("town.toml")
AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
PASSWORD = "a secret"
PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1280, "height": 720}
SIDEWAYS = {"width": 863, "height": 360}

# A button that appears under the pointer is held back for 0.4 s. Playwright would wait twice that.
UNTIL_READ = """async (button) => {
    for (let tries = 0; tries < 25 && button.ariaDisabled === "true"; tries++) {
        await new Promise((done) => setTimeout(done, 20));
    }
}"""

# Closing a dialog steps back over its history entry, which the browser does in its own time. That
# step can undo a navigation that is begun meanwhile.
HISTORY_SETTLED = """() =>
    (history.state?.dialogs ?? 0) === document.querySelectorAll("dialog[open]").length"""

# Headless Chromium never hides a tab, so this does to the page what a browser would.
HIDE = """() => {
    const { requestAnimationFrame, cancelAnimationFrame, setTimeout } = window;
    const frames = new Map();
    let lastFrame = 1e9;
    const announce = (state, focus) => {
        const facts = { visibilityState: state, hidden: state === "hidden" };
        for (const [name, value] of Object.entries(facts)) {
            Object.defineProperty(document, name, { value, configurable: true });
        }
        dispatchEvent(new Event(focus));
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    };
    window.requestAnimationFrame = (draw) => (frames.set(++lastFrame, draw), lastFrame);
    window.cancelAnimationFrame = (id) => frames.delete(id) || cancelAnimationFrame(id);
    window.setTimeout = (run, ms = 0, ...rest) => setTimeout(run, Math.max(ms, 1000), ...rest);
    announce("hidden", "blur");
    return { show() {
        Object.assign(window, { requestAnimationFrame, cancelAnimationFrame, setTimeout });
        announce("visible", "focus");
        for (const draw of frames.values()) requestAnimationFrame(draw);
    } };
}"""


def panel(page: Page, name: str) -> Locator:
    return page.get_by_role("region", name=name, exact=True)


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


async def click(within: Page | Locator, name: str) -> None:
    await button(within, name).click()


async def tab(page: Page, name: str) -> Locator:
    await page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel", name=name)


async def submit(page: Page, name: str, password: str) -> None:
    await page.get_by_label("Name").fill(name)
    await page.get_by_label("Password").fill(password)
    await click(page, "Play")


async def join(page: Page, url: str, name: str = "Ada", room: str = "Guard Post") -> None:
    """As the default faction."""
    await page.goto(url)
    await submit(page, name, PASSWORD)
    await expect_room(page, room)


async def walk(page: Page, room: str) -> None:
    await click(panel(page, "Room"), f"Go to {room}")
    await expect_room(page, room)


async def select(page: Page, name: str) -> Locator:
    await click(panel(page, "Room"), name)
    return panel(page, "Selected")


async def follow(page: Page, *steps: str) -> None:
    for step in steps:
        await button(panel(page, "Goal"), step).evaluate(UNTIL_READ)
        await click(panel(page, "Goal"), step)


async def history_settled(page: Page) -> None:
    await page.wait_for_function(HISTORY_SETTLED)


async def reload(page: Page) -> None:
    await history_settled(page)
    await page.reload()


async def go_back(page: Page) -> None:
    await history_settled(page)
    await page.go_back()


async def listen_to(page: Page, caller) -> None:
    """A character played by the Python client starts a conversation with Ada."""
    await caller.converse(caller.find("Ada"))
    await click(page, "Listen")
    assert await caller.until(lambda: caller.conversation, 30)


async def expect_room(page: Page, room: str) -> None:
    await expect(page.get_by_role("heading", name=room, exact=True)).to_be_visible()


async def expect_accessible(page: Page) -> None:
    """Nothing serious by axe-core, and no sideways scrolling."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text())
    findings = await page.evaluate(
        """async () => (await axe.run({resultTypes: ["violations"]})).violations
            .filter(({impact}) => impact === "serious" || impact === "critical")
            .flatMap(({id, nodes}) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`))"""
    )
    assert not findings, "\n".join(findings)
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


async def expect_fit_for_fingers(within: Page | Locator) -> None:
    """Every control on show is at least 44 px each way. A label counts for the box inside it."""
    small = await within.locator("button, a, input, select, textarea, summary").evaluate_all(
        """(controls) => controls.filter((control) => control.checkVisibility())
            .map((control) => control.closest("label") ?? control)
            .map((control) => [control, control.getBoundingClientRect()])
            .filter(([, box]) => Math.round(Math.min(box.width, box.height)) < 44)
            .map(([control, box]) => `${box.width}x${box.height} ${control.outerHTML}`)"""
    )
    assert not small, "\n".join(small)


@asynccontextmanager
async def in_background(page: Page):
    """The tab is hidden for the block: it draws no frames, and a new timeout takes a second."""
    tab = await page.evaluate_handle(HIDE)
    yield
    await tab.evaluate("(tab) => tab.show()")
