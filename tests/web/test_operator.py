"""The operator's page in a browser, on a live world and on a stored one."""

import asyncio
import re
import shlex
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from overheard_client import Refused, connect
from overheard_lab.simulation.town_fixture import open_town
from overheard_scenarios import parse_scenario
from tests.lab.casework import duplicate_world, solved
from tests.lab.frame_up import lying_town, unmasked
from tests.lab.ruby_story import with_a_sequel
from tests.support.processes import Running, overheard, serve
from tests.support.towns import crossroads, walk
from tests.web.page import (
    LAPTOP,
    PHONE,
    TOWN,
    button,
    click,
    expect_accessible,
    go_back,
    in_background,
    panel,
    reload,
)

MARKUP = "<img src=x>Bo"


def link(process):
    return process.wait_for(r"(http://\S+#key=\w+)\n")[1]


def operator_key(server):
    """By the command that a server prints in its place."""
    command = server.wait_for(r"its key is shown by: overheard (.+)\n")[1]
    return overheard(*shlex.split(command), check=True).stdout.strip()


def rows(page, name):
    return page.get_by_role("list", name=name, exact=True)


async def test_the_operator_watches_pauses_announces_and_kicks(page, server, proxy):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    key = operator_key(server)
    await page.goto(f"{proxy.url}operator")
    await page.get_by_label("Operator's key").fill("wröng")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_have_text("That is not this server's key.")
    await page.goto(f"{proxy.url}operator#key={key}")
    await expect(page.get_by_role("heading", name="Stillwater")).to_be_visible()
    assert page.url == f"{proxy.url}operator"
    await reload(page)

    async with connect(server.url) as client:
        ann = await client.join("Ann", "secret", faction="guard")
        bo = await client.join(MARKUP, "secret", faction="guard")
        await bo.drop(gold=2)
        await expect(page.get_by_role("list", name="Events")).to_contain_text(
            f"{MARKUP} dropped 2 gold in the Guard Post."
        )
        await expect(page.get_by_text("2 online")).to_be_visible()
        await walk(ann, "Back Lane")
        await page.get_by_role("region", name="Town map").get_by_text("Back Lane").click()
        await expect(button(page.get_by_role("region", name="Room"), "Ann")).to_be_visible()

        await button(page, "Pause the town").dblclick(delay=60)
        await expect(page.get_by_text("Paused", exact=True)).to_be_visible()
        drop = {"agent": ann.id, "id": "paused", "action": {"type": "drop", "gold": 1}}
        with pytest.raises(Refused, match="paused"):
            await client.request("act", drop)
        await button(page, "Resume the town").click()
        await expect(page.get_by_text("Live", exact=True)).to_be_visible()

        await page.get_by_label("Announcement").fill("Five minutes left")
        proxy.stall()
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("status")).to_have_text("Waiting for the server…")
        await click(page, "Announce")
        proxy.resume()
        await expect(page.get_by_role("status")).to_have_text("Announced to everybody online.")
        orders = [url.rpartition("/")[2] for url in asked]
        assert [orders.count(it) for it in ("pause", "resume", "announce")] == [1, 1, 1]

        # The list says that it is held, and goes on once the mouse has been left to rest.
        await rows(page, "Events").hover()
        await expect(page.get_by_text("Held still while you point")).to_be_visible()
        async with in_background(page):
            await ann.drop(gold=1)
        await expect(rows(page, "Events")).to_contain_text("Ann dropped 1 gold")
        await expect(page.get_by_text("Held still while you point")).to_have_count(0)

        await expect(button(page, "Next event")).to_be_disabled()
        await click(page, "People")
        await expect(rows(page, "People")).to_contain_text("online")
        await click(page, "Back one event")
        await expect(page.get_by_role("banner")).to_contain_text("Looking back")
        await expect(page.get_by_role("banner")).not_to_contain_text("Live")
        await expect(rows(page, "People")).not_to_contain_text("online")
        await click(page, "Back to now")
        await page.get_by_label("Search").fill("Online back lane")
        await expect(rows(page, "People").get_by_role("listitem")).to_have_text([re.compile("Ann")])
        await page.get_by_label("Search").clear()
        await expect_accessible(page)

        question = page.get_by_role("alertdialog")
        await click(page, "Ban Ann")
        await click(question, "Cancel")
        await click(page, f"Kick {MARKUP}")
        await click(question, "Kick")
        await expect(page.get_by_text("1 online")).to_be_visible()
        await click(page, "Ban Ann")
        await click(question, "Ban")
        await expect(rows(page, "People")).to_contain_text("Ann banned")
        await click(page, "Unban Ann")
        await expect(rows(page, "People")).to_contain_text("Ann offline")
        assert [url.rpartition("/")[2] for url in asked].count("ban") == 1
    assert all(url.startswith((proxy.url, "data:")) for url in asked)
    assert not any(key in url.partition("#")[0] for url in asked)

    await asyncio.to_thread(server.stop)
    await expect(page.get_by_role("alert")).to_contain_text("The server is not answering.")


async def test_a_game_is_watched_and_a_report_is_closed_with_its_evidence(new_page, tmp_path):
    page = await new_page(viewport=LAPTOP, reduced_motion="reduce")
    fair = TOWN.with_name("fair.toml").read_text().partition("[stations.coins]")[0]
    (tmp_path / "fair.toml").write_text(fair)
    with serve(tmp_path / "data", tmp_path / "fair.toml") as server:
        async with connect(server.url) as client:
            key = (tmp_path / "data" / "operator.key").read_text().strip()
            await page.goto(f"{server.url}operator#key={key}")
            ann, bo = [await client.join(name, "secret") for name in ("Ann", "Bo")]
            await bo.play("crates")
            boards, last = panel(page, "Games in this room"), "Nothing more to come"
            await expect(boards.get_by_role("img", name="The hold")).to_be_visible()
            await expect(boards).not_to_contain_text(last)
            await bo.make_move("0 0")
            await expect(boards).to_contain_text(last)
            await bo.make_move("1 7")
            await expect(boards).to_have_count(0)
            await click(page, "Games")
            await page.get_by_label("Search").fill("crate packing excelled")
            await rows(page, "Games").get_by_role("button").click()
            dialog = page.get_by_role("dialog")
            await expect(dialog).to_contain_text("Bo excelled, scoring 1200.")
            await click(dialog, "Back one move")
            await expect(dialog).to_contain_text("Move 1 of 2")
            await expect(dialog).not_to_contain_text("excelled")
            await expect_accessible(page)
            await click(dialog, "Close")
            await page.get_by_label("Search").clear()

            for text in ("<b>Oaf</b>", *(f"Nice day {n}" for n in range(15))):
                await bo.say(text)
            for quote in ("<b>Oaf</b>", "<i>Invented</i>"):
                await client.request("report", {"agent": ann.id, "target": bo.id, "quote": quote})
            await click(page, "Reports 2")
            invented, insult = [
                rows(page, "Reports").get_by_role("listitem").nth(n) for n in (0, 1)
            ]
            await expect(insult.locator("mark")).to_have_text("<b>Oaf</b>")
            await expect(invented).to_contain_text("<i>Invented</i>Bo is not on record")
            await button(insult, "Close the report").dblclick(delay=60)
            await expect(button(page, "Reports 1")).to_be_visible()
            await reload(page)
            await expect(button(insult, "Reopen")).to_be_visible()
            await expect(insult.locator("mark")).to_have_text("<b>Oaf</b>")
            await expect_accessible(page)
            await click(insult, "Reopen")
            await expect(button(page, "Reports 2")).to_be_visible()
            await click(invented, "All that they have said")
            await expect(dialog).to_contain_text("<b>Oaf</b>")


@pytest.fixture
def story(tmp_path):
    with open_town(crossroads(), tmp_path / "town") as town:
        town.run(with_a_sequel(town))
    with Running("replay", tmp_path / "town", "--port", 0, "--no-browser") as running:
        yield running


async def test_a_quest_leads_back_to_the_choice_that_it_came_of(story, page):
    await page.goto(link(story))
    await button(page, "Quests").press("Enter")
    await page.get_by_role("button", name="Repay Ada").press("Enter")
    dialog = page.get_by_role("dialog")
    await expect(dialog).to_contain_text("It came of a choice in")
    await button(dialog, "Who took the ruby?").press("Enter")
    for words in (
        "Captain did not know who did it.",
        "Bob told Ada who did it.",
        "Branch taken: buy_off.",
    ):
        await expect(dialog).to_contain_text(words)
    await expect(dialog).to_contain_text("Planned, and not opened: 1")
    await expect(button(dialog, "Repay Ada")).to_be_visible()
    await expect_accessible(page)


@pytest.fixture
def stored(tmp_path):
    """A theft that was solved from two halves of testimony."""
    with open_town(crossroads(), tmp_path / "town") as town:
        town.run(solved(town))
    return tmp_path / "town"


@pytest.fixture
def replay(stored):
    before = {path: path.read_bytes() for path in stored.iterdir()}
    with Running("replay", stored, "--port", 0, "--no-browser") as running:
        yield running
    assert "Traceback" not in running.output
    assert {path: path.read_bytes() for path in stored.iterdir()} == before


async def test_a_replay_traces_a_quest_to_what_one_agent_knew_then(replay, page):
    await page.set_viewport_size(PHONE)
    await page.goto(link(replay))
    await button(page, "Quests").press("Enter")
    await expect(button(page, "Pause the town")).to_have_count(0)
    await expect(button(page, "Lies")).to_have_count(0)
    await page.get_by_role("button", name="Arrest Sly").press("Enter")
    dialog = page.get_by_role("dialog")
    await expect(dialog).to_contain_text("Ada told Captain who did it")
    await button(dialog, "See how it spread").press("Enter")
    await expect(dialog).to_contain_text("6 people, 3 of them by hearsay")
    await expect_accessible(page)

    # The first of the Captain's two entries is the half that lacks the thief.
    await button(dialog, "Captain").first.press("Enter")
    await expect(page.get_by_role("heading", name="Through the eyes of Captain")).to_be_visible()
    await button(page, "Journal").press("Enter")
    journal = page.get_by_role("list", name="Journal")
    await expect(journal).to_contain_text("someone stole the ruby from Vic")
    await expect(journal).not_to_contain_text("Sly")
    await expect_accessible(page)
    await page.get_by_role("slider").press("End")
    await expect(journal).to_contain_text("Sly stole the ruby from Vic")
    await page.get_by_role("slider").press("Home")
    await expect(page.get_by_text("Captain had not yet come to town.")).to_be_visible()

    await button(page, "See from above").press("Enter")
    await button(page, "Next event").press("Enter")
    await expect(page.get_by_role("slider")).not_to_have_value("1")
    await page.get_by_label("Speed").select_option("60")
    await button(page, "Play").press("Enter")
    await expect(button(page, "Replay")).to_be_visible()
    await expect(page.get_by_role("list", name="Events")).to_contain_text("Ada completed")

    base, _, key = link(replay).partition("operator#key=")
    assert (await page.request.get(f"{base}api/operator/town")).status == 401
    headers = {"Authorization": f"Bearer {key}"}
    assert (await page.request.post(f"{base}api/operator/pause", headers=headers)).status == 404


@pytest.fixture
def framing(tmp_path):
    with open_town(lying_town(), tmp_path / "town") as town:
        town.run(unmasked(town))
    with Running("replay", tmp_path / "town", "--port", 0, "--no-browser") as running:
        yield running
    assert "Traceback" not in running.output


async def test_a_lie_is_followed_to_its_consequences_and_into_a_believers_journal(framing, page):
    await page.set_viewport_size(PHONE)
    await page.goto(link(framing))
    await expect(rows(page, "Events")).to_contain_text("repeats a lie")
    await click(page, "Lies")
    await rows(page, "Lies").get_by_role("button", name="Sly lied").click()
    await reload(page)
    dialog = page.get_by_role("dialog")
    await expect(dialog).to_contain_text("Ann crossed me once.")
    await expect(dialog).to_contain_text("Gwen wrongfully arrested Ann")
    await expect_accessible(page)
    await click(dialog, "See the quest")
    await expect(dialog).to_contain_text("Sly lied to Gus")
    await click(dialog, "Follow the lie")
    await click(dialog, "See how it spread")
    await expect(dialog).to_contain_text("came round to Wit's account")
    await expect(dialog.get_by_role("img", name="who: false").first).to_be_visible()
    await expect_accessible(page)
    await click(dialog, "Follow the lie")
    doubt = dialog.get_by_role("listitem").filter(has_text="stopped believing")
    await click(doubt, "See that moment through the eyes of Gwen")
    journal, blamed = rows(page, "Journal"), "Captain: Ann stole the ruby from Vic in the Market."
    await expect(journal).to_contain_text(f"{blamed} Not believed.")
    await click(page, "Back one event")
    await expect(journal).to_contain_text(f"{blamed}Wit: Sly stole")
    await expect_accessible(page)


async def test_the_address_holds_the_place_and_a_new_link_takes_effect(replay, page, tmp_path):
    first = link(replay)
    base, _, key = first.partition("operator#key=")
    await page.goto(f"{base}operator/#key={key}")
    search, slider = page.get_by_label("Search"), page.get_by_role("slider")
    await search.fill("Theft hearsay")
    # Until the search is answered, the list also has tellings that quote the theft.
    theft = rows(page, "Events").get_by_role("button")
    await expect(theft).to_have_text([re.compile("Sly stole the ruby")])
    await theft.click()
    await click(page.get_by_role("dialog").locator(".who").last, "Captain")
    await search.fill("ruby")
    eyes = page.get_by_role("heading", name="Through the eyes of Captain")
    await expect(eyes).to_be_visible()
    await click(page, "Quests")
    await page.wait_for_url(re.compile("tab=Quests"))
    step, place = await slider.input_value(), page.url
    assert f"step={step}" in place

    async def expect_the_place():
        await expect(eyes).to_be_visible()
        await expect(slider).to_have_value(step)
        await expect(search).to_have_value("ruby")
        await expect(rows(page, "Quests")).to_contain_text("Who took the ruby?")

    await reload(page)
    await expect_the_place()
    await rows(page, "Quests").get_by_role("button", name="Who took").click()
    await reload(page)
    await expect(page.get_by_role("dialog")).to_contain_text("Proof: Sly stole the ruby")
    await go_back(page)
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await go_back(page)
    await expect(rows(page, "Journal")).to_be_visible()
    await go_back(page)
    await expect(page.get_by_role("heading", name="From above")).to_be_visible()
    await page.goto(place)
    await expect_the_place()

    # Another run on the same port, whose link differs from the address only after the #.
    await asyncio.to_thread(replay.stop)
    with Running(
        "replay",
        await asyncio.to_thread(other_town, tmp_path),
        "--port",
        urlsplit(base).port,
        "--no-browser",
    ) as second:
        await page.goto(link(second))
        await expect(page.get_by_role("heading", name="Stillwater")).to_be_visible()
        await expect(rows(page, "Events")).to_be_visible()
        await page.goto(f"{base}operator#eyes=nobody&room=attic&step=soon&tab=Bin")
        await expect(page.get_by_text("This world has no such character.")).to_be_visible()
        await page.goto(link(second).replace("#", "?world=atlantis#"))
        await expect(page.get_by_role("heading", name="no such world")).to_be_visible()
        await page.goto(link(second).replace("#", "?world=twin#"))
        await expect(page.get_by_label("World", exact=True)).to_have_value("twin")
    session = await page.context.new_cdp_session(page)
    entries = (await session.send("Page.getNavigationHistory"))["entries"]
    assert len(entries) > 5 and not any("key=" in entry["url"] for entry in entries)


def other_town(tmp_path):
    with open_town(parse_scenario(TOWN.read_text(), TOWN.name), tmp_path / "other") as town:
        town.run(town.join("Zed", "guard"))
    duplicate_world(tmp_path / "other", "twin")
    return tmp_path / "other"
