"""Turning a draft into one viewer's next update."""

from collections.abc import Sequence
from typing import Any

from overheard_client.protocol.messages import Named
from overheard_server.world.state import World
from overheard_server.world.views import compact, journal_pages, parts
from overheard_server.world.views.drafts import Draft
from overheard_server.world.views.viewer import Viewer


def finish(world: World, viewer: Viewer, draft: Draft, now: float) -> Any:
    news, ids, facts = draft.fields.copy(), draft.ids, list(draft.facts.values())
    counted = viewer.cursor
    if facts:
        news["cursor"] = viewer.cursor = len(world.knowledge.journal(viewer.agent))
    if draft.embeds or draft.cited:
        older = journal_pages.referred_to(world, viewer.agent, facts, draft.cited)
        ids, facts = ids + journal_pages.shown_ids(world, older), older + facts
    if facts:
        news["facts"] = facts
        # A compact update's reader counts the facts, unless it is told otherwise.
        if viewer.is_compact and news.setdefault("cursor", None) == counted + len(facts):
            del news["cursor"]
    return numbered(world, viewer, now, news, ids)


def numbered(
    world: World, viewer: Viewer, now: float, news: dict[str, Any], ids: Sequence[str] = ()
) -> Any:
    """Make `news` the viewer's next update, with the names that it lacks for `ids`."""
    if not viewer.introduced.issuperset(ids) and (names := introductions(world, viewer, ids)):
        news["names"] = names
    viewer.seq += 1
    if not viewer.is_compact:
        news["agent"], news["seq"], news["now"] = viewer.agent, viewer.seq, now
        return news
    if "map" in news:
        viewer.places |= {place["id"]: place for place in news["map"]}
    if "room" in news or "at" in news:
        agent, origin = world.agents[viewer.agent], viewer.room
        viewer.room, facts = agent.room, news.get("facts")
        viewer.places[agent.room] = parts.place(world, agent, agent.room)
        if facts and (move := compact.own_move(world, agent.id, origin, facts[0], now)):
            del facts[0]
            if not facts:
                del news["facts"]
            return [viewer.agent, move, news]
    news["now"] = now
    return [viewer.agent, news]


def introductions(world: World, viewer: Viewer, ids: Sequence[str]) -> dict[str, Named]:
    strangers = [id for id in ids if id not in viewer.introduced]
    viewer.introduce(strangers)
    return parts.names(world, strangers)


def reader_of(update: Any) -> str:
    """Of a whole update, or of a compact one."""
    agent: str = update[0] if type(update) is list else update["agent"]
    return agent
