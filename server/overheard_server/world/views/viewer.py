"""An agent's whole view, and the deltas that keep it current."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from overheard_client.protocol import messages as m
from overheard_server.world.apply import Stir, Touched
from overheard_server.world.personal import Note, Text
from overheard_server.world.state import World
from overheard_server.world.views import games, pages, parts

FACTS_IN_VIEW = 100


@dataclass(slots=True)
class Viewer:
    """What one agent has been sent.

    An update goes out only when it differs from that, so that neither an update nor its number
    betrays an event that left the agent's view as it was.
    """

    agent: str
    seq: int = 0
    affairs: dict[str, Any] = field(default_factory=dict)
    introduced: set[str] = field(default_factory=set)


def look(world: World, viewer: Viewer, now: float) -> m.View:
    agent = world.agents[viewer.agent]
    affairs = parts.own_affairs(world, agent)
    room, places = parts.room(world, agent), parts.explored(world, agent)
    quests = [parts.quest(world, world.quests[id]) for id in agent.last_quests + agent.open_quests]
    newest = pages.page(world, agent.id, {}, FACTS_IN_VIEW)
    cited = [fact for quest in quests for fact in parts.quest_facts(quest)]
    older = pages.referred_to(world, agent.id, newest["facts"], cited)
    ids = [*parts.room_ids(room), *parts.affairs_ids(affairs), *pages.shown_ids(world, older)]
    ids += [entry["id"] for place in places for entry in (place, *place["exits"])]
    ids += [id for quest in quests for id in parts.quest_ids(quest)]
    names = {**newest["names"], **parts.names(world, ids)}
    viewer.affairs, viewer.introduced = affairs, set(names)
    view = {
        "agent": agent.id,
        "world": world.id,
        "seq": viewer.seq,
        "now": now,
        "name": world.name(agent.id),
        "faction": agent.faction,
        "leader": agent.leader,
        "powers": list(agent.powers),
        **affairs,
        "room": room,
        "map": places,
        "quests": quests,
        "notes": dict(world.personal.notes.get(agent.id, {})),
        "facts": older + newest["facts"],
        "cursor": len(world.knowledge.journal(agent.id)),
        "earlier": newest["next"],
        "names": names,
    }
    return cast(m.View, view)


@dataclass(slots=True)
class _Draft:
    fields: dict[str, Any] = field(default_factory=dict)
    ids: list[str] = field(default_factory=list)
    facts: dict[str, m.FactCopy] = field(default_factory=dict)
    cited: list[str] = field(default_factory=list)
    embeds: bool = False


_Drafts = defaultdict[str, _Draft]


def updates(
    world: World,
    viewers: Mapping[str, Viewer],
    touched: Touched,
    writings: Sequence[Text | Note],
    now: float,
) -> Iterator[m.Update]:
    """One update for each viewer whose view a step, or a minigame's move, has just changed."""
    drafts: _Drafts = defaultdict(_Draft)
    _draft_rooms(world, viewers, touched, drafts)
    _draft_facts(world, viewers, touched, drafts)
    _draft_affairs(world, viewers, touched, drafts)
    _draft_matches(world, touched, drafts)
    _draft_words(world, touched, writings, drafts)
    for agent, draft in drafts.items():
        if agent in viewers and (draft.fields or draft.facts):
            yield _finish(world, viewers[agent], draft, now)


def _room_edits(world: World, room: str, stir: Stir) -> dict[str, Any]:
    here = world.occupants[room]
    edits: dict[str, Any] = {
        "arrived": parts.people(world, (id for id in dict.fromkeys(stir.arrived) if id in here)),
        "left": stir.left,
        "landed": [parts.item(world, id) for id in stir.landed],
        "taken": stir.taken,
    }
    edits = {name: edit for name, edit in edits.items() if edit}
    if stir.regrouped:
        edits["groups"] = parts.groups(world, room)
    return edits


def _draft_rooms(
    world: World, viewers: Mapping[str, Viewer], touched: Touched, drafts: _Drafts
) -> None:
    # A rank opens and closes doors.
    afresh = [id for id in dict.fromkeys(touched.placed + touched.ranked) if id in viewers]
    for room, stir in touched.rooms.items():
        edits = _room_edits(world, room, stir)
        ids = [entry["id"] for entry in (*edits.get("arrived", ()), *edits.get("landed", ()))]
        for agent in world.occupants[room]:
            if agent in viewers and agent not in afresh:
                draft = drafts[agent]
                draft.fields.update(edits)
                draft.ids += ids
    for id in afresh:
        draft = drafts[id]
        draft.fields["room"] = parts.room(world, world.agents[id])
        draft.ids += parts.room_ids(draft.fields["room"])
        if id in touched.ranked:
            draft.fields["map"] = parts.explored(world, world.agents[id])


def _draft_facts(
    world: World, viewers: Mapping[str, Viewer], touched: Touched, drafts: _Drafts
) -> None:
    for gain in touched.gains:
        copy = gain.copy
        embeds = "question" in copy["terms"] or bool(world.predicates[copy["predicate"]].fact_terms)
        for agent in gain.agents:
            if agent in viewers:
                draft = drafts[agent]
                draft.facts[copy["id"]] = copy
                draft.ids += gain.named
                draft.embeds |= embeds


def _draft_affairs(
    world: World, viewers: Mapping[str, Viewer], touched: Touched, drafts: _Drafts
) -> None:
    for agent in touched.agents:
        if viewer := viewers.get(agent):
            affairs = parts.own_affairs(world, world.agents[agent])
            changed = {name: part for name, part in affairs.items() if part != viewer.affairs[name]}
            viewer.affairs = affairs
            drafts[agent].fields.update(changed)
            drafts[agent].ids += parts.affairs_ids(changed)
    for id in touched.quests:
        quest = parts.quest(world, world.quests[id])
        for party in (quest["giver"], quest["receiver"]):
            draft = drafts[party]
            draft.fields.setdefault("quests", []).append(quest)
            draft.ids += parts.quest_ids(quest)
            draft.cited += parts.quest_facts(quest)


def _draft_matches(world: World, touched: Touched, drafts: _Drafts) -> None:
    for id, finish in touched.matches.items():
        match = finish.match if finish else world.matches[id]
        view = games.finished(world, finish) if finish else games.change(world, match)
        # A player who has just walked off still learns how it ended.
        for agent in dict.fromkeys([*world.occupants[match.room], *match.players]):
            drafts[agent].fields.setdefault("matches", []).append(view)


def _draft_words(
    world: World, touched: Touched, writings: Sequence[Text | Note], drafts: _Drafts
) -> None:
    texts = {writing.id: writing.text for writing in writings if isinstance(writing, Text)}
    for spoke in touched.speech:
        heard: m.Heard = {"agent": spoke.agent}
        if spoke.text is not None:
            heard["text"] = parts.spelled_out(world, texts[spoke.text])
        if spoke.emote is not None:
            heard["emote"] = spoke.emote
        for listener in spoke.listeners:
            drafts[listener].fields.setdefault("heard", []).append(heard)
    for note in writings:
        if isinstance(note, Note):
            drafts[note.agent].fields.setdefault("notes", {})[note.key] = note.value


def _finish(world: World, viewer: Viewer, draft: _Draft, now: float) -> m.Update:
    agent, fields = viewer.agent, draft.fields
    facts = list(draft.facts.values())
    if facts:
        fields["cursor"] = len(world.knowledge.journal(agent))
    if draft.embeds or draft.cited:
        older = pages.referred_to(world, agent, facts, draft.cited)
        draft.ids += pages.shown_ids(world, older)
        facts = older + facts
    if facts:
        fields["facts"] = facts
    if not viewer.introduced.issuperset(draft.ids):
        strangers = [id for id in draft.ids if id not in viewer.introduced]
        viewer.introduced.update(strangers)
        if names := parts.names(world, strangers):
            fields["names"] = names
    viewer.seq += 1
    return cast(m.Update, {"agent": agent, "seq": viewer.seq, "now": now, **fields})


def ended(viewer: Viewer, now: float, why: m.Ended) -> m.Update:
    viewer.seq += 1
    return {"agent": viewer.agent, "seq": viewer.seq, "now": now, "ended": why}
