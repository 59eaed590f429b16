"""A whodunit in the browser. What a case holds is learnt from the generator, never written here."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.async_api import Locator, Page, expect

import overheard_scenarios
from overheard_cli.commands.case.arguments import load_house
from overheard_client.cases.testimony import contradictions
from overheard_client.protocol.cases import Case, Clue, Difficulty, StartCase, Statement
from overheard_client.words import catalogue_for
from overheard_client.words.sources import PSEUDO
from overheard_lab.cases.generate import generate
from overheard_scenarios import Scenario
from overheard_server.cases.case_store import CaseStore
from overheard_server.cases.routes import listen
from overheard_server.cases.service import CaseService
from overheard_server.gateway.http import bind
from tests.web.conftest import async_fixture
from tests.web.page import LAPTOP, PHONE, button, expect_accessible, expect_fit_for_fingers, panel
from tests.web.pseudo import expect_no_plain_words

HOUSE = Path(overheard_scenarios.__file__).with_name("shipped") / "thistledown" / "scenario.toml"


@asynccontextmanager
async def serve(house: Scenario, case: Case, data: Path, port: int = 0) -> AsyncIterator[str]:
    """Gives the link to this case, and cannot make any other."""
    wanted = StartCase(seed=int(case["seed"]), difficulty=case["brief"]["difficulty"])

    async def made(seed: int, _: Difficulty) -> Case:
        assert seed == wanted.seed
        return case

    with bind("127.0.0.1", port) as listener, closing(CaseStore(data)) as store:
        service = CaseService(store, house, made)
        code = await service.supply.code_for(wanted, "own", "")
        async with listen(service, listener):
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/?case={code}"


def with_a_clash(house: Scenario, difficulty: Difficulty) -> Case:
    cases = (generate(house, seed, difficulty) for seed in range(50))
    return next(it for it in cases if contradictions(it["clues"].values()))


@pytest.fixture(scope="module")
def house() -> Scenario:
    return load_house("thistledown", None)


@pytest.fixture(scope="module")
def case(house) -> Case:
    """A hard one, which has the largest board."""
    return with_a_clash(house, "hard")


@async_fixture
async def link(house, case, tmp_path):
    async with serve(house, case, tmp_path) as link:
        yield link


class Detective:
    """It presses as a screen reader does, so the guard against double clicks never holds it up."""

    def __init__(self, page: Page, case: Case, language: str = "en") -> None:
        self.page, self.case, self._words = page, case, catalogue_for(language)

    def said(self, id: str, **arguments: object) -> str:
        return self._words.text(f"page-case-{id}", **arguments)

    async def press(self, id: str, within: Locator | None = None) -> None:
        await self.activate(button(within or self.page, self.said(id)).first)

    async def activate(self, control: Locator) -> None:
        await expect(control).to_be_enabled()
        await control.dispatch_event("click")

    async def begin(self, link: str) -> None:
        await self.page.goto(link)
        await self.press("begin")

    def row(self, suspect: str) -> Locator:
        return self.page.locator("tbody tr").nth(self.case["brief"]["suspects"].index(suspect))

    def cell(self, said: Statement) -> Locator:
        return self.row(said["speaker"]).locator(".cell").nth(said["time"])

    async def find(self, clue: Clue) -> None:
        detail = panel(self.page, self.said("detail"))
        if clue["kind"] == "statement":
            is_empty = await self.cell(clue).get_attribute("data-source") == "none"
            await self.activate(self.cell(clue))
            if not is_empty:
                await self.activate(detail.locator("button.primary"))
            await expect(self.cell(clue)).to_have_attribute("data-source", "own")
        elif clue["kind"] == "person":
            await self.activate(self.row(clue["suspect"]).locator(".suspect"))
            await self.press("search-them")
            await expect(detail.locator(".said")).to_be_visible()
        else:
            room = self.case["story"]["rooms"][clue["room"]]["phrase"]
            await self.activate(button(self.page, self.said("search-room", room=room)))
            await expect(self.page.get_by_role("log")).to_contain_text(clue["text"])

    async def pin_a_clash(self) -> tuple[Statement, Statement]:
        clash = contradictions(self.case["clues"].values())[0]
        for said in clash:
            await self.find(said)
        await self.press("pin")
        await expect(self.page.locator(".pinned")).to_be_visible()
        return clash

    async def accuse(self, suspect: str) -> None:
        await self.activate(self.row(suspect).locator(".suspect"))
        await self.press("accuse", panel(self.page, self.said("detail")))
        await self.activate(self.page.get_by_role("dialog").locator("button.primary"))
        await expect(panel(self.page, self.said("replay"))).to_be_visible()

    async def expect_spent(self, questions: int) -> None:
        left = self.case["brief"]["questions"] - questions
        await expect(self.page.locator(".budget b").first).to_have_text(str(left))


def in_company(case: Case) -> Statement:
    return next(it for it in case["clues"].values() if it["kind"] == "statement" and it["company"])


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
async def test_a_case_is_played_to_its_proof(new_page, link, case, size):
    page = await new_page(viewport=size, has_touch=size is PHONE, reduced_motion="reduce")
    player, solution = Detective(page, case), case["solution"]
    await player.begin(link)
    proof = [case["clues"][id] for id in solution["proof"]]
    # No room is left to search once the scene is found.
    for clue in sorted(proof, key=lambda it: it.get("used_at") is not None):
        await player.find(clue)
    await expect_accessible(page)
    if size is PHONE:
        await expect_fit_for_fingers(page)
        last = player.row(case["brief"]["suspects"][-1]).locator(".suspect")
        await player.activate(last)
        row, sheet = await last.bounding_box(), await panel(page, "Selected").bounding_box()
        assert 0 < row["y"] <= sheet["y"] - row["height"]

    await player.accuse(solution["culprit"])
    name = case["story"]["people"][solution["culprit"]]["name"]
    await expect(page.get_by_role("heading", name=f"and proved It was {name}.")).to_be_visible()
    await expect(panel(page, "The shortest proof")).to_contain_text(f"You found {len(proof)} of")
    replay = panel(page, "The evening, replayed")
    for lie in (case["clues"][id] for id in solution["lies"]):
        await replay.get_by_role("button", name=case["brief"]["times"][lie["time"]]).click()
        room = case["story"]["rooms"][solution["whereabouts"][lie["speaker"]][lie["time"]]]
        speaker = case["story"]["people"][lie["speaker"]]["name"]
        shown = replay.locator(".said", has_text=f"Lie {speaker} was really in {room['phrase']}")
        await expect(shown).to_contain_text(lie["text"])
    await expect_accessible(page)


async def test_looking_at_a_cell_that_another_filled_costs_nothing(page, link, case):
    player, said = Detective(page, case), in_company(case)
    await player.begin(link)
    await player.cell(said).click()
    await player.expect_spent(1)
    await player.cell({**said, "speaker": said["company"][0]}).click()
    await expect(panel(page, "Selected")).to_contain_text(said["text"])
    await page.reload()
    await player.expect_spent(1)


async def test_a_game_survives_a_reload_back_and_a_restart(page, tmp_path, house, case):
    player = Detective(page, case)
    async with serve(house, case, tmp_path) as link:
        await player.begin(link)
        clash = await player.pin_a_clash()
        await page.reload()
        for said in clash:
            await expect(panel(page, "Pinned contradictions")).to_contain_text(said["text"])
        await page.get_by_role("link", name="All cases").click()
        await expect(page.get_by_role("link", name=case["story"]["title"])).to_be_visible()
        await page.go_back()
        await player.expect_spent(2)
    await expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    await player.press("unpin")
    async with serve(house, case, tmp_path, urlsplit(link).port):
        await expect(page.locator(".pinned")).to_be_hidden()
        await expect(page.get_by_role("alert")).to_be_empty()
        await player.expect_spent(2)


async def test_friends_share_a_game_or_only_its_case(new_page, link, case):
    host, friend, other = [Detective(await new_page(), case) for _ in range(3)]
    await host.begin(link)
    await host.press("share")
    invitation, same_case = [
        await host.page.get_by_role("textbox", name=name).input_value()
        for name in ("Invite a friend", "Send this case")
    ]
    await friend.page.goto(invitation)
    await friend.page.get_by_label("Your name").fill("Ada")
    await friend.press("join")
    await friend.press("begin")
    await expect(host.page.get_by_role("dialog")).to_contain_text("Detective 1 (you) and Ada")
    await host.page.keyboard.press("Escape")
    await friend.find(said := in_company(case))
    await expect(host.page.get_by_role("log")).to_contain_text(said["text"])

    address, _, game = invitation.partition("?game=")
    for _ in range(2):
        assert (await host.page.request.post(f"{address}api/case/join", data={"game": game})).ok
    await other.page.goto(invitation)
    await other.press("join")
    await expect(other.page.get_by_role("alert")).to_contain_text("already has 4 detectives")

    await other.begin(same_case)
    await other.expect_spent(0)
    await other.find(said)
    await expect(panel(other.page, "Selected")).to_contain_text(said["text"])

    await host.accuse(
        next(it for it in case["story"]["people"] if it != case["solution"]["culprit"])
    )
    await expect(friend.page.get_by_text("Wrongly accused")).to_be_visible()


async def test_every_word_comes_from_a_catalogue(page, tmp_path):
    house = load_house("thistledown", PSEUDO)
    player = Detective(page, await asyncio.to_thread(with_a_clash, house, "easy"), PSEUDO)
    async with serve(house, player.case, tmp_path) as link:
        await page.goto(link)
        await expect(page.get_by_role("dialog")).to_be_visible()
        await expect_no_plain_words(page)
        await player.press("begin")
        await player.pin_a_clash()
        for opened in ("notebook", "share", "accuse"):
            await player.press(opened)
            await expect(page.get_by_role("dialog")).to_be_visible()
            await expect_no_plain_words(page)
            await page.keyboard.press("Escape")
            await expect(page.locator("dialog")).to_have_count(0)
        await player.accuse(player.case["solution"]["culprit"])
        await page.locator(".steps button:has(small)").first.click()
        await expect_no_plain_words(page)
        await page.get_by_role("link").click()
        await expect(page.get_by_text(player.said("today"))).to_be_visible()
        await expect_no_plain_words(page)


async def test_a_house_without_art_fits_a_phone_and_its_markup_stays_text(new_page, tmp_path):
    markup, file = "<i>x</i><img src=x>" + "W" * 18, tmp_path / "scenario.toml"
    source = HOUSE.read_text().replace("A country house", "<i>A country house</i>")
    source = re.sub(r'(\[case\.guests\.\w+\]\nname = ")', r"\1Mc", source)
    file.write_text(re.sub(r"(\[rooms\.(\w\w).*\nname = ).*", rf'\1"\2{markup}"', source))
    page = await new_page(viewport=PHONE, reduced_motion="reduce")
    house = load_house(str(file), None)
    player = Detective(page, await asyncio.to_thread(generate, house, 1, "easy"))
    async with serve(house, player.case, tmp_path / "data") as link:
        await page.goto(link.partition("?")[0])
        await expect(page.get_by_text("<i>A country house</i>")).to_be_visible()
        await player.begin(link)
        await player.find(in_company(player.case))
        await expect(panel(page, "Selected")).to_contain_text(markup)
        initials = await page.locator(".suspect .face").all_text_contents()
        assert "Mc" in initials
        assert len({*initials}) == len(player.case["brief"]["suspects"])
        await expect_accessible(page)
        await player.accuse(player.case["solution"]["culprit"])
        await expect(page.locator(".house")).to_contain_text(markup)
        await expect(page.locator("i, img")).to_have_count(0)
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
