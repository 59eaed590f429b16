"""Weighing the statements about one event, by who made them and by what the bot knows itself."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import Literal

from overheard_bots.knowledge.item_places import ItemPlaces
from overheard_bots.knowledge.own_eyes import OwnEyes
from overheard_bots.knowledge.statements import (
    Report,
    Statement,
    account_for,
    clash,
    gist,
    statements_of,
    words_of,
)
from overheard_client import Account, Agent, Fact, Item, Person
from overheard_client.protocol.accounts import is_denial

# A statement weighs as much as its speaker is trusted, times each of these that applies.
_CONFESSION = 4
_GOODS_FOUND = 2.5
_WAS_THERE = 1.5
_ACCUSER = 1.5
_HEARD_BOTH = 1.3
_PARTISAN = 0.7
_ONLY_QUOTED = 0.5
_SELF_SERVING = 0.3
_NOT_THE_SORT = 0.3
_FURTHER_TELLER = 0.5
# One account must lead another by this much for the bot to go over to it.
_MARGIN = 0.05
# With this lead the bot is sure enough to say so.
CONVINCING = 0.4
# Any of these allows the deed. What an assault shakes loose is stolen too.
_POWERS = {
    "Steal": {"steal", "assault"},
    "TrySteal": {"steal"},
    "Assault": {"assault"},
    "TryAssault": {"assault"},
}
# Loot that turns up later than this after a theft may have changed hands.
_HOT_SECONDS = 240

# Why somebody should hear the bot's view: it told them otherwise, they are known to have it wrong,
# or they may well have heard the false story.
View = Literal["misled", "mistaken", "unwarned"]


@dataclass
class Verdict:
    """What the bot makes of all that it has heard of one fact."""

    fact: Fact
    statements: list[Statement]
    # The tellings of it and the accusations over it that the bot holds, the oldest first.
    reports: list[Report]
    me: Person
    # When the dispute began, or the bot last changed its mind.
    heard: float
    # By a story's words: the statements against it, and those behind it.
    _sides: dict[str, tuple[list[Statement], list[Statement]]] = field(default_factory=dict)
    # By a person's id: see `view_of`.
    _views: dict[str, View | None] = field(default_factory=dict)
    # The news of its item with which it was last found to need no second thought.
    settled_at: int | None = None

    def __post_init__(self) -> None:
        # The fact itself can change, so its words go by its copy.
        self._words = {s.story: s.words for s in self.statements if s.story is not self.fact}
        self._versions = {s.words: s.story for s in self.statements}
        self._worded = self.fact.copy, words_of(self.fact)

    def _words_of(self, story: Fact) -> str:
        if story.copy is self._worded[0]:
            return self._worded[1]
        return self._words.get(story) or words_of(story)

    def total(self, statements: Iterable[Statement]) -> float:
        """Those that stem from one teller count once, and the bot's own words not at all.

        Most of a crowd only repeat each other, so each further teller counts for less.
        """
        strongest: dict[str, float] = {}
        for s in statements:
            strongest[s.origin.id] = max(strongest.get(s.origin.id, 0), s.weight)
        strongest.pop(self.me.id, None)
        weights = sorted(strongest.values(), reverse=True)
        return sum(weight * _FURTHER_TELLER**place for place, weight in enumerate(weights))

    def _sides_on(self, story: Fact) -> tuple[list[Statement], list[Statement]]:
        if (words := self._words_of(story)) not in self._sides:
            versions = self._versions
            rivals = {key: it for key, it in versions.items() if clash(it, story)}
            allies = {
                key
                for key, it in versions.items()
                if key not in rivals and is_denial(it.copy) == is_denial(story.copy)
                if any(clash(it, rival) for rival in rivals.values()) or not rivals
                if it.agent or not story.agent
            }
            against = [s for s in self.statements if s.words in rivals]
            self._sides[words] = against, [s for s in self.statements if s.words in allies]
        return self._sides[words]

    def against(self, story: Fact) -> list[Statement]:
        return self._sides_on(story)[0]

    def behind(self, story: Fact) -> list[Statement]:
        """Those that take its side. One that leaves out the disputed term takes neither."""
        return self._sides_on(story)[1]

    def lead(self, story: Fact) -> float:
        """The weight behind a story, less the weight against it."""
        against, behind = self._sides_on(story)
        return self.total(behind) - self.total(against)

    @cached_property
    def is_contested(self) -> bool:
        is_refuted = self.is_own_doubt or any(s.refutation for s in self.statements)
        return is_refuted or (
            len(self._versions) > 1 and any(map(self.against, self._versions.values()))
        )

    def view_of(self, person: Person) -> View | None:
        if person.id not in self._views:
            self._views[person.id] = self._view_of(person) if self.confidence >= 0 else None
        return self._views[person.id]

    def _view_of(self, person: Person) -> View | None:
        """The bot argues only from what it saw, heard confessed, or was won over to, and warns
        only from the first two. Otherwise one rumour would come to look like many witnesses.
        """
        fact = self.fact
        told = [it for it in self.reports if it.listener is person]
        mine = [it.said for it in told if it.speaker is self.me]
        if mine and clash(mine[-1], fact):
            return "misled"
        is_convert = "believed" in fact.copy and self.confidence >= CONVINCING
        if not (self.is_certain or is_convert):
            return None
        theirs = [s.story for s in self.statements if s.speaker is person and not s.withdrawn]
        known = [*theirs, *(it.said for it in told)]
        if gist(fact) in map(gist, known):
            return None
        if any(clash(story, fact) for story in known):
            return "mistaken"
        # A warning about an event that the bot has only heard of could spread a made-up one.
        is_news = self.is_certain and (fact.denied or (fact.is_crime and fact.witnessed))
        return "unwarned" if is_news and person != fact.agent else None

    @cached_property
    def in_error(self) -> list[Person]:
        """Those whom it told, or who told it, who have it wrong now that it knows better."""
        if "believed" not in self.fact.copy:
            return []
        told = [it.listener for it in self.reports if it.speaker is self.me]
        tellers = [s.speaker for s in self.falsehoods if not s.reporter]
        people = dict.fromkeys(it for it in (*told, *tellers) if it)
        return [it for it in people if self.view_of(it) in ("misled", "mistaken")]

    @cached_property
    def speakers(self) -> set[str]:
        """By id."""
        return {s.speaker.id for s in self.statements}

    @cached_property
    def sort(self) -> str | None:
        """Of the item in it."""
        return item.sort if isinstance(item := self.fact.item, Item) else None

    def accusations_of(self, person: Person) -> list[Fact]:
        return [it.record for it in self.reports if it.speaker == person and not it.listener]

    def is_denied_by_target(self, story: Fact) -> bool:
        return any(s.story.denied and s.speaker == story.target for s in self.against(story))

    def is_confession(self, statement: Statement) -> bool:
        """The speaker names itself, or takes back under accusation a story that began with it."""
        speaker, story = statement.speaker, statement.story
        if story.agent == speaker and story.is_crime:
            return not self.is_denied_by_target(story)
        retracted = (s for s in self.against(story) if s.speaker == speaker and s.withdrawn)
        is_author = any(not s.informant for s in retracted) and not statement.informant
        return is_author and (story.target == speaker or bool(self.accusations_of(speaker)))

    def refuted(self, story: Fact) -> Statement | None:
        """The refuted statement that this story repeats, if it rests on one."""
        for statement in self.statements:
            if statement.refutation and not statement.story.contradicts(story):
                whole = statement.refutation.ground == "no_event" and not story.denied
                if whole or (story.agent and story.agent == statement.story.agent):
                    return statement
        return None

    @cached_property
    def confidence(self) -> float:
        """The `lead` of what the bot goes by. Its own eyes settle the matter either way."""
        if self.refuted(self.fact):
            return -inf
        if self.is_own_doubt:
            return inf if any(s.refutation for s in self.against(self.fact)) else CONVINCING
        is_seen = "agent" in self.fact.witnessed or not self.fact.is_hearsay
        return inf if is_seen else self.lead(self.fact)

    @cached_property
    def is_own_doubt(self) -> bool:
        """Whether the bot goes by its own disbelief, and not by anybody's account."""
        copy = self.fact.copy
        return "believed" in copy and copy["accounts"][copy["believed"]]["source"] == self.me.id

    def tellers_of(self, story: Fact) -> set[Person]:
        """Those to whom a story can be traced."""
        return {s.origin for s in self.behind(story)}

    @cached_property
    def never_happened(self) -> bool:
        """Whether the bot was there, and saw no such thing."""
        return any(s.refutation and s.refutation.ground == "no_event" for s in self.statements)

    @cached_property
    def is_certain(self) -> bool:
        """Whether the bot has the matter from its own eyes, or from a confession made to it."""
        first_hand = (
            s for s in self.behind(self.fact) if s.weight and not (s.reporter or s.quoted)
        )
        return abs(self.confidence) == inf or any(map(self.is_confession, first_hand))

    @cached_property
    def tellers(self) -> set[Person]:
        """Those to whom what the bot goes by can be traced."""
        return self.tellers_of(self.fact)

    @cached_property
    def falsehoods(self) -> list[Statement]:
        """The statements that are refuted, taken back or plainly outweighed."""
        return [
            s
            for s in self.statements
            if not s.quoted
            if s.refutation or s.withdrawn or self.lead(s.story) <= -CONVINCING
        ]

    @cached_property
    def better_account(self) -> Account | None:
        """The best-supported account, if it contradicts what the bot goes by."""
        fact = self.fact
        if not fact.is_hearsay:
            return None
        rivals = [
            account
            for s in self.against(fact)
            if not (s.refutation or s.is_far_fetched) and (account := account_for(fact, s))
            if account.position != fact.copy.get("believed", 0)
        ]
        # Of equals, a name is worth more than a denial, and a whole story more than a part.
        best = max(
            rivals,
            key=lambda it: (round(self.lead(it), 3), not is_denial(it.copy), len(it.copy["terms"])),
            default=None,
        )
        is_untenable = self.refuted(fact) or any(s.is_far_fetched for s in self.behind(fact))
        if best and (is_untenable or self.lead(best) > self.lead(fact) + _MARGIN):
            return best
        return None


class Scales:
    def __init__(self, me: Agent, eyes: OwnEyes, places: ItemPlaces) -> None:
        self._me, self._eyes, self._places = me, eyes, places
        self._powers = {faction["id"]: faction["powers"] for faction in me.about["factions"]}

    def weigh(self, fact: Fact, reports: list[Report], trust: Callable[[Person], float]) -> Verdict:
        statements = statements_of(fact, reports, self._me)
        verdict = Verdict(fact, statements, reports, self._me, self._me.now)
        far_fetched: dict[str, bool] = {}
        for statement in statements:
            statement.refutation = self._eyes.refute(fact, statement.story, statement.words)
            if statement.words not in far_fetched:
                far_fetched[statement.words] = self.is_far_fetched(statement.story)
            statement.is_far_fetched = far_fetched[statement.words]
        # Most tellings agree, and are of no crime or of one that it saw. Nothing hangs on those.
        if verdict.is_contested or (fact.is_hearsay and fact.is_crime):
            self._give_weights(verdict, trust)
        return verdict

    def _give_weights(self, verdict: Verdict, trust: Callable[[Person], float]) -> None:
        # A story falls with its first teller's word, whoever still repeats it.
        fallen = {(s.speaker, gist(s.story)) for s in verdict.statements if s.withdrawn}
        for statement in verdict.statements:
            has_fallen = statement.informant and (statement.origin, gist(statement.story)) in fallen
            if not (statement.refutation or statement.withdrawn or has_fallen):
                second_hand = trust(statement.reporter) if statement.reporter else 1
                standing = self._stake(statement, verdict) * self._likelihood(statement, verdict)
                # A story is no better than its first teller.
                word = min(trust(statement.speaker), trust(statement.origin))
                statement.weight = word * second_hand * standing

    def _stake(self, statement: Statement, verdict: Verdict) -> float:
        speaker, story = statement.speaker, statement.story
        if statement.quoted:
            return _ONLY_QUOTED
        if verdict.is_confession(statement):
            return _CONFESSION
        if has_stake(statement, verdict):
            return _SELF_SERVING
        # The people whom this statement would get out of trouble.
        spared = [s.story.agent for s in verdict.against(story) if s.story.is_crime]
        sides = {person.faction for person in spared if person and person != story.agent}
        return _PARTISAN if speaker.faction and speaker.faction in sides else 1

    def _likelihood(self, statement: Statement, verdict: Verdict) -> float:
        speaker, story, factor = statement.speaker, statement.story, 1.0
        if speaker is story.target or speaker in self._eyes.onlookers.get(story.id, ()):
            factor *= _WAS_THERE
        if any(not it.listener and it.record.agent == speaker for it in verdict.reports):
            factor *= _ACCUSER
        against = verdict.against(story)
        rivals = {gist(s.story) for s in against}
        if rivals and any(it.listener is speaker and it.gist in rivals for it in verdict.reports):
            factor *= _HEARD_BOTH
        if (named := story.agent) and not story.denied:
            if statement.is_far_fetched:
                factor *= _NOT_THE_SORT
            if against and self._had_the_loot(named, verdict.fact):
                factor *= _GOODS_FOUND
        return factor

    def is_far_fetched(self, story: Fact) -> bool:
        return self.is_out_of_place(story) or self._lacks_power(story)

    def is_out_of_place(self, story: Fact) -> bool:
        """Whether its item was somewhere else, for all that the bot knows."""
        if story.denied or not self._places.belie(story):
            return False
        held = self._me.facts.get(story.id)
        return not (held and held.witnessed)

    def _lacks_power(self, story: Fact) -> bool:
        """Whether the deed takes a power that the side of the one who is named does not give."""
        enough, named = _POWERS.get(story.predicate), story.agent
        if not (enough and named) or story.denied:
            return False
        given = [side for side, powers in self._powers.items() if enough & {*powers}]
        if not given or named.faction in given:
            return False
        # One of the cast may have powers of its own, which the bot may have seen it use.
        deeds = self._me.facts.of(story.predicate).where(agent=named)
        return not any("agent" in deed.witnessed and not deed.invented for deed in deeds)

    def _had_the_loot(self, person: Person, theft: Fact) -> bool:
        if theft.predicate != "Steal" or not theft.item or (when := theft.when) is None:
            return False
        finds = self._me.facts.of("Confiscate", "ShowPossession").where(item=theft.item).since(when)
        return any(
            (find.target or find.agent) == person and (find.when or 0) < when + _HOT_SECONDS
            for find in finds
            if find.item == theft.item and not find.is_hearsay
        )


def has_stake(statement: Statement, verdict: Verdict) -> bool:
    """Whether the speaker is itself the one who is blamed, or speaks of its own deed."""
    speaker, story = statement.speaker, statement.story
    if story.agent == speaker or (
        "agent" in verdict.fact.witnessed and verdict.fact.agent == speaker
    ):
        return True
    return story.copy.get("cleared") == speaker.id or any(
        s.story.copy["terms"].get("agent") == speaker.id and s.story.is_crime
        for s in verdict.against(story)
    )
