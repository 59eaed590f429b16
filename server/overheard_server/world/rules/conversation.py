"""Inviting, joining and leaving. Nobody is in a conversation without having agreed to it."""

from dataclasses import replace

from overheard_client.protocol.actions import Converse, Decline, Leave
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world.records import Agent, Conversation
from overheard_server.world.rulebook import rule
from overheard_server.world.rules.leaving import leave_conversation
from overheard_server.world.turn import Turn


@rule(Converse)
def converse(turn: Turn, action: Converse) -> None:
    me, other = turn.me, turn.person(action.target)
    name = turn.world.name(other.id)
    mine, theirs = turn.conversation_of(me.id), turn.conversation_of(other.id)
    turn.need_freedom()
    if mine and other.id in mine.members:
        raise Refused("already_talking", Message("refusal-already-talking", person=name))
    if theirs and theirs.officer:
        raise Refused("busy", Message("refusal-in-questioning", person=name))
    # An officer who turns to somebody else lets the suspect go.
    own = mine if mine and not mine.officer else None
    accepting = other.asking == me.id
    # Whoever asks is the one who comes over, so that asking cannot break up a conversation.
    joined = (own or theirs) if accepting else (theirs or own)
    if joined and len(joined.members) >= turn.rules.conversation_size:
        raise Refused("conversation_full", Message("refusal-conversation-full"))
    if accepting:
        _bring_together(turn, other, joined)
    else:
        turn.add(c.Invited(me.id, other.id))


def _bring_together(turn: Turn, asker: Agent, joined: Conversation | None) -> None:
    me = turn.me
    turn.add(c.Invited(asker.id, None), c.Invited(me.id, None))
    talk = joined or Conversation(turn.new_id("c"), me.room, (), ())
    joining = tuple(agent.id for agent in (asker, me) if agent.id not in talk.members)
    for agent in joining:
        leave_conversation(turn, agent)
    members = talk.members + joining
    for member in members:
        if turn.world.agents[member].asking in members:
            turn.add(c.Invited(member, None))
    fact = turn.record(
        "Converse", turn.everyone(me.room), agent=asker.id, target=me.id, room=me.room
    )
    turn.add(c.ConversationSet(replace(talk, members=members, facts=(*talk.facts, fact))))


@rule(Decline)
def decline(turn: Turn, action: Decline) -> None:
    me, other = turn.me, turn.person(action.target)
    for asker, asked in ((me, other), (other, me)):
        if asker.asking == asked.id:
            turn.add(c.Invited(asker.id, None))
    if talk := turn.conversation_of(me.id):
        rest = tuple(pair for pair in talk.trade_invitations if {*pair} != {me.id, other.id})
        if rest != talk.trade_invitations:
            turn.add(c.ConversationSet(replace(talk, trade_invitations=rest)))
    if not turn.changes:
        raise Refused("no_invitation", Message("refusal-no-invitation"))


@rule(Leave)
def leave(turn: Turn, action: Leave) -> None:
    turn.conversation()
    turn.need_freedom()
    leave_conversation(turn, turn.me.id)
