"""The tables as they are today. A change here needs a migration, and a new REVISION."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

REVISION = "0006"

metadata = MetaData()

worlds = Table(
    "worlds",
    metadata,
    Column("world", Text, primary_key=True),
    Column("scenario", Text, nullable=False),
    Column("catalogue", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("key", LargeBinary, nullable=False),
    Column("version", Text, nullable=False),
    Column("created", Double, nullable=False),
    # Rises each time a server takes the world over. A commit under an older one is refused.
    Column("epoch", Integer, nullable=False),
    Column("clock", Double, nullable=False),
    # The log's last step, so that a log which has lost its end does not pass for whole.
    Column("step", BigInteger, nullable=False),
)

log = Table(
    "log",
    metadata,
    Column("world", Text, primary_key=True),
    Column("step", BigInteger, primary_key=True),
    Column("epoch", Integer, nullable=False),
    Column("time", Double, nullable=False),
    Column("wall", Double, nullable=False),
    Column("agent", Text),
    Column("cause", Text, nullable=False),
    Column("changes", Text, nullable=False),
    Column("checksum", BigInteger, nullable=False),
)

# A world's snapshot and history, and its log but for the latest steps: see pages.py.
pages = Table(
    "pages",
    metadata,
    Column("world", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("checksum", BigInteger, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# Scenarios' pictures, compressed. A name is a hash, so worlds share them.
art = Table(
    "art",
    metadata,
    Column("name", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

# One row, in a data folder alone: see commit_count.py.
commit_count = Table(
    "commit_count",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("count", BigInteger, nullable=False),
)

# The worlds that the operator has paused.
pauses = Table("pauses", metadata, Column("world", Text, primary_key=True))

# The reports that the operator has dealt with.
closed_reports = Table(
    "closed_reports",
    metadata,
    Column("world", Text, primary_key=True),
    Column("id", Text, primary_key=True),
)

# The five below hold all that is personal. A world opens with any of their rows deleted.

people = Table(
    "people",
    metadata,
    Column("world", Text, primary_key=True),
    Column("agent", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("password_hash", Text),
    Column("banned", Boolean, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("world", Text, primary_key=True),
    Column("hash", Text, primary_key=True),
    Column("agent", Text, nullable=False),
    Column("issued", Double, nullable=False),
    Index("tokens_by_hash", "hash"),
)

# A note with this key says why its author is about to lie. Each one is also kept as a text with
# this `use`, whose id is its step, unless it is longer than this.
LIE_NOTE, LIE_NOTE_LENGTH = "lie", 500

texts = Table(
    "texts",
    metadata,
    Column("world", Text, primary_key=True),
    Column("use", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("author", Text, nullable=False),
    Column("text", Text, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    Column("world", Text, primary_key=True),
    Column("agent", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# `quote` is the reporter's word for what was said, and `step` where the log stood at the time.
reports = Table(
    "reports",
    metadata,
    Column("world", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("step", BigInteger, nullable=False),
    Column("time", Double, nullable=False),
    Column("wall", Double, nullable=False),
    Column("reporter", Text, nullable=False),
    Column("target", Text, nullable=False),
    Column("quote", Text, nullable=False),
)
