"""Turns public events into sentences, with a line for each move."""

from collections.abc import Sequence

from bot.engine.cards import DEFENCES, Seat, kind_of
from bot.engine.events import (
    Asked,
    Claimed,
    Dealt,
    Drew,
    Ended,
    Event,
    Gave,
    HandedOn,
    Laid,
    Lucky,
    Missed,
    Notice,
    Passed,
    Played,
    Saw,
    TurnTo,
)
from bot.engine.literature import cards_with
from bot.language.catalogue import Reader
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords, rainbow_emoji
from bot.ui.table.teams import team_name
from bot.ui.text import bold, dotted, lines, small

_UNTOLD = ("stand_in", "ordered")
_RISKY = ("timed_out", "away", "left")  # they can lead to a forfeit


def _opens_move(events: Sequence[Event], index: int) -> bool:
    event = events[index]
    if isinstance(event, Played):
        return kind_of(event.card) not in DEFENCES
    if isinstance(event, Asked):
        return not isinstance(events[index - 1], Played) or event.by != "colour"
    is_forced_draw = isinstance(event, Drew) and event.cause == "forced"
    return is_forced_draw or isinstance(event, Dealt | Passed | Claimed | HandedOn)


def narrate(scene: Scene, words: GameWords, since: int = 0, most_moves: int = 5, room: int = 1500) -> str:
    """Narrates from the move that holds public event `since`, cutting a long stretch to its latest moves."""
    events = scene.public_events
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
        text = _Narrator(scene, words).tell(first)
        if len(text) <= room or shown <= 1:
            break
        shown -= 1
    untold = len(starts) - shown
    return lines(small(words.say("tell.earlier", count=untold)) if untold else None, text)


def latest_moves(scene: Scene, count: int) -> int:
    """Returns where in the public events the last few moves begin."""
    events, index = scene.public_events, len(scene.public_events)
    while index and count:
        index -= 1
        count -= _opens_move(events, index)
    return index


def moves_since(scene: Scene, start: int) -> int:
    return sum(_opens_move(scene.public_events, index) for index in range(start, len(scene.public_events)))


def variety(scene: Scene, index: int) -> int:
    """Returns the number that picks a wording for this public event. It hangs on nothing secret."""
    return int(scene.table.id[-3:], 16) + index * 7 // 3


def part_in(scene: Scene, actor: Seat | None, target: Seat | None = None) -> Reader:
    """Says whether the viewer is the one who acts, or the one who is asked or given something."""
    seat = scene.view.seat
    return None if seat is None else "you" if seat == actor else "to_you" if seat == target else None


def miss_line(scene: Scene, words: GameWords, index: int) -> str:
    """Words the miss that is this public event. Whoever was asked is the one to say it."""
    ask = next(each for each in scene.public_events[index::-1] if isinstance(each, Asked))
    if ask.target is None:  # everybody was asked, so it must say who is to fish
        name = bold(scene.table.players[ask.seat].name)
        return words.say("tell.nothing_for", reader=part_in(scene, ask.seat), name=name)
    return words.miss_line(variety(scene, index), part_in(scene, None, ask.target))


def _stands_alone(events: Sequence[Event], index: int) -> bool:
    """Says whether notices from here lead to a new move, and not to the rest of one that was waiting."""
    end = index
    while end < len(events) and isinstance(events[end], Notice):
        end += 1
    return index < end < len(events) and _opens_move(events, end)


class _Narrator:
    def __init__(self, scene: Scene, words: GameWords) -> None:
        self.events, self.words = scene.public_events, words
        self.names = [bold(player.name) for player in scene.table.players]
        self.scene = scene
        self.ranked = not scene.table.unranked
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

    def _actor(self, seat: Seat, index: int) -> tuple[str, Reader]:
        """Returns the name of whoever acts in this event, and whether that is the reader."""
        if index > 0 and self.events[index - 1] == Notice("stand_in", seat):
            return self.words.say("tell.stand_in", name=self.names[seat]), None
        return self.names[seat], part_in(self.scene, seat)

    def _book_follows(self, index: int) -> bool:
        return index + 1 < len(self.events) and isinstance(self.events[index + 1], Laid)

    def _sentence(self, event: Event, index: int) -> str | None:
        words, vary = self.words, variety(self.scene, index)
        if isinstance(event, Gave):
            return self._hand_over(event, vary)
        if isinstance(event, Saw | Ended | TurnTo):
            return None
        name, reader = self._actor(event.dealer if isinstance(event, Dealt) else event.seat, index)
        match event:
            case Asked(_, target):
                self.ask, self.reversed = event, False
                asked = words.say("tell.everyone") if target is None else self.names[target]
                reader = reader or part_in(self.scene, None, target)
                return words.ask_line(event, name, asked, vary, reader)
            case Missed():
                return miss_line(self.scene, words, index)
            case Lucky(_, card):
                return words.say("tell.lucky", reader=reader, name=name, card=words.faces([card]), vary=vary)
            case Drew(_, count, cause) if cause != "fish":
                return words.say(f"tell.drew.{cause}", reader=reader, name=name, count=count)
            case Drew(_, count) if self._book_follows(index):
                # A draw after a miss is told only where it explains a book.
                return words.say("tell.drew.action_card", reader=reader, name=name, count=count)
            case Laid(_, rank):
                what = words.book_name(rank)
                return words.say("tell.laid", reader=reader, name=name, book=words.book, what=what, vary=vary)
            case Played(_, card):
                kind = kind_of(card)
                self.reversed = kind == "reverse"
                key = f"tell.{kind}" if kind in DEFENCES else "tell.played"
                face = f"{words.emojis.get(rainbow_emoji(card), '')} {words.say(f'action.{kind}.name')}"
                return words.say(key, reader=reader, name=name, card=face.strip())
            case Claimed():
                return self._claim(event, name, reader)
            case HandedOn(_, target):
                return words.say("tell.handed_on", reader=reader, name=name, target=self.names[target])
            case Passed():
                return words.say("tell.passed", reader=reader, name=name)
            case Dealt():
                return words.say("tell.dealt", reader=reader, name=name, vary=vary)
            case Notice("vote", seat) if self.scene.table.players[seat].user_id not in self.scene.table.votes:
                return None
            case Notice(what, seat) if what not in _UNTOLD:
                told = words.say(f"tell.notice.{what}", name=self.names[seat])
                is_risky = self.ranked and what in _RISKY
                return f"{told} {words.say(f'tell.warning.{what}')}" if is_risky else told
        return None

    def _claim(self, claim: Claimed, claimer: str, reader: Reader) -> str:
        words = self.words
        held = [cards_with(seat, claim.rank, claim.held) for seat in range(len(self.names))]
        verdict = "right" if claim.said == claim.held else "cancelled" if claim.side is None else "wrong"
        what, team = words.rank_name(claim.rank), team_name(words, claim.side or 0)
        told = words.say(f"tell.claim.{verdict}", reader=reader, name=claimer, half_suit=what, team=team)
        places = [
            words.say("claim.theirs", name=name, cards=words.faces(own))
            for name, own in zip(self.names, held, strict=True)
            if own
        ]
        slips = [
            words.say("claim.misplaced", cards=words.faces(wrong), name=name)
            for seat, name in enumerate(self.names)
            if (wrong := sorted({*cards_with(seat, claim.rank, claim.said)}.difference(held[seat])))
        ]
        return lines(told, small(dotted(*places, *slips)))

    def _hand_over(self, gave: Gave, vary: int) -> str | None:
        ask, words = self.ask, self.words
        assert ask
        giver, reader = self.names[gave.giver], part_in(self.scene, gave.giver, gave.taker)
        if gave.count:
            key = "tell.gave_it" if ask.by == "card" else "tell.gave"
            return words.say(key, reader=reader, giver=giver, count=gave.count, vary=vary)
        # A plain miss is told by the "Go Fish!" that follows, but one that was reversed has none.
        return words.say("tell.had_none", reader=reader, giver=giver) if self.reversed else None


def last_turn_began(scene: Scene) -> int:
    """Returns where in the public events the viewer's last whole turn began, not one that is under way."""
    view, start, found = scene.view, 0, 0
    for index, event in enumerate(view.public_events):
        if isinstance(event, TurnTo):
            found = max(found, start)
            start = index + 1 if event.seat == view.seat else 0
    return found


def own_last_move(scene: Scene) -> int:
    """Returns where in the public events the viewer last moved for themselves, and not by a stand-in."""
    events, seat = scene.public_events, scene.view.seat
    for index in reversed(range(len(events))):
        event = events[index]
        if isinstance(event, Asked | Played | Claimed) and event.seat == seat:
            stood_in = events[index - 1] == Notice("stand_in", event.seat)
            if _opens_move(events, index) and not stood_in:
                return index
    return 0
