"""Logging in and reaching the gateway, whatever is in the way."""

import asyncio
import logging
import ssl
import subprocess
import time
from functools import partial
from random import Random
from shutil import which

import pytest
from aiohttp import web
from discord.http import Route

from bot.config.errors import StartupError
from bot.config.settings import Settings
from bot.delivery import failures
from bot.ops import connecting, handshakes, reaching
from bot.ops.doctor import examine
from bot.timing import DAY
from data.database import Shards
from tests.kit.crowd import crowd_at
from tests.kit.hosting import hosted
from tests.kit.loopback import TOKEN, until
from tests.kit.rest import ban

either = pytest.mark.parametrize("sharding", [{}, {"shard_count": 2}], ids=["unsharded", "sharded"])


@either
async def test_a_failed_first_handshake_is_tried_again(nearby, sqlite_url, caplog, monkeypatch, sharding):
    monkeypatch.setattr(failures, "BAN_SECONDS", 0.05)
    nearby.faults += [["GET /gateway/", how, 1] for how in (503, 520, ban)] + [["GET /gateway/", "reset", 2]]
    nearby.gateway.hang_ups = 0 if sharding else 2  # a shard waits 5 seconds after each
    async with hosted(sqlite_url, **sharding):
        assert (await nearby.command(1, 5, "fish start")).is_public
    assert nearby.logins == sharding.get("shard_count", 1)
    assert "HTTP 503" in caplog.text and "Cloudflare" in caplog.text and "Traceback" not in caplog.text


async def test_passing_faults_at_login_are_named_and_waited_out(nearby, sqlite_url, caplog, monkeypatch):
    monkeypatch.setattr(failures, "BAN_SECONDS", 0.05)
    nearby.faults += [["GET /users/@me", how, 1] for how in (503, ban, partial(ban, status=403))]
    nearby.faults += [["GET /users/@me", "reset", 2], ["GET /oauth2/applications/@me", 503, 1]]
    async with hosted(sqlite_url):
        assert not any(times for *_, times in nearby.faults)
    assert "HTTP 503" in caplog.text and "Cloudflare" in caplog.text and "Unclosed" not in caplog.text


async def test_a_login_that_hangs_is_tried_again(nearby, sqlite_url, caplog, monkeypatch):
    async def recover():
        await until(lambda: "TimeoutError" in caplog.text)
        monkeypatch.setattr(connecting, "LOGIN_SECONDS", 15)
        nearby.recover()

    monkeypatch.setattr(connecting, "LOGIN_SECONDS", 0.1)
    nearby.outage("silent")
    recovering = asyncio.create_task(recover())
    async with hosted(sqlite_url):
        await recovering


async def test_a_refusal_that_will_not_pass_ends_the_start(nearby, sqlite_url):
    nearby.faults.append(["GET /users/@me", 400, 1])
    with pytest.raises(StartupError, match="HTTP 400"):
        async with hosted(sqlite_url):
            pass


async def test_a_banned_process_waits_quietly_and_still_stops_at_once(discord, tmp_path, sqlite_url):
    discord.faults.append(["GET /users/@me", partial(ban, 1800), 99])
    bot = await discord.launch(tmp_path, sqlite_url)
    await until(lambda: "Cloudflare" in bot.log.read_text())
    await asyncio.sleep(0.3)
    bot.terminate()
    assert await asyncio.wait_for(bot.wait(), 4) == 0
    log = bot.log.read_text()
    assert "next in 1800 s" in log and "ERROR" not in log and discord.requests == ["GET /users/@me"]


@pytest.mark.skipif(not which("openssl"), reason="needs openssl")
async def test_missing_certificates_are_named_with_their_remedy(sqlite_url, tmp_path, monkeypatch, capsys):
    make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout key -out cert"
    subprocess.run(["openssl", *make.split()], cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    runner = web.AppRunner(web.Application())
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=context).start()
        monkeypatch.setattr(Route, "BASE", f"https://127.0.0.1:{runner.addresses[0][1]}/api")
        with pytest.raises(StartupError, match=r"Install Certificates.*ca-certificates"):
            async with hosted(sqlite_url):
                pass
        assert await examine(Settings(discord_token=TOKEN, database_url=sqlite_url)) == 1
        assert "Install Certificates" in capsys.readouterr().out
    finally:
        await runner.cleanup()


@either
async def test_many_failures_do_not_slow_the_return_or_spend_a_session(nearby, sqlite_url, sharding):
    rng, shards, failing = Random(1), sharding.get("shard_count", 1), ["GET /gateway/", 503, 12]
    async with hosted(sqlite_url, **sharding) as bot, crowd_at(nearby, sqlite_url) as crowd:
        await crowd.deal(1, rng)
        nearby.faults.append(failing)
        nearby.gateway.hang_ups = 2
        for socket in list(nearby.sockets):
            await socket.close(code=4000)
        await until(lambda: bot.parts.outages.gateway.is_on, 5)
        await until(lambda: len(nearby.sockets) == shards and not bot.parts.outages.gateway.is_on, 10)
        assert not failing[2] and nearby.logins == shards
        assert (await crowd.move(1, rng)).is_public


@either
async def test_discord_pys_own_backoff_is_capped(nearby, sqlite_url, monkeypatch, sharding):
    """It is reached when a minute passes with no connection."""
    left = 12

    async def run_out_of_time(self, url):
        nonlocal left
        if nearby.logins == shards and left:
            left -= 1
            raise TimeoutError
        return await really_open(self, url)

    really_open, shards = handshakes.Handshakes.open, sharding.get("shard_count", 1)
    monkeypatch.setattr(handshakes.Handshakes, "open", run_out_of_time)
    async with hosted(sqlite_url, **sharding):
        await next(iter(nearby.sockets)).close(code=4000)
        await until(lambda: not left and len(nearby.sockets) == shards, 10)
    assert nearby.logins == shards


async def test_a_handshake_that_hangs_is_given_up(nearby, sqlite_url, monkeypatch, caplog):
    async with hosted(sqlite_url) as bot:
        monkeypatch.setattr(handshakes, "HANDSHAKE_SECONDS", 0.2)
        nearby.outage("refuse")
        nearby.outage("silent")
        await until(lambda: "TimeoutError" in caplog.text, 10)
        assert bot.parts.outages.gateway.is_on
        await bot.on_ready()  # a late one must not start the clocks
        assert bot.parts.outages.gateway.is_on
        nearby.recover()
        await until(lambda: not bot.parts.outages.gateway.is_on, 10)


def test_the_slowest_return_is_within_thirty_seconds():
    longest, identify = max(reaching.pause_after(count) for count in range(1, 5000)), 5
    assert longest + max(handshakes.HANDSHAKE_SECONDS, connecting.LOGIN_SECONDS) + identify < 30


@pytest.mark.parametrize(("count", "processes"), [(1, 1), (16, 1), (16, 4), (64, 64)])
def test_a_day_of_lost_sessions_stays_under_discords_limit(count, processes):
    now, spent, own = 0.0, 0, count // processes
    identifies = handshakes.Identifies(Shards(count, tuple(range(own))), lambda: now)
    while (now := now + identifies.seconds_to_wait) < DAY:
        assert spent >= own or now == 0  # a start never waits
        identifies.spend()
        spent += 1
    assert 800 < spent * processes < 1000


async def test_sessions_that_keep_ending_are_slowed(nearby, sqlite_url, monkeypatch, caplog):
    monkeypatch.setattr(handshakes, "SPARE_IDENTIFIES", 2)
    async with hosted(sqlite_url):
        give_up = time.monotonic() + 10
        while "keeps ending the session" not in caplog.text and time.monotonic() < give_up:
            for socket in list(nearby.sockets):
                await socket.send_json({"op": 9, "d": False})
                await until(lambda socket=socket: socket not in nearby.sockets)
            await asyncio.sleep(0.02)
        await asyncio.sleep(0.1)
        assert nearby.logins == 3


async def test_a_first_start_logs_the_invite_link(nearby, sqlite_url, caplog):
    caplog.set_level(logging.INFO)
    async with hosted(sqlite_url):
        await until(lambda: "Ready as" in caplog.text)
    assert "oauth2" not in caplog.text
    nearby.servers.ids.clear()
    async with hosted(sqlite_url):
        await until(lambda: "Invite it: https://discord.com/oauth2/authorize?client_id=1&" in caplog.text, 10)
