"""Records which Discord application a database serves."""

import secrets
from contextlib import aclosing
from dataclasses import dataclass

from alembic.runtime.migration import MigrationContext
from sqlalchemy import Connection as SyncConnection
from sqlalchemy import create_engine, inspect, select, union, update

from data.address import Address
from data.database import Connection, Database, translated
from data.migrate import check_revision
from data.schema import identity, leagues, tables
from data.sqlite.damage import read_only
from data.statements import add_if_new


@dataclass(frozen=True, slots=True)
class Served:
    application_id: int | None = None  # None until the first start under this release or a later one
    guild_ids: frozenset[int] = frozenset()  # the servers that it was in when it last ran


async def read_served(address: Address) -> Served:
    """Reads a database of any release, or an empty one, and changes no byte of it."""
    if address.path is None:
        async with aclosing(Database(address)) as database, database.read() as connection:
            return await connection.run_sync(_served)
    with (
        translated(),
        read_only(address.path.resolve()) as file,
        create_engine("sqlite://", creator=lambda: file).connect() as reader,
    ):
        return _served(reader)


def _served(connection: SyncConnection) -> Served:
    check_revision(MigrationContext.configure(connection).get_current_revision())
    names = inspect(connection).get_table_names()
    if leagues.name not in names:
        return Served()
    present = union(
        select(leagues.c.guild_id).where(leagues.c.removed_at.is_(None)),
        select(tables.c.guild_id).where(tables.c.open_in.is_not(None)),
    )
    application_id = connection.scalar(select(identity.c.application_id)) if identity.name in names else None
    return Served(application_id, frozenset(connection.scalars(present)))


async def application_of(connection: Connection) -> int | None:
    return (await connection.scalars(select(identity.c.application_id))).first()


async def claim(connection: Connection, application_id: int) -> None:
    """Changes nothing if the database has an application already."""
    row = {"only_row": 1, "database_id": secrets.token_hex(16), "application_id": application_id}
    await add_if_new(connection, identity, row)


async def move_to(connection: Connection, application_id: int) -> None:
    await claim(connection, application_id)
    await connection.execute(update(identity).values(application_id=application_id))
