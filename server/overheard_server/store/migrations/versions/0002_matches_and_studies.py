"""A study's tables. From here on, too, the log and snapshots may hold matches."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _table(name: str, keys: int, optional: str = "", /, **columns: Any) -> None:
    """The first `keys` columns are the primary key."""
    op.create_table(
        name,
        *(
            sa.Column(
                column,
                kind,
                primary_key=place < keys,
                autoincrement=False,
                nullable=column in optional.split(),
            )
            for place, (column, kind) in enumerate(columns.items())
        ),
    )


def upgrade() -> None:
    text, whole, time = sa.Text, sa.Integer, sa.Double
    _table("study", 1, id=whole, plan=text, key=sa.LargeBinary, synthetic=sa.Boolean, version=text)
    _table(
        "study_groups",
        1,
        "ended",
        world=text,
        number=whole,
        condition=text,
        began=time,
        ended=time,
        stand_ins=sa.JSON,
    )
    _table(
        "participants",
        1,
        "ending ended_at world agent faction play_began play_ended code",
        id=text,
        number=whole,
        stage=text,
        ending=text,
        ended_at=text,
        reached=sa.JSON,
        world=text,
        agent=text,
        faction=text,
        play_began=time,
        play_ended=time,
        page=whole,
        refusals=sa.JSON,
        code=text,
    )
    _table(
        "identities",
        1,
        "study_id session_id",
        participant=text,
        outside_id=text,
        study_id=text,
        session_id=text,
    )
    _table(
        "prompts",
        2,
        participant=text,
        quest=text,
        step=sa.BigInteger,
        title=text,
        completed=sa.Boolean,
        rated=sa.Boolean,
    )
    _table("answers", 3, participant=text, quest=text, question=text, value=text)
    _table("barred", 1, hash=text)
