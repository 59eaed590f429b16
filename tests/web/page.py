"""The page, driven by what a player sees on it."""

from pathlib import Path

from playwright.async_api import Locator, Page, expect

TOWN = Path(__file__).with_name("town.toml")
PASSWORD = "a secret"


def panel(page: Page, name: str) -> Locator:
    return page.get_by_role("region", name=name, exact=True)


async def click(within: Page | Locator, button: str) -> None:
    await within.get_by_role("button", name=button, exact=True).click()


async def submit(page: Page, name: str, password: str) -> None:
    await page.get_by_label("Name").fill(name)
    await page.get_by_label("Password").fill(password)
    await click(page, "Play")


async def join(page: Page, url: str, name: str = "Ada") -> None:
    """As the default faction, which starts in the Guard Post."""
    await page.goto(url)
    await submit(page, name, PASSWORD)
    await expect_room(page, "Guard Post")


async def walk(page: Page, room: str) -> None:
    await click(page.get_by_role("group", name="Exits"), room)
    await expect_room(page, room)


async def expect_room(page: Page, room: str) -> None:
    await expect(page.get_by_role("heading", name=room, exact=True)).to_be_visible()
