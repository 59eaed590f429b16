"""An open page follows its server to the next draft of a scenario, and to another language."""

import asyncio
import re

from playwright.async_api import expect

from tests.support.processes import play
from tests.web.page import PASSWORD, TOWN, expect_room, join, submit

TEXT = TOWN.read_text().partition("[[cast]]")[0]


async def test_the_page_carries_on_in_each_new_draft(page, tmp_path):
    (file := tmp_path / "town.toml").write_text(TEXT)
    with play(tmp_path / "data", file, "--watch") as server:
        await page.goto(await asyncio.to_thread(lambda: server.url))
        await expect(page.get_by_label("Password")).to_be_visible()
        file.write_text(renamed := re.sub("name = .*", 'name = "Second Draft"', TEXT, count=1))
        await expect(page.get_by_role("heading", name="Second Draft")).to_be_visible()
        await submit(page, "Ada", PASSWORD)
        await expect_room(page, "Guard Post")

        file.write_text(f"{renamed}\n[rooms")
        await expect(page.get_by_text("Not reloaded").first).to_contain_text("town.toml:")
        file.write_text(TEXT.replace("Guard Post", "Gate Lodge"))
        await expect_room(page, "Gate Lodge")


async def test_a_token_does_not_lead_back_into_the_other_language(page, tmp_path):
    (file := tmp_path / "town.toml").write_text(TEXT)
    with play(tmp_path / "data", file) as english:
        await join(page, await asyncio.to_thread(lambda: english.url))
    with play(tmp_path / "data", file, "--language", "es", port=english.port):
        await expect(page.get_by_label("Contraseña")).to_be_visible()
