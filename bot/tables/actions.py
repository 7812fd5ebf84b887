"""Does what people ask for at a table that is open, and looks tables up. Each change returns its news."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.engine.actions import Action, Answer
from bot.engine.refusal import Refusal
from bot.tables.changes import Change, Changes, Repeated
from bot.tables.model import Blockage, Preferences
from bot.tables.scene import Actor, News, Scene
from bot.tables.steps import presence, turns
from bot.tables.steps.step import Step
from bot.tables.storage.cache import TableCache
from bot.tables.storage.people import People
from bot.tables.storage.store import LoadedTable
from data.database import Database
from data.errors import StorageError
from data.rows import honour_rows, table_rows

Rest = TypeVar("Rest")
_LOOK_BACK = 10  # tables, as some were only lobbies


@dataclass(frozen=True, slots=True)
class Move(Generic[Rest]):
    """A move was made, is half made, or is refused: its `outcome` is the action, its rest, or why not."""

    news: News
    outcome: Action | Rest | Refusal
    offers_orders: bool  # which is done once, with a person's first answer


class Tables:
    def __init__(self, changes: Changes, cache: TableCache, people: People, database: Database) -> None:
        self._changes, self._cache, self._people, self._database = changes, cache, people, database
        self._choosing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def act(self, actor: Actor, change: Callable[[Step, int], object]) -> News:
        """`change` is given the step, and the id of whoever asks for it."""
        return await self._changes.act(actor, lambda step: change(step, actor.user_id))

    async def play(
        self, actor: Actor, read: Callable[[Scene], Action | Rest], decision: int | None = None
    ) -> Move[Rest]:
        """Reads a move and makes it, under one lock. A tap also names the decision that it was made for."""
        person, outcomes = actor.user_id, list[Action | Rest | Refusal]()

        def attempt(step: Step) -> None:
            seat = presence.require_cards(step.table, person, actor.table_id)
            if actor.request_id and actor.request_id <= step.table.players[seat].last_move_id:
                raise Repeated
            presence.come_back(step, person)
            try:
                if actor.table_id not in (None, step.table.id):
                    raise Refusal("old_game")
                turns.require_play(step.table)
                if decision not in (None, step.playing.state.decision):
                    raise Refusal("old_tap")
                if isinstance(outcome := read(step.scene(person)), Action):
                    turns.move(step, presence.require_own_seat(step, person), outcome, actor.request_id or 0)
                outcomes.append(outcome)
            except Refusal as refusal:
                outcomes.append(refusal)

        news = await self._changes.act(replace(actor, table_id=None), attempt)
        is_first_answer = isinstance(outcomes[-1], Answer) and news.preferences(person).order is None
        return Move(news, outcomes[-1], is_first_answer and news.public.table.is_open)

    async def note_experience(self, user_id: int, move: Move[Rest]) -> None:
        """Records that somebody has had a first move explained, or standing orders offered."""
        is_first = isinstance(move.outcome, Action) and not isinstance(move.outcome, Answer)
        with suppress(StorageError):  # the move stands, and the same will be said to them again
            if move.offers_orders:
                await self.prefer(user_id, lambda old: replace(old, order=old.order or "ask"))
            elif is_first and (game := move.news.public.game.id) not in self._people.known(user_id).games:
                await self.prefer(
                    user_id, lambda old: replace(old, has_played=True, games=(*old.games, game))
                )

    async def prefer(self, user_id: int, change: Callable[[Preferences], Preferences]) -> None:
        """A new standing order also answers any ask that is waiting for this person."""
        async with self._choosing.setdefault(user_id, asyncio.Lock()):
            old = await self._people.stored(user_id)
            await self._people.save(user_id, new := change(old))
        for channel_id in self._cache.channels_of(user_id) if new.order != old.order else ():
            with suppress(Refusal):
                await self._changes.change(channel_id, turns.give_instant_answers)

    async def attend(self, actor: Actor) -> News:
        """Returns the table at which the actor holds cards, with their seat taken back if they were away."""

        def come_back(step: Step) -> None:
            presence.require_cards(step.table, actor.user_id)
            presence.come_back(step, actor.user_id)

        # Not in the interaction's name, as that may go on to be refused.
        return await self._changes.act(replace(actor, request_id=None), come_back)

    async def current(self, channel_id: int) -> News:
        return await self._changes.current(channel_id)

    async def peek(self, channel_id: int, user_id: int | None) -> Scene:
        """Looks in memory where possible, which is quick enough for autocomplete."""
        saved = self._cache.peek(channel_id)
        news = self._changes.news_of(LoadedTable(saved)) if saved else await self.current(channel_id)
        return news.private(user_id)

    async def ended(self, table_id: str, user_id: int) -> Scene:
        if news := await self._changes.ended(table_id):
            return news.private(user_id)
        raise Refusal("game_forgotten")

    async def last_played_out(self, guild_id: int, channel_id: int) -> Scene | None:
        """Finds the channel's latest game that got as far as the deal, as an onlooker sees it."""
        table_ids = await self._database.query(table_rows.ended_in, guild_id, channel_id, _LOOK_BACK)
        for table_id in table_ids:
            if (news := await self._changes.ended(table_id)) and news.public.cards:
                return news.public
        return None

    async def reconsider(self, guild_id: int) -> None:
        """Looks again at whether each lobby's game will be ranked, and at who wears the crown."""
        champions = await self._database.query(honour_rows.reigning, guild_id)

        def look_again(step: Step) -> None:
            for seat, player in enumerate(step.table.players):
                if player.crowned != (player.user_id in champions):
                    step.update_player(seat, crowned=not player.crowned)
            if not step.series:
                step.touch()

        await self._change_each(guild_id, None, look_again)

    async def turn_out(self, guild_id: int, user_id: int) -> None:
        """Takes somebody out of every lobby. A game that has been dealt goes on."""

        def unseat(step: Step) -> None:
            if step.table.stage == "lobby" and user_id in step.table.people:
                presence.leave(step, user_id)

        await self._change_each(guild_id, None, unseat)

    async def block(self, channel_id: int, why: Blockage) -> None:
        """Stops the clock and keeps the game, because the bot cannot post there."""
        with suppress(Refusal):
            await self._changes.change(channel_id, lambda step: presence.pause(step, "blocked", why))

    async def abandon(self, guild_id: int, within: int | None = None) -> None:
        """Closes the tables of a channel and its threads, or of a whole server, that has gone."""
        await self._change_each(guild_id, within, lambda step: step.close("gone"))

    async def _change_each(self, guild_id: int, within: int | None, change: Change) -> None:
        channel_ids = await self._database.query(table_rows.open_channels, guild_id, within)
        for channel_id in channel_ids:
            with suppress(Refusal):  # it has just ended
                await self._changes.change(channel_id, change)
