"""Where the commands are registered, and what an install without the bot is told."""

import asyncio
from contextlib import asynccontextmanager

from discord import Permissions

from bot import command_sync
from bot.delivery.failures import NEEDED
from tests.kit.hosting import hosted
from tests.kit.loopback import until
from tests.kit.servers import GLOBAL

POND, LAKE, SEA = 1 << 22, 2 << 22, 3 << 22
LINK = f"https://discord.com/oauth2/authorize?client_id=1&scope=bot+applications.commands&permissions={NEEDED.value}"


@asynccontextmanager
async def synced(url, **settings):
    async with hosted(url, **settings) as bot:
        alarms = bot._command_sync._alarms
        await until(lambda: not alarms and not alarms._background._tasks)
        yield sorted(each.name for each in bot.tree.get_commands())


async def test_commands_show_once_as_the_setting_is_set_changed_and_cleared(nearby, sqlite_url):
    servers = nearby.servers
    for guild_id in (None, POND, LAKE, POND, None):
        async with synced(sqlite_url, sync_guild_id=guild_id) as names:
            for each in (POND, LAKE):
                assert servers.shown_in(each) == (names if guild_id in (None, each) else [])
            assert servers.shown_in_direct_messages() == (["help", "privacy"] if guild_id else names)
    assert {(*each["integration_types"], "in", *each["contexts"]) for each in servers.commands[GLOBAL]} == {
        (0, "in", 0, 1)
    }


async def test_copies_that_an_earlier_release_left_are_removed(nearby, sqlite_url):
    nearby.servers.commands[GLOBAL] = nearby.servers.commands[LAKE] = [{"name": "fish"}]
    async with synced(sqlite_url) as names:
        assert nearby.servers.shown_in(LAKE) == names


async def test_many_servers_are_searched_only_after_a_change(nearby, sqlite_url, monkeypatch):
    def searched():
        return sum(each.startswith("GET /applications/1/guilds/") for each in nearby.requests)

    monkeypatch.setattr(command_sync, "RETRY_SECONDS", 0.01)
    servers = nearby.servers
    servers.ids += [number << 22 for number in range(3, 211)]
    last = servers.ids[-1]
    servers.commands |= {GLOBAL: [{"name": "help", "contexts": [1]}], last: [{"name": "fish"}]}
    nearby.faults.append([f"/guilds/{100 << 22}/commands", 503, 1])
    async with synced(sqlite_url) as names:
        assert servers.shown_in(last) == names and searched() == 211

    nearby.requests.clear()
    servers.commands[last] = [{"name": "help"}]
    async with synced(sqlite_url):
        assert searched() == 0
        stray = await nearby.command(1, 5, "help", last, lambda sent: sent["data"].update(guild_id=str(last)))
        assert "Tap Play" in stray.text
        await until(lambda: servers.shown_in(last) == names, 10)


async def test_joining_the_named_server_syncs_again_and_until_then_nothing_is_lost(
    nearby, sqlite_url, caplog
):
    servers = nearby.servers
    servers.commands[GLOBAL] = [{"name": "fish"}]
    async with synced(sqlite_url, sync_guild_id=SEA) as names:
        assert "Check SYNC_GUILD_ID" in caplog.text and LINK in caplog.text
        asked = len(nearby.requests)
        await nearby.join(4 << 22)
        await asyncio.sleep(0.1)
        assert len(nearby.requests) == asked and servers.shown_in(POND) == ["fish"]
        await nearby.join(SEA)
        await until(lambda: servers.shown_in(SEA) == names, 10)


async def test_an_install_without_the_bot_is_told_so_with_the_invite_link(nearby, sqlite_url):
    def by_user(payload):
        payload["authorizing_integration_owners"] = {"1": "5"}

    def by_user_in_private(payload):
        by_user(payload)
        del payload["guild_id"], payload["channel"]
        payload |= {"context": 2, "user": payload.pop("member")["user"]}

    async with hosted(sqlite_url):
        for amend, words in ((None, "not my bot"), (by_user, "account"), (by_user_in_private, "account")):
            for command in ("fish start", "fish join", "hand", "leaderboard"):
                told = await nearby.command(1, 5, command, SEA, amend)
                assert not told.is_public and words in told.text and f"(<{LINK}>)" in told.text
            for command in ("help", "privacy policy"):
                assert LINK not in (await nearby.command(1, 5, command, SEA, amend)).text
        assert (await nearby.command(2, 5, "fish start", POND, by_user)).is_public  # the bot is there too
    assert not Permissions(int(LINK.rpartition("=")[2])).manage_roles


async def test_a_stand_in_guild_id_takes_no_commands_from_another_server(nearby, sqlite_url):
    async with synced(sqlite_url, guild_id=POND) as names:
        assert nearby.servers.shown_in(POND) == nearby.servers.shown_in(LAKE) == names
    nearby.servers.ids.remove(LAKE)
    async with synced(sqlite_url, guild_id=POND) as names:
        assert sorted(each["name"] for each in nearby.servers.commands[POND]) == names
