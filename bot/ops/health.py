"""Serves the optional port: /health for a supervisor, and /metrics for Prometheus."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.client import GoFishBot
from bot.config.errors import StartupError
from data.probe import Probe

_PATIENCE = 2


@asynccontextmanager
async def health_server(bot: GoFishBot, host: str, port: int) -> AsyncIterator[None]:
    probe = Probe(bot.database)
    probing: asyncio.Task[bool] | None = None

    async def health(_request: web.Request) -> web.Response:
        nonlocal probing
        # Requests share one probe, so that they cannot crowd out moves while the database is slow.
        if probing is None or probing.done():
            probing = asyncio.create_task(probe.passes() if bot.is_open else asyncio.sleep(0, False))
        try:
            database = await asyncio.wait_for(asyncio.shield(probing), _PATIENCE)
        except TimeoutError:
            database = False
        checks = {
            "discord": bot.is_connected(),
            "database": database,
            "token": not bot.waits.is_token_refused,
            "sending": not bot.parts.sender.is_stuck,
        }
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def metrics(_request: web.Request) -> web.Response:
        text = generate_latest(bot.parts.metrics.registry)
        return web.Response(body=text, headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise StartupError(
                f"Cannot listen on {host}:{port} ({error.strerror}). Change HEALTH_PORT or HEALTH_HOST."
            ) from None
        yield
    finally:
        await runner.cleanup()
        if probing:
            probing.cancel()
            await asyncio.wait([probing])
