"""Running many bots on one connection."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from pydantic import ValidationError

from overheard_bots import plugins
from overheard_bots.bot import Bot
from overheard_bots.duties import Duty
from overheard_bots.minigame_moves import Executor, in_thread
from overheard_bots.roles import ROLES
from overheard_bots.roles.cast_member import Townsperson
from overheard_bots.roles.leader import LeaderSettings, gives_stories
from overheard_client import Client, Refused

log = logging.getLogger("overheard.bots")

# A bot that was kicked stays out for this long. A banned one asks this often if it may return.
RETURN_SECONDS = 10.0
BAN_CHECK_SECONDS = 30.0
# One that was sent out while its connection was down learns only that its token is revoked.
_SENT_OUT = ("kicked", "banned", "bad_token")


@dataclass(frozen=True)
class Part:
    """All that a bot is handed. It learns the rest by playing."""

    name: str
    password: str = field(repr=False)
    role: str | type[Bot]
    settings: Mapping[str, Any] = field(default_factory=dict)
    faction: str | None = None


def find_role(role: str | type[Bot]) -> type[Bot]:
    return plugins.find(role, Bot, ROLES, "role") if isinstance(role, str) else role


def introduce_staff(parts: Sequence[Part]) -> list[Part]:
    """Fill in the settings that depend on the rest of the cast, where a part does not give them."""
    roles: dict[str, type[Bot]] = {}
    for part in parts:
        # A role that cannot be found is reported when its part joins.
        with suppress(ValueError):
            roles[part.name] = find_role(part.role)
    unwilling = [part.name for part in parts if _declines_all(roles.get(part.name), part)]
    leaders = {name for name, role in roles.items() if issubclass(role.Settings, LeaderSettings)}
    shared = _shared_settings([part for part in parts if part.name in roles], leaders)

    def derived(part: Part) -> dict[str, Any]:
        is_giver = part.name in leaders or part.name in shared.get("patrons", ())
        return {**shared, "no_quests_for": unwilling} if is_giver else shared

    return [replace(part, settings={**derived(part), **part.settings}) for part in parts]


def _declines_all(role: type[Bot] | None, part: Part) -> bool:
    """Settings that are wrong are reported when their part joins."""
    with suppress(ValidationError):
        return (
            role is not None and issubclass(role, Townsperson) and role.declines_all(part.settings)
        )
    return False


def _shared_settings(parts: Sequence[Part], leaders: Collection[str]) -> dict[str, Any]:
    """A study compares the generators of single goals, so with those the cast plays no stories."""
    generators = [it.settings.get("generator", "story") for it in parts if it.name in leaders]
    patrons = [it.name for it in parts if it.name not in leaders and it.settings.get("aims")]
    has_stories = any(map(gives_stories, generators)) if generators else bool(patrons)
    return {"consequences": True, "patrons": patrons} if has_stories else {}


def gives_quests(part: Part) -> bool:
    """Whether it is a leader, or somebody with aims of its own."""
    try:
        is_leader = issubclass(find_role(part.role).Settings, LeaderSettings)
    except ValueError:
        return False
    return is_leader or bool(part.settings.get("aims"))


def with_quests(part: Part, quests: Mapping[str, Any]) -> Part:
    """Add a town's kinds of quest to a giver's own, which replace any of the same name."""
    if not (quests and gives_quests(part)):
        return part
    all_kinds = {**quests, **part.settings.get("quests", {})}
    return replace(part, settings={**part.settings, "quests": all_kinds})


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
                cause = f"a {role} has no setting {key!r}; {plugins.hint(key, model.model_fields)}"
                if error["loc"][:1] == ("duties",) and len(error["loc"]) > 1:
                    keys = [it.alias or name for name, it in Duty.model_fields.items()]
                    cause = f"a duty has no key {key!r}; {plugins.hint(key, keys)}"
            elif error["type"] == "missing":
                cause = "this key is required"
            yield ("settings", *error["loc"]), cause
    except ValueError as error:
        yield ("role",), str(error)


async def join(
    client: Client,
    part: Part,
    world: str | None = None,
    seed: int | None = None,
    executor: Executor = in_thread,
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
            bot = find_role(part.role)(me, part.settings, rng)
            bot.executor = executor
            return bot


async def run_cast(
    client: Client,
    parts: Sequence[Part],
    world: str | None = None,
    seed: int | None = None,
    executor: Executor = in_thread,
    on_join: Callable[[Bot], object] | None = None,
) -> None:
    """Play every part until all have stopped. One that is kicked, or unbanned, comes back."""
    playing: list[asyncio.Task[None]] = []
    banned: set[str] = set()
    stopped: set[str] = set()

    async def enter(part: Part) -> Bot | None:
        """None while it is banned."""
        try:
            bot = await join(client, part, world, seed, executor)
        except Refused as refusal:
            if refusal.code != "banned":
                raise
            if part.name not in banned:
                log.warning("%s", refusal)
            banned.add(part.name)
            return None
        banned.discard(part.name)
        if on_join:
            on_join(bot)
        return bot

    async def keep_playing(part: Part, bot: Bot | None) -> None:
        while True:
            if bot:
                await bot.run()
                if bot.me.ended and bot.me.ended.code not in _SENT_OUT:
                    break
            elif len(banned | stopped) == len(parts):
                break
            await asyncio.sleep(RETURN_SECONDS if bot else BAN_CHECK_SECONDS)
            try:
                bot = await enter(part)
            except Refused as refusal:
                if refusal.code not in ("disconnected", "unavailable"):
                    log.warning("%s", refusal)
                    break
                bot = None
        stopped.add(part.name)

    try:
        for part in parts:
            playing.append(asyncio.create_task(keep_playing(part, await enter(part))))
        await asyncio.gather(*playing)
    finally:
        for task in playing:
            task.cancel()
        await asyncio.gather(*playing, return_exceptions=True)
