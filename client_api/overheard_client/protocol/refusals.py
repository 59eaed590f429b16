"""Why a request was turned down."""

from typing import Self

from overheard_client.protocol.messages import Refusal
from overheard_client.words import Catalogue, Message, catalogue_for

# Codes are stable, and programs may branch on them. The sentences that go with them may change.
CODES = {
    "bad_request": "The request is malformed. The message names the field.",
    "too_large": "The message, or a question or goal in it, is over its size limit.",
    "too_fast": "Over a rate limit. `retry_after` says how many seconds to wait.",
    "unavailable": "The world is not serving. Resend the action, with its id, once it is back.",
    "moved": "Another server of the cluster runs the world. Ask for `world` at `url`.",
    "paused": "The operator has paused the world. Try again after `retry_after` seconds.",
    "server_error": "A rule or an extension crashed. Nothing changed, and resending will not help.",
    "disconnected": (
        "Raised by the client: the connection is gone and did not come back in time. Over HTTP: "
        "an order was passed on to another server, which has not answered."
    ),
    "unknown_world": "This server has no such world.",
    "unknown_faction": "This world has no such faction.",
    "bad_name": "The name is empty, too long or has control characters.",
    "similar_name": "The name is new but close to one in use, and `check_spelling` was set.",
    "wrong_password": "The name is taken, and this is not its password.",
    "bad_token": "The token is unknown or revoked.",
    "banned": "The operator has banned this character.",
    "too_many_agents": "The connection carries as many agents as it may.",
    "not_joined": "The agent is not playing on this connection.",
    "unknown_action": "This world has no such action.",
    "unknown_fact": "The agent holds no such fact.",
    "unknown_reference": "The action names somebody or something that the agent has not heard of.",
    "unknown_quest": "There is no such quest, or the agent is the wrong party to it.",
    "unknown_question": "No such question is open in this conversation.",
    "no_exit": "No exit leads there from this room.",
    "private_room": "The agent may not enter that room.",
    "room_full": "The room is at its capacity. The agent can squeeze in after `retry_after`.",
    "floor_full": "The floor holds as many piles of gold as it may.",
    "not_here": "That person, item or station is not in this room.",
    "not_yourself": "The action needs somebody else as its target.",
    "not_carried": "The agent does not carry that item.",
    "locked": "The item or gold is on offer in a trade.",
    "not_enough_gold": "The agent cannot afford it.",
    "held": "The agent is under arrest or being questioned.",
    "cooling_down": "Too soon after the last such action. `retry_after` says how long is left.",
    "not_allowed": "The agent lacks the power, the rank or the leadership.",
    "protected": "No force can be used on a leader, nor an officer searched or arrested.",
    "not_talking": "It needs a conversation, with the target if there is one.",
    "already_talking": "The two are already in one conversation.",
    "busy": "The target is being questioned, or is questioning someone.",
    "conversation_full": "The conversation has no room.",
    "no_invitation": "There is no invitation to decline or take back.",
    "speech_off": "This world has free speech and emotes switched off.",
    "lies_off": "This world has no lies, so a telling cannot have `alter` or `account`.",
    "unknown_account": "The agent holds no such account of that fact.",
    "unknown_arrest": "The agent made no such arrest lately, or has overturned it already.",
    "still_believed": "The officer's copy still shows the arrested person committing the crime.",
    "too_deep": "The fact is a retelling of retellings, beyond the depth limit.",
    "no_match": "As told, the fact does not answer the question or prove the quest.",
    "no_evidence": "The agent's copy shows no crime by the target, or no words of theirs.",
    "no_trade": "The agent is not in a trade.",
    "already_trading": "One of the two is already in a trade.",
    "price_not_met": "The other trader offers less gold than the agent's answers are priced at.",
    "trade_changed": "The trade changed since the revision that the agent agreed to.",
    "quest_closed": "The quest's status does not allow this action.",
    "already_playing": "The agent is in a game already.",
    "not_playing": "The agent is in no such game, or it has not begun or is over.",
    "not_your_turn": "The move is the rival's, or its `number` is not the next.",
    "illegal_move": "The game does not allow that move now.",
    "too_many": "A limit on open quests, notes, or characters from one address is reached.",
}


class Refused(Exception):
    """The server turned a request down, and nothing changed.

    `code` is stable and meant for programs. `message` is a sentence meant for players.
    `retry_after`, where waiting helps, is in seconds. `url` is where a world has `moved` to, and
    `world` is its name, as another server may have another default.
    """

    def __init__(
        self,
        code: str,
        message: str | Message,
        retry_after: float | None = None,
        *,
        url: str | None = None,
        world: str | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self._message = message
        self._catalogue: Catalogue | None = None
        self.retry_after = retry_after
        self.url, self.world = url, world

    @property
    def message(self) -> str:
        if isinstance(self._message, Message):
            return self._message.text(self._catalogue or catalogue_for())
        return self._message

    def __str__(self) -> str:
        return str(self.message)

    def worded_by(self, catalogue: Catalogue) -> Self:
        """A rule names a message, and whoever knows the world's language supplies its words."""
        self._catalogue = self._catalogue or catalogue
        return self

    def envelope(self) -> Refusal:
        refusal: Refusal = {"ok": False, "code": self.code, "message": self.message}
        if self.retry_after is not None:
            refusal["retry_after"] = round(self.retry_after, 3)
        if self.url is not None:
            refusal["url"] = self.url
        if self.world is not None:
            refusal["world"] = self.world
        return refusal
