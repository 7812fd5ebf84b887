"""Reports why Discord cannot be reached, what the operator can do about it, and when to try again."""

import random
import ssl
from collections.abc import Mapping

import aiohttp
import discord

from bot.delivery.failures import describe
from bot.timing import DAY, MINUTE

FIRST_PAUSE, LONGEST_PAUSE = 1.0, 8.0
BAN_SECONDS = 10 * MINUTE  # when the ban does not say
NO_CERTIFICATES = (
    "Discord's certificate cannot be verified, most likely because this Python has no root certificates. "
    "On macOS, run `Install Certificates.command` in Python's folder under Applications. On Linux, install "
    "`ca-certificates`. Behind a proxy that inspects TLS, set SSL_CERT_FILE to its certificate. "
    "A wrong date on this computer has the same effect."
)
BANNED = (
    "Cloudflare, which guards Discord, has banned this IP address for now. Restarting does not help. "
    "On a shared host another bot may be the cause: if it keeps happening, get an address of your own."
)


def lacks_certificates(error: BaseException) -> bool:
    return isinstance(error, aiohttp.ClientConnectorCertificateError | ssl.SSLCertVerificationError)


def ban_seconds(error: BaseException) -> float | None:
    """discord.py waits out an ordinary 429 by itself. Discord's own 403 is JSON, and Cloudflare's a page."""
    headers: Mapping[str, str]
    if isinstance(error, discord.HTTPException):
        status, headers = error.status, error.response.headers
    elif isinstance(error, aiohttp.ClientResponseError):
        status, headers = error.status, error.headers or {}
    else:
        return None
    if status != 429 and (status != 403 or "json" in headers.get("Content-Type", "")):
        return None
    stated = headers.get("Retry-After", "")
    return min(DAY, int(stated) or BAN_SECONDS) if stated.isdecimal() else BAN_SECONDS


def explain(error: BaseException) -> str:
    if lacks_certificates(error):
        return NO_CERTIFICATES
    if ban_seconds(error):
        return BANNED
    cause = f"HTTP {error.status}" if isinstance(error, aiohttp.ClientResponseError) else describe(error)
    return f"Discord cannot be reached ({cause}). Check the network, and discordstatus.com."


def pause_after(failures: int) -> float:
    """Spreads pauses out, so that processes which failed together do not come back together."""
    return min(LONGEST_PAUSE, FIRST_PAUSE * 2.0 ** min(failures - 1, 16)) * random.uniform(0.5, 1)
