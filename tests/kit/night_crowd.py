"""Game nights over the loopback Discord, and the audit of what crashes and races did to them."""

import asyncio
import time
from collections import Counter
from contextlib import suppress

from sqlalchemy import select

from bot.engine.play import legal_actions
from bot.engine.refusal import Refusal
from bot.engine.view import view_of
from bot.league.recording import Venue
from bot.nights.standings import winners
from bot.nights.store import NightStore
from data.rows import table_rows
from data.schema import night_winners, nights, results, tables
from tests.kit.crowd import crowd_at
from tests.kit.loopback import UNTHROTTLED, until
from tests.kit.positions import RANKS

CHANNEL, HOST = 7, 101


class NightCrowd:
    """People who look the night up in the database, and then tap or type whatever moves it on."""

    def __init__(self, crowd, people, rounds):
        self.crowd, self.discord, self.rounds = crowd, crowd.discord, rounds
        self.people, self.store = range(HOST, HOST + people), NightStore(crowd.database, time.time)
        self.opens_nights = True

    async def night(self):
        with suppress(Refusal):
            return await self.store.latest_in(Venue(self.discord.servers.ids[0], CHANNEL))
        return None

    def showing(self, text):
        return [each for each in self.discord.messages.public(CHANNEL) if text in each.text]

    async def sign_up(self):
        """Everybody taps Join at the same instant."""
        await self.discord.command(CHANNEL, HOST, "night start", rounds=self.rounds)
        await until(lambda: self.showing("Game night:"))
        (message,) = self.showing("Game night:")
        await asyncio.gather(*(self.discord.tap(message, each, "gf:night_join") for each in self.people[1:]))
        await until(lambda: f"In ({len(self.people)})" in message.text)
        return message

    def dealt_to(self):
        """Those who have been pinged to a thread that shows their table."""
        messages = self.discord.messages
        shown = [thread_id for thread_id in self.discord.gateway.threads if messages.table(thread_id)]
        return {person for each in shown for message in messages.public(each) for person in message.pinged}

    async def step(self, rng, stopping):
        """`stopping` is the chance that the host scores the round as it stands."""
        night, command = await self.night(), self.discord.command
        if night is None or night.stage == "over":
            if self.opens_nights:
                await command(CHANNEL, HOST, "night start", rounds=self.rounds)
        elif missing := [each for each in self.people if not night.entrant(each)]:
            await asyncio.gather(*(command(CHANNEL, each, "night join") for each in missing))
        elif night.stage != "playing":
            await command(CHANNEL, HOST, "night deal")
        elif all(match.dealt for match in night.matches) and rng.random() < stopping:
            panel = (await command(CHANNEL, HOST, "night deal")).original
            if panel and panel.controls("gf:night_stop"):
                await self.discord.tap(panel, HOST, "gf:night_stop", "all")
        else:
            await asyncio.gather(*(self._ask(each.channel_id, rng) for each in night.unsettled if each.dealt))

    async def keep_going(self, rng, stopping=0.04):
        while True:
            await self.step(rng, stopping)
            await asyncio.sleep(0.01)

    async def is_over(self):
        night = await self.night()
        return night is not None and night.posted.last_word

    async def audit(self):
        """Check that every night had each round, table, thread and podium once. Returns what was counted."""
        async with self.crowd.database.snapshot() as connection:
            rows = (await connection.execute(select(tables))).mappings().all()
            recorded = list(await connection.scalars(select(results.c.table_id)))
            won = set(await connection.execute(select(night_winners.c.night_id, night_winners.c.user_id)))
            night_ids = list(await connection.scalars(select(nights.c.id)))
        stored = {row["id"]: self.crowd.store.decode(table_rows.TableRow(**row)).saved.table for row in rows}
        held, matches = [await self.store.get(night_id) for night_id in night_ids], []
        for night in held:
            assert (night.ending, len(night.rounds)) == ("complete", self.rounds)
            for each in night.rounds:
                assert sorted(person for match in each.matches for person in match.people) == [*self.people]
                matches += each.matches
        assert sorted(stored) == sorted(match.table_id for match in matches)
        for match in matches:
            table = stored[match.table_id]
            assert table.people == [*match.people]
            if match.outcome == "too_soon":
                assert table.closure == "stopped" and not match.scores
            else:
                assert table.people == [score.user_id for score in match.scores]
                assert match.outcome == (table.closure or table.stage)
            assert (match.table_id in recorded) == (table.stage == "finished" and not table.unranked)
            greetings = [
                each for each in self.discord.messages.public(match.channel_id) if "🌙" in each.content
            ]
            assert len(greetings) <= 1
        assert sorted(self.discord.gateway.threads) == sorted(match.channel_id for match in matches)
        assert won == {(night.id, row.user_id) for night in held for row in winners(night)}
        assert len(self.showing("the night!")) == sum(bool(winners(night)) for night in held)
        assert ["is over" in each.text for each in self.showing("Game night:")] == [True] * len(held)
        return {"nights": len(held), "rounds": len(held) * self.rounds, **Counter(m.outcome for m in matches)}

    async def _ask(self, channel_id, rng):
        if saved := await self.crowd.saved(channel_id):
            seat, people = saved.series.state.turn, saved.table.people
            ask = rng.choice(legal_actions(view_of(saved.series.state, seat)))
            await self.discord.command(
                channel_id, people[seat], "ask", player=people[ask.target], rank=RANKS[ask.rank]
            )


async def kill_during_nights(discord, folder, url, rng, people, rounds, kills, stopping=0.04):
    """kill -9 at random moments, of which every other is just after a round's first thread. Then audit."""
    async with crowd_at(discord, url) as crowd:
        party = NightCrowd(crowd, people, rounds)
        for kill in range(kills + 1):
            bot = await discord.start(folder, url, **UNTHROTTLED, edit_interval_seconds=0)
            party.opens_nights, threads = kill < kills, len(discord.gateway.threads)
            going = asyncio.create_task(party.keep_going(rng, stopping))
            if kill == kills:
                await until(party.is_over, 300)
                await until(lambda: all("is over" in each.text for each in party.showing("Game night:")))
            elif kill % 2:
                await asyncio.sleep(rng.uniform(0, 4 * rng.random()))
            else:
                await until(lambda threads=threads: len(discord.gateway.threads) > threads)
                await asyncio.sleep(rng.uniform(0, 0.2 * rng.random()))
            bot.kill()
            assert not going.done(), going.exception()
            going.cancel()
            await asyncio.gather(bot.wait(), going, return_exceptions=True)
            await until(lambda: not discord.sockets)
            assert "ERROR" not in bot.log.read_text(), bot.log.read_text()
        return await party.audit()
