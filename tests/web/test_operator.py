"""The operator's page in a browser, on a live world and on a stored one."""

import asyncio
import json
import shlex
from pathlib import Path

import pytest
from playwright.async_api import expect

from overheard_client import Refused, connect
from overheard_lab.town import open_town
from tests.lab.casework import solved
from tests.support.processes import Running, overheard
from tests.support.towns import crossroads, walk

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
MARKUP = "<img src=x>Bo"


def link(process):
    return process.wait_for(r"(http://\S+#key=\w+)\n")[1]


def operator_key(server):
    """By the command that a server prints in its place."""
    command = server.wait_for(r"its key is shown by: overheard (.+)\n")[1]
    return overheard(*shlex.split(command), check=True).stdout.strip()


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


async def assert_usable(page):
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if AXE.exists():
        await page.evaluate(f"{AXE.read_text()};null")
        found = await page.evaluate("axe.run({resultTypes: ['violations']})")
        grave = [it for it in found["violations"] if it["impact"] in ("serious", "critical")]
        assert not grave, json.dumps([(it["id"], it["nodes"][0]["html"]) for it in grave])


async def test_the_operator_watches_pauses_announces_and_kicks(page, server):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.on("dialog", lambda dialog: dialog.accept())
    key = operator_key(server)
    await page.goto(f"{server.url}operator")
    await page.get_by_label("Operator's key").fill("wröng")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_have_text("That is not this server's key.")
    await page.goto(f"{server.url}operator#key={operator_key(server)}")
    await expect(page.get_by_role("heading", name="Stillwater")).to_be_visible()
    assert page.url == f"{server.url}operator"
    await page.reload()

    async with connect(server.url) as client:
        ann = await client.join("Ann", "secret", faction="guard")
        bo = await client.join(MARKUP, "secret", faction="guard")
        await bo.say("<b>Oaf</b>")
        await client.request("report", {"agent": ann.id, "target": bo.id, "quote": "<i>Oaf</i>"})
        await bo.drop(gold=2)
        await expect(page.get_by_role("list", name="Events")).to_contain_text(
            f"{MARKUP} dropped 2 gold in the Guard Post."
        )
        await expect(page.get_by_text("2 online")).to_be_visible()
        await walk(ann, "Back Lane")
        await page.get_by_role("region", name="Town map").get_by_text("Back Lane").click()
        await expect(button(page.get_by_role("region", name="Room"), "Ann")).to_be_visible()

        await button(page, "Pause the town").click()
        await expect(page.get_by_text("Paused", exact=True)).to_be_visible()
        drop = {"agent": ann.id, "id": "paused", "action": {"type": "drop", "gold": 1}}
        with pytest.raises(Refused, match="paused"):
            await client.request("act", drop)
        await button(page, "Resume the town").click()
        await page.get_by_label("Announcement").fill("Five minutes left")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("status")).to_have_text("Announced to everybody online.")
        await ann.drop(gold=1)

        await button(page, "Reports 1").click()
        reports = page.get_by_role("list", name="Reports")
        await expect(reports).to_contain_text("<i>Oaf</i>")
        await expect(reports).to_contain_text("<b>Oaf</b>")
        await button(page, "People").click()
        await assert_usable(page)
        await button(page, f"Kick {MARKUP}").click()
        await expect(page.get_by_text("1 online")).to_be_visible()
    assert all(url.startswith((server.url, "data:")) for url in asked)
    assert not any(key in url.partition("#")[0] for url in asked)

    await asyncio.to_thread(server.stop)
    await expect(page.get_by_role("alert")).to_contain_text("The server is not answering.")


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
    await page.set_viewport_size({"width": 360, "height": 740})
    await page.goto(link(replay))
    await button(page, "Quests").press("Enter")
    await expect(button(page, "Pause the town")).to_have_count(0)
    await page.get_by_role("button", name="Arrest Sly").press("Enter")
    sheet = page.get_by_role("dialog")
    await expect(sheet).to_contain_text("Ada told Captain who did it")
    await button(sheet, "See how it spread").press("Enter")
    await expect(sheet).to_contain_text("6 people, 3 of them by hearsay")
    await assert_usable(page)

    # The first of the Captain's two entries is the half that lacks the thief.
    await button(sheet, "Captain").first.press("Enter")
    await expect(page.get_by_role("heading", name="Through the eyes of Captain")).to_be_visible()
    await button(page, "Journal").press("Enter")
    journal = page.get_by_role("list", name="Journal")
    await expect(journal).to_contain_text("someone stole the ruby from Vic")
    await expect(journal).not_to_contain_text("Sly")
    await assert_usable(page)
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
