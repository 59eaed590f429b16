"""All that a player reads on the page comes from the world's catalogue."""

import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from overheard_client import connect
from overheard_client.words import catalogue_for
from tests.support.processes import serve
from tests.web.page import LAPTOP, PASSWORD, button, history_settled, panel
from tests.web.pseudo import expect_no_plain_words, plain_texts, said

BABEL = Path(__file__).with_name("babel.toml")
NAMES = ["Ada", "Bob", "Cy", "Tess"]
# What players write is in Greek, so that it hides no English.
WORDS = "Λόγια"
WORDS_SHARE_BESIDE_LONG_BUTTONS = """(goal) => {
    goal.querySelector(".buttons").innerHTML =
        "<button>Preguntar a Barnaby Soot</button><button>Probar en la Puerta del Peaje</button>";
    return goal.querySelector(".grow").offsetWidth / goal.offsetWidth;
}"""


class Tour:
    """Ada goes through the page. `look` is called at each stop, with its name."""

    def __init__(self, page, said, look):
        self.page, self.said, self.look = page, said, look
        self.dialog = page.get_by_role("dialog")

    async def press(self, id, within=None, **arguments):
        found = button(within or self.page, self.said(id, **arguments))
        await found.first.dispatch_event("click")

    async def shows(self, id, **arguments):
        await expect(self.page.locator("body")).to_contain_text(self.said(id, **arguments))
        await self.look(id)

    async def close(self):
        await self.press("page-close", self.dialog)
        await expect(self.dialog).to_have_count(0)
        await history_settled(self.page)

    async def tab(self, name):
        await self.page.locator(f"#tab-{name}").dispatch_event("click")
        await expect(self.page.locator(f"#tab-{name}")).to_have_attribute("aria-selected", "true")
        await self.look(name)

    async def select(self, id, loaded):
        await self.page.evaluate("(id) => (location.hash = `selected=${id}`)", id)
        await expect(self.page.locator(f".selection {loaded}").first).to_be_attached()
        await self.look("selected")

    async def listen_to(self, caller):
        await caller.converse(caller.find("Ada"))
        await self.shows("page-room-wants-word", name=caller.name)
        await self.press("page-room-listen")
        await self.shows("page-talk-talking-with")

    async def run(self, url, client):
        await self.join(url)
        bob, cy, tess = [await client.join(it, PASSWORD, faction="folk") for it in NAMES[1:]]
        watch, dice = sorted(bob.room.items, key=lambda it: it.illegal)
        await self.room(bob, dice)
        await bob.pickup(watch)
        assert await tess.steal(tess.find("Bob"))
        theft = tess.facts.of("Steal").newest().id
        await self.lies(theft, bob, tess)
        await self.trade(cy, theft)
        await self.quests(cy, watch, theft)
        await self.own_tabs()
        await self.every_action(len(bob.about["actions"]))
        await self.tab("you")
        await self.press("page-log-out")
        await self.shows("page-join-new")

    async def join(self, url):
        await self.page.goto(url)
        await self.shows("page-join-new")
        await self.page.locator("#name").fill("Ada")
        await self.page.locator("#password").fill(PASSWORD)
        await self.press("page-join-play")
        await self.shows("page-card-guide-page")
        await self.press("page-card-guide-next")
        await self.shows("page-card-guide-done")
        await self.press("page-card-guide-done")

    async def room(self, bob, dice):
        await self.select(bob.id, ".refused")
        await self.select(dice.id, ".primary")
        await self.page.locator(".selection .primary").dispatch_event("click")
        await self.select(f"station:{bob.room.stations[0].id}", ".race-offer")
        await self.press("page-close")

    async def lies(self, theft, bob, tess):
        for teller, blamed in ((tess, "Cy"), (bob, "Tess")):
            await self.listen_to(teller)
            await teller.tell(theft, alter={"agent": teller.find(blamed)})
            await teller.emote("nod")
            await teller.say(WORDS)
            await self.press("page-talk-mute-or-report", name=teller.name)
            await self.shows("page-talk-mute-help")
            await self.close()
            await teller.leave()
        await self.shows("page-card-differ-text")
        for opens, shown in (
            (("page-lies-source-of", "Tess"), "page-journal-will-hear"),
            (("page-lies-accuse-or-arrest-name", "Bob"), "page-lies-evidence"),
            (("page-lies-ask-another", ""), "page-journal-change-help"),
            (("page-talk-tell", ""), "page-lies-deny-event"),
        ):
            await self.page.evaluate("(id) => (location.hash = `dialog=accounts.${id}`)", theft)
            await self.shows("page-lies-go-by")
            await self.press(opens[0], self.dialog, name=opens[1])
            await self.shows(shown)
        await self.press("page-lies-denial", words=self.said("page-lies-deny-event"))
        await self.shows("page-journal-withhold-help")
        await self.close()
        await self.tab("journal")
        await self.press("page-lies-invent")
        await self.shows("page-lies-invent-help")
        await self.press("page-lies-make-up")
        await self.shows("page-journal-candour-invented")
        await self.close()

    async def trade(self, cy, theft):
        await self.listen_to(cy)
        for opens, shown in (
            ("page-talk-ask", "page-talk-will-ask"),
            ("page-talk-tell", "page-dialog-pick"),
        ):
            await self.press(opens)
            await self.shows(shown)
            await self.close()
        await cy.ask({"fact": theft, "wanted": ["agent"]})
        await self.shows("page-talk-sell-or-change")
        await self.press("page-talk-sell-or-change")
        await self.press("page-talk-offer-for-sale")
        await self.shows("page-talk-stop-waiting")
        assert await cy.until(lambda: cy.conversation.traders, 30)
        await cy.trade_with(cy.find("Ada"))
        await self.shows("page-trade-change")
        await cy.trade_offer(gold=1)
        await cy.trade_ready()
        await self.shows("page-trade-agreed")
        await button(self.page, self.said("page-trade-accept-less")).click()
        await self.shows("page-trade-agree-anyway")
        await self.press("page-trade-agree-anyway")
        await expect(panel(self.page, self.said("page-trade-table"))).to_have_count(0)
        await self.look("deal")

    async def quests(self, cy, watch, theft):
        paid = {"predicates": ["Pay"], "terms": {"target": cy.id}}
        branches = [
            {"goal": {"proof": "item", "item": watch.id}, "task": WORDS},
            {"goal": {"proof": "deed", "patterns": [paid]}},
        ]
        stages = [{"branches": branches, "leads": [theft]}]
        await cy.offer_quest(cy.find("Ada"), WORDS, stages=stages, leads=[theft], gold=2)
        await self.shows("page-card-reward-depends")
        await self.page.locator(".goal .primary").dispatch_event("click")
        await self.shows("page-card-cannot")
        await self.page.locator(".goal button").first.dispatch_event("click")
        await self.shows("page-dialog-choice")
        await self.close()
        await self.page.get_by_text(self.said("page-card-give-up")).dispatch_event("click")
        await self.shows("page-abandon-yes")
        await self.press("page-abandon-yes")
        await self.shows("page-card-closed")

        news = {"proof": "news", "patterns": [{"fact": theft, "wanted": ["agent"]}]}
        await cy.act("offer_quest", target=cy.find("Ada").id, title=WORDS, goal=news, reason=theft)
        await self.shows("page-card-decline")
        await self.page.locator(".goal .primary").dispatch_event("click")
        await self.press("page-card-own-report")
        await self.shows("page-dialog-proof")
        await self.close()

    async def own_tabs(self):
        for name in ("talk", "journal", "map", "bag", "you"):
            await self.tab(name)

    async def every_action(self, count):
        await self.press("page-self-actions")
        await self.shows("page-dialog-actions")
        assert await self.dialog.get_by_role("listitem").count() == count
        for at in range(count):
            await self.page.evaluate("location.hash = 'dialog=actions'")
            await self.dialog.locator("li.row > button").nth(at).dispatch_event("click")
            await expect(self.dialog.locator("form")).to_be_attached()
            await self.look("form")
        await self.page.goto(self.page.url.partition("#")[0])


async def test_every_word_on_the_page_comes_from_the_catalogue(page, tmp_path):
    found = set()

    async def look(_):
        found.update(await plain_texts(page, NAMES))

    with serve(tmp_path / "data", BABEL, "--language", "en-XA") as server:
        async with connect(server.url) as client:
            await Tour(page, said, look).run(server.url, client)
    assert not found, "\n".join(sorted(found))
    await expect(page.locator("html")).to_have_attribute("lang", "en-XA")


async def test_a_planted_word_is_found(page):
    for planted in (
        "<p>Ada: šáýš <b>Oops</b></p>",
        "<details><select><option>Oops</select></details>",
        "<title>Oops</title>",
        '<i title="Oops"></i>',
        '<svg aria-label="Oops"></svg>',
        '<input placeholder="Oops">',
        '<style>p::after { content: "Oops" }</style><p></p>',
    ):
        await page.set_content(planted)
        with pytest.raises(AssertionError, match="Oops"):
            await expect_no_plain_words(page, typed=["Ada"])
        await expect_no_plain_words(page, typed=["Ada", "Oops!"])


async def test_spanish_says_a_before_each_listener_and_long_buttons_leave_room(page, tmp_path):
    spanish = catalogue_for("es").text
    await page.set_viewport_size(LAPTOP)
    with serve(tmp_path / "data", BABEL, "--language", "es") as server:
        async with connect(server.url) as client:
            await page.goto(server.url)
            await page.get_by_label("Nombre").fill("Ada")
            await page.get_by_label("Contraseña").fill(PASSWORD)
            await button(page, "Jugar").click()
            await expect(page.locator(".goal")).to_be_visible()
            bob, cy = [await client.join(it, PASSWORD, faction="folk") for it in ("Bob", "Cy")]
            await bob.converse(bob.find("Ada"))
            await button(page, spanish("page-room-listen")).click()
            assert await bob.until(lambda: bob.conversation, 30)
            await cy.converse(cy.find("Bob"))
            await bob.converse(bob.find("Cy"))
            await bob.tell(bob.facts.of("LocatedIn").newest())
            told = re.compile("Bob les contó a (usted y a Cy|Cy y a usted):")
            await expect(page.get_by_role("log")).to_contain_text(told)

            share = await page.locator(".goal").evaluate(WORDS_SHARE_BESIDE_LONG_BUTTONS)
            assert share > 0.35
