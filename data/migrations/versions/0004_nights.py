"""Game nights, and who has won them."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "nights",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("open_in", sa.BigInteger(), nullable=True),
        sa.Column("ended_at", sa.Double(), nullable=True),
        sa.Column("snapshot", sa.Text(), nullable=False),
    )
    op.create_index("nights_open_in", "nights", ["open_in"], unique=True)
    op.create_index("nights_channel", "nights", ["channel_id"])
    op.create_table(
        "night_winners",
        sa.Column("user_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("night_id", sa.Text(), primary_key=True),
    )
