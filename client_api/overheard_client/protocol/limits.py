"""Limits that hold in every world. Those that a scenario may change are in its `[rules]`."""

MESSAGE_BYTES = 64_000
# Of JSON. A conversation is logged and sent whole with each change, open questions and all.
QUESTION_BYTES = 1_000
GOAL_BYTES = 20_000
# The patterns of one stage of a leader's. Anybody else's are as small as a question.
STAGE_BYTES = 4_000
NAME_LENGTH = 40
PASSWORD_LENGTH = 256
ID_LENGTH = 128
SPEECH_LENGTH = 280
QUOTE_LENGTH = 2_000
QUEST_TEXT_LENGTH = 1_000
STAGE_TEXT_LENGTH = 500
STAGES = 24
BRANCHES = 4
TWISTS = 6
TWISTS_PER_QUEST = 8
LIST_LENGTH = 20
SET_LENGTH = 500
AMOUNT = 1_000_000_000
EMBEDDING_DEPTH = 4
ACCOUNTS = 16
ACCOUNTS_PER_SOURCE = 4
EVIDENCE = 3
ACCUSATION_HEARERS = 30
INVENTIONS_AT_ONCE = 5
ARRESTS_KEPT = 50
PAGE_FACTS = 500
NOTES = 16
NOTE_LENGTH = 8_000
# All of one agent's notes together: this many characters, and more for each action it has taken.
NOTES_LENGTH = 10_000
NOTES_LENGTH_PER_ACTION = 100
REMEMBERED_ACTIONS = 256
