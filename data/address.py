"""Where the database is, from `DATABASE_URL`."""

from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from sqlalchemy import URL

from data.errors import StorageError

_FORMS = "Use a file name, sqlite:///path/to/gofish.db or postgresql://user:password@host/name"


@dataclass(frozen=True, slots=True)
class Address:
    url: str | URL = field(repr=False)
    label: str  # safe to print
    path: Path | None = None  # None for PostgreSQL


def parse_address(text: str) -> Address:
    scheme, separator, rest = text.partition("://")
    family = scheme.partition("+")[0].lower()
    if separator and family in ("postgres", "postgresql"):
        url = f"postgresql://{rest}"
        try:
            parts = urlsplit(url)
            port = f":{parts.port}" if parts.port else ""
            if "@" in parts.path + parts.fragment or parts.netloc.count("@") > 1:
                raise ValueError
        except ValueError:
            raise StorageError(
                "the PostgreSQL address is malformed. In a password, write @ as %40, / as %2F and # as %23"
            ) from None
        return Address(url, f"PostgreSQL at {parts.hostname or 'the local socket'}{port}{parts.path}")
    if separator and not (family == "sqlite" and rest.startswith("/")):
        raise StorageError(f"that kind of address is not supported. {_FORMS}")
    name = rest[1:] if separator else text
    mistyped = not separator and ("@" in name or "password=" in name or name.startswith("sqlite:"))
    if name in ("", ":memory:") or mistyped:
        raise StorageError(f"that is not a lasting file or a known kind of address. {_FORMS}")
    path = Path(name).expanduser().absolute()
    return Address(URL.create("sqlite+aiosqlite", database=str(path)), f"SQLite file {path}", path)
