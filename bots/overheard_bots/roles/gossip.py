"""Gossiping: passing news on to anybody."""

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.behaviours import Approach, Inquire, Tell
from overheard_bots.behaviours.games import known_stations
from overheard_bots.behaviours.talk import doings
from overheard_bots.charts import Interrupt
from overheard_bots.knowledge.limits import Times
from overheard_bots.machines import Act, Pause, StateResult
from overheard_bots.roles.activity import Activity
from overheard_bots.roles.cast_strategy import CastStrategy
from overheard_client import Fact, Pattern, Person, Station

_FEATS = ("excelled", "won")
# How often a gossip asks after the games and not a crime, and the most that it pays to be told.
_SPORTING, _TIP = 0.25, 5
_TALKING = ("approach", "confide", "tell", "ask_about_games", "ask_about_crime")


class GossipSettings(base.Settings):
    linger: base.Seconds = Field(12, description="Time spent in each place that it stops at.")


class Gossiping(CastStrategy):
    """Stop whomever it likes best, pass on the latest scandal or feat, and ask about another."""

    def __init__(self) -> None:
        super().__init__()
        self._met = Times()

    def has_lost_listener(self) -> bool:
        """Somebody with a haunt, or a room to gossip in, does not follow a listener out."""
        stays = self.bot.settings.haunt or self.duty["gossip"].room
        return bool(stays) and self._listener not in self.me.room.people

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
        scandal = [*crimes[:1], *games[:1], *crimes[1:2]][:2]
        return scandal + [it for it in doings(self.bot, listener) if it not in scandal][:2]

    def finds_listener(self) -> bool:
        me = self.me
        busy = {person for group in me.groups for person in group}
        topics = [fact for facts in self.topics() for fact in facts]
        company = [
            person
            for person in me.room.people
            if not person.leader and person not in busy and self.bot.manners.talks_to(person)
            if not self.kb.law.shuns("Converse", me.room, person)
            if me.now - self._met.get(person, -1e9) > 180
            if any(self.kb.grapevine.is_news_to(person, fact) for fact in topics)
            or doings(self.bot, person)
        ]
        if company:
            self._listener = max(company, key=self.kb.opinions.of)
        return bool(company)

    def approach(self) -> StateResult:
        self._met[self._listener] = self.me.now
        return Approach(self._listener, patience=8, wait=6)

    def confide(self) -> StateResult:
        return Act(self.bot.say, "gossip")

    def tell(self) -> StateResult:
        return Tell(self._listener, self.scandal(self._listener))

    def fancies_games(self) -> bool:
        return bool(known_stations(self.me)) and self.bot.rng.random() < _SPORTING

    def ask_about_games(self) -> StateResult:
        station, _ = self.bot.rng.choice(list(known_stations(self.me).values()))
        tip = min(_TIP, self.me.gold // 4)
        return Inquire(self._listener, self._after_feats(station), tip, patience=20)

    def ask_about_crime(self) -> StateResult:
        recent = [c for c in self.kb.cases.unsolved() if (c.when or 0) > self.me.now - 180]
        # It cannot ask for a name that it claims to know.
        for crime in [c for c in recent if not self.kb.stories.name_for(c)][:1]:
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

    def part(self) -> StateResult:
        return Act(self.me.leave) if self.me.conversation else "done"

    def linger(self) -> StateResult:
        return Pause(self.bot.settings.linger)


ACTIVITIES = {
    "gossip": Activity(
        Gossiping,
        {"finds_listener": "approach"},
        {
            "approach": {"done": "confide", "failed": "linger"},
            "confide": {"done": "tell", "failed": "tell"},
            "tell": {"done": "pick_question", "failed": "linger"},
            "pick_question": {"if fancies_games": "ask_about_games", "else": "ask_about_crime"},
            "ask_about_games": {"done": "part", "failed": "part"},
            "ask_about_crime": {"done": "part", "failed": "part"},
            "part": {"done": "linger", "failed": "linger"},
            "linger": {"done": "time_off"},
        },
        (Interrupt("has_lost_listener", "linger", _TALKING),),
        idle=("linger",),
    )
}
