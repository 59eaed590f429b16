"""An agent's room, character, facts, trade and options, as lines of text."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from overheard_client import Agent, Fact, Item, Person, Room, Trade
from overheard_client.protocol.messages import AnswerView, Option
from overheard_client.text.numbering import Reader
from overheard_client.trades import Side


def names(things: Iterable[object]) -> str:
    return ", ".join(map(str, things))


def goods(items: Iterable[Item], gold: int = 0) -> str:
    counts = Counter(
        f"{item.quantity} gold" if item.sort == "gold" else str(item) for item in items
    )
    listed = [name if count == 1 else f"{name} ({count})" for name, count in counts.items()]
    return names([f"{gold} gold", *listed] if gold else listed)


def duration(seconds: float) -> str:
    seconds = max(seconds, 0)
    return f"{math.ceil(seconds)} s" if seconds < 90 else f"{round(seconds / 60)} min"


def person(me: Agent, who: Person) -> str:
    faction = next((f["name"] for f in me.about["factions"] if f["id"] == who.faction), None)
    return f"{who} ({'leader, ' if who.leader else ''}{faction})" if faction else str(who)


def room(me: Agent) -> Iterator[str]:
    here = me.room
    yield f"== {here} =="
    if here.description:
        yield here.description
    lists = {
        "People": names(person(me, who) for who in here.people),
        "Talking": "; ".join(" with ".join(map(str, group)) for group in me.groups),
        "Items": goods(here.items),
        "Exits": names(f"{exit}{'' if exit.open else ' (closed to you)'}" for exit in here.exits),
    }
    yield from (f"{label}: {listed}" for label, listed in lists.items() if listed)
    yield from stations(me)


def stations(me: Agent) -> list[str]:
    lines = []
    for station in me.room.stations:
        wages = ", ".join(f"{level} {wage}" for level, wage in station.levels.items())
        terms = f"gold by level: {wages}" if wages else f"a stake of {station.stake} gold"
        lines.append(f"To `play`: {station.name} ({terms}). {station.description}".strip())
    return lines


def details(me: Agent, thing: Person | Item | Room) -> str:
    if isinstance(thing, Person):
        return f"{person(me, thing)}, of rank {thing.rank} as far as you know."
    if isinstance(thing, Item):
        illegal = " It is illegal." if thing.illegal else ""
        return f"{thing}, worth {thing.value} gold. {thing.description}".strip() + illegal
    unseen = "" if thing.explored else "You have not been there."
    return f"{thing}. {thing.description or unseen}"


def known_map(me: Agent) -> Iterator[str]:
    for place in me.map:
        exits = (f"{exit}{'' if exit.explored else ' (?)'}" for exit in place.exits)
        yield f"{place}{' (here)' if place == me.room else ''}: {names(exits)}"
    for faction in me.about["factions"]:
        if faction["id"] == me.faction and faction["leader"]:
            leader, base = me.find(faction["leader"]), me.find(faction["headquarters"])
            yield f"Your leader, {leader}, gives quests at {base and base.phrase}."


def menu(options: Iterable[Option]) -> Iterator[str]:
    """Numbered from 1, each with the fields that are still to be given."""
    for number, option in enumerate(options, 1):
        needs = " ".join(name.upper() for name in option["needs"])
        yield f"{number:>3}. {option['label']}" + (f" (add {needs})" if needs else "")


def character(me: Agent) -> Iterator[str]:
    yield f"You are {person(me, me)}, of rank {me.rank}, with {me.gold} gold."
    yield f"You carry: {goods(me.inventory) or 'nothing'}."
    for name in me.cooldowns:
        if left := me.cooldown(name):
            what = "You are held" if name == "held" else f"You cannot {name}"
            yield f"{what} for another {duration(left)}."


def fact(reader: Reader, known: Fact) -> str:
    asides = [f"from {known.source}"] if known.source else []
    if any(it.is_doubt and it.position == known.copy.get("believed") for it in known.accounts):
        asides = ["your own doubt"]
    if known.when is not None and reader.me.now - known.when >= 10:
        asides.append(f"{duration(reader.me.now - known.when)} ago")
    if known.invented:
        asides.append("your invention")
    if known.is_disputed:
        asides.append("disputed")
    return f"#{reader.facts(known)} {known}" + (f" ({names(asides)})" if asides else "")


def trade(deal: Trade) -> Iterator[str]:
    yield f"Trading with {deal.theirs.agent}:"
    yield f"  You offer {_side(deal.mine)}."
    yield f"  They offer {_side(deal.theirs)}."


def _answer(answer: AnswerView) -> str:
    words = f"an answer ({names(answer['fills']) or 'news'})"
    return f"{words} at {answer['price']} gold" if "price" in answer else words


def _side(side: Side) -> str:
    answers = [_answer(answer) for answer in side.answers]
    words = names(filter(None, [goods(side.items, side.gold), *answers])) or "nothing"
    if wanted := goods(side.wants_items, side.wants_gold):
        words += f", and ask for {wanted}"
    return f"{words}, and have agreed" if side.ready else words
