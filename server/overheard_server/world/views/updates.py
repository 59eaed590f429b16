"""Turning a draft into one viewer's next update."""

from collections.abc import Sequence
from typing import Any

from overheard_client.protocol.messages import Update
from overheard_server.world.state import World
from overheard_server.world.views import journal_pages, parts
from overheard_server.world.views.drafts import Draft
from overheard_server.world.views.viewer import Viewer


def finish(world: World, viewer: Viewer, draft: Draft, now: float) -> Update:
    news, ids, facts = draft.fields.copy(), draft.ids, list(draft.facts.values())
    if facts:
        news["cursor"] = viewer.cursor = len(world.knowledge.journal(viewer.agent))
    if draft.embeds or draft.cited:
        older = journal_pages.referred_to(world, viewer.agent, facts, draft.cited)
        ids, facts = ids + journal_pages.shown_ids(world, older), older + facts
    if facts:
        news["facts"] = facts
    return numbered(world, viewer, now, news, ids)


def numbered(
    world: World, viewer: Viewer, now: float, news: dict[str, Any], ids: Sequence[str] = ()
) -> Update:
    """Make `news` the viewer's next update, with the names that it lacks for `ids`."""
    introduced = viewer.introduced
    if not introduced.issuperset(ids):
        strangers = [id for id in ids if id not in introduced]
        viewer.introduce(strangers)
        if names := parts.names(world, strangers):
            news["names"] = names
    news["agent"] = viewer.agent
    news["seq"] = viewer.seq = viewer.seq + 1
    news["now"] = now
    return news  # type: ignore[return-value]
