"""The Talk log, and telling from a dialog."""

from playwright.async_api import expect

from tests.web.page import PASSWORD, button, click, in_background, join, listen_to, reload, tab


async def witnesses(client, *names):
    """They see Sly steal the watch from the first of them, and come back to the Guard Post."""
    people = [await client.join(name, PASSWORD, faction="guard") for name in names]
    sly = await client.join("Sly", PASSWORD, faction="guild")
    for walker in (*people, sly):
        await walker.move(walker.find("Back Lane"))
    await people[0].pickup(people[0].find("silver watch"))
    assert await sly.steal(sly.find(names[0]))
    for walker in people:
        await walker.move(walker.find("Guard Post"))
    return people


async def test_the_log_keeps_each_speakers_words(page, proxy, client):
    bob, cal = await witnesses(client, "Bob", "Cal")
    theft = bob.facts.of("Steal").newest().id
    await join(page, proxy.url)
    await listen_to(page, bob)
    await bob.tell(theft, hide=["agent"])
    lines = page.get_by_role("log").get_by_role("paragraph")
    await expect(button(lines, "Someone")).to_be_visible()
    await listen_to(page, cal)
    async with in_background(page):
        await cal.tell(theft, hide=["item"])
        await bob.tell(theft, hide=["agent"])
        await bob.tell(bob.facts.of("Tell").newest(), hide=["fact.agent", "fact.item"])
        await bob.ask({"fact": theft, "wanted": ["agent"]}, hide=["agent"])
        await bob.say("Not a word.")
    await expect(page.locator(".prompt", has_text="Bob asks")).to_contain_text("“someone stole")
    await click(page, "Answer")
    said = [
        "Bob told you: Someone stole the silver watch from Bob in the Back Lane.",
        "Sly stole something from Bob",
        "Someone stole the silver watch from Bob",
        "“someone stole something from Bob",
        "Bob asked: What more is known of “someone stole the silver watch",
        "Bob: Not a word.",
        "Sly stole the silver watch from Bob",
    ]
    await expect(lines).to_contain_text(said)
    await expect(lines).to_have_count(len(said))
    await expect(button(lines, "Someone")).to_have_count(0)

    await page.get_by_label("Speak to them").fill("Half a thou")
    await tab(page, "Journal")
    await tab(page, "Talk")
    await expect(page.get_by_label("Speak to them")).to_have_value("Half a thou")
    await reload(page)
    await expect(lines).to_contain_text(said)

    proxy.stall()
    await cal.tell(theft)
    await proxy.cut()
    proxy.resume()
    await expect(lines).to_contain_text([*said, "Cal told you something while you were away"])
    await expect(lines).to_have_count(len(said) + 1)


async def test_a_telling_that_waits_follows_its_dialog(page, proxy, client):
    (bob,) = await witnesses(client, "Bob")
    await join(page, proxy.url)
    yara = await client.join("Yara", PASSWORD, faction="guard")
    await listen_to(page, bob)
    await bob.tell(bob.facts.of("Steal").newest())
    await bob.leave()
    dialog = page.get_by_role("dialog")

    async def tell_yara():
        entries = (await tab(page, "Journal")).get_by_role("listitem")
        await entries.filter(has_text="stole").last.get_by_role("button", name="Tell").click()
        await button(dialog, "Tell Yara").dblclick()
        assert await yara.until(lambda: yara.invitations, 30)

    await tell_yara()
    await page.keyboard.press("Escape")
    assert await yara.until(lambda: not yara.invitations, 30)

    await tell_yara()
    await click(dialog, "Withhold the silver watch")
    await yara.converse(yara.find("Ada"))
    await expect(dialog).to_be_hidden()
    lines = page.get_by_role("log").get_by_text("You told Yara")
    await expect(lines).to_have_text(
        ["You told Yara: Sly stole something from Bob in the Back Lane."]
    )
    assert await yara.until(lambda: yara.facts.of("Steal"), 30)
    assert yara.facts.of("Steal").newest().masked == ["item", "quantity"]

    # The answers to a question keep their places, though newer ones turn up.
    await yara.ask({"predicates": ["Drop"]})
    answers = page.locator(".prompt .preview")
    for gold in (1, 2):
        await bob.drop(gold=gold)
        await expect(answers).to_have_count(gold)
    await expect(answers).to_contain_text(["1 gold", "2 gold"])

    # Words that have left cannot be struck out.
    entries = (await tab(page, "Journal")).get_by_role("listitem")
    await entries.filter(has_text="stole").last.get_by_role("button", name="Tell").click()
    proxy.stall(requests=False)
    await click(dialog, "Tell Yara")
    await expect(button(dialog, "Withhold Sly")).to_be_disabled()
    proxy.resume()
    await expect(lines).to_have_count(2)
