"""What a channel has been shown of its table, and so what the next announcement must be."""

import asyncio
from dataclasses import dataclass, field

from bot.tables.scene import News, Scene
from bot.timing import MINUTE
from bot.ui.exchange import Redraw
from bot.ui.layout import View
from bot.ui.lingo import Lingo
from bot.ui.screens.lobby import lobby_screen
from bot.ui.screens.result import closed_screen, result_screen
from bot.ui.screens.table import table_screen

TOKEN_SECONDS = 14 * MINUTE  # a little under an interaction token's life
WATCHING_SECONDS = MINUTE
SLOW_TURN = 10 * MINUTE
_UNSURE_EVENTS = 12  # about three moves, retold when nobody knows how much was shown
_MOST_LITTER = 10


@dataclass(slots=True)
class Panel:
    """An open hand, which can be redrawn while its token lives."""

    redraw: Redraw
    opened_at: float
    decision: int
    waiting: bool = False  # for the answer to its owner's ask
    offers_orders: bool = False


@dataclass(slots=True, eq=False)
class Stage:
    news: News  # the newest
    message_id: int | None
    shown: int = 0  # revision
    # Positions in the hand's public events: where the message's story begins, and how many
    # there were when it was posted and when it was last drawn.
    since: int = 0
    posted_at: int = 0
    told: int = 0
    hand_number: int = 0  # that the message shows; 0 for the lobby
    prompted: frozenset[int] = frozenset()
    # A reply to a move is part of the conversation, and is never removed. None if it is not known.
    keep_message: bool | None = None
    must_post: bool = False
    unprompted: bool = False  # the newest change came from a timer or a computer
    edited_at: float = 0.0
    failures: int = 0
    litter: list[int] = field(default_factory=list)  # superseded prompts that have yet to be deleted
    panels: dict[int, Panel] = field(default_factory=dict)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @classmethod
    def following(cls, news: News) -> "Stage":
        stage = cls(news, news.message_id)
        if earlier := news.earlier():
            scene, stage.told = earlier
            stage.hand_number, stage.prompted = scene.hand_number, frozenset(scene.acting)
            stage.posted_at = stage.told
            stage.since = max(0, stage.told - 1)
        elif news.public.cards:
            stage.hand_number = news.public.hand_number
            stage.since = stage.posted_at = stage.told = max(0, len(news.public.view.events) - _UNSURE_EVENTS)
        return stage

    def offer(self, news: News, now: float, *, unprompted: bool) -> None:
        if news.revision < self.news.revision:
            return
        self.news, self.unprompted = news, unprompted
        scene = news.public
        if unprompted:
            self.prompted -= _never_answered(news)  # if their turn comes next, it is news to them
        if scene.cards and scene.cards.question:
            asker = scene.table.players[scene.cards.question.ask.seat].user_id
            if panel := self.panels.get(asker or 0):
                panel.waiting = True
        elif len(acting := scene.acting) == 1:
            panel = self.panels.get(acting[0])
            if panel and panel.waiting and now < panel.opened_at + WATCHING_SECONDS:
                self.prompted = frozenset(acting)  # their hand is about to refresh before their eyes

    def to_ping(self, news: News) -> list[int]:
        scene = news.public
        if scene.table.is_solo:
            return []
        if news.reminder:
            return [person for person in scene.acting if news.preferences(person).ping != "never"]
        return [person for person in self._newly_acting(scene) if news.preferences(person).ping == "always"]

    def needs_new_message(self, news: News) -> bool:
        scene, table = news.public, news.public.table
        if self.message_id is None or self.must_post or table.stage == "finished" or table.closure == "ended":
            return True
        return not table.is_solo and bool(self._newly_acting(scene) or self.to_ping(news))

    def story_start(self, scene: Scene, *, new_message: bool, is_reply: bool = False) -> int:
        if scene.hand_number != self.hand_number:
            return 0
        if not new_message or not scene.cards:
            return self.since
        # A prompt that takes another's place carries on its story, while a reply tells only what is new.
        start = self.told if is_reply else self.posted_at
        return start if start < len(scene.cards.events) else self.since

    def record(self, news: News, since: int, posted: int | None, *, keep: bool = False) -> None:
        """The news has been drawn: in a new message if `posted` is its id, or else in the old one."""
        scene = news.public
        news.forget_earlier()
        self.told = len(scene.cards.events) if scene.cards else 0
        same_hand = scene.hand_number == self.hand_number
        if posted is not None:
            old_is_reply = keep if self.keep_message is None else self.keep_message  # typists go on typing
            if self.message_id and not old_is_reply and same_hand:
                self.litter = [*self.litter[1 - _MOST_LITTER :], self.message_id]
            self.message_id, self.keep_message, self.must_post = posted, keep, False
        if posted is not None or not same_hand:
            self.posted_at = self.told
        # In a slow game people look away after a move, so a turn that comes straight back is news to them.
        if scene.acting or scene.table.pause or not same_hand or scene.table.turn_seconds >= SLOW_TURN:
            self.prompted = frozenset(scene.acting)
        self.since, self.hand_number, self.shown, self.failures = since, scene.hand_number, news.revision, 0

    def stale_panels(self, now: float) -> list[int]:
        """Open hands to redraw: after a wait for an answer, or when a timer or computer brings a turn."""
        scene = self.news.public
        self.panels = {
            person: panel for person, panel in self.panels.items() if now < panel.opened_at + TOKEN_SECONDS
        }
        if scene.cards is None or not self.panels:
            return []
        view, acting = scene.cards, scene.acting
        return [
            person
            for person, panel in self.panels.items()
            if panel.decision < view.decision
            and (
                (panel.waiting and (not view.question or person in acting))
                or (self.unprompted and (person in acting or view.ending))
            )
        ]

    def _newly_acting(self, scene: Scene) -> list[int]:
        prompted = self.prompted if scene.hand_number == self.hand_number else frozenset()
        return [person for person in scene.acting if person not in prompted]


def _never_answered(news: News) -> set[int]:
    before, _ = news.earlier() or (None, 0)
    if (
        before
        and before.cards
        and before.cards.question
        and before.view.decision != news.public.view.decision
    ):
        return set(before.acting)
    return set()


def public_screen(news: News, lingo: Lingo, since: int) -> View:
    scene = news.public
    match scene.table.stage:
        case "lobby":
            return lobby_screen(scene, lingo)
        case "finished":
            return result_screen(scene, lingo, since)
        case "closed":
            return closed_screen(scene, lingo)
    return table_screen(scene, lingo, since, reminder=news.reminder)
