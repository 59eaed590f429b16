import json

from playwright.async_api import expect

from overheard_client import connect
from overheard_server.world.views.viewer import FACTS_IN_VIEW
from tests.support.processes import serve
from tests.web.page import PASSWORD, TOWN, click, join, reload, tab

FACTS = 50_000
STATION = """
[stations.crates]
name = "crate packing"
room = "post"
game = "tetris"
"""


def long_life(view):
    """Facts that would take a real character days to gather: one theft, then ten kinds of day."""
    me, here = view["agent"], view["room"]["id"]
    view["names"].update(
        {f"p{n}": {"kind": "agent", "name": f"Neighbour {chr(65 + n)}"} for n in range(10)},
        hat={"kind": "item", "name": "hat", "phrase": "the hat"},
        pier={"kind": "room", "name": "Pier", "phrase": "the Pier"},
    )
    theft = {"time": 0, "target": me, "item": "hat", "room": "pier", "quantity": 1}
    yield {"id": "theft", "predicate": "Steal", "terms": theft, "masked": ["agent"]}
    for n in range(1, FACTS):
        terms = {"time": n, "agent": f"p{n // 2 % 10}", "room": here}
        if n % 2:
            yield {"id": f"x{n}", "predicate": "Move", "terms": {**terms, "origin": here}}
        else:
            paid = {**terms, "target": me, "quantity": n}
            yield {"id": f"x{n}", "predicate": "Pay", "terms": paid}


async def test_fifty_thousand_facts_are_searched_and_drawn_a_page_at_a_time(page, server):
    def relay(socket):
        def lengthen(message):
            if '"view":' in message:
                head, bracket, body = message.partition("[")
                (reply,) = json.loads(bracket + body)
                reply["view"]["facts"] = list(long_life(reply["view"]))
                message = head + json.dumps([reply])
            socket.send(message)

        socket.connect_to_server().on_message(lengthen)

    await page.route_web_socket("**/socket.io/**", relay)
    await join(page, server.url)
    journal = await tab(page, "Journal")
    rows = journal.get_by_role("listitem")
    await expect(journal).to_contain_text("1\N{EN DASH}30 of 25,000")
    await click(journal, "Older")
    await expect(rows.first).to_contain_text("paid you 49,938 gold")
    await journal.get_by_label("Show comings, goings and chatter").check()
    await expect(journal).to_contain_text("of 50,000")
    await expect(rows).to_have_count(30)

    await journal.get_by_label("Person").select_option(label="Neighbour C")
    await expect(journal).to_contain_text("of 5,000")
    await journal.get_by_label("Person").select_option("")
    for part, choice in (("Place", "Pier"), ("Item", "Hat"), ("Kind", "With gaps")):
        menu = journal.get_by_label(part, exact=True)
        await menu.select_option(label=choice)
        await expect(rows).to_contain_text(["Someone stole the hat from you in the Pier."])
        await expect(rows).to_have_count(1)
        await menu.select_option("")
    await journal.get_by_role("searchbox").fill("stole HAT")
    await expect(rows).to_have_count(1)
    await journal.get_by_role("searchbox").fill("stole boots")
    await expect(journal).to_contain_text("Nothing that you know fits.")


async def test_facts_missed_or_older_than_the_view_are_paged_in(page, server, client):
    await join(page, server.url)
    ada = await client.join("Ada", PASSWORD)
    await ada.drop(gold=2)
    for _ in range(FACTS_IN_VIEW // 2 + 1):
        await ada.move(ada.find("Back Lane"))
        await ada.move(ada.find("Guard Post"))

    await click(page, "Play here instead")
    await expect(await tab(page, "Journal")).to_contain_text("You dropped 2 gold")
    await reload(page)
    await expect(await tab(page, "Journal")).to_contain_text("You dropped 2 gold")


async def test_an_officers_contraband_is_not_among_the_crimes(page, server, client):
    await join(page, server.url)
    sly = await client.join("Sly", PASSWORD, faction="guild")
    guard = await client.join("Gus", PASSWORD, faction="guard")
    await sly.move(sly.find("Back Lane"))
    dice = sly.find("pair of loaded dice")
    await sly.pickup(dice)
    await sly.move(sly.find("Guard Post"))
    await sly.drop(dice)
    await guard.pickup(dice)
    journal = await tab(page, "Journal")
    await expect(journal).to_contain_text("Gus picked up the pair of loaded dice")
    await journal.get_by_label("Kind", exact=True).select_option(label="Crimes")
    await expect(journal.get_by_role("listitem")).to_contain_text(["Sly dropped the pair"])
    await expect(journal.get_by_role("listitem")).to_have_count(1)


async def test_search_finds_what_an_entry_shows_and_survives_a_change_of_tab(page, tmp_path):
    town = tmp_path / "town.toml"
    town.write_text(TOWN.read_text() + STATION)
    with serve(tmp_path / "data", town) as server:
        async with connect(server.url) as client:
            await join(page, server.url)
            zoe = await client.join("Zoë", PASSWORD, faction="guild")
            for room in ("Back Lane", "Guard Post"):
                await zoe.move(zoe.find(room))
            await zoe.steal(zoe.find("Ada"))
            await zoe.play(zoe.room.stations[0])
            await zoe.act("quit_game")

            journal = await tab(page, "Journal")
            box, rows = journal.get_by_role("searchbox"), journal.get_by_role("listitem")
            for words, entry in (
                ("crate packing", "Zoë gave up at crate packing"),
                ("theft", "Zoë tried to rob you"),
                ("zoe GAVE UP, first-hand", "Zoë gave up"),
                ("went from", "Zoë went from the Back Lane"),
            ):
                await box.fill(words)
                await expect(rows).to_contain_text([entry])
                await expect(rows).to_have_count(1)
            await tab(page, "Map")
            await tab(page, "Journal")
            await expect(box).to_have_value("went from")
