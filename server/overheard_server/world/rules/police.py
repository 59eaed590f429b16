"""Arrest, confiscation and interrogation."""

from typing import cast

from overheard_client.protocol.accounts import seen_terms
from overheard_client.protocol.actions import Arrest, Confiscate, Interrogate
from overheard_client.protocol.messages import FactCopy
from overheard_client.protocol.refusals import Refused
from overheard_server.world import changes as c
from overheard_server.world.evidence import accused, accused_by
from overheard_server.world.facts import Copy
from overheard_server.world.records import Agent, ArrestRecord, Conversation, Item
from overheard_server.world.rulebook import rule, timer_rule
from overheard_server.world.rules import attempts, telling
from overheard_server.world.rules.goods import record_handling
from overheard_server.world.rules.leaving import leave_conversation
from overheard_server.world.rules.match_results import spare_rival
from overheard_server.world.rules.movement import force_move
from overheard_server.world.rules.quest_endings import call_off
from overheard_server.world.rules.transfers import move_item
from overheard_server.world.turn import Step, Turn


def _suspect(turn: Turn, id: str) -> Agent:
    target = turn.person(id)
    attempts.spare_leader(turn, target)
    if turn.world.is_officer(id):
        raise Refused("protected", "Officers do not turn on one another.")
    return target


def _seizable(turn: Turn, target: Agent) -> list[Item]:
    """What the target has put up for a quest counts too, or escrow would be a safe hiding place."""
    world = turn.world
    goods = world.belongings(target)
    return [item for item in goods if item.stolen_from or world.is_contraband(item.id)]


def _seize(turn: Turn, target: Agent, items: list[Item]) -> None:
    me, quests = turn.me, turn.world.quests
    for place in dict.fromkeys(item.place for item in items):
        if place in quests:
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


def _is_covered(turn: Turn, target: Agent, crime: FactCopy) -> bool:
    """Respite covers only what came before the last arrest, or a friend's would be a licence."""
    if not attempts.has_respite(turn, target):
        return False
    arrested = target.respites["arrest"] - turn.rules.respite_seconds - turn.rules.hold_seconds
    return cast(float, crime["terms"].get("time", 0)) <= round(arrested, 3)


def _real_charges(turn: Turn, target: Agent, fact: str) -> list[str]:
    """What an arrest would punish, or nothing if it must fail.

    A term that the officer has not heard can make the deed lawful after all. An assault and its
    thefts are one crime, as is all that any one action did.
    """
    world = turn.world
    cited = world.knowledge.by_id[fact]
    deeds = world.knowledge.made_in(cited.step)
    crime = [deed.id for deed in deeds if target.id in accused(world, deed.shown(Copy(0)))]
    is_settled = fact in target.punished_for or _is_covered(turn, target, cited.shown(Copy(0)))
    return crime if fact in crime and not is_settled else []


def _believed_charges(turn: Turn, target: Agent, copy: FactCopy) -> list[str]:
    """The same where there are lies, by the officer's copy alone, so that it tests no story.

    Deeds that are said to be at one time are one crime, and so are all tellings of one falsehood.
    """
    charges, terms = [copy["id"]], copy["terms"]
    if "crime" not in turn.world.specs[copy["predicate"]]:
        charges.append(f"said {terms['fact']}")
    elif "time" in terms:
        charges.append(f"at {terms['time']}")
    is_settled = any(charge in target.punished_for for charge in charges)
    # Anybody can make up a later crime, so only the officer's own eyes cut a respite short.
    seen: FactCopy = {**copy, "terms": seen_terms(copy)}
    if seen["terms"].get("agent") != target.id:
        seen["terms"] = {}
    return [] if is_settled or _is_covered(turn, target, seen) else charges


@rule(Arrest)
def arrest(turn: Turn, action: Arrest) -> None:
    turn.need_power("arrest", "Only an officer can make an arrest.")
    world, me, target = turn.world, turn.me, _suspect(turn, action.target)
    copy = turn.known_fact(action.fact)
    if target.id not in accused_by(world, me.id, copy):
        raise Refused("no_evidence", f"That does not show {world.name(target.id)} doing wrong.")
    turn.need_liberty()
    spare_rival(me, target)
    turn.cool_down("arrest", turn.rules.police_cooldown)
    if turn.rules.lies:
        charges = _believed_charges(turn, target, copy)
    else:
        charges = _real_charges(turn, target, action.fact)
    if not charges:
        attempts.fail_openly(turn, "TryArrest", target)
        return

    attempts.succeed(turn, target, turn.rules.hold_seconds)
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
    force_move(turn, target, world.index.headquarters.get(me.faction or "", me.room))
    _seize(turn, target, seized := _seizable(turn, target))
    ranks = min(target.rank, turn.rules.arrest_rank_loss)
    until = turn.after(turn.rules.hold_seconds)
    turn.add(
        *(c.Punished(target.id, charge) for charge in charges),
        c.RankSet(target.id, target.rank - ranks),
        c.CooldownSet(target.id, "held", until),
    )
    if turn.rules.lies:
        goods = [(item.id, item.stolen_from) for item in seized]
        record = ArrestRecord(target.id, action.fact, ranks, goods, until, charges)
        turn.add(c.ArrestRecorded(me.id, made, record))


@rule(Confiscate)
def confiscate(turn: Turn, action: Confiscate) -> None:
    turn.need_power("confiscate", "Only an officer can search people.")
    target = _suspect(turn, action.target)
    if action.item is not None:
        turn.heard_of(action.item, "item")
    turn.need_liberty()
    turn.cool_down("confiscate", turn.rules.police_cooldown)
    found = [item for item in _seizable(turn, target) if action.item in (None, item.id)]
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
    turn.need_power("interrogate", "Only an officer can hold people for questioning.")
    me, target = turn.me, turn.person(action.target)
    attempts.spare_leader(turn, target)
    turn.need_liberty()
    theirs = turn.conversation_of(target.id)
    if theirs and theirs.officer:
        raise Refused("busy", f"{turn.world.name(target.id)} is in the middle of a questioning.")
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
