"""One session at the terminal: logging in, and then reading commands until the player quits."""

import asyncio
import os
from contextlib import suppress

from overheard_cli.errors import Mistake
from overheard_cli.printing import harmless, show
from overheard_cli.terminal import looking
from overheard_cli.terminal.commands import reason, run_line
from overheard_cli.terminal.keyboard import Keyboard, open_keyboard
from overheard_cli.terminal.news import NewsPrinter
from overheard_cli.terminal.player import Player
from overheard_client import Agent, Client, Refused, connect
from overheard_client.protocol.messages import About
from overheard_client.text import views
from overheard_client.text.typed_words import plain_key
from overheard_client.words import Catalogue, catalogue_for

_WORTH_ANOTHER_TRY = ("bad_name", "bad_request", "wrong_password", "unknown_faction")
_TRIES = 3


async def play(url: str, name: str | None, faction: str | None, world: str | None) -> None:
    # Until the server has answered, there is no telling what its language is.
    catalogue = catalogue_for()
    try:
        async with connect(url) as client:
            about = await client.about(world)
            catalogue = catalogue_for(about["language"], about["messages"])
            with open_keyboard() as keyboard:
                me = await _join(client, about, catalogue, keyboard, name, faction)
                await _play_as(me, keyboard)
    except Refused as refusal:
        raise Mistake(harmless(reason(catalogue, refusal))) from None
    except EOFError:
        raise Mistake(harmless(catalogue.text("terminal-needs-login"))) from None


async def _join(
    client: Client,
    about: About,
    catalogue: Catalogue,
    keyboard: Keyboard,
    name: str | None,
    faction: str | None,
) -> Agent:
    show(*filter(None, [about["name"], about["description"]]))
    password, tries = os.environ.get("OVERHEARD_PASSWORD"), _TRIES if keyboard.interactive else 1
    while True:
        name = name or await keyboard.ask(catalogue.text("terminal-ask-name"))
        password = password or await keyboard.ask(
            catalogue.text("terminal-ask-password"), secret=True
        )
        if faction is None and keyboard.interactive and about["factions"]:
            faction = await _choose_faction(about, catalogue, keyboard)
        try:
            return await client.join(name, password, faction=faction or None, world=about["world"])
        except Refused as refusal:
            tries -= 1
            if not tries or refusal.code not in _WORTH_ANOTHER_TRY:
                raise
            show(refusal.message)
            if refusal.code == "unknown_faction":
                faction = None
            else:
                name = password = None


async def _choose_faction(about: About, catalogue: Catalogue, keyboard: Keyboard) -> str:
    factions = {str(number): faction for number, faction in enumerate(about["factions"], 1)}
    for number, faction in factions.items():
        show(f"  {number}. {faction['name']}. {faction['description']}")
    reply = (await keyboard.ask(catalogue.text("terminal-ask-faction"))).strip()
    factions = {plain_key(it["name"]): it for it in about["factions"]} | factions
    return factions[plain_key(reply)]["id"] if plain_key(reply) in factions else reply


async def _play_as(me: Agent, keyboard: Keyboard) -> None:
    """Until the player quits. If the server ends the session first, its reason is raised."""
    player = Player(me, interactive=keyboard.interactive)
    player.show("", *views.character(me), player.say("terminal-welcome"), "")
    player.show(*views.room(me))
    if me.faction or me.open_quests:
        await looking.quests(player, "")
    news = NewsPrinter(player)
    news.catch_up()
    news.listen()
    typing = asyncio.create_task(_read_commands(player, keyboard))
    me.on("ended", lambda _: typing.cancel())
    try:
        await typing
    except asyncio.CancelledError:
        if not me.ended:
            raise
    if me.ended:
        raise me.ended


async def _read_commands(player: Player, keyboard: Keyboard) -> None:
    with suppress(EOFError):
        while player.playing:
            await run_line(player, await keyboard.command(player))
