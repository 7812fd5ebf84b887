"""Queries who has invited whom lately."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from sqlalchemy import delete, insert, select, update

from data.database import Connection
from data.masking import masked
from data.schema import invitations

LIMITS_LAST = 3600  # seconds for which an invitation counts against its sender
Outcome = Literal["pending", "accepted", "declined", "rematch"]
_column = invitations.c


@dataclass(frozen=True, slots=True)
class Sent:
    occasion: str  # the interaction, or for a rematch the table that ended
    user_id: int
    sender_id: int
    guild_id: int
    at: float  # of the sending, or of the answer
    outcome: Outcome


async def add(connection: Connection, rows: Sequence[Sent]) -> None:
    await connection.execute(insert(invitations), [asdict(row) for row in rows])


async def is_spent(connection: Connection, occasion: str) -> bool:
    return bool(await connection.scalar(select(_column.user_id).where(_column.occasion == occasion).limit(1)))


async def sent_lately(connection: Connection, sender_id: int, since: float) -> list[Sent]:
    """Lists a person's recent invitations, oldest first."""
    theirs = _column.sender_id.in_([sender_id, masked(sender_id)])
    found = await connection.execute(select(invitations).where(theirs, _column.at > since).order_by("at"))
    return [Sent(**row) for row in found.mappings()]


async def answer(connection: Connection, sender_id: int, user_id: int, outcome: Outcome, now: float) -> None:
    pending = update(invitations).filter_by(sender_id=sender_id, user_id=user_id, outcome="pending")
    await connection.execute(pending.values(outcome=outcome, at=now))


async def take_back(connection: Connection, occasion: str) -> None:
    await connection.execute(delete(invitations).filter_by(occasion=occasion))


async def prune(connection: Connection, before: float) -> None:
    await connection.execute(delete(invitations).where(_column.at < before))
