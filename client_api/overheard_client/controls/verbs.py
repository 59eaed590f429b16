"""Every verb of a world, in a fixed order. Each reads only its agent's mirror."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from overheard_client import Agent, Fact, Item, Match, Person, Room
from overheard_client.controls.deal_verbs import DEAL_VERBS
from overheard_client.controls.picks import (
    OWN_WORDS,
    Action,
    Flow,
    Literally,
    Named,
    Pick,
    Verb,
    Word,
    amounts,
    bare,
    facts_by_interest,
    partners,
    simple,
)
from overheard_client.controls.talk_verbs import TALK_VERBS, questions_to
from overheard_client.protocol.accounts import quoted_speaker
from overheard_client.protocol.messages import About, ActionSpec

# These two are no actions of the protocol.
WAIT, GAME_MOVE = "wait", "game_move"


def _exits(me: Agent) -> list[Room]:
    return [] if me.cooldown("held") else [it for it in me.room.exits if it.open]


def _strangers(me: Agent) -> list[Person]:
    """Those who have asked come first."""
    known = {it.id for it in (*partners(me), me.invited) if it}
    people = {it.id: it for it in (*me.invitations, *me.room.people) if it.id not in known}
    return list(people.values())


def _askers(me: Agent) -> list[Person]:
    traders = me.conversation.traders if me.conversation else []
    return [*me.invitations, *traders, *([me.invited] if me.invited else [])]


def _drop(me: Agent) -> Flow[Action]:
    picked = yield Pick("item", [*me.inventory, *[Word("money")] * bool(me.gold)])
    if isinstance(picked, Item):
        return {"type": "drop", "item": picked}
    return {"type": "drop", "gold": (yield Pick("amount", amounts(me, me.gold)))}


def _give(me: Agent) -> Flow[Action]:
    target = yield Pick("target", partners(me))
    return {"type": "give", "target": target, "item": (yield Pick("item", me.inventory))}


def _pay(me: Agent) -> Flow[Action]:
    target = yield Pick("target", partners(me))
    return {"type": "pay", "target": target, "gold": (yield Pick("amount", amounts(me, me.gold)))}


def _disposable(me: Agent) -> list[Item]:
    return me.inventory if "fence" in me.powers or "incinerate" in me.powers else []


def _targets(power: str) -> Callable[[Agent], list[Person]]:
    def targets(me: Agent) -> list[Person]:
        if power not in me.powers or me.cooldown(power) or me.cooldown("held"):
            return []
        return [it for it in me.room.people if not it.leader]

    return targets


def _steal(me: Agent) -> Flow[Action]:
    target = yield Pick("target", _targets("steal")(me))
    others = [it for it in me.heard_of(Item) if it not in me.inventory and it.sort != "gold"]
    item = yield Pick("item", [Word("anything"), *others])
    return {"type": "steal", "target": target, "item": item if isinstance(item, Item) else None}


def _charges(me: Agent, suspects: list[Person]) -> Iterator[Fact]:
    """Their crimes, and their words on what the agent holds to be otherwise."""
    ids, memory = {it.id for it in suspects}, me._memory
    tellings = memory.by_predicate["Tell"] if memory.with_accounts else {}
    for facts in (memory.crimes, tellings) if ids else ():
        for fact in [it for it in facts.values() if it.copy["terms"].get("agent") in ids][::-1]:
            if facts is not tellings or _is_contradicted(fact):
                yield fact


def _is_contradicted(telling: Fact) -> bool:
    believed = telling.fact
    said = (
        believed and "accounts" in believed.copy and quoted_speaker(telling.copy) and telling.said
    )
    return bool(said and believed and said.contradicts(believed))


def _can_arrest(me: Agent) -> bool:
    return "arrest" in me.powers and any(_charges(me, _targets("arrest")(me)))


def _arrest(me: Agent) -> Flow[Action]:
    charges = list(_charges(me, _targets("arrest")(me)))
    target = yield Pick("target", dict.fromkeys(it.agent for it in charges))
    charge = yield Pick("charge", [it for it in charges if it.agent == target])
    return {"type": "arrest", "target": target, "fact": charge}


def _arrests(me: Agent) -> list[Fact]:
    may_overturn = "arrest" in me.powers and me.about["lies"]
    arrests = me._memory.by_predicate["Arrest"].values() if may_overturn else []
    return [it for it in arrests if it.copy["terms"].get("agent") == me.id][::-1]


def _play(me: Agent) -> Flow[Action]:
    station = yield Pick("station", me.room.stations)
    if not station.levels:
        return {"type": "play", "station": station}
    level = yield Pick("level", [Named("level", it) for it in station.levels])
    return {"type": "play", "station": station, "level": level.name}


def _is_to_move(me: Agent) -> bool:
    match = me.match if me.matches else None
    return match is not None and match.status == "playing" and match.turn == me


def legal_moves(match: Match) -> list[str]:
    """The server lists none for these two games."""
    state = match.state
    if state["game"] == "tetris":
        width = len(state["board"][0])
        spans = enumerate(width - len(shape[0]) + 1 for shape in state["shapes"])
        return [f"{turn} {column}" for turn, span in spans for column in range(span)]
    if state["game"] == "bobble":
        swaps = ["", "swap "][: len(state["queue"])]
        return [f"{swap}{angle}" for swap in swaps for angle in range(100)]
    return match.legal or []


def _game_move(me: Agent) -> Flow[Action]:
    match = me.match
    assert match
    number, move = match.moves, (yield Pick("move", legal_moves(match)))
    return {"type": GAME_MOVE, "match": match.id, "number": number, "move": move}


BUILT_IN = [
    bare(WAIT, bool),
    simple("move", "to", _exits),
    simple("converse", "target", _strangers),
    simple("decline", "target", _askers),
    bare("leave", partners),
    simple("pickup", "item", lambda me: me.room.items),
    Verb("drop", lambda me: me.inventory or me.gold, _drop),
    Verb("give", lambda me: me.conversation and me.inventory, _give),
    Verb("pay", lambda me: me.conversation and me.gold, _pay),
    simple("show", "item", lambda me: me.inventory if me.conversation else [], is_flat=False),
    simple("dispose", "item", _disposable, is_flat=False),
    *TALK_VERBS,
    *DEAL_VERBS,
    Verb("steal", _targets("steal"), _steal, is_flat=True),
    *(simple(it, "target", _targets(it), False) for it in ("assault", "confiscate", "interrogate")),
    Verb("arrest", _can_arrest, _arrest, is_flat=True),
    simple("overturn", "arrest", _arrests, is_flat=False),
    Verb("play", lambda me: me.room.stations and not me.match, _play, is_flat=True),
    Verb(GAME_MOVE, _is_to_move, _game_move),
    bare("quit_game", lambda me: me.matches and me.match),
]

_SOURCES: dict[str, Callable[[Agent], Iterable[object]]] = {
    "exit": _exits,
    "person": lambda me: me.room.people,
    "floor_item": lambda me: me.room.items,
    "own_item": lambda me: me.inventory,
    "any_item": lambda me: me.heard_of(Item),
    "fact": facts_by_interest,
    "question": questions_to,
    "quest": lambda me: me.open_quests,
    "station": lambda me: me.room.stations,
    "amount": amounts,
    "text": lambda _: [OWN_WORDS],
}


def _entries(me: Agent, field: dict[str, Any]) -> Iterable[object]:
    if "enum" in field or field.get("type") == "boolean":
        return [Literally(it) for it in field.get("enum", (True, False))]
    if source := _SOURCES.get(field.get("x-pick", "")):
        return source(me)
    if field.get("type") in ("integer", "number"):
        least, most = field.get("minimum", 0), field.get("maximum", 100)
        return [Literally(it) for it in sorted({least, most, *amounts(me)}) if least <= it <= most]
    return [OWN_WORDS] if field.get("type") == "string" else []


def _own_flow(spec: ActionSpec, me: Agent) -> Flow[Action]:
    action: Action = {"type": spec["type"]}
    schema = spec["json_schema"]
    for name in schema.get("required", ()):
        picked = yield Pick(name, _entries(me, schema["properties"][name]))
        value = picked.value if isinstance(picked, Literally) else picked
        action[name] = [value] if schema["properties"][name].get("type") == "array" else value
    return action


def _can_fill(spec: ActionSpec, me: Agent) -> bool:
    fields = (
        spec["json_schema"]["properties"][it] for it in spec["json_schema"].get("required", ())
    )
    return all(next(iter(_entries(me, field)), None) is not None for field in fields)


def verbs_of(about: About) -> list[Verb]:
    """The built-in ones, and then a scenario's own, whose lists follow from their fields."""
    built_in = {verb.name for verb in BUILT_IN}
    own = (spec for spec in about["actions"] if spec["type"] not in built_in)
    return BUILT_IN + [
        Verb(it["type"], partial(_can_fill, it), partial(_own_flow, it)) for it in own
    ]
