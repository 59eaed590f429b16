"""What really happened in each step, as plain data, with nothing about who knows it."""

from collections import defaultdict
from dataclasses import dataclass

from overheard_server.history.replay import replays
from overheard_server.store import database, loading
from overheard_server.world.changes import Claimed
from overheard_server.world.forgetting import forget_unlisted_quests
from tests.support.history import load_whole, remembered


@dataclass
class Event:
    """`dice` holds the terms that each witness missed. It is read only where chance decides."""

    id: str
    predicate: str
    terms: dict
    dice: dict


class Scene:
    """Where everybody and everything is at one moment."""

    def __init__(self, world):
        agents, self.time = world.agents.values(), world.time
        self.room = {agent.id: agent.room for agent in agents if agent.present}
        self.rank = {agent.id: agent.rank for agent in agents}
        self.leaders = {agent.id for agent in agents if agent.leader}
        self.held = {agent.id: agent.cooldowns.get("held", 0) for agent in agents}
        self.stolen = {item.id for item in world.items.values() if item.stolen_from}
        self.purse = {agent.id: agent.gold for agent in agents}
        self.talk = {m: set(t.members) for t in world.conversations.values() for m in t.members}
        self.trade = {
            s.agent: {s.agent for s in t.sides} for t in world.trades.values() for s in t.sides
        }
        self.affairs = {agent.id: {agent.conversation, agent.trade} - {None} for agent in agents}
        self.parties = {q.id: {q.offer.giver, q.offer.receiver} for q in world.quests.values()}
        self.taken = {q.id: q.path[-1].branch for q in world.quests.values() if q.path}
        self.sorts = {item.id: item.sort for item in world.items.values()}
        self.holds = defaultdict(set)
        for item in world.items.values():
            self.holds[item.place].add(item.id)
        self.items = {i.id for i in world.items.values() if i.place and i.sort != "gold"}
        piles = [item for item in world.items.values() if item.place]
        escrows = [quest for quest in world.quests.values() if quest.end_reason is None]
        self.gold = [holder.gold for holder in (*agents, *piles, *escrows)]
        self.places = {*world.agents, *world.occupants, *(quest.id for quest in escrows), None}

    def crowd(self, room):
        return {agent for agent, where in self.room.items() if where == room}


def events(world, since):
    agents = list(world.agents)
    return [
        Event(
            fact.id,
            fact.predicate.name,
            dict(zip(fact.predicate.kinds, fact.values, strict=True)),
            {
                agents[number]: {t for n, t in enumerate(fact.predicate.kinds) if mask >> n & 1}
                for mask, numbers in fact.witnesses
                for number in numbers
            },
        )
        for fact in world.knowledge.facts[since:]
    ]


def gains(effects):
    """The copies that each agent gained, in order."""
    gained = defaultdict(list)
    for gain in effects.gains:
        for agent in gain.agents:
            gained[agent].append(gain.copy)
    return gained


def claims(step):
    """In a world with lies, the words as the log has them."""
    made = (change for change in step.changes if isinstance(change, Claimed))
    return [(it.kind, it.speaker, set(it.listeners), it.mentioned or it.versions) for it in made]


def every_id(world):
    questions = [q.id for talk in world.conversations.values() for q in talk.questions]
    tables = (world.serials, world.knowledge.by_id, world.quests, world.conversations, world.trades)
    return {id for table in (*tables, questions) for id in table}


def state_of(world):
    """All of a world, in a form that is equal for equal worlds."""
    skipped = ("index", "predicates", "knowledge", "personal", "contents", "stock")
    skipped += ("archive", "punished_for", "spent_proofs", "boards", "laws", "_pile")
    state = {name: part for name, part in vars(world).items() if name not in skipped}
    personal = world.personal
    for name, table in (
        ("contents", world.contents),
        ("stock", world.stock),
        ("notes", personal.notes),
    ):
        state[name] = {key: entry for key, entry in table.items() if entry}
    return state | remembered(world) | {"names": personal.names, "texts": personal.texts}


def replayed(folder):
    with replays(folder) as worlds:
        replay = next(worlds)
        for _ in replay:
            pass
        forget_unlisted_quests(replay.world)
        return replay.world


def restored(folder):
    with database.reading(folder / database.DATABASE) as connection:
        return load_whole(connection, loading.world_rows(connection)[0])
