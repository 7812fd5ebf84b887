"""There is a daily puzzle, and a server's settings say whether it has a morning post about it."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "puzzles",
        sa.Column("day", sa.Text(), primary_key=True),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("puzzle", sa.Text(), nullable=False),
    )
    op.create_table(
        "puzzle_tries",
        sa.Column("user_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("day", sa.Text(), primary_key=True),
        sa.Column("asks", sa.Text(), nullable=False),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.Column("solved", sa.Boolean()),
    )
    op.create_table(
        "puzzle_players",
        sa.Column("guild_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("day", sa.Text(), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("shared", sa.Boolean(), nullable=False),
    )
    op.create_index("puzzle_players_user", "puzzle_players", ["user_id"])
    op.create_table(
        "solved_days",
        sa.Column("guild_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("day", sa.Text(), primary_key=True),
    )
    op.create_table(
        "morning_posts",
        sa.Column("guild_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("day", sa.Text(), nullable=False),
    )
    op.create_table(
        "uptimes",
        sa.Column("began_at", sa.Double(), primary_key=True, autoincrement=False),
        sa.Column("until", sa.Double(), nullable=False),
    )
