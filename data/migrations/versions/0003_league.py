"""Scales of points, weekly places, rating history, hidden players, champions' roles and the solo ladder."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("seasons", sa.Column("scale", sa.Text(), nullable=True))
    op.add_column("leagues", sa.Column("week_ends_at", sa.Double(), nullable=True))
    op.add_column("leagues", sa.Column("digested_at", sa.Double(), nullable=True))
    op.add_column("leagues", sa.Column("role_trouble", sa.Text(), nullable=True))
    op.add_column("results", sa.Column("parent_id", sa.BigInteger(), nullable=True))
    op.add_column("entries", sa.Column("rating", sa.Integer(), nullable=True))
    op.add_column("standings", sa.Column("last_place", sa.Integer(), nullable=True))
    op.create_index("standings_order", "standings", ["guild_id", "season", "game", "points", "wins", "games"])
    op.create_table("hidden", _key("guild_id"), _key("user_id"))
    op.create_table("role_holders", _key("guild_id"), _key("user_id"), _key("role_id"))
    op.create_table(
        "ladder",
        _key("user_id"),
        _key("guild_id"),
        sa.Column("game", sa.Text(), primary_key=True),
        sa.Column("level", sa.Text(), primary_key=True),
        sa.Column("hinted", sa.Boolean(), primary_key=True),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
    )
    op.execute(
        "UPDATE seasons SET scale = 'by_place' WHERE EXISTS (SELECT 1 FROM results "
        "WHERE results.guild_id = seasons.guild_id AND results.season = seasons.number)"
    )
    op.execute(
        "UPDATE results SET parent_id = (SELECT parent_id FROM tables WHERE tables.id = results.table_id) "
        "WHERE table_id IN (SELECT id FROM tables WHERE parent_id IS NOT NULL)"
    )
    # A recount, in the background, fills in each entry's rating.
    op.execute("UPDATE leagues SET recounts_asked = recounts_asked + 1")


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger(), primary_key=True, autoincrement=False)
