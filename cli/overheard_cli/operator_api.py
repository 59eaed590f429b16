"""Finding the operator's key, and sending an order to a running server."""

import asyncio
from pathlib import Path
from typing import Any

from overheard_cli.errors import Mistake


def operator_key(key: str | None, data: Path) -> str:
    if key:
        return key.strip()
    try:
        return (data / "operator.key").read_text("utf-8-sig").strip()
    except (OSError, ValueError):
        raise Mistake(
            f"This needs the operator's key, and {data} has none. Give the server's folder with "
            "--data, or put the contents of its operator.key in OVERHEARD_OPERATOR_KEY."
        ) from None


async def send_order(url: str, key: str, order: str, body: dict[str, Any], wanted: str) -> str:
    """Returns the field `wanted` of the reply."""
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
            # The key goes there, so never follow from HTTPS to HTTP.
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
