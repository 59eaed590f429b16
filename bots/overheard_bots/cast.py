"""Running many bots on one connection."""

import asyncio
import importlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from random import Random
from typing import Any

from pydantic import ValidationError

from overheard_bots.bot import Bot
from overheard_bots.roles import ROLES
from overheard_client import Client, Refused


@dataclass(frozen=True)
class Part:
    """All that a bot is handed. It learns the rest by playing."""

    name: str
    password: str
    role: str | type[Bot]
    settings: Mapping[str, Any] = field(default_factory=dict)
    faction: str | None = None


def _hint(word: str, known: Sequence[str]) -> str:
    close = get_close_matches(word, known, 1)
    return f"did you mean {close[0]!r}?" if close else f"there are {', '.join(known)}"


def find_role(role: str | type[Bot]) -> type[Bot]:
    """A shipped role, or "module:Class". LookupError says what is wrong."""
    if not isinstance(role, str):
        return role
    if role in ROLES:
        return ROLES[role]
    module, colon, name = role.partition(":")
    if not colon:
        raise LookupError(f"unknown role {role!r}; {_hint(role, list(ROLES))}")
    try:
        members = vars(importlib.import_module(module))
    except (ImportError, ValueError, TypeError) as error:
        raise LookupError(f"cannot import {module!r} ({error})") from None
    for key, member in members.items():
        if key.lower() == name.lower() and isinstance(member, type) and issubclass(member, Bot):
            return member
    raise LookupError(f"{module} has no Bot class called {name!r}")


def mistakes(role: str, settings: Mapping[str, Any]) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """What is wrong with a cast member's role or settings, and where."""
    try:
        model = find_role(role).Settings
        model.model_validate(settings)
    except ValidationError as invalid:
        for error in invalid.errors():
            cause = (
                error["msg"].removeprefix("Value error, ").replace("Input should be", "expected")
            )
            if error["type"] == "extra_forbidden":
                key = str(error["loc"][-1])
                cause = f"a {role} has no setting {key!r}; {_hint(key, list(model.model_fields))}"
            yield ("settings", *error["loc"]), cause
    except LookupError as error:
        yield ("role",), str(error)


async def join(
    client: Client, part: Part, world: str | None = None, seed: int | None = None
) -> Bot:
    """Join as the part, waiting out the town's limit on joins."""
    while True:
        try:
            me = await client.join(part.name, part.password, faction=part.faction, world=world)
        except Refused as refusal:
            if refusal.code != "too_fast":
                raise Refused(refusal.code, f"{part.name} cannot join: {refusal}") from None
            await asyncio.sleep(refusal.retry_after or 1)
        else:
            rng = Random(None if seed is None else f"{seed}:{part.name}")
            return find_role(part.role)(me, part.settings, rng)


async def run_cast(
    client: Client, parts: Sequence[Part], world: str | None = None, seed: int | None = None
) -> None:
    """Play every part until all of their sessions have ended."""
    playing: list[asyncio.Task[None]] = []
    try:
        for part in parts:
            playing.append(asyncio.create_task((await join(client, part, world, seed)).run()))
        await asyncio.gather(*playing)
    finally:
        for task in playing:
            task.cancel()
        await asyncio.gather(*playing, return_exceptions=True)
