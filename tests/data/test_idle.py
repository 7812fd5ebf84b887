"""Hosts cut idle connections, and the next move must not notice."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from sqlalchemy import insert, text

from bot.config.database_address import parse_address
from data.database import Database
from data.migrate import migrate
from data.schema import decks


class Relay:
    """Stands between the bot and the test's server, as a router does."""

    def __init__(self, server):
        self.server, self.ends, self.cuts = server, [], {}

    async def serve(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection(self.server.hostname, self.server.port)
        self.ends.append(writer)
        with suppress(ConnectionError):
            await asyncio.gather(
                self.carry(reader, far_writer, writer), self.carry(far_reader, writer, writer)
            )

    async def carry(self, reader, writer, near):
        while (data := await reader.read(65536)) and self.cuts.get(near) != "reset on use":
            if near not in self.cuts:
                writer.write(data)
        writer.close()

    def cut(self, how):
        for end in self.ends:
            self.cuts[end] = how
            if how == "closed":
                end.close()


@pytest.mark.parametrize("how", ["closed", "reset on use", "silent"])
async def test_a_connection_cut_while_idle_is_replaced(postgres_url, monkeypatch, how):
    monkeypatch.setattr("data.postgres.PING_SECONDS", 0.2)
    relay = Relay(parts := urlsplit(postgres_url))
    async with await asyncio.start_server(relay.serve, "127.0.0.1", 0) as server:
        near = f"{parts.netloc.rpartition('@')[0]}@127.0.0.1:{server.sockets[0].getsockname()[1]}"
        database = Database(parse_address(parts._replace(netloc=near).geturl()))
        await migrate(database)
        relay.cut(how)
        async with asyncio.timeout(10), database.write() as connection:
            await connection.execute(insert(decks), {"key": "made", "deck": ""})
        await database.aclose()
        relay.cut("closed")


async def test_a_direct_connection_keeps_its_statements_and_needs_no_transaction(postgres_url):
    database = Database(parse_address(postgres_url))
    async with database.write() as connection:
        assert not (await connection.get_raw_connection()).driver_connection.is_in_transaction()
        assert await connection.scalar(text("SELECT count(*) FROM pg_prepared_statements"))
        assert await connection.scalar(text("SHOW lock_timeout")) == "2s"
    await database.aclose()
