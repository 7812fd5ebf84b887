"""A club whose bot has been restarted on the database that a release recorded."""

import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

from alembic import command
from sqlalchemy import Boolean, MetaData

from bot.config.database_address import parse_address
from data import migrate
from data.database import Database
from tests.kit.club import open_club

RELEASED = Path(__file__).parents[1] / "data" / "released"
SNOWFLAKE = re.compile(r"\b14560\d{14}\b")


def rows_of(connection):
    connection.row_factory = sqlite3.Row
    names = [row[0] for row in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name: [dict(row) for row in connection.execute(f"SELECT * FROM {name}")] for name in names}


async def plant(script, url):
    """Make the database as the release left it, and return its rows."""
    address = parse_address(url)
    with closing(sqlite3.connect(address.path or ":memory:")) as released:
        released.executescript(script)
        rows = rows_of(released)
    (version,) = rows.pop("alembic_version")

    def copy(connection):
        config, schema = migrate._config(), MetaData()
        config.attributes["connection"] = connection
        command.upgrade(config, version["version_num"])
        schema.reflect(connection)
        for name, found in rows.items():
            table = schema.tables[name]
            flags = [column.name for column in table.c if isinstance(column.type, Boolean)]
            for row in found:
                connection.execute(table.insert(), row | {flag: bool(row[flag]) for flag in flags})

    if not address.path:
        database = Database(address)
        async with database.transaction() as connection:
            await connection.run_sync(copy)
        await database.aclose()
    return rows


@asynccontextmanager
async def released_club(name, url, folder):
    """The club has `rooms` by name, the release's `rows`, and the `hands` that its players saw."""
    script = (RELEASED / f"{name}.sql").read_text("utf-8")
    facts = json.loads(script.splitlines()[1].removeprefix("--"))
    async with open_club(f"sqlite:///{folder}/unused.db", seed=2) as club:
        club.rooms = {room: club.guild.create_text_channel(room) for room in facts["channels"]}
        ids = {facts["guild"]: club.guild.id}
        ids |= {old: club.rooms[room].id for room, old in facts["channels"].items()}
        ids |= {facts["people"][person.name]: person.id for person in (*club.people, club.manager)}
        # Other ids are of messages and interactions, and are moved out of the way of this club's.
        script = SNOWFLAKE.sub(lambda found: str(ids.get(int(found[0]), int(found[0]) - 10**9)), script)
        club.rows, club.hands, club.url = await plant(script, url), facts["hands"], url
        club.channel = club.rooms["cards"]
        yield club
