"""Minigames: the list of matches, and one's board after any of its moves."""

from bisect import bisect_right

from overheard_client.protocol.refusals import Refused
from overheard_minigames import GameError
from overheard_server.history.narration import clock
from overheard_server.history.timeline import LoggedMatch
from overheard_server.operator.query import Answer, QueryContext, by_id, paged
from overheard_server.world.apply import FinishedMatch
from overheard_server.world.views import games, parts


def _row(context: QueryContext, logged: LoggedMatch) -> Answer:
    world, match = context.history.world, logged.match
    station = world.scenario.stations[match.station]
    players = " and ".join(map(world.name, match.players))
    level = f" ({match.level})" if match.level else ""
    result = None
    if logged.end and logged.closed_at <= context.step:
        results = (
            f"{world.name(r.agent)} {r.outcome}, scoring {r.score}." for r in logged.end.results
        )
        result = " ".join(results) or "Called off."
    return {
        "id": match.id,
        "time": match.opened,
        "title": f"{players} at {station.name}{level}",
        "result": result,
    }


def listed(context: QueryContext) -> Answer:
    """Those opened by then, newest first. With `agent`, only its own. One in play has no result."""
    query = context.query
    rows = (
        (position, _row(context, logged))
        for position, logged in reversed(list(enumerate(context.history.matches.values())))
        if logged.opened_at <= context.step
        and (query.cursor is None or position < query.cursor)
        and query.agent in (None, *logged.match.players)
    )
    found = (
        (position, row)
        for position, row in rows
        if context.search.finds(clock(row["time"]), row["title"], row["result"] or "in play")
    )
    return paged(found, query.limit)


def _moves_made(context: QueryContext, logged: LoggedMatch, finish: FinishedMatch) -> int:
    """By the moment asked about, which may lie between two steps."""
    times, end = context.history.times, finish.end
    if context.step >= logged.closed_at:
        return len(end.moves)
    now = times[context.step - 1] if context.query.time is None else context.query.time
    if not finish.match.in_arcade:
        return bisect_right(end.times, now)
    # Ticks have no times of their own. They come evenly, up to the end.
    tick = context.history.world.scenario.stations[finish.match.station].tick_seconds
    return max(0, len(end.moves) - round((times[logged.closed_at - 1] - now) / tick))


def board(context: QueryContext) -> Answer:
    """The match `id` after `move` moves, or else as it stood at the moment.

    Moves reach the log with a match's end. Until then, `match` and `moves` are null.
    """
    logged = by_id(context.history.matches, context.query.id, "game")
    world, match = context.history.world, logged.match
    answer: Answer = {
        "station": games.station(match.station, world.scenario.stations[match.station]),
        "names": parts.names(world, match.players),
        "match": None,
        "moves": None,
    }
    if logged.end is None:
        return answer
    finish, made = FinishedMatch(match, None, logged.end), context.query.move
    try:
        view = games.replayed(
            world, finish, _moves_made(context, logged, finish) if made is None else made
        )
    except GameError as error:
        raise Refused("bad_request", f"This game cannot be shown: {error}.") from None
    return answer | {"match": view, "moves": len(logged.end.moves)}
