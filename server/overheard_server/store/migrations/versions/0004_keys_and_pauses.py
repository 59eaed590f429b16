"""A key for each participant, and a pause that outlasts its server."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table("pauses", sa.Column("world", sa.Text, primary_key=True))
