"""Ids and dice, derived from the world's secret key and the event at hand.

With no shared stream, neither tells an agent anything about events that it did not see.
"""

from base64 import urlsafe_b64encode
from hashlib import blake2b


def _digest(key: bytes, event: tuple[object, ...]) -> bytes:
    return blake2b(repr(event).encode(), key=key, digest_size=8).digest()


def derive_id(key: bytes, prefix: str, *event: object) -> str:
    return prefix + urlsafe_b64encode(_digest(key, (prefix, *event)))[:11].decode()


def roll(key: bytes, *event: object) -> float:
    """Uniform in [0, 1)."""
    return (int.from_bytes(_digest(key, ("roll", *event))) >> 11) / (1 << 53)
