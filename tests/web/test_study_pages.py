"""A study's pages as people really use them: on phones, in hidden tabs, on two devices."""

from urllib.parse import urlencode

from playwright.async_api import expect

from tests.server.harness import until
from tests.studies.prolific import ids, key_server, signed_link
from tests.studies.test_admission import AT_PROLIFIC, CODES
from tests.studies.test_routes import Visitor, on_disk, running
from tests.web.page import PHONE, button, click, reload
from tests.web.test_study import inspect, reach

HIDDEN = "Object.defineProperty(document, 'hidden', { get: () => !!window.inBackground });"
WAKE_LOCK = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
"""
ON_A_CHOICE = "([x, y]) => !!document.elementFromPoint(x, y).closest('.picks label')"
COUNT = {"id": "count", "text": "How many?", "type": "number", "required": False}
PICK = {"id": "pick", "text": "Which?", "type": "choice", "choices": list("ABCDEFGHIJKL")}
SURVEY = [
    {"name": "First", "questions": [COUNT, {"id": "fun", "text": "It was fun."}]},
    {"name": "Second", "questions": [PICK]},
]


def address(url, link):
    return f"{url}/?{urlencode(link)}"


async def to_the_survey(runner, url):
    await (ada := Visitor(url)).post("enter", **ids("ada"))
    await ada.post("consent", agreed=True)
    await ada.post("ready")
    await until(lambda: not runner.gateway.running_worlds)
    return runner.stored.answers[runner.find("ada").id]


async def test_each_way_out_leads_back_to_prolific(page, tmp_path):
    back = page.get_by_role("link", name="Back to Prolific")
    design = {"group_size": 1, "places": 1, **CODES}
    async with key_server() as (_, tokens), running(tmp_path, tokens, **design) as (_, _, url):
        await page.goto(address(url, signed_link(url, "ada")))
        await click(page, "I do not agree")
        await inspect(page, "Thank you for considering it")
        assert "prolific_token" not in page.url
        await reload(page)
        await expect(page.get_by_text("return your submission")).to_be_visible()
        await expect(back).to_be_visible()
        assert not on_disk(tmp_path).identities

        await click(page, "Read about the study again")
        await click(page, "I agree to take part")
        await click(page, "I am ready")
        await click(page, "Withdraw")
        await click(page, "Withdraw and erase my answers")
        for _ in range(2):
            await expect(page.get_by_label("Your completion code")).to_have_value("PART5678")
            onward = page.get_by_role("link", name="Finish at")
            await expect(onward).to_have_attribute("href", f"{AT_PROLIFIC}PART5678")
            await reload(page)

        await page.goto(address(url, signed_link(url, "late")))
        await inspect(page, "This study is full")
        await expect(page.get_by_text("return your submission")).to_be_visible()
        await expect(back).to_be_visible()


async def test_a_tab_in_the_background_takes_its_seat_and_keeps_the_screen_on(page, tmp_path):
    await page.add_init_script(HIDDEN + WAKE_LOCK)
    async with running(tmp_path) as (runner, _, url):
        # A bare id brings her back too, in the same browser.
        for step in ("I agree to take part", "I am ready"):
            await page.goto(address(url, {"PROLIFIC_PID": "ada"}))
            async with page.expect_response(lambda reply: reply.url.endswith(("consent", "ready"))):
                await click(page, step)
        await reach(page, "Waiting for the others")
        await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert await page.evaluate("inBackground = true, locks") == 1

        await (bob := Visitor(url)).enter("bob")
        await bob.post("consent", agreed=True)
        await bob.post("ready")
        ada = runner.find("ada")
        await until(lambda: ada.agent in runner.gateway.running_world(ada.world).sessions)
        assert "The game has begun" in await page.title()
        runner.withdraw(ada)
        await reach(page, "You have withdrawn")
        await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert await page.evaluate("locks") == 0


async def test_only_what_was_meant_is_saved(new_page, tmp_path):
    phone = await new_page(viewport=PHONE, has_touch=True, reduced_motion="reduce")
    laptop = await new_page(reduced_motion="reduce")
    async with running(tmp_path, group_size=1, play_minutes=0.001, survey=SURVEY) as (
        runner,
        _,
        url,
    ):
        answers = await to_the_survey(runner, url)
        for device in (phone, laptop):
            await device.goto(address(url, ids("ada")))
            await reach(device, "First")
        count = phone.get_by_label("How many?")

        await phone.context.set_offline(True)
        await phone.get_by_label("Disagree", exact=True).check()
        await count.fill("1")
        await expect(phone.get_by_text("Not sent yet")).to_be_visible()
        await laptop.get_by_label("Agree", exact=True).check()
        await laptop.get_by_label("How many?").fill("2")
        await until(lambda: answers.get("") == {"fun": 4, "count": 2})
        await phone.context.set_offline(False)
        await expect(phone.get_by_text("Answers saved")).to_be_visible()
        await expect(count).to_have_value("2")
        await expect(phone.get_by_label("Agree", exact=True)).to_be_checked()
        assert answers[""] == {"fun": 4, "count": 2}

        await count.fill("10-15")
        await expect(phone.get_by_text("Please give a number")).to_be_visible()
        await expect(phone.get_by_text("A number is not saved")).to_be_visible()
        await count.fill("12")

        # Time stands still between the two taps, however slow this machine is.
        await phone.clock.install()
        await phone.clock.pause_at(await phone.evaluate("Date.now() / 1000 + 1"))
        await button(phone, "Next page").scroll_into_view_if_needed()
        box = await button(phone, "Next page").bounding_box()
        spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        await phone.touchscreen.tap(*spot)
        await reach(phone, "Second")
        assert await phone.evaluate(ON_A_CHOICE, spot)
        await phone.touchscreen.tap(*spot)
        await phone.clock.resume()
        await click(phone, "Finish the survey")
        await expect(phone.get_by_text("Please answer this question.")).to_be_visible()
        assert answers[""] == {"fun": 4, "count": 12}


async def test_in_spanish_a_comma_is_decimal_and_a_point_may_mark_thousands(page, tmp_path):
    design = {"language": "es", "group_size": 1, "play_minutes": 0.001, "survey": SURVEY}
    async with running(tmp_path, **design) as (runner, _, url):
        answers = await to_the_survey(runner, url)
        await page.goto(address(url, ids("ada")))
        count = page.get_by_label("How many?")
        await count.fill("1.500")
        await expect(page.get_by_text("Escriba 1500 o 1,5.")).to_be_visible()
        assert not answers.get("")
        for typed, number, shown in (("0.125", 0.125, "0,125"), ("1,2340", 1.234, "1,2340")):
            await count.fill(typed)
            await until(lambda number=number: answers.get("") == {"count": number})
            await count.blur()
            await expect(count).to_have_value(shown)
