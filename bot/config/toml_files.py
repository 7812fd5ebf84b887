"""Reads a deck or language file, which may have been pasted from a chat."""

import re
import tomllib
from pathlib import Path
from typing import Any

from bot.config.errors import FileFault
from bot.config.text_files import NOT_UTF8, UNDECODED, line_at, read_text

MAX_DEPTH = 16
MAX_WORD = 100

# A string that is never closed still matches, so that no text is scanned twice.
_KEPT = "|".join(
    [
        r'"""(?:\\[\s\S]|[^"\\]|"(?!""))*+"{0,5}',
        r"'''(?:[^']|'(?!''))*+'{0,5}",
        r'"(?:\\.|[^"\\\n])*+"?',
        r"'[^'\n]*+'?",
        r"#.*",
    ]
)
_ENDS = r"(?=[^\S\n]*+(?:[,\]}#=]|$))"
_DAMAGE = re.compile(
    rf"(?P<fence>^[ \t]*+(?:```|~~~).*)|{_KEPT}"
    rf"|[“”„«](?P<double>.*?)[“”»\"]{_ENDS}|[‘’‚](?P<single>.*?)[‘’']{_ENDS}|[“”„«‘’‚].*"
    r"|(?P<space>[^\S\n\t ])|(?P<hidden>[\u200b\u200e\u200f\u2060\ufeff])",
    re.MULTILINE,
)
_TOKEN = re.compile(rf"{_KEPT}|(?P<word>[\w+-]+)|(?P<mark>[\[\]{{}}.,=\n])")
_LIKE_TOML = re.compile(r"\s*+(?:[\[\]{\"']|[\w-]++\s*+=)")
_SLIPS = (
    (r"^\{\\rtf", "save it as plain text"),
    (r"[“”„‘«»]", 'use straight quotes (") at both ends of a text'),
    (r"\\", "write a backslash twice"),
    (r"^\s*+\w++\s*+:", "write = after a key, not a colon"),
    (r"^\s*+\w++\s*+=[\s\[]*+[^\W\d]", "put text in quotes"),
    (r"^\s*+(//|;)", "start a comment with #"),
    (r"^\s*+\[families\]", "write [[families]], with two brackets"),
)


def read_toml(path: Path) -> tuple[dict[str, Any], str]:
    """Returns what the file holds, and its text."""
    text = _mended(read_text(path))
    uncommented = re.sub(_KEPT, lambda found: "" if found[0].startswith("#") else found[0], text)
    if undecoded := UNDECODED.search(uncommented):
        raise FileFault(path.name, f"line {line_at(uncommented, undecoded.start())}", NOT_UTF8)
    if over := _excess(text):
        raise FileFault(path.name, *over)
    try:
        return tomllib.loads(text), text
    except tomllib.TOMLDecodeError as error:
        raise FileFault(path.name, *_syntax_fault(text, error)) from None


def _mended(text: str) -> str:
    """Valid TOML keeps its meaning, since strings are left alone. Lines keep their numbers."""
    fences = [found.start() for found in _DAMAGE.finditer(text) if found["fence"]]
    if len(fences) > 1:
        first, last = fences[0], fences[-1]
        text = _without_prose(text[:first]) + text[first:last] + _without_prose(text[last:])
    return _DAMAGE.sub(_mend, text)


def _without_prose(text: str) -> str:
    return "\n".join(line if _LIKE_TOML.match(line) else "" for line in text.split("\n"))


def _mend(found: re.Match[str]) -> str:
    if found.lastgroup in ("double", "single"):
        return '"' + re.sub(r'(?<!\\)"', r'\\"', found[found.lastgroup]) + '"'
    return {"fence": "", "hidden": "", "space": " "}.get(found.lastgroup or "", found[0])


def _excess(text: str) -> tuple[str, str] | None:
    """Returns the place and the cause, if the text would exhaust the parser's stack, time or memory."""
    depth = dots = 0
    for found in _TOKEN.finditer(text):
        if mark := found["mark"]:
            depth = max(0, depth + (mark in "[{") - (mark in "]}"))
            dots = dots + 1 if mark == "." else 0
        if depth + dots > MAX_DEPTH:
            cause = f"it is nested more than {MAX_DEPTH} deep; check that each bracket is closed"
        elif len(found["word"] or "") > MAX_WORD:
            cause = f"a number or key is over the limit of {MAX_WORD} characters"
        else:
            continue
        return f"line {line_at(text, found.start())}", cause
    return None


def _syntax_fault(text: str, error: tomllib.TOMLDecodeError) -> tuple[str, str]:
    cause, _, place = str(error).removesuffix(")").rpartition(" (at ")
    lines = text.rstrip().split("\n")
    if not (found := re.match(r"line (\d+)", place)):
        place = f"line {len(lines)}, at the end"
    line = lines[min(int(found[1]), len(lines)) - 1] if found else lines[-1]
    advice = next((f"; {advice}" for sign, advice in _SLIPS if re.search(sign, line)), "")
    return place, f"not valid TOML: {cause[:100]}{advice}"
