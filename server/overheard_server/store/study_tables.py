"""A study's tables. No row of a world's refers to them, and the log never holds what they do."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    false,
)

from overheard_server.store.tables import metadata

study = Table(
    "study",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("plan", Text, nullable=False),
    Column("key", LargeBinary, nullable=False),
    Column("synthetic", Boolean, nullable=False),
    Column("version", Text, nullable=False),
)

groups = Table(
    "study_groups",
    metadata,
    Column("world", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("condition", Text, nullable=False),
    Column("began", Double, nullable=False),
    Column("ended", Double),
    Column("stand_ins", JSON, nullable=False),
)

participants = Table(
    "participants",
    metadata,
    Column("id", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("stage", Text, nullable=False),
    Column("ending", Text),
    Column("ended_at", Text),
    Column("reached", JSON, nullable=False),
    Column("world", Text),
    Column("agent", Text),
    Column("faction", Text),
    Column("play_began", Double),
    Column("play_ended", Double),
    Column("page", Integer, nullable=False),
    Column("refusals", JSON, nullable=False),
    Column("code", Text),
    Column("answered", JSON, nullable=False, server_default="{}"),
    Index("participants_by_world", "world"),
)

# What each participant's personal values are sealed with: see encryption.py. Null after withdrawal.
keys = Table(
    "participant_keys",
    metadata,
    Column("participant", Text, primary_key=True),
    Column("key", LargeBinary),
)

# A withdrawal deletes the participant's rows from the next three.

identities = Table(
    "identities",
    metadata,
    Column("participant", Text, primary_key=True),
    Column("outside_id", Text, nullable=False),
    Column("study_id", Text),
    Column("session_id", Text),
    Column("workspace_id", Text),
)

prompts = Table(
    "prompts",
    metadata,
    Column("participant", Text, primary_key=True),
    Column("quest", Text, primary_key=True),
    Column("step", BigInteger, nullable=False),
    Column("title", Text, nullable=False),
    Column("completed", Boolean, nullable=False),
    Column("rated", Boolean, nullable=False),
)

# `value` is JSON, as text: in a column of that type SQLite would turn "12" into a number.
answers = Table(
    "answers",
    metadata,
    Column("participant", Text, primary_key=True),
    Column("quest", Text, primary_key=True),
    Column("question", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# Those who withdrew, tied to no participant, with the code by which they can still be paid.
barred = Table(
    "barred",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("code", Text),
    Column("completed", Boolean, nullable=False, server_default=false()),
    Column("workspace_id", Text),
)
