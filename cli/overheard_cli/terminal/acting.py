"""The commands that do something in the world."""

from collections import Counter
from typing import Any

from overheard_cli.errors import Mistake
from overheard_cli.terminal import fields, naming, stories, turning_in
from overheard_cli.terminal.player import Player, by_number
from overheard_client import Question, Room
from overheard_client.protocol.messages import Option
from overheard_client.text import quests, views
from overheard_client.text.numbering import whole_number

# Short names for actions. Each also goes by its own.
ALIASES = {
    "take": "pickup",
    "bye": "leave",
    "accept": "accept_quest",
    "refuse": "decline_quest",
    "abandon": "abandon_quest",
    "turnin": "turn_in",
    "offer": "trade_offer",
    "want": "trade_request",
    "agree": "trade_ready",
    "cancel": "trade_cancel",
}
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
        raise Mistake(f"Which one? {'; '.join(dict.fromkeys(o['label'] for o in ready))}.")
    # A turn-in is listed once for each item carried, and last for a fact.
    reasons = {o["action"].get("quest", o["label"]): o["refusal"] for o in fitting if not possible}
    if len(messages := {refusal["message"] for refusal in reasons.values()}) == 1:
        raise Mistake(messages.pop())
    raise Mistake(f"Usage: {short_name(type)} {fields.usage(player.actions[type])}")


def short_name(type: str) -> str:
    return next((alias for alias, meant in ALIASES.items() if meant == type), type)


def _check_agreement(player: Player, action: dict[str, Any]) -> None:
    """A person may not have read the terms. Piped commands were written before they came."""
    trade = player.me.trade
    if not (trade and player.interactive and action.get("ready", True)):
        return
    if player.me.now - player.terms_changed < READING_SECONDS:
        raise Mistake("The terms have just changed. Read them, and `agree` again.")
    mine, theirs = trade.mine, trade.theirs
    lacking = Counter(it.sort for it in mine.wants_items) - Counter(it.sort for it in theirs.items)
    if (lacking or theirs.gold < mine.wants_gold) and not action.get("accept_less"):
        wanted = views.goods(mine.wants_items, mine.wants_gold)
        offered = views.goods(theirs.items, theirs.gold) or "none of it"
        raise Mistake(
            f"You ask for {wanted}, and they offer {offered}. "
            "Wait for more, or type `agree accept_less=yes`."
        )


async def _send(player: Player, action: dict[str, Any]) -> None:
    if action["type"] == "trade_ready":
        _check_agreement(player, action)
    before = player.lines_shown
    reply = await player.me.choose({"action": action, "label": "", "needs": []})
    if reply.get("succeeded") is False:
        player.show("The attempt failed.")
    elif player.lines_shown == before:
        player.show("Done.")


async def go(player: Player, line: str) -> None:
    """Walk to an exit, or to any room on your map."""
    import networkx

    me = player.me
    goal = naming.match(line, me.room.exits) or naming.match(line, naming.rooms(me))
    if goal is None:
        problem = f"You know no way to {line!r}." if line else "Go where?"
        raise Mistake(f"{problem} Exits: {views.names(me.room.exits) or 'none'}.")
    if goal == me.room:
        raise Mistake("You are there already.")
    ways: networkx.DiGraph[Room] = networkx.DiGraph()
    ways.add_edges_from((r, exit) for r in me.map for exit in r.exits if exit.open or exit == goal)
    try:
        route = networkx.shortest_path(ways, me.room, goal)
    except networkx.NetworkXException:
        raise Mistake(f"You know no open way to {goal.phrase}.") from None
    for room in route[1:]:
        await me.move(room)


async def talk(player: Player, line: str) -> None:
    """Ask somebody to talk, or accept when they have asked."""
    me = player.me
    asking = me.invitations[-1] if me.invitations and not line else None
    who = asking or naming.match(line, me.room.people)
    if who is None:
        problem = f"Nobody here is called {line!r}." if line else "Talk to whom?"
        raise Mistake(f"{problem} Here: {views.names(me.room.people) or 'nobody else'}.")
    await me.converse(who)
    if not await me.until(lambda: me.invited != who, REPLY_SECONDS):
        player.show(f"You have asked {who} to talk, and have had no reply yet.")


async def answer(player: Player, line: str) -> None:
    """List the facts that answer the open questions, or answer with one."""
    questions = _asked(player)
    if line:
        number = line.partition(" ")[0]
        fact = (
            stories.version(player, number) if player.has_lies else by_number(player.facts, number)
        )
        declared = fields.fields_of(player.actions["tell"])
        given = stories.parse(player, [f for f in declared if f.name != "question"], line)
        question = fields.question_for(player, player.me.facts.get(fact.id) or fact, given)
        await _send(player, {**given, "type": "tell", "question": question.id})
        return
    for position, question in enumerate(questions, 1):
        known = list(player.me.facts.answering(question.pattern))[-5:]
        player.show(f"Question {position}, from {question.asker}: {question.text}")
        player.show(*(f"  {views.fact(player, fact)}" for fact in known))
        player.show(
            "  Type `answer` and a number, or `pass`." if known else "  You can only `pass`."
        )


async def pass_on(player: Player, line: str) -> None:
    """Say that you have no answer to the open questions."""
    for question in _asked(player):
        await player.me.pass_question(question)
    player.show("You pass.")


def _asked(player: Player) -> list[Question]:
    if questions := fields.open_questions(player):
        return questions
    raise Mistake("Nobody is waiting for an answer from you.")


async def options(player: Player, line: str) -> None:
    """List all that you can do now, or to one person or thing, for `do`."""
    subject = naming.need(player.me, line) if line else None
    player.menu = await player.me.options(subject)
    for option in player.menu:
        if branch := turning_in.branch_taken(player, option["action"]):
            option["label"] += f". This chooses: {quests.task(branch)}"
    player.show(*views.menu(player.menu))
    player.show("Type `do` and a number." if player.menu else "There is nothing to do there.")


async def do(player: Player, line: str) -> None:
    """Do one of the things that `options` listed."""
    word, _, more = line.partition(" ")
    option: Option | None = dict(enumerate(player.menu, 1)).get(whole_number(word) or 0)
    if option is None:
        raise Mistake("Type `options`, and then `do` with one of its numbers.")
    action = option["action"]
    if player.has_lies and action["type"] == "invent":
        raise Mistake("Type `invent` and a kind of event. `help invent` has an example.")
    rest = [f for f in fields.fields_of(player.actions[action["type"]]) if f.name not in action]
    given = stories.parse(player, rest, more)
    if missing := [f.wanted for f in rest if f.name in option["needs"] and f.name not in given]:
        raise Mistake(f"After `do {word}`, add {' and '.join(missing)}.")
    await _send(player, {**action, **given})
