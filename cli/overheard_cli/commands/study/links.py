"""`overheard study links`: print one-time links for a class."""

from contextlib import suppress
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.commands.study.arguments import DEFAULT_STUDY_DATA, StudyData, study_key
from overheard_cli.printing import show
from overheard_cli.stores import refuse_two_stores, refuse_urls


def links(
    context: typer.Context,
    data: StudyData = DEFAULT_STUDY_DATA,
    url: opt.Url = opt.DEFAULT_URL,
    count: Annotated[int, typer.Option(min=1, max=10_000, help="How many links.")] = 30,
    first: Annotated[int, typer.Option(min=1, max=10**6, help="The first one's number.")] = 1,
    key: opt.Key = None,
    database: opt.DatabaseUrl = None,
) -> None:
    """Print one-time links for a class. Each makes one participant, and lets them come back."""
    from overheard_server.store.database import DATABASE
    from overheard_server.store.postgres import Database
    from overheard_server.studies import class_links
    from overheard_server.studies.credentials import invitation

    refuse_urls(data)
    refuse_two_stores(context, database)
    key = study_key(key, data, database)
    if database is not None:
        class_links.mark_database(Database(database))
    elif (data / DATABASE).exists():
        # Without the mark, the study still learns of its links when one is opened.
        with suppress(OSError):
            class_links.mark_folder(data)
    for number in range(first, first + count):
        show(f"{url.rstrip('/')}/?link={invitation(key, number)}")
