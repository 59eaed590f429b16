from playwright.async_api import expect

from overheard_client import connect
from overheard_server.world.views.viewer import FACTS_IN_VIEW
from tests.support.processes import serve
from tests.web.page import PASSWORD, TOWN, click, expect_room, join, panel, submit, walk


async def test_logging_out_needs_the_password_to_come_back(page, server):
    await join(page, server.url)
    await walk(page, "Back Lane")
    await click(page, "Log out")
    await expect(page.get_by_label("Name")).to_be_visible()
    await page.reload()
    await submit(page, "Ada", "a guess")
    await expect(page.get_by_role("alert")).to_contain_text("not its password")
    await submit(page, "Ada", PASSWORD)
    await expect_room(page, "Back Lane")


async def test_the_chosen_faction_is_joined(page, server):
    await page.goto(server.url)
    await expect(page.get_by_label("Town Guard")).to_be_checked()
    await page.get_by_label("Thieves Guild").check()
    await submit(page, "Ada", PASSWORD)
    await expect(page.get_by_role("banner")).to_contain_text("Thieves Guild")


async def test_an_unknown_world_is_said_in_words(page, server):
    await page.goto(f"{server.url}?world=nowhere")
    await expect(page.get_by_role("status")).to_contain_text("no such world")


async def test_a_second_tab_takes_over_and_the_first_can_take_it_back(page, server):
    await join(page, server.url)
    second = await page.context.new_page()
    await second.goto(server.url)
    await walk(second, "Back Lane")
    await expect(page.get_by_role("alert")).to_contain_text("another tab")
    await click(page, "Play here instead")
    await expect_room(page, "Back Lane")
    await expect(second.get_by_role("alert")).to_contain_text("another tab")


async def test_facts_older_than_the_view_are_paged_in(page, server):
    await join(page, server.url)
    async with connect(server.url) as client:
        ada = await client.join("Ada", PASSWORD)
        await ada.drop(gold=2)
        for _ in range(FACTS_IN_VIEW):
            await ada.move(ada.find("Back Lane"))
            await ada.move(ada.find("Guard Post"))
    journal, old = panel(page, "Journal"), "You dropped 2 gold"

    await click(page, "Play here instead")
    await expect(journal).to_contain_text(old)

    await page.reload()
    await expect(journal).to_contain_text("loaded dice")
    await expect(journal).not_to_contain_text(old)
    await click(journal, "Show earlier")
    await expect(journal).to_contain_text(old)


async def test_play_resumes_after_the_server_restarts(page, server, tmp_path):
    await join(page, server.url)
    await walk(page, "Back Lane")
    server.stop()
    await expect(page.get_by_role("alert")).to_contain_text("connection was lost")
    with serve(tmp_path / "data", TOWN, port=server.port):
        await expect(page.get_by_role("alert")).to_be_empty()
        await expect_room(page, "Back Lane")
        await walk(page, "Guard Post")
