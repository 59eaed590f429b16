"""What one step has to tell each agent, before it is numbered and sent.

Most who witness a step only stand by, and are all told the same. They share one draft, and whoever
is to be told anything else is first given a copy of their own.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from overheard_client.protocol import messages as m
from overheard_server.world.apply import Gain, RoomDelta, StepEffects
from overheard_server.world.changes import Claimed, Told
from overheard_server.world.facts import Copy
from overheard_server.world.personal import Note, Text
from overheard_server.world.records import Agent
from overheard_server.world.state import World
from overheard_server.world.views import compact, games, journal_pages, parts
from overheard_server.world.views.quests import quest_facts, quest_ids, quest_view
from overheard_server.world.views.viewer import Viewer


@dataclass(slots=True)
class Draft:
    """`ids` may need names, and `cited` are facts to send along."""

    fields: dict[str, Any]
    ids: list[str]
    facts: dict[str, m.FactCopy]
    cited: tuple[str, ...] = ()
    embeds: bool = False

    def gain(self, gain: Gain, embeds: bool) -> None:
        self.facts[gain.copy["id"]] = gain.copy
        self.ids += gain.named
        self.embeds |= embeds


class Drafts:
    """Whoever is in one of the `rooms` is told its draft, unless they have their `own`."""

    __slots__ = ("_world", "affairs", "own", "rooms")

    def __init__(self, world: World) -> None:
        self._world = world
        # What viewers' `affairs` become if the step stands.
        self.affairs: dict[str, dict[str, Any]] = {}
        self.rooms: dict[str, Draft] = {}
        self.own: dict[str, Draft] = {}

    def of(self, id: str) -> Draft:
        if id not in self.own:
            agent = self._world.agents[id]
            if agent.present and (it := self.rooms.get(agent.room)):
                self.own[id] = Draft(
                    it.fields.copy(), it.ids.copy(), it.facts.copy(), (), it.embeds
                )
            else:
                self.own[id] = Draft({}, [], {})
        return self.own[id]


def draft(
    world: World,
    viewers: Mapping[str, Viewer],
    effects: StepEffects,
    writings: Sequence[Text | Note],
) -> Drafts:
    """For a step, or a minigame's move. Some may be for agents whom nobody is playing."""
    drafts = Drafts(world)
    for room, delta in effects.rooms.items():
        drafts.rooms[room] = _room_edits(world, room, delta)
    # They are sent their room whole. A rank opens and closes doors.
    for id in effects.placed + effects.ranked:
        own = drafts.own[id] = _whole_room(world, world.agents[id], viewers.get(id))
        if id in effects.ranked:
            own.fields["map"] = parts.explored(world, world.agents[id])
    for gain in effects.gains:
        _draft_gain(world, gain, drafts)
    if effects.agents or effects.quests or effects.stages:
        _draft_affairs(world, viewers, effects, drafts)
    if effects.matches:
        _draft_matches(world, effects, drafts)
    for told in effects.tellings:
        _draft_telling(world, told, drafts)
    if effects.speech or writings:
        _draft_words(world, effects, writings, drafts)
    return drafts


def _whole_room(world: World, agent: Agent, viewer: Viewer | None) -> Draft:
    if viewer and viewer.places.get(agent.room) == (place := parts.place(world, agent, agent.room)):
        at = compact.room_at(world, agent)
        ids = [place["id"], *world.index.exits[agent.room], *at["people"]]
        return Draft({"at": at}, [*ids, *map(parts.id_of, at.get("items", ()))], {})
    view = parts.room(world, agent)
    return Draft({"room": view}, parts.room_ids(view), {})


def _room_edits(world: World, room: str, delta: RoomDelta) -> Draft:
    edits: dict[str, Any] = {}
    ids: list[str] = []
    if delta.arrived and (arrived := world.occupants[room].keys() & delta.arrived):
        edits["arrived"] = people = parts.people(world, arrived)
        ids += map(parts.id_of, people)
    if delta.left:
        edits["left"] = delta.left
    if delta.landed:
        edits["landed"] = [parts.item(world, id) for id in delta.landed]
        ids += delta.landed
    if delta.taken:
        edits["taken"] = delta.taken
    if delta.regrouped:
        edits["groups"] = parts.groups(world, room)
    return Draft(edits, ids, {})


def _draft_gain(world: World, gain: Gain, drafts: Drafts) -> None:
    embeds, agents = world.predicates[gain.copy["predicate"]].embeds, gain.agents
    if len(agents) == 1:
        drafts.of(agents[0]).gain(gain, embeds)
        return
    witnesses = set(agents)
    for agent, own in drafts.own.items():
        if agent in witnesses:
            own.gain(gain, embeds)
    for room, shared in drafts.rooms.items():
        if witnesses.issuperset(here := world.occupants[room]):
            shared.gain(gain, embeds)
            witnesses.difference_update(here)
    if not witnesses:
        return
    for agent in agents:
        if agent in witnesses and agent not in drafts.own:
            drafts.of(agent).gain(gain, embeds)


def _draft_affairs(
    world: World, viewers: Mapping[str, Viewer], effects: StepEffects, drafts: Drafts
) -> None:
    for agent in effects.agents:
        if viewer := viewers.get(agent):
            affairs = parts.own_affairs(world, world.agents[agent])
            changed = {name: part for name, part in affairs.items() if part != viewer.affairs[name]}
            drafts.affairs[agent] = affairs
            own = drafts.of(agent)
            own.fields.update(changed)
            own.ids += parts.affairs_ids(changed)
    for id in effects.quests | effects.stages:
        quest = world.quests[id]
        giver = [quest.offer.giver] if id in effects.quests else []
        for party in (*giver, quest.offer.receiver):
            view, own = quest_view(world, quest, party), drafts.of(party)
            own.fields.setdefault("quests", []).append(view)
            own.ids += quest_ids(view)
            own.cited += tuple(quest_facts(view))


def _draft_matches(world: World, effects: StepEffects, drafts: Drafts) -> None:
    for id, finish in effects.matches.items():
        match = finish.match if finish else world.matches[id]
        view = games.finished(world, finish) if finish else games.change(world, match)
        # A player who has just walked off still learns how it ended.
        for agent in dict.fromkeys([*world.occupants[match.room], *match.players]):
            drafts.of(agent).fields.setdefault("matches", []).append(view)


def _draft_telling(world: World, told: Told | Claimed, drafts: Drafts) -> None:
    by_id, speaker = world.knowledge.by_id, told.speaker
    if isinstance(told, Claimed):
        words = told.mentioned or told.versions
        facts = [by_id[id].as_said(speaker, version) for id, version in words]
    else:
        facts = [by_id[id].shown(Copy(mask, speaker, seen)) for id, mask, seen in told.copies]
    telling: m.Telling = {
        "kind": told.kind or "tell",
        "speaker": speaker,
        "listeners": told.listeners,
        "facts": facts,
    }
    ids = [*told.listeners, *journal_pages.shown_ids(world, facts)]
    for agent in (speaker, *told.listeners):
        own = drafts.of(agent)
        own.fields.setdefault("told", []).append(telling)
        own.ids += ids


def _draft_words(
    world: World, effects: StepEffects, writings: Sequence[Text | Note], drafts: Drafts
) -> None:
    texts = {writing.id: writing.text for writing in writings if isinstance(writing, Text)}
    for spoke in effects.speech:
        heard: m.Heard = {"agent": spoke.agent}
        if spoke.text is not None:
            heard["text"] = parts.spelled_out(world, texts[spoke.text])
        if spoke.emote is not None:
            heard["emote"] = spoke.emote
        for listener in spoke.listeners:
            drafts.of(listener).fields.setdefault("heard", []).append(heard)
    for note in writings:
        if isinstance(note, Note):
            drafts.of(note.agent).fields.setdefault("notes", {})[note.key] = note.value
