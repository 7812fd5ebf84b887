"""Finds time zones as people name them: by city, country, abbreviation or offset.

The cities are from GeoNames (geonames.org), under CC BY 4.0. benchmarks/cities.py makes their file.
"""

import gzip
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_name

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([-+−–])\s*(\d{1,2})(?:[:.]?([0-5]\d))?")
_ENGLISH = Locale.parse("en_US")
_COUNTRY_NAMES_IN = [_ENGLISH, *map(Locale.parse, ("de", "es", "fr", "pt"))]
_NICKNAMES = {"GB": ("uk", "britain", "england", "scotland", "wales"), "US": ("usa",), "AE": ("uae",)}


def zones_like(text: str) -> list[str]:
    """Returns the zones that the text could mean or, if there are none, those whose names contain it."""
    wanted = folded(text)
    if wanted in ("utc", "z", "zulu"):
        return ["UTC"]
    if offset := _OFFSET.fullmatch(text.strip().casefold()):
        sign = 1 if offset[1] == "+" else -1
        return _at_offset(sign * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)))
    if "/" in text and (whole := [zone for zone in available_timezones() if folded(zone) == wanted]):
        return whole
    named = _distinct([*_names().get(wanted, ()), *_zones_of_city(wanted)])
    return named or [zone for zone in _places() if wanted in folded(zone)]


def zone_label(zone: str) -> str:
    """The zones called Etc/GMT have their signs the other way round."""
    fixed = re.fullmatch(r"Etc/GMT([-+])(\d+)", zone)
    return f"UTC{'+' if fixed[1] == '-' else '−'}{fixed[2]}" if fixed else zone.replace("_", " ")


def _zones_of_city(name: str) -> list[str]:
    found = re.search(rf"\n{re.escape(name)}\t(.*)", _cities())
    return [zone for zone in found[1].split("\t") if zone in _places()] if found else []


@cache
def _cities() -> str:
    """Returns the file as one text, which takes a tenth of the memory of a dictionary."""
    return gzip.decompress((files("bot.league") / "cities.tsv.gz").read_bytes()).decode()


def _at_offset(offset: timedelta) -> list[str]:
    hours, rest = divmod(offset, timedelta(hours=1))
    if rest:
        return _distinct(zone for zone in _places() if offset in _offsets(zone))
    return ["UTC"] if not hours else [f"Etc/GMT{-hours:+}"] if -12 <= hours <= 14 else []


def _distinct(zones: Iterable[str]) -> list[str]:
    """Keeps only the best known of the zones that share a time all year: New York, and not Toronto."""
    best_known = set(map(_canonical, get_global("windows_zone_mapping").values()))
    first: dict[tuple[timedelta | None, ...], str] = {}
    for zone in sorted(zones, key=lambda zone: (_canonical(zone) not in best_known, _country(zone) != "US")):
        first.setdefault(_offsets(zone), zone)
    return list(first.values())


@cache
def _places() -> list[str]:
    """Lists places in the time-zone database's order, which puts a country's most populous zones first."""
    rows = (files("tzdata.zoneinfo") / "zone.tab").read_text("utf-8").splitlines()
    return [row.split("\t")[2] for row in rows if row and not row.startswith("#")]


@cache
def _names() -> dict[str, list[str]]:
    found = defaultdict[str, list[str]](list)
    for zone in _places():
        for name in dict.fromkeys(map(folded, _names_of(zone))):
            found[name].append(zone)
    found["gmt"] = ["UTC", "Europe/London"]  # many say it of British time, summer too
    return found


def _names_of(zone: str) -> Iterator[str]:
    country = _country(zone)
    yield from (each.rpartition("/")[2] for each in (zone, _canonical(zone)))
    yield from (country, *(each.territories.get(country, zone) for each in _COUNTRY_NAMES_IN))
    yield from _NICKNAMES.get(country, ())
    yield from (name for moment in _seasons(zone) if (name := moment.tzname()) and name.isalpha())
    yield from (get_timezone_name(moment, locale=_ENGLISH) for moment in _seasons(zone))
    generic = get_timezone_name(ZoneInfo(zone), locale=_ENGLISH)
    yield from (generic, generic.removesuffix(" Time"))
    yield get_timezone_name(ZoneInfo(zone), "short", locale=_ENGLISH)


def _country(zone: str) -> str:
    return str(get_global("zone_territories").get(_canonical(zone), ""))


def _canonical(zone: str) -> str:
    return str(get_global("zone_aliases").get(zone, zone))


def _seasons(zone: str) -> list[datetime]:
    return [datetime(datetime.now().year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7)]


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    return tuple(moment.utcoffset() for moment in _seasons(zone))


def folded(text: str) -> str:
    """Returns a name without capitals, accents or punctuation."""
    spelt = unicodedata.normalize("NFKD", text.casefold())
    letters = (char for char in spelt if not unicodedata.combining(char))
    return " ".join("".join(letters).replace("_", " ").replace("-", " ").replace(".", "").split())
