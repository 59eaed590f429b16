"""Who serves what, where servers share a database. In a data folder these stay empty."""

from sqlalchemy import Column, Double, ForeignKey, Integer, Table, Text

from overheard_server.store.tables import metadata

# A server gets a new id each time it joins. `expires` is by the database's clock.
servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("url", Text, nullable=False),
    Column("expires", Double, nullable=False),
    Column("agents", Integer, nullable=False),
)

leases = Table(
    "leases",
    metadata,
    Column("name", Text, primary_key=True),
    Column("server", Text, ForeignKey(servers.c.id, ondelete="CASCADE"), nullable=False),
)

# One row at most, for what a folder keeps in operator.key.
operator_key = Table("operator_key", metadata, Column("key", Text, primary_key=True))

# Where a study's backups were made. A data folder lists its own in a file.
backups = Table("backups", metadata, Column("folder", Text, primary_key=True))
