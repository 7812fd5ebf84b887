"""Reports why Discord cannot be reached, what the operator can do about it, and when to try again."""

import random
import ssl

import aiohttp

from bot.delivery.failures import BANNED, ban_seconds, describe

FIRST_PAUSE, LONGEST_PAUSE = 1.0, 8.0
NO_CERTIFICATES = (
    "Discord's certificate cannot be verified, most likely because this Python has no root certificates. "
    "On macOS, run `Install Certificates.command` in Python's folder under Applications. On Linux, install "
    "`ca-certificates`. Behind a proxy that inspects TLS, set SSL_CERT_FILE to its certificate. "
    "A wrong date on this computer has the same effect."
)


def lacks_certificates(error: BaseException) -> bool:
    return isinstance(error, aiohttp.ClientConnectorCertificateError | ssl.SSLCertVerificationError)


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
