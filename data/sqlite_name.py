"""The SQLite file that an address means. SQLite makes any file it is given, so a slip must be caught here."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from data.errors import StorageError
from data.pasted import QUOTES, unquoted

FORMS = "Use a file name, sqlite:///path/to/gofish.db or postgresql://user:password@host/name"
UNFILLED = "it holds a variable or a blank that was not filled in. Put the real value in its place"

_URL = re.compile(r"sqlite(?:\+\w*)?:///", re.IGNORECASE)
_PREFIX = re.compile(
    r"(?:jdbc:)?(?:sqlite3?(?:\+\w*)?:(?:///|(?!/))|(?P<file>file:)(?://(?=/))?(?!//))", re.I
)
# A lone "#2" may be part of a name, unless the name has already ended.
_COMMENT = re.compile(rf"\s#(?:\s|$)|\s\s#|\t#|(?:(?<=[{QUOTES}])|(?<=\.db)|(?<=\.sqlite)|(?<=\.sqlite3)) #")
_ENDING = re.compile(r"\.(db3?|sqlite3?)$", re.IGNORECASE)
_BLANK = re.compile(
    r"(?<![a-z])(your|here|ur[li]|change_?me|replace(_?me)?|todo|tbd|x{3,}|placeholder|connection)(?![a-z])"
    r"|^(none|null|nil|undefined|true|false|default|n/a|sqlite3?|postgres(ql)?|\W*|\d+)$|databaseurl",
    re.IGNORECASE,
)
_SERVER = re.compile(
    r"^(localhost|[0-9]+(\.[0-9]+){3}|[\w.-]+\.(com|net|org|io|co|tech|app|internal))(/|$)|^psql\s", re.I
)
_TOKEN = re.compile(r"[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}")


def existing_file(text: str) -> Path | None:
    """The file of exactly this name, however odd. It may hold a league."""
    url = _URL.match(text)
    path = _absolute(text[url.end() :] if url else text)
    return path if os.path.isfile(path) and not text.endswith(":memory:") else None


def file_meant(text: str) -> Path:
    name = unquoted(text)
    if (comment := _COMMENT.search(name)) and not _in_a_folder_name(name, comment.end()):
        name = unquoted(name[: comment.start()])
    name = unquoted(re.sub(r"(?i)^(export )?database_url ?= ?", "", name))
    if prefix := _PREFIX.match(name):
        name, _, options = name[prefix.end() :].partition("?")
        if "mode=memory" in options:
            name = ""
        if prefix["file"]:
            name = re.sub(r"^/(?=[A-Za-z]:)", "", unquote(name))
    elif "://" in name:
        raise StorageError(f"that kind of address is not supported. {FORMS}")
    if name in ("", ":memory:"):
        raise StorageError(f"that is not a lasting file or a known kind of address. {FORMS}")
    path = _absolute(name)
    if cause := _objection(name, path):
        raise StorageError(f"{cause}. {FORMS}")
    return path


def _absolute(name: str) -> Path:
    try:
        return Path(name).expanduser().absolute()
    except (RuntimeError, ValueError):  # no such user
        return Path(name).absolute()


def _in_a_folder_name(name: str, position: int) -> bool:
    folder = os.path.dirname(name)
    return position <= len(folder) and os.path.isdir(_absolute(_PREFIX.sub("", folder, count=1)))


def _objection(name: str, path: Path) -> str | None:
    if os.path.isdir(path) or name.endswith(("/", "\\")):
        return "that is a folder; add a file's name, such as gofish.db"
    # Folders that exist may be called anything, so only the rest is judged.
    base = Path(path.anchor)
    for part in path.parts[1:-1]:
        if not os.path.isdir(base / part):
            break
        base /= part
    new = path.relative_to(base).as_posix()
    if re.search(r"\$[\w{(]|%\w+%|[{}<>]|^\[.*\]$", new) or (not _ENDING.search(new) and _BLANK.search(new)):
        return UNFILLED
    if "\\" in new or re.match(r"[A-Za-z]:/", new):
        return "that is a Windows path, and this is not Windows"
    if re.search(r"[:@=]", new) or _SERVER.match(new):
        return "that looks like a server's details; copy the address that starts with postgresql://"
    if _TOKEN.search(new):
        return "that looks like a token, which belongs in DISCORD_TOKEN"
    if not new.isprintable() or re.search(r'["`“”„«»|*?;]|^[#~]|[\',]$|\.(db|sqlite3?)[\s\'#]', new):
        return "the file's name has a stray character in it"
    try:
        longest = max(map(len, os.fsencode(new).split(b"/")))
    except UnicodeError:
        return "the system's locale cannot spell the file's name; set LANG=C.UTF-8"
    return "the file's name is too long" if longest > 255 - len("-journal") else None
