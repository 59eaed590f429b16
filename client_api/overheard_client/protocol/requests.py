"""The object that goes with each event a client can send."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from overheard_client.protocol import limits
from overheard_client.protocol.actions import Part
from overheard_client.protocol.fields import Count, Id
from overheard_client.protocol.patterns import Pattern

Password = Annotated[str, Field(min_length=1, max_length=limits.PASSWORD_LENGTH)]


class AboutRequest(Part):
    """Describe a world: its factions, predicates and actions. It needs no join."""

    world: Id | None = None


class ServersRequest(Part):
    """List a cluster's live servers. Ask now and then, since servers come and go."""


class JoinRequest(Part):
    """Play as a character, by name and password or by token. A new name makes a character.

    `faction` is an id or a name, and counts only for a new character. With `check_spelling`, a
    new name that may be a misspelling of one in use is refused, so that the player can check it.
    """

    name: Annotated[str, Field(max_length=1_000)] | None = None
    password: Password | None = None
    token: Id | None = None
    world: Id | None = None
    faction: Id | None = None
    check_spelling: bool = False

    @model_validator(mode="after")
    def _has_credentials(self) -> Self:
        if self.token is None and (self.name is None or self.password is None):
            raise ValueError("give a name and a password, or a token")
        return self


class LookRequest(Part):
    """Get a fresh view."""

    agent: Id


class ActRequest(Part):
    """Do something. Resending an accepted `id` repeats the reply and not the effect."""

    agent: Id
    id: Id
    action: dict[str, Any]


class GameMoveRequest(Part):
    """Make a move in a minigame. `number` is the match's `moves`, so a resend is not played twice.

    In an arcade it is a key for the next free tick, and `number` is not read.
    `automatic` marks a move that a client made for a player whose time was running out.
    Moves have a rate limit of their own, and are stored when the game ends.
    """

    agent: Id
    match: Id
    number: Count
    move: Id
    automatic: bool = False


class FactsRequest(Part):
    """Read the journal backwards from `before` (or from its end), or forwards from `after`."""

    agent: Id
    pattern: Pattern | None = None
    before: Count | None = None
    after: Count | None = None
    limit: Annotated[int, Field(ge=1, le=limits.PAGE_FACTS)] = 100

    @model_validator(mode="after")
    def _has_one_direction(self) -> Self:
        if self.before is not None and self.after is not None:
            raise ValueError("give before or after, not both")
        return self


class OptionsRequest(Part):
    """List what the agent can do now, or only what involves the id `subject`.

    With `refused`, list what it cannot do as well, and why.
    """

    agent: Id
    subject: Id | None = None
    refused: bool = False


class ReportRequest(Part):
    """Complain to the operator of what `target` said. The agent must have met them."""

    agent: Id
    target: Id
    quote: Annotated[str, Field(max_length=limits.QUOTE_LENGTH)]


class LogoutRequest(Part):
    """Stop playing, and revoke the token that this agent joined with."""

    agent: Id
