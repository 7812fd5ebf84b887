"""Discord's rate limits, in windows that each open with their first request."""

import time
from dataclasses import dataclass

from tests.kit.rest import reply

# Requests, and seconds. Only the global limit is documented; the rest are as bot authors report them.
LIMITS = {"global": (50, 1), "channel": (5, 5), "token": (5, 2), "followup": (5, 5)}
_SCOPE_HEADERS = {"global": "global", "followup": "shared"}


@dataclass(slots=True)
class _Window:
    left: int
    ends_at: float


class Limits:
    def __init__(self, hits):
        """`hits` counts the 429s, by scope."""
        self._hits, self._windows, self._sweep_at = hits, {}, 0.0

    def check(self, call, token_channel_id=None):
        """Spend a request. Returns a 429 or None, and the headers for whatever reply it gets."""
        now, headers = time.monotonic(), {}
        if now >= self._sweep_at:
            self._windows = {key: each for key, each in self._windows.items() if each.ends_at > now}
            self._sweep_at = now + 5
        for scope, key in _buckets(call, token_channel_id):
            most, seconds = LIMITS[scope]
            window = self._windows.get((scope, key))
            if window is None or window.ends_at <= now:
                window = self._windows[scope, key] = _Window(most, now + seconds)
            window.left -= 1
            wait = round(window.ends_at - now + 0.0005, 3)
            if scope in ("channel", "token"):  # the others are not announced until they are hit
                headers = {
                    "X-RateLimit-Limit": str(most),
                    "X-RateLimit-Remaining": str(max(0, window.left)),
                    "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
                    "X-RateLimit-Reset-After": str(wait),
                    "X-RateLimit-Bucket": f"{scope}-{call.method}" if scope == "channel" else scope,
                }
            if window.left < 0:
                self._hits[scope] += 1
                return _too_many(scope, wait), headers
        return None, headers


def _buckets(call, token_channel_id):
    match call.family:
        case "callback":
            return ()
        case "token" if call.method == "POST":
            return ("token", call.parts[2]), ("followup", token_channel_id)
        case "token":
            return (("token", call.parts[2]),)
        case "channel":
            return ("global", None), ("channel", (call.parts[1], call.method))
    return (("global", None),)


def _too_many(scope, wait):
    body = {"message": "You are being rate limited.", "retry_after": wait, "global": scope == "global"}
    response = reply(body, 429)
    response.headers["Retry-After"] = str(int(wait) + 1)
    response.headers["X-RateLimit-Scope"] = _SCOPE_HEADERS.get(scope, "user")
    if scope == "global":
        response.headers["X-RateLimit-Global"] = "true"
    return response
