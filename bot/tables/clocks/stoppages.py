"""Records spans of time in which people could not act, and so which are not counted against them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

_REMEMBERED = 8


@dataclass(slots=True)
class Stoppages:
    spans: tuple[tuple[float, float], ...] = ()  # the latest that have ended
    began: float | None = None  # one that has not

    @property
    def is_on(self) -> bool:
        return self.began is not None

    def begin(self, at: float) -> None:
        if self.began is None:
            self.began = at

    def end(self, at: float) -> None:
        if self.began is not None:
            self.add(self.began, at)
            self.began = None

    def add(self, began: float, ended: float) -> None:
        apart = [span for span in self.spans if span[1] < began]
        began = min([began, *(span[0] for span in self.spans[len(apart) :])])
        self.spans = (*apart[1 - _REMEMBERED :], (began, ended))


class Outages:
    """Records when the gateway has been away, and when Discord has said that one server is."""

    def __init__(self) -> None:
        self.gateway = Stoppages()
        self.servers: defaultdict[int, Stoppages] = defaultdict(Stoppages)

    def of(self, guild_id: int) -> list[Stoppages]:
        return [self.gateway, *([self.servers[guild_id]] if guild_id in self.servers else [])]

    def is_on(self, guild_id: int) -> bool:
        return any(each.is_on for each in self.of(guild_id))


def time_lost(records: Iterable[Stoppages], since: float) -> float:
    """Time that several of them cover is counted once."""
    lost = 0.0
    for began, ended in sorted(span for record in records for span in record.spans):
        lost += max(0.0, ended - max(began, since))
        since = max(since, ended)
    return lost
