"""The table of commands, their help, and running one line."""

import re
import textwrap
from collections.abc import Awaitable, Callable
from difflib import get_close_matches
from typing import NamedTuple

from overheard_cli.errors import Mistake
from overheard_cli.terminal import acting, fields, games, looking, lying, stories
from overheard_cli.terminal.acting import ALIASES
from overheard_cli.terminal.player import Player
from overheard_client import Refused


class Command(NamedTuple):
    usage: str
    run: Callable[[Player, str], Awaitable[None]]


async def explain(player: Player, line: str) -> None:
    """List the commands, or explain one."""
    known = commands_of(player)
    if line in known:
        player.show(f"{line} {known[line].usage}", f"  {known[line].run.__doc__}")
    elif spec := player.actions.get(ALIASES.get(line, line)):
        # The terminal has its own way to type what the protocol calls `alter`.
        sentences = re.split(r"(?<=\.) ", " ".join(spec["description"].split()))
        about = textwrap.wrap(" ".join(it for it in sentences if "`alter`" not in it), 76)
        player.show(f"{line} {fields.usage(spec)}", *(f"  {part}" for part in about))
        if spec["type"] == "turn_in":
            player.show("  At a choice, add the letter of the branch, as in `turnin 1b`.")
        if stories.can_alter(player, fields.fields_of(spec)):
            player.show(*(f"  {part}" for part in lying.HOW_TO_ALTER))
    elif line == "lies" and player.has_lies:
        _list_lies(player)
    elif line:
        raise _unknown(player, line)
    else:
        _list(player, COMMANDS)
        if player.has_lies:
            player.show("")
            _list_lies(player)
        listed = LIE_COMMANDS if player.has_lies else {}
        actions = " ".join(acting.short_name(a) for a in player.actions if a not in listed)
        player.show("", "Actions (`help ACTION` explains one):")
        player.show(*textwrap.wrap(actions, 78, initial_indent="  ", subsequent_indent="  "))
        player.show("", "Tab completes, and the start of a name is enough. Facts go by number.")


def _list(player: Player, commands: dict[str, Command]) -> None:
    for name, command in commands.items():
        player.show(f"{f'{name} {command.usage}':<24}{command.run.__doc__}")


def _list_lies(player: Player) -> None:
    player.show("People here can lie, and so can you. Nothing will tell you what is true.")
    _list(player, LIE_COMMANDS)
    player.show(*lying.HOW_TO_ALTER)


COMMANDS = {
    "look": Command("[NAME]", looking.look),
    "go": Command("ROOM", acting.go),
    "talk": Command("[PERSON]", acting.talk),
    "me": Command("", looking.character),
    "map": Command("", looking.explored),
    "facts": Command("[COUNT] [TOPIC]", looking.facts),
    "quests": Command("[QUEST]", looking.quests),
    "answer": Command("[FACT]", acting.answer),
    "pass": Command("", acting.pass_on),
    "game": Command("[MOVE]", games.game),
    "options": Command("[NAME]", acting.options),
    "do": Command("NUMBER [VALUES]", acting.do),
    "news": Command("all|some|off", looking.news),
    "wait": Command("[SECONDS|quest]", looking.wait),
    "help": Command("[COMMAND]", explain),
    "quit": Command("", looking.stop),
}
LIE_COMMANDS = {
    "accounts": Command("[FACT]", lying.compare),
    "believe": Command("ACCOUNT", lying.believe),
    "doubt": Command("FACT [who]", lying.doubt),
    "source": Command("FACT", lying.source),
    "accuse": Command("PERSON [FACTS]", lying.accuse),
    "deny": Command("FACT [me]", lying.deny),
    "invent": Command("KIND VALUES", lying.invent),
    "overturn": Command("[PERSON]", lying.overturn),
}
_SYNONYMS = {
    "l": "look",
    "i": "me",
    "inventory": "me",
    "quest": "quests",
    "?": "help",
    "exit": "quit",
}
# "go to the market" and "look at the ruby".
_PREPOSITIONS = {"go": "to ", "talk": "to ", "look": "at "}


def commands_of(player: Player) -> dict[str, Command]:
    return COMMANDS | LIE_COMMANDS if player.has_lies else COMMANDS


def words(player: Player) -> list[str]:
    """All that a line can start with."""
    return sorted({*commands_of(player), *ALIASES, *player.actions})


def _unknown(player: Player, word: str) -> Mistake:
    close = get_close_matches(word, words(player), 1)
    advice = f"Did you mean `{close[0]}`?" if close else "Type `help`."
    return Mistake(f"There is no command {word!r}. {advice}")


async def run_line(player: Player, line: str) -> None:
    """A mistake or a refusal is printed as a sentence."""
    word, _, rest = " ".join(line.split()).partition(" ")
    word = word.lower()
    if word not in player.actions:
        word = _SYNONYMS.get(word, ALIASES.get(word, word))
    try:
        if command := commands_of(player).get(word):
            await command.run(player, rest.removeprefix(_PREPOSITIONS.get(word, "")))
        elif word in player.actions:
            await acting.act(player, word, rest)
        elif word:
            raise _unknown(player, word)
    except (Mistake, Refused) as problem:
        if not player.me.ended:
            player.show(str(problem))
