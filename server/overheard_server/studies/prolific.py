"""Checks the `prolific_token` that Prolific adds to the links of a "secure external URL".

https://docs.prolific.com/api-reference/well-known-endpoints/get-study-jwks has the rules.
"""

import asyncio
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import jwt

from overheard_server.logs import log
from overheard_server.studies import arrivals
from overheard_server.studies.arrivals import Arrival

KEYS_URL = "https://api.prolific.com/.well-known/study/jwks.json"
# Prolific asks for its keys to be fetched at least daily.
KEYS_LAST_SECONDS = 6 * 3600
# Anybody can name an unknown key, and must not make the server fetch more often than this.
REFETCH_SECONDS = 10
_FETCH_SECONDS = 5
_CLOCK_SECONDS = 30
# PyJWT raises AttributeError for JSON that is not an object.
_NO_KEYS = (aiohttp.ClientError, TimeoutError, ValueError, AttributeError, jwt.PyJWTError)
_IDS = ("PROLIFIC_PID", "STUDY_ID", "SESSION_ID")


class BadToken(Exception):
    """It has the id of a message for the participant."""


class Tokens:
    """Nothing is fetched until a link has a token, and nothing about anybody is sent."""

    def __init__(self, keys_url: str = KEYS_URL) -> None:
        self._url, self._lock = keys_url, asyncio.Lock()
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._tried = self._fetched = -float("inf")

    async def verified(self, token: str, host: str, claimed: Arrival | None) -> Arrival:
        """Who the token is for, who must be whoever the rest of the link has `claimed`."""
        try:
            key = await self._key(jwt.get_unverified_header(token).get("kid"))
            claims = jwt.decode(
                token,
                key,
                algorithms=["RS256"],
                leeway=_CLOCK_SECONDS,
                # The audience is a whole address, and only its host is known here.
                options={"require": ["exp", "aud", "prolific"], "verify_aud": False},
            )
            return _arrival(claims, host, claimed)
        except jwt.ExpiredSignatureError:
            raise BadToken("study-link-expired") from None
        except (jwt.PyJWTError, ValueError):
            raise BadToken("study-link-unsigned") from None

    async def _key(self, id: str | None) -> jwt.PyJWK:
        clock = asyncio.get_running_loop().time

        def known() -> bool:
            return id in self._keys and clock() - self._fetched < KEYS_LAST_SECONDS

        if not known():
            async with self._lock:
                if not known() and clock() - self._tried >= REFETCH_SECONDS:
                    fetched = await self._fetch()
                    self._tried = clock()
                    if fetched:
                        self._keys, self._fetched = fetched, clock()
        if not known():
            raise BadToken("study-link-unchecked")
        return self._keys[id]

    async def _fetch(self) -> dict[str | None, jwt.PyJWK]:
        timeout = aiohttp.ClientTimeout(_FETCH_SECONDS)
        try:
            async with (
                aiohttp.ClientSession(timeout=timeout, trust_env=True) as http,
                http.get(self._url, raise_for_status=True) as response,
            ):
                keys = jwt.PyJWKSet.from_json(await response.text())
        except _NO_KEYS as error:
            log.warning("Cannot fetch Prolific's keys from %s: %r", self._url, error)
            return {}
        return {key.key_id: key for key in keys}


def _arrival(claims: dict[str, Any], host: str, claimed: Arrival | None) -> Arrival:
    audiences = claims["aud"] if isinstance(claims["aud"], list) else [claims["aud"]]
    if _hostname(host) not in map(_hostname, audiences):
        raise jwt.InvalidAudienceError
    ids = claims["prolific"] if isinstance(claims["prolific"], dict) else {}
    if not ids.get("workspace_id") or not ids.get("PROLIFIC_PID"):
        raise jwt.InvalidTokenError
    signed = arrivals.from_prolific(*(str(ids.get(name, "")) for name in _IDS))
    if claimed not in (None, signed):
        raise jwt.InvalidTokenError
    return replace(signed, workspace_id=str(ids["workspace_id"]))


def _hostname(address: object) -> str | None:
    text = str(address)
    return urlsplit(text if "://" in text else f"//{text}").hostname
