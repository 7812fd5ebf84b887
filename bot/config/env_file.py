"""Finds the settings in a `.env` file, and accounts for every other line of it."""

import io
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from bot.config.errors import FileFault
from bot.config.text_files import NOT_UTF8, UNDECODED, line_at, read_text

MAX_VALUE = 4096


class Assignment(NamedTuple):
    name: str  # in capitals; empty for a line that is not NAME=value
    value: str
    place: str


def read_env_file(path: Path, names: Collection[str]) -> Iterator[Assignment]:
    """Raises `FileFault` at a line that was meant to set one of `names`, and would be misread."""
    text = read_text(path)
    # The parser takes quadratic time over a long line.
    if overlong := re.search(rf"(?m)^.{{{2 * MAX_VALUE}}}", text):
        cause = f"a value is over the limit of {MAX_VALUE:,} characters"
        raise FileFault(path.name, f"line {line_at(text, overlong.start())}", cause)
    attempt = re.compile(rf"(?im)^[^#=\n]*?\b({'|'.join(names)})\b")
    for binding in parse_stream(io.StringIO(text)):
        written = binding.original.string
        first = binding.original.line + line_at(written, len(written) - len(written.lstrip())) - 1
        name, value = (binding.key or "").upper(), binding.value
        cause = ""
        if UNDECODED.search(written if binding.error else name + (value or "") * (name in names)):
            cause = NOT_UTF8
        elif name in names and value is not None:
            if re.search(r"[\0-\x1f]", value) or re.search(r"""=\s*["']\\\\[^\\]""", written):
                cause = (
                    f"quotes change what a backslash or a new line means; write {name}=value with no quotes"
                )
        elif meant := attempt.search(written.strip()):
            cause = (
                "its quote is not closed, so it hides the lines after it"
                if "\n" in meant.string[: meant.start()]
                else f"write this line as {meant[1].upper()}=value, with no quotes, and the name first"
            )
        if cause:
            raise FileFault(path.name, f"line {first}", cause)
        if binding.error or name:
            yield Assignment("" if value is None else name, value or "", f"{path.name}, line {first}")
