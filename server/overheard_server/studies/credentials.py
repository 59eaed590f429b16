"""Links, secrets and codes. The first two derive from a key, and so need not be stored."""

import hmac
import re
import secrets
from base64 import b32encode

from overheard_server.studies.refusals import StudyRefusal

_OUTSIDE_ID = re.compile(r"[\w.@-]{1,128}", re.ASCII)


def signature(key: bytes, length: int, *about: object) -> str:
    return b32encode(hmac.digest(key, repr(about).encode(), "sha256")).decode()[:length].lower()


def signed(key: bytes, use: str, subject: object) -> str:
    return f"{subject}-{signature(key, 20, use, str(subject))}"


def signer(key: bytes, use: str, text: str) -> str | None:
    """The subject of `signed`, if that made this text."""
    subject = text.strip().lower().rpartition("-")[0]
    given = text.strip().lower().encode(errors="replace")
    right = signed(key, use, subject).encode(errors="replace")
    return subject if hmac.compare_digest(given, right) else None


def invitation(operator_key: str, number: int) -> str:
    """What follows `?link=` in a class's link."""
    return signed(operator_key.encode(), "link", number)


def new_code() -> str:
    """By chance, so that one which has been erased cannot be worked out again."""
    return b32encode(secrets.token_bytes(5)).decode()


def outside_id(text: str) -> str:
    if not _OUTSIDE_ID.fullmatch(text.strip()):
        raise StudyRefusal("bad_request", "study-link-incomplete")
    return text.strip().lower()
