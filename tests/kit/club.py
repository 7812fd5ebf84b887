"""A server with the real bot in it, on simcord and a real database."""

import asyncio
import logging
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import count
from random import Random

import discord
import simcord
from simcord.backend import serializers

from bot.client import create_bot
from bot.config.settings import Settings
from bot.engine.actions import Claim, HandOn
from bot.engine.events import Dealt, Saw, TurnTo
from bot.engine.series import begin
from bot.tables.model import Preferences
from tests.kit import wire
from tests.kit.harness import lucky_move
from tests.kit.onlooker import Onlooker
from tests.kit.positions import completed, position
from tests.kit.tapping import moves_in, tap_a_claim

NAMES = ("North", "South", "East", "West", "Port", "Starboard", "Bow", "Stern", "Keel", "Mast", "Anchor")
QUICK = {
    "computer_pause_seconds": 0,
    "edit_interval_seconds": 0,
    "card_emojis": False,
    "requests_per_second": 10**6,
}
SETTLE = 120  # a slow machine needs room

_message_payload = serializers.message_payload


def _as_discord_answers(*arguments, **more):
    """simcord lists a file in `attachments` though a component shows it, and Discord does not."""
    payload = _message_payload(*arguments, **more)
    shown = {media.get("attachment_id") for media in wire.media_in(payload["components"])}
    return payload | {"attachments": [each for each in payload["attachments"] if each["id"] not in shown]}


serializers.message_payload = _as_discord_answers


def keep_nonces(monkeypatch):
    """Discord answers a nonce that is repeated within a few minutes with the first message.

    simcord does not.
    """
    send, sent, turn = discord.http.HTTPClient.send_message, {}, asyncio.Lock()

    async def send_once(http, channel_id, *, params):
        nonce, now = (params.payload or {}).get("nonce"), discord.utils.utcnow().timestamp()
        async with turn:
            if nonce is None or nonce not in sent or sent[nonce][0] < now - 180:
                sent[nonce] = now, await send(http, channel_id, params=params)
            return sent[nonce][1]

    monkeypatch.setattr(discord.http.HTTPClient, "send_message", send_once)


class Club(Onlooker):
    translates_commands = False

    def __init__(self, url, seed, settings):
        self.url, self._settings, self._seeds = url, QUICK | settings, count(seed * 1_000_000)
        self.errors = []
        self.bot = self.new_bot()

    def new_bot(self):
        settings = Settings(database_url=self.url, **self._settings)
        bot = create_bot(settings, entropy=lambda: Random(next(self._seeds)))
        if not self.translates_commands:  # which would take most of a short test's time
            bot.tree.set_translator = lambda _: asyncio.sleep(0)
        return bot

    async def furnish(self, env):
        self.env = env
        self.stop_the_clock()
        self.guild = env.create_guild("The Pond")
        self.channel = self.guild.create_text_channel("cards")
        self.people = [self.guild.add_member(env.create_user(name)) for name in NAMES]
        self.north, self.south, self.east, self.west = self.people[:4]
        self.staff = staff = self.guild.create_role(
            "Staff", permissions=discord.Permissions(manage_guild=True, manage_messages=True)
        )
        self.manager = self.guild.add_member(env.create_user("Manager"), roles=[staff])
        await env.settle()

    async def prefer_emojis(self):
        """Which a test can read, where it could not read a picture."""
        for person in self.people:
            await self.bot.services.people.save(
                person.id,
                Preferences(cards="emojis", has_played=True, games=tuple(self.bot.catalogue.offered)),
            )

    async def restart(self, down_for=0, **settings):
        await self.as_bot(self.bot.wind_down())
        await self.wait(down_for)
        self._settings |= settings
        self.bot = self.new_bot()
        await self.bot.open_storage()
        await self.env.restart_bot(self.bot)

    async def crash(self, down_for=0):
        """Restarts a bot that has lost Discord and its database in one instant, as if it had been killed."""

        async def cut_off(*_, **__):
            raise ConnectionResetError

        sender = self.bot.parts.sender
        sender.post = sender.edit = sender.delete = cut_off
        await self.as_bot(self.bot.database.aclose())
        await self.restart(down_for)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)
        self.stop_the_clock()

    def stop_the_clock(self):
        """Left to itself, simcord waits out near timers in real time. Here only `wait` moves the clock."""
        self.env._advancing = True

    # Acting. Each returns what the actor got back.

    async def run(self, who, command, /, where=None, **options):
        return self._reply(await who.slash(where or self.channel, command, **options))

    async def tap(self, who, label=None, message=None, custom_id=None):
        message = message or self.board
        return self._reply(await who.click(message, label=label, custom_id=custom_id), message)

    async def tap_as_seen(self, who, label, seen):
        """On a phone that still shows the message as it was."""
        self.env.backend.get_message(seen.channel_id, seen.id).components = seen.components
        return await self.tap(who, label, seen)

    async def pick(self, who, verb, value, message=None):
        message = message or self.board
        (menu,) = [
            c
            for c in wire.controls(self.read(message).components)
            if f":{verb}" in c["custom_id"] and c["type"] == wire.MENU
        ]
        return self._reply(await who.select(message, [value], custom_id=menu["custom_id"]), message)

    async def fill(self, who, panel, part, **values):
        """Open a part of Set up, and send its form with these fields changed."""
        (opener,) = [
            each["custom_id"] for each in self.read(panel).controls if each["custom_id"].endswith(part)
        ]
        return await self.send_form(who, await who.click(panel, custom_id=opener), values)

    async def send_form(self, who, opened, values):
        filled = {
            field["custom_id"]: next(
                (each["value"] for each in field.get("options", ()) if each.get("default")),
                field.get("value") or "",
            )
            for field in wire.controls(opened.modal["components"])
        }
        assert (await who.submit_modal(opened, filled | values)).acknowledged

    async def ask(self, who, whom, rank):
        return await self.run(who, "ask", player=whom, rank=rank)

    async def refused(self, who, command, /, **options):
        """The text of a refusal, having checked that it was private and changed nothing."""
        before = await self.stored(), [(seen.id, seen.components) for seen in self.public]
        reply = await self.run(who, command, **options)
        assert reply.ephemeral
        assert before == (await self.stored(), [(seen.id, seen.components) for seen in self.public])
        return reply.text

    async def lobby(self, players=2, **options):
        await self.run(self.north, "fish start", **options)
        for person in self.people[1:players]:
            await self.run(person, "fish join")

    async def challenge(self, who=None, whom=None, **options):
        return await self.run(who or self.north, "fish challenge", player=whom or self.south, **options)

    async def dealt(self, players=2, **options):
        await self.lobby(players, **options)
        return await self.run(self.north, "fish deal")

    async def at(self, text, books="", computers=(), **options):
        """Deal a game, then put it in this position."""
        await self.lobby(len(position(text).hands) - len(computers), **options)
        for level in computers:
            await self.run(self.north, "fish computer", level=level)
        await self.rig(text, books)

    async def rig(self, text, books="", hands=None, away=(), after=0):
        """`after` is how many seconds pass before the table's first timer may ring."""

        def deal(step):
            table, start = step.table, position(text, step.table.rules)
            start = replace(start, hands=hands or start.hands)
            for seat in away:
                step.update_player(seat, away=True)
            series = step.series or begin(table.rules, table.goal, len(table.players), Random(0))[0]
            state = replace(completed(start, books), decision=series.state.decision + 1)
            own = [
                (*hand, *(each for book in state.books if book.seat == seat for each in book.cards))
                for seat, hand in enumerate(state.hands)
            ]
            events = [Dealt(0, tuple(map(len, own))), TurnTo(state.turn)]
            events += [Saw(None, seat, hand) for seat, hand in enumerate(own)]
            step.start_hand(replace(series, state=state), (*events, *state.books))

        async def change():
            await self.bot.parts.changes.change(self.channel.id, deal)
            if after:
                self.bot.parts.timers.alarms.set(self.channel.id, self.bot.clock() + after)

        await self.as_bot(change())

    async def as_bot(self, work):
        """Run the bot's own coroutine on the virtual clock, as one of its listeners would."""
        outcome = asyncio.get_running_loop().create_future()

        async def on_test_work():
            try:
                outcome.set_result(await work)
            except Exception as error:
                outcome.set_exception(error)

        self.bot.add_listener(on_test_work)
        with self.env._bot_scope():
            self.bot.dispatch("test_work")
        self.bot.remove_listener(on_test_work)
        await self.env.settle()
        while not outcome.done():  # it is waiting for the clock
            await self.wait(0.25)
        return await outcome

    async def move_by_command(self, rng):
        """One legal move for somebody who is awaited."""
        saved = await self.saved()
        state, players = saved.series.state, saved.table.players
        seat = rng.choice([seat for seat in state.awaited if players[seat].user_id])
        who, action = self.person(players[seat].user_id), lucky_move(state, seat, rng, 0.4)
        if isinstance(action, Claim | HandOn):
            hand = await self.run(who, "hand")
            if isinstance(action, HandOn):
                await self.tap(who, message=hand, custom_id=moves_in(hand)[0])
            else:
                await self.run(who, "claim", half_suit=action.rank)
                await tap_a_claim(self, who, self.hand(who), action)
            return None
        if hasattr(action, "reply"):
            return await self.run(who, "answer", choice=action.reply)
        target = {} if action.target is None else {"player": self.person(players[action.target].user_id)}
        if hasattr(action, "kind"):
            colour = (
                {} if action.colour is None else {"colour": ("red", "yellow", "green", "blue")[action.colour]}
            )
            return await self.run(who, "play", card=action.kind, **target, **colour)
        words = self.bot.phrasebook[self.bot.catalogue[saved.table.setup.game]]
        named = words.rank_name(action.rank) if action.card is None else words.card_name(action.card)
        return await self.run(who, "ask", rank=named, **target)

    async def play_out(self, rng):
        await self.play_on(rng, moves=5000)
        assert await self.saved() is None, "the game did not end"

    async def play_on(self, rng, moves):
        for _ in range(moves):
            saved = await self.saved()
            if saved is None:
                return
            if saved.table.stage == "between_hands":
                await self.wait(10)
            else:
                reply = await self.move_by_command(rng)
                assert not reply or not reply.ephemeral or "Which do you mean" in reply.text, reply.text

    async def win(self, winner=0, players=2):
        """A whole ranked game in one move."""
        loser = (winner + 1) % players
        hands = [f"{rank}C {rank}D" for rank in "234569"[:players]]
        hands[winner], hands[loser] = "7H 7D 7C", "7S KD"
        await self.at(f"{' / '.join(hands)} | pond QS | turn {winner}")
        return await self.ask(self.people[winner], self.people[loser], "7")

    def _reply(self, result, tapped=None):
        assert result.acknowledged
        message = result.response or tapped
        if tapped and result.followups and message.id == tapped.id:  # a tap on the table that opened a hand
            message = result.followups[0]
        if message is None or message.id not in self.env.backend.messages[message.channel_id]:
            return None
        seen = self.read(message)
        seen.followups = [self.read(followup) for followup in result.followups]
        return seen


class _ErrorLog(logging.Handler):
    def __init__(self, errors):
        super().__init__(logging.ERROR)
        self.errors = errors

    def emit(self, record):
        self.errors.append(self.format(record))


@asynccontextmanager
async def open_club(url, seed=1, pictures=False, **settings):
    """Fails if an error is logged and left in `club.errors`, or a message breaks Discord's limits."""
    club = Club(url, seed, settings)
    handler = _ErrorLog(club.errors)
    logging.getLogger().addHandler(handler)
    try:
        await club.bot.open_storage()
        async with simcord.run(club.bot, settle_timeout=60 if settings.get("card_emojis") else 7) as env:
            env.settle_timeout = SETTLE
            settle = env._settle_internal  # a restart would allow only five seconds
            env._settle_internal = lambda timeout=None, **others: settle(**others)
            try:
                await club.furnish(env)
                if not pictures:
                    await club.prefer_emojis()
                yield club
            finally:
                await club.as_bot(club.bot.wind_down())
                print(*club.errors, sep="\n")
            assert club.errors == []
            for body in filter(None, map(wire.message_body, club.requests())):
                wire.assert_within_limits(body)
    finally:
        logging.getLogger().removeHandler(handler)
        await club.bot.database.aclose()
