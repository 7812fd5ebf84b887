"""What can be done at a table. Each change returns its news, which listeners are told too."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.engine.actions import Action
from bot.engine.games import Choices, Game, overlay
from bot.engine.refusal import Refusal
from bot.league.bars import require_welcome
from bot.league.recording import Venue, settings_of
from bot.league.settings import LeagueSettings
from bot.opponents.players import Level
from bot.tables import ending, lobby, presence, presets, rematch, roll_call, turns
from bot.tables.changes import Change, Changes, Repeated
from bot.tables.erasure import StoredGames
from bot.tables.invitation_log import InvitationLog
from bot.tables.model import Setup, Table
from bot.tables.people import People
from bot.tables.scene import Actor, News, Scene, scene_of
from bot.tables.step import Step
from data import honour_rows, table_rows

_LOOK_BACK = 10  # tables, as some were only lobbies


class Tables:
    def __init__(self, changes: Changes) -> None:
        self._changes = changes
        self.catalogue, self.stored = changes.catalogue, StoredGames(changes)
        self.invitations, self.people = InvitationLog(changes), People(changes)

    def on_end(self, listener: Callable[[Scene], object]) -> None:
        """Hear of each table that is finished or closed. After a crash, one may be told twice."""
        self._changes.news.listen(lambda news: news.public.table.is_open or listener(news.public))

    async def with_defaults(self, guild_id: int, game: Game, chosen: Choices) -> Choices:
        """What is left out comes from the server's defaults."""
        return overlay((await self._settings(guild_id)).defaults.get(game.id, {}), chosen)

    async def open(
        self,
        venue: Venue,
        game: Game,
        choices: Choices,
        people: Mapping[int, str],
        *,
        then: Change | None = None,
        actor: Actor | None = None,
    ) -> News:
        """A lobby for these people, by id and name. The first is the host. No interaction is needed."""
        changes, host = self._changes, next(iter(people))
        rules, goal = game.resolve(choices)
        settings = await self._settings(venue.guild_id)

        def furnish(step: Step) -> None:
            lobby.configure(step, host, game, choices)
            for user_id, name in people.items():
                lobby.join(step, user_id, name)
            if then:
                then(step)

        table = Table(
            id=f"{changes.entropy().getrandbits(60):015x}",
            venue=venue,
            setup=Setup(game.key, dict(choices)),
            rules=rules,
            goal=goal,
            turn_seconds=changes.pace.turn,
            players=(),
            has_server_rules=bool(settings.defaults.get(game.id)),
            host=host,
            opened_at=changes.clock(),
            last_played=await changes.store.last_played(venue.channel_id),
            language=settings.language or (actor.guild_locale if actor else None),
        )
        return await changes.open(table, furnish, actor and replace(actor, table_id=None))

    async def language_of(self, guild_id: int) -> str | None:
        """If its managers have chosen one."""
        return (await self._settings(guild_id)).language

    async def require_welcome(self, actor: Actor) -> None:
        await require_welcome(
            self._changes.store.database, actor.venue.guild_id, actor.user_id, self._changes.clock()
        )

    async def start(self, actor: Actor, game: Game, choices: Choices, *, then: Change | None = None) -> News:
        await self.require_welcome(actor)
        return await self.open(
            actor.venue, game, choices, {actor.user_id: actor.name}, then=then, actor=actor
        )

    async def rematch(self, actor: Actor, table_id: str, changes: Choices, *, harder: bool = False) -> News:
        """Seats the actor and the computers, and invites the others: nobody is dealt in unasked."""
        await self.require_welcome(actor)
        old = (await self.ended(table_id, actor.user_id)).table
        if actor.user_id not in old.people and (old.is_solo or len(old.players) >= old.rules.max_players):
            raise Refusal("not_your_rematch")

        here = None
        with suppress(Refusal):
            here = (await self.current(actor.venue.channel_id)).public.table
        async with self.invitations.recalling(actor, old) as guests:
            # Never over the paused game of others.
            if here is None or (here.pause and here.people == [actor.user_id]):
                game, choices = self.catalogue[old.setup.game], overlay(old.setup.choices, changes)
                furnish = partial(rematch.as_before, old=old, actor=actor, guests=guests, harder=harder)
                try:
                    return await self.start(actor, game, choices, then=furnish)
                except Refusal as refusal:
                    if refusal.reason != "table_exists":  # or somebody else has tapped at the same instant
                        raise
            return await self._changes.act(
                actor, partial(rematch.sit_down_too, old=old, actor=actor, guests=guests)
            )

    async def join(self, actor: Actor) -> News:
        """This also accepts an invitation or a challenge."""

        def sit(step: Step) -> None:
            if actor.user_id in step.table.people:
                presence.require_own_seat(step, actor.user_id)
            if presence.is_absent(step.table, actor.user_id):
                presence.come_back(step, actor.user_id)
            elif actor.user_id in step.table.roll_call:
                roll_call.answer(step, actor.user_id)
            else:
                lobby.join(step, actor.user_id, actor.name)

        table = (await self.peek(actor.venue.channel_id, None)).table
        if actor.user_id not in table.people:
            await self.require_welcome(actor)
        await self.invitations.note_answer(actor, table, "accepted")
        return await self._changes.act(actor, sit)

    async def leave(self, actor: Actor) -> News:
        def get_up(step: Step) -> None:
            presence.leave(step, actor.user_id)
            turns.stand_in(step)

        return await self._changes.act(actor, get_up)

    async def deal(self, actor: Actor) -> News:
        return await self._changes.act(actor, lambda step: lobby.deal(step, actor.user_id))

    async def end(self, actor: Actor) -> News:
        return await self._changes.act(
            actor, lambda step: ending.end(step, actor.user_id, moderator=actor.moderator)
        )

    async def resign(self, actor: Actor) -> News:
        def give_up(step: Step) -> None:
            ending.resign(step, actor.user_id)
            turns.stand_in(step)

        return await self._changes.act(actor, give_up)

    async def seat_computer(self, actor: Actor, level: Level) -> News:
        return await self._changes.act(actor, lambda step: lobby.seat_computer(step, actor.user_id, level))

    async def play_computer(self, actor: Actor) -> News:
        return await self._changes.act(actor, lambda step: lobby.play_computer(step, actor.user_id))

    async def arrange(self, actor: Actor, how: Callable[[Step, int], None]) -> News:
        """`how` is a change that needs only to know who asks for it."""
        return await self._changes.act(actor, lambda step: how(step, actor.user_id))

    async def remove(self, actor: Actor, who: str) -> News:
        return await self._changes.act(actor, lambda step: lobby.remove(step, actor.user_id, who))

    async def mark_casual(self, actor: Actor, casual: bool) -> News:
        return await self._changes.act(actor, lambda step: lobby.mark_casual(step, actor.user_id, casual))

    async def configure(self, actor: Actor, decide: Callable[[Table], tuple[Game, Choices]]) -> News:
        return await self._changes.act(
            actor, lambda step: lobby.configure(step, actor.user_id, *decide(step.table))
        )

    async def use_preset(self, actor: Actor, name: str) -> News:
        defaults = (await self._settings(actor.venue.guild_id)).defaults

        def use(step: Step) -> None:
            game, last = self.catalogue[step.table.setup.game], step.table.last_played
            if name == presets.LAST_PLAYED and last:
                game = self.catalogue[last.game]
                lobby.configure(step, actor.user_id, game, last.choices)
            else:
                presets.apply_preset(step, actor.user_id, game, name, defaults.get(game.id, {}))
            step.update(has_server_rules=bool(defaults.get(game.id)))

        return await self._changes.act(actor, use)

    async def change_game(self, actor: Actor, game: Game) -> News:
        defaults = (await self._settings(actor.venue.guild_id)).defaults

        def change(step: Step) -> None:
            old, own = step.table.setup, defaults.get(game.id, {})
            choices = presets.for_another_game(
                old.choices, defaults.get(self.catalogue[old.game].id, {}), own
            )
            lobby.configure(step, actor.user_id, game, old.choices if old.game == game.key else choices)
            step.update(has_server_rules=bool(own))

        return await self._changes.act(actor, change)

    async def withdraw_vote(self, actor: Actor) -> News:
        def withdraw(step: Step) -> None:
            if actor.user_id not in step.table.votes:
                raise Refusal("no_vote")
            ending.withdraw_vote(step, actor.user_id)

        return await self._changes.act(actor, withdraw)

    async def play(self, actor: Actor, action: Action, decision: int | None = None) -> News:
        """A tap also names the decision that it was made for."""

        def act(step: Step) -> None:
            seat = presence.require_own_seat(step, actor.user_id)
            turns.require_play(step.table)
            if decision not in (None, step.playing.state.decision):
                raise Refusal("old_tap")
            presence.come_back(step, actor.user_id)
            turns.move(step, seat, action)

        return await self._changes.act(actor, act)

    async def attend(self, actor: Actor, *, verify: bool = True) -> News:
        """The table as it stands, with the actor's seat taken back if they were away.

        Without `verify` memory serves, which another process may have left behind.
        """
        news = self._changes.news_of(await self._changes.load(actor.venue.channel_id, verify=verify))
        if actor.request_id in news.public.table.requests:
            raise Repeated
        if not presence.is_absent(news.public.table, actor.user_id):
            return news
        # Not in the interaction's name, as that may go on to make a move.
        unsigned = replace(actor, request_id=None, table_id=None)
        return await self._changes.act(unsigned, lambda step: presence.come_back(step, actor.user_id))

    async def current(self, channel_id: int) -> News:
        return self._changes.news_of(await self._changes.load(channel_id))

    async def peek(self, channel_id: int, user_id: int | None) -> Scene:
        """From memory where possible and without the log: quick enough for autocomplete."""
        saved = (self._changes.cache.tables.get(channel_id) or await self._changes.load(channel_id)).saved
        return scene_of(saved, self.catalogue[saved.table.setup.game], user_id, with_log=False)

    async def ended(self, table_id: str, user_id: int) -> Scene:
        loaded = await self._changes.cache.ended(table_id)
        if loaded is None:
            raise Refusal("game_forgotten")
        return self._changes.news_of(loaded).private(user_id)

    async def last_played_out(self, venue: Venue) -> Scene | None:
        """The channel's latest game that got as far as the deal, as an onlooker sees it."""
        async with self._changes.store.database.read() as connection:
            table_ids = await table_rows.ended_in(connection, venue.guild_id, venue.channel_id, _LOOK_BACK)
        for table_id in table_ids:
            if (loaded := await self._changes.cache.ended(table_id)) and loaded.saved.series:
                return self._changes.news_of(loaded).public
        return None

    async def note_hint(self, channel_id: int) -> News | None:
        """The solo ladder counts such games apart."""
        return await self._changes.change(
            channel_id,
            lambda step: step.update(hinted=True) if step.table.is_solo and not step.table.hinted else None,
        )

    async def reconsider(self, guild_id: int) -> None:
        """Whether a lobby's game will be ranked, or who wears the crown, may have changed."""
        async with self._changes.store.database.read() as connection:
            champions = await honour_rows.reigning(connection, guild_id)

        def look_again(step: Step) -> None:
            for seat, player in enumerate(step.table.players):
                if player.crowned != (player.user_id in champions):
                    step.update_player(seat, crowned=not player.crowned)
            if not step.series:
                step.update()

        await self._change_each(guild_id, None, look_again)

    async def turn_out(self, guild_id: int, user_id: int) -> None:
        """Takes somebody out of every lobby. A game that has been dealt goes on."""

        def unseat(step: Step) -> None:
            if step.table.stage == "lobby" and user_id in step.table.people:
                presence.leave(step, user_id)

        await self._change_each(guild_id, None, unseat)

    async def block(self, channel_id: int) -> None:
        """The bot may not post here. Stop the clock, and keep the game."""
        with suppress(Refusal):
            await self._changes.change(channel_id, lambda step: presence.pause(step, "blocked"))

    async def abandon(self, guild_id: int, within: int | None = None) -> None:
        """A channel, with its threads, or a whole server has gone."""
        await self._change_each(guild_id, within, lambda step: step.close("gone"))

    async def _change_each(self, guild_id: int, within: int | None, change: Change) -> None:
        async with self._changes.store.database.read() as connection:
            channel_ids = await table_rows.open_channels(connection, guild_id, within)
        for channel_id in channel_ids:
            with suppress(Refusal):  # it has just ended
                await self._changes.change(channel_id, change)

    async def _settings(self, guild_id: int) -> LeagueSettings:
        async with self._changes.store.database.read() as connection:
            return await settings_of(connection, guild_id)
