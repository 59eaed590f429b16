"""Applies changes, live and on replay alike. It decides nothing, so old logs keep their meaning."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, cast

from overheard_client.protocol.limits import ARRESTS_KEPT, REMEMBERED_ACTIONS
from overheard_client.protocol.messages import Account, FactCopy
from overheard_server.world import changes as c
from overheard_server.world import evidence
from overheard_server.world.boards import Board
from overheard_server.world.facts import SIGHTING, Copy, Fact
from overheard_server.world.records import Agent, Item, Match, Quest, Visit
from overheard_server.world.stages import open_visit
from overheard_server.world.state import World

CLOSED_QUESTS_SHOWN = 20


@dataclass(slots=True)
class RoomDelta:
    """What a step did to one room."""

    arrived: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)
    landed: list[str] = field(default_factory=list)
    taken: list[str] = field(default_factory=list)
    regrouped: bool = False


@dataclass(slots=True)
class Gain:
    """A copy that these agents gained or improved, and the ids that it shows."""

    agents: list[str]
    copy: FactCopy
    named: list[str]


@dataclass(slots=True)
class FinishedMatch:
    """A match that is over. In a replay it has no `board`."""

    match: Match
    board: Board | None
    end: c.MatchEnded


@dataclass(slots=True)
class StepEffects:
    """Where views may have changed in one step."""

    agents: dict[str, None] = field(default_factory=dict)
    placed: list[str] = field(default_factory=list)
    ranked: list[str] = field(default_factory=list)
    rooms: defaultdict[str, RoomDelta] = field(default_factory=lambda: defaultdict(RoomDelta))
    gains: list[Gain] = field(default_factory=list)
    quests: dict[str, None] = field(default_factory=dict)
    # Quests whose stage opened or ended, which only the receiver sees.
    stages: dict[str, None] = field(default_factory=dict)
    # Quests that ended so long ago that neither party's view lists them any more.
    unlisted: list[str] = field(default_factory=list)
    matches: dict[str, FinishedMatch | None] = field(default_factory=dict)
    speech: list[c.Spoke] = field(default_factory=list)
    tellings: list[c.Told | c.Claimed] = field(default_factory=list)
    timers: list[str] = field(default_factory=list)

    def touch(self, *agents: str | None) -> None:
        for agent in agents:
            if agent:
                self.agents[agent] = None


def apply(world: World, time: float, changes: Iterable[c.Change]) -> StepEffects:
    """Take one step."""
    world.step += 1
    world.time = time
    effects = StepEffects()
    for change in changes:
        _APPLIERS[type(change)](world, change, effects)
    return effects


def _accepted(world: World, change: c.Accepted, effects: StepEffects) -> None:
    agent = world.agents[change.agent]
    agent.acts += 1
    agent.replies[change.key] = change.reply
    if len(agent.replies) > REMEMBERED_ACTIONS:
        del agent.replies[next(iter(agent.replies))]


def _agent_made(world: World, made: c.AgentMade, effects: StepEffects) -> None:
    id = made.agent
    world.agents[id] = Agent(
        id, made.room, made.faction, made.leader, made.cast, list(made.powers), made.rank
    )
    world.give_serial(id)
    world.knowledge.add_agent(id)


def _departed(world: World, change: c.Departed | c.Placed, effects: StepEffects) -> None:
    agent = world.agents[change.agent]
    if agent.present:
        agent.present = False
        del world.occupants[agent.room][agent.id]
        effects.rooms[agent.room].left.append(agent.id)


def _placed(world: World, change: c.Placed, effects: StepEffects) -> None:
    _departed(world, change, effects)
    agent, room = world.agents[change.agent], change.room
    agent.room, agent.present = room, True
    agent.explored[room] = None
    world.unstored.arrivals[agent.id] = world.time
    here = world.occupants[room]
    here[agent.id] = None
    world.meet(here, [agent.id])
    world.meet([agent.id], [room, *world.index.exits[room], *here, *world.contents.get(room, ())])
    effects.rooms[room].arrived.append(agent.id)
    effects.placed.append(agent.id)


def _rank_set(world: World, change: c.RankSet, effects: StepEffects) -> None:
    agent = world.agents[change.agent]
    agent.rank = change.rank
    effects.touch(agent.id)
    effects.ranked.append(agent.id)
    if agent.present:
        effects.rooms[agent.room].arrived.append(agent.id)


def _cooldown_set(world: World, change: c.CooldownSet, effects: StepEffects) -> None:
    world.agents[change.agent].cooldowns[change.name] = change.until
    effects.touch(change.agent)


def _respite_set(world: World, change: c.RespiteSet, effects: StepEffects) -> None:
    world.agents[change.agent].respites[change.name] = change.until


def _punished(world: World, change: c.Punished, effects: StepEffects) -> None:
    world.punished_for.set(change.agent, change.fact)


def _gold_minted(world: World, change: c.GoldMinted, effects: StepEffects) -> None:
    agent = world.agents[change.agent]
    agent.gold += change.amount
    world.minted += change.amount
    if change.starting:
        _add_starting_gold(world, agent.id, change.amount)
    elif change.amount < 0:
        _add_starting_gold(world, agent.id, -world.starting_gold_in(agent.id, 0))
    effects.touch(agent.id)


def _gold_moved(world: World, change: c.GoldMoved, effects: StepEffects) -> None:
    starting = world.starting_gold_in(change.source, change.amount)
    for id, sign in ((change.source, -1), (change.target, 1)):
        world.holder(id).gold += sign * change.amount
        _add_starting_gold(world, id, sign * starting)
        if id in world.agents:
            effects.touch(id)


def _add_starting_gold(world: World, holder: str, amount: int) -> None:
    if (total := world.starting_gold.get(holder, 0) + amount) > 0:
        world.starting_gold[holder] = total
    else:
        world.starting_gold.pop(holder, None)


def _item_made(world: World, change: c.ItemMade, effects: StepEffects) -> None:
    world.items[change.item] = Item(change.item, change.sort, change.spot)
    world.give_serial(change.item)
    if change.spot:
        world.stock[change.spot][change.item] = None


def _bring_back(world: World, id: str) -> None:
    """No built-in rule moves an item that is gone, but an extension may."""
    retired = world.archive.find(id)
    world.items[id], world.serials[id] = replace(retired.item), retired.serial


def _item_moved(world: World, change: c.ItemMoved, effects: StepEffects) -> None:
    if change.item not in world.serials:
        _bring_back(world, change.item)
    item = world.items[change.item]
    old, new = item.place, change.place
    item.place, item.stolen_from, item.sighting = new, change.stolen_from, None
    if old is not None:
        del world.contents[old][item.id]
        if old in world.occupants:
            effects.rooms[old].taken.append(item.id)
        elif old in world.agents:
            effects.touch(old)
    if item.spot and (new is None or change.keepsake):
        world.stock[item.spot].pop(item.id, None)
    item.keepsake |= change.keepsake
    if new is None:
        return
    world.contents[new][item.id] = None
    if new in world.occupants:
        effects.rooms[new].landed.append(item.id)
    elif new in world.agents:
        effects.touch(new)
        world.meet([new], [item.id])


def _gain(world: World, agents: list[str], fact: Fact, copy: Copy, effects: StepEffects) -> None:
    shown = fact.shown(copy)
    named = fact.predicate.named(shown)
    world.meet(agents, named)
    evidence.note(world, agents, shown)
    effects.gains.append(Gain(agents, shown, named))


def _fact_made(world: World, made: c.FactMade, effects: StepEffects) -> None:
    knowledge = world.knowledge
    fact = knowledge.record(made.fact, world.step, made.predicate, made.values, made.witnesses)
    if made.predicate == SIGHTING:
        world.items[str(made.values[1])].sighting = fact.id
    for mask, agents in made.witnesses:
        _gain(world, agents, fact, fact.witnessed(mask), effects)


def _learned(world: World, change: c.Learned, effects: StepEffects) -> None:
    knowledge = world.knowledge
    fact = knowledge.by_id[change.fact]
    if merged := knowledge.learn(change.agent, fact, change.mask, change.source, change.seen):
        _gain(world, [change.agent], fact, merged, effects)


def _told(world: World, change: c.Told, effects: StepEffects) -> None:
    effects.tellings.append(change)


def _claimed(world: World, claim: c.Claimed, effects: StepEffects) -> None:
    knowledge, ids = world.knowledge, [id for id, _ in claim.versions]
    # Each fact but the last is embedded in the next.
    for (id, version), within in zip(claim.versions, [*ids[1:], None], strict=True):
        fact = knowledge.by_id[id]
        account = cast(Account, {"source": claim.speaker, **version})
        if within:
            account["quoted"] = within
        for listener in claim.listeners:
            if changed := knowledge.hear(listener, fact, account):
                _gain(world, [listener], fact, changed, effects)
    for id, version in claim.mentioned or ():
        fact = knowledge.by_id[id]
        world.meet(claim.listeners, fact.predicate.named(fact.as_said(claim.speaker, version)))
    if claim.kind:
        effects.tellings.append(claim)


def _invented(world: World, made: c.Invented, effects: StepEffects) -> None:
    knowledge, author = world.knowledge, [made.agent]
    fact = knowledge.record(
        made.fact, world.step, made.predicate, made.values, [(made.mask, author)], made.agent
    )
    if copy := knowledge.held(made.agent, fact):
        _gain(world, author, fact, copy, effects)


def _believed(world: World, change: c.Believed, effects: StepEffects) -> None:
    fact = world.knowledge.by_id[change.fact]
    if changed := world.knowledge.believe(change.agent, fact, change.account, change.doubt):
        _gain(world, [change.agent], fact, changed, effects)


def _arrest_recorded(world: World, change: c.ArrestRecorded, effects: StepEffects) -> None:
    arrests = world.agents[change.agent].arrests
    arrests[change.arrest] = change.record
    if len(arrests) > ARRESTS_KEPT:
        del arrests[next(iter(arrests))]


def _overturned(world: World, change: c.Overturned, effects: StepEffects) -> None:
    arrest = world.agents[change.agent].arrests.pop(change.arrest)
    for charge in arrest.charges:
        world.punished_for.set(arrest.target, charge, False)


def _introduced(world: World, change: c.Introduced, effects: StepEffects) -> None:
    world.meet(change.agents, change.ids)


def _invited(world: World, change: c.Invited, effects: StepEffects) -> None:
    agent = world.agents[change.agent]
    effects.touch(agent.id, agent.asking, change.target)
    agent.asking = change.target


def _conversation_ended(world: World, change: c.ConversationEnded, effects: StepEffects) -> None:
    conversation = world.conversations.pop(change.conversation)
    effects.rooms[conversation.room].regrouped = True
    effects.touch(*conversation.members)
    for member in conversation.members:
        world.agents[member].conversation = None


def _conversation_set(world: World, change: c.ConversationSet, effects: StepEffects) -> None:
    new = change.conversation
    old = world.conversations.get(new.id)
    if old is None or old.members != new.members:
        effects.rooms[new.room].regrouped = True
    for member in old.members if old else ():
        world.agents[member].conversation = None
        effects.touch(member)
    for member in new.members:
        world.agents[member].conversation = new.id
        effects.touch(member)
    world.conversations[new.id] = new


def _spoke(world: World, change: c.Spoke, effects: StepEffects) -> None:
    effects.speech.append(change)


def _trade_set(world: World, change: c.TradeSet, effects: StepEffects) -> None:
    world.trades[change.trade.id] = change.trade
    for side in change.trade.sides:
        world.agents[side.agent].trade = change.trade.id
        effects.touch(side.agent)


def _trade_ended(world: World, change: c.TradeEnded, effects: StepEffects) -> None:
    for side in world.trades.pop(change.trade).sides:
        world.agents[side.agent].trade = None
        effects.touch(side.agent)


def _quest_offered(world: World, change: c.QuestOffered, effects: StepEffects) -> None:
    id, offer = change.quest, change.offer
    world.quests[id] = Quest(id, offer, world.step, world.time, change.deadline)
    for party in (offer.giver, offer.receiver):
        world.agents[party].open_quests.append(id)
    effects.quests[id] = None


def _quest_accepted(world: World, change: c.QuestAccepted, effects: StepEffects) -> None:
    quest = world.quests[change.quest]
    quest.status, quest.deadline = "active", change.deadline
    evidence.watch(world, quest)
    effects.quests[quest.id] = None


def _stage_opened(world: World, change: c.StageOpened, effects: StepEffects) -> None:
    quest = world.quests[change.quest]
    quest.path += (Visit(change.stage, world.step, world.time),)
    effects.stages[quest.id] = None


def _end_visit(world: World, quest: Quest, **how: Any) -> None:
    quest.path = (*quest.path[:-1], replace(quest.path[-1], ended=world.time, **how))


def _stage_ended(world: World, end: c.StageEnded, effects: StepEffects) -> None:
    quest = world.quests[end.quest]
    _end_visit(world, quest, branch=end.branch, twist=end.twist, fact=end.fact, found=end.found)
    effects.stages[quest.id] = None


def _withdrawal_explained(world: World, change: c.WithdrawalExplained, _: StepEffects) -> None:
    world.quests[change.quest].parting = change.text


def _quest_closed(world: World, change: c.QuestClosed, effects: StepEffects) -> None:
    quest = world.quests[change.quest]
    quest.status, quest.end_reason, quest.proof = change.status, change.reason, change.proof
    if open_visit(quest):
        _end_visit(world, quest)
    if change.proof:
        world.spent_proofs.set(quest.offer.receiver, change.proof)
    for party in (quest.offer.giver, quest.offer.receiver):
        agent = world.agents[party]
        agent.open_quests.remove(quest.id)
        agent.last_quests.append(quest.id)
        if len(agent.last_quests) > CLOSED_QUESTS_SHOWN:
            oldest = agent.last_quests.pop(0)
            if not world.is_listed(world.quests[oldest]):
                effects.unlisted.append(oldest)
    evidence.stop_watching(world, quest)
    effects.quests[quest.id] = None


def _match_opened(world: World, change: c.MatchOpened, effects: StepEffects) -> None:
    world.matches[change.match.id] = replace(change.match, players=[], opened=world.time)


def _match_joined(world: World, change: c.MatchJoined, effects: StepEffects) -> None:
    match = world.matches[change.match]
    match.players.append(change.agent)
    match.began = world.time if change.begins else None
    world.agents[change.agent].match = match.id
    effects.matches[match.id] = None


def _match_began(world: World, change: c.MatchBegan, effects: StepEffects) -> None:
    world.matches[change.match].began = world.time
    effects.matches[change.match] = None


def _match_ended(world: World, change: c.MatchEnded, effects: StepEffects) -> None:
    match = world.matches.pop(change.match)
    for player in match.players:
        world.agents[player].match = None
    effects.matches[match.id] = FinishedMatch(match, world.boards.pop(match.id, None), change)


def _timer_set(world: World, change: c.TimerSet, effects: StepEffects) -> None:
    if change.due is None:
        world.timers.pop(change.timer, None)
    else:
        world.timers[change.timer] = change.due
    effects.timers.append(change.timer)


_APPLIERS: dict[type, Callable[[World, Any, StepEffects], None]] = {
    c.Accepted: _accepted,
    c.AgentMade: _agent_made,
    c.Placed: _placed,
    c.Departed: _departed,
    c.RankSet: _rank_set,
    c.CooldownSet: _cooldown_set,
    c.RespiteSet: _respite_set,
    c.Punished: _punished,
    c.GoldMinted: _gold_minted,
    c.GoldMoved: _gold_moved,
    c.ItemMade: _item_made,
    c.ItemMoved: _item_moved,
    c.FactMade: _fact_made,
    c.Learned: _learned,
    c.Told: _told,
    c.Claimed: _claimed,
    c.Invented: _invented,
    c.Believed: _believed,
    c.ArrestRecorded: _arrest_recorded,
    c.Overturned: _overturned,
    c.Introduced: _introduced,
    c.Invited: _invited,
    c.ConversationSet: _conversation_set,
    c.ConversationEnded: _conversation_ended,
    c.Spoke: _spoke,
    c.TradeSet: _trade_set,
    c.TradeEnded: _trade_ended,
    c.QuestOffered: _quest_offered,
    c.QuestAccepted: _quest_accepted,
    c.StageOpened: _stage_opened,
    c.StageEnded: _stage_ended,
    c.WithdrawalExplained: _withdrawal_explained,
    c.QuestClosed: _quest_closed,
    c.MatchOpened: _match_opened,
    c.MatchJoined: _match_joined,
    c.MatchBegan: _match_began,
    c.MatchEnded: _match_ended,
    c.TimerSet: _timer_set,
}
