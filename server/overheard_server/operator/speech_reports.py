"""Players' reports of speech, each beside what its target is on record as saying."""

from collections import defaultdict

from sqlalchemy import func, select

from overheard_server.history.narration import clock
from overheard_server.operator.query import Answer, QueryContext, by_id, paged
from overheard_server.store.database import has
from overheard_server.store.encryption import Keyring, read_keyring
from overheard_server.store.tables import closed_reports, reports, texts
from overheard_server.world.personal import ERASED
from overheard_server.world.views.parts import spelled_out

LAST_LINES = 10
QUOTED_LINES = 3
# On each side of a quoted line.
CONTEXT_LINES = 2


def _speech(context: QueryContext, keyring: Keyring, agents: set[str]) -> dict[str, list[Answer]]:
    """All that each has said, oldest first. Nothing is copied, so erasing a text erases it here."""
    history, world = context.history, context.history.world
    wanted = select(texts).where(
        texts.c.world == world.id, texts.c.use == "speech", texts.c.author.in_(agents)
    )
    rows = keyring.unseal(texts, context.connection.execute(wanted))
    stored = {row["id"]: row["text"] for row in rows}
    speech = defaultdict(list)
    for agent in agents:
        for number, (step, id) in enumerate(history.said[agent]):
            text = spelled_out(world, stored.get(id, ERASED))
            line = {"number": number, "step": step, "time": history.times[step - 1], "text": text}
            speech[agent].append(line)
    return speech


def _plain(text: str) -> str:
    """A quote is stored with spaces for whatever cannot be printed."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(printable.casefold().split())


def _quoted(lines: list[Answer], quote: str) -> list[int]:
    """The numbers of the latest lines that are the quote, or failing that contain it."""
    wanted, said = _plain(quote), [_plain(line["text"]) for line in lines]
    whole = [number for number, text in enumerate(said) if text == wanted]
    found = whole or [number for number, text in enumerate(said) if wanted and wanted in text]
    return found[-QUOTED_LINES:]


def _evidence(speech: list[Answer], quote: str, step: int) -> list[Answer]:
    """The quoted lines among their neighbours, however long ago, and the last before the report."""
    lines = [line for line in speech if line["step"] <= step]
    quoted = _quoted(lines, quote)
    return [
        {**line, "quoted": number in quoted}
        for number, line in enumerate(lines)
        if number >= len(lines) - LAST_LINES
        or any(abs(number - other) <= CONTEXT_LINES for other in quoted)
    ]


def _closed(context: QueryContext) -> set[str]:
    if not has(context.connection, closed_reports):
        return set()
    ours = closed_reports.c.world == context.history.world.id
    return set(context.connection.scalars(select(closed_reports.c.id).where(ours)))


def count_open(context: QueryContext) -> int:
    count = select(func.count()).where(reports.c.world == context.history.world.id)
    if has(context.connection, closed_reports):
        count = count.where(reports.c.id.not_in(select(closed_reports.c.id)))
    return context.connection.scalar(count) or 0


def _shown(row: Answer) -> list[str]:
    title = f"{clock(row['time'])} {row['reporter']} reported {row['target']}"
    lines = (f"{clock(line['time'])} {line['text']}" for line in row["speech"])
    return [title, "closed" if row["closed"] else "open", row["quote"], *lines]


def listed(context: QueryContext) -> Answer:
    """Newest first. `cursor` counts from the oldest, so that a new report shifts no page."""
    world, query = context.history.world, context.query
    ours = select(reports).where(reports.c.world == world.id).order_by(reports.c.wall, reports.c.id)
    keyring, closed = read_keyring(context.connection, world.id), _closed(context)
    stored = list(keyring.unseal(reports, context.connection.execute(ours)))
    wanted = list(enumerate(stored))[: query.cursor][::-1]
    if query.status == "open":
        wanted = [(position, row) for position, row in wanted if row["id"] not in closed]
    if not context.search.words:
        del wanted[query.limit + 1 :]
    speech = _speech(context, keyring, {row["target"] for _, row in wanted})
    rows = (
        {
            "id": row["id"],
            "position": position,
            "time": row["time"],
            "reporter": world.name(row["reporter"]),
            "target": world.name(row["target"]),
            "agent": row["target"],
            "quote": row["quote"],
            "closed": row["id"] in closed,
            "speech": _evidence(speech[row["target"]], row["quote"], row["step"]),
        }
        for position, row in wanted
    )
    found = ((row["position"], row) for row in rows if context.search.finds(*_shown(row)))
    return paged(found, query.limit) | {"total": len(stored)}


def said(context: QueryContext) -> Answer:
    """All that the agent `id` has said, newest first, for a report that quotes it loosely."""
    world, query = context.history.world, context.query
    id = by_id(world.agents, query.id, "character").id
    speech = _speech(context, read_keyring(context.connection, world.id), {id})[id]
    lines = ((line["number"], line) for line in reversed(speech[: query.cursor]))
    return paged(lines, query.limit) | {"name": world.name(id)}
