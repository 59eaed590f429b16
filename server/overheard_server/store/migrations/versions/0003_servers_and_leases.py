"""What servers need to share a database."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "servers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
        sa.Column("agents", sa.Integer, nullable=False),
    )
    holder = sa.ForeignKey("servers.id", ondelete="CASCADE")
    op.create_table(
        "leases",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("server", sa.Text, holder, nullable=False),
    )
    op.create_table("operator_key", sa.Column("key", sa.Text, primary_key=True))
    op.create_index("tokens_by_hash", "tokens", ["hash"])
