"""The commands that do something in the world."""

from collections import Counter
from typing import Any

from overheard_cli.errors import Mistake
from overheard_cli.terminal import fields, naming, stories, turning_in
from overheard_cli.terminal.player import Player
from overheard_client import Question, Room
from overheard_client.protocol.messages import Option
from overheard_client.text import quests, views
from overheard_client.text.numbering import whole_number

REPLY_SECONDS = 3
# How long new terms are on show before a person can agree to them.
READING_SECONDS = 2


async def act(player: Player, type: str, line: str) -> None:
    """Any action. What is left out is filled in if there is only one way to."""
    declared = fields.fields_of(player.actions[type])
    line, branch = turning_in.take_branch(player, line) if type == "turn_in" else (line, None)
    given = stories.parse(player, declared, line)
    if branch:
        await _send(player, turning_in.with_proof(player, {**given, "type": type}, branch))
        return
    trade = player.me.trade
    given |= {f.name: trade.revision if trade else 0 for f in declared if f.pick == "revision"}
    lacks_proof = type == "turn_in" and not given.keys() & {"item", "fact"}
    if lacks_proof:
        turning_in.ask_which(player, given.get("quest") or _only_quest(player))
    if lacks_proof or any(field.required and field.name not in given for field in declared):
        given = await _fill_in(player, type, given)
    if lacks_proof:
        turning_in.ask_which(player, given["quest"])
    await _send(player, {**given, "type": type})


def _only_quest(player: Player) -> str | None:
    me = player.me
    active = [it.id for it in me.open_quests if it.status == "active" and it.receiver == me]
    return active[0] if len(active) == 1 else None


async def _fill_in(player: Player, type: str, given: dict[str, Any]) -> dict[str, Any]:
    subject = given.get("target") or given.get("quest")
    fitting = [
        option
        for option in await player.me.options(subject, refused=True)
        if option["action"]["type"] == type
        and all(option["action"].get(name, value) == value for name, value in given.items())
    ]
    possible = [option for option in fitting if "refusal" not in option]
    ready = [option for option in possible if set(option["needs"]) <= given.keys()]
    if len({option["label"] for option in ready}) == 1:
        return {**ready[0]["action"], **given}
    if len(ready) > 1:
        labels = dict.fromkeys(option["label"] for option in ready)
        raise player.mistake("terminal-which-option", options="; ".join(labels))
    # A turn-in is listed once for each item carried, and last for a fact.
    reasons = {o["action"].get("quest", o["label"]): o["refusal"] for o in fitting if not possible}
    if len(messages := {refusal["message"] for refusal in reasons.values()}) == 1:
        raise Mistake(messages.pop())
    raise player.mistake("terminal-usage", usage=usage(player, type))


def usage(player: Player, type: str) -> str:
    return f"{player.typed.name('command', type)} {fields.usage(player, player.actions[type])}"


def _check_agreement(player: Player, action: dict[str, Any]) -> None:
    """A person may not have read the terms. Piped commands were written before they came."""
    trade = player.me.trade
    if not (trade and player.interactive and action.get("ready", True)):
        return
    if player.me.now - player.terms_changed < READING_SECONDS:
        raise player.mistake("terminal-terms-changed")
    mine, theirs = trade.mine, trade.theirs
    lacking = Counter(it.sort for it in mine.wants_items) - Counter(it.sort for it in theirs.items)
    if (lacking or theirs.gold < mine.wants_gold) and not action.get("accept_less"):
        wanted = views.goods(player.me, mine.wants_items, mine.wants_gold)
        offered = views.goods(player.me, theirs.items, theirs.gold)
        id = "terminal-offered-less" if offered else "terminal-offered-none"
        raise player.mistake(id, wanted=wanted, offered=offered)


async def _send(player: Player, action: dict[str, Any]) -> None:
    if action["type"] == "trade_ready":
        _check_agreement(player, action)
    before = player.lines_shown
    reply = await player.me.choose({"action": action, "label": "", "needs": []})
    if reply.get("succeeded") is False:
        player.report("terminal-failed")
    elif player.lines_shown == before:
        player.report("terminal-done")


async def go(player: Player, line: str) -> None:
    import networkx

    me = player.me
    goal = naming.match(me, line, me.room.exits) or naming.match(me, line, naming.rooms(me))
    if goal is None:
        id, exits = "terminal-no-way" if line else "terminal-go-where", me.room.exits
        raise player.mistake(id, typed=line, list=views.names(exits), count=len(exits))
    if goal == me.room:
        raise player.mistake("terminal-there-already")
    ways: networkx.DiGraph[Room] = networkx.DiGraph()
    ways.add_edges_from((r, exit) for r in me.map for exit in r.exits if exit.open or exit == goal)
    try:
        route = networkx.shortest_path(ways, me.room, goal)
    except networkx.NetworkXException:
        raise player.mistake("terminal-no-open-way", room=goal.noun) from None
    for room in route[1:]:
        await me.move(room)


async def talk(player: Player, line: str) -> None:
    me = player.me
    asking = me.invitations[-1] if me.invitations and not line else None
    who = asking or naming.match(me, line, me.room.people)
    if who is None:
        id, people = "terminal-nobody-called" if line else "terminal-talk-to-whom", me.room.people
        raise player.mistake(id, typed=line, list=views.names(people), count=len(people))
    await me.converse(who)
    if not await me.until(lambda: me.invited != who, REPLY_SECONDS):
        player.report("terminal-no-reply-yet", person=who)


async def answer(player: Player, line: str) -> None:
    questions = _asked(player)
    if line:
        number = line.partition(" ")[0]
        fact = stories.version(player, number) if player.has_lies else player.fact(number)
        declared = fields.fields_of(player.actions["tell"])
        given = stories.parse(player, [f for f in declared if f.name != "question"], line)
        question = fields.question_for(player, player.me.facts.get(fact.id) or fact, given)
        await _send(player, {**given, "type": "tell", "question": question.id})
        return
    for position, question in enumerate(questions, 1):
        known = list(player.me.facts.answering(question.pattern))[-5:]
        player.report(
            "terminal-question", number=position, person=question.asker, question=question.text
        )
        player.show(*(f"  {views.fact(player, fact)}" for fact in known))
        player.show("  " + player.say("terminal-how-to-answer" if known else "terminal-only-pass"))


async def pass_on(player: Player, line: str) -> None:
    for question in _asked(player):
        await player.me.pass_question(question)
    player.report("terminal-passed")


def _asked(player: Player) -> list[Question]:
    if questions := fields.open_questions(player):
        return questions
    raise player.mistake("terminal-no-question")


async def options(player: Player, line: str) -> None:
    subject = naming.need(player.me, line) if line else None
    player.menu = await player.me.options(subject)
    for option in player.menu:
        if branch := turning_in.branch_taken(player, option["action"]):
            task = quests.task(player, branch)
            option["label"] = player.say(
                "terminal-option-chooses", label=option["label"], task=task
            )
    player.show(*views.menu(player.me, player.menu))
    player.report("terminal-how-to-do" if player.menu else "terminal-no-options")


async def do(player: Player, line: str) -> None:
    word, _, more = line.partition(" ")
    option: Option | None = dict(enumerate(player.menu, 1)).get(whole_number(word) or 0)
    if option is None:
        raise player.mistake("terminal-options-first")
    action = option["action"]
    if player.has_lies and action["type"] == "invent":
        raise player.mistake("terminal-how-to-invent")
    rest = [f for f in fields.fields_of(player.actions[action["type"]]) if f.name not in action]
    given = stories.parse(player, rest, more)
    if missing := [f for f in rest if f.name in option["needs"] and f.name not in given]:
        wanted = player.catalogue.listed(fields.wanted(player, field) for field in missing)
        raise player.mistake("terminal-do-needs", number=word, wanted=wanted)
    await _send(player, {**action, **given})
