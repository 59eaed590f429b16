"""The server that the operator's page came from, and that runs its world, is killed."""

import asyncio
import signal

from playwright.async_api import expect

from overheard_client import connect
from tests.cluster.servers import serve_shared
from tests.support.postgres import database_url, postgres, sql  # noqa: F401
from tests.web.page import PASSWORD, TOWN, button, click
from tests.web.test_failover import until_it_knows


async def test_the_page_moves_with_its_key_and_place_and_gives_orders(page, database_url):  # noqa: F811
    def start():
        return serve_shared(database_url, "--lease-seconds", 4, scenario=TOWN)

    with start() as owner:
        async with connect(await asyncio.to_thread(lambda: owner.url)) as client:
            ann, bo = [await client.join(name, PASSWORD, faction="guard") for name in ("Ann", "Bo")]
            await bo.say("Oaf")
            await client.request("report", {"agent": ann.id, "target": bo.id, "quote": "Oaf"})
        with start() as heir:
            await until_it_knows(owner.url, await asyncio.to_thread(lambda: heir.url))
            await until_it_knows(heir.url, owner.url)
            ((key,),) = sql(database_url, "SELECT key FROM operator_key")
            async with page.expect_response("**/api/operator/servers"):
                await page.goto(f"{owner.url}operator#key={key}")
            await click(page, "Reports 1")
            await click(page, "Close the report")
            await expect(button(page, "Reopen")).to_be_visible()
            await asyncio.to_thread(owner.stop, signal.SIGKILL)

            await page.wait_for_url(f"{heir.url}operator?world=stillwater#tab=Reports")
            await click(page, "Pause the town")
            await expect(page.get_by_text("Paused", exact=True)).to_be_visible()
            await expect(page.get_by_role("alert")).to_be_empty()
            await click(page, "Reopen")
            await expect(button(page, "Reports 1")).to_be_visible()
        assert "Traceback" not in heir.output
