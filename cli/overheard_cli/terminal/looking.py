"""The commands that change nothing in the world."""

from itertools import islice

from overheard_cli.terminal import naming
from overheard_cli.terminal.news import LEVELS, is_routine
from overheard_cli.terminal.player import Player
from overheard_cli.terminal.quest_news import show_quest
from overheard_client.text import views
from overheard_client.text.numbering import whole_number
from overheard_client.text.quests import line as quest_line

FACTS_LISTED = 15
WAIT_SECONDS = 30


async def look(player: Player, line: str) -> None:
    me = player.me
    thing = naming.need(me, line) if line else me.room
    if thing == me.room:
        player.show(*views.room(me), *(views.trade(me, me.trade) if me.trade else ()))
    else:
        player.show(views.details(me, thing))


async def character(player: Player, line: str) -> None:
    player.show(*views.character(player.me))


async def explored(player: Player, line: str) -> None:
    player.show(*views.known_map(player.me))


async def laws(player: Player, line: str) -> None:
    for law in player.me.about["laws"]:
        player.show(law["name"], *(f"  {it}" for it in [law["description"], *law["text"]] if it))
    if not player.me.about["laws"]:
        player.report("terminal-no-laws")


async def facts(player: Player, line: str) -> None:
    me, (first, _, rest) = player.me, line.partition(" ")
    most = whole_number(first)
    topic = rest if most else line
    topics = ["all", "crimes", *["disputed"] * player.has_lies]
    keyword = player.typed.meant("word", topic, topics)
    if not topic or keyword == "all":
        known = me.facts.filter(lambda fact: topic or not is_routine(player, fact))
    elif keyword == "disputed":
        known = me.facts.disputed()
    elif keyword == "crimes":
        known = me.facts.crimes()
    else:
        known = me.facts.about(naming.need(me, naming.without_fillers(me, topic)))
    newest = list(islice(reversed(known), most or FACTS_LISTED))
    player.show(
        *[views.fact(player, f) for f in reversed(newest)] or [player.say("terminal-no-facts")]
    )


async def quests(player: Player, line: str) -> None:
    if line:
        show_quest(player, player.quest(line))
        return
    me = player.me
    player.show(*(quest_line(player, quest) for quest in me.quests if not quest.open))
    for quest in me.open_quests:
        show_quest(player, quest)
    if not me.open_quests:
        player.report("terminal-no-quests")


async def news(player: Player, line: str) -> None:
    level = player.typed.meant("word", line, LEVELS)
    player.news = level or player.news
    id = "terminal-news-set" if level else "terminal-news-levels"
    player.report(id, level=player.typed.name("word", player.news))


async def wait(player: Player, line: str) -> None:
    me = player.me

    def offered() -> bool:
        return any(q.status == "offered" and q.receiver == me for q in me.open_quests)

    if player.typed.means(line, "quest"):
        if not await me.until(offered, WAIT_SECONDS):
            player.report("terminal-no-offer")
    elif (seconds := whole_number(line or "1")) is not None:
        await me.until(lambda: False, seconds)
    else:
        raise player.mistake("terminal-usage", usage=player.usage("wait"))


async def stop(player: Player, line: str) -> None:
    # "exit north" is no wish to leave the game.
    if line:
        raise player.mistake("terminal-usage", usage=player.usage("quit").strip())
    player.playing = False
