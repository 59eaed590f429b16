"""The table of commands, their help, and running one line."""

import textwrap
from collections.abc import Awaitable, Callable
from difflib import get_close_matches
from typing import NamedTuple

from overheard_cli.errors import Mistake
from overheard_cli.terminal import acting, fields, games, looking
from overheard_cli.terminal.acting import ALIASES
from overheard_cli.terminal.player import Player
from overheard_client import Refused


class Command(NamedTuple):
    usage: str
    run: Callable[[Player, str], Awaitable[None]]


async def explain(player: Player, line: str) -> None:
    """List the commands, or explain one."""
    if line in COMMANDS:
        player.show(f"{line} {COMMANDS[line].usage}", f"  {COMMANDS[line].run.__doc__}")
    elif spec := player.actions.get(ALIASES.get(line, line)):
        about = textwrap.wrap(" ".join(spec["description"].split()), 76)
        player.show(f"{line} {fields.usage(spec)}", *(f"  {part}" for part in about))
    elif line:
        raise _unknown(player, line)
    else:
        for name, command in COMMANDS.items():
            player.show(f"{f'{name} {command.usage}':<24}{command.run.__doc__}")
        actions = " ".join(map(acting.short_name, player.actions))
        player.show("", "Actions (`help ACTION` explains one):")
        player.show(*textwrap.wrap(actions, 78, initial_indent="  ", subsequent_indent="  "))
        player.show("", "Tab completes, and the start of a name is enough. Facts go by number.")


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


def words(player: Player) -> list[str]:
    """All that a line can start with."""
    return sorted({*COMMANDS, *ALIASES, *player.actions})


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
        if word in COMMANDS:
            await COMMANDS[word].run(player, rest.removeprefix(_PREPOSITIONS.get(word, "")))
        elif word in player.actions:
            await acting.act(player, word, rest)
        elif word:
            raise _unknown(player, word)
    except (Mistake, Refused) as problem:
        if not player.me.ended:
            player.show(str(problem))
