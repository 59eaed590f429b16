"""Ending what an agent was in the middle of."""

from dataclasses import replace

from overheard_server.world import changes as c
from overheard_server.world.records import Agent
from overheard_server.world.rules.match_results import leave_match
from overheard_server.world.turn import Step


def leave_conversation(step: Step, agent: str) -> None:
    """Its trade and its questions go with it, and a conversation of one is over."""
    if trade := step.trade_of(agent):
        step.add(c.TradeEnded(trade.id))
    talk = step.conversation_of(agent)
    if talk is None:
        return
    if len(talk.members) == 2:
        step.add(c.ConversationEnded(talk.id))
        return
    # Whoever comes back, or walks in later, must find no trace of what they missed.
    masters = step.world.knowledge.by_id
    questions = tuple(
        replace(question, heard_by=tuple(id for id in question.heard_by if id != agent))
        for question in talk.questions
        if question.asker != agent
    )
    rest = replace(
        talk,
        members=tuple(member for member in talk.members if member != agent),
        facts=tuple(fact for fact in talk.facts if agent not in masters[fact].values),
        questions=questions,
        trade_invitations=tuple(pair for pair in talk.trade_invitations if agent not in pair),
    )
    step.add(c.ConversationSet(rest))


def leave_company(step: Step, agent: Agent) -> None:
    """For an agent that is about to leave the room."""
    if agent.conversation or agent.trade or step.changes:
        leave_conversation(step, agent.id)
    if agent.match:
        leave_match(step, agent, "quit")
    agents = step.world.agents
    for id in step.world.occupants[agent.room]:
        asking = agents[id].asking
        if asking and agent.id in (id, asking):
            step.add(c.Invited(id, None))
