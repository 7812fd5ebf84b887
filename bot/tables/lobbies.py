"""Opens tables and gets people to them: starting, joining, inviting, rematches, and finding a seat."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.engine.games import Catalogue, Choices, Game
from bot.engine.refusal import Refusal
from bot.league.bars import require_welcome
from bot.league.recording import Venue
from bot.league.reports import Reports
from bot.tables.changes import Change, Changes
from bot.tables.model import Setup, Table
from bot.tables.scene import Actor, News, Scene
from bot.tables.steps import inviting, lobby, presence, presets, rematch, roll_call
from bot.tables.steps.step import Step
from bot.tables.storage.invitation_log import InvitationLog
from bot.tables.storage.store import Store
from bot.timing import Clock
from data.database import Database
from data.masking import is_among
from data.rows import table_rows


@dataclass(eq=False)
class Lobbies:
    _changes: Changes
    _store: Store
    _invitations: InvitationLog
    _reports: Reports
    _database: Database
    _catalogue: Catalogue
    _clock: Clock

    async def defaults(self, guild_id: int, game: Game) -> Choices:
        """Returns the rules that a server's managers have chosen for a game."""
        return (await self._reports.settings(guild_id)).defaults.get(game.id, {})

    async def open(
        self,
        venue: Venue,
        game: Game,
        setup: Setup,
        people: Mapping[int, str],
        *,
        then: Change | None = None,
        actor: Actor | None = None,
    ) -> News:
        """Opens a lobby for these people, by id and name. The first is the host."""
        host, settings = next(iter(people)), await self._reports.settings(venue.guild_id)

        def furnish(step: Step) -> None:
            step.table = replace(step.table, id=f"{step.entropy().getrandbits(60):015x}")
            lobby.configure(step, host, game, setup)
            for user_id, name in people.items():
                lobby.join(step, user_id, name)
            if then:
                then(step)

        rules, goal = game.resolve(setup.choices)
        table = Table(
            id="",
            venue=venue,
            setup=setup,
            rules=rules,
            goal=goal,
            turn_seconds=0,
            players=(),
            has_server_rules=bool(settings.defaults.get(game.id)),
            host=host,
            opened_at=self._clock(),
            last_played=await self._store.last_played(venue.channel_id),
            language=settings.language or (actor.guild_locale if actor else None),
        )
        return await self._changes.open(table, furnish, actor and replace(actor, table_id=None))

    async def require_welcome(self, actor: Actor) -> None:
        await require_welcome(self._database, actor.venue.guild_id, actor.user_id, self._clock())

    async def start(self, actor: Actor, game: Game, typed: Choices, *, then: Change | None = None) -> News:
        await self.require_welcome(actor)
        setup = presets.first_setup(game, await self.defaults(actor.venue.guild_id, game), typed)
        return await self.open(actor.venue, game, setup, {actor.user_id: actor.name}, then=then, actor=actor)

    async def rematch(
        self, actor: Actor, table_id: str, preset: str | None = None, *, harder: bool = False
    ) -> News:
        """Seats the actor and the computers, and invites the others: nobody is dealt in unasked."""
        await self.require_welcome(actor)
        if not (ended := await self._changes.ended(table_id)):
            raise Refusal("game_forgotten")
        old = ended.public.table
        if actor.user_id not in old.people and (old.is_solo or len(old.players) >= old.rules.max_players):
            raise Refusal("not_your_rematch")
        game, setup = ended.public.game, replace(old.setup, dropped=())
        setup = presets.with_preset(setup, game, preset, {}) if preset else setup
        host = {actor.user_id: actor.name}
        here = [news.public.table for news in await self._at([actor.venue.channel_id])]
        async with self._invitations.recalling(actor, old) as guests:
            # Never over the paused game of others.
            if all(table.pause and table.people == [actor.user_id] for table in here):
                furnish = partial(rematch.as_before, old=old, actor=actor, guests=guests, harder=harder)
                try:
                    return await self.open(actor.venue, game, setup, host, then=furnish, actor=actor)
                except Refusal as refusal:
                    if refusal.reason != "table_exists":  # or somebody else has tapped at the same instant
                        raise
            wanted = game.presets[preset] if preset else {}
            sit = partial(rematch.sit_down_too, old=old, actor=actor, guests=guests, wanted=wanted)
            return await self._changes.act(actor, sit)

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

        table = (await self._changes.load(actor.venue.channel_id)).saved.table
        if actor.user_id not in table.people:
            await self.require_welcome(actor)
        await self._invitations.note_answer(actor, table, "accepted")
        return await self._changes.act(actor, sit)

    async def use_preset(self, actor: Actor, name: str) -> News:
        defaults = (await self._reports.settings(actor.venue.guild_id)).defaults

        def use(step: Step) -> None:
            game, last = step.game, step.table.last_played
            if name == presets.LAST_PLAYED and last:
                game = self._catalogue[last.game]
                lobby.configure(step, actor.user_id, game, last)
                lobby.mark_casual(step, actor.user_id, last.casual)
            else:
                lobby.use_preset(step, actor.user_id, name, defaults.get(game.id))
            step.table = replace(step.table, has_server_rules=bool(defaults.get(game.id)))

        return await self._changes.act(actor, use)

    async def change_game(self, actor: Actor, game: Game) -> News:
        own = await self.defaults(actor.venue.guild_id, game)

        def change(step: Step) -> None:
            old = step.table.setup
            setup = old if old.game == game.key else presets.for_another_game(old, game, own)
            lobby.configure(step, actor.user_id, game, setup)
            step.table = replace(step.table, has_server_rules=bool(own))

        return await self._changes.act(actor, change)

    async def invite(self, actor: Actor, guests: Mapping[int, str]) -> News:
        invite = partial(inviting.invite, kind="invitation", sender_id=actor.user_id, guests=guests)
        await self._changes.rehearse(actor, invite)  # the table's reasons come before the log's
        async with self._invitations.sending(actor, guests):
            return await self._changes.act(actor, invite)

    async def decline(self, actor: Actor) -> News:
        table = (await self._changes.load(actor.venue.channel_id)).saved.table
        await self._invitations.note_answer(actor, table, "declined")
        return await self._changes.act(actor, lambda step: inviting.decline(step, actor.user_id))

    async def require_movable(self, actor: Actor) -> Scene:
        await self._changes.rehearse(actor, lambda step: lobby.move_away(step, actor.user_id, 0))
        return (await self._changes.current(actor.venue.channel_id)).public

    async def move(self, actor: Actor, thread: Venue) -> tuple[News, News]:
        """Moves a whole lobby to a thread, and returns the news of the old table and of the new."""
        leave = partial(lobby.move_away, user_id=actor.user_id, thread_id=thread.channel_id)
        closed = await self._changes.act(actor, leave)
        assert closed.earlier_table
        table = replace(closed.earlier_table, venue=thread, own_thread=True, requests=())

        def furnish(step: Step) -> None:
            step.table = replace(step.table, id=f"{step.entropy().getrandbits(60):015x}")

        return closed, await self._changes.open(table, furnish)

    async def open_to_all(self, guild_id: int) -> list[News]:
        """Lists a server's lobbies that have a seat for anybody, oldest first."""
        places = await self._database.query(table_rows.open_channels_naming, guild_id, '"stage":"lobby"')
        found = [news for news in await self._at(places) if news.public.table.takes_anyone(self._clock())]
        return sorted(found, key=lambda news: news.public.table.opened_at)

    async def recent_results(self, guild_id: int, user_id: int, most: int) -> list[tuple[News, float]]:
        """Lists a person's latest games that are over, with when each ended."""
        ended = await self._database.query(table_rows.ended_naming, guild_id, str(user_id), 4 * most)
        found = [(await self._changes.ended(table_id), at) for table_id, at in ended]
        dealt = [(news, at) for news, at in found if news and news.public.cards]
        return [(news, at) for news, at in dealt if user_id in news.public.table.people][:most]

    async def beside(self, venue: Venue, user_id: int) -> list[Scene]:
        """Lists the lobbies with a seat for this person, in the threads that the bot opened here."""
        within = venue.parent_id or venue.channel_id
        places = await self._database.query(table_rows.open_channels, venue.guild_id, within)
        now, scenes = self._clock(), [news.public for news in await self._at(places)]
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
        """Lists where they sit or are invited. Those that wait for them come first, soonest on top."""
        places = await self._database.query(table_rows.open_channels_naming, guild_id, str(user_id))
        found = await self._at(places)
        own = [news for news in found if user_id in (*news.public.table.people, *news.public.awaited)]
        return sorted(own, key=lambda news: (user_id not in news.public.awaited, news.public.table.deadline))

    async def _at(self, channel_ids: list[int]) -> list[News]:
        found = []
        for channel_id in channel_ids:
            with suppress(Refusal):  # there is none, or it has just ended
                found.append(await self._changes.current(channel_id))
        return found
