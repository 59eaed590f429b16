"""One made-up participant, from the link to the code."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import asdict, replace
from random import Random
from typing import Any

from overheard_bots import Bot
from overheard_bots.behaviours.quests import own_quest
from overheard_bots.cast import find_role
from overheard_bots.roles.cast_member import Townsperson
from overheard_client import Agent, Client, Refused
from overheard_client.bad_timing import is_bad_timing
from overheard_lab.studies.design import outcomes
from overheard_lab.studies.rehearsal.answering import Respondent
from overheard_lab.studies.rehearsal.assumptions import Assumptions, dealt
from overheard_scenarios import Scenario
from overheard_scenarios.model import CastMember
from overheard_scenarios.studies.model import Question
from overheard_server.runtime.services import inline
from overheard_server.studies import answers, arrivals, views
from overheard_server.studies.credentials import invitation
from overheard_server.studies.records import SURVEY, Participant
from overheard_server.studies.runner import StudyRunner
from overheard_server.studies.studied_quests import is_studied

log = logging.getLogger("overheard.bots")

Page = dict[str, Any]

_POLL_SECONDS = 2
_WORDS_A_SECOND = 4
_ANSWER_SECONDS = {"likert": 2, "choice": 3, "number": 4, "text": 30}


class Rehearsal:
    """What the participants share. `shown` has each question seen, and whether in a rating."""

    def __init__(
        self,
        runner: StudyRunner,
        assumed: Assumptions,
        connect: Callable[[], AbstractAsyncContextManager[Client]],
    ) -> None:
        self.runner, self.assumed, self.connect = runner, assumed, connect
        self.shown: set[tuple[str, bool]] = set()
        self.outcomes = [question for _, question in outcomes(runner.study)]
        rates = asdict(assumed.mishaps).items()
        self._mishaps = {name: dealt(rate, assumed.random(name)) for name, rate in rates}

    def has_mishap(self, mishap: str) -> bool:
        return next(self._mishaps[mishap])


class ParticipantBot:
    """It goes by what its page shows. Only the model of answers is told its condition."""

    _who: Participant
    _respondent: Respondent

    def __init__(self, rehearsal: Rehearsal, number: int) -> None:
        self._rehearsal, self._runner, self._number = rehearsal, rehearsal.runner, number
        self._random = rehearsal.assumed.random("visit", number)
        self.id: str | None = None
        self.failed_check = self._regrets = False
        self.first_quest: float | None = None
        # How much of its play is behind it, which is where the time goes.
        self.progress = 0.0

    async def run(self, after: float) -> None:
        await asyncio.sleep(after)
        try:
            if await self._consent() and await self._get_seated() and await self._play():
                await self._take_survey()
        except Exception:
            log.exception("Participant %s crashed.", self._number + 1)
        self.progress = 1

    def _look(self) -> Page:
        self._runner.heard_from(self._who)
        return views.for_participant(self._runner, self._who)

    async def _read(self, text: str, then: float = 3) -> None:
        seconds = then + len(text.split()) / _WORDS_A_SECOND
        await asyncio.sleep(seconds * self._random.lognormvariate(0, 0.4))

    async def _consent(self) -> bool:
        """False if it declined, or found the study full."""
        runner, number = self._runner, self._number + 1
        if runner.study.entry == "links":
            key = runner.gateway.operator_key
            arrival = arrivals.from_link(key, invitation(key, number))
        else:
            arrival = arrivals.from_prolific(f"synthetic-{number:04}", "", f"session-{number:04}")
        arrival = replace(arrival, opened=runner.wall())
        try:
            runner.enter(arrival)
            await self._read(runner.shown.consent)
            who = runner.consent(arrival, not self._rehearsal.has_mishap("decline"))
        except Refused as refusal:
            if refusal.code != "too_many":
                raise
            return False
        assert isinstance(who, Participant)
        self._who, self.id = who, who.id
        return who.ending is None

    async def _get_seated(self) -> bool:
        await self._read(self._look()["text"])
        self._runner.ready(self._who)
        # Whoever goes just as their group fills is seated all the same, and never turns up.
        if self._rehearsal.has_mishap("leave"):
            return False
        while (stage := self._look()["stage"]) == "waiting":
            await asyncio.sleep(_POLL_SECONDS)
        return bool(stage != "done")

    async def _play(self) -> bool:
        """False if it went away before the end."""
        rehearsal, random, world = self._rehearsal, self._random, str(self._who.world)
        condition = self._runner.stored.groups[world].condition
        drops, self._regrets = rehearsal.has_mishap("drop_out"), rehearsal.has_mishap("withdraw")
        self._respondent = Respondent(
            rehearsal.assumed,
            self._number,
            world,
            condition,
            careless=rehearsal.has_mishap("careless"),
        )
        # Half of those who withdraw do so in play, and the rest on reading the debriefing.
        goes = drops or (self._regrets and random.random() < 0.5)
        limit = random.uniform(0.1, 0.8) if goes else float("inf")
        if (page := self._look())["stage"] != "play":
            return True
        async with rehearsal.connect() as client:
            me = await client.join(token=page["play"]["token"], world=page["play"]["world"])
            bot = _player(me, self._runner.stored.plan.towns[condition], random)
            async with asyncio.TaskGroup() as tasks:
                playing = tasks.create_task(_drive(bot))
                stayed = await self._watch(bot, limit)
                playing.cancel()
            if not stayed and self._regrets:
                self._runner.withdraw(self._who)
        return stayed

    async def _watch(self, bot: Bot, limit: float) -> bool:
        """Rate quests as they end, until play is over or this share of it has gone by."""
        study = self._runner.study
        # One who left later than this would be taken to have played to the end.
        noticed = max(study.play_minutes - study.drop_out_minutes, 0) * 60

        def offered(quest: Any) -> None:
            if quest.receiver == bot.me and self.first_quest is None:
                world = self._runner.gateway.running_world(self._who.world).world
                if is_studied(world, world.quests[quest.id].offer):
                    self.first_quest = quest.offered - (self._who.play_began or 0)

        bot.me.on("quest", offered)
        while (page := self._look())["stage"] == "play":
            played = study.play_minutes * 60 - page["seconds"]
            self.progress = played / (study.play_minutes * 60)
            begun = page["play"]["quests"] + bool(own_quest(bot))
            needed = page["play"]["quests_needed"]
            if limit < 1 and (played >= limit * noticed or (needed and begun >= limit * needed)):
                return False
            if "rating" in page:
                await self._fill_in(page["rating"])
            await asyncio.sleep(_POLL_SECONDS)
        return True

    async def _take_survey(self) -> None:
        self.progress = 1
        questions = len(self._runner.study.questions)
        abandons = self._rehearsal.has_mishap("abandon") and questions
        patience = self._random.randrange(questions) if abandons else questions
        while (page := self._look())["stage"] == "survey":
            form = page.get("rating") or page["survey"]
            if "quest" not in form and (patience := patience - len(form["questions"])) < 0:
                await self._fill_in(form | {"questions": form["questions"][:patience]}, send=False)
                return
            await self._fill_in(form)
        await self._read(page["text"])
        if self._regrets:
            self._runner.withdraw(self._who)
        else:
            self._runner.finish(self._who)

    async def _fill_in(self, form: Page, *, send: bool = True) -> None:
        """A rating or a page of the survey, with each question that its answers bring up."""
        study, quest, given = self._runner.study, form.get("quest", SURVEY), form["answers"]
        whole: list[Question] = study.questions if quest == SURVEY else study.rating
        for asked in form["questions"]:
            visible = {question.id: question for question in answers.shown(whole, given)}
            if question := visible.get(asked["id"]):
                self._rehearsal.shown.add((question.id, quest != SURVEY))
                await self._read(asked["text"], _ANSWER_SECONDS[question.type])
                compared = question in self._rehearsal.outcomes
                value = self._respondent.answer(question, compared=compared)
                self.failed_check |= self._respondent.careless and question.expect is not None
                if value is not None:
                    self._runner.answer(self._who, quest, question.id, value)
                    given[question.id] = value
        if send:
            self._runner.finish_page(self._who, quest, form.get("page", 0))


def _player(me: Agent, scenario: Scenario, random: Random) -> Bot:
    """An ordinary member of its faction, but slower to act and keener on quests."""
    members = [m for m in scenario.cast if m.faction == me.faction and not m.leader]

    def is_idle(member: CastMember) -> bool:
        role = find_role(scenario.role_of(member))
        return not issubclass(role, Townsperson) or role.declines_all(scenario.settings_of(member))

    members.sort(key=is_idle)
    role = find_role(scenario.role_of(members[0]) if members else "officer")
    settings: dict[str, Any] = scenario.settings_of(members[0]) if members else {}
    settings |= {"beat": random.uniform(1, 2.5), "pace": random.uniform(5, 9)}
    if "rest" in role.Settings.model_fields:
        settings["rest"] = random.uniform(10, 30)
    bot = role(me, settings, Random(random.random()))
    bot.executor = inline
    return bot


async def _drive(bot: Bot) -> None:
    """Unlike `Bot.run`, it does not start over after a crash."""
    while not bot.me.ended:
        try:
            await bot.play()
            return
        except Refused as refusal:
            if not (bot.me.ended or is_bad_timing(refusal)):
                raise
        await asyncio.sleep(1)
