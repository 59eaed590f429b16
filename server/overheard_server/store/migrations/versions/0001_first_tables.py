"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_Type = type[sa.types.TypeEngine]  # type: ignore[type-arg]


def _table(name: str, key: dict[str, _Type], /, *optional: str, **columns: _Type) -> None:
    op.create_table(
        name,
        sa.Column("world", sa.Text, primary_key=True),
        *(sa.Column(column, kind, primary_key=True) for column, kind in key.items()),
        *(sa.Column(column, kind, nullable=column in optional) for column, kind in columns.items()),
    )


def upgrade() -> None:
    _table(
        "worlds",
        {},
        scenario=sa.Text,
        catalogue=sa.Text,
        seed=sa.Text,
        key=sa.LargeBinary,
        version=sa.Text,
        created=sa.Double,
        epoch=sa.Integer,
        clock=sa.Double,
        step=sa.BigInteger,
    )
    _table(
        "log",
        {"step": sa.BigInteger},
        "agent",
        epoch=sa.Integer,
        time=sa.Double,
        wall=sa.Double,
        agent=sa.Text,
        cause=sa.Text,
        changes=sa.Text,
        checksum=sa.BigInteger,
    )
    _table("snapshots", {}, step=sa.BigInteger, state=sa.LargeBinary)
    _table("chapters", {"step": sa.BigInteger}, chapter=sa.LargeBinary)
    _table(
        "people",
        {"agent": sa.Text},
        "password_hash",
        name=sa.Text,
        password_hash=sa.Text,
        banned=sa.Boolean,
    )
    _table("tokens", {"hash": sa.Text}, agent=sa.Text, issued=sa.Double)
    _table("texts", {"use": sa.Text, "id": sa.Text}, author=sa.Text, text=sa.Text)
    _table("notes", {"agent": sa.Text, "key": sa.Text}, value=sa.Text)
    _table(
        "reports",
        {"id": sa.Text},
        step=sa.BigInteger,
        time=sa.Double,
        wall=sa.Double,
        reporter=sa.Text,
        target=sa.Text,
        quote=sa.Text,
    )
