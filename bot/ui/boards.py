"""The announcer: keeps each channel's table message, and its players' open hands, up to date."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.engine.refusal import Refusal
from bot.tables.scene import News, Scene
from bot.tables.service import Tables
from bot.timing import MINUTE, Alarms, Background, Clock
from bot.ui.exchange import NO_PINGS, Exchange, Redraw, pings
from bot.ui.layout import View, note
from bot.ui.lingo import Lingos
from bot.ui.screens.hand import hand_screen
from bot.ui.screens.lobby import dealt_screen
from bot.ui.stage import Panel, Stage, public_screen
from bot.ui.trouble import DISCORD_FAULTS, classify, describe
from bot.ui.words import say
from data.errors import StorageError

log = logging.getLogger(__name__)

_LONGEST_RETRY = 120
_LAST_SWEEP_AFTER = 2 * MINUTE


class Boards:
    tables: Tables  # set once they exist, as they need an announcer first

    def __init__(self, client: discord.Client, lingos: Lingos, clock: Clock, edit_interval: float) -> None:
        self._client, self._lingos, self._clock, self._edit_interval = client, lingos, clock, edit_interval
        self._stages: dict[int, Stage] = {}
        self._later: Alarms[Stage] = Alarms(clock, self._catch_up_unprompted)
        self._background = Background()
        self.failures = 0

    async def announce(self, news: News) -> None:
        self._background.run(self._catch_up_unprompted(self._offer(news, unprompted=True)))

    async def announce_quietly(self, news: News) -> None:
        """For a change whose interaction is answered in some other way."""
        self._background.run(self._catch_up(self._offer(news)))

    async def announce_now(self, news: News) -> None:
        """So that a private answer which follows lands below the table."""
        await self._catch_up(self._offer(news))

    async def reply(self, news: News, exchange: Exchange, *, keep: bool = True) -> None:
        """Answer a command with the table itself, in one request."""
        stage = self._offer(news)
        async with stage.lock:
            since = stage.story_start(news.public, new_message=True, is_reply=keep)
            lobby = self._lobby_left_behind(stage, news)
            posted = await exchange.say_aloud(self._screen(news, since), stage.to_ping(news))
            if posted is None:
                stage.must_post = True
            else:
                self._record(stage, news, since, posted, keep=keep)
                await self._shrink_lobby(news, lobby)
        # A move costs one request, so its prompt stays until a tap has a request to spare.
        await self._catch_up(stage, sweep=0 if keep and not news.public.table.closure else 1)

    async def tap(self, news: News, exchange: Exchange) -> None:
        """Answer a tap on a public message, by redrawing that very message if that will do."""
        stage = self._offer(news)
        if exchange.tapped == stage.message_id and not stage.lock.locked():
            async with stage.lock:
                if not stage.needs_new_message(news := stage.news):
                    since = stage.story_start(news.public, new_message=False)
                    if await exchange.replace(self._screen(news, since)):
                        stage.edited_at = self._clock()
                        self._record(stage, news, since, None)
        await exchange.defer()
        await self._catch_up(stage)

    async def tap_in_hand(self, news: News, exchange: Exchange, *, offer_orders: bool) -> None:
        """Answer with the caller's own hand first, then see to the table."""
        stage, person = self._offer(news), exchange.interaction.user.id
        stage.panels.pop(person, None)
        view = hand_screen(news.private(person), self._lingos[news.public.game], offer_orders=offer_orders)
        self._watch(stage, news.public, exchange, await exchange.show(view), offer_orders)
        # With nobody new to act a tap has two requests, so another's hand waits for `tidy`.
        await self._catch_up(stage, only=person if news.public.acting == [person] else None)

    async def watch(self, scene: Scene, exchange: Exchange, redraw: Redraw | None) -> None:
        """Remember an open hand, to redraw it later: at once, if the table has moved on meanwhile."""
        channel_id = scene.table.venue.channel_id
        if channel_id not in self._stages:
            with suppress(Refusal, StorageError):
                news = await self.tables.current(channel_id)
                if channel_id not in self._stages:
                    self._offer(news).shown = news.revision
        if stage := self._stages.get(channel_id):
            self._watch(stage, scene, exchange, redraw)
            await self._redraw_panels(stage, exchange.interaction.user.id)

    def unwatch(self, channel_id: int, person: int) -> None:
        if stage := self._stages.get(channel_id):
            stage.panels.pop(person, None)

    def _watch(
        self, stage: Stage, scene: Scene, exchange: Exchange, redraw: Redraw | None, offers: bool = False
    ) -> None:
        if redraw and stage.news.public.table.id == scene.table.id:
            person, question = exchange.interaction.user.id, scene.view.question
            waiting = question is not None and question.ask.seat == scene.table.seat_of(person)
            stage.panels[person] = Panel(redraw, self._clock(), scene.view.decision, waiting, offers)
            exchange.slim()

    async def tidy(self, channel_id: int) -> None:
        """Spend a cheap tap's spare request on a hand or a prompt that has been left behind."""
        if stage := self._stages.get(channel_id):
            await self._sweep(stage, 1 - await self._redraw_panels(stage))

    async def caught_up(self, channel_id: int) -> None:
        await asyncio.sleep(0)  # lets a task that `announce` has just begun take the lock
        if stage := self._stages.get(channel_id):
            async with stage.lock:
                pass

    async def report_unreadable(self, channel_id: int) -> None:
        self.forget(channel_id)
        with suppress(*DISCORD_FAULTS):
            await self._client.get_partial_messageable(channel_id).send(view=note(say("table.unreadable")))

    def forget(self, channel_id: int) -> None:
        self._stages.pop(channel_id, None)

    async def stop(self, patience: float) -> None:
        await asyncio.gather(self._later.stop(patience), self._background.stop(patience))

    def _offer(self, news: News, *, unprompted: bool = False) -> Stage:
        table = news.public.table
        stage = self._stages.get(table.venue.channel_id)
        if stage is None or stage.news.public.table.id != table.id:
            stage = Stage.following(news)
            if table.is_open:
                self._stages[table.venue.channel_id] = stage
        elif news.revision > stage.news.revision + 1:
            stage.message_id = news.message_id or stage.message_id  # another process has had the table
        stage.offer(news, self._clock(), unprompted=unprompted)
        return stage

    def _screen(self, news: News, since: int) -> View:
        return public_screen(news, self._lingos[news.public.game], since)

    def _message(self, stage: Stage, message_id: int) -> discord.PartialMessage:
        return self._channel(stage.news).get_partial_message(message_id)

    def _channel(self, news: News) -> discord.PartialMessageable:
        venue = news.public.table.venue
        return self._client.get_partial_messageable(venue.channel_id, guild_id=venue.guild_id)

    async def _catch_up_unprompted(self, stage: Stage) -> None:
        if await self._catch_up(stage, sweep=0):
            self._client.dispatch("unprompted_post")
        await self._sweep(stage, len(stage.litter))

    async def _catch_up(self, stage: Stage, sweep: int = 1, only: int | None = None) -> bool:
        """Draw the newest news, if it has not been. Returns whether anything was drawn."""
        before = stage.message_id
        async with stage.lock:
            drawn = (stage.shown < stage.news.revision or stage.must_post) and await self._draw_or_plan(stage)
        redrawn = await self._redraw_panels(stage, only)
        if stage.message_id != before or not drawn:
            await self._sweep(stage, sweep - redrawn)
        table = stage.news.public.table
        if not table.is_open and stage.shown == stage.news.revision:
            if self._stages.get(table.venue.channel_id) is stage:
                self.forget(table.venue.channel_id)
            if stage.litter and stage not in self._later:
                self._later.set(stage, self._clock() + _LAST_SWEEP_AFTER)
        return bool(drawn or redrawn)

    async def _draw_or_plan(self, stage: Stage) -> bool:
        news, table = stage.news, stage.news.public.table
        if table.pause == "blocked" or table.closure == "gone":
            self._give_up(stage)
            return False
        if (
            not stage.needs_new_message(news)
            and (free_at := stage.edited_at + self._edit_interval) > self._clock() + 0.001
        ):
            self._later.set(stage, free_at)
            return False
        try:
            await self._draw(stage, news)
        except DISCORD_FAULTS as error:
            self._cope(stage, error)
            return False
        return True

    async def _draw(self, stage: Stage, news: News) -> None:
        if stage.message_id and not stage.needs_new_message(news):
            since = stage.story_start(news.public, new_message=False)
            stage.edited_at = self._clock()
            try:
                await self._message(stage, stage.message_id).edit(
                    view=self._screen(news, since), allowed_mentions=NO_PINGS
                )
                return self._record(stage, news, since, None)
            except discord.HTTPException as error:
                if classify(error) != "message_unusable":
                    raise
                stage.message_id = None
        since = stage.story_start(news.public, new_message=True)
        lobby = self._lobby_left_behind(stage, news)
        message = await self._channel(news).send(
            view=self._screen(news, since),
            allowed_mentions=pings(stage.to_ping(news)),
            # Discord drops a repeat of the same nonce, which makes a retry safe.
            nonce=f"{news.public.table.id}{news.revision:x}-{(stage.message_id or 0) % 4096:x}",
        )
        self._record(stage, news, since, message.id)
        return await self._shrink_lobby(news, lobby)

    def _record(
        self, stage: Stage, news: News, since: int, posted: int | None, *, keep: bool = False
    ) -> None:
        stage.record(news, since, posted, keep=keep)
        self.tables.shown(news, stage.message_id)

    def _give_up(self, stage: Stage) -> None:
        stage.shown, stage.must_post, stage.prompted = stage.news.revision, False, frozenset()
        self.tables.shown(stage.news, stage.message_id)

    def _cope(self, stage: Stage, error: BaseException) -> None:
        venue, trouble = stage.news.public.table.venue, classify(error)
        self.failures += 1
        level = logging.ERROR if trouble == "rejected" else logging.WARNING
        log.log(level, "Could not show the table in channel %s: %s", venue.channel_id, describe(error))
        if trouble == "passing":
            stage.failures += 1
            self._later.set(stage, self._clock() + min(_LONGEST_RETRY, 3 * 2**stage.failures))
            return
        self._give_up(stage)
        if stage.news.public.table.is_open and trouble in ("channel_gone", "forbidden"):
            self._background.run(
                self._stop_table(venue.guild_id, venue.channel_id, gone=trouble == "channel_gone")
            )

    async def _stop_table(self, guild_id: int, channel_id: int, *, gone: bool) -> None:
        with suppress(StorageError):  # the next announcement will meet the same trouble, and try again
            await (self.tables.abandon(guild_id, channel_id) if gone else self.tables.block(channel_id))

    def _lobby_left_behind(self, stage: Stage, news: News) -> int | None:
        return stage.message_id if stage.hand_number == 0 and news.public.cards else None

    async def _shrink_lobby(self, news: News, message_id: int | None) -> None:
        if message_id:
            view = dealt_screen(news.public, self._lingos[news.public.game])
            with suppress(*DISCORD_FAULTS):
                await (
                    self._channel(news)
                    .get_partial_message(message_id)
                    .edit(view=view, allowed_mentions=NO_PINGS)
                )

    async def _redraw_panels(self, stage: Stage, only: int | None = None) -> int:
        stale = [person for person in stage.stale_panels(self._clock()) if only in (None, person)]
        for person in stale:
            if panel := stage.panels.get(person):
                scene = stage.news.private(person)
                panel.decision, panel.waiting = (
                    scene.view.decision,
                    panel.waiting and scene.view.question is not None,
                )
                await panel.redraw(
                    hand_screen(scene, self._lingos[scene.game], offer_orders=panel.offers_orders)
                )
        return len(stale)

    async def _sweep(self, stage: Stage, most: int) -> None:
        for _ in range(most):
            if stage.litter:
                with suppress(*DISCORD_FAULTS):
                    await self._message(stage, stage.litter.pop()).delete()
