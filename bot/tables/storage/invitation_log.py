"""Keeps count of invitations, so that nobody can be pestered."""

from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager, suppress

from bot.engine.refusal import Refusal
from bot.tables.changes import Repeated
from bot.tables.model import Table
from bot.tables.scene import Actor
from bot.tables.storage.people import People
from bot.timing import Clock
from data.database import Database
from data.errors import StorageError, Unconfirmed
from data.rows import bar_rows, invitation_rows, league_rows
from data.rows.invitation_rows import LIMITS_LAST, Outcome, Sent

# Within an hour, and counting only those that were not accepted.
MOST_SENT, MOST_TO_ONE = 10, 3


class InvitationLog:
    def __init__(self, database: Database, people: People, clock: Clock) -> None:
        self._database, self._people, self._clock = database, people, clock

    @asynccontextmanager
    async def sending(self, actor: Actor, guests: Collection[int]) -> AsyncIterator[None]:
        """Refuses, or counts these invitations unless the body fails."""
        for guest, preferences in (await self._people.load(list(guests), max_age=0)).items():
            if not preferences.invitations:
                raise Refusal("guest_refuses", guest=guest)
        occasion, now = str(actor.request_id), self._clock()
        async with self._database.transaction() as connection:
            await league_rows.lock_league(connection, actor.venue.guild_id)
            if await invitation_rows.is_spent(connection, occasion):
                raise Repeated
            recent = await invitation_rows.sent_lately(connection, actor.user_id, now - LIMITS_LAST)
            _require_allowance(recent, guests)
            for guest in guests:
                if await bar_rows.barred_until(connection, actor.venue.guild_id, guest, now):
                    raise Refusal("guest_barred", guest=guest)
            await invitation_rows.add(connection, self._rows(occasion, actor, guests, "pending"))
        async with self._unless_it_fails(occasion):
            yield

    @asynccontextmanager
    async def recalling(self, actor: Actor, old: Table) -> AsyncIterator[dict[int, str]]:
        """Returns whom to ask to a rematch: those who stayed to the end, and nobody a second time."""
        stayed = {each.user_id: each.name for each in old.players if each.present and each.user_id}
        stayed = {person: name for person, name in stayed.items() if person > 0}  # and not since erased
        chosen = await self._people.load(list(stayed), max_age=0)
        asked = [each for each in stayed if each != actor.user_id and chosen[each].invitations]
        guests = {each: stayed[each] for each in asked if actor.user_id in old.people}
        if guests:
            async with self._database.transaction() as connection:
                await league_rows.lock_league(connection, actor.venue.guild_id)
                if await invitation_rows.is_spent(connection, old.id):
                    guests = {}
                barred = await bar_rows.barred_in(connection, actor.venue.guild_id, self._clock())
                if guests := {person: name for person, name in guests.items() if person not in barred}:
                    await invitation_rows.add(connection, self._rows(old.id, actor, guests, "rematch"))
        async with self._unless_it_fails(old.id if guests else None):
            yield guests

    async def note_answer(self, actor: Actor, table: Table, outcome: Outcome) -> None:
        if (invitation := table.invited.get(actor.user_id)) and actor.table_id in (None, table.id):
            answer = invitation.sender_id, actor.user_id, outcome, self._clock()
            await self._database.execute(invitation_rows.answer, *answer)

    def _rows(self, occasion: str, actor: Actor, guests: Collection[int], outcome: Outcome) -> list[Sent]:
        guild_id, now = actor.venue.guild_id, self._clock()
        return [Sent(occasion, guest, actor.user_id, guild_id, now, outcome) for guest in guests]

    @asynccontextmanager
    async def _unless_it_fails(self, occasion: str | None) -> AsyncIterator[None]:
        try:
            yield
        except (Refusal, StorageError) as error:
            if occasion and not isinstance(error, Unconfirmed):
                with suppress(StorageError):
                    await self._database.execute(invitation_rows.take_back, occasion)
            raise


def _require_allowance(recent: Sequence[Sent], guests: Collection[int]) -> None:
    """Each limit is the sender's own, so nobody can use up another's."""
    sent = [each for each in recent if each.outcome in ("pending", "declined")]
    for guest in guests:
        theirs = [each for each in sent if each.user_id == guest]
        if declined := [each for each in theirs if each.outcome == "declined"]:
            raise Refusal("guest_declined_you", guest=guest, at=_expiry(declined[-1]))
        if len(theirs) >= MOST_TO_ONE:
            raise Refusal("guest_pestered", guest=guest, most=MOST_TO_ONE, at=_expiry(theirs[-MOST_TO_ONE]))
    if (excess := len(sent) + len(guests) - MOST_SENT) > 0:
        raise Refusal("too_many_invitations", most=MOST_SENT, at=_expiry(sent[excess - 1]))


def _expiry(sent: Sent) -> int:
    return int(sent.at + LIMITS_LAST) + 1
