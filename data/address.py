"""Where the database is, from `DATABASE_URL`."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import URL

from data.errors import StorageError
from data.pasted import MAX_VALUE, QUOTES, unquoted
from data.postgres_url import read_postgres
from data.sqlite_name import existing_file, file_meant

# Dashboards hand out the address inside a command or a line of a file.
_POSTGRES = re.compile(
    rf"(?:(?:export\s+)?\w+\s?=\s?)?[{QUOTES}<]?(?:(?:\$\s+)?psql\s+(?:-d\s+|--dbname[= ])?[{QUOTES}]?)?"
    r"(?P<jdbc>jdbc:)?postgres(?:ql)?(?:\+\w*)?://(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL,
)


@dataclass(frozen=True, slots=True)
class Address:
    url: str | URL = field(repr=False)
    label: str  # safe to print
    path: Path | None = field(default=None, repr=False)  # None for PostgreSQL
    connect_timeout: float | None = None  # in seconds, if the address asks for one


def parse_address(text: str) -> Address:
    return read_address(text)[0]


def read_address(text: str) -> tuple[Address, list[str]]:
    """With remarks for the operator, each of which continues "DATABASE_URL …"."""
    if len(text) > MAX_VALUE:
        raise StorageError(f"the address is over the limit of {MAX_VALUE:,} characters")
    if found := _POSTGRES.fullmatch(unquoted(text)):
        server = read_postgres(found["rest"], jdbc=bool(found["jdbc"]))
        return Address(server.url, server.label, None, server.connect_timeout), server.remarks
    existing = existing_file(text)
    try:
        meant = file_meant(text)
    except StorageError:
        if not existing:
            raise
        meant = None
    path = existing or meant
    assert path
    # An odd name may be a whole connection string, password and all.
    secret = path != meant and re.search(r"[=@]|:.*:", text)
    label = "SQLite file that DATABASE_URL names" if secret else f"SQLite file {path}"
    remarks = [] if path == meant else ["looks mistaken, but a file of just that name exists, so it is used"]
    return Address(URL.create("sqlite+aiosqlite", database=str(path)), label, path), remarks
