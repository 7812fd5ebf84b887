"""Many tables played over the loopback Discord, and the audit of what a crash did to them."""

import asyncio
import re
from collections import defaultdict
from contextlib import asynccontextmanager, suppress

from sqlalchemy import func, select

from bot.client import LibraryClock
from bot.config.database_address import parse_address
from bot.engine.events import Asked
from bot.engine.games import Catalogue
from bot.engine.play import legal_actions
from bot.engine.view import view_of
from bot.tables.storage.store import Store
from data.database import Database
from data.rows import table_rows
from data.schema import entries, results, standings, tables
from tests.kit.loopback import UNTHROTTLED, until
from tests.kit.positions import RANKS


class Crowd:
    """Players who look up their cards in the database, and type /ask."""

    def __init__(self, discord, database):
        self.discord, self.database = discord, database
        self.store = Store(database, Catalogue(), LibraryClock())
        self.sent = defaultdict(list)  # by table: each ask, and its interaction
        self._games = defaultdict(int)

    async def saved(self, channel_id):
        async with self.database.read() as connection:
            row = await table_rows.open_in(connection, channel_id)
        return row and self.store.decode(row).saved

    async def asks(self, channel_id):
        return sum(isinstance(event, Asked) for event in (await self.saved(channel_id)).log)

    async def step(self, channel_id, rng, guild_id=None, **options):
        """Send whichever command moves this channel's game on, without waiting for its answer."""
        saved, send = await self.saved(channel_id), self.discord.send_command
        if saved is None:
            self._games[channel_id] += 1  # new people each game, so that every game is ranked
            return await send(
                channel_id,
                channel_id * 10**6 + 2 * self._games[channel_id],
                "fish start",
                guild_id,
                **options,
            )
        people = saved.table.people
        if saved.series is None:
            return await send(
                channel_id,
                people[0] + (len(people) < 2),
                "fish join" if len(people) < 2 else "fish deal",
                guild_id,
            )
        seat = saved.series.state.turn
        ask = rng.choice(legal_actions(view_of(saved.series.state, seat)))
        interaction = await send(
            channel_id, people[seat], "ask", guild_id, player=people[ask.target], rank=RANKS[ask.rank]
        )
        self.sent[saved.table.id].append((Asked(seat, ask.target, "rank", ask.rank), interaction))
        return interaction

    async def move(self, channel_id, rng, guild_id=None, **options):
        interaction = await self.step(channel_id, rng, guild_id, **options)
        await asyncio.wait_for(interaction.answered, 30)
        return interaction

    async def deal(self, channel_id, rng, guild_id=None, **options):
        for _ in range(3):
            await self.move(channel_id, rng, guild_id, **options)

    async def keep_playing(self, channel_id, rng, guild_id=None):
        while True:
            await asyncio.shield((await self.step(channel_id, rng, guild_id, turn_seconds=86400)).answered)
            await asyncio.sleep(rng.random() / 20)

    async def audit(self):
        """Check that nothing announced was lost and nothing was doubled. Returns what was counted."""
        async with self.database.snapshot() as connection:
            rows = [
                table_rows.TableRow(**row) for row in (await connection.execute(select(tables))).mappings()
            ]
            recorded = list(await connection.scalars(select(results.c.table_id)))
            earned = await connection.scalar(select(func.sum(entries.c.points)))
            everything = (standings.c.season == 0, standings.c.game == "")
            assert earned == await connection.scalar(select(func.sum(standings.c.points)).where(*everything))
        saved = {row.id: self.store.decode(row).saved for row in rows}
        assert sorted(recorded) == sorted(
            key for key, each in saved.items() if each.table.stage == "finished"
        )
        counts = {"moves": 0, "saved but not answered": 0, "results": len(recorded)}
        for table_id, sent in self.sent.items():
            stored = [event for event in saved[table_id].log if isinstance(event, Asked)]
            # Match the stored asks, in order, to those sent. One that was announced must be among them.
            matched = {0}
            for ask, interaction in sent:
                taken = {place + 1 for place in matched if stored[place : place + 1] == [ask]}
                matched = taken if _was_confirmed(interaction) else taken | matched
            assert len(stored) in matched, f"table {table_id} lost or doubled a move"
            counts["moves"] += len(stored)
            counts["saved but not answered"] += len(stored) - sum(
                _was_confirmed(interaction) for _, interaction in sent
            )
        return counts

    async def all_shown(self, channel_ids):
        """Whether each channel's newest table or result, as it now stands, agrees with what is stored."""
        for channel_id in channel_ids:
            saved = await self.saved(channel_id)
            # After a kill, the last game's result may be posted below the next game's table.
            shown = self.discord.messages.table(channel_id, results=saved is None)
            if saved is None and shown and not shown.controls("gf:rematch:"):
                return False
            if saved and saved.series:
                state = saved.series.state
                sizes = [int(size) for size in re.findall(r"· (\d+) card", shown.text if shown else "")]
                if sizes != [*map(len, state.hands), len(state.stock)]:
                    return False
        return True


def _was_confirmed(interaction):
    """In public, or in private where a busy machine made the answer too late for that."""
    return interaction.is_public or "That went through" in interaction.text


@asynccontextmanager
async def crowd_at(discord, url):
    database = Database(parse_address(url))
    try:
        yield Crowd(discord, database)
    finally:
        await database.aclose()


async def kill_repeatedly(discord, folder, url, rng, tables, kills):
    """kill -9 at random moments during play, then audit."""
    channel_ids = range(1, tables + 1)
    async with crowd_at(discord, url) as crowd:
        for _ in range(kills):
            bot = await discord.start(folder, url, **UNTHROTTLED)
            playing = [asyncio.create_task(crowd.keep_playing(channel_id, rng)) for channel_id in channel_ids]
            sent = sum(map(len, crowd.sent.values()))
            await until(lambda sent=sent: sum(map(len, crowd.sent.values())) > sent + tables)
            await asyncio.sleep(rng.uniform(0, 1))
            bot.kill()
            await bot.wait()
            assert not [task.exception() for task in playing if task.done()]
            for task in playing:
                task.cancel()
            await asyncio.gather(*playing, return_exceptions=True)
            await until(lambda: not discord.sockets)
            assert "ERROR" not in bot.log.read_text()
        await discord.start(folder, url, **UNTHROTTLED)
        counts = await crowd.audit()
        with suppress(TimeoutError):
            await until(lambda: crowd.all_shown(channel_ids))
        stale = [each for each in channel_ids if not await crowd.all_shown([each])]
        assert not stale, (counts, [each.text for each in discord.messages.public(stale[0])[-4:]])
        return counts
