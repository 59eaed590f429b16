"""The commands that change nothing in the world."""

from itertools import islice

from overheard_cli.errors import Mistake
from overheard_cli.terminal import naming
from overheard_cli.terminal.news import LEVELS, is_routine
from overheard_cli.terminal.player import Player, by_number
from overheard_cli.terminal.quest_news import show_quest
from overheard_client.text import views
from overheard_client.text.numbering import whole_number
from overheard_client.text.quests import line as quest_line

FACTS_LISTED = 15
WAIT_SECONDS = 30


async def look(player: Player, line: str) -> None:
    """Describe the room, or a person or thing."""
    me = player.me
    thing = naming.need(me, line) if line else me.room
    if thing == me.room:
        player.show(*views.room(me), *(views.trade(me.trade) if me.trade else ()))
    else:
        player.show(views.details(me, thing))


async def character(player: Player, line: str) -> None:
    """Show your rank, your gold and what you carry."""
    player.show(*views.character(player.me))


async def explored(player: Player, line: str) -> None:
    """List the rooms that you have been in, with their exits."""
    player.show(*views.known_map(player.me))


async def facts(player: Player, line: str) -> None:
    """List your newest facts. A number lists more; a name, `crimes` or `all` picks which."""
    me, (first, _, rest) = player.me, line.partition(" ")
    most = whole_number(first)
    topic = rest if most else line
    if topic in ("", "all"):
        known = me.facts.filter(lambda fact: topic or not is_routine(player, fact))
    elif topic == "disputed" and player.has_lies:
        known = me.facts.disputed()
    else:
        known = me.facts.crimes() if topic == "crimes" else me.facts.about(naming.need(me, topic))
    newest = list(islice(reversed(known), most or FACTS_LISTED))
    player.show(*[views.fact(player, f) for f in reversed(newest)] or ["You know of none."])


async def quests(player: Player, line: str) -> None:
    """List your quests, or show one with its story so far."""
    if line:
        show_quest(player, by_number(player.quests, line))
        return
    me = player.me
    player.show(*(quest_line(player, quest) for quest in me.quests if not quest.open))
    for quest in me.open_quests:
        show_quest(player, quest)
    if not me.open_quests:
        player.show("You have no open quest. Talk to your leader: `map` says where.")


async def news(player: Player, line: str) -> None:
    """Choose how much of what others do is printed as it happens."""
    if line not in LEVELS:
        raise Mistake(f"News is set to {player.news}. Choose {' or '.join(LEVELS)}.")
    player.news = line
    player.show(f"News is set to {line}.")


async def wait(player: Player, line: str) -> None:
    """Let some seconds pass, or wait up to half a minute for an offer of a quest."""
    me = player.me

    def offered() -> bool:
        return any(q.status == "offered" and q.receiver == me for q in me.open_quests)

    if line == "quest":
        if not await me.until(offered, WAIT_SECONDS):
            player.show("Nobody has offered you a quest.")
    elif (seconds := whole_number(line or "1")) is not None:
        await me.until(lambda: False, seconds)
    else:
        raise Mistake("Usage: wait [SECONDS|quest]")


async def stop(player: Player, line: str) -> None:
    """Leave the game. Your character is kept."""
    player.playing = False
