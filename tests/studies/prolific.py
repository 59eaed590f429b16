"""A stand-in for Prolific's side of a signed link: its keys on loopback, and its tokens."""

import time
from contextlib import asynccontextmanager
from functools import cache

import jwt
from aiohttp import web
from aiohttp.test_utils import TestServer
from cryptography.hazmat.primitives.asymmetric import rsa

from overheard_server.studies.prolific import Tokens


@cache
def private_key(name):
    return rsa.generate_private_key(65537, 2048)


def ids(pid):
    return {"PROLIFIC_PID": pid, "STUDY_ID": "study", "SESSION_ID": f"session-of-{pid}"}


def signed_link(url, pid, *, workspace="ours", signer="first", kid=None, **claims):
    """The link's parameters."""
    prolific = ids(pid) | {"workspace_id": workspace}
    claims = {"aud": f"{url}/?x=1", "exp": time.time() + 120, "prolific": prolific} | claims
    token = jwt.encode(claims, private_key(signer), "RS256", {"kid": kid or signer})
    return ids(pid) | {"prolific_token": token}


class KeyServer:
    def __init__(self):
        self.published, self.fetches, self.body = ["first"], 0, None

    async def keys(self, request):
        self.fetches += 1
        if self.body is not None:
            return web.Response(text=self.body)
        to_jwk = jwt.algorithms.RSAAlgorithm.to_jwk
        keys = [
            to_jwk(private_key(name).public_key(), as_dict=True) | {"kid": name, "alg": "RS256"}
            for name in self.published
        ]
        return web.json_response({"keys": keys})


@asynccontextmanager
async def key_server():
    server, app = KeyServer(), web.Application()
    app.router.add_get("/jwks.json", server.keys)
    async with TestServer(app, host="127.0.0.1") as listening:
        yield server, Tokens(str(listening.make_url("/jwks.json")))
