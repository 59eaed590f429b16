"""From the first question to the last command."""

import asyncio
import os
from contextlib import suppress

from overheard_cli.errors import Mistake
from overheard_cli.printing import harmless, show
from overheard_cli.terminal import describing, looking
from overheard_cli.terminal.commands import carry_out
from overheard_cli.terminal.keyboard import Keyboard, open_keyboard
from overheard_cli.terminal.news import Crier
from overheard_cli.terminal.player import Player
from overheard_client import Agent, Client, Refused, connect
from overheard_client.protocol.messages import About

_WORTH_ANOTHER_TRY = ("bad_name", "bad_request", "wrong_password", "unknown_faction")
_TRIES = 3


async def play(url: str, name: str | None, faction: str | None, world: str | None) -> None:
    try:
        async with connect(url) as client:
            with open_keyboard() as keyboard:
                await take_turns(await _join(client, keyboard, name, faction, world), keyboard)
    except Refused as refusal:
        raise Mistake(harmless(refusal.message)) from None
    except EOFError:
        raise Mistake("Playing needs a name and a password.") from None


async def _join(
    client: Client, keyboard: Keyboard, name: str | None, faction: str | None, world: str | None
) -> Agent:
    about = await client.about(world)
    show(*filter(None, [about["name"], about["description"]]))
    password, tries = os.environ.get("OVERHEARD_PASSWORD"), _TRIES if keyboard.interactive else 1
    while True:
        name = name or await keyboard.ask("Name (a new one makes a character): ")
        password = password or await keyboard.ask("Password: ", secret=True)
        if faction is None and keyboard.interactive and about["factions"]:
            faction = await _choose_faction(about, keyboard)
        try:
            return await client.join(name, password, faction=faction or None, world=world)
        except Refused as refusal:
            tries -= 1
            if not tries or refusal.code not in _WORTH_ANOTHER_TRY:
                raise
            show(refusal.message)
            if refusal.code == "unknown_faction":
                faction = None
            else:
                name = password = None


async def _choose_faction(about: About, keyboard: Keyboard) -> str:
    sides = {str(number): side for number, side in enumerate(about["factions"], 1)}
    for number, side in sides.items():
        show(f"  {number}. {side['name']}. {side['description']}")
    reply = (await keyboard.ask("Faction, for a new character (Enter for any): ")).strip()
    return sides[reply]["id"] if reply in sides else reply


async def take_turns(me: Agent, keyboard: Keyboard) -> None:
    """Until the player quits. If the server ends the session first, its reason is raised."""
    player = Player(me, interactive=keyboard.interactive)
    player.show("", *describing.character(me), "Type `help` for the commands.", "")
    player.show(*describing.room(me))
    if me.faction or me.open_quests:
        await looking.quests(player, "")
    crier = Crier(player)
    crier.catch_up()
    crier.listen()
    typing = asyncio.create_task(_obey(player, keyboard))
    me.on("ended", lambda _: typing.cancel())
    try:
        await typing
    except asyncio.CancelledError:
        if not me.ended:
            raise
    if me.ended:
        raise me.ended


async def _obey(player: Player, keyboard: Keyboard) -> None:
    with suppress(EOFError):
        while player.playing:
            await carry_out(player, await keyboard.command(player))
