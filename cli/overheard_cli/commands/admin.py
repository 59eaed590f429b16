"""`overheard admin`: give an order to a running server."""

import asyncio
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.errors import Mistake
from overheard_cli.operator_api import operator_key, send_order
from overheard_cli.stores import refuse_urls


class Order(StrEnum):
    kick = "kick"
    ban = "ban"
    unban = "unban"
    password = "password"
    pause = "pause"
    resume = "resume"
    announce = "announce"
    key = "key"


_DONE = {
    Order.kick: "has been sent out, and may join again with their password",
    Order.ban: "is banned",
    Order.unban: "may join again",
    Order.password: "has a new password",
    Order.pause: "is paused",
    Order.resume: "is running",
    Order.announce: "has heard it",
}


def admin(
    order: Annotated[Order, typer.Argument(help="What to do.")],
    subject: Annotated[
        str | None,
        typer.Argument(metavar="NAME or TEXT", help="A character, or the announcement."),
    ] = None,
    url: opt.Url = opt.DEFAULT_URL,
    data: opt.Data = opt.DEFAULT_DATA,
    key: opt.Key = None,
    world: opt.World = None,
    password: Annotated[
        str | None, typer.Option(help="The new password; asked for if absent.")
    ] = None,
    database: opt.DatabaseUrl = None,
) -> None:
    """Kick, ban or unban a character or reset its password; pause, resume or announce.

    `key` shows the operator's key.
    """
    if order is Order.key:
        print(_stored_key(data, database))
        return
    if order in (Order.pause, Order.resume):
        if subject is not None:
            raise Mistake(f"{order} acts on a whole world, and takes no name.")
    elif subject is None:
        raise Mistake(f"Say {'what' if order is Order.announce else 'whom'} after {order}.")
    key = operator_key(key, data)
    if order is Order.password and password is None:
        password = typer.prompt("New password", hide_input=True)
    if order in (Order.pause, Order.resume, Order.announce):
        body = {"world": world, "text": subject}
    else:
        body = {"world": world, "name": subject, "password": password}
    print(f"{asyncio.run(send_order(url, key, order, body, 'name'))} {_DONE[order]}.")


def _stored_key(data: Path, database_url: str | None) -> str:
    refuse_urls(data)
    if database_url is None:
        return operator_key(None, data)
    if data != opt.DEFAULT_DATA:
        raise Mistake("Give --data or else --database (or OVERHEARD_DATABASE), not both.")
    from sqlalchemy import select

    from overheard_server.store import cluster_tables
    from overheard_server.store.postgres import Database

    database = Database(database_url)
    with database.reading() as connection:
        if key := connection.scalar(select(cluster_tables.operator_key.c.key)):
            return str(key)
    raise Mistake(f"{database} has no operator's key yet. The first server to start makes one.")
