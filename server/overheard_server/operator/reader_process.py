"""The process that follows the log. It takes a query and gives an answer, a line of JSON each."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import orjson
from pydantic import ValidationError

from overheard_client.protocol.refusals import Refused
from overheard_server.errors import SetupError
from overheard_server.history.timeline import History
from overheard_server.logs import log
from overheard_server.operator import facts, lies, matches, quests, speech_reports, world_view
from overheard_server.operator.query import Answer, Query, QueryContext
from overheard_server.store import loading
from overheard_server.store.postgres import Database
from overheard_server.store.source import Source, read_transaction

# A query that finds the log further ahead than this is told the progress, and asks again.
CATCH_UP_SECONDS = 0.5

QUERIES: dict[str, Callable[[QueryContext], Answer]] = {
    "about": world_view.about,
    "town": world_view.overview,
    "eyes": world_view.agent_view,
    "feed": facts.feed,
    "spread": facts.spread,
    "quests": quests.listed,
    "lies": lies.listed,
    "lie": lies.story,
    "marks": quests.marks,
    "chain": quests.origin,
    "matches": matches.listed,
    "board": matches.board,
    "reports": speech_reports.listed,
    "speech": speech_reports.said,
}


class Reader:
    def __init__(self, store: Source, default: str, live: bool) -> None:
        self._store, self._default, self._live = store, default, live
        self._histories: dict[str, History] = {}

    def answer(self, name: str, parameters: dict[str, str]) -> Answer:
        try:
            query = Query.model_validate(parameters)
        except ValidationError as error:
            first = error.errors()[0]
            raise Refused("bad_request", f"{first['loc'][0]}: {first['msg']}.") from None
        # Each read is short, or a live server could never empty its write-ahead log.
        with read_transaction(self._store, alone=True) as connection:
            rows = {row.world: row for row in loading.world_rows(connection)}
            row = rows.get(query.world or self._default)
            if row is None:
                raise Refused("unknown_world", "This store has no such world.")
            # Put back only if it is sound: a failure may leave half a step applied.
            history = self._histories.pop(row.world, None) or History(connection, row)
            history.catch_up(connection, row, CATCH_UP_SECONDS)
            self._histories[row.world] = history
            if history.world.step < row.step:
                return {"reading": history.world.step / row.step}
            answer = QUERIES[name](QueryContext(history, connection, query))
        if name == "about":
            answer |= {"live": self._live, "worlds": list(rows)}
        return answer


def main(folder: str, world: str, mode: str) -> None:
    # As an argument, a database's URL would show its password to every user of the machine.
    store = Path(folder) if folder else Database(os.environ["OVERHEARD_DATABASE"])
    reader = Reader(store, world, mode == "live")
    for line in sys.stdin.buffer:
        try:
            answer = orjson.dumps({"ok": True, **reader.answer(*orjson.loads(line))})
        except Refused as refusal:
            answer = orjson.dumps(refusal.envelope())
        except SetupError as error:
            answer = orjson.dumps(Refused("unavailable", str(error)).envelope())
        except Exception:
            log.exception("A query of the operator's page crashed.")
            answer = orjson.dumps(Refused("server_error", "That could not be read.").envelope())
        sys.stdout.buffer.write(answer + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        main(*sys.argv[1:])
