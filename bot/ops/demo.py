"""Runs `gofish demo`: the real bot against simcord, an offline Discord, shown in a browser."""

import asyncio
import logging
import signal
import tempfile
import threading
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from zoneinfo import available_timezones

import discord
from babel.localtime import LOCALTZ
from pydantic import SecretStr

from bot.client import GoFishBot, create_bot, secure_entropy
from bot.config.errors import StartupError
from bot.config.settings import Settings
from bot.language.catalogue import ENGLISH, english
from bot.tables.model import Preferences
from bot.ui.art.cards import drawings

PLAYERS = ("North", "South", "East", "West", "Port", "Starboard")
_NOT_INSTALLED = 'The demo needs its extra. In the checkout, run: pip install ".[demo]"'
_UNSET = ("health_port", "backup_dir", "shard_count", "shard_ids", "sync_guild_id", "guild_id")
_LONGEST_WAIT = 300
_SETTLE_SECONDS = 5  # simcord waits out every timer that falls within this, so it must stay short
# The page's timers run in real time, and a short pause holds up the tap that caused it.
_PACE = {
    "computer_pause_seconds": 0.05,
    "hand_pause_seconds": 6,
    "edit_interval_seconds": 0,
    "requests_per_second": 10_000,
}


async def run_demo(
    settings: Settings, port: int | None, seed: int | None, language: str | None, *, open_browser: bool
) -> int:
    # Their news is of simcord's own probe, and a mock login.
    for name in ("discord.state", "discord.client", "bot.client"):
        logging.getLogger(name).setLevel(logging.ERROR)
    try:
        import simcord
    except ImportError:
        raise StartupError(_NOT_INSTALLED) from None
    seeds = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        own = {"database_url": SecretStr(str(Path(folder) / "demo.db")), "card_emojis": True}
        bot = create_bot(
            settings.model_copy(update=_PACE | own | dict.fromkeys(_UNSET)),
            entropy=secure_entropy if seed is None else lambda: Random(seeds.getrandbits(64)),
            shows_threads=False,
        )
        try:
            code = bot.languages.nearest(language)
            if language and code.partition("-")[0] != language.partition("-")[0]:
                raise StartupError(f"There is no such language. Choose from {', '.join(bot.languages)}.")
            await bot.open_storage()
            async with _discord_for(bot) as env:
                await _show(env, bot, port, open_browser, code)
        except simcord.SetupError as error:
            raise StartupError(f"The demo could not start: {error}") from None
        except TimeoutError:
            raise StartupError("The demo could not start: this machine took too long. Try again.") from None
        except OSError as error:
            raise StartupError(f"The demo could not start ({error.strerror}). Try another --port.") from None
        finally:
            await asyncio.gather(bot.database.aclose(), bot.parts.sender.close())
    return 0


def _discord_for(bot: GoFishBot) -> Any:
    """simcord's bot is called TestBot, and its clock stands still at New Year until a timer moves it."""
    import simcord

    run: Any = simcord.run(bot, check_errors=False, settle_timeout=_SETTLE_SECONDS)
    backend = run._env.backend
    backend.bot_user.name = english().say("go_fish.title")
    backend.clock.now = lambda: datetime.now(UTC)
    run._env._settle_internal = partial(_settle_patiently, run._env._settle_internal)
    return run


async def _settle_patiently(settle: Callable[..., Awaitable[None]], **given: object) -> None:
    """simcord gives a start or a tap one try, and a busy machine may need more."""
    async with asyncio.timeout(_LONGEST_WAIT):
        while True:
            with suppress(TimeoutError):
                return await settle(**given | {"timeout": _SETTLE_SECONDS, "_deadline": None})


async def _show(env: Any, bot: GoFishBot, port: int | None, open_browser: bool, code: str) -> None:
    guild = env.create_guild("The Pond")
    channel = guild.create_text_channel("go-fish", topic="Tap Play. Change seats with “Viewing as”.")
    manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    players = [
        guild.add_member(env.create_user(name), roles=[manager] * (name == PLAYERS[0])) for name in PLAYERS
    ]
    await env.settle()
    if code != ENGLISH:  # simcord says that everybody's Discord is in English
        detail = bot.languages[code].say("admin.set.language", language=bot.languages[code].say("name"))
        await bot.services.admin.configure(guild.id, players[0].id, lambda _: {"language": code}, detail)
        for player in players:
            await bot.services.people.save(player.id, Preferences(language=code))
    await bot.services.panels.place(guild.id, channel.id, players[0].id, 1)
    posted = asyncio.Event()

    def note_post(_where: int) -> None:
        if env._operation_task is None:  # a tap under way refreshes the page by itself
            posted.set()

    bot.parts.sender.sent.listen(note_post)
    async with env.preview(
        channel,
        viewers=players,
        layout="channel",
        assets=_pictures(bot),
        port=port,
        timezone=_local_zone(),
        locale=_page_locale(code),
    ) as preview:

        async def on_interaction(_interaction: discord.Interaction) -> None:
            preview.capture_time = datetime.now(UTC)  # the page reckons "in 5 minutes" from this

        bot.add_listener(on_interaction)
        print(
            f"The demo is at {preview.url}\nTap Play there.\n"
            "Turns have the real clock, and computers do not pause. Nothing is kept. Ctrl+C stops it.",
            flush=True,
        )
        if open_browser:  # in a thread, as a text browser would never return
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        closed = asyncio.create_task(preview.wait_closed())
        with suppress(NotImplementedError):
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, closed.cancel)
        refreshing = asyncio.create_task(_refresh_after_posts(preview, posted))
        await asyncio.wait([closed])
        refreshing.cancel()
        await asyncio.wait([refreshing])


def _page_locale(code: str) -> str:
    fitting = (str(each) for each in discord.Locale if code in (str(each), str(each).partition("-")[0]))
    return next(fitting, str(discord.Locale.american_english))


def _local_zone() -> str:
    name = getattr(LOCALTZ, "key", None)
    return name if isinstance(name, str) and name in available_timezones() else "UTC"


def _pictures(bot: GoFishBot) -> dict[str, tuple[str, bytes]]:
    """simcord keeps no uploaded image, so the page is handed each emoji's by its address."""
    from simcord.backend.cdn import CDN_BASE

    ids = {name: discord.PartialEmoji.from_str(emoji).id for name, emoji in bot.phrasebook.emojis.items()}
    draw = drawings()
    return {f"{CDN_BASE}/emojis/{number}.png": (f"{name}.png", draw[name]()) for name, number in ids.items()}


async def _refresh_after_posts(preview: Any, posted: asyncio.Event) -> None:
    """The page shows a timer's post only when refreshed, and refreshing all the time would lose taps."""
    from simcord import SetupError

    while True:
        await posted.wait()
        posted.clear()
        try:
            await preview.refresh()
        except (SetupError, TimeoutError):  # a tap is under way
            posted.set()
            await asyncio.sleep(0.1)
