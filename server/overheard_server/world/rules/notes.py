"""Each agent's small private store."""

from overheard_client.protocol.actions import Remember
from overheard_client.protocol.limits import NOTES, NOTES_LENGTH, NOTES_LENGTH_PER_ACTION
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world.personal import Note
from overheard_server.world.rulebook import rule
from overheard_server.world.turn import Turn


@rule(Remember)
def remember(turn: Turn, action: Remember) -> None:
    notes = turn.world.personal.notes.get(turn.me.id, {})
    if action.value is not None and action.key not in notes and len(notes) >= NOTES:
        raise Refused("too_many", Message("refusal-many-notes", most=NOTES))
    # Or each new character could leave half a megabyte behind in a few requests.
    most = NOTES_LENGTH + NOTES_LENGTH_PER_ACTION * turn.me.acts
    growth = len(action.value or "") - len(notes.get(action.key, ""))
    if growth > 0 and sum(map(len, notes.values())) + growth > most:
        raise Refused(
            "too_many",
            Message("refusal-long-notes", most=most, more=NOTES_LENGTH_PER_ACTION),
        )
    turn.writings.append(Note(turn.me.id, action.key, action.value))
