"""Telling a refusal that any bot can meet from one that shows a mistake in its code."""

from overheard_client.protocol.refusals import Refused

# Each can follow a request that was sound when it was made, if the world changes before it lands.
_BAD_TIMING = frozenset(
    {
        # The connection, and the server.
        *("too_fast", "unavailable", "moved", "paused", "disconnected", "not_joined"),
        # People and things move.
        *("no_exit", "room_full", "floor_full", "not_here", "not_carried", "not_enough_gold"),
        *("locked", "held", "cooling_down", "too_many"),
        # Conversations, trades, quests and games begin and end.
        *("not_talking", "already_talking", "busy", "conversation_full", "no_invitation"),
        *("unknown_question", "no_trade", "already_trading", "trade_changed", "quest_closed"),
        *("already_playing", "not_playing", "not_your_turn"),
    }
)


def is_bad_timing(error: BaseException) -> bool:
    return isinstance(error, Refused) and error.code in _BAD_TIMING
