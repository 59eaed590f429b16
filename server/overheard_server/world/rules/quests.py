"""The life of a quest, from the offer to the one payment, and promotion."""

from overheard_client.protocol import actions as a
from overheard_client.protocol.matcher import proves
from overheard_client.protocol.messages import EndReason, QuestStatus
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.refusals import Refused
from overheard_server.world import changes as c
from overheard_server.world import size_limits
from overheard_server.world.personal import REFERENCE
from overheard_server.world.records import Agent, Offer, Quest, goal_ids
from overheard_server.world.rulebook import rule, timer_rule
from overheard_server.world.rules import telling
from overheard_server.world.rules.goods import hand_over, record_payment
from overheard_server.world.rules.questions import check_pattern
from overheard_server.world.rules.transfers import move_gold, move_item
from overheard_server.world.turn import Step, Turn


def _fixed_goal(turn: Turn, goal: Goal, receiver: str, cited: list[str]) -> Goal:
    """The goal as it will be judged. A deed's patterns are tied to the receiver and to now."""
    size = size_limits.need_small(goal, size_limits.GOAL_BYTES, "goal")
    if size > size_limits.QUESTION_BYTES and not turn.me.leader:
        turn.cool_down("long_goal", size / size_limits.GOAL_BYTES_PER_SECOND)
    by_item, patterns = goal["proof"] == "item", goal.get("patterns", [])
    if by_item != ("item" in goal) or by_item == bool(patterns):
        raise Refused("bad_request", "A goal has an item if that is its proof, and else patterns.")
    if by_item:
        turn.heard_of(goal["item"], "item")
    for pattern in patterns:
        check_pattern(turn, pattern, cited)
    if goal["proof"] != "deed":
        return goal
    own: list[Pattern] = [
        {
            **pattern,
            "terms": {**pattern.get("terms", {}), "agent": receiver},
            "since": max(turn.now, pattern.get("since", 0)),
        }
        for pattern in patterns
    ]
    return {"proof": "deed", "patterns": own}


def _need_own_member(turn: Turn, target: Agent) -> None:
    if not turn.me.leader or target.faction != turn.me.faction:
        raise Refused("not_allowed", "Only a leader grants rank, and only in their own faction.")


def _need_space(turn: Turn, receiver: str) -> None:
    offers = [turn.world.quests[id].offer for id in turn.me.open_quests]
    given = [offer.receiver for offer in offers if offer.giver == turn.me.id]
    at_most = len(given) >= size_limits.QUESTS_PER_GIVER and not turn.me.leader
    if at_most or given.count(receiver) >= size_limits.QUESTS_PER_PAIR:
        raise Refused("too_many", "You have too many quests out. Withdraw one first.")


def _received(step: Step, agent: Agent, status: QuestStatus) -> list[Quest]:
    quests = [step.world.quests[id] for id in agent.open_quests]
    return [q for q in quests if q.offer.receiver == agent.id and q.status == status]


def _label(turn: Turn, action: a.OfferQuest, field: str) -> str:
    """A leader's labels are the scenario's own words. What a player typed must be erasable."""
    word: str = getattr(action, field)
    if turn.me.leader or word == a.OfferQuest.model_fields[field].default:
        return word
    return REFERENCE + turn.write(word, "quest", [])


@rule(a.OfferQuest)
def offer_quest(turn: Turn, action: a.OfferQuest) -> None:
    me, receiver, reward = turn.me, turn.partner(action.target), action.reward
    _need_space(turn, receiver.id)
    if reward.rank:
        _need_own_member(turn, receiver)
    turn.afford(reward.gold)
    if set(reward.items) & set(action.supplies):
        raise Refused("bad_request", "An item cannot be both a reward and a supply.")
    goods = [turn.own_item(id) for id in (*reward.items, *action.supplies)]
    cited = list(dict.fromkeys(filter(None, [action.reason, *action.leads])))
    for fact in cited:
        turn.known_fact(fact)
        telling.tell(turn, me.id, [receiver.id], fact)
    offer = Offer(
        giver=me.id,
        receiver=receiver.id,
        kind=_label(turn, action, "kind"),
        generator=_label(turn, action, "generator"),
        title=turn.write(action.title, "quest", [receiver.id]),
        text=turn.write(action.text, "quest", [receiver.id]),
        goal=_fixed_goal(turn, action.goal, receiver.id, cited),
        reason=action.reason,
        leads=tuple(lead for lead in action.leads if lead != action.reason),
        supplies=tuple(action.supplies),
        gold=reward.gold,
        rank=reward.rank,
        items=tuple(reward.items),
        seconds=action.seconds or turn.rules.quest_seconds,
    )
    id, lapses = turn.new_id("q"), turn.after(turn.rules.offer_seconds)
    turn.add(
        c.QuestOffered(id, offer, lapses),
        c.TimerSet(f"quest:{id}", lapses),
        c.Introduced([receiver.id], [*goal_ids(offer.goal), *(item.id for item in goods)]),
    )
    move_gold(turn, me.id, id, reward.gold)
    for item in goods:
        move_item(turn, item, id)
    # The giver cannot see the receiver's other offers, so they make way instead of refusing it.
    for stale in _received(turn, receiver, "offered")[: 1 - size_limits.OFFERS_PER_RECEIVER]:
        if not turn.world.agents[stale.offer.giver].leader:
            call_off(turn, stale, "lapsed")
    turn.reply["quest"] = id


def _own_quest(turn: Turn, id: str, *statuses: QuestStatus, giving: bool = False) -> Quest:
    quest = turn.world.quests.get(id)
    if quest is None or turn.me.id != (quest.offer.giver if giving else quest.offer.receiver):
        raise Refused("unknown_quest", "You have no such quest.")
    if quest.status not in statuses:
        why = {"offered": "You have not accepted it yet.", "active": "You have already taken it."}
        raise Refused("quest_closed", why.get(quest.status, "That quest is over."))
    return quest


def _record(step: Step, predicate: str, quest: Quest, room: str | None) -> None:
    giver, receiver = quest.offer.giver, quest.offer.receiver
    talk = step.conversation_of(giver)
    witnesses = talk.members if room and talk and receiver in talk.members else (giver, receiver)
    step.record(predicate, witnesses, agent=giver, target=receiver, room=room, quest=quest.id)


def call_off(step: Step, quest: Quest, reason: EndReason) -> None:
    """End a quest unpaid, and return its escrow to the giver."""
    giver = quest.offer.giver
    turned_down = reason in ("declined", "lapsed")
    step.add(
        c.QuestClosed(quest.id, "declined" if turned_down else "failed", reason, None),
        c.TimerSet(f"quest:{quest.id}", None),
    )
    move_gold(step, quest.id, giver, quest.gold)
    for item in step.world.items_in(quest.id):
        move_item(step, item, giver)
    if quest.status == "active":
        # The two may be far apart, and neither learns where the other is.
        _record(step, "FailQuest", quest, None)


@rule(a.AcceptQuest)
def accept(turn: Turn, action: a.AcceptQuest) -> None:
    world, me, quest = turn.world, turn.me, _own_quest(turn, action.quest, "offered")
    giver = world.agents[quest.offer.giver]
    if giver.id not in world.occupants[me.room]:
        raise Refused("not_here", f"Find {world.phrase(giver.id)} to take the quest.")
    if len(_received(turn, me, "active")) >= size_limits.QUESTS_PER_RECEIVER:
        raise Refused("too_many", "You have too many quests. Finish one, or give one up, first.")
    deadline = turn.after(quest.offer.seconds)
    turn.add(c.QuestAccepted(quest.id, deadline), c.TimerSet(f"quest:{quest.id}", deadline))
    _record(turn, "AssignQuest", quest, me.room)
    for item in quest.offer.supplies:
        hand_over(turn, giver, me.id, world.items[item], [giver.id, me.id])


@rule(a.DeclineQuest)
def decline(turn: Turn, action: a.DeclineQuest) -> None:
    call_off(turn, _own_quest(turn, action.quest, "offered"), "declined")


@rule(a.AbandonQuest)
def abandon(turn: Turn, action: a.AbandonQuest) -> None:
    call_off(turn, _own_quest(turn, action.quest, "active"), "abandoned")


@rule(a.WithdrawQuest)
def withdraw(turn: Turn, action: a.WithdrawQuest) -> None:
    call_off(turn, _own_quest(turn, action.quest, "offered", "active", giving=True), "withdrawn")


@timer_rule("quest")
def deadline(step: Step, id: str) -> None:
    quest = step.world.quests[id]
    call_off(step, quest, "lapsed" if quest.status == "offered" else "expired")


def _prove_by_item(turn: Turn, quest: Quest, id: str) -> None:
    item, wanted = turn.own_item(id), quest.offer.goal.get("item")
    if wanted is None or not turn.world.alike(wanted, item.id):
        raise Refused("no_match", "That is not what the quest asks for.")
    hand_over(turn, turn.me, quest.offer.giver, item, [turn.me.id, quest.offer.giver])


def _prove_by_fact(turn: Turn, quest: Quest, id: str, action: a.TurnIn) -> None:
    world, goal = turn.world, quest.offer.goal
    told, versions = telling.as_told(turn, id, action)
    if not proves(goal, told, world):
        raise Refused("no_match", "Told like that, it does not prove the quest done.")
    # Where there are lies, only the time that is told may count, and the goal has checked that.
    is_earlier = not turn.rules.lies and world.knowledge.by_id[id].step <= quest.step
    if goal["proof"] == "deed" and is_earlier:
        raise Refused("no_match", "You did that before the quest was offered.")
    if id in turn.me.spent_proofs:
        raise Refused("no_match", "You have already been paid for that.")
    telling.tell(turn, turn.me.id, [quest.offer.giver], versions)


@rule(a.TurnIn)
def turn_in(turn: Turn, action: a.TurnIn) -> None:
    world, me, quest = turn.world, turn.me, _own_quest(turn, action.quest, "active")
    offer = quest.offer
    if offer.giver not in world.occupants[me.room]:
        raise Refused("not_here", f"Go back to {world.phrase(offer.giver)} to turn it in.")
    giver = turn.partner(offer.giver)
    if action.fact is None:
        _prove_by_item(turn, quest, str(action.item))
    else:
        _prove_by_fact(turn, quest, action.fact, action)
    turn.add(
        c.QuestClosed(quest.id, "completed", "proved", action.fact),
        c.TimerSet(f"quest:{quest.id}", None),
    )
    _record(turn, "CompleteQuest", quest, me.room)
    move_gold(turn, quest.id, me.id, quest.gold)
    record_payment(turn, giver, me.id, quest.gold, [giver.id, me.id])
    for item in offer.items:
        hand_over(turn, giver, me.id, world.items[item], [giver.id, me.id])
    _raise_rank(turn, giver, me, offer.rank)


def _raise_rank(step: Step, leader: Agent, member: Agent, ranks: int) -> None:
    rank = min(member.rank + ranks, step.rules.top_rank - 1)
    if rank > member.rank:
        room = leader.room
        step.add(c.RankSet(member.id, rank))
        step.record(
            "Promote",
            step.everyone(room),
            agent=leader.id,
            target=member.id,
            room=room,
            quantity=rank,
        )


@rule(a.Promote)
def promote(turn: Turn, action: a.Promote) -> None:
    target = turn.person(action.target)
    _need_own_member(turn, target)
    _raise_rank(turn, turn.me, target, action.ranks)
