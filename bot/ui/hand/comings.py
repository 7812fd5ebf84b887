"""Tells what has become of a player's cards since their own last move, and why."""

from collections.abc import Iterator, Sequence

from bot.engine.cards import DEFENCES, Card, kind_of
from bot.engine.events import Asked, Event, Laid, Missed, Notice, Played, Saw
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords
from bot.ui.text import plain


def fresh_cards(scene: Scene, events: Sequence[Event]) -> tuple[Card, ...]:
    """Returns the cards drawn or won in these events that are still in the hand."""
    seat, hand = scene.view.seat, list(scene.view.hand)
    fresh = []
    for event in events:
        for card in event.cards if isinstance(event, Saw) and event.taker == seat else ():
            if card in hand:
                hand.remove(card)
                fresh.append(card)
    return tuple(fresh)


def comings_and_goings(
    scene: Scene, words: GameWords, events: Sequence[Event], *, gains: bool = True
) -> Iterator[str]:
    seat, players = scene.view.seat, scene.table.players
    ask, by_order, has_missed = None, False, False
    for event in events:
        match event:
            case Asked():
                ask, by_order, has_missed = event, False, False
            case Missed(who):
                has_missed = who == seat
            case Notice("ordered", who) if who == seat:
                by_order = True
            case Notice("unanswered", who) if who == seat:
                yield words.say("hand.unanswered")
            case Saw(_, taker) if taker == seat and not gains:
                pass
            case Saw(None, _, cards):
                yield words.say("hand.fished" if has_missed else "hand.drew", cards=words.faces(cards))
                has_missed = False
            case Saw(giver, taker, cards) if giver is not None:
                key, other = ("hand.gained", giver) if taker == seat else ("hand.lost", taker)
                yield words.say(key, name=plain(players[other].name), cards=words.faces(cards))
            case Laid(who, rank, cards) if who == seat:
                book = words.book_name(rank) if words.own_deck else words.faces(cards)
                yield words.say("hand.laid", cards=book)
            case Played(who, card) if who == seat and kind_of(card) in DEFENCES:
                played = words.say("hand.ordered" if by_order else "hand.defended", card=words.faces([card]))
                yield played + (f" {words.say('hand.shielded')}" if ask and ask.target is None else "")
            case Played(who, card) if ask and ask.seat == seat and kind_of(card) in DEFENCES:
                name = words.say(f"action.{kind_of(card)}.name")
                yield words.say("hand.stopped_you", name=plain(players[who].name), card=name)


def events_since(scene: Scene, own_move: int) -> Sequence[Event]:
    """Returns the events since the player's own move, private ones too, but not the cards of the deal."""
    events, public = scene.view.events, len(scene.public_events) - own_move
    start = len(events)
    while public:
        start -= 1
        public -= not isinstance(events[start], Saw)
    if start:
        return events[start:]
    dealt = next((index for index, event in enumerate(events) if isinstance(event, Saw)), 0)
    return events[dealt + 1 :]
