"""Matches a language's name, in any of the spellings that translation tools use, to one of Discord's."""

import re
from collections.abc import Collection

from babel.core import get_global

_SPANISH_OF_SPAIN = ("", "ES")


def code_for(name: str) -> str:
    """Returns the bot's code for a language, such as `fr` for `fr_FR` and `es-419` for `es_MX`."""
    language, *rest = re.split(r"[-_]", name)
    language, region = language.lower(), rest[-1].upper() if rest else ""
    if language == "zh":
        is_traditional = {"HANT", "TW", "HK", "MO"}.intersection(map(str.upper, rest))
        return "zh-TW" if is_traditional and "HANS" not in name.upper() else "zh-CN"
    if language in ("nb", "no"):
        return "no"
    if language == "es" and region not in _SPANISH_OF_SPAIN:
        return "es-419"
    if language == "pt":
        return f"pt-{region or 'BR'}"
    likeliest = get_global("likely_subtags").get(language, "")
    is_usual = language not in ("en", "es") and likeliest.endswith(f"_{region}")
    return language if is_usual or not region else f"{language}-{region}"


def nearest_of(codes: Collection[str], name: str) -> str | None:
    """Falls back on another region's form of the language, but never from one Chinese script to the other."""
    wanted = name if name in codes else code_for(name)
    language = wanted.partition("-")[0]
    alike = [code for code in codes if code == wanted or code.partition("-")[0] == language != "zh"]
    return wanted if wanted in alike else min(alike, key=len, default=None)
