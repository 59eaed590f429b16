"""Two engines in which different things happened, and in which the same things are said.

Some characters work backstage, where each world gets a history of its own. Then they come out and
tell one story in both: in the first world it is true, and in the second it need not be. Whatever
everybody else does about it, they must be sent the same bytes in both.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from random import Random

import orjson

from overheard_client.protocol.refusals import Refused
from overheard_server.world import changes as c
from overheard_server.world import size_limits
from overheard_server.world.engine import Engine
from overheard_server.world.facts import Copy
from overheard_server.world.labels import label_claim
from overheard_server.world.views import journal_pages, parts
from tests.world.scenario import small_town

BACKSTAGE = ["Sly", "Vex", "Tess", "Bob"]
HEARERS = ["Gwen", "Gus", "Captain", "Ann", "Cal"]
_CAST = {
    "Sly": {"carries": ["dagger"], "powers": ["arrest"]},
    "Vex": {"carries": ["poison"]},
    "Tess": {"carries": ["gem", "ring"]},
    "Bob": {"faction": "guild", "carries": ["hat", "book"]},
    "Gus": {"powers": ["steal", "assault"]},
}
_RULES = {"notice_item": 0, "loan_seconds": 0, "pooled_purses": 0, "police_cooldown": 2}
_RULES |= {"respite_seconds": 10, "hold_seconds": 3, "accuse_cooldown": 2, "starting_gold": 40}


@cache
def _scenario():
    cast = {name: {"gold": 40} | _CAST.get(name, {}) for name in (*BACKSTAGE, *HEARERS)}
    return small_town(cast, lies=True, **_RULES)


@dataclass
class Story:
    """`version` is all that its `teller` will ever say of it."""

    fact: str
    teller: str
    kind: str
    version: dict


class _Sight:
    """What one hearer has been sent, in the shape that `Whims` reads."""

    def __init__(self, world, agent):
        self.world, self.agent = world, agent
        self.facts, self.names, self.quests = {}, {}, {}

    def note(self, message):
        self.facts.update({copy["id"]: copy for copy in message.get("facts", ())})
        self.quests.update({quest["id"]: quest for quest in message.get("quests", ())})
        self.names.update(message.get("names", ()))

    @property
    def view(self):
        me = self.world.agents[self.agent]
        room = parts.room(self.world, me)
        return {"agent": me.id, "room": room, **parts.own_affairs(self.world, me)}


class LieTwins:
    def __init__(self, seed, counts=None):
        self.random, self.counts = Random(seed), Counter() if counts is None else counts
        self.engines = [Engine.found(_scenario(), seed) for _ in range(2)]
        self.world = self.engines[0].world
        self.ids = {name: id for id, name in self.world.personal.names.items()}
        self.backstage, self.hearers = ([self.ids[n] for n in it] for it in (BACKSTAGE, HEARERS))
        self.rooms, self.stories = self.world.index.room_ids, []
        for engine in self.engines:
            for agent in (*self.backstage, *self.hearers):
                engine.enter(agent)
        self.sights = {agent: _Sight(self.world, agent) for agent in self.hearers}
        for agent, sight in self.sights.items():
            sight.note(self.same("view", lambda engine, agent=agent: engine.watch(agent)))

    def same(self, what, request):
        """Put a request to both engines, and return the first one's answer."""
        answers = [(request(engine), engine.take_updates()) for engine in self.engines]
        one, other = map(orjson.dumps, answers)
        assert one == other, f"the twins differ in {what}:\n{one.decode()}\n{other.decode()}"
        self.counts["bytes"] += len(one)
        for update in answers[0][1]:
            self.sights[update["agent"]].note(update)
        return answers[0][0]

    def act(self, agent, action):
        """A function may make the action for each engine, since a liar must work for its words."""

        def request(engine):
            made = action(engine) if callable(action) else action
            try:
                turn = engine.rulebook.decide(
                    engine.world, engine.now(), agent, engine.rulebook.parse(made)
                )
            except Refused as refusal:
                return made["type"], refusal.envelope()
            if agent in self.backstage:
                self._count_claims(engine, turn)
            engine.apply(turn)
            cost = size_limits.extra_actions(turn) if agent in self.sights else None
            return made["type"], {"ok": True, **turn.reply, "counts_as": cost}

        type, reply = self.same("an action's outcome", request)
        outcome = "failed" if reply.get("succeeded") is False else reply.get("code", "ok")
        self.counts.update(["actions", f"{type}: {outcome}"])
        return reply

    def do(self, agent, type, **fields):
        return self.act(agent, {"type": type, **fields})

    def wait(self, seconds):
        self.same("timers", lambda engine: engine.advance(engine.now() + seconds))

    def options(self, agent, subject=None):
        self.counts["menus"] += 1
        return self.same("options", lambda engine: engine.options(agent, subject, refused=True))

    def page(self, agent, pattern, **where):
        self.counts["pages"] += 1
        self.same("a page", lambda it: journal_pages.page(it.world, agent, pattern, 50, **where))

    def look(self, agent):
        self.counts["views"] += 1
        self.same("a view", lambda engine: engine.observe(agent))

    def _count_claims(self, engine, turn):
        which = "first" if engine is self.engines[0] else "second"
        for claim in turn.changes:
            if isinstance(claim, c.Claimed) and claim.speaker in self.backstage:
                _, label = label_claim(engine.world, claim.speaker, *claim.versions[-1])
                self.counts[f"{label} in the {which} world"] += 1

    def stage(self):
        """Give the worlds their different pasts. No trace is left but what people know."""
        backstage = [_Backstage(self, engine) for engine in self.engines]
        for it in backstage:
            it.rob_in_public()
        self.walk_backstage("lane")
        for it in backstage:
            it.get_acquainted()
        self._adopt(backstage, "public theft", self.random.choice(self.backstage[:3]))
        for kind in self.random.sample(DEEDS, 4):
            teller = self.random.choice(self.backstage[:3])
            invented = kind != "ask" and self.random.random() < 0.4
            backstage[0].stage(kind)
            if invented:
                real = backstage[0].real_terms()
                backstage[1].invent(teller, backstage[0].predicate(), real)
            else:
                backstage[1].stage(kind)
            self._adopt(backstage, f"invented {kind}" if invented else kind, teller)
        self.walk_backstage("square")

    def walk_backstage(self, room):
        self._catch_up()
        for agent in self.backstage:
            assert self.do(agent, "move", to=self.rooms[room])["ok"]

    def _catch_up(self):
        """Ids come from an agent's count of actions, so idle ones make the counts equal."""
        for agent in self.backstage:
            most = max(engine.world.agents[agent].acts for engine in self.engines)
            for engine in self.engines:
                for _ in range(most - engine.world.agents[agent].acts):
                    engine.act(agent, {"type": "remember", "key": "idle", "value": None})
        later = max(engine.now() for engine in self.engines) + 100
        self.same("what went on backstage", lambda engine: engine.advance(later))

    def _adopt(self, backstage, kind, teller):
        for it in backstage:
            it.brief(teller)
        fact = backstage[0].fact
        held = self.world.knowledge.copy(teller, fact)
        version = {key: held[key] for key in ("terms", "seen") if key in held}
        if "seen" not in held and self.random.random() < 0.7:
            version["terms"] = backstage[0].real_terms()
        self.stories.append(Story(fact, teller, kind, version))
        self.counts[f"story: {kind}"] += 1
        self._catch_up()


DEEDS = ["steal", "assault", "drop", "sighting", "move", "pay", "tell", "ask", "arrest"]


class _Backstage:
    """One world's secret past. Each draws its own details, and gives its deeds the agreed ids."""

    def __init__(self, twins, engine):
        self.twins, self.engine, self.world = twins, engine, engine.world
        self.random, self.rooms, self.people = twins.random, twins.rooms, twins.backstage
        self.sly, self.vex, self.tess, self.bob = self.people
        self.fact = self.doer = None

    def do(self, agent, type, **fields):
        return self.engine.act(agent, {"type": type, **fields})

    def deed(self, predicate, agent, type, /, id=None, **fields):
        """An id is a keyed hash, and so an arbitrary label: both worlds' deeds get the same one."""
        engine, rulebook = self.engine, self.engine.rulebook
        turn = rulebook.decide(
            self.world, engine.now(), agent, rulebook.parse({"type": type, **fields})
        )
        made = (it for it in turn.changes if isinstance(it, c.FactMade | c.Invented))
        change = next(it for it in made if it.predicate == predicate)
        self.fact, self.doer = id or f"fStory{len(self.twins.stories)}", agent
        turn.changes[turn.changes.index(change)] = replace(change, fact=self.fact)
        for record in turn.changes:
            if isinstance(record, c.ArrestRecorded):
                record.arrest = self.fact
        engine.apply(turn)

    def predicate(self):
        return self.world.knowledge.by_id[self.fact].predicate.name

    def real_terms(self):
        return self.world.knowledge.by_id[self.fact].shown(Copy(0))["terms"]

    def carried(self, agent):
        return self.random.choice(self.world.items_in(agent)).id

    def gather(self):
        host = self.people[0]
        for guest in self.people[1:]:
            talk = self.world.agents[host].conversation
            if talk is None or self.world.agents[guest].conversation != talk:
                self.do(guest, "converse", target=host)
                self.do(host, "converse", target=guest)

    def rob_in_public(self):
        """The hearers see it, and make out neither the thief nor the loot."""
        self.deed("Steal", self.random.choice([self.sly, self.vex]), "steal", target=self.bob)

    def get_acquainted(self):
        self.gather()
        self.do(self.doer, "give", target=self.bob, item=self.real_terms()["item"])
        for agent in self.people:
            for item in self.world.items_in(agent):
                self.do(agent, "show", item=item.id)
        theft = self.fact, self.doer
        rumour = {"agent": self.tess, "time": 0}
        self.deed("TrySteal", self.sly, "invent", id="fRumour", predicate="TrySteal", terms=rumour)
        self.do(self.sly, "tell", fact=self.fact)
        self.fact, self.doer = theft

    def brief(self, teller):
        """The teller was there, or else needs to be told, perhaps by somebody who lies."""
        self.engine.advance(self.twins.engines[0].now())
        self.gather()
        if teller != self.doer and (self.random.random() < 0.5 or not self._knows(teller)):
            lie = self.world is not self.twins.world and self.random.random() < 0.5
            real = self.twins.world.knowledge.by_id[self.fact].shown(Copy(0))["terms"]
            alter = {term: real[term] for term in ("agent", "time", "item") if lie and term in real}
            self.do(self.doer, "tell", fact=self.fact, alter=alter)

    def _knows(self, agent):
        return self.world.knowledge.copy(agent, self.fact)

    def invent(self, teller, predicate, real):
        self.engine.advance(self.twins.engines[0].now())
        terms = {term: value for term, value in real.items() if term != "said"}
        self.deed(predicate, teller, "invent", predicate=predicate, terms=terms)

    def stage(self, kind):
        self.engine.advance(self.engine.now() + self.random.choice([1, 2.5, 7.125]))
        self.gather()
        doer = self.random.choice([self.sly, self.vex])
        getattr(self, f"_{kind}")(doer, self.random.choice([self.tess, self.bob]))

    def _steal(self, thief, victim):
        self.deed("Steal", thief, "steal", target=victim, item=(item := self.carried(victim)))
        self.do(thief, "give", target=victim, item=item)

    def _assault(self, thug, victim):
        goods = self.world.items_in(victim)
        reason = self.random.choice([None, "fStory0"])
        self.deed("Assault", thug, "assault", target=victim, fact=reason)
        self.do(victim, "move", to=self.rooms["lane"])
        self.gather()
        for item in goods:
            self.do(thug, "give", target=victim, item=item.id)

    def _drop(self, doer, other):
        self.deed("Drop", doer, "drop", item=(item := self.carried(doer)))
        self.do(doer, "pickup", item=item)

    def _sighting(self, doer, other):
        """In the den, where the others come upon it later, and so lack its time."""
        self.do(other, "move", to=self.rooms["den"])
        self.deed("LocatedIn", other, "drop", item=(item := self.carried(other)))
        self.engine.advance(self.engine.now() + self.random.choice([1, 4]))
        for agent in (self.sly, self.vex):
            self.do(agent, "move", to=self.rooms["den"])
        self.do(other, "pickup", item=item)
        for agent in (self.sly, self.vex, other):
            self.do(agent, "move", to=self.rooms["lane"])

    def _move(self, doer, other):
        self.deed("Move", doer, "move", to=self.rooms["den"])
        self.do(doer, "move", to=self.rooms["lane"])

    def _pay(self, doer, other):
        self.deed("Pay", doer, "pay", target=other, gold=(gold := self.random.randint(1, 9)))
        self.do(other, "pay", target=doer, gold=gold)

    def _tell(self, doer, other):
        blamed = self.random.choice(self.people)
        self.deed("Tell", doer, "tell", fact="fStory0", alter={"agent": blamed})

    def _ask(self, doer, other):
        self.deed("Ask", doer, "ask", pattern={"wanted": ["item"]})

    def _arrest(self, doer, other):
        """It is overturned, since the charge that it settles would be a trace."""
        self.deed("Arrest", self.sly, "arrest", target=self.tess, fact="fRumour")
        self.do(self.sly, "overturn", arrest=self.fact)
        self.do(self.tess, "move", to=self.rooms["lane"])
