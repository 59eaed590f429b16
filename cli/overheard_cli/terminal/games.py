"""Minigames at the terminal: showing a match, and making a move."""

from overheard_cli.terminal.player import Player
from overheard_client import Match, fact_words
from overheard_client.text import views
from overheard_client.text.boards import DRAWINGS

_MOVE_WORDS = {"race": ("up", "down", "left", "right"), "bobble": ("swap",)}


def board(player: Player, match: Match) -> list[str]:
    if match.state["game"] == "vgdl" and not match.over:
        level = fact_words.word(player.catalogue, "level", match.level or "")
        return [player.say("terminal-arcade", person=match.players[0], level=level)]
    if match.status == "waiting":
        names = {it.id: it.name for it in player.me.room.stations}
        station = names.get(match.station, match.station)
        id = "terminal-awaits-rival" if match.invited else "terminal-awaits-anybody"
        return [player.say(id, person=match.players[0], rival=match.invited, station=station)]
    if match.over:
        return _ending(player, match)
    state = match.state
    if draw := DRAWINGS.get(state["game"]):
        lines = draw(player, state)
        lines[-1] += " " + player.say(f"terminal-move-{state['game']}")
    else:
        lines = [f"{key}: {value}" for key, value in state.items()]
        lines.append(player.say("terminal-move-other", moves=views.names(match.legal or ())))
    if len(match.players) > 1:
        heading = player.say("terminal-racers", one=match.players[0], two=match.players[1])
    else:
        score = state.get("score", 0)
        heading = player.say("terminal-score", person=match.players[0], score=score, par=match.par)
    seconds = round(max(match.deadline - player.me.now, 0))
    return [f"{heading} {player.say('terminal-turn', person=match.turn, seconds=seconds)}", *lines]


def _ending(player: Player, match: Match) -> list[str]:
    endings = {"timed_out": "terminal-game-timed-out", "called_off": "terminal-game-called-off"}
    why = player.say(endings.get(match.ending or "", "terminal-game-over"))
    gold = sum(result["gold"] for result in match.results if result["agent"] == player.me.id)
    paid = player.say("terminal-game-pays", gold=gold) if gold else ""
    return [" ".join(filter(None, [why, match.cause, paid]))]


def announce(player: Player, match: Match) -> None:
    """One's own game when there is something to do, and anybody's call for a rival."""
    own = player.me in match.players
    if match.state["game"] == "vgdl" and not (own and match.status != "playing"):
        return
    if match.status == "waiting" or (own and match.turn in (player.me, None)):
        player.show(*board(player, match))


async def game(player: Player, line: str) -> None:
    me = player.me
    if not line:
        for match in me.matches:
            player.show(*board(player, match))
        player.show(*views.stations(me) or [player.say("terminal-no-games")])
    elif me.match:
        kind = me.match.state["game"]
        known = _MOVE_WORDS.get(kind, ())
        move = " ".join(player.typed.meant("word", word, known) or word for word in line.split())
        await me.make_move(move.upper() if kind == "race" else move)
    else:
        raise player.mistake("terminal-not-playing")
