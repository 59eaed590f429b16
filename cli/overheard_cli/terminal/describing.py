"""The character's surroundings and affairs, as lines of text."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from overheard_cli.terminal.player import Player
from overheard_client import Agent, Fact, Item, Person, Quest, Trade
from overheard_client.affairs import Side
from overheard_client.protocol.messages import AnswerView


def names(things: Iterable[object]) -> str:
    return ", ".join(map(str, things))


def goods(items: Iterable[Item], gold: int = 0) -> str:
    counts = Counter(
        f"{item.quantity} gold" if item.sort == "gold" else str(item) for item in items
    )
    listed = [name if count == 1 else f"{name} ({count})" for name, count in counts.items()]
    return names([f"{gold} gold"] * bool(gold) + listed)


def duration(seconds: float) -> str:
    seconds = max(seconds, 0)
    return f"{math.ceil(seconds)} s" if seconds < 90 else f"{round(seconds / 60)} min"


def person(me: Agent, who: Person) -> str:
    side = next((f["name"] for f in me.about["factions"] if f["id"] == who.faction), None)
    return f"{who} ({'leader, ' if who.leader else ''}{side})" if side else str(who)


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


def character(me: Agent) -> Iterator[str]:
    yield f"You are {person(me, me)}, of rank {me.rank}, with {me.gold} gold."
    yield f"You carry: {goods(me.inventory) or 'nothing'}."
    for name in me.cooldowns:
        if left := me.cooldown(name):
            what = "You are held" if name == "held" else f"You cannot {name}"
            yield f"{what} for another {duration(left)}."


def fact(player: Player, known: Fact) -> str:
    asides = [f"from {known.source}"] if known.source else []
    if known.when is not None and player.me.now - known.when >= 10:
        asides.append(f"{duration(player.me.now - known.when)} ago")
    return f"#{player.facts(known)} {known}" + (f" ({names(asides)})" if asides else "")


def reward(quest: Quest) -> str:
    ranks = f"{quest.rank} rank point{'s' * (quest.rank != 1)}" if quest.rank else ""
    return names(filter(None, [goods(quest.reward_items, quest.gold), ranks])) or "nothing"


def quest_line(player: Player, quest: Quest) -> str:
    me = player.me
    party = f"to {quest.receiver}" if quest.giver == me else f"from {quest.giver}"
    state = f"{quest.status}, {duration(quest.deadline - me.now)} left"
    if not quest.open:
        state = "completed" if quest.status == "completed" else str(quest.end_reason)
    return f"Quest {player.quests(quest)}, {party}: {quest.title} ({state})"


def quest_card(player: Player, quest: Quest) -> Iterator[str]:
    yield quest_line(player, quest)
    if quest.text:
        yield f'  "{quest.text}"'
    if quest.reason:
        yield f"  Reason: {fact(player, quest.reason)}"
    yield from (f"  Lead: {fact(player, lead)}" for lead in quest.leads)
    if quest.supplies:
        yield f"  Supplies: {goods(quest.supplies)}"
    yield f"  Reward: {reward(quest)}"
    if quest.open and quest.receiver == player.me:
        yield f"  {next_step(player, quest)}"


def next_step(player: Player, quest: Quest) -> str:
    number = player.quests(quest)
    if quest.status == "offered":
        return f"Type `accept {number}` or `refuse {number}`."
    if player.me.proof_for(quest):
        return (
            f"You have the proof of quest {number}. Talk to {quest.giver}, and `turnin {number}`."
        )
    wanted = quest.item.phrase if quest.item else "word of it"
    first = "Do it yourself, and then bring" if quest.goal["proof"] == "deed" else "Bring"
    return f"{first} {wanted} to {quest.giver}. You will be told when you have the proof."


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
