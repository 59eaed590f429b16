"""A study in a browser, from the link to the code."""

import asyncio
import signal
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import expect

from overheard_server.operator.query_routes import link
from overheard_server.store import database
from overheard_server.studies.credentials import invitation
from overheard_server.studies.record_store import read_study
from tests.support.processes import Running
from tests.web.page import (
    LAPTOP,
    PHONE,
    button,
    click,
    expect_accessible,
    follow,
    panel,
    reload,
    tab,
)

STUDY = Path(__file__).with_name("study.toml")
PROLIFIC = "?PROLIFIC_PID=5f0ann&STUDY_ID=s1&SESSION_ID=x1"
STORY = "I found <dice> at the café. "


def run(data, port=0):
    return Running("study", "run", STUDY, "--data", data, "--host", "127.0.0.1", "--port", port)


def stored(data):
    with database.reading(data / database.DATABASE) as connection:
        return read_study(connection)


def total(operator, status):
    return operator.get_by_role("row", name=status).get_by_role("cell").last


async def reach(page, heading):
    await expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()


async def inspect(page, heading):
    await reach(page, heading)
    await expect_accessible(page)


async def do_a_quest(page):
    await follow(page, "Talk to Captain Rook", "Accept", "Pick it up", "Turn in")


@asynccontextmanager
async def ratings_held_back(page):
    """The page hears of no rating until the block is over, however slow this machine is."""
    over = asyncio.Event()

    async def relay(route):
        reply = await route.fetch()
        if "rating" in await reply.json():
            await over.wait()
        await route.fulfill(response=reply)

    await page.route("**/api/study/state", relay)
    yield
    over.set()
    await expect(button(page, "Rate your quest")).to_be_visible()
    await page.unroute_all(behavior="ignoreErrors")


async def rate(page, label):
    await page.get_by_label(label, exact=True).check()
    await click(page, "Send rating")


@asynccontextmanager
async def a_stale_poll_after_reloading(page):
    """The page's first poll is answered before the block, and the answer arrives after it."""
    polls = asyncio.Queue()
    await page.route("**/api/study/state", lambda route: polls.put_nowait(route), times=2)
    await reload(page)
    poll = await asyncio.wait_for(polls.get(), 30)
    stale = await poll.fetch(post_data="{}")
    yield
    await poll.fulfill(response=stale)
    # Left unanswered, it would be logged when it is collected, in some later test.
    await (await asyncio.wait_for(polls.get(), 30)).continue_()


async def code_of(page):
    await click(page, "Show my code")
    return await page.get_by_label("Your completion code").input_value()


async def take_two_quests_running(bo):
    # He takes his next quest at once, so the first one's rating leaves him to it.
    async with ratings_held_back(bo):
        await click(bo, "I am ready")
        await do_a_quest(bo)
        await follow(bo, "Accept")
        bar = bo.get_by_role("complementary", name="Study")
        height = (await bar.bounding_box())["height"]
    assert (await bar.bounding_box())["height"] == height
    await click(await tab(bo, "Talk"), "Goodbye")


async def pass_the_seat_between_tabs(ann, url):
    # The third opening of her link takes over her one seat, and the first tab takes it back.
    await reach(ann, "Guard Post")
    twin = await ann.context.new_page()
    await twin.goto(url + PROLIFIC)
    await reach(ann, "Playing elsewhere")
    await click(ann, "Play here instead")
    await reach(twin, "Playing elsewhere")
    # Once the tab that has the game is closed, the other takes it up by itself.
    await click(twin, "Play here instead")
    await reach(ann, "Playing elsewhere")
    await twin.close()
    await reach(ann, "Guard Post")


async def rate_late_and_answer(bo):
    # He puts his first rating off, and is asked for both before the survey.
    await click(bo, "Rate your quest")
    await click(bo, "Later")
    await follow(bo, "Pick it up", "Turn in")
    await expect(bo.get_by_text("This quest has yet to be rated.")).to_be_visible()
    await rate(bo, "Disagree")
    await expect(bo.get_by_label("Disagree", exact=True)).not_to_be_checked()
    await rate(bo, "Neither")
    await bo.get_by_label("Yes").check()
    await bo.get_by_label("How many hours").fill("40")
    await bo.get_by_label("No", exact=True).check()
    await expect(bo.get_by_label("How many hours")).to_be_hidden()
    await click(bo, "Next page")
    await reach(bo, "The town")
    await expect(bo.get_by_label("Puzzles")).to_be_hidden()


async def answer_across_a_reload(ann):
    await ann.get_by_label("Yes").check()
    await ann.get_by_label("How many hours").fill("lots")
    await click(ann, "Next page")
    await expect(ann.get_by_text("Please give a number from 0 to 168")).to_be_visible()
    await expect(ann.get_by_label("How many hours")).to_be_focused()
    await expect_accessible(ann)
    await ann.get_by_label("How many hours").fill("12,5")
    await click(ann, "Next page")
    await ann.get_by_label("What happened?").fill(STORY)
    await expect(ann.get_by_text("Answers saved")).to_be_visible()
    async with a_stale_poll_after_reloading(ann):
        await expect(ann.get_by_label("What happened?")).to_have_value(STORY)
        async with ann.expect_response("**/answer"):
            await ann.get_by_label("Cards").check()
        await expect(ann.get_by_text("Answers saved")).to_be_visible()
    assert await ann.get_by_label("Cards").is_checked()


async def test_two_participants_go_from_link_to_code(new_page, tmp_path):
    with run(tmp_path) as server:
        url, port = server.url, server.port
        key = (tmp_path / "operator.key").read_text().strip()
        ann = await new_page(viewport=LAPTOP, reduced_motion="reduce")
        bo = await new_page(viewport=PHONE, reduced_motion="reduce")
        operator = await new_page(viewport=LAPTOP, reduced_motion="reduce")
        twin = await ann.context.new_page()

        await operator.goto(link(url, key))
        await expect(panel(operator, "Worlds")).to_contain_text("None yet")
        await bo.goto(f"{url}?link=1-mistyped")
        await reach(bo, "This link does not work")
        await bo.goto(f"{url}?link={invitation(key, 2)}")
        await click(bo, "I do not agree")
        await reach(bo, "Thank you for considering it")

        await asyncio.gather(ann.goto(url + PROLIFIC), twin.goto(url + PROLIFIC))
        await expect(
            ann.get_by_role("listitem").filter(has_text="<b>pseudonym</b>")
        ).to_be_visible()
        await inspect(ann, "Before you begin")
        await click(ann, "I agree to take part")
        await reach(twin, "How it works")
        await twin.close()
        await click(ann, "I am ready")
        await expect(ann.get_by_text("1 of 2 players is here.")).to_be_visible()
        await expect_accessible(ann)
        await bo.goto(f"{url}?link={invitation(key, 1)}")
        await click(bo, "I agree to take part")

        await asyncio.gather(take_two_quests_running(bo), pass_the_seat_between_tabs(ann, url))

        # She is asked between quests, though the captain is still talking to her.
        await do_a_quest(ann)
        await inspect(ann, "How was that quest?")
        await rate(ann, "Agree")
        await expect(button(ann, "Rate your quest")).to_be_hidden()
        await follow(ann, "Accept", "Pick it up", "Turn in")
        await expect(ann.get_by_text("This quest has yet to be rated.")).to_be_visible()
        await rate(ann, "Strongly agree")

        # Her rating opened by itself, so his has had the time to.
        await expect(bo.get_by_role("dialog")).to_have_count(0)
        await asyncio.gather(rate_late_and_answer(bo), answer_across_a_reload(ann))
        server.stop(signal.SIGKILL)
        assert key not in server.output

    # She answers on with no server and shuts the page. He leaves his open, with a page to send.
    await ann.get_by_label("Puzzles").check()
    await ann.get_by_label("What happened?").fill(STORY + "Then the lights went out.")
    await expect(ann.get_by_text("The connection was lost.")).to_be_visible()
    await expect_accessible(ann)
    await ann.goto("about:blank")
    await bo.get_by_label("What happened?").fill("Not much.")
    await click(bo, "Finish the survey")

    with run(tmp_path, port) as server:
        await ann.goto(server.url + PROLIFIC)
        await expect(ann.get_by_label("Puzzles")).to_be_checked()
        await click(ann, "Finish the survey")
        await reach(bo, "About this study")
        codes = [await code_of(ann), await code_of(bo)]
        await expect(ann.get_by_role("link", name="Finish at example.org")).to_have_attribute(
            "href", f"https://example.org/done?cc={codes[0]}"
        )
        await expect_accessible(ann)

        study = stored(tmp_path)
        hers, his = (study.find(id).id for id in ("5f0ann", "link:1"))
        assert [p.code for p in study.participants.values()] == [None, *codes]
        assert study.answers[hers].pop("") == {
            "games": "Yes",
            "hours": 12.5,
            "kinds": ["Puzzles", "Cards"],
            "story": STORY + "Then the lights went out.",
        }
        assert study.answers[his].pop("") == {"games": "No", "story": "Not much."}
        ratings = [[study.answers[id][q]["sense"] for q in study.prompts[id]] for id in (hers, his)]
        assert ratings == [[4, 5], [2, 3]]
        assert not await ann.evaluate("Object.values(localStorage).join().includes('lights')")

        await expect(total(operator, "Completed")).to_have_text("2")
        await expect_accessible(operator)
        await operator.get_by_role("link", name="world-001").click()
        await expect(operator.get_by_role("banner")).to_contain_text("Replay")
        await expect(operator.get_by_role("list", name="Events")).to_contain_text("Captain Rook")
        await operator.get_by_role("link", name="The study").click()
        await operator.get_by_label("Their id").fill(codes[0])
        await click(operator, "Withdraw")
        await click(operator, "Erase them")
        await expect(total(operator, "Withdrew")).to_have_text("1")
        await reload(ann)
        await reach(ann, "You have withdrawn")

        await click(bo, "Withdraw from the study")
        await inspect(bo, "Withdraw from the study?")
        await click(bo, "Withdraw and erase my answers")
        await reach(bo, "You have withdrawn")
        await expect(bo.get_by_label("Your completion code")).to_have_value(codes[1])
        assert not stored(tmp_path).answers
        await bo.goto(f"{url}?PROLIFIC_PID=late&SESSION_ID=x2")
        await reach(bo, "This study is full")
