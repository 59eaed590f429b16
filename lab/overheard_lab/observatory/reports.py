"""Players' reports of speech, each beside what its target is on record as saying."""

from bisect import bisect_right
from operator import itemgetter

from sqlalchemy import func, select

from overheard_lab.observatory.query import Answer, Asked
from overheard_server.store.sealing import Keyring, read_keyring
from overheard_server.store.tables import reports, texts
from overheard_server.world.personal import ERASED
from overheard_server.world.views.parts import spelled_out

LINES_SHOWN = 10


def _speech(asked: Asked, keyring: Keyring, agent: str, step: int) -> list[Answer]:
    """The last lines up to the report. A quote is only the reporter's word, and these are not."""
    history, world = asked.history, asked.history.world
    said = history.said[agent]
    end = bisect_right(said, step, key=itemgetter(0))
    lines = said[max(0, end - LINES_SHOWN) : end]
    wanted = select(texts).where(
        texts.c.world == world.id, texts.c.use == "speech", texts.c.id.in_(id for _, id in lines)
    )
    stored = {
        row["id"]: row["text"] for row in keyring.unseal(texts, asked.connection.execute(wanted))
    }
    return [
        {"time": history.times[at - 1], "text": spelled_out(world, stored.get(id, ERASED))}
        for at, id in lines
    ]


def listed(asked: Asked) -> Answer:
    """Newest first. `cursor` counts from the oldest, so that a new report shifts no page."""
    world, query = asked.history.world, asked.query
    ours = reports.c.world == world.id
    total = asked.connection.scalar(select(func.count()).where(ours)) or 0
    end = total if query.cursor is None else min(query.cursor, total)
    start = max(0, end - query.limit)
    page = select(reports).where(ours).order_by(reports.c.wall, reports.c.id)
    stored = asked.connection.execute(page.offset(start).limit(end - start)).all()
    keyring = read_keyring(asked.connection, world.id)
    rows = [
        {
            "id": row["id"],
            "time": row["time"],
            "reporter": world.name(row["reporter"]),
            "target": world.name(row["target"]),
            "quote": row["quote"],
            "speech": _speech(asked, keyring, row["target"], row["step"]),
        }
        for row in keyring.unseal(reports, stored)
    ]
    return {"rows": rows[::-1], "total": total, "next": start or None}
