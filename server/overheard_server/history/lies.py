"""Every claim, invention, arrest, accusation and lie in a log.

It is for the operator and for research. No player may be sent any of it.
"""

from collections import defaultdict
from functools import partial
from typing import Any

from overheard_client.protocol.accounts import (
    contradictions,
    differing_terms,
    quotation,
    seen_terms,
)
from overheard_client.protocol.messages import FactCopy, Version
from overheard_server.history.claims import Claim, claim_in, honest_claims
from overheard_server.history.lie_reasons import Reasons
from overheard_server.history.lie_records import (
    WEIGHING_SECONDS,
    Accusation,
    Arrest,
    Belief,
    Consequence,
    ConsequenceKind,
    Hearing,
    Invention,
    Lie,
    Way,
    affirms,
)
from overheard_server.history.replay import Replay
from overheard_server.history.stage_records import gold_paid
from overheard_server.store.log_rows import LoggedStep
from overheard_server.world import changes as c
from overheard_server.world.apply import StepEffects
from overheard_server.world.evidence import accused_by
from overheard_server.world.facts import Copy
from overheard_server.world.state import World

# Each claim is compared with every lie about its fact, so a flood of versions would stall a replay.
LIES_PER_AUTHOR_AND_FACT = 10


class LieTracker:
    """Show it each step, in order, both `before` and `after` it is taken."""

    def __init__(self, world: World, reasons: Reasons | None = None) -> None:
        self.world = world
        self.claims: list[Claim] = []
        self.inventions: dict[str, Invention] = {}
        self.arrests: dict[str, Arrest] = {}
        self.accusations: list[Accusation] = []
        self.lies: list[Lie] = []
        self._reasons = reasons or Reasons()
        self._by_fact: defaultdict[str, list[Lie]] = defaultdict(list)
        # Each speaker and fact about which it has lied, or guessed wrongly.
        self._lied: set[tuple[str, str]] = set()

    @classmethod
    def following(cls, replay: Replay) -> "LieTracker":
        """One that keeps up with a replay, whoever plays it."""
        tracker = cls(replay.world, Reasons(replay.lie_notes()))
        replay.followers.append(tracker)
        return tracker

    def about(self, fact: str) -> list[Lie]:
        return self._by_fact.get(fact, [])

    def began(self, fact: str) -> float:
        """When it happened, or when it was made up."""
        if invention := self.inventions.get(fact):
            return invention.time
        time = self.world.knowledge.by_id[fact].values[0]
        assert isinstance(time, int | float), "every fact's first term is its time"
        return time

    def lies_in(self, agent: str, fact: str, version: Version | FactCopy | None) -> list[Lie]:
        """Those that have reached the agent, and are in this version."""
        reached = (lie for lie in self.about(fact) if lie.has_reached(agent))
        return [lie for lie in reached if version and lie.is_in(version)]

    def use_reasons(self, reasons: Reasons) -> None:
        """For a log that has grown, or a person who has been erased."""
        self._reasons = reasons
        for lie in self.lies:
            lie.reason = reasons.before(lie.first.step, lie.author, lie.fact)

    def before(self, logged: LoggedStep) -> None:
        if not self.world.rules.lies:
            self.claims += honest_claims(self.world, logged)
        for change in logged.changes:
            match change:
                case c.Claimed():
                    self._claimed(logged, change)
                case c.Invented(agent, fact):
                    self.inventions[fact] = Invention(logged.step, logged.time, agent, fact)
                case c.FactMade(predicate="Arrest"):
                    self._arrested(logged, change)
                case c.FactMade(predicate="Assault"):
                    self._assaulted(logged, change)
                case c.FactMade(predicate="Accuse") if self.world.rules.lies:
                    self._accused(logged, change)
                case c.Overturned():
                    self._overturned(logged, change)
                case c.QuestOffered():
                    self._offered(logged, change)

    def after(self, logged: LoggedStep, effects: StepEffects) -> None:
        for gain in effects.gains if self.lies else ():
            for lie in self.about(gain.copy["id"]):
                for agent in lie.heard.keys() & gain.agents:
                    _note_belief(lie, logged, agent, gain.copy)

    def _claimed(self, logged: LoggedStep, change: c.Claimed) -> None:
        speaker, claim = change.speaker, claim_in(self.world, logged, change)
        if claim is None:
            return
        self.claims.append(claim)
        if claim.label == "lie" or (claim.label == "unfounded" and not claim.true):
            self._lied.add((speaker, claim.fact))
            self._begin_lie(claim)
        for lie in self.lies_in(speaker, claim.fact, claim.said):
            if claim is not lie.first:
                (lie.tellings if speaker == lie.author else lie.repeats).append(claim)
            lie.consequences += _payments(self.world, logged, claim)
        for lie in self.about(claim.fact):
            _note_confession(lie, claim)
        for fact, version in reversed(change.versions):
            within = None if fact == claim.fact else claim.fact
            hearing = Hearing(logged.step, logged.time, speaker, claim.action, within)
            for lie in self.lies_in(speaker, fact, version):
                for listener in change.listeners:
                    if listener != lie.author:
                        lie.heard.setdefault(listener, hearing)

    def _begin_lie(self, claim: Claim) -> None:
        """Unless the speaker has told it before."""
        held = self._copy(claim.speaker, claim.fact)
        assert held, "only a holder can tell"
        way, terms = _falsehood(claim, held)
        earlier = [lie for lie in self.about(claim.fact) if lie.author == claim.speaker]
        if len(earlier) >= LIES_PER_AUTHOR_AND_FACT:
            return
        for lie in earlier:
            # A guess that its author sticks to, on hearing better, is still the one lie.
            same_way = lie.way == way or (lie.way, way) == ("guessed", "altered")
            same = same_way and lie.is_in(claim.said)
            if same and terms.keys() <= lie.terms.keys() and not differing_terms(terms, lie.terms):
                return
        reason = self._reasons.before(claim.step, claim.speaker, claim.fact)
        lie = Lie(len(self.lies) + 1, claim.speaker, claim.fact, way, terms, [claim], reason)
        self.lies.append(lie)
        self._by_fact[claim.fact].append(lie)

    def _copy(self, agent: str, fact: str) -> FactCopy | None:
        return self.world.knowledge.copy(agent, fact)

    def _believed(self, agent: str, fact: str) -> list[Lie]:
        return self.lies_in(agent, fact, self._copy(agent, fact)) if self.about(fact) else []

    def _terms(self, made: c.FactMade) -> dict[str, Any]:
        return dict(zip(self.world.predicates[made.predicate].kinds, made.values, strict=False))

    def _arrested(self, logged: LoggedStep, made: c.FactMade) -> None:
        world, terms = self.world, self._terms(made)
        officer, target, cited = terms["agent"], terms["target"], terms["fact"]
        when = logged.step, logged.time
        if cited not in world.knowledge.by_id:
            # An extension's own arrest need cite nothing.
            self.arrests[made.fact] = Arrest(*when, made.fact, officer, target, cited, False, False)
            return
        fact, held = world.knowledge.by_id[cited], self._copy(officer, cited)
        is_deed = fact.predicate.name in world.laws.by_deed
        quoted = quotation(held) if held and not is_deed else None
        if quoted:
            wrongful = (target, quoted[0]) not in self._lied
            lies = self._in_dispute(officer, target, *quoted, wrongful)
            lies += self._believed(officer, cited)
        else:
            is_real = not fact.author
            is_guilty = is_real and target in accused_by(world, officer, fact.shown(Copy(0)))
            wrongful = world.rules.lies and not is_guilty
            lies = [it for it in self._believed(officer, cited) if wrongful or _blames(it)]
        arrest = Arrest(*when, made.fact, officer, target, cited, bool(quoted), wrongful)
        self.arrests[made.fact] = arrest
        kind: ConsequenceKind = "false_witness" if quoted else "arrest"
        _caused(lies, Consequence(*when, kind, officer, target, made.fact, unjust=wrongful))

    def _in_dispute(
        self, accuser: str, target: str, fact: str, said: Version, unjust: bool
    ) -> list[Lie]:
        """The lies that the target told, or else those that made its words seem false."""
        told = self.lies_in(target, fact, said)
        return told or (self._believed(accuser, fact) if unjust else [])

    def _assaulted(self, logged: LoggedStep, made: c.FactMade) -> None:
        terms = self._terms(made)
        agent, target = terms["agent"], terms["target"]
        lies = filter(_blames, self._believed(agent, terms.get("fact") or ""))
        assault = Consequence(logged.step, logged.time, "assault", agent, target, made.fact)
        _caused(list(lies), assault)

    def _accused(self, logged: LoggedStep, made: c.FactMade) -> None:
        terms, when = self._terms(made), (logged.step, logged.time)
        accuser, target, fact = terms["agent"], terms["target"], terms["fact"]
        just = (target, fact) in self._lied
        self.accusations.append(Accusation(*when, made.fact, accuser, target, fact, just))
        lies = self._in_dispute(accuser, target, fact, terms["said"], not just)
        if just and not lies:
            # It has changed its story since, and the accusation quotes the latest.
            lies = [lie for lie in self.about(fact) if lie.author == target]
        _caused(lies, Consequence(*when, "accusation", accuser, target, made.fact, unjust=not just))

    def _overturned(self, logged: LoggedStep, change: c.Overturned) -> None:
        arrest = self.arrests[change.arrest]
        arrest.overturned_step = logged.step
        lies = [lie for lie in self.lies if any(it.id == arrest.id for it in lie.consequences)]
        if not arrest.wrongful:
            lies += self._believed(arrest.officer, arrest.fact)
        overturn = partial(Consequence, logged.step, logged.time, "overturn")
        _caused(
            lies, overturn(arrest.officer, arrest.target, arrest.id, unjust=not arrest.wrongful)
        )

    def _offered(self, logged: LoggedStep, change: c.QuestOffered) -> None:
        offer = change.offer
        cited = filter(None, [offer.reason, *offer.leads])
        lies = [lie for fact in cited for lie in self._believed(offer.giver, fact)]
        parties = offer.giver, offer.receiver
        _caused(lies, Consequence(logged.step, logged.time, "quest", *parties, change.quest))


def _caused(lies: list[Lie], consequence: Consequence) -> None:
    for lie in dict.fromkeys(lies):
        lie.consequences.append(consequence)


def _blames(lie: Lie) -> bool:
    """A lie about where a thief stole is not why the thief is punished."""
    return lie.way == "invented" or "agent" in lie.terms


def _falsehood(claim: Claim, held: FactCopy) -> tuple[Way, dict[str, Any]]:
    """How the speaker departed from what it held."""
    said, accounts = claim.said, held.get("accounts", [])
    if "denied" in said:
        return "denied", {}
    if "invented" in held and (affirms(said) or "cleared" not in said):
        return "invented", {}
    saw, own = seen_terms(held), {}
    told = [account["terms"] for account in accounts if "denied" not in account]
    for term, value in said["terms"].items():
        sources = [saw] if term in saw else told
        if all(term not in terms or differing_terms({term: value}, terms) for terms in sources):
            own[term] = value
    if "cleared" in said and "agent" not in own:
        return "cleared", {}
    # With no term of its own, it made a sighting fresher, or added to somebody's words.
    own = own or ({"seen": said["seen"]} if "seen" in said else {"said": said["terms"].get("said")})
    return "altered" if claim.label == "lie" else "guessed", own


def _note_belief(lie: Lie, logged: LoggedStep, agent: str, copy: FactCopy) -> None:
    # Whoever a lie blames knows better, whichever account their journal has first.
    believes = lie.is_in(copy) and not (_blames(lie) and copy["terms"].get("agent") == agent)
    belief = lie.belief_of(agent, logged.step)
    if believes and not belief:
        lie.beliefs.append(Belief(agent, logged.step, logged.time))
    elif belief and not believes and _was_only_weighing(lie, belief, logged.time):
        lie.beliefs.remove(belief)
    elif belief and not believes:
        belief.ended_step, belief.ended_time = logged.step, logged.time
        if "believed" in copy:
            belief.corrected_by = copy["accounts"][copy["believed"]]["source"]


def _was_only_weighing(lie: Lie, belief: Belief, now: float) -> bool:
    """Whether the agent set the account aside at once, without having acted on it."""
    acted = any(it.agent == belief.agent and it.step >= belief.step for it in lie.consequences)
    return now - belief.time < WEIGHING_SECONDS and not acted


def _note_confession(lie: Lie, claim: Claim) -> None:
    """Its author first takes it back, before somebody who had heard it."""
    is_frank = claim.true and claim.label != "lie" and claim.action in ("tell", "deny")
    if claim.speaker != lie.author or not is_frank or lie.is_in(claim.said):
        return
    misled = [listener for listener in claim.listeners if listener in lie.heard]
    is_first = all(it.kind != "confession" for it in lie.consequences)
    if misled and is_first and contradictions(claim.said, lie.first.said):
        confession = Consequence(claim.step, claim.time, "confession", lie.author, misled[0])
        lie.consequences.append(confession)


def _payments(world: World, logged: LoggedStep, claim: Claim) -> list[Consequence]:
    """What a listener paid for these words, as a quest's reward or in a trade."""
    paid = partial(Consequence, claim.step, claim.time)
    for change in logged.changes:
        if isinstance(change, c.QuestClosed) and change.proof == claim.fact:
            quest = world.quests[change.quest]
            return [
                paid("reward", quest.offer.giver, claim.speaker, quest.id, gold_paid(logged, quest))
            ]
        if isinstance(change, c.TradeEnded) and claim.action == "trade_ready":
            _, buyer = world.trades[change.trade].sides_for(claim.speaker)
            return [paid("sale", buyer.agent, claim.speaker, gold=buyer.gold)]
    return []
