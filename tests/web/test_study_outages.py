"""A study's pages when the connection fails, on an old phone that is turned sideways."""

from playwright.async_api import expect

from tests.server.harness import until
from tests.studies.prolific import ids
from tests.studies.test_routes import running
from tests.web.network import Proxy
from tests.web.page import SIDEWAYS, button, click, expect_fit_for_fingers, panel
from tests.web.test_study import inspect, reach
from tests.web.test_study_pages import SURVEY, address

OLD_BROWSER = "delete AbortSignal.timeout"


async def old_phone(new_page):
    page = await new_page(viewport=SIDEWAYS, has_touch=True, reduced_motion="reduce")
    await page.add_init_script(OLD_BROWSER)
    return page


async def seconds_left(page):
    minutes, seconds = (await page.get_by_role("timer").inner_text()).split(":")
    return 60 * int(minutes) + int(seconds)


async def test_the_clock_stops_with_the_town_and_a_withdrawal_is_not_hidden(new_page, tmp_path):
    page = await old_phone(new_page)
    await page.clock.install()
    bar = page.get_by_role("complementary", name="Study")
    async with running(tmp_path, group_size=1) as (runner, _, url), Proxy(url) as proxy:
        await page.goto(address(proxy.url.rstrip("/"), ids("ada")))
        await reach(page, "Before you begin")
        proxy.stall()
        await click(page, "I agree to take part")
        # The agreement is on its way, so a refusal would seem to be taken and would not be.
        await expect(button(page, "I do not agree")).to_be_disabled()
        proxy.resume()
        await click(page, "I am ready")
        await expect(panel(page, "Room")).to_be_visible()
        await expect_fit_for_fingers(bar)
        assert await page.evaluate("document.documentElement.scrollHeight <= innerHeight")

        ada = runner.find("ada")
        host = runner.gateway.running_world(ada.world)
        host.pause()
        await expect(bar).to_contain_text("(stopped)")
        host.resume()
        await expect(bar).not_to_contain_text("(stopped)")

        # A minute passes for the page, and next to none in the town.
        proxy.stall()
        before = await seconds_left(page)
        await page.clock.run_for(60_000)
        await expect(bar).to_contain_text("(stopped)")
        stopped_at = await seconds_left(page)
        assert 0 < before - stopped_at <= 7
        proxy.resume()
        await page.clock.run_for(2_000)
        await expect(bar).not_to_contain_text("(stopped)")
        assert await seconds_left(page) <= stopped_at

        proxy.stall()
        await click(page, "Withdraw")
        await expect_fit_for_fingers(page.get_by_role("dialog"))
        await click(page, "Withdraw and erase my answers")
        await page.keyboard.press("Escape")
        await page.clock.run_for(5_000)
        await reach(page, "Withdrawing")
        await expect(page.get_by_text("The connection was lost.")).to_be_visible()
        assert ada.ending is None
        proxy.resume()
        await reach(page, "You have withdrawn")
        assert ada.ending == "withdrawn"


async def test_with_no_debriefing_the_code_follows_the_survey(new_page, tmp_path):
    page = await old_phone(new_page)
    design = {"group_size": 1, "play_minutes": 0.001, "survey": SURVEY[:1], "debriefing": " "}
    async with running(tmp_path, **design) as (runner, _, url):
        await page.goto(address(url, ids("ada")))
        for heading, step in (
            ("Before you begin", "I agree to take part"),
            ("How it works", "I am ready"),
        ):
            await reach(page, heading)
            await expect_fit_for_fingers(page)
            await click(page, step)
        await page.get_by_label("Agree", exact=True).check()
        await expect_fit_for_fingers(page)
        await click(page, "Finish the survey")
        await inspect(page, "Thank you for taking part")
        await expect_fit_for_fingers(page)
        await until(lambda: runner.find("ada").stage == "done")
        await expect(page.get_by_label("Your completion code")).to_have_value(
            runner.find("ada").code
        )
