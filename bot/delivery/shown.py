"""The one record of what a table's channel and players have been shown, and of who is paying attention."""

import json
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.tables.scene import News
from bot.ui.hand import Focus

PATIENCE = 10  # seconds for which somebody who seems to be playing is left to act unpinged
BURIED_UNDER = 4  # other messages
_MOST_LEFTOVERS = 20


@dataclass(frozen=True, slots=True)
class Token:
    """An interaction's right to edit one message, outside Discord's global limit."""

    secret: str = field(repr=False)
    expires_at: float
    is_original: bool = True  # the message is the interaction's own, and not a follow-up


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    token: Token | None = None
    uploads: tuple[tuple[str, int], ...] = field(default=(), compare=False)  # by name and attachment id
    refused_uploads: bool = field(default=False, compare=False)

    def at(self, now: float) -> "Message":
        """Without its token, if that has run out."""
        return replace(self, token=None) if self.token and self.token.expires_at <= now else self


@dataclass(slots=True)
class Drawing:
    """A message that follows the game: the table, or a hand."""

    message: Message
    revision: int
    fingerprint: int | None = None
    drawn_at: float = 0.0
    in_doubt: bool = False  # two edits crossed, and either may have landed last
    gist: int | None = None  # of a hand


@dataclass(frozen=True, slots=True)
class Telling:
    """The story on the table. A reply to a typed move has its own, from public event number `since`."""

    hand_number: int = 0  # 0 for the lobby
    since: int | None = None
    text: str = ""


@dataclass(slots=True)
class Wait:
    """The table is waiting for somebody."""

    decision: int
    revision: int
    since: float
    pinged: bool = False
    seen: bool = False
    remind: bool = False


@dataclass(frozen=True, slots=True)
class Ping:
    message: Message
    people: tuple[int, ...]
    decision: int


@dataclass(frozen=True, slots=True)
class Leftover:
    """A message that has had its day. A table shrinks to its `story`, if it has one; the rest is deleted."""

    message: Message
    kind: Literal["table", "lobby", "ping", "hand"]
    story: str = ""


@dataclass(slots=True)
class Shown:
    table: Drawing | None = None
    telling: Telling = Telling()
    told: int = 0  # public events of the hand, in this table message and those before it
    chatter: tuple[int, ...] = ()  # messages seen below the table
    last_aside: int = 0  # the bot's own latest line about the lobby, which buries nothing
    arrivals: dict[int, Message] = field(default_factory=dict)  # the line that said each person sat down
    hands: dict[int, Drawing] = field(default_factory=dict)
    focus: dict[int, tuple[int, Focus]] = field(default_factory=dict)  # with the decision that it is for
    languages: dict[int, str] = field(default_factory=dict)  # of their hands, as of their last interaction
    waits: dict[int, Wait] = field(default_factory=dict)
    pings: list[Ping] = field(default_factory=list)
    leftovers: list[Leftover] = field(default_factory=list)
    typists: set[int] = field(default_factory=set)  # whose last move was typed
    needed_ping: set[int] = field(default_factory=set)  # the last time that the table waited for them
    told_of_removal: set[int] = field(default_factory=set)  # or of being left out
    has_newcomer: bool = False  # somebody has sat down since the table was last drawn
    menu_resets: int = 0  # picks from the lobby's menu that changed nothing
    takes_uploads: bool = True
    takes_result: bool = True  # as a new message; otherwise the table is edited into it
    asked_for_at: float | None = None  # when somebody last had the table posted again

    @classmethod
    def stored_with(cls, news: News, now: float) -> "Shown":
        """What an earlier process, or this one before it forgot the table, had shown."""
        notes = json.loads(news.notes or "{}")
        scene, told = news.earlier() or (
            news.public,
            len(news.public.cards.events) if news.public.cards else 0,
        )
        shown = cls(telling=Telling(*notes.get("telling", [scene.hand_number])), told=notes.get("told", told))
        shown.told_of_removal = {*scene.table.removed, *scene.table.left_out}
        if news.message_id:
            shown.table = Drawing(Message(news.message_id), news.shown)
            if scene.cards and news.shown < news.revision - bool(news.earlier_table):
                # A crash may have lost track of later replies, which would stand below it and be out of date.
                shown.chatter = (news.message_id,) * BURIED_UNDER
        for message_id, people, decision in notes.get("pings", ()):
            shown.pings.append(Ping(Message(message_id), tuple(people), decision))
        for person, decision in notes.get("notified", ()):
            shown.waits[person] = Wait(decision, news.shown, now, pinged=True)
        return shown

    def notes(self) -> str:
        """All that outlives a restart, beside the table's message and revision. Tokens are never stored."""
        telling = self.telling
        return json.dumps(
            {
                "telling": [
                    telling.hand_number,
                    telling.since,
                    "" if telling.since is None else telling.text,
                ],
                "told": self.told,
                "pings": [[ping.message.id, ping.people, ping.decision] for ping in self.pings],
                "notified": [
                    [each, wait.decision] for each, wait in self.waits.items() if wait.pinged or wait.seen
                ],
            },
            separators=(",", ":"),
        )

    @property
    def is_buried(self) -> bool:
        """One message seen may stand for many, and a lobby cannot wait for more interactions to tell."""
        return len(self.chatter) >= (1 if self.has_newcomer else BURIED_UNDER)

    def focus_of(self, person: int, news: News) -> Focus:
        """A half-made move and a remark last for one decision, and the options until their turn comes."""
        made_for, focus = self.focus.get(person, (0, Focus()))
        if made_for == decision_of(news):
            return focus
        return Focus(offer_orders=focus.offer_orders, options=focus.options, resigning=focus.resigning)

    def take(self, news: News, now: float) -> None:
        """Follow whom the table is waiting for."""
        actor, decision, acting = news.actor and news.actor.user_id, decision_of(news), news.public.awaited
        if actor:
            self.heard_from(actor, now)
        table, earlier = news.public.table, news.earlier_table
        self.has_newcomer |= earlier is not None and len(table.people) > len(earlier.people)
        self.told_of_removal -= set(table.people)
        for person in self.arrivals.keys() - set(table.people):
            self.leave(Leftover(self.arrivals.pop(person), "ping"))
        for person, wait in list(self.waits.items()):
            if person not in acting or wait.decision != decision:
                del self.waits[person]
                if wait.decision and not wait.seen and now > wait.since + PATIENCE:
                    self.needed_ping.add(person)
        for person in acting:
            wait = self.waits.setdefault(person, Wait(decision, news.revision, now, seen=person == actor))
            wait.remind |= news.reminder
            made_for, focus = self.focus.get(person, (decision, Focus()))
            if made_for != decision:
                self.focus[person] = made_for, replace(focus, options=False, resigning=False)
        self._retire_pings()

    def heard_from(self, person: int, now: float, *, by_ping: bool = False) -> None:
        wait = self.waits.get(person)
        if wait and wait.decision and (by_ping or not wait.seen):
            wait.seen = True
            # Going by way of the ping means that no hand was on screen.
            if now > wait.since + PATIENCE or by_ping:
                self.needed_ping.add(person)
            else:
                self.needed_ping.discard(person)

    def saw_latest(self, message_id: int) -> None:
        """Discord tells only a channel's newest message, so this counts at most one for each interaction."""
        own = [each.message.id for each in (self.table, *self.hands.values(), *self.pings) if each]
        if message_id > max([*own, self.last_aside, *self.chatter]) and own and not self.is_buried:
            self.chatter += (message_id,)

    def drew_table(self, drawing: Drawing, telling: Telling, *, is_new: bool) -> None:
        old, self.has_newcomer = self.table, False
        if old and old.message.id == drawing.message.id:
            self.table, self.telling = _over(old, drawing), telling
        elif is_new and old and old.message.id > drawing.message.id:  # a later reply overtook it
            self.leave(Leftover(drawing.message, "table", telling.text))
        elif is_new:
            if old and not self.telling.hand_number:
                self.leave(Leftover(old.message, "lobby" if telling.hand_number else "table"))
            elif old:
                in_conversation = self.telling.since is not None or telling.since is not None
                self.leave(Leftover(old.message, "table", self.telling.text if in_conversation else ""))
            self.table, self.telling, self.chatter = drawing, telling, ()

    def drew_hand(self, person: int, drawing: Drawing, *, is_new: bool) -> None:
        old = self.hands.get(person)
        if old and old.message.id == drawing.message.id:
            self.hands[person] = _over(old, drawing)
        elif is_new:
            if old:
                self.leave(Leftover(old.message, "hand"))
            self.hands[person] = drawing

    def pinged(self, ping: Ping) -> None:
        for person in ping.people:
            if (wait := self.waits.get(person)) and wait.decision == ping.decision:
                wait.pinged, wait.remind = True, False
        self.pings = [replace(old, people=tuple(set(old.people) - set(ping.people))) for old in self.pings]
        self.pings.append(ping)
        self.last_aside = self.last_aside if ping.decision else ping.message.id
        self._retire_pings()

    def gained_token(self, message: Message) -> None:
        """For the table or a ping, from a tap on it."""
        if self.table and self.table.message.id == message.id:
            self.table.message = message
        elif any(ping.message.id == message.id for ping in self.pings):
            self.pings = [
                replace(each, message=message) if each.message.id == message.id else each
                for each in self.pings
            ]
        else:
            self.cleared(message.id)
            self.leave(Leftover(message, "ping"))

    def lost(self, message_id: int, *, token_only: bool) -> None:
        """The message, or the token for it, turned out to be of no use."""
        self.hands = {person: hand for person, hand in self.hands.items() if hand.message.id != message_id}
        if self.table and self.table.message.id == message_id:
            self.table = replace(self.table, message=Message(message_id)) if token_only else None
        for leftover in [each for each in self.leftovers if each.message.id == message_id]:
            self.cleared(message_id)
            if token_only:
                self.leave(replace(leftover, message=Message(message_id)))

    def leave(self, leftover: Leftover) -> None:
        self.leftovers = [*self.leftovers[1 - _MOST_LEFTOVERS :], leftover]

    def cleared(self, message_id: int) -> None:
        self.leftovers = [each for each in self.leftovers if each.message.id != message_id]

    def _retire_pings(self) -> None:
        awaited = {(person, wait.decision) for person, wait in self.waits.items()}
        for ping in [
            each
            for each in self.pings
            if all((person, each.decision) not in awaited for person in each.people)
        ]:
            self.pings.remove(ping)
            self.leave(Leftover(ping.message, "ping"))


def decision_of(news: News) -> int:
    return news.public.cards.decision if news.public.cards else 0


def gist_of(news: News, person: int) -> int:
    """Changes with a person's cards, and with whether they may move."""
    return hash((news.cards_of(person), person in news.public.acting, news.public.table.pause))


def _over(old: Drawing, new: Drawing) -> Drawing:
    """One drawing of a message after another. It keeps the longer-lived token, and any doubt."""
    token = max((new.message.token, old.message.token), key=lambda each: each.expires_at if each else 0)
    message = replace(new.message, token=token)
    return replace(new, message=message, in_doubt=new.in_doubt or old.in_doubt)
