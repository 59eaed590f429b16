"""The log and snapshots may hold matches, which a reader of 0001 would take for damage."""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """The tables are as they were."""
