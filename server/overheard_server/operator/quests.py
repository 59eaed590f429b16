"""Quests: the list, their marks on the timeline, and the evidence behind one."""

from dataclasses import asdict

from overheard_server.history.narration import clock
from overheard_server.history.quest_origin import chain, listing
from overheard_server.history.routes import narrate
from overheard_server.history.stage_origin import stage_ending
from overheard_server.history.timeline import History
from overheard_server.operator.query import Answer, QueryContext, by_id, paged
from overheard_server.world.facts import Copy
from overheard_server.world.records import Quest
from overheard_server.world.views import parts

# The timeline is cut into this many intervals, each with at most one mark of a kind.
INTERVALS = 150


def _status(quest: Quest) -> str:
    if quest.end_reason is None:
        return "open"
    return "completed" if quest.status == "completed" else "unfinished"


def _closed_at(history: History, quest: Quest) -> int | None:
    return history.courses.of[quest.id].ended.step


def _matches_search(context: QueryContext, quest: Quest) -> bool:
    it = listing(context.world, quest)
    parties = f"{it.giver.name} to {it.receiver.name}"
    standing = quest.status if it.outcome == "open" else it.outcome.replace("_", " ")
    return context.search.finds(clock(it.offered), it.title, parties, it.kind, standing)


def listed(context: QueryContext) -> Answer:
    """Newest first. With `agent`, only those that it gave or was offered."""
    world, query = context.world, context.query
    quests = [
        (position, quest)
        for position, quest in enumerate(world.quests.values())
        if query.agent in (None, quest.offer.giver, quest.offer.receiver)
        and (not context.search.words or _matches_search(context, quest))
    ]
    counts = dict.fromkeys(("open", "completed", "unfinished"), 0)
    for _, quest in quests:
        counts[_status(quest)] += 1
    matching = (
        (position, {**asdict(listing(world, quest)), "status": quest.status})
        for position, quest in reversed(quests)
        if (query.cursor is None or position < query.cursor)
        and query.status in (None, _status(quest))
    )
    return paged(matching, query.limit) | {"counts": counts}


def marks(context: QueryContext) -> Answer:
    history, world = context.history, context.history.world
    found: dict[tuple[str, int], Answer] = {}
    for quest in world.quests.values():
        if context.query.agent in (None, quest.offer.giver, quest.offer.receiver):
            moments = {"offered": quest.step, _status(quest): _closed_at(history, quest)}
            for kind, step in moments.items():
                if step and (interval := (kind, step * INTERVALS // world.step)) not in found:
                    title = listing(world, quest).title
                    found[interval] = {"kind": kind, "step": step, "title": title}
    return {"marks": sorted(found.values(), key=lambda mark: mark["step"])}


def _proof(history: History, quest: Quest) -> str | None:
    """The fact that was told, or else the handing over of the item, in the step that closed it."""
    knowledge = history.world.knowledge
    if quest.proof or quest.end_reason != "proved":
        return quest.proof if quest.proof in knowledge.by_id else None
    for fact in knowledge.made_in(_closed_at(history, quest) or 0):
        doer = fact.shown(Copy(0))["terms"].get("agent")
        if fact.predicate.name == "Gave" and doer == quest.offer.receiver:
            return fact.id
    return None


def origin(context: QueryContext) -> Answer:
    """The quest `id` as the whole log has it, whatever the moment."""
    history, world = context.history, context.history.world
    quest = by_id(world.quests, context.query.id, "quest")
    found = chain(history, quest)
    branches = [
        [{**asdict(link), "how": narrate(link)} for link in route] for route in found.branches
    ]
    people = [link.agent.id for route in found.branches for link in route]
    closed = _closed_at(history, quest)
    proof = _proof(history, quest)
    false_proof = found.false_proof and f"{found.false_proof} That was false."
    proved = false_proof or (proof and history.narrator.event(proof))
    return {
        **asdict(found),
        "branches": branches,
        "stages": [
            {**asdict(it), "ending": stage_ending(it.lived) if it.lived else None}
            for it in found.stages
        ],
        "step": quest.step,
        "closed": closed and {"step": closed, "time": history.times[closed - 1]},
        "proof": proof and {"fact": proof, "sentence": proved},
        "names": parts.names(world, [quest.offer.giver, quest.offer.receiver, *people]),
    }
