import pytest

from tests.kit.crowd import crowd_at
from tests.kit.hosting import hurry
from tests.kit.loopback import Loopback


@pytest.fixture
async def discord():
    async with Loopback(guild_ids=(1 << 22, 2 << 22)) as server:
        yield server


@pytest.fixture
async def crowd(discord, url):
    async with crowd_at(discord, url) as players:
        yield players


@pytest.fixture
def nearby(discord, monkeypatch):
    """The loopback Discord, for a bot in this process."""
    discord.receive_this_process(monkeypatch)
    hurry(monkeypatch)
    return discord
