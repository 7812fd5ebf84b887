"""What clings to a pasted value. systemd and Docker keep the quotes and comments that a shell drops."""

import re

MAX_VALUE = 4096
QUOTES = "\"'`“”„‘’‚«»"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u202a\u202c"))


def visible(text: str) -> str:
    return text.translate(_INVISIBLE).strip()


def unquoted(text: str) -> str:
    return visible(text).strip(QUOTES).strip()


def as_meant(text: str) -> str:
    """Without its quotes, or the comment after it."""
    text = visible(text)
    if quoted := re.fullmatch(rf"([{QUOTES}].*?[{QUOTES}])[,;]?\s*+(#.*)?", text):
        return unquoted(quoted[1])
    return unquoted(re.split(r"^#(?:\s|$)|\s#", text, maxsplit=1)[0])
