"""Gives every seat a name that can be seen, and that looks unlike the others."""

import re
import unicodedata
from collections.abc import Collection

NAME_LENGTH = 32
# Letters and symbols that draw nothing, though Unicode does not call them spaces or controls.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
_UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def visible(name: str) -> str:
    """Returns nothing for a name that shows nothing."""
    name = " ".join(_BLANKS.sub(" ", name).split())
    return name if any(unicodedata.category(char)[0] not in "CMZ" for char in name) else ""


def look_of(name: str) -> str:
    """Two names that a reader could not tell apart give the same text."""
    return " ".join(_UNSEEN.sub("", unicodedata.normalize("NFKC", visible(name))).split())


def unique_name(name: str, taken: Collection[str]) -> str:
    """Two people may share a nickname, but two buttons, or two lines of a night's standings, must not."""
    looks, endings = set(map(look_of, taken)), ("", *(f" {number}" for number in range(2, len(taken) + 2)))
    return next(each for end in endings if look_of(each := name[: NAME_LENGTH - len(end)] + end) not in looks)
