"""A browser's window, driven by what a player sees in it."""

from pathlib import Path

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.page import HISTORY_SETTLED, PASSWORD

PATIENCE_SECONDS = 30
# The page was redrawn between finding something and pressing it.
REDRAWN = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
# An exact name is preferred to one that only begins so. An open dialog hides all else.
FIND = """
const [name, within] = arguments;
const scope = within ? document.querySelector(within)
    : [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
const nameOf = (control) => (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent)
    .replace(/\\s+/g, " ").trim();
const CONTROLS = "button, a, summary, input, select, textarea, [role=button]";
const ready = [...scope?.querySelectorAll(CONTROLS) ?? []]
    .filter((control) => control.getClientRects().length)
    .filter((control) => !control.matches(":disabled, [aria-disabled=true], [inert] *"));
const found = ready.find((control) => nameOf(control) === name)
    ?? ready.find((control) => nameOf(control).startsWith(name));
const moving = ({ effect, playState }) => playState === "running"
    && effect.getComputedTiming().endTime < 2000 && effect.target.contains(found);
if (document.getAnimations().some(moving)) return null;
if (found) {
    const { x, y, width, height } = found.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!found.contains(onTop)) found.scrollIntoView({ block: "center" });
}
return found;
"""
WATCH_FOR_FAULTS = """
window.faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""
UNTIL_DRAWN = """
const ending = document.getAnimations().filter((a) => a.effect.getComputedTiming().endTime < 2000);
return Promise.allSettled(ending.map((animation) => animation.finished))
    .then(() => new Promise(requestAnimationFrame))
    .then(() => new Promise(requestAnimationFrame));
"""
ON_BOARD = """
const { x, y } = new DOMPoint(...arguments)
    .matrixTransform(document.querySelector("svg.field").getScreenCTM());
return [Math.round(x), Math.round(y)];
"""


def region(name: str) -> str:
    return f'[aria-label="{name}"]'


class Window:
    """`within` is a CSS selector. A script error or a breach of the content policy fails."""

    def __init__(self, driver, screenshots: Path) -> None:
        self.driver, self._screenshots = driver, screenshots

    def until(self, condition, failure: str):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, REDRAWN)
        return wait.until(lambda _: condition(), failure)

    def resize(self, size) -> None:
        """To this size inside its frame."""
        frame = self.driver.execute_script(
            "return [outerWidth - innerWidth, outerHeight - innerHeight]"
        )
        self.driver.set_window_size(size["width"] + frame[0], size["height"] + frame[1])

    def open(self, url: str) -> None:
        self._load(lambda: self.driver.get(url))

    def reload(self) -> None:
        self._let_history_settle()
        self._load(self.driver.refresh)

    def back(self) -> None:
        self._let_history_settle()
        self.driver.execute_script("history.back()")

    def _let_history_settle(self) -> None:
        script = f"return ({HISTORY_SETTLED})()"
        self.until(lambda: self.driver.execute_script(script), "A closed dialog kept its entry")

    def _load(self, navigate) -> None:
        faults = self.driver.execute_script("return window.faults?.splice(0)")
        navigate()
        self.driver.execute_script(WATCH_FOR_FAULTS)
        assert not faults

    def find(self, name: str, within: str = ""):
        return self.until(lambda: self.driver.execute_script(FIND, name, within), f"No {name!r}")

    def click(self, *names: str, within: str = "") -> None:
        for name in names:
            self.until(lambda name=name: self.find(name, within).click() is None, f"Hidden: {name}")

    def double_click(self, name: str) -> None:
        ActionChains(self.driver).double_click(self.find(name)).perform()

    def click_board(self, x: float, y: float) -> None:
        """At a point in the units of the game's drawing."""
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(
            *self.driver.execute_script(ON_BOARD, x, y)
        )
        actions.click().perform()

    def fill(self, label: str, text: str) -> None:
        field = self.find(label)
        self.driver.execute_script("arguments[0].focus(); arguments[0].select()", field)
        field.send_keys(text)

    def enter(self, label: str, text: str) -> None:
        """Enter goes apart, as Firefox's driver types a string without letting the page redraw."""
        self.fill(label, text)
        self.press(Keys.ENTER)

    def choose(self, label: str, option: str) -> None:
        Select(self.find(label)).select_by_visible_text(option)

    def press(self, *keys: str) -> None:
        ActionChains(self.driver).send_keys(*keys).perform()

    def text(self, within: str = "body") -> str:
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return " ".join(self.driver.execute_script(script, within).split())

    def see(self, words: str, within: str = "body") -> None:
        self.until(lambda: words in self.text(within), f"No {words!r} in {within}")

    def see_picture(self, label: str) -> None:
        """One whose label begins so."""
        selector = f'[role=img][aria-label^="{label}"]'
        self.until(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector), f"No {label!r}")

    def screenshot(self, name: str) -> None:
        """For a person to look at. Nothing may stick out at the side."""
        self._screenshots.mkdir(parents=True, exist_ok=True)
        self.driver.execute_script(UNTIL_DRAWN)
        self.driver.save_screenshot(self._screenshots / f"{name}.png")
        assert self.driver.execute_script(
            "return document.documentElement.scrollWidth <= innerWidth"
        )

    def join(self, url: str, name: str) -> None:
        self.open(url)
        self.fill("Name", name)
        self.fill("Password", PASSWORD)
        self.click("Play")
        self.see(name, ".status")

    def tab(self, name: str) -> None:
        self.click(name, within="[role=tablist]")

    def select(self, name: str) -> None:
        self.click(name, within=region("Room"))

    def walk(self, room: str) -> None:
        self.select(f"Go to {room}")
        self.see(room, f"{region('Room')} h2")

    def follow(self, *steps: str) -> None:
        self.click(*steps, within=region("Goal"))
