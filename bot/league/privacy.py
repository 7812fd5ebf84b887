"""Hands over a person's own data, and erases it."""

import json
from collections.abc import Mapping
from dataclasses import fields, replace
from datetime import UTC, datetime

from bot.league.careers import rating
from bot.league.exports import fit_for_upload
from bot.timing import Clock
from data.database import Database
from data.masking import new_alias
from data.rows import call_rows, league_rows, personal_rows, puzzle_rows, table_rows
from data.rows.invitation_rows import LIMITS_LAST
from data.rows.result_rows import Career


class Privacy:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def export(self, user_id: int, more: Mapping[str, object]) -> dict[str, bytes]:
        """`more` is what others know of them, already in plain terms."""
        found = await self._database.query(personal_rows.rows_of, user_id)
        for career in found["careers"]:
            career["rating"] = rating(Career(**{part.name: career[part.name] for part in fields(Career)}))
        plain = {
            kind: [{name: _plain(name, value) for name, value in row.items()} for row in rows]
            for kind, rows in found.items()
        }
        content = json.dumps({"user_id": str(user_id), **more, **plain}, indent=1, ensure_ascii=False)
        return await fit_for_upload({"my-data.json": content.encode()}, "my-data.zip")

    async def erase(self, user_id: int) -> int:
        """Deletes any ended table that still names them, and returns how many open ones do."""
        async with self._database.read() as connection:
            guild_ids = await personal_rows.guilds_of(connection, user_id)
            tables = await table_rows.mentioning(connection, str(user_id))
        async with self._database.transaction() as connection:
            for guild_id in guild_ids:
                league = await league_rows.lock_league(connection, guild_id)
                await personal_rows.anonymise(connection, guild_id, user_id, alias=new_alias())
                if league.recounts_done != league.recounts_asked:  # one under way would write the old id back
                    asked_again = replace(league, recounts_asked=league.recounts_asked + 1)
                    await league_rows.save_league(connection, asked_again)
            await personal_rows.forget_preferences(connection, user_id)
            await call_rows.forget(connection, user_id)
            await puzzle_rows.forget(connection, user_id)
            await personal_rows.forget_invitations(connection, user_id, self._clock() - LIMITS_LAST)
            await table_rows.remove(connection, [table_id for table_id, is_open in tables if not is_open])
        return sum(is_open for _, is_open in tables)


def _plain(name: str, value: object) -> object:
    if name.endswith("_id") and isinstance(value, int):
        return str(value)  # many JSON readers round a number of 18 digits
    if isinstance(value, float) and name in ("at", "called_at", "ended_at", "until"):
        return datetime.fromtimestamp(value, UTC).isoformat(timespec="seconds")
    return json.loads(value) if name == "preferences" and isinstance(value, str) else value
