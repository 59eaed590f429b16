"""The parts that views and updates are made of."""

import re
from collections.abc import Iterable
from operator import itemgetter
from typing import Any, cast

from overheard_client.protocol import messages as m
from overheard_client.protocol.patterns import named_ids
from overheard_client.protocol.strings import MENTION
from overheard_client.words import capital
from overheard_server.world.records import Agent, Question, Side
from overheard_server.world.state import World
from overheard_server.world.views import art, games

_WORD_AND_MENTION = re.compile(rf"(\b\w{{1,12}} )?{MENTION.pattern}")
id_of = itemgetter("id")
_NAME_AND_ID = itemgetter("name", "id")


def names(world: World, ids: Iterable[str]) -> dict[str, m.Named]:
    """What never changes about each id. Not where it is, who has it, or whether it was stolen."""
    named: dict[str, m.Named] = {}
    pictures = world.scenario.art and world.scenario.art.pictures
    world.need_retired(ids := dict.fromkeys(ids))
    for id in ids:
        if agent := world.agents.get(id):
            named[id] = {"kind": "agent", "name": world.name(id)}
            if id not in world.personal.names:
                named[id]["phrase"] = str(world.phrase(id))
            if agent.faction:
                named[id].update({"faction": agent.faction, "leader": agent.leader})
            if pictures and (file := art.of_agent(pictures, agent)):
                named[id]["art"] = file
        elif item := world.items.get(id):
            sort = world.sort_of(item)
            named[id] = {
                "kind": "item",
                "name": sort.name,
                "phrase": str(world.phrase(id)),
                "sort": item.sort,
                "value": sort.value,
                "illegal": sort.illegal,
                "description": sort.description,
            }
            if sort.picture:
                named[id]["picture"] = sort.picture
            if pictures and (file := art.of_item(pictures, item)):
                named[id]["art"] = file
            if sort.tags:
                named[id]["tags"] = list(sort.tags)
        elif id in world.index.rooms:
            named[id] = {"kind": "room", "name": world.name(id), "phrase": str(world.phrase(id))}
        elif quest := world.quests.get(id):
            named[id] = {"kind": "quest", "name": world.personal.label(quest.offer.kind)}
        if world.serial(id) is not None and (gender := world.phrase(id).gender) != "other":
            named[id]["gender"] = gender
    return named


def spelled_out(world: World, text: str) -> str:
    """A text with its mentions replaced by names."""

    def spell(found: re.Match[str]) -> str:
        word, id = found[1] or "", found[2]
        phrase: str = world.phrase(id)
        before = text[: found.start(2) - 1].rstrip(" ¿¡")
        if id not in world.personal.names and (not before or before[-1] in ".!?"):
            phrase = capital(phrase)
        # Only where the name meets the word before it, so that nobody's own words change.
        first, space, rest = phrase.partition(" ")
        return world.catalogue.contracted(word + first) + space + rest

    return _WORD_AND_MENTION.sub(spell, text)


def people(world: World, ids: Iterable[str]) -> list[m.PersonView]:
    """By name, since the order in which they came is not to be seen."""
    name, agents = world.personal.names.get, world.agents
    listed: list[m.PersonView] = [
        {"id": id, "name": name(id) or world.name(id), "rank": agents[id].rank} for id in ids
    ]
    listed.sort(key=_NAME_AND_ID)
    return listed


def item(world: World, id: str) -> m.ItemView:
    found = world.items[id]
    return {"id": id, "name": world.sort_of(found).name, "quantity": found.gold or 1}


def items_in(world: World, place: str) -> list[m.ItemView]:
    return [item(world, found.id) for found in world.items_in(place)]


def groups(world: World, room: str) -> list[m.GroupView]:
    listed: list[m.GroupView] = []
    for talk in world.conversations_in(room):
        listed.append({"members": sorted(talk.members)})
        if talk.officer:
            listed[-1]["officer"] = talk.officer
    return sorted(listed, key=itemgetter("members")) if listed else listed


def place(world: World, agent: Agent, id: str) -> m.PlaceView:
    """It may be shared, so it is never to be changed."""
    index = world.index
    if id in index.places:
        return index.places[id]
    view = _place(world, agent, id)
    if all(index.rooms[to].entry is None for to in index.exits[id]):
        index.places[id] = view
    return view


def _place(world: World, agent: Agent, id: str) -> m.PlaceView:
    rooms = world.index.rooms
    view: m.PlaceView = {
        "id": id,
        "name": rooms[id].name,
        "description": rooms[id].description,
        "position": list(rooms[id].position),
        "private": rooms[id].entry is not None,
        "scene": rooms[id].scene,
        "exits": [
            {
                "id": to,
                "name": rooms[to].name,
                "position": list(rooms[to].position),
                "open": world.may_pass(agent, id, to),
            }
            for to in world.index.exits[id]
        ],
    }
    if stations := world.index.stations.get(id):
        view["stations"] = [games.station(key, station) for key, station in stations.items()]
    if world.scenario.art:
        _add_pictures(view, world.index.room_keys[id], world.scenario.art.pictures)
    return view


def _add_pictures(view: m.PlaceView, key: str, pictures: dict[str, str]) -> None:
    if file := pictures.get(f"rooms/{key}"):
        view["art"] = file
    if file := pictures.get(f"landmarks/{key}"):
        view["landmark"] = file
    for station in view.get("stations", ()):
        if file := pictures.get(f"stations/{station['id']}"):
            station["art"] = file


def explored(world: World, agent: Agent) -> list[m.PlaceView]:
    return [place(world, agent, id) for id in agent.explored]


def room(world: World, agent: Agent) -> m.RoomView:
    view = cast(m.RoomView, place(world, agent, agent.room).copy())
    view["people"] = people(world, world.occupants[agent.room])
    view["items"] = items_in(world, agent.room)
    view["groups"] = groups(world, agent.room)
    if matches := world.matches_in(agent.room):
        view["matches"] = [games.match(world, match) for match in matches]
    return view


def room_ids(view: m.RoomView) -> list[str]:
    return [view["id"], *map(id_of, (*view["exits"], *view["people"], *view["items"]))]


def invitations(world: World, agent: Agent) -> m.Invitations:
    agents, me = world.agents, agent.id
    asking = [id for id in world.occupants[agent.room] if agents[id].asking == me]
    return {"received": sorted(asking), "sent": agent.asking}


def _answered(question: Question, viewer: str) -> list[str]:
    sellers = [seller for seller in question.sold if viewer in (seller, question.asker)]
    return list(dict.fromkeys([*question.answered, *sellers]))


def conversation(world: World, agent: Agent) -> m.ConversationView | None:
    """Somebody who joins late is not shown what was asked before."""
    if agent.conversation is None:
        return None
    talk = world.conversations[agent.conversation]
    return {
        "id": talk.id,
        "members": sorted(talk.members),
        "officer": talk.officer,
        "questions": [
            {
                "id": question.id,
                "asker": question.asker,
                "pattern": question.pattern,
                "answered": _answered(question, agent.id),
                "passed": list(question.passed),
            }
            for question in talk.questions
            if agent.id == question.asker or agent.id in question.heard_by
        ],
        "trade_invitations": [list(pair) for pair in talk.trade_invitations if agent.id in pair],
    }


def _side(side: Side, *, own: bool) -> m.TradeSide:
    answers: list[m.AnswerView] = []
    for sale in side.answers:
        answers.append({"question": sale.question, "fills": list(sale.fills)})
        if sale.price:
            answers[-1]["price"] = sale.price
        if own:
            answers[-1].update({"fact": sale.fact, "hide": list(sale.hide)})
            if sale.versions and sale.versions.alter:
                answers[-1]["alter"] = sale.versions.alter
            if sale.versions and sale.versions.account is not None:
                answers[-1]["account"] = sale.versions.account
    return {
        "agent": side.agent,
        "items": list(side.items),
        "gold": side.gold,
        "answers": answers,
        "wants_items": list(side.wants_items),
        "wants_gold": side.wants_gold + side.price_of_answers,
        "ready": side.ready,
    }


def trade(world: World, agent: Agent) -> m.TradeView | None:
    if agent.trade is None:
        return None
    deal = world.trades[agent.trade]
    mine, theirs = deal.sides_for(agent.id)
    return {
        "id": deal.id,
        "revision": deal.revision,
        "mine": _side(mine, own=True),
        "theirs": _side(theirs, own=False),
    }


def own_affairs(world: World, agent: Agent) -> dict[str, Any]:
    """The small parts of a view, each of which an update sends whole when it differs."""
    return {
        "rank": agent.rank,
        "gold": agent.gold,
        "cooldowns": dict(agent.cooldowns),
        "inventory": items_in(world, agent.id),
        "invitations": invitations(world, agent),
        "conversation": conversation(world, agent),
        "trade": trade(world, agent),
    }


def affairs_ids(affairs: dict[str, Any]) -> list[str]:
    ids = [carried["id"] for carried in affairs.get("inventory", ())]
    if talk := affairs.get("conversation"):
        ids += [id for question in talk["questions"] for id in named_ids(question["pattern"])]
    if deal := affairs.get("trade"):
        for side in (deal["mine"], deal["theirs"]):
            ids += [*side["items"], *side["wants_items"]]
        for answer in deal["mine"]["answers"]:
            ids += [it for it in answer.get("alter", {}).values() if isinstance(it, str)]
    return ids
