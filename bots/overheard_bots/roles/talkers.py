"""Those who carry news: informants to a leader, and gossips to anybody."""

from typing import ClassVar

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.behaviours import Approach, Inquire, Report, Tell
from overheard_bots.behaviours.games import known_stations
from overheard_bots.behaviours.talk import news
from overheard_bots.knowledge.limits import MOST_PEOPLE, trim
from overheard_bots.machines import Act, Pause, Step
from overheard_bots.roles.townsfolk import Sociable, Townsperson
from overheard_client import Fact, Pattern, Person, Station

_FEATS = ("excelled", "won")
# How often a gossip asks after the games and not a crime, and the most that it pays to be told.
_SPORTING, _TIP = 0.25, 5


class InformantSettings(base.Settings):
    round: base.Seconds = Field(40, description="Time spent looking about, between reports.")


class Inform(Sociable):
    """Roam, and take what was seen to the leader of its faction, or of one in `friends`."""

    chart = {
        "think": {"wanted": "chat", "news": "report", "laden": "unload", "no_news": "roam"},
        "report": {"done": "set_out", "failed": "set_out"},
        "set_out": {"done": "roam"},
        **Sociable.shared,
    }
    _due = 0.0

    def leader(self) -> Person | None:
        sides = (self.me.faction, *self.bot.settings.friends)
        return next((self.kb.leaders[side] for side in sides if side in self.kb.leaders), None)

    def think(self) -> Step:
        if self.is_wanted():
            return "wanted"
        leader = self.leader()
        if leader and self.me.now >= self._due and news(self.bot, leader):
            return "news"
        return "laden" if self.has_junk() else "no_news"

    def report(self) -> Step:
        leader = self.leader()
        return Report(leader, most=6) if leader else "failed"

    def set_out(self) -> Step:
        self._due = self.me.now + self.bot.settings.round
        return "done"


class Informant(Townsperson):
    Settings = InformantSettings
    strategy = Inform
    has_duties = True


class GossipSettings(base.Settings):
    linger: base.Seconds = Field(12, description="Time spent in each place that it stops at.")


class Mingle(Sociable):
    """Stop whomever it likes best, pass on the latest scandal or feat, and ask about another."""

    chart = {
        "think": {"wanted": "chat", "company": "buttonhole", "laden": "unload", "alone": "roam"},
        "buttonhole": {"done": "confide", "failed": "linger"},
        "confide": {"done": "tell", "failed": "tell"},
        "tell": {"done": "pry", "failed": "linger"},
        "pry": {"done": "part", "failed": "part"},
        "part": {"done": "linger", "failed": "linger"},
        "linger": {"done": "roam"},
        **Sociable.shared,
    }
    interrupts: ClassVar[tuple[str, ...]] = (*Sociable.interrupts, "linger")

    def __init__(self) -> None:
        self._met: dict[Person, float] = {}

    def interrupt(self) -> str | None:
        """Somebody with a haunt does not follow a listener out of it."""
        after = self.bot.settings.haunt and self.state in ("buttonhole", "confide", "tell", "pry")
        lost = after and self._listener not in self.me.room.people
        return super().interrupt() or ("linger" if lost else None)

    def topics(self) -> tuple[list[Fact], list[Fact]]:
        """Fresh crimes, and fresh feats at the games."""
        stale = self.me.now - 300
        recent = [f for f in reversed(self.kb.cases.harms.values()) if (f.when or 0) > stale]
        return recent, [f for f in self.kb.form.since(stale) if f["outcome"] in _FEATS]

    def scandal(self, listener: Person) -> list[Fact]:
        crimes, games = (
            [fact for fact in facts if self.kb.grapevine.is_news_to(listener, fact)]
            for facts in self.topics()
        )
        return [*crimes[:1], *games[:1], *crimes[1:2]][:2]

    def think(self) -> Step:
        me, opinions = self.me, self.kb.opinions
        if self.is_wanted():
            return "wanted"
        busy = {person for group in me.groups for person in group}
        topics = [fact for facts in self.topics() for fact in facts]
        company = [
            person
            for person in me.room.people
            if not person.leader and person not in busy and self.bot.manners.talks_to(person)
            if me.now - self._met.get(person, -1e9) > 180
            if any(self.kb.grapevine.is_news_to(person, fact) for fact in topics)
        ]
        if company:
            self._listener = max(company, key=opinions.of)
            self._met[self._listener] = me.now
            trim(self._met, MOST_PEOPLE, self._met.__getitem__)
            return "company"
        return "laden" if self.has_junk() else "alone"

    def buttonhole(self) -> Step:
        return Approach(self._listener, patience=8, wait=6)

    def confide(self) -> Step:
        return Act(self.bot.say, "gossip")

    def tell(self) -> Step:
        return Tell(self._listener, self.scandal(self._listener))

    def pry(self) -> Step:
        stations = [station for station, _ in known_stations(self.me).values()]
        if stations and self.bot.rng.random() < _SPORTING:
            question = self._after_feats(self.bot.rng.choice(stations))
            return Inquire(self._listener, question, min(_TIP, self.me.gold // 4), patience=20)
        recent = [c for c in self.kb.cases.unsolved() if (c.when or 0) > self.me.now - 180]
        for crime in recent[:1]:
            wanted = [term for term in crime.masked if term != "fact"]
            return Inquire(self._listener, {"fact": crime.id, "wanted": wanted}, patience=12)
        return "done"

    def _after_feats(self, station: Station) -> Pattern:
        """Only those since the last that it knows of, so as not to pay for old news."""
        terms = {"station": station.name, "outcome": "won" if station.players > 1 else "excelled"}
        known = [(f.when or 0) + 1 for f in self.me.facts.of("Played").where(**terms)]
        since = max(self.me.now - 300, 0, *known)
        wanted = ["agent", "score"]
        return {"predicates": ["Played"], "terms": {**terms}, "wanted": wanted, "since": since}

    def part(self) -> Step:
        return Act(self.me.leave) if self.me.conversation else "done"

    def linger(self) -> Step:
        return Pause(self.bot.settings.linger)


class Gossip(Townsperson):
    Settings = GossipSettings
    strategy = Mingle
