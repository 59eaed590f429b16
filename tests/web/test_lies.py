"""Lying and catching liars in a browser, among characters played by the Python client."""

from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.processes import serve
from tests.web.page import (
    PASSWORD,
    PHONE,
    button,
    click,
    expect_accessible,
    expect_fit_for_fingers,
    expect_room,
    follow,
    join,
    listen_to,
    panel,
    select,
    submit,
    tab,
)
from tests.web.test_notices import RECORD

RUMOUR = Path(__file__).with_name("rumour.toml")
THEFT = "stole the silver watch from Bob in the Square"


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path / "data", RUMOUR) as running:
        yield running


async def folk(client, *names):
    return [await client.join(name, PASSWORD, faction="folk") for name in names]


async def join_folk(page, server):
    await page.goto(server.url)
    await page.get_by_label("Townsfolk").check()
    await submit(page, "Ada", PASSWORD)
    await expect_room(page, "Square")


async def expect_notice(page, words):
    """Read from their history, since a notice passes by itself."""
    await tab(page, "You")
    await expect(page.locator(".past-notices")).to_contain_text(words)


async def learns(agent, find):
    assert await agent.until(find, 30)
    return find()


async def talk_with(page, caller):
    """The page opens its Talk tab when it hears of the conversation, which may be later."""
    await listen_to(page, caller)
    talk = page.get_by_role("tabpanel", name="Talk")
    await expect(talk.get_by_role("heading", name=caller.name)).to_be_visible()


async def tell_ada(page, teller, fact, **story):
    await talk_with(page, teller)
    await teller.tell(fact, **story)
    await teller.leave()


async def choose(within, label, choice):
    await within.get_by_label(label, exact=True).select_option(label=choice)


async def entry(page, words):
    rows = (await tab(page, "Journal")).get_by_role("listitem")
    return rows.filter(has_text=words).filter(has_not_text="“")


async def test_a_thief_frames_somebody_sells_the_lie_and_makes_up_an_alibi(page, server, client):
    await join_folk(page, server)
    bob, _ = await folk(client, "Bob", "Cy")
    gwen = await client.join("Gwen", PASSWORD, faction="guard")
    await bob.pickup(bob.find("silver watch"))
    await (await select(page, "Bob")).get_by_role("button", name="Steal").first.click()
    theft = await learns(gwen, lambda: gwen.facts.of("Steal").newest())
    dialog = page.get_by_role("dialog")
    heard = dialog.locator(".preview .prose")

    await talk_with(page, gwen)
    await (await entry(page, "stole")).get_by_role("button", name="Tell:").click()
    await choose(dialog, "Change You", "Cy")
    await expect(heard).to_have_text(f"Cy {THEFT}.")
    await expect(dialog).to_contain_text(f"Not what you believe, which is: You {THEFT}.")
    await expect_accessible(page)
    await click(dialog, "Tell Gwen")
    await learns(gwen, lambda: theft.agent)
    assert str(theft) == f"Cy {THEFT}."
    assert await gwen.arrest(gwen.find("Cy"), theft)
    await gwen.leave()

    # The lie stays on sale, and does not turn into the truth, when the offer is sent again.
    await talk_with(page, bob)
    await bob.ask({"fact": theft.id, "wanted": ["agent"]})
    await click(page, "Sell, withhold or change…")
    await expect(dialog).to_contain_text(f"You told Gwen otherwise: Cy {THEFT}.")
    await click(dialog, "Keep to that")
    await expect(heard).to_have_text(f"Cy {THEFT}.")
    await expect(dialog).not_to_contain_text("otherwise")
    await click(dialog, "Offer for sale")
    await learns(bob, lambda: bob.conversation.traders)
    await bob.trade_with(bob.find("Ada"))
    trade = panel(page, "Trade")
    await expect(trade).to_contain_text(f"Cy {THEFT}.")
    await choose(trade, "Offer an item", "Silver watch")
    await expect(button(trade, "Take back the silver watch")).to_be_visible()
    await expect(trade).to_contain_text(f"Cy {THEFT}.")
    await click(trade, "Call it off")

    await click(await tab(page, "Journal"), "Make something up…")
    await choose(dialog, "What kind of story", "An alibi")
    await choose(dialog, "From where", "Square")
    await choose(dialog, "Where", "Lighthouse")
    await dialog.get_by_label("When").select_option(str(theft.time))
    await expect_accessible(page)
    await click(dialog, "Make it up")
    await expect(heard).to_have_text("Ada went from the Square to the Lighthouse.")
    await click(dialog, "Tell Bob")
    alibi = await learns(bob, lambda: bob.facts.of("Move").newest())
    assert (alibi.time, alibi.invented) == (theft.time, False)
    await choose(await tab(page, "Journal"), "Kind", "Made up by you")
    await expect(await entry(page, "went")).to_contain_text("made up by you")


async def test_an_officer_is_misled_weighs_accounts_and_catches_the_liar(page, server, client):
    await page.add_init_script(RECORD)
    await join(page, server.url, room="Square")
    tess, bob, cy, dot = await folk(client, "Tess", "Bob", "Cy", "Dot")
    await bob.pickup(bob.find("silver watch"))
    assert await tess.steal(tess.find("Bob"))
    theft, dialog = tess.facts.of("Steal").newest().id, page.get_by_role("dialog")

    # Dot names nobody, and so does not back Tess up.
    await tell_ada(page, dot, theft)
    await tell_ada(page, tess, theft, alter={"agent": tess.find("Cy")})
    row = await entry(page, "stole")
    await expect(row).to_contain_text("partly first-hand, partly told by Tess")
    await expect(row.get_by_title("Weigh the accounts")).to_contain_text("One teller")
    await click(await select(page, "Cy"), "Arrest Cy")
    await click(panel(page, "Selected"), "Close")
    await learns(cy, lambda: cy.facts.of("Arrest").newest())

    for witness in (bob, dot):
        await tell_ada(page, witness, theft, alter={"agent": witness.find("Tess")})
    await expect_notice(page, "Bob contradicts Tess: “Tess stole")
    await click(panel(page, "Guide"), "Compare")
    cards = dialog.get_by_role("listitem")
    framing, naming = cards.filter(has_text="Cy stole"), cards.filter(has_text="Tess stole")
    await expect(cards.filter(has_text="You saw")).to_contain_text(f"Someone {THEFT}")
    await expect(framing).to_contain_text("You go by this")
    await expect(naming).to_contain_text("2 tellers")
    await expect(naming.locator(".marked")).to_have_text("Tess")
    await expect(button(dialog, "Overturn the arrest")).to_have_count(0)
    await expect_accessible(page)

    await naming.get_by_role("button", name="Believe this").click()
    await click(dialog, "Overturn the arrest")
    await learns(cy, lambda: cy.facts.of("Overturn").newest())
    await page.wait_for_function("() => [...everShown].join().includes('You overturned the')")
    await expect(button(dialog, "Overturn the arrest")).to_have_count(0)

    await click(dialog, "Accuse or arrest Tess")
    await expect(dialog).to_contain_text(f"Ada calls Tess a liar for saying: “Cy {THEFT}.”")
    await click(dialog, "Call Tess a liar")
    await expect(page.get_by_role("log")).to_contain_text("You called Tess a liar for saying: Cy")
    await expect(page.get_by_role("log")).to_contain_text(f"You gave as evidence: Tess {THEFT}.")

    journal = await tab(page, "Journal")
    await expect(journal).to_contain_text(f"You arrested Cy in the Square because “Cy {THEFT}”")
    await choose(journal, "Kind", "Disputed")
    await expect(journal.get_by_role("listitem")).to_have_count(1)
    await click(journal, "2 rival accounts")
    await click(dialog, "Accuse or arrest Tess")
    await click(dialog, "Arrest Tess for false witness")
    arrest = await learns(tess, lambda: tess.facts.of("Arrest").where(target=tess).newest())
    assert "because Tess told Ada in the Square: Cy stole" in str(arrest)


async def test_somebody_framed_denies_it_and_follows_the_trail_on_a_phone(new_page, server, client):
    page = await new_page(viewport=PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce")
    await join_folk(page, server)
    tess, bob = await folk(client, "Tess", "Bob")
    # The signpost's one long word stays whole.
    sign = button(page, "Go to Lighthouse").get_by_text("Lighthouse")
    await page.set_viewport_size({"width": 1280, "height": 720})
    await expect(page.locator(".art-west")).to_be_visible()
    assert await sign.evaluate("(word) => word.offsetHeight") < 20
    await page.set_viewport_size(PHONE)

    await tess.converse(tess.find("Bob"))
    await bob.converse(bob.find("Tess"))
    ada, lighthouse = tess.find("Ada"), tess.find("Lighthouse")
    await learns(tess, lambda: tess.conversation)
    story = await tess.invent("Assault", agent=ada, target=tess, room=lighthouse)
    await tess.tell(story)
    await tess.leave()
    await learns(bob, lambda: not bob.conversation)
    await talk_with(page, bob)
    await bob.tell(story.id)

    await expect_notice(page, "Bob blames you: “You assaulted Tess")
    await click(panel(page, "Guide"), "Clear my name")
    dialog = page.get_by_role("dialog")
    await click(dialog, "Who told you that, Bob?")
    await expect_fit_for_fingers(dialog)
    await expect_accessible(page)
    await click(dialog, "Ask Bob")
    question = (await learns(bob, lambda: bob.conversation.questions))[-1]
    await bob.tell(bob.facts.answering(question.pattern).newest(), question=question)
    await expect(page.get_by_role("log")).to_contain_text("Bob told you: Tess told Bob")

    await (await entry(page, "assaulted")).get_by_title("Weigh the accounts").click()
    await expect(dialog).to_contain_text("Bob, who had it from Tess")
    await expect(dialog).to_contain_text("2 tellers, from one source")
    await expect_fit_for_fingers(dialog)
    await expect_accessible(page)
    await dialog.get_by_role("button", name="It wasn").click()
    denial = "Someone other than Ada assaulted Tess in the Lighthouse."
    await expect(dialog.locator(".preview .prose")).to_have_text(denial)
    await click(dialog, "Tell Bob")
    copy = bob.facts.get(story.id)
    await learns(bob, lambda: copy.is_disputed)
    assert str(copy.accounts[-1]).replace("[s", "S").replace("]", "") == denial

    gwen = await client.join("Gwen", PASSWORD, faction="guard")
    await gwen.converse(gwen.find("Tess"))
    await learns(tess, lambda: tess.invitations)
    await tess.converse(tess.find("Gwen"))
    await tess.tell(story)
    await tess.leave()
    assert await gwen.arrest(gwen.find("Ada"), story.id)
    charge = "You assaulted Tess in the Lighthouse."
    await expect_notice(page, f"Gwen arrested you in the Square. The charge: {charge} You did no")
    arrest = gwen.facts.of("Arrest").newest()
    await talk_with(page, gwen)
    await (await entry(page, "assaulted")).get_by_role("button", name="Tell:").click()
    await click(dialog, "“That never happened”")
    await click(dialog, "Tell Gwen")
    doubted = await learns(gwen, lambda: gwen.facts.filter(lambda it: it.is_disputed).newest())
    await gwen.believe(doubted.accounts[-1])
    await gwen.overturn(arrest)
    await expect_notice(page, "Gwen overturned your arrest")


async def test_hints_find_a_witness_and_a_guess_is_turned_in(page, server, client):
    await join(page, server.url, room="Square")
    tess, bob, cy = await folk(client, "Tess", "Bob", "Cy")
    await tess.move(tess.find("Lighthouse"))
    await cy.move(cy.find("Lighthouse"))
    await tess.move(tess.find("Square"))
    # Ada sees Cy come back and stay, so he cannot have been at the Lighthouse.
    await cy.move(cy.find("Square"))
    await learns(bob, lambda: len(bob.facts.of("Move")) == 4)
    story = await bob.invent("Assault", agent=bob.find("Cy"), room=bob.find("Lighthouse"))
    await talk_with(page, bob)
    await bob.tell(story)
    await expect_notice(page, "But you saw Cy in the Square at the time.")

    async def give(pattern):
        goal = {"proof": "news", "patterns": [pattern]}
        offer = {"target": bob.find("Ada").id, "title": "Find out", "reason": story.id}
        await bob.act("offer_quest", goal=goal, **offer)
        await follow(page, "Accept")

    await give({"fact": story.id, "wanted": ["target"]})
    await click(await tab(page, "Quests"), "Report it your own way…")
    dialog = page.get_by_role("dialog")
    await choose(dialog, "Guess to whom", "Tess")
    await expect(dialog).to_contain_text("A guess: you do not know that")
    await click(dialog, "Turn in to Bob")
    assert (await learns(bob, lambda: story.accounts and story.accounts[-1].target)).name == "Tess"

    heard = {"agent": [bob.id, cy.id, bob.find("Ada").id]}
    await give({"predicates": ["Tell"], "terms": {"fact": story.id}, "none_of": heard})
    await follow(page, "Ask Tess")
    await learns(tess, lambda: tess.invitations)
    await tess.converse(tess.find("Ada"))
    question = (await learns(tess, lambda: tess.conversation and tess.conversation.questions))[-1]
    assert not tess.facts.get(story.id).agent
    await tess.tell(story.id, alter={"agent": tess.find("Bob")}, question=question)
    await expect(button(panel(page, "Goal"), "Turn in")).to_be_visible()


async def test_hints_lead_to_the_arrest_of_a_false_witness_who_changed_her_story(
    page, server, client
):
    await join(page, server.url, room="Square")
    tess, bob, _ = await folk(client, "Tess", "Bob", "Cy")
    await bob.pickup(bob.find("silver watch"))
    assert await tess.steal(tess.find("Bob"))
    theft = tess.facts.of("Steal").newest().id
    await talk_with(page, tess)
    await bob.converse(bob.find("Tess"))
    await learns(tess, lambda: tess.invitations)
    await tess.converse(tess.find("Bob"))
    await tess.tell(theft, alter={"agent": tess.find("Cy")})
    telling = await learns(bob, lambda: bob.facts.of("Tell").where(target=bob).newest())
    await bob.tell(theft, alter={"agent": bob.find("Tess")})

    goal = {"proof": "deed", "patterns": [{"predicates": ["Arrest"], "terms": {"target": tess.id}}]}
    await bob.offer_quest(bob.find("Ada"), "False witness", goal, reason=telling)
    await follow(page, "Accept", "Believe Bob")
    await tess.tell(theft, alter={"agent": tess.find("Bob")})
    await expect(await entry(page, "stole")).to_contain_text("A story has changed")
    await follow(page, "Arrest Tess")
    await expect(button(panel(page, "Goal"), "Turn in")).to_be_visible()
