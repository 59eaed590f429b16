"""One request to an OpenAI-compatible server. Only this module holds the key."""

import asyncio
import ipaddress
import logging
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

# Of a reply, and of a server's complaint.
_LONGEST_REPLY, _LONGEST_CAUSE = 20_000, 200
_WORTH_RETRYING = (408, 409, 429)


@dataclass
class RequestFailed(Exception):
    """`status` is HTTP's, if the server answered. `wait` is how long it asked for."""

    cause: str
    status: int | None = None
    wait: float | None = None

    @property
    def is_passing(self) -> bool:
        return self.status is None or self.status in _WORTH_RETRYING or self.status >= 500


@dataclass
class Endpoint:
    """Raises ValueError for an address that is unsound, or unsafe for the key."""

    url: str
    model: str
    key: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        self.url = self.url.strip().rstrip("/").removesuffix("/chat/completions")
        self.key, address = self.key.strip(), urlsplit(self.url)
        if address.scheme not in ("http", "https") or not address.hostname or address.port == 0:
            raise ValueError("a model's address looks like http://127.0.0.1:8080/v1")
        if address.username or address.password or address.query:
            raise ValueError("a model's address is logged, so give its key in OVERHEARD_MODEL_KEY")
        if not (self.key.isascii() and self.key.isprintable()):
            raise ValueError("the model's key has a character that no key has")
        if self.key and address.scheme == "http" and not _is_nearby(address.hostname):
            raise ValueError(f"the key would reach {address.hostname} unencrypted; use https")
        if not address.path:
            self.url += "/v1"

    async def complete(self, seconds: float, **request: Any) -> tuple[str, int | None]:
        """The reply's text, and its tokens if the server says. Raises RequestFailed."""
        import openai

        # At the level DEBUG they would log what the server sent, which may repeat the key.
        for name in ("openai", "httpx2", "httpcore2"):
            logging.getLogger(name).setLevel(logging.WARNING)
        # Or it would send this address the user's OpenAI key and account.
        unset = dict.fromkeys(["OpenAI-Organization", "OpenAI-Project"], openai.Omit())
        client = openai.AsyncOpenAI(
            base_url=self.url,
            api_key=self.key or "none",
            max_retries=0,
            timeout=None,
            default_headers=unset,  # type: ignore[arg-type]
        )
        try:
            async with client, asyncio.timeout(seconds):
                reply = await client.chat.completions.create(model=self.model, **request)
            text = self._redacted(reply.choices[0].message.content or "")
            tokens = reply.usage and reply.usage.total_tokens
            return text[:_LONGEST_REPLY], tokens if isinstance(tokens, int) else None
        except TimeoutError:
            failure = RequestFailed(f"no reply in {seconds:g} seconds")
        except openai.APIStatusError as error:
            wait = error.response.headers.get("retry-after", "")
            said = self._redacted(str(error.body or ""))[:_LONGEST_CAUSE]
            cause = f"status {error.status_code}, {said!a}"
            failure = RequestFailed(
                cause, error.status_code, float(wait) if wait.isdecimal() else None
            )
        except openai.APIConnectionError:
            failure = RequestFailed("it cannot be reached")
        except (openai.OpenAIError, AttributeError, LookupError, TypeError, ValueError):
            failure = RequestFailed("its answer is no chat completion")
        # Outside the handler, so that no traceback has the original.
        raise failure

    def _redacted(self, text: str) -> str:
        return text.replace(self.key, "[key]") if self.key else text


def _is_nearby(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost", ".internal"))
