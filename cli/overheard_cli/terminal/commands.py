"""The table of commands, their help, and running one line. Their words are in terminal.ftl."""

import re
import textwrap
from collections.abc import Awaitable, Callable, Iterable
from difflib import get_close_matches

from overheard_cli.errors import Mistake
from overheard_cli.terminal import acting, fields, games, looking, lying, naming, stories
from overheard_cli.terminal.player import Player
from overheard_client import Refused
from overheard_client.text.typed_words import Kind, plain_key
from overheard_client.words import Catalogue

Command = Callable[[Player, str], Awaitable[None]]
_HOW_TO_ALTER = ("terminal-help-alter", "terminal-help-alter-more")
_USAGE_WIDTH = 24


async def explain(player: Player, line: str) -> None:
    command = meant(player, line)
    if command in commands_of(player):
        player.show(player.usage(command), "  " + player.say(f"terminal-help-{command}"))
    elif command:
        _explain_action(player, command, line)
    elif player.has_lies and player.typed.means(line, "lies"):
        _list_lies(player)
    elif line:
        raise _unknown(player, line)
    else:
        _list(player, COMMANDS)
        if player.has_lies:
            player.show("")
            _list_lies(player)
        unlisted = (it for it in player.actions if it not in commands_of(player))
        actions = " ".join(player.typed.name("command", it) for it in unlisted)
        player.show("", player.say("terminal-help-actions"))
        player.show(*textwrap.wrap(actions, 78, initial_indent="  ", subsequent_indent="  "))
        player.show("", player.say("terminal-help-tips"))


def _explain_action(player: Player, type: str, typed: str) -> None:
    spec, name = player.actions[type], player.typed.name
    # The terminal has its own way to type what the protocol calls `alter`.
    sentences = re.split(r"(?<=\.) ", " ".join(spec["description"].split()))
    about = " ".join(it for it in sentences if "`alter`" not in it)

    def as_typed(quoted: re.Match[str]) -> str:
        is_action = quoted[1] in player.actions and quoted[1] not in declared
        kind: Kind = "command" if is_action else "field"
        return f"`{'.'.join(name(kind, part) for part in quoted[1].split('.'))}`"

    declared = spec["json_schema"]["properties"]
    lines = textwrap.wrap(re.sub(r"`([\w.]+)`", as_typed, about), 76)
    if type == "turn_in":
        lines.append(player.say("terminal-help-branch"))
    if stories.can_alter(player, fields.fields_of(spec)):
        lines += map(player.say, _HOW_TO_ALTER)
    shown = typed if typed in words(player) else name("command", type)
    player.show(f"{shown} {fields.usage(player, spec)}", *(f"  {part}" for part in lines))


def _list(player: Player, commands: Iterable[str]) -> None:
    width = max(_USAGE_WIDTH, *(len(player.usage(it)) + 1 for it in commands_of(player)))
    for command in commands:
        player.show(player.usage(command).ljust(width) + player.say(f"terminal-help-{command}"))


def _list_lies(player: Player) -> None:
    player.report("terminal-help-lies")
    _list(player, LIE_COMMANDS)
    player.show(*map(player.say, _HOW_TO_ALTER))


COMMANDS: dict[str, Command] = {
    "look": looking.look,
    "go": acting.go,
    "talk": acting.talk,
    "me": looking.character,
    "map": looking.explored,
    "laws": looking.laws,
    "facts": looking.facts,
    "quests": looking.quests,
    "answer": acting.answer,
    "pass": acting.pass_on,
    "game": games.game,
    "options": acting.options,
    "do": acting.do,
    "news": looking.news,
    "wait": looking.wait,
    "help": explain,
    "quit": looking.stop,
}
LIE_COMMANDS: dict[str, Command] = {
    "accounts": lying.compare,
    "believe": lying.believe,
    "doubt": lying.doubt,
    "source": lying.source,
    "accuse": lying.accuse,
    "deny": lying.deny,
    "invent": lying.invent,
    "overturn": lying.overturn,
}
# "go to the market" and "look at the ruby".
_TAKE_A_NAME = ("go", "talk", "look", "options")


def commands_of(player: Player) -> dict[str, Command]:
    return COMMANDS | LIE_COMMANDS if player.has_lies else COMMANDS


def meant(player: Player, word: str) -> str | None:
    """The key of a command, or the type of an action."""
    return player.typed.meant("command", word, [*commands_of(player), *player.actions])


def words(player: Player) -> list[str]:
    """What to offer for the start of a line. In English, an action also goes by its type."""
    keys, typed = {*commands_of(player), *player.actions}, player.typed
    names = {typed.name("command", key) for key in keys}
    return sorted(names | {key for key in keys if typed.is_english("command", key)})


def _unknown(player: Player, word: str) -> Mistake:
    known = {plain_key(it): it for it in words(player)}
    if close := get_close_matches(plain_key(word), known, 1):
        return player.mistake("terminal-near-command", typed=word, command=known[close[0]])
    return player.mistake("terminal-no-command", typed=word)


def reason(catalogue: Catalogue, refusal: Refused) -> str:
    """The server words its own refusals, but the client makes a few itself."""
    id = f"terminal-refused-{refusal.code}"
    return catalogue.text(id) if id in catalogue else refusal.message


async def run_line(player: Player, line: str) -> None:
    """A mistake or a refusal is printed as a sentence."""
    word, _, rest = " ".join(line.split()).partition(" ")
    command = meant(player, word)
    try:
        if command in commands_of(player):
            rest = naming.without_fillers(player.me, rest) if command in _TAKE_A_NAME else rest
            await commands_of(player)[command](player, rest)
        elif command:
            await acting.act(player, command, rest)
        elif word:
            raise _unknown(player, word)
    except Mistake as mistake:
        player.show(str(mistake))
    except Refused as refusal:
        if not player.me.ended:
            player.show(reason(player.catalogue, refusal))
