"""The life of a quest, from the offer to the one payment, and promotion."""

from overheard_client.protocol import actions as a
from overheard_client.protocol.matcher import proves
from overheard_client.protocol.messages import FactCopy, QuestStatus
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.stages import name_in
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world import size_limits
from overheard_server.world.personal import REFERENCE
from overheard_server.world.records import Agent, Offer, Quest, goal_ids
from overheard_server.world.rulebook import rule, timer_rule
from overheard_server.world.rules import telling
from overheard_server.world.rules.goods import hand_over, record_payment
from overheard_server.world.rules.quest_endings import call_off, close, record_quest
from overheard_server.world.rules.quest_goals import fixed_goal
from overheard_server.world.rules.stage_plans import fixed_stages
from overheard_server.world.rules.stages import load_newest, open_stage, take_by_turning_in
from overheard_server.world.rules.transfers import move_gold, move_item
from overheard_server.world.stages import goals_to_turn_in
from overheard_server.world.turn import Step, Turn


def _need_own_member(turn: Turn, target: Agent) -> None:
    if not turn.me.leader or target.faction != turn.me.faction:
        raise Refused("not_allowed", Message("refusal-not-leader"))


def _need_space(turn: Turn, receiver: str) -> None:
    offers = [turn.world.quests[id].offer for id in turn.me.open_quests]
    given = [offer.receiver for offer in offers if offer.giver == turn.me.id]
    at_most = len(given) >= size_limits.QUESTS_PER_GIVER and not turn.me.leader
    if at_most or given.count(receiver) >= size_limits.QUESTS_PER_PAIR:
        raise Refused("too_many", Message("refusal-too-many-given"))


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
    branches = [branch for stage in action.stages or () for branch in stage["branches"]]
    payments = [branch["reward"] for branch in branches if "reward" in branch]
    if reward.rank or any(it["rank"] for it in payments):
        _need_own_member(turn, receiver)
    escrow = max([reward.gold, *(it["gold"] for it in payments)])
    turn.afford(escrow)
    if set(reward.items) & set(action.supplies):
        raise Refused("bad_request", Message("refusal-reward-and-supply"))
    goods = [turn.own_item(id) for id in (*reward.items, *action.supplies)]
    cited = list(dict.fromkeys(filter(None, [action.reason, *action.leads])))
    for fact in cited:
        turn.known_fact(fact)
        telling.tell(turn, me.id, [receiver.id], fact)
    stages = fixed_stages(turn, action.stages, receiver.id, cited) if action.stages else ()
    goals = [branch.goal for stage in stages for branch in stage.branches]
    offer = Offer(
        giver=me.id,
        receiver=receiver.id,
        kind=_label(turn, action, "kind"),
        generator=_label(turn, action, "generator"),
        title=turn.write(action.title, "quest", [receiver.id]),
        text=turn.write(action.text, "quest", [receiver.id]),
        goal=fixed_goal(turn, action.goal, receiver.id, cited) if action.goal else goals[0],
        stages=stages,
        reason=action.reason,
        leads=tuple(lead for lead in action.leads if lead != action.reason),
        supplies=tuple(action.supplies),
        gold=reward.gold,
        rank=reward.rank,
        items=tuple(reward.items),
        seconds=action.seconds or turn.rules.quest_seconds,
    )
    id, lapses = turn.new_id("q"), turn.after(turn.rules.offer_seconds)
    named = [it for goal in goals or [offer.goal] for it in goal_ids(goal) if not name_in(it)]
    turn.add(
        c.QuestOffered(id, offer, lapses),
        c.TimerSet(f"quest:{id}", lapses),
        c.Introduced([receiver.id], [*named, *(item.id for item in goods)]),
    )
    move_gold(turn, me.id, id, escrow)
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
        raise Refused("unknown_quest", Message("refusal-unknown-quest"))
    if quest.status not in statuses:
        why = {
            "offered": Message("refusal-not-accepted"),
            "active": Message("refusal-already-taken"),
        }
        raise Refused("quest_closed", why.get(quest.status, Message("refusal-quest-over")))
    return quest


def _need_time_for(turn: Turn, quest: Quest) -> None:
    agents, taken = turn.world.agents, _received(turn, turn.me, "active")

    def is_costly(it: Quest) -> bool:
        return bool(it.offer.stages) and not agents[it.offer.giver].leader

    is_full = sum(map(is_costly, taken)) >= size_limits.STAGED_QUESTS_PER_RECEIVER
    if len(taken) >= size_limits.QUESTS_PER_RECEIVER or (is_full and is_costly(quest)):
        raise Refused("too_many", Message("refusal-too-many-taken"))


@rule(a.AcceptQuest)
def accept(turn: Turn, action: a.AcceptQuest) -> None:
    world, me, quest = turn.world, turn.me, _own_quest(turn, action.quest, "offered")
    giver = world.agents[quest.offer.giver]
    if giver.id not in world.occupants[me.room]:
        raise Refused("not_here", Message("refusal-find-giver", giver=world.phrase(giver.id)))
    _need_time_for(turn, quest)
    deadline = turn.after(quest.offer.seconds)
    turn.add(c.QuestAccepted(quest.id, deadline), c.TimerSet(f"quest:{quest.id}", deadline))
    if quest.offer.stages:
        load_newest(world, me.id)
        open_stage(turn, quest, 0)
    record_quest(turn, "AssignQuest", quest, me.room)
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
    quest = _own_quest(turn, action.quest, "offered", "active", giving=True)
    if action.text:
        text = turn.write(action.text, "quest", [quest.offer.receiver])
        turn.add(c.WithdrawalExplained(quest.id, text))
    call_off(turn, quest, "withdrawn")


@timer_rule("quest")
def deadline(step: Step, id: str) -> None:
    quest = step.world.quests[id]
    call_off(step, quest, "lapsed" if quest.status == "offered" else "expired")


def _prove_by_item(turn: Turn, quest: Quest, id: str) -> int:
    """Returns the position of the branch that it meets."""
    item = turn.own_item(id)
    for branch, goal in goals_to_turn_in(quest).items():
        if "item" in goal and turn.world.alike(goal["item"], item.id):
            hand_over(turn, turn.me, quest.offer.giver, item, [turn.me.id, quest.offer.giver])
            return branch
    raise Refused("no_match", Message("refusal-wrong-item"))


def _is_too_early(turn: Turn, quest: Quest, deed: str) -> bool:
    """A stage opens at the very time of the deed before it, so a goal cannot tell the two apart."""
    if turn.rules.lies:
        # Otherwise only the time that is told may count, and the goal has checked that.
        return any(visit.fact == deed for visit in quest.path[:-1])
    return turn.world.knowledge.by_id[deed].step <= (quest.path[-1] if quest.path else quest).step


def _prove_by_fact(turn: Turn, quest: Quest, id: str, action: a.TurnIn) -> tuple[int, FactCopy]:
    world, goals = turn.world, goals_to_turn_in(quest)
    told, versions = telling.as_told(turn, id, action)
    branch = next((branch for branch, goal in goals.items() if proves(goal, told, world)), None)
    if branch is None:
        raise Refused("no_match", Message("refusal-no-proof"))
    if goals[branch]["proof"] == "deed" and _is_too_early(turn, quest, id):
        raise Refused("no_match", Message("refusal-done-before"))
    if world.spent_proofs.has(turn.me.id, id):
        raise Refused("no_match", Message("refusal-already-paid"))
    telling.tell(turn, turn.me.id, [quest.offer.giver], versions)
    return branch, told


@rule(a.TurnIn)
def turn_in(turn: Turn, action: a.TurnIn) -> None:
    world, me, quest = turn.world, turn.me, _own_quest(turn, action.quest, "active")
    offer = quest.offer
    if offer.giver not in world.occupants[me.room]:
        raise Refused(
            "not_here", Message("refusal-return-to-giver", giver=world.phrase(offer.giver))
        )
    giver = turn.partner(offer.giver)
    if not goals_to_turn_in(quest):
        raise Refused("no_match", Message("refusal-more-to-do"))
    if action.fact is None:
        branch, told = _prove_by_item(turn, quest, str(action.item)), None
    else:
        branch, told = _prove_by_fact(turn, quest, action.fact, action)
    gold, rank = take_by_turning_in(turn, quest, branch, told)
    close(turn, quest, "completed", "proved", action.fact)
    record_quest(turn, "CompleteQuest", quest, me.room)
    move_gold(turn, quest.id, me.id, gold)
    move_gold(turn, quest.id, giver.id, quest.gold - gold)
    record_payment(turn, giver, me.id, gold, [giver.id, me.id])
    for item in offer.items:
        hand_over(turn, giver, me.id, world.items[item], [giver.id, me.id])
    _raise_rank(turn, giver, me, rank)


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
