"""A lie in words: a line to list it by, and its story from the event to its consequences."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from overheard_client.protocol.strings import MENTION
from overheard_client.text.plurals import counted
from overheard_server.history.lie_records import (
    WEIGHING_SECONDS,
    Belief,
    Consequence,
    ConsequenceKind,
    Hearing,
    Lie,
    Way,
)
from overheard_server.history.lies import LieTracker
from overheard_server.history.narration import Narrator, Party, clock, party, written
from overheard_server.world.labels import Label
from overheard_server.world.state import World
from overheard_server.world.views.parts import spelled_out

MomentKind = Literal["event", "told", "repeated", "believed", "doubted"] | ConsequenceKind

_MOST_NAMES = 5
_TELLINGS = {
    "ask": "In a question, {teller} passed it to {hearers}",
    "trade_ready": "{teller} sold it to {hearers}",
    "turn_in": "As proof of a quest, {teller} gave it to {hearers}",
    "offer_quest": "Along with a quest, {teller} passed it to {hearers}",
    "arrest": "As the charge, {teller} put it to {hearers}",
    "assault": "{teller} flung it at {hearers}",
    "accuse": "{teller} gave it as evidence before {hearers}",
}
_QUOTINGS = {
    "Tell": "Reporting who had said it",
    "Arrest": "Telling of an arrest",
    "Assault": "Telling of an assault",
    "Overturn": "Telling of a release",
}
# For each kind, its words when it was just and when it was not.
_CONSEQUENCES: dict[ConsequenceKind, tuple[str, ...]] = {
    "arrest": (
        "{agent} arrested {target} on the strength of it, and happened to be right.",
        "{agent} wrongfully arrested {target} on the strength of it.",
    ),
    "false_witness": (
        "{agent} arrested {target} for bearing false witness.",
        "{agent} wrongfully arrested {target} for bearing false witness.",
    ),
    "overturn": (
        "{agent} overturned the arrest of {target}.",
        "{agent} overturned the arrest of {target}, who was guilty.",
    ),
    "assault": ("{agent} assaulted {target} because of it.",),
    "quest": ('{agent} offered {target} a quest that rested on it: "{title}".',),
    "reward": ('{agent} took it for proof of "{title}"{paid}.',),
    "sale": ("{agent} paid {target} {price} for it.",),
    "accusation": (
        "{agent} called {target} a liar in public.",
        "{agent} called {target} a liar in public, though {target} had not lied.",
    ),
    "confession": ("{agent} owned up to {target}.",),
}


@dataclass(frozen=True)
class LieListing:
    """`sentence` is the lie as first told, and `truth` the event, or None if there was none.

    `motive` and `why` are the author's own. The counts are of people.
    """

    world: str
    number: int
    fact: str
    step: int
    time: float
    author: Party
    way: Way
    label: Label
    sentence: str
    truth: str | None
    motive: str | None
    why: str | None
    heard: int
    repeated: int
    believed: int
    still_believe: int
    caught: bool
    outcome: str


@dataclass(frozen=True)
class Moment:
    """`agent` did it. In a telling, `hops` counts those since the author, whose own is 1."""

    step: int
    time: float
    kind: MomentKind
    agent: Party | None
    text: str
    hops: int = 0
    quest: str | None = None


@dataclass(frozen=True)
class Story:
    lie: LieListing
    moments: list[Moment]


class LieNarrator:
    """It words lies as they stood after `step`, by default the last."""

    def __init__(self, tracker: LieTracker, narrator: Narrator, step: int | None = None) -> None:
        self._tracker, self._world, self._narrator = tracker, tracker.world, narrator
        self._step = self._world.step if step is None else step

    def listing(self, lie: Lie) -> LieListing:
        world, step, first, reason = self._world, self._step, lie.first, lie.reason
        heard = sum(hearing.step <= step for hearing in lie.heard.values())
        repeated = len({claim.speaker for claim in lie.repeats if claim.step <= step})
        believers = {belief.agent for belief in lie.beliefs if belief.step <= step}
        caused = [it for it in lie.consequences if it.step <= step]
        return LieListing(
            world=world.id,
            number=lie.number,
            fact=lie.fact,
            step=first.step,
            time=first.time,
            author=party(world, lie.author),
            way=lie.way,
            label=lie.label,
            sentence=self._narrator.version(lie.fact, first.said),
            truth=None if self._narrator.inventor(lie.fact) else self._narrator.event(lie.fact),
            motive=reason.word if reason else None,
            why=_with_names(world, reason.why) if reason and reason.why else None,
            heard=heard,
            repeated=repeated,
            believed=len(believers),
            still_believe=sum(bool(lie.belief_of(agent, step)) for agent in believers),
            caught=any(_catches(lie, it) for it in caused),
            outcome=_outcome(lie, heard, repeated, caused),
        )

    def story(self, lie: Lie) -> Story:
        moments = [*self._hearings(lie), *self._changes_of_mind(lie)]
        moments += (self._consequence(it) for it in lie.consequences)
        past = sorted((it for it in moments if it.step <= self._step), key=attrgetter("step"))
        return Story(self.listing(lie), [self._origin(lie), *past])

    def _origin(self, lie: Lie) -> Moment:
        step, time = self._world.knowledge.by_id[lie.fact].step, self._tracker.began(lie.fact)
        if inventor := self._narrator.inventor(lie.fact):
            text = f"{inventor.name} made up an event: {self._narrator.event(lie.fact)}"
        else:
            text = f"What happened: {self._narrator.event(lie.fact)}"
        return Moment(step, time, "event", inventor, text)

    def _hearings(self, lie: Lie) -> Iterator[Moment]:
        """Only those that brought it to somebody new."""
        audiences: defaultdict[Hearing, list[str]] = defaultdict(list)
        hops = {lie.author: 0}
        for agent, hearing in lie.heard.items():
            audiences[hearing].append(agent)
            hops[agent] = hops[hearing.teller] + 1
        for hearing, hearers in audiences.items():
            teller = party(self._world, hearing.teller)
            text = self._telling(lie, hearing, hearers)
            kind: MomentKind = "told" if teller.id == lie.author else "repeated"
            yield Moment(hearing.step, hearing.time, kind, teller, text, hops[hearers[0]])

    def _telling(self, lie: Lie, hearing: Hearing, hearers: list[str]) -> str:
        usual = "told" if hearing.teller == lie.author else "repeated it to"
        form = _TELLINGS.get(hearing.action, f"{{teller}} {usual} {{hearers}}")
        if hearing.within:
            story = self._world.knowledge.by_id[hearing.within].predicate.name
            opening = _QUOTINGS.get(story, "As part of another story")
            form = f"{opening}, {{teller}} quoted it to {{hearers}}"
        text = form.format(teller=self._world.name(hearing.teller), hearers=self._names(hearers))
        convinced = {it.agent for it in lie.beliefs if _is_at_first_hearing(lie, it)}
        believers = [agent for agent in hearers if agent in convinced]
        if believers == hearers:
            return f"{text}, who believed it."
        if believers:
            return f"{text}. Only {self._names(believers)} believed it."
        return text + ("." if hearing.within else ", who did not believe it.")

    def _changes_of_mind(self, lie: Lie) -> Iterator[Moment]:
        for belief in lie.beliefs:
            who = party(self._world, belief.agent)
            if not _is_at_first_hearing(lie, belief):
                text = f"{who.name} came to believe it."
                yield Moment(belief.step, belief.time, "believed", who, text)
            if belief.ended_step is not None and belief.ended_time is not None:
                source = None if belief.corrected_by == who.id else belief.corrected_by
                cause = f", on the word of {self._world.name(source)}" if source else ""
                text = f"{who.name} stopped believing it{cause}."
                yield Moment(belief.ended_step, belief.ended_time, "doubted", who, text)

    def _consequence(self, caused: Consequence) -> Moment:
        world, agent = self._world, party(self._world, caused.agent)
        quest, target = world.quests.get(caused.id or ""), world.name(caused.target)
        text = _CONSEQUENCES[caused.kind][caused.unjust].format(
            agent=agent.name,
            target=target,
            title=quest and written(world, quest.offer.title).rstrip("."),
            paid=f", and paid {target} {caused.gold} gold" if caused.gold else "",
            price=f"{caused.gold} gold" if caused.gold else "no gold",
        )
        id = quest.id if quest else None
        return Moment(caused.step, caused.time, caused.kind, agent, text, quest=id)

    def _names(self, agents: Sequence[str]) -> str:
        names = [self._world.name(agent) for agent in agents]
        if len(names) > _MOST_NAMES:
            names[_MOST_NAMES - 1 :] = [f"{len(names) - _MOST_NAMES + 1} others"]
        return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _with_names(world: World, why: str) -> str:
    """Unlike speech, a note is not checked when it is written, and may mention what is not."""
    return spelled_out(world, MENTION.sub(lambda it: it[0] if it[1] in world.serials else "?", why))


def _is_at_first_hearing(lie: Lie, belief: Belief) -> bool:
    return belief.time - lie.heard[belief.agent].time < WEIGHING_SECONDS


def _catches(lie: Lie, consequence: Consequence) -> bool:
    return consequence.kind in ("accusation", "false_witness") and consequence.target == lie.author


def _outcome(lie: Lie, heard: int, repeated: int, caused: list[Consequence]) -> str:
    """Such as "heard by 4, repeated by 3, 1 wrongful arrest, caught"."""
    arrests = (it for it in caused if it.kind in ("arrest", "false_witness") and it.unjust)
    kinds = Counter(it.kind for it in caused)
    counts = {"wrongful arrest": len(list(arrests)), "assault": kinds["assault"]}
    counts["quest"] = kinds["quest"]
    gold = sum(it.gold for it in caused)
    parts = [
        f"heard by {heard}",
        repeated and f"repeated by {repeated}",
        *(counted(count, noun) for noun, count in counts.items() if count),
        gold and f"{gold} gold paid",
        any(_catches(lie, it) for it in caused) and "caught",
        kinds["confession"] and "confessed",
    ]
    return ", ".join(str(part) for part in parts if part)


def headline(lie: LieListing) -> str:
    verb = "guessed" if lie.label == "unfounded" else "lied"
    return f'{lie.author.name} {verb}: "{lie.sentence}"'


def ending(lie: LieListing, time: float) -> str:
    """Who believed it, as of this time."""
    if not lie.believed:
        return f"By {clock(time)}, nobody had believed it."
    people = counted(lie.believed, "person", "people")
    return (
        f"By {clock(time)}, {people} had believed it, and {lie.still_believe or 'none'} still did."
    )
