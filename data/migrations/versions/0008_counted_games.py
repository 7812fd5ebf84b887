"""Seasons count best games, titles and nights' winners are derived, and each game has its own ratings.

No place, point or title changes. Every league with results asks for its ratings to be counted again.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("seasons", sa.Column("counted", sa.Integer(), nullable=True))
    op.execute(
        "UPDATE seasons SET counted = 0 WHERE EXISTS (SELECT 1 FROM results "
        "WHERE results.guild_id = seasons.guild_id AND results.season = seasons.number)"
    )
    for name in ("unopposed", "struck"):
        op.add_column("entries", sa.Column(name, sa.Boolean(), nullable=True))
    _order_standings()
    _note_who_was_passed_over()
    op.create_table(
        "game_ratings",
        *_keys(guild_id=sa.BigInteger(), user_id=sa.BigInteger(), game=sa.Text()),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(
        "UPDATE leagues SET recounts_asked = recounts_asked + 1 "
        "WHERE EXISTS (SELECT 1 FROM results WHERE results.guild_id = leagues.guild_id)"
    )
    op.create_table(
        "bars",
        *_keys(guild_id=sa.BigInteger(), user_id=sa.BigInteger()),
        sa.Column("until", sa.Double(), nullable=False),
    )
    _keep_nights()


def _keys(**kinds: sa.types.TypeEngine[Any]) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, primary_key=True, autoincrement=False) for name, kind in kinds.items()]


def _order_standings() -> None:
    for name in ("all_points", "tiebreak_1", "tiebreak_2"):
        op.add_column("standings", sa.Column(name, sa.BigInteger(), nullable=False, server_default="0"))
    op.drop_index("standings_order", "standings")
    op.execute("UPDATE standings SET all_points = points, tiebreak_1 = wins, tiebreak_2 = -games")
    columns = ["guild_id", "season", "game", "points", "tiebreak_1", "tiebreak_2", "games"]
    op.create_index("standings_order", "standings", columns)


def _note_who_was_passed_over() -> None:
    """Whoever stands as high as a closed season's champion, and has no title, was off its board."""
    op.add_column("standings", sa.Column("passed_over", sa.Text(), nullable=True))
    op.execute("""
        UPDATE standings SET passed_over = CASE
            WHEN user_id IN (SELECT user_id FROM hidden WHERE guild_id = standings.guild_id)
            THEN 'while_hidden' ELSE 'always' END
        WHERE game = '' AND points > 0
        AND season IN (SELECT number FROM seasons WHERE guild_id = standings.guild_id AND closed)
        AND NOT EXISTS (
            SELECT 1 FROM titles JOIN standings AS holder
                ON holder.guild_id = titles.guild_id AND holder.season = titles.season
                AND holder.game = '' AND holder.user_id = titles.user_id
            WHERE titles.guild_id = standings.guild_id AND titles.season = standings.season
            AND (holder.user_id = standings.user_id OR (holder.points, holder.wins, -holder.games)
                > (standings.points, standings.wins, -standings.games))
        )
    """)


def _keep_nights() -> None:
    """A night that has been pruned left only its winners, so it can be voided whole but not by the game."""
    results = op.create_table(
        "night_results",
        *_keys(guild_id=sa.BigInteger(), night_id=sa.Text()),
        sa.Column("ended_at", sa.Double(), nullable=True),
        sa.Column("voided", sa.Boolean(), nullable=False),
    )
    scores = op.create_table(
        "night_scores",
        *_keys(guild_id=sa.BigInteger(), night_id=sa.Text(), table_id=sa.Text(), user_id=sa.BigInteger()),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.Column("played", sa.Boolean(), nullable=False),
    )
    op.create_index("night_scores_table", "night_scores", ["table_id"])
    op.create_index("night_scores_user", "night_scores", ["user_id"])
    won = op.get_bind().exec_driver_sql(
        "SELECT DISTINCT won.guild_id, night_id, ended_at, snapshot "
        "FROM night_winners AS won LEFT JOIN nights ON nights.id = won.night_id"
    )
    for guild_id, night_id, ended_at, snapshot in won.all():
        key = {"guild_id": guild_id, "night_id": night_id}
        op.bulk_insert(results, [key | {"ended_at": ended_at, "voided": False}])
        for number, each in enumerate(json.loads(snapshot)["rounds"] if snapshot else ()):
            rows = [
                key | score | {"table_id": match["table_id"], "played": match["outcome"] != "undealt"}
                for match in each["matches"]
                for score in match["scores"]
            ]
            if each["bye"]:
                bye = {"table_id": f"bye {number}", "user_id": each["bye"], "points": 6}
                rows.append(key | bye | {"won": False, "played": False})
            op.bulk_insert(scores, rows)
