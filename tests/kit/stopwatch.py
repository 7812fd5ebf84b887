"""How long tapping players wait to be shown their turn."""

import time
from collections import Counter
from dataclasses import dataclass, field

PROMPT_SECONDS = 2


@dataclass
class Tally:
    """Each list holds seconds from the tap that completed the move before."""

    moves: int = 0
    games: int = 0
    taps: int = 0
    taps_failed: int = 0
    hands_opened: int = 0
    pings: int = 0
    pings_to_attentive: int = 0
    hands: Counter = field(default_factory=Counter)  # that offered a move, by whether each had a picture
    shown: list = field(default_factory=list)  # to the next player, by hand or ping, whichever was first
    again: list = field(default_factory=list)  # to the player who had just moved
    first_pings: list = field(default_factory=list)  # the bot holds these back, as it thinks them watching
    later_pings: list = field(default_factory=list)
    notices: list = field(default_factory=list)  # what was acted on: `shown` if attentive, or `later_pings`

    def reset(self):
        vars(self).update(vars(Tally()))


class Stopwatch:
    """One table's. A screen does not say whose turn is next, so a wait is booked once its player moves."""

    def __init__(self, tally, need_ping):
        self._tally, self._need_ping = tally, need_ping
        self._decision, self._mover, self._tapped_at = None, None, 0.0
        self._hands, self._pings = {}, {}  # by person: the first of each since the last tap
        self._pinged_turns = Counter()

    def tapped(self, person, decision):
        if decision != self._decision:
            self._tally.moves += 1
            if self._mover is not None:
                self._book(person)
                self._pinged_turns[person] += person in self._pings
        self._decision, self._mover, self._tapped_at = decision, person, time.perf_counter()
        self._hands, self._pings = {}, {}

    def hand_shown(self, person, decision):
        if self._decision is None or decision > self._decision:
            self._hands.setdefault(person, self._waited())

    def pinged(self, person):
        self._tally.pings += 1
        self._tally.pings_to_attentive += person not in self._need_ping
        self._pings.setdefault(person, self._waited())

    def stop(self):
        """A wait that is already too long counts as far as it has got, so that a stall cannot hide."""
        if self._mover is not None and self._waited() > PROMPT_SECONDS:
            self._book(next(iter(self._hands or self._pings), None))

    def _book(self, person):
        tally, waited = self._tally, self._waited()
        ping = self._pings.get(person, waited)
        shown = min(self._hands.get(person, waited), ping)
        if person == self._mover:
            tally.again.append(shown)
            return
        tally.shown.append(shown)
        if person not in self._need_ping:
            tally.notices.append(shown)
        elif self._pinged_turns[person]:
            tally.later_pings.append(ping)
            tally.notices.append(ping)
        elif person in self._pings:
            tally.first_pings.append(ping)

    def _waited(self):
        return time.perf_counter() - self._tapped_at
