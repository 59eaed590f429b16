"""A key for each participant, pauses, closed reports, backups and a count of commits."""

import sqlalchemy as sa
from alembic import op

from overheard_server.store import encryption

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    connection = op.get_bind()
    plain = encryption.read_keyring(connection)
    keyring = encryption.completed(plain, connection)
    op.create_table("pauses", sa.Column("world", sa.Text, primary_key=True))
    op.create_table(
        "closed_reports",
        sa.Column("world", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
    )
    op.create_table("backups", sa.Column("folder", sa.Text, primary_key=True))
    op.create_table(
        "commit_count",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("count", sa.BigInteger, nullable=False),
    )
    op.add_column(
        "participants", sa.Column("answered", sa.JSON, nullable=False, server_default="{}")
    )
    op.add_column("identities", sa.Column("workspace_id", sa.Text))
    op.add_column("barred", sa.Column("code", sa.Text))
    op.add_column(
        "barred", sa.Column("completed", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("barred", sa.Column("workspace_id", sa.Text))
    op.create_index("participants_by_world", "participants", ["world"])
    keys = op.create_table(
        "participant_keys",
        sa.Column("participant", sa.Text, primary_key=True),
        sa.Column("key", sa.LargeBinary),
    )
    if keyring.keys:
        op.bulk_insert(keys, keyring.rows())
        for name in encryption.SEALED:
            _seal(connection, name, plain, keyring)


def _seal(
    connection: sa.Connection, name: str, plain: encryption.Keyring, keyring: encryption.Keyring
) -> None:
    """The table is emptied whole, so that no plain row stays in its file."""
    table = sa.Table(name, sa.MetaData(), autoload_with=connection)
    rows = plain.unseal(table, connection.execute(sa.select(table)).all())
    sealed = [it for row in rows if (it := keyring.seal(table, row))]
    emptying = "TRUNCATE" if connection.dialect.name == "postgresql" else "DELETE FROM"
    connection.exec_driver_sql(f"{emptying} {name}")
    if sealed:
        connection.execute(table.insert(), sealed)
