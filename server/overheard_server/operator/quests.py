"""Quests: the list, their marks on the timeline, and the evidence behind one."""

from dataclasses import asdict

from overheard_server.history.narration import clock
from overheard_server.history.quest_origin import chain, listing, narrate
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


def _matches_search(context: QueryContext, quest: Quest) -> bool:
    it = listing(context.world, quest)
    parties = f"{it.giver.name} to {it.receiver.name}"
    standing = quest.status if it.outcome == "open" else it.outcome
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
            moments = {"offered": quest.step, _status(quest): history.closed_at.get(quest.id)}
            for kind, step in moments.items():
                if step and (interval := (kind, step * INTERVALS // world.step)) not in found:
                    title = listing(world, quest).title
                    found[interval] = {"kind": kind, "step": step, "title": title}
    return {"marks": sorted(found.values(), key=lambda mark: mark["step"])}


def _proof(history: History, quest: Quest) -> str | None:
    """The fact that was told, or else the handing over of the item, in the step that closed it."""
    knowledge = history.world.knowledge
    if quest.proof or quest.status != "completed":
        return quest.proof if quest.proof in knowledge.by_id else None
    for fact in knowledge.made_in(history.closed_at[quest.id]):
        doer = fact.shown(Copy(0))["terms"].get("agent")
        if fact.predicate.name == "Gave" and doer == quest.offer.receiver:
            return fact.id
    return None


def _as_proved(history: History, quest: Quest, proof: str) -> str:
    """A giver pays for what it is told, which need not be what happened."""
    closed = history.closed_at[quest.id]
    for lie in history.lies.about(proof):
        for claim in (*lie.tellings, *lie.repeats):
            if claim.step == closed:
                return f"{history.narrator.version(proof, claim.said)} That was false."
    return history.narrator.event(proof)


def origin(context: QueryContext) -> Answer:
    """The quest `id` as the whole log has it, whatever the moment."""
    history, world = context.history, context.history.world
    quest = by_id(world.quests, context.query.id, "quest")
    found = chain(history, quest)
    branches = [
        [{**asdict(link), "how": narrate(link)} for link in route] for route in found.branches
    ]
    people = [link.agent.id for route in found.branches for link in route]
    closed = history.closed_at.get(quest.id)
    proof = _proof(history, quest)
    return {
        **asdict(found),
        "branches": branches,
        "step": quest.step,
        "closed": closed and {"step": closed, "time": history.times[closed - 1]},
        "proof": proof and {"fact": proof, "sentence": _as_proved(history, quest, proof)},
        "names": parts.names(world, [quest.offer.giver, quest.offer.receiver, *people]),
    }
