"""People who play by tapping over the loopback Discord, and know only what is on their screens."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass

from tests.kit.interactions import ANSWER_SECONDS
from tests.kit.messages import LOADING
from tests.kit.stopwatch import Stopwatch, Tally

HAND, MOVE, REFRESH, REMATCH = "gf:hand", "gf:move:", "gf:refresh", "gf:rematch:"
_DEFERRED_SECONDS = 10  # how long somebody waits for a tap that was acknowledged to show anything


@dataclass(frozen=True, slots=True)
class Tempo:
    """In seconds. With a move's later taps, the default comes to 3 to 5 seconds a move."""

    first_tap: tuple[float, float] = (3.0, 4.4)
    between_taps: float = 0.2


HUMAN, BRISK = Tempo(), Tempo((0.02, 0.05), 0.01)


def decision_of(move_id):
    return int(move_id.split(":")[3])


class TappedTable:
    """The people at one dealt table. Those in `need_ping` look away between their turns."""

    def __init__(
        self, discord, channel_id, people, rng, *, need_ping=(), tempo=HUMAN, tally=None, guild_id=None
    ):
        self.discord, self.channel_id, self.guild_id = discord, channel_id, guild_id
        self.rng, self.tempo, self.tally = rng, tempo, tally or Tally()
        self.players = {person: Tapper(self, person, person in need_ping) for person in people}
        self.stopwatch = Stopwatch(self.tally, need_ping)
        self._result = asyncio.get_running_loop().create_future()

    async def play(self):
        """Until the result is posted. Returns that message."""
        watchers = self.discord.messages.watchers[self.channel_id]
        watchers.append(self._see)
        try:
            async with asyncio.TaskGroup() as group:
                playing = [group.create_task(player.play()) for player in self.players.values()]
                result = await self._result
                for task in playing:
                    task.cancel()
        except asyncio.CancelledError:
            self.stopwatch.stop()
            raise
        finally:
            watchers.remove(self._see)
        self.tally.games += 1
        return result

    def _see(self, message):
        if message.deleted or message.flags & LOADING:
            return
        if message.viewer:
            if player := self.players.get(message.viewer):
                player.see_private(message)
        elif message.controls(REMATCH):
            if not self._result.done():
                self._result.set_result(message)
        elif not message.edits:
            for person in self.players.keys() & message.pinged:
                self.players[person].see_ping(message)


class Tapper:
    def __init__(self, table, user_id, needs_ping):
        self.table, self.user_id, self.needs_ping = table, user_id, needs_ping
        self.hand, self._controls, self._ping, self._act_at = None, [], None, 0.0
        self._called, self._redrawn = asyncio.Event(), asyncio.Event()

    @property
    def moves(self):
        on_screen = self.hand and not self.hand.deleted
        return [each for each in self._controls if each.startswith(MOVE)] if on_screen else []

    def see_private(self, message):
        controls = message.controls()
        move = next((each for each in controls if each.startswith(MOVE)), None)
        if move or self.hand is None or self.hand.deleted or message.id >= self.hand.id:
            self.hand, self._controls = message, controls
            self._redrawn.set()
            if move:
                self.table.tally.hands[bool(message.attachments)] += 1
                self.table.stopwatch.hand_shown(self.user_id, decision_of(move))
            if not self.needs_ping and (move or controls == [REFRESH]):
                self._call()

    def see_ping(self, message):
        self.table.stopwatch.pinged(self.user_id)
        self._ping = message
        self._call()

    async def play(self):
        await asyncio.sleep(self.table.rng.uniform(0, self.table.tempo.first_tap[0] / 3))
        await self._open_hand()
        while True:
            if self.moves or self._ping:  # their own tap has given them a go, or was lost
                self._call()
            await self._called.wait()
            if self._ping and not self.needs_ping and not self.moves:
                await asyncio.sleep(self.table.tempo.between_taps)
                if not self.moves:
                    await self._open_hand()
            await asyncio.sleep(self._act_at - time.perf_counter())
            if self._ping and (self.needs_ping or not self.moves):
                await self._open_hand()
            elif self._controls == [REFRESH]:
                await self._open_hand(self.hand)
            await self._move()
            self._called.clear()

    def _call(self):
        if not self._called.is_set():
            self._act_at = time.perf_counter() + self.table.rng.uniform(*self.table.tempo.first_tap)
            self._called.set()

    async def _open_hand(self, stopped_hand=None):
        """By the first button that is still there, and again until the bot answers."""
        table = self.table
        while True:
            for message in (stopped_hand, self._ping, table.discord.messages.table(table.channel_id)):
                if message and not message.deleted and (buttons := message.controls(HAND, REFRESH)):
                    if await self._tap(message, buttons[0]):
                        table.tally.hands_opened += 1
                        self._ping = None
                        return
                    break
            await asyncio.sleep(table.tempo.first_tap[0])

    async def _move(self):
        decision = decision_of(self.moves[0]) if self.moves else None
        while (moves := self.moves) and decision_of(moves[0]) == decision:
            self._ping = None  # it was for this move
            self.table.stopwatch.tapped(self.user_id, decision)
            if not await self._tap(self.hand, self.table.rng.choice(moves)):
                return

    async def _tap(self, message, custom_id):
        """Returns whether it brought them anything to look at."""
        table = self.table
        self._redrawn.clear()
        table.tally.taps += 1
        sent = await table.discord.send_tap(message, self.user_id, custom_id, guild_id=table.guild_id)
        await asyncio.wait([sent.answered], timeout=ANSWER_SECONDS)
        if sent.response_type and not self._redrawn.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(_DEFERRED_SECONDS):
                    await self._redrawn.wait()
        if not (sent.response_type and self._redrawn.is_set()):
            table.tally.taps_failed += 1
            return False
        if self.moves:
            await asyncio.sleep(table.tempo.between_taps)
        return True
