"""Getting people to a table: inviting them, and finding the tables that they could sit at."""

from collections.abc import Mapping
from contextlib import suppress

from bot.engine.refusal import Refusal
from bot.league.recording import Venue
from bot.tables import inviting, lobby, roll_call
from bot.tables.changes import Changes
from bot.tables.invitation_log import InvitationLog
from bot.tables.scene import Actor, News, Scene
from bot.tables.step import Step
from data import table_rows
from data.masking import is_among


class Gathering:
    def __init__(self, changes: Changes, log: InvitationLog) -> None:
        self._changes, self._log = changes, log

    async def invite(self, actor: Actor, guests: Mapping[int, str]) -> News:
        def invite(step: Step) -> None:
            inviting.invite(step, "invitation", actor.user_id, guests)

        await self._changes.rehearse(actor, invite)  # the table's reasons come before the log's
        async with self._log.sending(actor, guests):
            return await self._changes.act(actor, invite)

    async def decline(self, actor: Actor) -> News:
        table = (await self._changes.load(actor.venue.channel_id)).saved.table
        await self._log.note_answer(actor, table, "declined")
        return await self._changes.act(actor, lambda step: inviting.decline(step, actor.user_id))

    async def withdraw(self, actor: Actor) -> News:
        """A challenge, and never the game that it may have become by now."""

        def withdraw(step: Step) -> None:
            if step.table.challenge is None:
                raise Refusal("challenge_accepted")
            if not actor.moderator:
                lobby.require_host(step, actor.user_id)
            step.close("lobby_ended")

        return await self._changes.act(actor, withdraw)

    async def answer_roll_call(self, actor: Actor) -> News:
        def answer(step: Step) -> None:
            if actor.user_id not in step.table.roll_call:
                was_left_out = actor.user_id in step.table.left_out
                raise Refusal("left_out" if was_left_out else "not_called")
            roll_call.answer(step, actor.user_id)

        return await self._changes.act(actor, answer)

    async def lobbies_beside(self, venue: Venue, user_id: int) -> list[Scene]:
        """Those with a seat for this person in the threads that the bot opened in this channel."""
        async with self._changes.store.database.read() as connection:
            places = await table_rows.open_channels(
                connection, venue.guild_id, venue.parent_id or venue.channel_id
            )
        now, scenes = self._changes.clock(), [news.public for news in await self._at(places)]
        return [
            scene
            for scene in sorted(scenes, key=lambda scene: scene.table.opened_at)
            if (table := scene.table).own_thread
            and table.venue != venue
            and table.stage == "lobby"
            and not table.challenge
            and not is_among(user_id, table.removed)
            and (user_id in table.people or table.free_seats(now, user_id) > 0)
        ]

    async def tables_of(self, guild_id: int, user_id: int) -> list[News]:
        """Where they sit or are invited. Those that wait for them come first, the most pressing on top."""
        async with self._changes.store.database.read() as connection:
            places = await table_rows.open_channels_naming(connection, guild_id, str(user_id))
        own = [
            news
            for news in await self._at(places)
            if user_id in (*news.public.table.people, *news.public.awaited)
        ]
        return sorted(own, key=lambda news: (user_id not in news.public.awaited, news.public.table.deadline))

    async def _at(self, channel_ids: list[int]) -> list[News]:
        found = []
        for channel_id in channel_ids:
            with suppress(Refusal):  # it has just ended
                found.append(self._changes.news_of(await self._changes.load(channel_id)))
        return found
