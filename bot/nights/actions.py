"""Does what people can do about a night. Each change returns the night as it then stands."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.engine.games import GOAL_OPTIONS, Choices, Game
from bot.engine.refusal import Refusal
from bot.league.bars import require_welcome
from bot.league.recording import Venue, settings_of
from bot.nights import course, entrants, planning
from bot.nights.model import LONGEST_NOTICE, LONGEST_TURN, MOST_ROUNDS, SHORTEST_NOTICE, Night
from bot.nights.planning import ClockTime
from bot.nights.seating import MOST_AT_A_TABLE
from bot.nights.store import NightStore
from bot.tables.changes import Repeated
from bot.tables.model import Pace, Setup
from bot.tables.scene import Actor
from bot.tables.steps.step import Entropy
from bot.timing import Clock
from data.database import Database
from data.errors import Unconfirmed
from data.masking import new_alias

_REMEMBERED_REQUESTS = 64  # everybody may tap at once


@dataclass(eq=False)
class Nights:
    _store: NightStore
    _database: Database
    _clock: Clock
    _pace: Pace
    _entropy: Entropy

    async def start(
        self,
        actor: Actor,
        game: Game,
        defaults: Choices,
        rounds: int,
        start: int | ClockTime,
        language: str,
        *,
        joins: bool = True,
    ) -> Night:
        """Opens a night of single hands, with turns that suit an evening. `start` may be in seconds."""
        await self._require_welcome(actor)
        if game.base.teams:
            raise Refusal("needs_teams")
        if not 1 <= rounds <= MOST_ROUNDS:
            raise Refusal("night_rounds", most=MOST_ROUNDS)
        if isinstance(start, int) and not SHORTEST_NOTICE <= start <= LONGEST_NOTICE:
            raise Refusal("night_notice")
        choices = {name: value for name, value in defaults.items() if name not in GOAL_OPTIONS}
        if int(choices.get("turn_seconds", self._pace.turn)) > LONGEST_TURN:
            choices["turn_seconds"] = LONGEST_TURN
        now = self._clock()
        night = Night(
            id=f"{self._entropy().getrandbits(60):015x}",
            venue=actor.venue,
            setup=Setup(game.key, choices),
            seats=min(MOST_AT_A_TABLE, game.resolve(choices)[0].max_players),
            length=rounds,
            host=actor.user_id * joins,
            entrants=(),
            deadline=now,
            language=language,
        )
        if isinstance(start, int):
            night = planning.in_seconds(night, start, now)
        else:
            night = planning.at_clock_time(night, start, await self._zone(actor.venue.guild_id), now)
        night = _signed(entrants.join(night, actor.user_id, actor.name, now) if joins else night, actor)
        try:
            if await self._store.add(night, actor.request_id):
                return night
        except Unconfirmed:
            self._store.changed.tell(night.id)
            raise
        if any(actor.request_id in each.requests for each in await self.open_in(actor.venue.guild_id)):
            raise Repeated
        await self.redraw(await self.at(actor.venue))
        raise Refusal("night_exists")

    async def at(self, venue: Venue) -> Night:
        return await self._store.latest_in(venue)

    async def open_in(self, guild_id: int) -> list[Night]:
        return await self._store.open_in(guild_id)

    async def get(self, night_id: str) -> Night:
        return await self._store.get(night_id)

    async def naming(self, user_id: int) -> list[Night]:
        return await self._store.naming(user_id)

    async def join(self, actor: Actor, night_id: str) -> Night:
        await self._require_welcome(actor)
        join = partial(entrants.join, user_id=actor.user_id, name=actor.name)
        return await self._act(actor, night_id, lambda night: join(night, now=self._clock()))

    async def leave(self, actor: Actor, night_id: str) -> Night:
        return await self._act(actor, night_id, partial(entrants.leave, user_id=actor.user_id))

    async def remove(self, actor: Actor, night_id: str, user_id: int) -> Night:
        return await self._act(actor, night_id, partial(entrants.remove, user_id=user_id), as_host=True)

    async def deal(self, actor: Actor, night_id: str) -> Night:
        def begin(night: Night) -> Night:
            if (entrant := night.entrant(actor.user_id)) and not entrant.out:  # they are plainly here
                night = entrants.join(night, actor.user_id, actor.name, self._clock())
            return course.deal(night, self._clock(), self._entropy())

        return await self._act(actor, night_id, begin, as_host=True)

    async def stop(self, actor: Actor, night_id: str, number: int, table_id: str | None) -> Night:
        """Has one table of round `number`, or all that are left of it, scored as they stand."""

        def mark(night: Night) -> Night:
            stopped = course.stop(night, table_id, actor.user_id) if number == len(night.rounds) else night
            if stopped != night:
                return stopped
            raise Refusal("night_scored")

        return await self._act(actor, night_id, mark, as_host=True)

    async def end(self, actor: Actor, night_id: str) -> Night:
        return await self._act(actor, night_id, partial(course.end, by=actor.user_id), as_host=True)

    async def move(self, actor: Actor, night_id: str, minute: int) -> Night:
        """Has a night begin at a time of day, in place of the length of time that was understood."""
        zone = await self._zone(actor.venue.guild_id)

        def retime(night: Night) -> Night:
            if night.stage != "signup" or night.weekly:
                raise Refusal("night_not_ahead")
            moved = planning.at_clock_time(night, ClockTime(minute), zone, self._clock())
            return moved.with_posted(reminded=False)

        return await self._act(actor, night_id, retime, as_host=True)

    async def skip(self, actor: Actor, night_id: str) -> Night:
        return await self._act(actor, night_id, course.skip, as_host=True)

    async def stop_repeating(self, actor: Actor, night_id: str) -> Night:
        return await self._act(actor, night_id, course.stop_repeating, as_host=True)

    async def redraw(self, night: Night) -> None:
        """Only an edit can find out that its message has been deleted, and so have it posted again."""
        if night.stage != "over":
            await self._store.change(night.id, lambda night: night.with_posted(checksum=None))

    async def redraw_all(self, guild_id: int) -> None:
        for night in await self.open_in(guild_id):
            self._store.changed.tell(night.id)

    async def abandon(self, guild_id: int, channel_id: int | None = None) -> None:
        """A night whose channel has gone is scored as it stands. One whose server has gone is called off."""
        for night in await self.open_in(guild_id):
            if channel_id in (None, night.venue.channel_id):
                await self._store.change(night.id, course.lose_channel if channel_id else course.call_off)

    async def entered_by(self, guild_id: int, user_id: int) -> list[Night]:
        nights = await self.open_in(guild_id)
        return [night for night in nights if any(each.user_id == user_id for each in night.present)]

    async def turn_out(self, guild_id: int, user_id: int) -> None:
        for night in await self.entered_by(guild_id, user_id):
            with suppress(Refusal):  # they have just left
                await self._store.change(night.id, partial(entrants.leave, user_id=user_id))

    async def erase(self, user_id: int, name: str) -> list[Night]:
        """They leave any night. Returns those that keep their scores, under `name` and a new id."""
        erase = partial(entrants.erased, user_id=user_id, name=name)
        nights = await self._store.naming(user_id)
        return [await self._store.change(each.id, partial(erase, alias=new_alias())) for each in nights]

    async def _zone(self, guild_id: int) -> str:
        settings = await self._database.query(settings_of, guild_id)
        if not settings.knows_zone:
            raise Refusal("no_zone")
        return settings.time_zone

    async def _require_welcome(self, actor: Actor) -> None:
        await require_welcome(self._database, actor.venue.guild_id, actor.user_id, self._clock())

    async def _act(
        self, actor: Actor, night_id: str, change: Callable[[Night], Night], *, as_host: bool = False
    ) -> Night:
        def judge(night: Night) -> Night:
            if actor.request_id in night.requests:
                raise Repeated
            require_open(night)
            if as_host:
                require_host(night, actor)
            return _signed(course.advance(change(night), self._clock(), self._entropy()), actor)

        try:
            return await self._store.change(night_id, judge)
        except Unconfirmed:
            self._store.changed.tell(night_id)
            raise


def require_open(night: Night) -> None:
    if night.stage == "over":
        raise Refusal("night_over")


def require_host(night: Night, actor: Actor) -> None:
    if night.weekly and night.is_planned and not actor.moderator:
        raise Refusal("night_weekly_host")
    if actor.user_id != night.host and not actor.moderator:
        raise Refusal("night_host_only", host=night.host) if night.host > 0 else Refusal("night_no_host")


def _signed(night: Night, actor: Actor) -> Night:
    if actor.request_id is None:
        return night
    return replace(night, requests=(*night.requests[1 - _REMEMBERED_REQUESTS :], actor.request_id))
