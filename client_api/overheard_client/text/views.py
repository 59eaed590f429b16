"""An agent's room, character, facts, trade and options, as lines of text."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from overheard_client import Agent, Fact, Item, Person, Room, Trade, fact_words
from overheard_client.protocol.messages import AnswerView, Option
from overheard_client.text.numbering import Reader
from overheard_client.text.typed_words import typed_words
from overheard_client.text.wording import say
from overheard_client.trades import Side
from overheard_client.words import Noun
from overheard_client.words.sources import slug

_COOLDOWNS = {"held": "text-held", "play": "text-resting"}


def names(things: Iterable[object]) -> str:
    return ", ".join(map(str, things))


def either(me: Agent, things: Iterable[object]) -> str:
    return me.catalogue.listed(dict.fromkeys(map(str, things)), "or")


def goods(me: Agent, items: Iterable[Item], gold: int = 0) -> str:
    counts = Counter(
        say(me, "money", amount=item.quantity) if item.sort == "gold" else str(item)
        for item in items
    )
    listed = [name if count == 1 else f"{name} ({count})" for name, count in counts.items()]
    return names([say(me, "money", amount=gold), *listed] if gold else listed)


def duration(me: Agent, seconds: float) -> str:
    if seconds < 90:
        return say(me, "span-seconds", count=math.ceil(max(seconds, 0)))
    return say(me, "span-minutes", count=round(seconds / 60))


def ago(me: Agent, time: float) -> str:
    return say(me, "text-ago", time=duration(me, me.now - time))


def term(me: Agent, name: str) -> str:
    """Such as "who did it"."""
    id = me.catalogue.first_of(f"term-{slug(name)}", "term-other")
    return say(me, id, term=name.replace("_", " "))


def person(me: Agent, who: Person) -> str:
    faction = next((f["name"] for f in me.about["factions"] if f["id"] == who.faction), None)
    if faction and who.leader:
        return say(me, "text-leader", person=who, faction=faction)
    return f"{who} ({faction})" if faction else str(who)


def room(me: Agent) -> Iterator[str]:
    here = me.room
    yield f"== {here} =="
    if here.description:
        yield here.description
    groups = (
        say(me, "text-group", person=first, others=me.catalogue.listed(map(str, others)))
        for first, *others in me.groups
    )
    exits = (it if it.open else say(me, "text-closed-exit", room=it) for it in here.exits)
    lists = {
        "text-people": names(person(me, who) for who in here.people),
        "text-talking": "; ".join(groups),
        "text-items": goods(me, here.items),
        "text-exits": names(exits),
    }
    yield from (say(me, id, list=listed) for id, listed in lists.items() if listed)
    yield from stations(me)


def stations(me: Agent) -> list[str]:
    lines = []
    for station in me.room.stations:
        wages = names(
            f"{fact_words.word(me.catalogue, 'level', level)} {wage}"
            for level, wage in station.levels.items()
        )
        id = "text-puzzle" if wages else "text-race"
        terms = say(me, id, station=station.name, wages=wages, stake=station.stake)
        lines.append(f"{terms} {station.description}".strip())
    return lines


def details(me: Agent, thing: Person | Item | Room) -> str:
    if isinstance(thing, Person):
        return say(me, "text-person", person=person(me, thing), rank=thing.rank)
    if isinstance(thing, Item):
        worth = say(me, "text-item", item=thing, value=thing.value)
        illegal = say(me, "text-illegal") if me.laws.is_banned(thing.id, me.laws.all) else ""
        return " ".join(filter(None, [worth, thing.description, illegal]))
    id = "text-room" if thing.explored or thing.description else "text-unexplored"
    return say(me, id, room=thing, description=thing.description)


def known_map(me: Agent) -> Iterator[str]:
    for place in me.map:
        exits = (f"{exit}{'' if exit.explored else ' (?)'}" for exit in place.exits)
        name = say(me, "text-here", room=place) if place == me.room else place
        yield f"{name}: {names(exits)}"
    for faction in me.about["factions"]:
        if faction["id"] == me.faction and faction["leader"]:
            leader, base = me.find(faction["leader"]), me.find(faction["headquarters"])
            yield say(me, "text-where-leader-is", leader=leader, room=base and base.noun)


def menu(me: Agent, options: Iterable[Option]) -> Iterator[str]:
    """Numbered from 1, each with the fields that are still to be given."""
    for number, option in enumerate(options, 1):
        needs = " ".join(typed_words(me.catalogue).name("field", it) for it in option["needs"])
        label = option["label"]
        if needs:
            label = say(me, "text-option-needs", label=label, fields=needs.upper())
        yield f"{number:>3}. {label}"


def character(me: Agent) -> Iterator[str]:
    yield say(me, "text-you-are", person=person(me, me), rank=me.rank, gold=me.gold)
    items = goods(me, me.inventory)
    yield say(me, "text-you-carry" if items else "text-you-carry-nothing", items=items)
    for name in me.cooldowns:
        if left := me.cooldown(name):
            id = _COOLDOWNS.get(name.partition(":")[0], "text-cooldown")
            key = "offer_quest" if name == "long_goal" else name
            command = typed_words(me.catalogue).name("command", key)
            yield say(me, id, command=command, time=duration(me, left))


def fact(reader: Reader, known: Fact) -> str:
    return f"#{reader.facts(known)} {with_asides(reader.me, known)}"


def with_asides(me: Agent, known: Fact) -> str:
    """Who told it and when it was, and whether it is in doubt."""
    asides = [say(me, "text-from", person=known.source)] if known.source else []
    if any(it.is_doubt and it.position == known.copy.get("believed") for it in known.accounts):
        asides = [say(me, "text-own-doubt")]
    if known.when is not None and me.now - known.when >= 10:
        asides.append(ago(me, known.when))
    if known.invented:
        asides.append(say(me, "text-invented"))
    if known.is_disputed:
        asides.append(say(me, "text-disputed"))
    return str(known) + (f" ({names(asides)})" if asides else "")


def trade(me: Agent, deal: Trade) -> Iterator[str]:
    yield say(me, "text-trading-with", person=deal.theirs.agent)
    yield "  " + _side(me, "text-you-offer", deal.mine)
    yield "  " + _side(me, "text-they-offer", deal.theirs)


def _answer(me: Agent, answer: AnswerView) -> str:
    terms = names(term(me, it) for it in answer["fills"]) or say(me, "text-any-news")
    id = "text-priced-answer" if "price" in answer else "text-answer"
    return say(me, id, terms=terms, price=answer.get("price", 0))


def _side(me: Agent, id: str, side: Side) -> str:
    answers = [_answer(me, answer) for answer in side.answers]
    offered = names(filter(None, [goods(me, side.items, side.gold), *answers]))
    wanted = goods(me, side.wants_items, side.wants_gold)
    return say(
        me,
        id,
        goods=offered or Noun(say(me, "goal-no-reward"), state="none"),
        wanted=wanted,
        asks="yes" if wanted else "no",
        agreed="yes" if side.ready else "no",
    )
