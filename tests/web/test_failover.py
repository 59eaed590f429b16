"""In a browser, the server that served the page and ran the game dies."""

import asyncio
import signal
from contextlib import AsyncExitStack, ExitStack

import aiohttp
from playwright.async_api import expect

from overheard_scenarios import parse_scenario
from overheard_server.gateway.startup import world_id
from overheard_server.store.postgres import Database
from overheard_server.store.source import read_transaction
from overheard_server.studies.record_store import read_study
from tests.cluster.servers import member_of
from tests.server.harness import until
from tests.support.postgres import database_url, postgres, sql  # noqa: F401
from tests.support.processes import Running
from tests.web.page import TOWN, button, click, expect_room, follow, join, panel, reload
from tests.web.test_study import STUDY, rate, reach


async def test_a_player_stays_signed_in_and_an_unanswered_step_is_taken_once(page, database_url):  # noqa: F811
    town = parse_scenario(TOWN.read_text(), TOWN.name)
    async with AsyncExitStack() as life:
        owner = await life.enter_async_context(member_of(database_url, town))
        async with member_of(database_url, town) as heir:
            heir.gateway.default = "another-town"
            await until(lambda: len(owner.servers) == 2)
            await page.add_init_script("delete AbortSignal.timeout")  # As in an older browser.
            await join(page, owner.url)
            await page.get_by_role("tab", name="Map").click()
            heard = asyncio.Event()
            owner.gateway.request = lambda _, event, *__: event == "act" and heard.set()
            await click(panel(page, "Room"), "Go to Back Lane")
            await asyncio.wait_for(heard.wait(), 30)
            await life.aclose()

            await page.wait_for_url(f"{heir.url}?world={world_id(town)}#tab=map")
            await reload(page)
            await expect_room(page, "Back Lane")
    assert sql(database_url, "SELECT epoch FROM log WHERE cause = 'move'") == [(2,)]


async def until_it_knows(url, other):
    """A page that was served sooner would be barred from the other, and reload itself there."""
    async with asyncio.timeout(60):
        while True:
            async with aiohttp.request("GET", f"{url}healthz") as response:
                if other.rstrip("/") in response.headers["Content-Security-Policy"]:
                    return
            await asyncio.sleep(0.05)


async def test_a_participant_plays_on_with_a_new_cast(page, database_url, tmp_path):  # noqa: F811
    text = STUDY.read_text().replace("group_size = 2", "group_size = 1")
    text = text.replace("play_quests = 2", "play_quests = 1")
    (study := tmp_path / "study.toml").write_text(text)
    (tmp_path / "errands.toml").write_text(STUDY.with_name("errands.toml").read_text())
    where = ["--host", "127.0.0.1", "--port", 0, "--lease-seconds", 5, "--database", database_url]
    with ExitStack() as running:
        servers = [running.enter_context(Running("study", "run", study, *where)) for _ in range(2)]
        urls = [await asyncio.to_thread(lambda s=server: s.url) for server in servers]
        for url, other in (urls, urls[::-1]):
            await until_it_knows(url, other)
        await page.goto(f"{urls[0]}?PROLIFIC_PID=ann&SESSION_ID=x1")
        await click(page, "I agree to take part")
        await click(page, "I am ready")
        await follow(page, "Talk to Captain Rook", "Accept", "Pick it up")
        await expect(button(panel(page, "Goal"), "Turn in")).to_be_visible()
        last, doomed = sorted(servers, key=lambda server: "runs world-001" in server.output)
        await page.goto(f"{doomed.url}?PROLIFIC_PID=ann&SESSION_ID=x1")
        await expect(button(panel(page, "Goal"), "Turn in")).to_be_visible()
        await asyncio.to_thread(doomed.stop, signal.SIGKILL)

        await page.wait_for_url(f"{last.url}?PROLIFIC_PID=ann&SESSION_ID=x1")
        await follow(page, "Turn in")
        await expect(page.get_by_text("This quest has yet to be rated.")).to_be_visible()
        await rate(page, "Agree")
        await reach(page, "About you")
    with read_transaction(Database(database_url)) as connection:
        (answers,) = read_study(connection).answers.values()
    assert list(answers.values()) == [{"sense": 4}]
    assert "Traceback" not in last.output and last.process.returncode == 0
