"""A deck's text before it is parsed: undoing what chats and word processors do, and the limits."""

import re
from collections.abc import Sequence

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


def mended(text: str) -> str:
    """Valid TOML keeps its meaning, since strings are left alone. Lines keep their numbers."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")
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


def excess(text: str) -> tuple[str, str] | None:
    """The place and the cause, if the text would exhaust the parser's stack, time or memory."""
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
        line = text.count("\n", 0, found.start()) + 1
        return f"line {line}", cause
    return None


def line_of(text: str, path: Sequence[int | str]) -> int | None:
    """The line of the key that `path` leads to, or else of its family."""
    family = path[1] if len(path) > 1 and path[0] == "families" else -1
    keys = path if family == -1 else path[2:]
    section, best = -1, None
    for number, line in enumerate(text.split("\n"), 1):
        name = line.partition("#")[0].partition("=")[0].strip(" \t\"'[]")
        if name == "families" and line.lstrip().startswith("[["):
            section += 1
            best = number if section == family else best
        elif section == family and keys and name == keys[0]:
            return number
    return best
