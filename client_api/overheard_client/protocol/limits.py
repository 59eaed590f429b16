"""Limits that hold in every world. Those that a scenario may change are in its `[rules]`."""

MESSAGE_BYTES = 64_000
NAME_LENGTH = 40
PASSWORD_LENGTH = 256
ID_LENGTH = 128
SPEECH_LENGTH = 280
QUOTE_LENGTH = 2_000
QUEST_TEXT_LENGTH = 1_000
LIST_LENGTH = 20
SET_LENGTH = 500
AMOUNT = 1_000_000_000
EMBEDDING_DEPTH = 4
PAGE_FACTS = 500
NOTES = 16
NOTE_LENGTH = 8_000
# All of one agent's notes together: this many characters, and more for each action it has taken.
NOTES_LENGTH = 10_000
NOTES_LENGTH_PER_ACTION = 100
REMEMBERED_ACTIONS = 256
