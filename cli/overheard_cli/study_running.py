"""`study run`, `study links` and `study withdraw`."""

import asyncio
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli import clustering, common, hosting, study_sharing, tuning
from overheard_cli.clustering import DEFAULT_LEASE, DatabaseUrl, LeaseSeconds, PublicUrl
from overheard_cli.common import DEFAULT_PORT, DEFAULT_URL, Key, Mistake, Url
from overheard_cli.logs import Format, LogFormat
from overheard_cli.plain import show

if TYPE_CHECKING:
    from overheard_scenarios.studies.model import Study

StudyData = Annotated[Path, typer.Option(help="The folder that keeps the study.")]
DEFAULT_DATA = Path("study-data")
_PROLIFIC = "PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}"


def _greet(url: str, data: Path | None, store: str, study: "Study", key: str) -> None:
    show(f"{study.name} is open at {url}")
    if study.entry != "links":
        show(f"For Prolific, at your public address: {url}?{_PROLIFIC}")
    if study.entry != "prolific":
        show(f"For a class: overheard study links {store} --url {url}")
    show(hosting.operator_line(url, key, data))


def run(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Leave it out to continue a study.")
    ] = None,
    data: StudyData = DEFAULT_DATA,
    port: hosting.Port = DEFAULT_PORT,
    host: hosting.Host = "127.0.0.1",
    origins: hosting.Origins = None,
    behind_proxy: hosting.BehindProxy = False,
    database: DatabaseUrl = None,
    public_url: PublicUrl = None,
    lease_seconds: LeaseSeconds = DEFAULT_LEASE,
    log_format: LogFormat = Format.TEXT,
) -> None:
    """Take participants through a study, with a fresh world and cast for each group."""
    from overheard_cli.casting import CastProcess
    from overheard_scenarios.studies.summary import blanks
    from overheard_server.gateway.http import bind, client_address, listen
    from overheard_server.operator.query_routes import observatory
    from overheard_server.store.folder import Store
    from overheard_server.studies.routes import Routes
    from overheard_server.studies.startup import open_study

    clustering.refuse_urls(file, data)
    clustering.refuse_two_stores(context, database)
    if database is None and (public_url or lease_seconds != DEFAULT_LEASE):
        raise Mistake("--public-url and --lease-seconds are for servers with --database.")
    plan = common.load_plan(file) if file else None
    for blank in blanks(file / "study.toml" if file.is_dir() else file) if file else ():
        show(f"Participants will see this. {blank}")

    async def serve() -> None:
        with bind(host, port) as socket:
            store = Store(data)
            cast, url = CastProcess(store.operator_key), hosting.address_of(host, socket)
            async with open_study(store, plan, cast) as director:
                routes = Routes(director, partial(client_address, behind_proxy))
                async with (
                    observatory(data, "", live=True) as queries,
                    listen(
                        director.gateway,
                        socket,
                        origins or (),
                        behind_proxy,
                        {**queries, "study": routes.progress},
                        routes.site(),
                    ),
                    cast.running(url),
                ):
                    _greet(url, data, f"--data {data}", director.study, store.operator_key)
                    with suppress(asyncio.CancelledError):
                        # After a failed commit it ends, so that whatever runs it can restart it.
                        await director.gateway.outbox.failed.wait()
        if failure := director.gateway.outbox.failure:
            raise Mistake(f"Stopped after a failure ({failure}). The study is kept in {data}.")
        with suppress(OSError):
            show(f"Stopped. The study is kept in {data}.")

    async def share(database_url: str) -> None:
        from overheard_server.store.postgres import Database

        shared = Database(database_url)
        with bind(host, port) as socket:
            own = hosting.address_of(host, socket)
            url = clustering.public_address(public_url, host, own)
            post = study_sharing.Post(socket, own, url, origins or (), behind_proxy, lease_seconds)
            greet = partial(_greet, url, None, f"--database {shared}")
            await study_sharing.serve(shared, plan, post, greet)

    tuning.for_serving()
    common.run_until_stopped(serve() if database is None else share(database))


def _key(key: str | None, data: Path, database: str | None) -> str:
    if key or database is None:
        return common.operator_key(key, data)
    return study_sharing.operator_key(database)


def links(
    context: typer.Context,
    data: StudyData = DEFAULT_DATA,
    url: Url = DEFAULT_URL,
    count: Annotated[int, typer.Option(min=1, max=10_000, help="How many.")] = 30,
    first: Annotated[int, typer.Option(min=1, max=10**6, help="The first one's number.")] = 1,
    key: Key = None,
    database: DatabaseUrl = None,
) -> None:
    """Print one-time links for a class. Each makes one participant, and lets them come back."""
    from overheard_server.store.database import DATABASE
    from overheard_server.store.postgres import Database
    from overheard_server.studies import class_links
    from overheard_server.studies.credentials import invitation

    clustering.refuse_urls(data)
    clustering.refuse_two_stores(context, database)
    key = _key(key, data, database)
    if database is not None:
        class_links.mark_database(Database(database))
    elif (data / DATABASE).exists():
        # Without the mark, the study still learns of its links when one is opened.
        with suppress(OSError):
            class_links.mark_folder(data)
    for number in range(first, first + count):
        show(f"{url.rstrip('/')}/?link={invitation(key, number)}")


def withdraw(
    context: typer.Context,
    participant: Annotated[
        str, typer.Argument(help="Their id, Prolific or submission id, code, or link:NUMBER.")
    ],
    data: StudyData = DEFAULT_DATA,
    url: Annotated[str | None, typer.Option(help="The server's address, if it is running.")] = None,
    key: Key = None,
    database: DatabaseUrl = None,
) -> None:
    """Erase a participant's identity, answers and speech."""
    from overheard_cli.admin import post
    from overheard_cli.casting import CastProcess
    from overheard_server.store.database import DATABASE
    from overheard_server.store.folder import InUse, Store
    from overheard_server.studies.startup import open_study

    async def offline() -> str:
        if not (data / DATABASE).exists():
            raise Mistake(f"There is no study in {data}.")
        try:
            store = Store(data)
        except InUse as error:
            raise Mistake(f"{error} Give its address with --url.") from None
        async with open_study(store, None, CastProcess(""), timed=False) as director:
            director.withdraw(found := director.find(participant))
        if director.gateway.outbox.failure:
            raise Mistake(f"Nothing was erased: {director.gateway.outbox.failure}.")
        return found.id

    clustering.refuse_urls(data)
    clustering.refuse_two_stores(context, database)
    if url:
        body = {"participant": participant}
        id = asyncio.run(post(url, _key(key, data, database), "withdraw", body, "participant"))
    elif database is not None:
        id = asyncio.run(study_sharing.withdraw(database, participant))
    else:
        id = asyncio.run(offline())
    show(f"{id} has withdrawn. Make earlier exports and coding sheets again, and delete the old.")
