"""Turns a PostgreSQL address, as a host hands it out, into one that asyncpg takes.

No message quotes the address: where it is malformed, any part may be the password.
"""

import re
from urllib.parse import quote, unquote, urlsplit

from bot.config.postgres_options import ASYNCPG, translate
from data.address import Address

UNFILLED = "it holds a variable or a blank that was not filled in"
_MALFORMED = (
    "the PostgreSQL address is malformed. Write postgresql://user:password@host:port/name, "
    "and in a password write @ as %40, / as %2F, ? as %3F and # as %23"
)
_HOST = re.compile(r"(\[[0-9A-Fa-f:.]+(?:%\w+)?\]|[\w.%-]*)(?::([0-9]{0,5}))?")
_SERVER = re.compile(r"(?P<hosts>[^/?#]*)(?P<path>/[^?#]*)?(?:\?(?P<query>[^#]*))?(?:#.*)?", re.DOTALL)
_BLANK_PASSWORD = re.compile(r"\[.*\]|<[\w -]*password>|\*{3,}|\$\{\{.*\}\}", re.IGNORECASE)


def read_postgres(text: str, *, jdbc: bool) -> Address:
    """`text` is what follows the scheme."""
    login, rest = _split_login(text)
    found = _SERVER.fullmatch(rest)
    assert found
    hosts, path = found["hosts"], found["path"] or ""
    if re.search(r"\$\{|\{\{|[<>]|\[[A-Z_-]+\]", hosts + path) or hosts.startswith("$"):
        raise ValueError(UNFILLED)
    if _BLANK_PASSWORD.fullmatch(login.partition(":")[2]):
        raise ValueError("the password is a blank or in brackets. Put the real one, without brackets")
    for host in hosts.split(","):
        named = _HOST.fullmatch(host)
        if not named or int(named[2] or 0) > 65535 or ("," in hosts and not host):
            raise ValueError(_MALFORMED)
    pairs = [pair for pair in (found["query"] or "").replace("&amp;", "&").split("&") if pair]
    if not text.isprintable() or " #" in text or not all("=" in pair for pair in pairs):
        raise ValueError(_MALFORMED)
    query, timeout = translate(pairs, hosts, jdbc=jdbc)
    try:
        login = quote(login, safe="%:!$&'()*+,;={}\\\"<>^`| ") + "@" if login else ""
        url = f"postgresql://{login}{hosts}{path}{'?' if query else ''}{query}"
        urlsplit(url)  # as asyncpg will, whose error would quote the password
    except ValueError:
        raise ValueError(_MALFORMED) from None
    # With an @ further on, or no name after it, what was taken for the host might be part of a password.
    unsure = not path or "@" in rest or "=" in unquote(path)
    label = "PostgreSQL server" if unsure else f"PostgreSQL at {hosts.lower() or 'the local socket'}{path}"
    return Address(label, url=url, connect_timeout=timeout)


def _split_login(text: str) -> tuple[str, str]:
    """The last @ ends the password, unless it is in an option such as ?user=me@example."""
    front, _, query = text.partition("?")
    keys = [pair.partition("=")[0] if "=" in pair else "" for pair in query.split("&") if "@" in pair]
    whole_in_front = bool(re.fullmatch(r"[^@/#]*@[^@/#]*/[^@#]*", front))
    if keys and all(key in ASYNCPG or (whole_in_front and re.fullmatch(r"\w+\.\w+", key)) for key in keys):
        login = front.rpartition("@")[0]
    elif keys and whole_in_front and all(keys):
        raise ValueError(_MALFORMED)  # either reading might send the password to the wrong host
    else:
        login = text.rpartition("@")[0]
    if re.search(r"[/?#]", login.partition(":")[0]):
        raise ValueError(_MALFORMED)
    return login, text[len(login) :].removeprefix("@")
