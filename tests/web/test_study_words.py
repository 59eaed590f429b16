"""Every page of a study, and every board, takes its words from the catalogues."""

import re
from pathlib import Path
from secrets import token_hex

import pytest
from playwright.async_api import expect

from overheard_client.words import catalogue_for
from overheard_client.words.sources import PSEUDO, pseudo
from overheard_minigames.vgdl.folders import SHIPPED
from overheard_scenarios import load_scenario
from overheard_scenarios.studies.loading import load_study
from overheard_server.studies.records import Prompt
from tests.server.harness import until
from tests.studies.test_routes import Visitor, serving
from tests.web.pseudo import expect_no_plain_words
from tests.web.test_minigames import FAIR
from tests.web.test_study import STUDY

ARCADE = '[stations.arcade]\nname = "the arcade"\nroom = "quay"\ngame = "vgdl"\n'
BOARDS = {"crates": None, "strongbox": None, "pears": None, "arcade": "silver heist"}


@pytest.fixture
def files(tmp_path):
    """The browser tests' study, with every game in its first room."""
    town = FAIR.read_text("utf-8").partition("[stations.coins]")[0] + ARCADE
    (tmp_path / "errands.toml").write_text(town.replace('room = "green"', 'room = "quay"'), "utf-8")
    (tmp_path / "study.toml").write_text(STUDY.read_text("utf-8"), "utf-8")
    return tmp_path


class Walk:
    """It presses what the catalogue names, and has `look` judge each page that it comes to."""

    def __init__(self, page, runner, look):
        self.page, self.runner, self.look = page, runner, look
        self.said = runner.stored.plan.catalogue.text

    async def press(self, id):
        await self.page.get_by_role("button", name=self.said(id), exact=True).last.click()

    async def reach(self, id, **arguments):
        await expect(self.page.get_by_text(self.said(id, **arguments)).last).to_be_visible()
        await self.look(id)

    async def get_in(self, url):
        await self.page.goto(f"{url}/?link=1-mistyped")
        await self.reach("study-bad-link-title")
        await self.page.goto(f"{url}/?PROLIFIC_PID=ada&SESSION_ID=1")
        await self.press("study-consent-decline")
        await self.reach("study-declined-title")
        await self.press("study-reread")
        await self.reach("study-consent-title")
        await self.press("study-consent-agree")
        await self.reach("study-instructions-title")
        await self.press("study-ready")
        await self.reach("study-waiting-title")
        await (bob := Visitor(url)).enter("bob")
        await bob.post("consent", agreed=True)
        await bob.post("ready")
        self.ada, self.bob = self.runner.find("ada"), self.runner.find("bob")
        self.world = self.runner.gateway.running_world(self.ada.world)
        await until(lambda: self.ada.agent in self.world.sessions)

    def act(self, who, type, **fields):
        self.world.act(who.agent, token_hex(), {"type": type, **fields})

    async def play(self, station, level):
        self.act(self.ada, "play", station=station, level=level, wait_for_key=bool(level))
        if station == "pears":
            await self.reach("match-waiting-for-anybody")
            self.world.engine.enter(self.bob.agent)
            self.act(self.bob, "play", station=station)
        playing = self.page.locator('.match[data-status="playing"] svg.field')
        await expect(playing).to_be_visible()
        await self.look(station)
        self.act(self.ada, "quit_game")
        await self.reach("match-done")
        await self.press("match-done")

    def end_quest(self, id):
        """Real quests are the other tests' business."""
        prompt = Prompt(self.ada.id, id, 0, self.runner.shown.name, completed=True)
        self.runner.stored.prompts[self.ada.id][id] = prompt

    async def rate(self):
        await self.page.get_by_label(self.said("study-agreement-4"), exact=True).check()
        await self.press("study-rating-send")

    async def answer(self):
        page, shown, prompts = self.page, self.runner.shown, self.runner.stored.prompts
        self.end_quest("first")
        await self.reach("study-rating-title")
        await self.rate()
        await until(lambda: prompts[self.ada.id]["first"].rated)
        self.end_quest("second")
        await self.reach("study-rating-late")
        await self.rate()
        await page.get_by_label(shown.question("games").choices[0], exact=True).check()
        await page.get_by_label(shown.question("hours").text).fill("1,500")
        await self.press("study-next-page")
        await self.reach("study-faults", count=1)
        await page.get_by_label(shown.question("hours").text).fill("12,5")
        await self.press("study-next-page")
        await page.get_by_label(shown.question("kinds").choices[2]).check()
        await page.get_by_label(shown.question("story").text).fill("¡ñ!")
        await self.reach("study-saved")
        await self.press("study-finish-survey")

    async def leave(self, url):
        await self.reach("study-debriefing-title")
        await self.press("study-show-code")
        await self.reach("study-completed-title")
        await self.press("study-withdraw")
        await self.reach("study-withdraw-title")
        await self.press("study-withdraw-confirm")
        await self.reach("study-withdrawn-title")
        await self.page.goto(f"{url}/?PROLIFIC_PID=late&SESSION_ID=2")
        await self.reach("study-full-title")


async def test_no_page_or_board_has_a_word_of_its_own(page, files):
    async def look(name):
        # The researcher's link, and the letters of Tetris's pieces.
        await expect_no_plain_words(page, typed=["example.org", "I O"])

    plan = load_study(files, load_scenario, language=PSEUDO)
    async with serving(files / "data", plan) as (runner, _, url):
        walk = Walk(page, runner, look)
        await walk.get_in(url)
        for station, level in BOARDS.items():
            await walk.play(station, level)
        await walk.answer()
        await until(lambda: walk.ada.stage == "debriefing")
        stored = {"games": "Yes", "hours": 12.5, "kinds": ["Cards"], "story": "¡ñ!"}
        assert runner.stored.answers[walk.ada.id][""] == stored
        await walk.leave(url)
        unstarted = await (await page.request.get(url)).text()
    assert pseudo("Opening the study") in unstarted and f'lang="{PSEUDO}"' in unstarted
    assert not re.search("[A-Za-z]", re.sub("<[^>]*>", "", unstarted))


def test_each_shipped_arcade_game_has_its_name_and_aim_as_messages():
    games = [it for it in Path(SHIPPED).glob("*.txt") if "_lvl" not in it.stem]
    assert games
    for game in games:
        aim = game.read_text("utf-8").partition("\n")[0].removeprefix("# ")
        words = "-".join(re.findall(r"\w+", aim.lower()))
        assert catalogue_for().text(f"arcade-aim-{words}") == aim
        assert f"value-level-{game.stem.replace('_', '-')}" in catalogue_for()
