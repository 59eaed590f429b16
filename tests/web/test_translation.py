"""The three pages under an imitation of Chrome's translator, whose language is capital letters."""

import re

from playwright.async_api import expect

from overheard_server.operator.query_routes import link
from tests.support.processes import Running
from tests.web.page import PASSWORD, TOWN, click, go_back, join, panel, reload, tab

# Like Chrome's, it replaces each run of text nodes with one <font>, and follows later changes.
TRANSLATOR = """() => {
    function translate(element) {
        if (element.translate === false || element.matches("font, textarea, select, svg")) return;
        let run = [];
        for (const node of [...element.childNodes, null]) {
            if (node instanceof Text) {
                run.push(node);
                continue;
            }
            const words = run.map((text) => text.data).join("");
            if (words.trim()) {
                const font = document.createElement("font");
                font.append(words.toUpperCase());
                run[0].before(font);
                run.forEach((text) => text.remove());
            }
            run = [];
            if (node instanceof Element) translate(node);
        }
    }
    translate(document.body);
    new MutationObserver(() => setTimeout(translate, 0, document.body))
        .observe(document.body, { childList: true, characterData: true, subtree: true });
}"""


async def press(within, name):
    await within.get_by_role("button", name=re.compile(f"^{name}$", re.I)).click()


async def test_the_game_and_the_operator_s_page_keep_up(page, new_page, server, client, tmp_path):
    operator = await new_page(reduced_motion="reduce")
    await join(page, server.url)
    await operator.goto(link(server.url, (tmp_path / "data" / "operator.key").read_text().strip()))
    await press(operator, "Pause the town")
    await operator.evaluate(TRANSLATOR)
    await press(operator, "Resume.*")
    await expect(operator.get_by_role("banner")).to_contain_text("PAUSE THE TOWN")

    journal = await tab(page, "Journal")
    await page.evaluate(TRANSLATOR)
    unchanged = await page.locator("h1 font").element_handle()
    await click(page, "Go to Back Lane")
    await expect(panel(page, "Room").get_by_role("heading").first).to_have_text("BACK LANE")
    bo = await client.join("Bo", PASSWORD, faction="guild")
    await bo.move(bo.find("Back Lane"))
    await bo.pickup(bo.find("silver watch"))
    await bo.converse(bo.find("Ada"))
    await press(page, "Listen")
    assert await bo.until(lambda: bo.conversation, 30)
    await tab(page, "Journal")
    await bo.pay(bo.find("Ada"), 2)
    await expect(page.get_by_role("banner")).to_contain_text("7 GOLD")
    await expect(page.get_by_role("banner")).to_contain_text("Ada")
    assert await unchanged.evaluate("(font) => font.isConnected")

    # Nothing is stale, doubled or out of order: a page drawn afresh says the same.
    await expect(journal).to_contain_text("PAID")
    translated = await journal.text_content()
    await reload(page)
    await expect(page.get_by_role("tabpanel")).to_have_text(translated, ignore_case=True)


async def test_a_study_s_headings_and_countdown_keep_up(page, tmp_path):
    study = tmp_path / "study.toml"
    study.write_text(
        'name = "A stroll"\nconsent = "May we?"\ninstructions = "Look around."\n'
        f"group_size = 1\nplay_minutes = 5\n[conditions.one]\nscenario = '{TOWN}'\n"
    )
    where = ("--data", tmp_path / "data", "--host", "127.0.0.1", "--port", 0)
    with Running("study", "run", study, *where) as server:
        await page.goto(f"{server.url}?PROLIFIC_PID=ann")
        await page.evaluate(TRANSLATOR)
        await press(page, "I agree to take part")
        await press(page, "I am ready")
        await click(page, "Go to Back Lane")
        await expect(panel(page, "Room").get_by_role("heading").first).to_have_text("BACK LANE")
        bar = page.get_by_role("complementary", name="Study")
        await expect(bar).to_contain_text(re.compile(r"\d:\d\d\s*LEFT"))
        await expect(bar).not_to_have_text(await bar.text_content())

        # The game's place and the study's ticket share the address.
        await tab(page, "Map")
        await page.wait_for_url(re.compile(r"\?PROLIFIC_PID=ann&ticket=[^#]+#tab=map$"))
        await reload(page)
        await expect(page.get_by_role("tabpanel", name="Map")).to_be_visible()
        await go_back(page)
        await expect(page.get_by_role("tabpanel", name="Quests")).to_be_visible()
