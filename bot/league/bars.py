"""Keeps a barred person out of a server's tables and nights."""

from bot.engine.refusal import Refusal
from data.database import Database
from data.rows import bar_rows

USUAL_DAYS, MOST_DAYS = 7, 3650


async def require_welcome(database: Database, guild_id: int, user_id: int, now: float) -> None:
    until = await database.query(bar_rows.barred_until, guild_id, user_id, now)
    if until:
        raise Refusal("barred", at=int(until))
