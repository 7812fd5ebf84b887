"""A PostgreSQL address as a host hands it out, turned into one that asyncpg takes.

No message quotes the address: where it is malformed, any part may be the password.
"""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from data.errors import StorageError
from data.pasted import unquoted
from data.postgres_options import ASYNCPG, translate
from data.sqlite_name import UNFILLED

_MALFORMED = (
    "the PostgreSQL address is malformed. Write postgresql://user:password@host:port/name, "
    "and in a password write @ as %40, / as %2F, ? as %3F and # as %23"
)
_HOST = re.compile(r"(\[[0-9A-Fa-f:.]+(?:%\w+)?\]|[\w.%-]*)(?::([0-9]{0,5}))?")
_SERVER = re.compile(r"(?P<hosts>[^/?#]*)(?P<path>/[^?#]*)?(?:\?(?P<query>[^#]*))?(?:#.*)?", re.DOTALL)
_BLANK_PASSWORD = re.compile(r"\[.*\]|<[\w -]*password>|\*{3,}|\$\{\{.*\}\}", re.IGNORECASE)


class Server(NamedTuple):
    url: str
    label: str
    connect_timeout: float | None
    remarks: list[str]


def read_postgres(text: str, *, jdbc: bool) -> Server:
    """`text` is what follows the scheme."""
    whole = text = re.sub(r"[\t\r\n]#", " #", text)
    if comment := re.search(r"\s#", text):
        if "/" not in text[: comment.start()] and "@" in text[comment.end() :]:
            raise StorageError(_MALFORMED)  # a comment, or more of the password?
        text = unquoted(text[: comment.start()])
    text = re.sub(r"[\t\r\n]", "", text)
    text = unquoted(text[:-1]) if text.endswith(("';", '";', '",', ">")) and "<" not in text else text
    login, rest = _split_login(text)
    found = _SERVER.fullmatch(rest)
    assert found
    hosts, path = found["hosts"], found["path"] or ""
    if re.search(r"\$\{|\{\{|[<>]|\[[A-Z_-]+\]", hosts + path) or hosts.startswith("$"):
        raise StorageError(UNFILLED)
    if _BLANK_PASSWORD.fullmatch(login.partition(":")[2]):
        raise StorageError("the password is a blank or in brackets. Put the real one, without brackets")
    for host in hosts.split(","):
        named = _HOST.fullmatch(host)
        if not named or int(named[2] or 0) > 65535 or ("," in hosts and not host):
            raise StorageError(_MALFORMED)
    pairs = [pair for pair in (found["query"] or "").replace("&amp;", "&").split("&") if pair]
    if not rest.isprintable() or not all("=" in pair for pair in pairs):
        raise StorageError(_MALFORMED)
    query, timeout, remarks = translate(pairs, jdbc=jdbc)
    try:
        login = quote(login, safe="%:!$&'()*+,;={}\\\"<>^`| ") + "@" if login else ""
        url = f"postgresql://{login}{hosts}{path}{'?' if query else ''}{query}"
        urlsplit(url)  # as asyncpg will, whose error would quote the password
    except ValueError:
        raise StorageError(_MALFORMED) from None
    # With an @ further on, or no name after it, what was taken for the host might be part of a password.
    unsure = not path or whole.count("@") > text.count("@") or "@" in rest or "=" in unquote(path)
    label = "PostgreSQL server" if unsure else f"PostgreSQL at {hosts.lower() or 'the local socket'}{path}"
    return Server(url, label, timeout, remarks)


def _split_login(text: str) -> tuple[str, str]:
    """The last @ ends the password, unless it is in an option such as ?user=me@example."""
    front, _, query = text.partition("?")
    keys = [pair.partition("=")[0] if "=" in pair else "" for pair in query.split("&") if "@" in pair]
    whole_in_front = bool(re.fullmatch(r"[^@/#]*@[^@/#]*/[^@#]*", front))
    if keys and all(key in ASYNCPG or (whole_in_front and re.fullmatch(r"\w+\.\w+", key)) for key in keys):
        login = front.rpartition("@")[0]
    elif keys and whole_in_front and all(keys):
        raise StorageError(_MALFORMED)  # either reading might send the password to the wrong host
    else:
        login = text.rpartition("@")[0]
    if re.search(r"[/?#]", login.partition(":")[0]):
        raise StorageError(_MALFORMED)
    return login, text[len(login) :].removeprefix("@")
