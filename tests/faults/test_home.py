"""The panel through the real process: threads, a read-only channel, restarts and missing permissions."""

import discord as library
import pytest

from tests.kit.hosting import hosted
from tests.kit.loopback import until
from tests.kit.payloads import PERMISSIONS

pytestmark = pytest.mark.one_database
HOME, MANAGER, NORTH, SOUTH = 1, 100, 101, 102


def allowing(*, bot=None, member=None):
    def amend(payload):
        own, bots = library.Permissions(int(PERMISSIONS)), library.Permissions(int(PERMISSIONS))
        own.update(**member or {})
        bots.update(**bot or {})
        payload["member"] = payload["member"] | {"permissions": str(own.value)}
        payload["app_permissions"] = str(bots.value)

    return amend


async def put_up(discord, **bot):
    reply = await discord.command(
        HOME, MANAGER, "league home", amend=allowing(bot=bot, member={"manage_guild": True})
    )
    return reply, next(iter(discord.messages.public(HOME)), None)


@pytest.mark.slow
async def test_in_a_read_only_channel_play_opens_a_thread_and_the_panel_outlives_a_kill(
    discord, url, tmp_path
):
    read_only = allowing(member={"send_messages": False, "create_public_threads": False})
    bot = await discord.start(tmp_path, url)
    _, panel = await put_up(discord)
    await discord.tap(panel, NORTH, "gf:play", amend=read_only)
    (thread,) = discord.gateway.threads
    await until(lambda: panel.controls("gf:join_there") and discord.messages.public(thread))
    bot.kill()
    await discord.start(tmp_path, url)
    await discord.tap(panel, SOUTH, "gf:join_there", amend=read_only)
    await until(lambda: "(2 of 6)" in panel.text)
    assert discord.messages.public(HOME) == [panel]
    assert f"PUT /channels/{thread}/thread-members/{SOUTH}" in discord.requests


@pytest.mark.parametrize("lacking", ["view_channel", "send_messages"])
async def test_a_panel_is_refused_where_the_bot_cannot_post(nearby, url, lacking):
    async with hosted(url):
        reply, panel = await put_up(nearby, **{lacking: False})
    assert lacking.replace("_", " ").title() in reply.text and panel is None


@pytest.mark.parametrize("lacking", ["create_public_threads", "send_messages_in_threads", None])
async def test_without_threads_the_manager_is_told_and_play_uses_the_channel(nearby, url, lacking):
    """With nothing lacking, it is Discord that refuses the thread."""
    allowed = {lacking: False} if lacking else {}
    nearby.servers.refusals[HOME] = lambda call: 50013 * call.path.endswith("/threads")
    async with hosted(url):
        reply, panel = await put_up(nearby, **allowed)
        assert ("can't open threads" in reply.text) == bool(lacking)
        tap = await nearby.tap(panel, NORTH, "gf:play", amend=allowing(bot=allowed))
    assert tap.is_public and "wants to play" in tap.text and not nearby.gateway.threads


async def test_only_an_unknown_message_counts_as_a_deletion(nearby, url):
    manager = allowing(member={"manage_guild": True})
    async with hosted(url):
        await put_up(nearby)
        for code, said in ((50001, "won't let me update"), (0, "is in <#1>"), (10008, "was deleted")):
            nearby.servers.refusals[HOME] = lambda _, code=code: code
            reply = await nearby.command(HOME, MANAGER, "league settings", amend=manager)
            await until(lambda reply=reply: "League settings" in reply.text)
            assert said in reply.text
