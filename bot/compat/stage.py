"""The old record of what a channel had been shown. What to send next is asked of today's plan."""

import asyncio
from dataclasses import dataclass, field

from bot.compat.exchange import Redraw
from bot.delivery.plan import Delivery, PostTable, SendPing, plan
from bot.delivery.responder import TOKEN_SECONDS
from bot.delivery.shown import Drawing, Message, Shown, Telling, decision_of
from bot.tables.scene import News, Scene
from bot.timing import MINUTE

WATCHING_SECONDS = MINUTE  # nothing goes by this any more


@dataclass(slots=True)
class Panel:
    redraw: Redraw
    opened_at: float
    decision: int
    waiting: bool = False
    offers_orders: bool = False


@dataclass(slots=True, eq=False)
class Stage:
    news: News
    message_id: int | None
    shown: int = 0
    since: int = 0
    posted_at: int = 0
    told: int = 0
    hand_number: int = 0
    prompted: frozenset[int] = frozenset()
    keep_message: bool | None = None
    must_post: bool = False
    unprompted: bool = False
    edited_at: float = 0.0
    failures: int = 0
    litter: list[int] = field(default_factory=list)
    panels: dict[int, Panel] = field(default_factory=dict)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @classmethod
    def following(cls, news: News) -> "Stage":
        stored = Shown.stored_with(news, 0)
        return cls(news, news.message_id, told=stored.told, hand_number=stored.telling.hand_number)

    def offer(self, news: News, now: float, *, unprompted: bool) -> None:
        if news.revision >= self.news.revision:
            self.news, self.unprompted = news, unprompted

    def to_ping(self, news: News) -> list[int]:
        people = [person for each in self._plan(news) if isinstance(each, SendPing) for person in each.people]
        return [person for person in dict.fromkeys(people) if news.reminder or person not in self.prompted]

    def needs_new_message(self, news: News) -> bool:
        return self.must_post or any(isinstance(each, PostTable) for each in self._plan(news))

    def story_start(self, scene: Scene, *, new_message: bool, is_reply: bool = False) -> int:
        if scene.hand_number != self.hand_number:
            return 0
        return self.told if new_message else self.since

    def record(self, news: News, since: int, posted: int | None, *, keep: bool = False) -> None:
        scene = news.public
        self.shown, self.since, self.hand_number = news.revision, since, scene.hand_number
        self.told, self.prompted = len(scene.cards.events) if scene.cards else 0, frozenset(scene.acting)
        if posted is not None:
            self.message_id, self.keep_message, self.must_post = posted, keep, False

    def stale_panels(self, now: float) -> list[int]:
        """Every open hand now follows every move."""
        return [
            person
            for person, panel in self.panels.items()
            if panel.decision < decision_of(self.news) and now < panel.opened_at + TOKEN_SECONDS
        ]

    def _plan(self, news: News) -> list[Delivery]:
        table = Drawing(Message(self.message_id), self.shown) if self.message_id else None
        shown = Shown(table, Telling(self.hand_number))
        shown.take(news, 0)
        return plan(shown, news, 0, 0)
