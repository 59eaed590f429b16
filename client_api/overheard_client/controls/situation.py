"""An agent's situation as text, the most pressing first. What others have written is quoted."""

from collections.abc import Iterable, Iterator

from overheard_client import Agent, Fact, Quest, Speech
from overheard_client.controls.picks import facts_by_interest
from overheard_client.controls.talk_verbs import questions_to
from overheard_client.controls.turns import Section, quoted
from overheard_client.text import quests, views
from overheard_client.text.boards import DRAWINGS
from overheard_client.text.numbering import Reader
from overheard_client.text.wording import say

_CROWD = 12


def sections(me: Agent, speech: Iterable[tuple[float, Speech]]) -> list[Section]:
    """`speech` is what it has heard, the newest first, each with its time."""
    facts = (fact_line(me, it) for it in facts_by_interest(me))
    return [
        Section("", _surroundings(me), 0.6),
        Section("", _business(me), 0.6),
        Section("", (line for quest in me.open_quests for line in _quest(me, quest)), 0.7),
        Section("", _game(me), 0.9),
        Section(say(me, "choice-heard"), (_said(me, *it) for it in speech), 0.35, is_log=True),
        Section(say(me, "choice-known"), facts, _share_of_facts(me)),
        Section(say(me, "choice-map"), (line for line in views.known_map(me))),
    ]


def _share_of_facts(me: Agent) -> float:
    """A map of more than five rooms is left more, or small talk would hide the way home."""
    return max(0.9 - 0.1 * max(len(me.map) - 5, 0), 0.4)


def _surroundings(me: Agent) -> Iterator[str]:
    here, people = me.room, me.room.people
    character, *rest = views.character(me)
    yield character
    yield say(me, "choice-room", room=here.noun)
    crowd = views.names(views.person(me, it) for it in people[:_CROWD])
    yield say(me, "choice-people", people=crowd, count=len(people), more=len(people[_CROWD:]))
    yield from rest
    if here.items:
        yield say(me, "text-items", list=views.goods(me, here.items))
    yield from (
        say(me, "choice-note", note=quoted(it)) for key, it in me.notes.items() if key == "note"
    )


def _business(me: Agent) -> Iterator[str]:
    if talk := me.conversation:
        yield say(me, "terminal-talking-to", people=views.names(talk.others))
        for question in questions_to(me):
            yield say(me, "choice-question", person=question.asker, question=question.text)
        yield from (say(me, "choice-wants-trade", person=it) for it in talk.traders)
        for asked in (it for it in talk.questions[-1:] if it.asker == me):
            yield from (say(me, "terminal-no-answer", person=it) for it in asked.passed)
    yield from (say(me, "choice-wants-talk", person=it) for it in me.invitations)
    if me.invited:
        yield say(me, "choice-invited", person=me.invited)
    if me.trade:
        yield from views.trade(me, me.trade)


def _quest(me: Agent, quest: Quest) -> Iterator[str]:
    reader, is_own = Reader(me), quest.receiver == me
    state = say(me, f"text-state-{quest.status}", time=views.duration(me, quest.deadline - me.now))
    id, other = (
        ("choice-quest-from", quest.giver) if is_own else ("choice-quest-to", quest.receiver)
    )
    reward = quests.reward(reader, quest)
    yield say(me, id, person=other, title=quoted(quest.title), state=state, reward=reward)
    stage = quest.stages[-1] if is_own and quest.stages else None
    if stage and stage.status in ("planned", "open"):
        id = "choice-either-task" if stage.is_choice else "text-to-do"
        yield from (say(me, id, task=quoted(quests.task(reader, it))) for it in stage.branches)
    if is_own and quest.status == "active" and me.proof_for(quest):
        yield say(me, "choice-turn-in", person=quest.giver)
    if words := (stage and stage.text) or quest.text:
        yield quoted(words)
    leads = stage.leads if stage else quest.leads
    yield from (say(me, "text-lead", fact=views.with_asides(me, it)) for it in leads)


def _game(me: Agent) -> Iterator[str]:
    """As one line, so that a board is shown whole or not at all."""
    if match := me.match:
        station = next(it for it in me.room.stations if it.id == match.station)
        draw = DRAWINGS.get(station.game)
        board = (
            draw(me, match.state) if draw else [f"{key}: {it}" for key, it in match.state.items()]
        )
        yield say(me, "choice-playing", station=station.name)
        yield "\n".join(board)


def _said(me: Agent, time: float, speech: Speech) -> str:
    if speech.text is None:
        line = say(me, "page-talk-emoted", name=speech.speaker, emote=speech.emote)
    else:
        line = f"{speech.speaker}: {quoted(speech.text)}"
    return f"- {line} ({views.ago(me, time)})"


def fact_line(me: Agent, fact: Fact) -> str:
    """With each teller's version, if there is more than one."""
    lines = [f"- {views.with_asides(me, fact)}"]
    if len(accounts := fact.accounts) > 1 or fact.is_disputed:
        lines += [f"  {say(me, 'choice-account', person=it.source, story=it)}" for it in accounts]
    return "\n".join(lines)
