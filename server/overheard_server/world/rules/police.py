"""Arrest, confiscation and interrogation."""

from typing import cast

from overheard_client.protocol.accounts import seen_terms
from overheard_client.protocol.actions import Arrest, Confiscate, Interrogate
from overheard_client.protocol.messages import FactCopy, LawSpec
from overheard_client.protocol.refusals import Refused
from overheard_server.world import changes as c
from overheard_server.world.evidence import accused, accused_by
from overheard_server.world.facts import Copy, Fact
from overheard_server.world.records import Agent, ArrestRecord, Conversation, Item
from overheard_server.world.rulebook import rule, timer_rule
from overheard_server.world.rules import attempts, telling
from overheard_server.world.rules.goods import record_handling
from overheard_server.world.rules.leaving import leave_conversation
from overheard_server.world.rules.match_results import spare_rival
from overheard_server.world.rules.movement import force_move
from overheard_server.world.rules.quest_endings import call_off
from overheard_server.world.rules.transfers import move_gold, move_item
from overheard_server.world.turn import Step, Turn

# Kept among a target's respites: the seconds of its last hold, unless they were the usual.
_HOLD = "hold"


def _suspect(turn: Turn, id: str) -> Agent:
    world, target = turn.world, turn.person(id)
    attempts.spare_leader(turn, target)
    if not world.laws.over(turn.me.id, id):
        if world.is_officer(id):
            raise Refused("protected", world.catalogue.text("law-fellow-officer"))
        raise Refused("protected", world.catalogue.text("law-target-exempt", who=world.phrase(id)))
    return target


def _seizable(turn: Turn, target: Agent, laws: list[LawSpec]) -> list[Item]:
    """What the target has put up for a quest counts too, or escrow would be a safe hiding place."""
    is_seized = turn.world.laws.is_seized
    goods = turn.world.belongings(target)
    return [item for item in goods if is_seized(item.id, laws, bool(item.stolen_from))]


def _seize(turn: Turn, target: Agent, items: list[Item]) -> None:
    me, quests = turn.me, turn.world.quests
    for place in dict.fromkeys(item.place for item in items):
        if place and place in quests:
            call_off(turn, quests[place], "withdrawn")
    for item in items:
        move_item(turn, item, me.id, cleared=True)
        turn.record(
            "Confiscate",
            [me.id, target.id],
            agent=me.id,
            target=target.id,
            item=item.id,
            room=me.room,
            quantity=1,
        )


def _fine(turn: Turn, target: Agent, most: int) -> int:
    """As much of it as the target has."""
    me, gold = turn.me, min(most, target.gold)
    if gold:
        move_gold(turn, target.id, me.id, gold)
        pair = [me.id, target.id]
        turn.record("Fine", pair, agent=me.id, target=target.id, room=me.room, quantity=gold)
    return gold


def _last_hold(turn: Turn, target: Agent) -> float:
    return target.respites.get(_HOLD, turn.rules.hold_seconds)


def _is_covered(turn: Turn, target: Agent, crime: FactCopy) -> bool:
    """Respite covers only what came before the last arrest, or a friend's would be a licence."""
    if not attempts.has_respite(turn, target):
        return False
    arrested = target.respites["arrest"] - turn.rules.respite_seconds - _last_hold(turn, target)
    return cast(float, crime["terms"].get("time", 0)) <= round(arrested, 3)


def _truly_accused(turn: Turn, deed: Fact) -> dict[str, list[LawSpec]]:
    return accused_by(turn.world, turn.me.id, deed.shown(Copy(0)))


def _real_charges(turn: Turn, target: Agent, fact: str) -> list[str]:
    """What an arrest would punish, or nothing if it must fail.

    A term that the officer has not heard can make the deed lawful after all. An assault and its
    thefts are one crime, as is all that any one action did.
    """
    world = turn.world
    cited = world.knowledge.by_id[fact]
    deeds = world.knowledge.made_with(cited)
    crime = [it.id for it in deeds if target.id in _truly_accused(turn, it)]
    is_settled = world.punished_for.has(target.id, fact)
    is_settled = is_settled or _is_covered(turn, target, cited.shown(Copy(0)))
    return crime if fact in crime and not is_settled else []


def _believed_charges(turn: Turn, target: Agent, copy: FactCopy) -> list[str]:
    """The same where there are lies, by the officer's copy alone, so that it tests no story.

    Deeds that are said to be at one time are one crime, and so are all tellings of one falsehood.
    """
    charges, terms = [copy["id"]], copy["terms"]
    if copy["predicate"] not in turn.world.laws.by_deed:
        charges.append(f"said {terms['fact']}")
    elif "time" in terms:
        charges.append(f"at {terms['time']}")
    is_settled = any(turn.world.punished_for.has(target.id, charge) for charge in charges)
    # Anybody can make up a later crime, so only the officer's own eyes cut a respite short.
    seen: FactCopy = {**copy, "terms": seen_terms(copy)}
    if seen["terms"].get("agent") != target.id:
        seen["terms"] = {}
    return [] if is_settled or _is_covered(turn, target, seen) else charges


@rule(Arrest)
def arrest(turn: Turn, action: Arrest) -> None:
    turn.need_power("arrest", turn.world.catalogue.text("law-cannot-arrest"))
    world, me, target = turn.world, turn.me, _suspect(turn, action.target)
    copy = turn.known_fact(action.fact)
    laws = accused_by(world, me.id, copy).get(target.id)
    if not laws:
        if target.id in accused(world, copy):
            raise Refused("no_evidence", world.catalogue.text("law-not-yours"))
        who = world.phrase(target.id)
        raise Refused("no_evidence", world.catalogue.text("law-no-evidence", who=who))
    turn.need_liberty()
    spare_rival(me, target)
    turn.cool_down("arrest", turn.rules.police_cooldown)
    if turn.rules.lies:
        charges = _believed_charges(turn, target, copy)
    else:
        charges = _real_charges(turn, target, action.fact)
        broken = _truly_accused(turn, world.knowledge.by_id[action.fact]).get(target.id, [])
        laws = [law for law in laws if law in broken]
    if not (charges and laws):
        attempts.fail_openly(turn, "TryArrest", target)
        return

    # Of several laws, each punishment is the harshest.
    gravest = max(laws, key=lambda law: (law["hold_seconds"], not law["on_the_spot"]))
    attempts.succeed(turn, target, hold := gravest["hold_seconds"])
    if hold != _last_hold(turn, target):
        turn.add(c.RespiteSet(target.id, _HOLD, hold))
    telling.share(turn, me.id, [target.id], action.fact)
    made = turn.record(
        "Arrest",
        [me.id, target.id],
        dict.fromkeys(turn.everyone(me.room), ("fact",)),
        agent=me.id,
        target=target.id,
        room=me.room,
        fact=action.fact,
    )
    cells = gravest["held_in"] or world.index.headquarters.get(me.faction or "", me.room)
    force_move(turn, target, me.room if gravest["on_the_spot"] else cells)
    _seize(turn, target, seized := _seizable(turn, target, laws))
    fine = _fine(turn, target, max(law["fine"] for law in laws))
    ranks = min(target.rank, max(law["rank_loss"] for law in laws))
    until = turn.after(hold)
    turn.add(
        *(c.Punished(target.id, charge) for charge in charges),
        c.RankSet(target.id, target.rank - ranks),
        c.CooldownSet(target.id, "held", until),
    )
    if turn.rules.lies:
        goods = [(item.id, item.stolen_from) for item in seized]
        record = ArrestRecord(target.id, action.fact, ranks, goods, until, charges, fine)
        turn.add(c.ArrestRecorded(me.id, made, record))


@rule(Confiscate)
def confiscate(turn: Turn, action: Confiscate) -> None:
    turn.need_power("confiscate", turn.world.catalogue.text("law-cannot-search"))
    target = _suspect(turn, action.target)
    if action.item is not None:
        turn.heard_of(action.item, "item")
    turn.need_liberty()
    turn.cool_down("confiscate", turn.rules.police_cooldown)
    seizable = _seizable(turn, target, turn.world.laws.over(turn.me.id, target.id))
    found = [item for item in seizable if action.item in (None, item.id)]
    if not found:
        attempts.fail_openly(turn, "TryConfiscate", target)
        return
    # Putting contraband on offer is no way to keep it from an officer.
    if any(map(turn.is_locked, found)):
        turn.add(c.TradeEnded(str(target.trade)))
    _seize(turn, target, found)
    turn.reply["succeeded"] = True


@rule(Interrogate)
def interrogate(turn: Turn, action: Interrogate) -> None:
    turn.need_power("interrogate", turn.world.catalogue.text("law-cannot-question"))
    me, target = turn.me, turn.person(action.target)
    attempts.spare_leader(turn, target)
    turn.need_liberty()
    theirs = turn.conversation_of(target.id)
    if theirs and theirs.officer:
        who = turn.world.phrase(target.id)
        raise Refused("busy", turn.world.catalogue.text("law-being-questioned", who=who))
    turn.cool_down("interrogate", turn.rules.police_cooldown)
    if attempts.has_respite(turn, target):
        attempts.fail_openly(turn, "TryInterrogate", target)
        return

    attempts.succeed(turn, target, turn.rules.interrogation_seconds)
    for agent in (me, target):
        leave_conversation(turn, agent.id)
        turn.add(c.Invited(agent.id, None))
    fact = turn.record(
        "Interrogate", turn.everyone(me.room), agent=me.id, target=target.id, room=me.room
    )
    talk = Conversation(turn.new_id("c"), me.room, (me.id, target.id), (fact,), officer=me.id)
    turn.add(
        c.ConversationSet(talk),
        c.TimerSet(f"interrogation:{talk.id}", turn.after(turn.rules.interrogation_seconds)),
    )
    for item in turn.world.items_in(target.id):
        record_handling(turn, "ShowPossession", talk.members, target, item)


@timer_rule("interrogation")
def time_is_up(step: Step, conversation: str) -> None:
    if talk := step.world.conversations.get(conversation):
        leave_conversation(step, talk.members[0])
