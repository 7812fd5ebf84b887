"""Public events as sentences, a line for each move."""

from collections.abc import Sequence

from bot.engine.cards import DEFENCES, kind_of
from bot.engine.events import Asked, Dealt, Drew, Event, Gave, Laid, Lucky, Missed, Notice, Passed, Played
from bot.tables.scene import Scene
from bot.ui.lingo import Lingo, rainbow_emoji
from bot.ui.text import bold, small
from bot.ui.words import say

_MOST_CHARACTERS = 1500


def _opens_move(events: Sequence[Event], index: int) -> bool:
    event = events[index]
    if isinstance(event, Played):
        return kind_of(event.card) not in DEFENCES
    if isinstance(event, Asked):
        return not isinstance(events[index - 1], Played) or event.by != "colour"
    return isinstance(event, Dealt | Passed) or (isinstance(event, Drew) and event.cause == "forced")


def narrate(scene: Scene, lingo: Lingo, since: int = 0, most_moves: int = 5) -> str:
    """From the move that holds public event number `since`. A long stretch is cut to its latest moves."""
    events = scene.view.public_events
    if since >= len(events) and not scene.view.question:
        return ""
    since = min(since, len(events) - 1)
    if scene.view.question or not all(isinstance(event, Notice) for event in events[since:]):
        while since and not _opens_move(events, since) and not _stands_alone(events, since):
            since -= 1
    starts = [index for index in range(since, len(events)) if _opens_move(events, index)]
    shown = min(most_moves, len(starts))
    while True:
        first = since if shown == len(starts) else starts[-shown]
        text = _Narrator(scene, lingo).tell(first)
        if len(text) <= _MOST_CHARACTERS or shown <= 1:
            break
        shown -= 1
    return (
        text if shown == len(starts) else f"{small(say('tell.earlier', count=len(starts) - shown))}\n{text}"
    )


def _stands_alone(events: Sequence[Event], index: int) -> bool:
    """Whether notices from here lead to a new move, and not to the rest of one that was waiting."""
    end = index
    while end < len(events) and isinstance(events[end], Notice):
        end += 1
    return index < end < len(events) and _opens_move(events, end)


class _Narrator:
    def __init__(self, scene: Scene, lingo: Lingo) -> None:
        self.events, self.lingo = scene.view.public_events, lingo
        self.names = [bold(player.name) for player in scene.table.players]
        self.salt = int(scene.table.id[-3:], 16)
        self.lines: list[str] = []
        self.ask: Asked | None = None
        self.reversed = False
        self.breaks = True  # the next sentence begins a line

    def tell(self, first: int) -> str:
        for index in range(first, len(self.events)):
            event = self.events[index]
            if sentence := self._sentence(event, index):
                own_line = isinstance(event, Laid | Notice)
                if self.breaks or own_line or _opens_move(self.events, index):
                    self.lines.append(sentence)
                else:
                    self.lines[-1] += f" {sentence}"
                self.breaks = own_line
        return "\n".join(self.lines)

    def _mover(self, seat: int, index: int) -> str:
        stood_in = index > 0 and self.events[index - 1] == Notice("stand_in", seat)
        return say("tell.stand_in", name=self.names[seat]) if stood_in else self.names[seat]

    def _sentence(self, event: Event, index: int) -> str | None:
        lingo, names, vary = self.lingo, self.names, self.salt + index * 7 // 3
        match event:
            case Asked(seat, target):
                self.ask, self.reversed = event, False
                asked = say("tell.everyone") if target is None else names[target]
                return lingo.ask_line(event, self._mover(seat, index), asked, vary)
            case Gave():
                return self._hand_over(event, vary)
            case Missed():
                return lingo.miss_line(vary)
            case Lucky(seat, card):
                return say("tell.lucky", name=names[seat], card=lingo.face(card), vary=vary)
            case Drew(seat, count, cause) if cause != "fish":
                return say(f"tell.drew.{cause}", name=names[seat], count=count)
            case Laid(seat, rank):
                return say(
                    "tell.laid", name=names[seat], book=lingo.book, what=lingo.book_name(rank), vary=vary
                )
            case Played(seat, card):
                kind = kind_of(card)
                self.reversed = kind == "reverse"
                key = f"tell.{kind}" if kind in DEFENCES else "tell.played"
                face = lingo.emojis.get(rainbow_emoji(card), "")
                return say(
                    key, name=self._mover(seat, index), card=f"{face} {say(f'action.{kind}.name')}".strip()
                )
            case Passed(seat):
                return say("tell.passed", name=names[seat])
            case Dealt(dealer):
                return say("tell.dealt", name=names[dealer], vary=vary)
            case Notice(what, seat) if what != "stand_in":
                return say(f"tell.notice.{what}", name=names[seat])
        return None

    def _hand_over(self, gave: Gave, vary: int) -> str | None:
        ask = self.ask
        assert ask
        giver = self.names[gave.giver]
        if gave.count:
            key = "tell.gave_it" if ask.by == "card" else "tell.gave"
            return say(key, giver=giver, count=gave.count, vary=vary)
        # A plain miss is told by the "Go Fish!" that follows, but one that was reversed has none.
        return say("tell.had_none", giver=giver) if self.reversed else None
