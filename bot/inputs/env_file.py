"""The lines of a `.env` file, as people write them."""

import io
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from dotenv.parser import parse_stream

from data.pasted import MAX_VALUE, as_meant, visible

_LINE = re.compile(
    r"""(?:(?:export|set|setx|env)\s++|\$env:|-\s++)?["']?(?P<name>[A-Za-z_][\w.-]*+(?:\ [A-Za-z]++){0,2})
        ["']?\s*+(?:[=＝]|:(?!//))(?P<value>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_NO_SETTING = re.compile(r"$|#|;|//|```|~~~|---|rem\s|\[[\w .-]*\]$", re.IGNORECASE)
_QUOTED = re.compile(r"""(?:"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')[ \t]*+(?:#[^\n]*)?(?=\n|\Z)""", re.DOTALL)
_ESCAPED = re.compile(r"""(?:[^\\]|\\[\\"'])*+""")


class Entry(NamedTuple):
    name: str  # as written; empty for a line that is not NAME=value
    value: str
    line: int = 0  # 0 in the environment


def read_entries(text: str, is_ours: Callable[[str], bool]) -> Iterator[Entry]:
    end = skip_to = 0
    for number, line in enumerate(text.split("\n"), 1):
        start, end = end, end + len(line) + 1
        if start < skip_to or _NO_SETTING.match(shown := visible(line)):
            continue
        if not (found := _LINE.fullmatch(shown)):
            yield Entry("", "", number)
            continue
        name, written = found["name"], found["value"].strip()
        # Another program's quoted value, such as a key, may run over many lines.
        if not is_ours(name) and (quoted := _QUOTED.match(text, start + max(line.rfind(written), 0))):
            skip_to = quoted.end()
        yield Entry(name, _value(name, written), number)


def _value(name: str, written: str) -> str:
    if len(written) > MAX_VALUE:
        return written  # to be refused, if it is ours
    is_path = name.lower().endswith(("dir", "database_url")) and "postgres" not in written.lower()[:20]
    # In "C:\bots\themes" a backslash is itself. In "C:\\bots\\themes" it is an escape.
    if _QUOTED.fullmatch(written) and (not is_path or _ESCAPED.fullmatch(written)):
        return (strict_values(f"x={written}").get("x") or "").strip()
    return as_meant(written)


def strict_values(text: str) -> dict[str, str]:
    """What python-dotenv reads, by lower-case name. Nothing is interpolated: a password may hold a $."""
    text = re.sub(r"[^\S\n]{100,}", " ", text)  # it takes quadratic time over a run of spaces
    values = {found.key: found.value for found in parse_stream(io.StringIO(text))}
    return {name.lower(): value for name, value in values.items() if name and value}
