from collections import defaultdict

import discord
import pytest


@pytest.fixture
def locales(monkeypatch):
    """Each person's Discord language, by name, and the server's under "server". simcord sends only en-US."""
    chosen, real = defaultdict(lambda: "en-US"), discord.Interaction._from_data

    def from_data(self, data):
        own = chosen.get(data["member"]["user"]["username"], chosen["everyone"])
        real(self, data | {"locale": own, "guild_locale": chosen["server"]})

    monkeypatch.setattr(discord.Interaction, "_from_data", from_data)
    return chosen
