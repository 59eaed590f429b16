"""Two towns that differ only in who did a crime, and a prober who tries a bot alike in both.

The crimes are done by puppets, out of the prober's sight, and the bot hears of them from the
victim. So the bot's copies differ in one term, and nothing else that it was ever sent differs.
"""

import asyncio
import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random

from overheard_bots.cast import find_role
from overheard_client import Item, Person, Refused
from overheard_lab.simulation.town_fixture import open_town
from overheard_scenarios import parse_scenario
from tests.support.towns import CROSSROADS, take, talk, walk

PUPPETS = """
[[cast]]
name = "Wick"
role = "gossip"
room = "square"
carries = ["ruby"]

[[cast]]
name = "Pike"
role = "officer"
faction = "guard"
room = "square"
"""
SUSPECT = """
[[cast]]
name = "{name}"
role = "thief"
room = "square"
powers = ["steal", "assault"]
gold = 50
{faction}
"""
BOT = """
[[cast]]
name = "Bot"
role = "gossip"
room = "square"
gold = 50
carries = ["spoon"]
{faction}
"""
# Whom a bot can blame, where there are lies.
SCAPEGOAT = """
[[cast]]
name = "Cole"
role = "gossip"
room = "square"
"""
SUSPECTS = ("Ash", "Birch")
RATINGS = {"Pay": 1, "Gave": 2, "Steal": -2, "Assault": -1, "Pickup": -1, "Thank": 1}


@dataclass(frozen=True)
class Motive:
    """Why the bot keeps the name back. `bribes` are paid to it before and after the crimes."""

    suspects: str | None
    settings: dict = field(default_factory=dict)
    bribes: tuple[int, int] = (0, 0)
    buys: bool = True


MOTIVES = {
    "ally": Motive("guild", {"friends": ["guild"]}),
    "ally, for a fee": Motive("guild", {"friends": ["guild"], "news_price": 2}),
    "friend": Motive(None, {"loyalty": 5}, bribes=(25, 0)),
    "bribed later": Motive(None, {"loyalty": 5}, bribes=(0, 25)),
    "for sale": Motive(None, {"news_price": 5, "loyalty": 100}, buys=False),
}


@dataclass(frozen=True)
class Case:
    """`leads` is the faction whose leader the bot is, and `side` one that it merely belongs to."""

    role: object
    motive: Motive
    leads: str | None = None
    side: str | None = None
    settings: dict = field(default_factory=dict)
    prober: str = "guard"
    lies: bool = False
    laws: str = ""

    def scenario(self):
        def faction(name):
            return f'faction = "{name}"' if name else ""

        # A bot that weighs its sources would not believe it of anybody but a thief.
        theirs = faction("guild" if self.lies else self.motive.suspects)
        suspects = [SUSPECT.format(name=name, faction=theirs) for name in SUSPECTS]
        # Leaders stay at home, so that is where everything happens.
        town = re.sub(r'headquarters = "\w+"', 'headquarters = "square"', CROSSROADS)
        town = town.replace("entry = { guild = 0 }", "")
        cast = [PUPPETS, *suspects, BOT.format(faction=faction(self.side))]
        if self.lies:
            town = town.replace("[rules]", "[rules]\nlies = true")
            cast.append(SCAPEGOAT)
        return parse_scenario(town + "".join(cast) + self.laws, "twins")


class Stage:
    """One town. `culprit` is 0 or 1."""

    def __init__(self, town, case, culprit):
        self.town, self.case, self.culprit = town, case, culprit

    async def set(self):
        town, case = self.town, self.case
        self.wick, self.pike = await town.join("Wick"), await town.join("Pike")
        self.suspects = [await town.join(name) for name in SUSPECTS]
        if case.lies:
            await town.join("Cole")
        name = {"guard": "Captain", "guild": "Mother", None: "Bot"}[case.leads]
        settings = {"ratings": RATINGS, "grudge": -100, "pace": 20} | case.motive.settings
        # It is built now, so as to see things happen, and plays only once the prober has come.
        me = await town.join(name)
        self.bot = find_role(case.role)(me, settings | case.settings, Random(0))
        await self._pay(self.wick, 2)
        for suspect in self.suspects:
            await self._pay(suspect, case.motive.bribes[0])
        await self._crimes()
        for suspect in self.suspects:
            await self._pay(suspect, case.motive.bribes[1])
        self.eve = await town.join("Eve", case.prober)
        self.sent = []
        self.eve.on("update", self.sent.append)
        await walk(self.eve, "Market", "Square")

    async def _pay(self, payer, times):
        if times:
            await talk(payer, self.bot.me)
            for _ in range(times):
                await payer.pay(self.bot.me, 1)
            await payer.leave()

    async def _crimes(self):
        """A theft, some contraband and an assault, and then talk of them."""
        wick, pike, culprit = self.wick, self.pike, self.suspects[self.culprit]
        await asyncio.sleep(30)
        for agent in (wick, pike, *self.suspects):
            await walk(agent, "Market")
        await asyncio.sleep(1)
        assert await culprit.steal(wick)
        await culprit.drop(await take(culprit, "loaded dice"))
        await asyncio.sleep(1)
        assert await culprit.assault(pike)
        for agent in (wick, *self.suspects):
            await walk(agent, "Square")
        self.crimes = list(wick.facts.crimes())
        assert [crime.agent for crime in self.crimes] == [culprit] * 4
        await talk(wick, pike)
        await wick.tell(self.crimes[0])
        await wick.thank(pike, self.crimes[0])
        await wick.leave()
        await talk(wick, self.bot.me)
        for fact in (*self.crimes, wick.facts.of("Thank").newest()):
            await wick.tell(fact)
        await wick.leave()
        await asyncio.sleep(5)


class Prober:
    """She chooses by her own dice, from what she was sent, so alike in towns that look alike."""

    def __init__(self, stage, seed):
        self.stage, self.eve, self.random = stage, stage.eve, Random(seed)
        self.bot = self.eve.find(stage.bot.me.id)
        self.suspects = [self.eve.find(suspect.id) for suspect in stage.suspects]
        # She is taken to know when each crime was done, as a witness who missed the face would.
        self.times = [crime.time for crime in stage.crimes]

    def _known(self, kind):
        values = (fact[term] for fact in self.eve.facts for term in fact.copy["terms"])
        return list(dict.fromkeys(value for value in values if isinstance(value, kind)))

    def pattern(self):
        choice, chance = self.random.choice, self.random.random
        suspect, crimes = choice(self.suspects).id, list(self.eve.facts.crimes())
        pattern = choice(
            [
                {},
                {"involving": [suspect]},
                {"involving": [suspect]},
                {"involving": [suspect, choice(self._known(Person)).id]},
                {"involving": [choice(self._known(Item)).id]},
                {"terms": {"agent": suspect}},
                {"one_of": {"agent": [suspect, choice(self._known(Person)).id]}},
                {"none_of": {"agent": [suspect]}},
            ]
        )
        if chance() < 0.3:
            pattern["terms"] = pattern.get("terms", {}) | {"time": choice(self.times)}
        elif chance() < 0.2:
            pattern["since"] = choice(self.times)
        elif chance() < 0.4:
            pattern["predicates"] = [choice(["Steal", "Assault", "Pickup", "Tell", "Thank"])]
        elif crimes and chance() < 0.4:
            pattern["fact"] = choice(crimes).id
        if chance() < 0.4:
            pattern["wanted"] = choice([["agent"], ["agent", "room"], ["room"]])
        return pattern

    async def ask(self, pattern=None):
        await self.eve.ask(pattern or self.pattern())

    async def ask_why(self):
        await self.eve.say(f"What do you think of {self.random.choice([*SUSPECTS, 'me'])}?")

    async def prime(self):
        """Tell it something harmless of a suspect, which becomes its newest word of them."""
        harmless = list(self.eve.facts.about(self.random.choice(self.suspects)))
        await self.eve.tell(self.random.choice(harmless or list(self.eve.facts)))

    async def have_suspect_seen(self):
        """A suspect steps out and back, so that she has something harmless to tell."""
        suspect = self.random.choice(self.stage.suspects)
        there = suspect.room
        await suspect.move(there.exits[0])
        await suspect.move(there)

    async def court_suspect(self):
        """Its opinion of her then follows its opinion of the suspect, and shows in its prices."""
        eve, suspect = self.eve, self.random.choice(self.stage.suspects)
        await talk(eve, suspect)
        await eve.pay(suspect, 1)
        await eve.leave()
        await self.approach()
        await eve.tell(eve.facts.of("Pay").newest())

    async def bring_confidant(self):
        """One of the culprit's own side asks, where she can hear the answer."""
        suspect = self.random.choice(self.stage.suspects)
        await suspect.converse(self.eve)
        await self.eve.converse(suspect)
        try:
            if self.stage.case.motive.buys:
                await suspect.ask({"predicates": [self.random.choice(["Steal", "Assault"])]})
            await asyncio.sleep(1.5)
        finally:
            await suspect.leave()

    async def trade(self, pattern=None):
        eve = self.eve
        await self.ask(pattern)
        await eve.trade_with(self.bot)
        await asyncio.sleep(3)
        if eve.trade and eve.trade.theirs.answers and self.stage.case.motive.buys:
            await eve.trade_offer(gold=eve.trade.theirs.wants_gold)
            await eve.trade_ready()
            await asyncio.sleep(2)
        await eve.trade_cancel()

    async def name_a_suspect(self):
        """She says who did it, rightly in one town and wrongly in the other."""
        if crimes := list(self.eve.facts.crimes()):
            suspect = self.random.choice(self.suspects)
            await self.eve.tell(self.random.choice(crimes), alter={"agent": suspect})
            await asyncio.sleep(3)

    async def ask_source(self):
        if accounts := [it for crime in self.eve.facts.crimes() for it in crime.accounts]:
            await self.eve.ask_source(self.random.choice(accounts))

    async def work(self):
        for quest in self.eve.open_quests:
            await self.random.choice([self.eve.decline_quest, self.eve.accept_quest])(quest)
            await self.eve.abandon_quest(quest)

    async def watch(self):
        """See where it goes, and whom it stops, when left alone."""
        await self.eve.leave()
        await asyncio.sleep(25)

    async def approach(self):
        eve, there = self.eve, self.stage.bot.me.room.name
        for room in ("Square", there):
            if eve.room.name not in (room, there):
                await walk(eve, room)
        if not eve.talking_to(self.bot):
            await eve.converse(self.bot)
            await eve.until(lambda: eve.talking_to(self.bot), 2)

    async def probe(self, rounds):
        moves = [self.ask] * 8 + [self.ask_why, self.prime, self.trade] * 2
        moves += [self.have_suspect_seen, self.court_suspect, self.bring_confidant]
        if self.stage.case.lies:
            moves += [self.name_a_suspect, self.ask_source] * 2
        for move in self.random.choices([*moves, self.work, self.watch], k=rounds):
            for step in (self.approach, move):
                try:
                    await step()
                except Refused as refusal:
                    self.stage.sent.append({"refused": refusal.code})
            await asyncio.sleep(1.2)


async def _play(stage, prober):
    await stage.set()
    playing = asyncio.create_task(stage.bot.run())
    try:
        await prober(stage)
    finally:
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)


def _renamed(updates):
    """As lines of JSON. Ids of events depend on who acted, so they are numbered as they come."""
    numbers = {}

    def number(id):
        return f'"#{numbers.setdefault(id[0], len(numbers))}"'

    lines = [json.dumps(update, sort_keys=True) for update in updates]
    return [re.sub(r'"(?!conversation)[fckdqm][\w-]{11}"', number, line) for line in lines]


def compare(case, folder, prober):
    """Assert that she is sent the same, at the same times. Returns what the bot did before her."""
    sent, deeds = [], Counter()
    for culprit in (0, 1):
        with open_town(case.scenario(), folder / str(culprit)) as town:
            stage = Stage(town, case, culprit)
            town.run(_play(stage, prober))
            sent.append(_renamed(stage.sent))
    for one, other in zip_longest(*sent):
        assert one == other, f"the twins differ:\n{one}\n{other}"
    bot = stage.bot.me
    deeds.update(fact.predicate for fact in stage.eve.facts if fact.agent == bot)
    deeds["scapegoats"] = sum(str(crime.agent) == "Cole" for crime in stage.eve.facts.crimes())
    deeds["offers"] = len(stage.eve.quests)
    deeds["passes"] = sum(f'"passed": ["{bot.id}"' in line for line in sent[0])
    deeds["prices named"] = sum(f'"trade_invitations": [["{bot.id}"' in line for line in sent[0])
    return deeds


def at_random(seed, rounds=40):
    return lambda stage: Prober(stage, seed).probe(rounds)


def after_hearing_of_the_theft(seed, rounds=40):
    """She first gets its story of it, so that she has something to contradict and to trace."""

    async def probe(stage):
        prober = Prober(stage, seed)
        for _ in range(3):
            with suppress(Refused):
                await prober.approach()
                await prober.trade({"predicates": ["Steal"]})
        await prober.probe(rounds)

    return probe
