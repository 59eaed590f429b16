"""`overheard study withdraw`: erase a participant."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.commands.study.arguments import DEFAULT_STUDY_DATA, StudyData, study_key
from overheard_cli.errors import Mistake
from overheard_cli.operator_api import send_order
from overheard_cli.printing import show
from overheard_cli.stores import refuse_two_stores, refuse_urls

# How long to wait for the lease on the records of a server that has died.
_TAKEOVER_SECONDS = 40


def withdraw(
    context: typer.Context,
    participant: Annotated[
        str, typer.Argument(help="Their id, Prolific or submission id, code, or link:NUMBER.")
    ],
    data: StudyData = DEFAULT_STUDY_DATA,
    url: Annotated[str | None, typer.Option(help="The server's address, if it is running.")] = None,
    key: opt.Key = None,
    database: opt.DatabaseUrl = None,
) -> None:
    """Erase a participant's identity, answers and speech."""
    refuse_urls(data)
    refuse_two_stores(context, database)
    if url:
        body = {"participant": participant}
        id = asyncio.run(
            send_order(url, study_key(key, data, database), "withdraw", body, "participant")
        )
    elif database is not None:
        id = asyncio.run(_withdraw_from_database(database, participant))
    else:
        id = asyncio.run(_withdraw_from_folder(data, participant))
    show(f"{id} has withdrawn. Make earlier exports and coding sheets again, and delete the old.")


async def _withdraw_from_folder(data: Path, participant: str) -> str:
    from overheard_cli.cast_launcher import CastProcess
    from overheard_server.store.database import DATABASE
    from overheard_server.store.folder import InUse, Store
    from overheard_server.studies.startup import open_study

    if not (data / DATABASE).exists():
        raise Mistake(f"There is no study in {data}.")
    try:
        store = Store(data)
    except InUse as error:
        raise Mistake(f"{error} Give its address with --url.") from None
    async with open_study(store, None, CastProcess(""), timed=False) as runner:
        runner.withdraw(found := runner.find(participant))
    if runner.gateway.outbox.failure:
        raise Mistake(f"Nothing was erased: {runner.gateway.outbox.failure}.")
    return found.id


async def _withdraw_from_database(database_url: str, participant: str) -> str:
    """Through a live server if there is one, and else as a server for that moment."""
    from overheard_cli.cast_launcher import CastProcess
    from overheard_server.studies.reader import read_shared_study, withdraw_alone

    found = read_shared_study(database_url)
    id, trouble = found.records.find(participant).id, None
    for url in found.urls:
        try:
            return await send_order(
                url, found.operator_key, "withdraw", {"participant": id}, "participant"
            )
        except Mistake as mistake:
            trouble = mistake
    try:
        async with asyncio.timeout(_TAKEOVER_SECONDS):
            await withdraw_alone(found.database, id, CastProcess(""))
    except TimeoutError:
        raise Mistake(f"Nothing was erased, as a server holds their records. {trouble}") from None
    return id
