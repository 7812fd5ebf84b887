"""A series keeps its earlier hands' logs apart, so that a move does not write them again.

A stored table may now also say why it is blocked, and which interaction made each player's last move.
"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "earlier_hands",
        sa.Column("table_id", sa.Text(), primary_key=True),
        sa.Column("revision", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("log", sa.Text(), nullable=False),
    )
