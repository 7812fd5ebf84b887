"""Queries one person's rows, across all servers: to hand over, or to erase."""

from typing import Any

from sqlalchemy import ColumnElement, Table, delete, or_, select, union, update

from data.database import Connection
from data.masking import masked
from data.rows import title_rows
from data.rows.result_rows import ENTRY_OF_RESULT
from data.schema import (
    audit,
    bars,
    call_wishes,
    called,
    calls,
    careers,
    entries,
    game_ratings,
    hidden,
    invitations,
    ladder,
    night_scores,
    night_winners,
    people,
    puzzle_players,
    puzzle_tries,
    results,
    role_holders,
    standings,
    titles,
)
from data.statements import Values

_ONLY_THEIRS = (ladder, hidden, role_holders)  # nobody else's figures hang on these


async def guilds_of(connection: Connection, user_id: int) -> list[int]:
    naming = (careers, audit, bars, night_scores, night_winners, *_ONLY_THEIRS)
    found = union(*(select(table.c.guild_id).filter_by(user_id=user_id) for table in naming))
    return sorted(await connection.scalars(found))


async def rows_of(connection: Connection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    in_guilds = await guilds_of(connection, user_id)
    played = select(entries, results.c.game, results.c.season, results.c.ended_at, results.c.voided)
    statements = {
        "preferences": select(people).where(people.c.user_id == user_id),
        "games": played.join(results, ENTRY_OF_RESULT).where(entries.c.user_id == user_id),
        "invitations": select(invitations).where(_sent_or_received(user_id)),
        # Not their asks, which would show where a puzzle's cards lie.
        "puzzles": select(puzzle_tries.c.day, puzzle_tries.c.misses, puzzle_tries.c.solved).filter_by(
            user_id=user_id
        ),
        "puzzles_played_in": select(puzzle_players).filter_by(user_id=user_id),
        "call_wishes": select(call_wishes).where(call_wishes.c.user_id == user_id),
        "calls_made": select(calls.c.guild_id, calls.c.at).where(calls.c.caller_id == user_id),
        "calls_received": select(called.c.guild_id, called.c.at).where(called.c.user_id == user_id),
        **{
            name: select(table).where(table.c.guild_id.in_(in_guilds), table.c.user_id == user_id)
            for name, table in {
                "careers": careers,
                "standings": standings,
                "titles": titles,
                "changes": audit,
                "against_computers": ladder,
                "hidden_in": hidden,
                "champion_roles": role_holders,
                "game_ratings": game_ratings,
                "barred_in": bars,
                "night_scores": night_scores,
                "nights_won": night_winners,
            }.items()
        },
    }
    return {
        name: [dict(row) for row in (await connection.execute(statement)).mappings()]
        for name, statement in statements.items()
    }


async def anonymise(connection: Connection, guild_id: int, user_id: int, alias: int) -> None:
    await title_rows.settle_for_good(connection, guild_id, user_id)
    aliased = (game_ratings, night_scores, night_winners, entries, standings, titles)
    changes: dict[Table, Values] = {table: {"user_id": alias} for table in aliased}
    changes |= {bars: {"user_id": masked(user_id)}, careers: {"user_id": alias, "name": ""}}
    for table, values in (changes | {audit: {"user_id": None}}).items():
        where = (table.c.guild_id == guild_id, table.c.user_id == user_id)
        await connection.execute(update(table).where(*where).values(values))
    for table in _ONLY_THEIRS:
        await connection.execute(delete(table).filter_by(guild_id=guild_id, user_id=user_id))


async def forget_preferences(connection: Connection, user_id: int) -> None:
    await connection.execute(delete(people).where(people.c.user_id == user_id))


async def forget_invitations(connection: Connection, user_id: int, limiting_since: float) -> None:
    """Invitations that still limit whom they may invite are kept, under a hash."""
    limiting = update(invitations).filter_by(sender_id=user_id).where(invitations.c.at > limiting_since)
    await connection.execute(limiting.values(sender_id=masked(user_id)))
    await connection.execute(delete(invitations).where(_sent_or_received(user_id)))


def _sent_or_received(user_id: int) -> ColumnElement[bool]:
    return or_(invitations.c.user_id == user_id, invitations.c.sender_id == user_id)
