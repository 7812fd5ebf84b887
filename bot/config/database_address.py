"""Reads `DATABASE_URL`. SQLite makes any file that it is given, so a slip must be caught here."""

import os
import re
from pathlib import Path

from bot.config.postgres_address import UNFILLED, read_postgres
from data.address import Address

_FORMS = "Write a file's name that ends in .db, or postgresql://user:password@host/name"
# Hosts' dashboards hand out the address inside a command.
_POSTGRES = re.compile(
    r"""(?:psql\s+["']?)?(?P<jdbc>jdbc:)?postgres(?:ql)?(?:\+\w*)?://(?P<rest>.*?)["']?""",
    re.IGNORECASE | re.DOTALL,
)
_FILE_PREFIX = re.compile(r"^(?:sqlite(?:\+\w*)?:///|file:(?://(?=/))?)", re.IGNORECASE)
_PLAINLY_A_FILE = re.compile(r"\.(db3?|sqlite3?)$|^([/\\~]|\.\.?[/\\]|[a-z]:[/\\])", re.IGNORECASE)
_LONGEST_NAME = 200  # in bytes, which leaves room for the endings of its copies


def parse_address(text: str) -> Address:
    """Raises ValueError, whose text never quotes the address."""
    if found := _POSTGRES.fullmatch(text):
        return read_postgres(found["rest"], jdbc=bool(found["jdbc"]))
    if names_a_file(text):
        path = next(filter(os.path.isfile, _readings(text)))
    else:
        path = spellable(_readings(text)[-1])
        if cause := _objection(text, path):
            raise ValueError(f"{cause}. {_FORMS}")
    # A file that an earlier slip made may be named after a whole connection string.
    return Address("SQLite file that DATABASE_URL names" if "=" in path.name else f"SQLite file {path}", path)


def spellable(path: Path) -> Path:
    try:
        os.fsencode(path)
    except UnicodeError:
        raise ValueError("the system's locale cannot spell that name; set LANG=C.UTF-8") from None
    return path


def names_a_file(text: str) -> bool:
    """A file that exists opens whatever it is called, as it may hold a league."""
    return any(map(os.path.isfile, _readings(text)))


def _readings(text: str) -> list[Path]:
    return [Path(os.path.expanduser(name)).absolute() for name in (text, _FILE_PREFIX.sub("", text))]


def _objection(text: str, path: Path) -> str | None:
    if "://" in _FILE_PREFIX.sub("", text):
        return "that kind of address is not supported"
    if os.path.isdir(path) or text.endswith(("/", "\\")):
        return "that is a folder"
    # Folders that exist may be called anything, so only the rest is judged.
    new = path.relative_to(next(filter(os.path.isdir, path.parents), path.anchor)).as_posix()
    if re.search(r"\$[\w{(]|%\w+%|[{}<>]", new):
        return UNFILLED
    if "\\" in new or re.match(r"[A-Za-z]:/", new):
        return "that is a Windows path, and this is not Windows"
    if not (_FILE_PREFIX.match(text) or _PLAINLY_A_FILE.search(text)):
        return "that names no file that exists, and could be a server's name or a blank to fill in"
    if not new.isprintable() or re.search(r'[:@="`“”|*?;]|^[#~]|\s#[^/]*$', new):
        return "a new file's name cannot hold that punctuation"
    return "the file's name is too long" if len(path.name.encode()) > _LONGEST_NAME else None
