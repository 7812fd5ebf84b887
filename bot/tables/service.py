"""What people can do at a table. Each method is one trip to the desk."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.engine.actions import Action
from bot.engine.games import Choices, Game, overlay
from bot.engine.refusal import Refusal
from bot.league.recording import settings_of
from bot.opponents.players import Level
from bot.tables import lobby, presence, turns
from bot.tables.desk import Change, Desk, Repeated
from bot.tables.model import Player, Preferences, Saved, Setup, Table
from bot.tables.scene import Caller, News, Scene, scene_of
from bot.tables.step import Step
from bot.tables.store import Held
from data import table_rows
from data.errors import Conflict


class Tables:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.catalogue = desk.catalogue
        self.pace = desk.pace

    async def with_defaults(self, guild_id: int, game: Game, chosen: Choices) -> Choices:
        """What is left out comes from the server's defaults."""
        async with self._desk.store.database.read() as connection:
            return overlay((await settings_of(connection, guild_id)).defaults.get(game.id, {}), chosen)

    async def start(
        self,
        caller: Caller,
        game: Game,
        choices: Choices,
        *,
        computers: Sequence[Level] = (),
        then: Change | None = None,
    ) -> None:
        desk, channel_id = self._desk, caller.venue.channel_id
        rules, goal = game.resolve(choices)

        def furnish(step: Step) -> None:
            lobby.configure(step, caller.user_id, game, choices)
            for level in computers:
                lobby.seat_computer(step, caller.user_id, level)
            if then:
                then(step)

        def make_way(step: Step) -> None:
            if caller.request_id in step.table.requests:
                raise Repeated
            if step.table.pause in (None, "blocked"):
                raise Refusal("table_exists")
            step.close("replaced")

        replaced = None
        try:
            async with desk.shelf.lock(channel_id):
                await desk.shelf.drop_if_stale(channel_id)
                if await desk.shelf.get(channel_id):
                    replaced = await desk.attempt(channel_id, make_way, None)
                table = Table(
                    id=f"{desk.entropy().getrandbits(60):015x}",
                    venue=caller.venue,
                    setup=Setup(game.key, dict(choices)),
                    rules=rules,
                    goal=goal,
                    turn_seconds=desk.pace.turn,
                    players=(Player(caller.name[: lobby.NAME_LENGTH], caller.user_id),),
                    host=caller.user_id,
                    opened_at=desk.clock(),
                    last_played=await desk.store.last_played(channel_id),
                )
                try:
                    news = await desk.commit(Held(Saved(table)), furnish, replace(caller, table_id=None))
                except Conflict:
                    await desk.attempt(channel_id, make_way, None)
                    raise Refusal("table_exists") from None
        finally:
            if replaced:
                await desk.announcer.announce(replaced)
        assert news
        await caller.announce(news)

    async def rematch(self, caller: Caller, table_id: str, changes: Choices) -> None:
        """Seats only the caller and the computers: nobody is dealt into a ranked game unasked."""
        old = (await self.ended(table_id, caller.user_id)).table
        game = self.catalogue[old.setup.game]
        choices = overlay(old.setup.choices, changes)

        def as_before(step: Step) -> None:
            lobby.mark_casual(step, caller.user_id, old.casual)
            if old.is_solo:
                lobby.deal(step, caller.user_id)

        here = None
        with suppress(Refusal):
            here = (await self.look(caller.venue.channel_id, None)).table
        if here and here.stage == "lobby" and _is_rematch_of(here, old, changes):
            await self.join(replace(caller, table_id=here.id))
        elif here and here.people != [caller.user_id]:  # a stray tap must not close others' paused game
            raise Refusal("table_exists")
        else:
            computers = [player.level for player in old.players if player.level]
            await self.start(caller, game, choices, computers=computers, then=as_before)

    async def join(self, caller: Caller) -> None:
        def sit(step: Step) -> None:
            if presence.is_absent(step.table, caller.user_id):
                presence.come_back(step, caller.user_id)
            else:
                lobby.join(step, caller.user_id, caller.name)

        await self._change(caller, sit)

    async def leave(self, caller: Caller) -> None:
        def get_up(step: Step) -> None:
            presence.leave(step, caller.user_id)
            turns.stand_in(step)

        await self._change(caller, get_up)

    async def deal(self, caller: Caller) -> None:
        await self._change(caller, lambda step: lobby.deal(step, caller.user_id))

    async def end(self, caller: Caller) -> None:
        await self._change(
            caller, lambda step: presence.end(step, caller.user_id, moderator=caller.moderator)
        )

    async def seat_computer(self, caller: Caller, level: Level) -> None:
        await self._change(caller, lambda step: lobby.seat_computer(step, caller.user_id, level))

    async def play_computer(self, caller: Caller) -> None:
        await self._change(caller, lambda step: lobby.play_computer(step, caller.user_id))

    async def remove(self, caller: Caller, who: str) -> None:
        await self._change(caller, lambda step: lobby.remove(step, caller.user_id, who))

    async def mark_casual(self, caller: Caller, casual: bool) -> None:
        await self._change(caller, lambda step: lobby.mark_casual(step, caller.user_id, casual))

    async def configure(self, caller: Caller, decide: Callable[[Table], tuple[Game, Choices]]) -> None:
        await self._change(caller, lambda step: lobby.configure(step, caller.user_id, *decide(step.table)))

    async def move(
        self, caller: Caller, read: Callable[[Scene], Action], decision: int | None = None
    ) -> None:
        """`read` works out the move from the table as it is by then. A tap also names its decision."""

        def act(step: Step) -> None:
            seat = step.seat_of(caller.user_id)
            turns.require_play(step.table)
            if decision not in (None, step.playing.state.decision):
                raise Refusal("old_tap")
            presence.come_back(step, caller.user_id)
            turns.move(step, seat, read(self._scene(step.before, caller.user_id, with_log=False)))

        await self._change(caller, act)

    async def come_back(self, caller: Caller) -> Scene:
        """The table as the caller sees it, with their seat taken back if they were away."""
        channel_id, user_id = caller.venue.channel_id, caller.user_id
        scene = await self.look(channel_id, user_id)
        if presence.is_absent(scene.table, user_id):
            # Not in the caller's name, as the same interaction may go on to make a move.
            news = await self._desk.change(
                channel_id, lambda step: presence.come_back(step, user_id), caller, signed=False
            )
            if news:
                return news.private(user_id)
        return scene

    async def look(self, channel_id: int, user_id: int | None) -> Scene:
        return self._scene((await self._held(channel_id, fresh=True)).saved, user_id)

    async def peek(self, channel_id: int, user_id: int | None) -> Scene:
        """From memory where possible and without the log: quick enough for autocomplete."""
        held = self._desk.shelf.held.get(channel_id) or await self._held(channel_id, fresh=False)
        return self._scene(held.saved, user_id, with_log=False)

    async def current(self, channel_id: int) -> News:
        held = await self._held(channel_id, fresh=True)
        return self._desk.news(held, held.saved)

    async def ended(self, table_id: str, user_id: int) -> Scene:
        held = await self._desk.shelf.ended(table_id)
        if held is None:
            raise Refusal("game_forgotten")
        return self._scene(held.saved, user_id)

    async def preferences(self, user_id: int) -> Preferences:
        return (await self._desk.store.preferences([user_id]))[user_id]

    async def prefer(self, user_id: int, **changes: Any) -> Preferences:
        """A new standing order also answers any ask that is waiting for this person."""
        preferences = replace(await self.preferences(user_id), **changes)
        for channel_id in await self._save_preferences(user_id, preferences):
            with suppress(Refusal):
                await self._desk.change(channel_id, turns.give_instant_answers)
        return preferences

    async def note_orders_offered(self, user_id: int) -> None:
        old = await self.preferences(user_id)
        await self._save_preferences(user_id, replace(old, order=old.order or "ask"))

    async def _save_preferences(self, user_id: int, preferences: Preferences) -> list[int]:
        await self._desk.store.save_preferences(user_id, preferences)
        return self.apply_preferences(user_id, preferences)

    def apply_preferences(self, user_id: int, preferences: Preferences) -> list[int]:
        """Tell the tables in memory where this person sits, and return their channels."""
        found = {place: held for place, held in self._desk.shelf.held.items() if user_id in held.preferences}
        for held in found.values():
            held.preferences[user_id] = preferences
        return list(found)

    def shown(self, news: News, message_id: int | None) -> None:
        table = news.public.table
        self._desk.shelf.mark_shown(table.venue.channel_id, table.id, news.revision, message_id)

    async def block(self, channel_id: int) -> None:
        """The bot may not post here. Stop the clock, and keep the game."""
        with suppress(Refusal):
            await self._desk.change(channel_id, lambda step: presence.pause(step, "blocked"))

    async def abandon(self, guild_id: int, within: int | None = None) -> None:
        """A channel, with its threads, or a whole server has gone."""
        async with self._desk.store.database.read() as connection:
            channel_ids = await table_rows.open_channels(connection, guild_id, within)
        for channel_id in channel_ids:
            with suppress(Refusal):
                await self._desk.change(channel_id, lambda step: step.close("gone"))

    async def _change(self, caller: Caller, change: Change) -> None:
        await self._desk.change(caller.venue.channel_id, change, caller)

    async def _held(self, channel_id: int, *, fresh: bool) -> Held:
        shelf = self._desk.shelf
        async with shelf.lock(channel_id):
            if fresh:
                await shelf.drop_if_stale(channel_id)
            held = await shelf.get(channel_id)
        if held is None:
            raise Refusal("no_game")
        return held

    def _scene(self, saved: Saved, user_id: int | None, *, with_log: bool = True) -> Scene:
        return scene_of(saved, self.catalogue[saved.table.setup.game], user_id, with_log=with_log)


def _is_rematch_of(new: Table, old: Table, changes: Choices) -> bool:
    same = new.setup.game == old.setup.game and new.host in old.people
    return same and all(getattr(new.rules, name) == value for name, value in changes.items())
