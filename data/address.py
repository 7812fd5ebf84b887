"""Holds where the database is."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Address:
    label: str  # safe to print
    path: Path | None = field(default=None, repr=False)  # of a SQLite file
    url: str = field(default="", repr=False)  # of a PostgreSQL server
    connect_timeout: float | None = None  # in seconds, if the address asks for one
