"""Tables and a night play on the loopback Discord while any request may hang, be lost or be refused."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from random import Random

from sqlalchemy import select

from data.rows import table_rows
from data.schema import tables
from tests.kit.crowd import crowd_at
from tests.kit.loopback import Loopback, until
from tests.kit.night_crowd import CHANNEL, HOST, NightCrowd
from tests.kit.rest import Rejected, rate_limit, reply

TABLES, STORM_SECONDS, CALM_SECONDS, SHARE = (1, 2, 3), 18, 60, 0.15
CAUSES = {50013: "forbidden", 50001: "forbidden", 160005: "locked", 200000: "automod"}
CODES = (0, 10008, 10015, 10062, 30046, 40060, 50027, 50035, 50083, *CAUSES)


class Storm:
    def __init__(self, crowd, seed):
        self.crowd, self.discord, self.rng = crowd, crowd.discord, Random(seed)
        self.counts, self.causes = Counter(), defaultdict(set)  # causes are by channel

    def strike(self, call):
        """Chooses a fault for a request, or none."""
        rng = self.rng
        if call.family == "other" or rng.random() > SHARE:
            return None
        kind = rng.choice(("hang", "lost", "reset", "4xx", "4xx", "5xx", "429"))
        self.counts[kind] += 1
        if kind == "4xx":
            code = rng.choice(CODES)
            if call.family == "channel":
                self.causes[int(call.parts[1])].add(CAUSES.get(code, "rejected"))
            return Rejected(code).response
        if kind == "5xx":
            return lambda: reply({"message": "fault", "code": 0}, rng.choice((500, 502, 503, 504)))
        if kind == "429":
            is_global = call.family == "channel" and rng.random() < 0.4
            return lambda: rate_limit(rng.choice((0.3, 4, 17)), is_global)
        return kind

    async def play(self, channel_id):
        """Moves only for somebody who can see that it is their turn, so a turn is lost if they cannot."""
        rng = Random(self.rng.random())
        while True:
            await asyncio.sleep(rng.uniform(0.3, 0.9))
            saved = await self.crowd.saved(channel_id)
            if saved and saved.series and not saved.table.pause and self._can_see_their_turn(saved):
                await self.crowd.step(channel_id, rng)

    def _can_see_their_turn(self, saved):
        person, channel_id = saved.table.people[saved.series.state.turn], saved.table.venue.channel_id
        table = self.discord.messages.table(channel_id)
        is_pinged = any(person in each.pinged for each in self.discord.messages.public(channel_id))
        return is_pinged or (table and f"<@{person}>" in table.text)

    async def recovers(self, channel_id):
        """Returns "true" once the table is true on screen, or "paused" if it is so for a true cause."""
        while True:
            saved = await self.crowd.saved(channel_id)
            if saved and saved.table.pause:
                assert saved.table.pause == "blocked" and saved.table.blockage in self.causes[channel_id]
                return "paused"
            if await self.crowd.all_shown([channel_id]):
                return "true"
            await asyncio.sleep(0.1)

    async def plays_on(self, channel_id):
        if before := await self.crowd.saved(channel_id):

            async def has_moved():
                now = await self.crowd.saved(channel_id)
                if now and now.table.pause:
                    await self.discord.command(channel_id, now.table.host, "hand")
                return now is None or now.series.state != before.series.state

            await until(has_moved)


async def weather(folder, seed):
    """Plays one storm, checks all that must hold after it, and returns what was counted."""
    url, rng = f"sqlite:///{folder}/gofish.db", Random(seed)
    async with Loopback() as discord, crowd_at(discord, url) as crowd:
        bot = await discord.start(folder, url, turn_seconds=15)
        storm, party = Storm(crowd, seed), NightCrowd(crowd, people=6, rounds=1)
        for channel_id in TABLES:
            await crowd.deal(channel_id, rng, empty_hand="redraw", empty_stock="play_on")
        await party.sign_up()
        playing = {}

        async def join_each_table():
            while True:
                for channel_id in {*TABLES, CHANNEL, *discord.gateway.threads} - set(playing):
                    playing[channel_id] = asyncio.create_task(storm.play(channel_id))
                await asyncio.sleep(0.2)

        async def night_recovers():
            night = await party.night()
            assert not any(each.out for each in night.entrants)
            is_dealt = night.lacks_threads or all(each.dealt or each.outcome for each in night.matches)
            is_shown = night.posted.blockage or "Round 1" in party.showing("Game night:")[-1].text
            return night.stage == "over" or (night.rounds and is_dealt and is_shown)

        discord.storm, joining = storm.strike, asyncio.create_task(join_each_table())
        try:
            await discord.send_command(CHANNEL, HOST, "night deal")
            await asyncio.sleep(STORM_SECONDS)
            discord.storm, ended = None, asyncio.get_running_loop().time()
            async with asyncio.timeout(CALM_SECONDS):
                await until(night_recovers)
                places = [
                    *TABLES,
                    *(each.channel_id for each in (await party.night()).unsettled if each.dealt),
                ]
                storm.counts.update(await asyncio.gather(*map(storm.recovers, places)))
            seconds = asyncio.get_running_loop().time() - ended
            await asyncio.gather(*map(storm.plays_on, places))
            assert not [task.exception() for task in playing.values() if task.done()]
        finally:
            for task in (joining, *playing.values()):
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
        async with crowd.database.read() as connection:
            rows = (await connection.execute(select(tables))).mappings().all()
        for row in rows:
            table = crowd.store.decode(table_rows.TableRow(**row)).saved.table
            assert not any(each.missed for each in table.players), (
                f"a turn was lost in {table.venue.channel_id}"
            )
        assert "Traceback" not in bot.log.read_text()
        return storm.counts, seconds
