"""Gives the time as Discord's answers give it, carried forward by a clock that cannot step."""

import logging
import time
from email.utils import parsedate_to_datetime
from types import SimpleNamespace

import aiohttp
from babel.dates import format_timedelta

from bot.timing import HOUR

log = logging.getLogger(__name__)

_SLACK = 2  # seconds by which a Date header may be out
_WORTH_SAYING = 10
# Up to here a wrong time zone explains a difference. Beyond it, either side may be the wrong one.
_MOST_SKEW = 26 * HOUR


class DiscordClock:
    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()
        self._has_heard, self._last_date = False, ""
        self._said: str | None = None

    def new_trace(self) -> aiohttp.TraceConfig:
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._note_start)
        trace.on_request_end.append(self._note_answer)
        return trace

    def __call__(self) -> float:
        return time.monotonic() + self._offset

    @property
    def is_confirmed(self) -> bool:
        return self._has_heard and abs(time.time() - self()) <= _MOST_SKEW

    def complaint(self) -> str | None:
        """Says how far out this machine's clock is, if that is worth saying."""
        if abs(skew := time.time() - self()) < _WORTH_SAYING:
            return None
        amount = format_timedelta(round(skew), threshold=2, locale="en")
        held = ", but nothing is deleted and no season ends until the two agree"
        effect = "" if self.is_confirmed else held
        return (
            f"This machine's clock is {amount} {'ahead of' if skew > 0 else 'behind'} Discord's. "
            f"Games go by Discord's time{effect}. Turn on the system's automatic time."
        )

    def hear(self, date: float, took: float) -> None:
        """`date` is a whole second, stamped at some moment in the last `took` seconds."""
        if not date - _SLACK <= self() <= date + 1 + took + _SLACK:
            self._offset = date + 0.5 - time.monotonic()
        self._has_heard = True
        if (complaint := self.complaint()) != self._said:
            log.warning(complaint or "This machine's clock agrees with Discord's again")
            self._said = complaint

    async def _note_start(self, _session: object, request: SimpleNamespace, _event: object) -> None:
        request.began = time.monotonic()

    async def _note_answer(
        self, _session: object, request: SimpleNamespace, event: aiohttp.TraceRequestEndParams
    ) -> None:
        headers = event.response.headers
        # An error page or a cached one may not be Discord's.
        if event.response.ok and "Age" not in headers and headers.get("Date", "") != self._last_date:
            self._last_date = headers.get("Date", "")
            try:
                date = parsedate_to_datetime(self._last_date)
            except ValueError:
                return
            self.hear(date.timestamp(), time.monotonic() - request.began)
