"""Somebody who has opened a link. Until they consent, only their own page knows who they are.

The page holds a ticket: the arrival itself, signed, which it sends with each request.
"""

import hmac
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import astuple, dataclass, replace

import orjson

from overheard_server.studies import credentials
from overheard_server.studies.records import LINK, MADE_SESSION, Identity, identity_key
from overheard_server.studies.refusals import StudyRefusal

_TICKET = "ticket."


@dataclass(frozen=True)
class Arrival:
    """The ids are as in `Identity`. `opened` is the wall time at which the link was opened.

    `fault` is the id of a message that says why the link's `prolific_token` was not accepted.
    """

    outside_id: str
    study_id: str | None = None
    session_id: str | None = None
    workspace_id: str | None = None
    opened: float | None = None
    fault: str = ""

    @property
    def key(self) -> str:
        return identity_key(self.outside_id, self.session_id)

    @property
    def keys(self) -> tuple[str, ...]:
        """Those that they may be stored under. Format 0003 made no session for a bare id."""
        return (self.key, self.outside_id) if self.has_made_session else (self.key,)

    @property
    def has_made_session(self) -> bool:
        return (self.session_id or "").startswith(MADE_SESSION)

    @property
    def by_link(self) -> bool:
        return self.outside_id.startswith(LINK)

    def identity(self, participant: str) -> Identity:
        ids = (self.outside_id, self.study_id, self.session_id, self.workspace_id)
        return Identity(participant, *ids)


def from_prolific(pid: str, study: str, session: str) -> Arrival:
    study_id, session_id = (
        credentials.outside_id(id) if id.strip() else None for id in (study, session)
    )
    return Arrival(credentials.outside_id(pid), study_id, session_id)


def with_session(key: bytes, arrival: Arrival, browser: str) -> Arrival:
    """A bare id gets a session from a secret of its `browser`, so no other can resume it."""
    if arrival.by_link or arrival.session_id:
        return arrival
    session = credentials.signature(key, 24, "session", arrival.outside_id, browser)
    return replace(arrival, session_id=MADE_SESSION + session)


def from_link(operator_key: str, link: str) -> Arrival:
    number = credentials.signer(operator_key.encode(), "link", link)
    if number is None:
        raise StudyRefusal("not_allowed", "study-link-unknown")
    return Arrival(f"{LINK}{number}")


def ticket(key: bytes, arrival: Arrival) -> str:
    return _signed(key, urlsafe_b64encode(orjson.dumps(astuple(arrival))).decode())


def from_ticket(key: bytes, text: str) -> Arrival | None:
    """None unless `ticket` made this text."""
    packed = text.removeprefix(_TICKET).partition(".")[0]
    if not text.isascii() or not hmac.compare_digest(text, _signed(key, packed)):
        return None
    return Arrival(*orjson.loads(urlsafe_b64decode(packed)))


def _signed(key: bytes, packed: str) -> str:
    return f"{_TICKET}{packed}.{credentials.signature(key, 20, 'ticket', packed)}"
