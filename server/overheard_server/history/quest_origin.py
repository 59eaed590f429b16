"""Why a quest was given: the way that its reason took from the event to the giver."""

from dataclasses import dataclass

from overheard_server.history.lie_story import LieListing, LieNarrator
from overheard_server.history.narration import Narrator, Party, outcome, party, written
from overheard_server.history.provenance import Provenance
from overheard_server.history.routes import Link, routes_to
from overheard_server.history.stage_origin import StageOrigin, stage_origins
from overheard_server.history.story_links import Choice
from overheard_server.world.records import Quest
from overheard_server.world.state import World


@dataclass(frozen=True)
class Listing:
    world: str
    id: str
    kind: str
    generator: str
    title: str
    giver: Party
    receiver: Party
    offered: float
    outcome: str


@dataclass(frozen=True)
class Event:
    """With an `inventor` it never happened, and `time` is when it was made up."""

    fact: str
    step: int
    time: float
    sentence: str
    inventor: Party | None


@dataclass(frozen=True)
class Sequel:
    """The reason of the `later` quest came of a branch, in the stage at `position` of `earlier`."""

    earlier: Listing
    position: int
    branch: str
    task: str
    later: Listing


@dataclass(frozen=True)
class Chain:
    """Each of `branches` is one route, in order of time, from witnesses to the quest's giver.

    `lies` are those in the giver's copies of the reason and the leads. `false_proof` is what the
    giver paid for, if that was a lie, and `parting` why the quest was withdrawn. `crosses` has
    other factions' quests that rested on the same event meanwhile.
    """

    quest: Listing
    text: str
    event: Event | None
    branches: list[list[Link]]
    leads: list[str]
    lies: list[LieListing]
    stages: list[StageOrigin]
    ended: float | None
    paid_gold: int
    false_proof: str | None
    parting: str | None
    follows: Sequel | None
    led_to: list[Sequel]
    crosses: list[Listing]


def listing(world: World, quest: Quest) -> Listing:
    offer = quest.offer
    return Listing(
        world=world.id,
        id=quest.id,
        kind=world.personal.label(offer.kind),
        generator=world.personal.label(offer.generator),
        title=written(world, offer.title),
        giver=party(world, offer.giver),
        receiver=party(world, offer.receiver),
        offered=quest.offered,
        outcome=outcome(quest),
    )


def chain(provenance: Provenance, quest: Quest) -> Chain:
    """What the giver knew is as it stood before the offer."""
    world, offer, before = provenance.world, quest.offer, quest.step - 1
    narrator, event, branches = Narrator(world), None, []
    if fact := world.knowledge.by_id.get(offer.reason or ""):
        time, inventor = provenance.lies.began(fact.id), narrator.inventor(fact.id)
        event = Event(fact.id, fact.step, time, narrator.event(fact.id), inventor)
        branches = routes_to(provenance, narrator, offer.giver, fact.id, before)
    leads = [
        narrator.sentence(copy, lambda id: provenance.held(offer.giver, id, before))
        for lead in offer.leads
        if (copy := provenance.held(offer.giver, lead, before))
    ]
    lies = [
        LieNarrator(provenance.lies, narrator).listing(lie)
        for lie in provenance.lies.lies
        if any(it.kind == "quest" and it.id == quest.id for it in lie.consequences)
    ]
    course = provenance.courses.of[quest.id]
    sequels, crossings = provenance.links.sequels, provenance.links.crossings.get(quest.id, ())
    return Chain(
        quest=listing(world, quest),
        text=written(world, offer.text),
        event=event,
        branches=branches,
        leads=leads,
        lies=lies,
        stages=stage_origins(provenance, narrator, quest),
        ended=course.ended.time,
        paid_gold=course.paid_gold,
        false_proof=_false_proof(provenance, narrator, quest),
        parting=written(world, quest.parting) if quest.parting else None,
        follows=_sequel(provenance, quest.id, sequels[quest.id]) if quest.id in sequels else None,
        led_to=[_sequel(provenance, id, it) for id, it in sequels.items() if it.quest == quest.id],
        crosses=[listing(world, world.quests[id]) for id in crossings],
    )


def _sequel(provenance: Provenance, later: str, choice: Choice) -> Sequel:
    world, earlier = provenance.world, provenance.world.quests[choice.quest]
    stage = provenance.courses.stages(earlier)[choice.position]
    taken = stage.position, stage.branch or "", stage.task or ""
    return Sequel(listing(world, earlier), *taken, listing(world, world.quests[later]))


def _false_proof(provenance: Provenance, narrator: Narrator, quest: Quest) -> str | None:
    """A giver pays for what it is told, which need not be what happened."""
    closed = provenance.courses.of[quest.id].ended.step
    for lie in provenance.lies.about(quest.proof or ""):
        for claim in (*lie.tellings, *lie.repeats):
            if claim.step == closed:
                return narrator.version(claim.fact, claim.said)
    return None


def closing(found: Chain) -> str:
    """How a quest that is over ended."""
    giver, receiver = found.quest.giver.name, found.quest.receiver.name
    parting = f': "{found.parting}"' if found.parting else "."
    lie = f" {giver} was told a falsehood: {found.false_proof}" if found.false_proof else ""
    return {
        "completed": f"{receiver} turned it in, for {found.paid_gold} gold.{lie}",
        "walked_away": f"{receiver} walked away from it, unpaid.",
        "overtaken": "It was overtaken by events.",
        "abandoned": f"{receiver} gave it up.",
        "declined": f"{receiver} declined it.",
        "withdrawn": f"{giver} withdrew it{parting}",
    }.get(found.quest.outcome, f"It {found.quest.outcome}.")
