"""`admin`: orders to a running server."""

import asyncio
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from overheard_cli import clustering, common
from overheard_cli.common import DEFAULT_DATA, DEFAULT_URL, Data, Key, Mistake, Url, World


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


async def post(url: str, key: str, order: str, body: dict[str, Any], wanted: str) -> str:
    """Returns the `wanted` part of the reply."""
    import aiohttp

    async def ask(url: str, body: dict[str, Any]) -> Any:
        base = url.strip() if "://" in url else f"http://{url.strip()}"
        address = f"{base.rstrip('/')}/api/operator/{order}"
        headers = {"Authorization": f"Bearer {key}"}
        async with (
            asyncio.timeout(30),
            aiohttp.request("POST", address, json=body, headers=headers) as response,
        ):
            return await response.json()

    try:
        reply = await ask(url, body)
        # A server that cannot pass the order on to the world's owner says where that is.
        if not reply["ok"] and reply.get("code") == "moved":
            # The key goes there, so one who began with HTTPS stays with it.
            if url.strip().lower().startswith("https:") and not reply["url"].startswith("https:"):
                raise Mistake(reply["message"])
            reply = await ask(url := reply["url"], body | {"world": reply["world"]})
        if not reply["ok"] and reply.get("code") == "unknown_world" and not body.get("world"):
            raise Mistake(
                "This server has no default world, as in a study. Name a running one with "
                "--world, such as world-001. The operator's page lists them."
            )
        if not reply["ok"]:
            raise Mistake(reply["message"])
        return str(reply[wanted])
    except (aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError):
        raise Mistake(f"No Overheard server answers at {url}.") from None


def _stored_key(data: Path, database_url: str | None) -> str:
    clustering.refuse_urls(data)
    if database_url is None:
        return common.operator_key(None, data)
    if data != DEFAULT_DATA:
        raise Mistake("Give --data or else --database (or OVERHEARD_DATABASE), not both.")
    from sqlalchemy import select

    from overheard_server.store.cluster_tables import operator_key
    from overheard_server.store.postgres import Database

    database = Database(database_url)
    with database.reading() as connection:
        if key := connection.scalar(select(operator_key.c.key)):
            return str(key)
    raise Mistake(f"{database} has no operator's key yet. The first server to start makes one.")


def admin(
    order: Order,
    subject: Annotated[
        str | None, typer.Argument(metavar="[NAME or TEXT]", help="Whom, or what to announce.")
    ] = None,
    url: Url = DEFAULT_URL,
    data: Data = DEFAULT_DATA,
    key: Key = None,
    world: World = None,
    password: Annotated[str | None, typer.Option(help="The new one; asked for if absent.")] = None,
    database: clustering.DatabaseUrl = None,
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
    key = common.operator_key(key, data)
    if order is Order.password and password is None:
        password = typer.prompt("New password", hide_input=True)
    if order in (Order.pause, Order.resume, Order.announce):
        body = {"world": world, "text": subject}
    else:
        body = {"world": world, "name": subject, "password": password}
    print(f"{asyncio.run(post(url, key, order, body, 'name'))} {_DONE[order]}.")
