"""Who has invited whom lately."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from sqlalchemy import delete, insert, or_, select, update

from data.database import Connection
from data.schema import invitations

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


async def lately(connection: Connection, sender_id: int, guests: Collection[int], since: float) -> list[Sent]:
    """Those that this person sent or these were sent, oldest first."""
    involved = or_(_column.sender_id == sender_id, _column.user_id.in_(guests))
    found = await connection.execute(select(invitations).where(involved, _column.at > since).order_by("at"))
    return [Sent(**row) for row in found.mappings()]


async def answer(connection: Connection, sender_id: int, user_id: int, outcome: Outcome, now: float) -> None:
    pending = update(invitations).filter_by(sender_id=sender_id, user_id=user_id, outcome="pending")
    await connection.execute(pending.values(outcome=outcome, at=now))


async def take_back(connection: Connection, occasion: str) -> None:
    await connection.execute(delete(invitations).filter_by(occasion=occasion))


async def prune(connection: Connection, before: float) -> None:
    await connection.execute(delete(invitations).where(_column.at < before))
