"""Formats small pieces of text, and makes other people's text safe to show."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from bot.language.catalogue import Language

FREE_TEXT = 100
_MARKUP = re.compile(r"[\\*_~`|>\[\]#]")
_INVISIBLE_GAP = "\u200b"
_JOINER = "\u200d"  # holds some emoji together


def one_line(text: str) -> str:
    """Removes line breaks, control characters and marks that reverse the direction of text."""
    text = " ".join(text.split())
    kept = (char for char in text if char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
    return "".join(kept)[:FREE_TEXT]


@lru_cache(4096)
def plain(text: str) -> str:
    """Returns somebody's text, as it was typed: no formatting, mention, link, emoji or list comes of it."""
    safe = _MARKUP.sub(r"\\\g<0>", one_line(text))
    safe = re.sub(r"[@<]|:(?=/)|\.(?=gg/|com/)", rf"\g<0>{_INVISIBLE_GAP}", safe)
    return isolated(_INVISIBLE_GAP + safe if re.match(r"[-+]|\d+[.)]", safe) else safe)


def plain_line(text: str) -> str:
    """Does as `plain` for several such texts in a row, which together may pass the length of one."""
    return " ".join(map(plain, text.split()))


def isolated(text: str) -> str:
    """A right-to-left name would otherwise draw the words around it into its own order."""
    turns_round = not text.isascii() and {"R", "AL", "AN"}.intersection(map(unicodedata.bidirectional, text))
    return f"\u2068{text}\u2069" if turns_round else text


def shortened(name: str, most: int) -> str:
    """Its end is kept, as that is what tells two Sams apart."""
    return name if len(name) <= most else f"{name[: most - 3]}…{name[-2:]}"


def short_name(words: Language, user_id: int | None, name: str, most: int) -> str:
    """What stands for an erased person is a phrase, and is never cut."""
    return words.say("word.former_player") if (user_id or 0) < 0 else shortened(name, most)


def bold(text: str) -> str:
    return f"**{plain(text)}**"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def spaced(text: str) -> str:
    """Puts a blank line between paragraphs, each of which runs to many lines on a phone."""
    return re.sub(r"(?m)^(?!#)(.+)\n(?=.)", r"\1\n\n", text)


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def small(text: str | None) -> str:
    return f"-# {text}" if text else ""


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def mentions(people: Iterable[int]) -> str:
    return " ".join(map(mention, people))


def link_to(guild_id: int, channel_id: int, message_id: int | None) -> str:
    link = f"https://discord.com/channels/{guild_id}/{channel_id}"
    return f"{link}/{message_id}" if message_id else link


def when(time: float) -> str:
    """Discord shows this as "in 2 minutes", in the reader's language, and keeps it ticking."""
    return f"<t:{int(time)}:R>"


def time_of_day(time: float) -> str:
    return f"<t:{int(time)}:t>"


def date_and_time(time: float) -> str:
    """Discord shows this with its weekday, on the reader's own clock."""
    return f"<t:{int(time)}:F>"
