"""Why each stage was set: what it rests on, the gap that it fills, and what its receiver found."""

from dataclasses import dataclass, field, replace

from overheard_client.protocol.accounts import is_disputed
from overheard_client.protocol.messages import FactCopy
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.stages import name_in, names_in
from overheard_server.history.narration import Narrator
from overheard_server.history.provenance import Provenance
from overheard_server.history.routes import narrate, routes_to, terms_in_words
from overheard_server.history.stage_records import StageRecord
from overheard_server.world.records import Branch, Quest, Stage
from overheard_server.world.stages import words_of

_TWISTS = {"news": "News came", "time": "Its time ran out", "doubt": "A name came into doubt"}


@dataclass(frozen=True)
class Evidence:
    """A fact as somebody held it, and in a sentence for each route, how it came to them.

    A receiver's own deed has no routes.
    """

    fact: str
    sentence: str
    routes: list[str]


@dataclass(frozen=True)
class StageOrigin:
    """`planned` counts from 1 in the giver's plan. `lived` is None if it never opened.

    `rests_on` is the giver's at the offer, and `ended_by` the receiver's when the stage ended.
    """

    planned: int
    kind: str
    gap: str
    rests_on: list[Evidence]
    lived: StageRecord | None = None
    ended_by: Evidence | None = None
    found: list[str] = field(default_factory=list)


def stage_origins(provenance: Provenance, narrator: Narrator, quest: Quest) -> list[StageOrigin]:
    """Those that opened, in that order, and then the rest of the plan."""
    if not quest.offer.stages:
        return []
    tracer, records = _Tracer(provenance, narrator, quest), provenance.courses.stages(quest)
    opened = {record.planned for record in records}
    others = (number for number in range(1, len(quest.offer.stages) + 1) if number not in opened)
    return [*(tracer.origin(it.planned, it) for it in records), *map(tracer.origin, others)]


def stage_ending(stage: StageRecord) -> str:
    """In a few words."""
    if stage.twist:
        return f"A twist. {_TWISTS[stage.twist]}"
    if stage.branch:
        return f"Branch taken: {stage.branch}"
    if stage.status == "met" and stage.began_time == stage.ended_time:
        return "Met as soon as it opened"
    return {"met": "Met", "open": "Still open"}.get(stage.status, "Left unfinished")


class _Tracer:
    def __init__(self, provenance: Provenance, narrator: Narrator, quest: Quest) -> None:
        self._provenance, self._narrator, self._quest = provenance, narrator, quest
        self._world, self._offer = provenance.world, quest.offer
        self._giver = self._world.name(quest.offer.giver)
        self._receiver = self._world.name(quest.offer.receiver)

    def origin(self, planned: int, lived: StageRecord | None = None) -> StageOrigin:
        offer, stage = self._offer, self._offer.stages[planned - 1]
        leads = (self._evidence(offer.giver, id, self._quest.step - 1) for id in stage.leads)
        heading = planned, self._kind(stage), self._gap(stage, lived), list(filter(None, leads))
        if lived is None or lived.fact is None or lived.ended_step is None:
            return StageOrigin(*heading, lived)
        ended_by = self._evidence(offer.receiver, lived.fact, lived.ended_step)
        is_deed = lived.status == "met" and lived.goal and lived.goal["proof"] == "deed"
        if ended_by and is_deed and not self._narrator.inventor(lived.fact):
            ended_by = replace(ended_by, routes=[])
        found = [
            f"{self._world.name(id)} ({terms_in_words([term])})"
            for term, id in lived.found.items()
            if id in self._world.serials
        ]
        return StageOrigin(*heading, lived, ended_by, found)

    def _kind(self, stage: Stage) -> str:
        return words_of(self._world.personal, stage).kind

    def _evidence(self, agent: str, fact: str, step: int) -> Evidence | None:
        provenance, narrator = self._provenance, self._narrator
        if (copy := provenance.held(agent, fact, step)) is None:
            return None
        sentence = narrator.sentence(copy, lambda id: provenance.held(agent, id, step))
        routes = routes_to(provenance, narrator, agent, fact, step)
        told = (" ".join(f"{narrate(link)}." for link in route) for route in routes)
        return Evidence(fact, sentence, list(dict.fromkeys(told)))

    def _gap(self, stage: Stage, lived: StageRecord | None) -> str:
        """The log has no plan's motives, so this goes by the goal and by the giver's copies."""
        first = stage.branches[0]
        if len(stage.branches) > 1:
            own = f"{self._giver} left the choice to {self._receiver}."
        else:
            own = self._own_gap(first, lived.goal if lived and lived.goal else first.goal)
        if any(names_in(branch.goal) for branch in stage.branches):
            own += f" It goes by what {self._receiver} finds in an earlier stage."
        return own

    def _own_gap(self, branch: Branch, goal: Goal) -> str:
        giver = self._giver
        if goal["proof"] == "news":
            return " ".join(dict.fromkeys(self._unknown(it) for it in goal["patterns"]))
        then = None if branch.next is None else self._kind(self._offer.stages[branch.next])
        if goal["proof"] == "item":
            item = "an item" if name_in(goal["item"]) else self._world.phrase(goal["item"])
            needed = f"{self._receiver} needed {item} before the stage {then}."
            return needed if then else f"{giver} wanted {item}."
        return f"{giver} wanted this done" + (f" before the stage {then}." if then else ".")

    def _unknown(self, pattern: Pattern) -> str:
        giver, wanted = self._giver, pattern.get("wanted", [])
        copy = self._provenance.held(
            self._offer.giver, pattern.get("fact", ""), self._quest.step - 1
        )
        if copy:
            return f"{giver} {_lack(copy, wanted)}."
        terms, world = pattern.get("terms", {}), self._world
        if pattern.get("predicates") == ["Tell"] and terms.get("target") == self._offer.receiver:
            teller = str(terms.get("agent"))
            whom = world.name(teller) if teller in world.agents else "somebody"
            return f"{giver} wanted to know what {whom} has to tell."
        ids = (str(id) for id in (*terms.values(), *pattern.get("involving", ())))
        subjects = " and ".join(world.phrase(id) for id in ids if id in world.serials)
        sought = terms_in_words(term for term in wanted if term != "fact")
        of, showing = subjects and f" of {subjects}", sought and f" that would show {sought}"
        return f"{giver} wanted news{of}{showing}."


def _lack(copy: FactCopy, wanted: list[str]) -> str:
    if masked := [term for term in wanted if term not in copy["terms"]]:
        return f"did not know {terms_in_words(masked)}"
    if is_disputed(copy):
        return "had heard accounts of it that disagree"
    return "knew of it, and asked for another account"
