"""Records what a table's channel and players have been shown, and who is paying attention.

Only its own methods change it, and only `TableMessages` calls those.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pydantic_core import from_json, to_json

from bot.delivery.messages import Message
from bot.delivery.table.requests import TABLE_KINDS, Cause, Kind, Leftover, Request
from bot.tables.scene import News
from bot.ui.hand.screen import Focus
from bot.ui.screen import Component

PATIENCE = 10  # seconds for which somebody who seems to be playing is left to act unpinged
BURIED_UNDER = 4  # other messages
_MOST_LEFTOVERS = 20


@dataclass(slots=True)
class Drawing:
    """A drawing is a message that follows the game: the table, or a hand."""

    message: Message
    revision: int
    content: list[Component] | None = field(default=None, repr=False)  # as it is known to stand
    drawn_at: float = 0.0
    in_doubt: bool = False  # two edits crossed, and either may have landed last
    gist: int | None = None  # of a hand


@dataclass(frozen=True, slots=True)
class Story:
    """A story is the text on the table. A reply to a typed move tells it from public event `since`."""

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
class SentPing:
    message: Message
    people: tuple[int, ...]
    decision: int


@dataclass(slots=True)
class Shown:
    table: Drawing | None = None
    story: Story = Story()
    told: int = 0  # public events of the hand, in this table message and those before it
    chatter: tuple[int, ...] = ()  # messages seen below the table
    last_own: int = 0  # the bot's own latest ping or line about the lobby, which buries nothing
    arrivals: dict[int, Message] = field(default_factory=dict)  # the line that said each person sat down
    hands: dict[int, Drawing] = field(default_factory=dict)
    focus: dict[int, tuple[int, Focus]] = field(default_factory=dict)  # with the decision that it is for
    languages: dict[int, str | None] = field(default_factory=dict)  # as of their last interaction
    waits: dict[int, Wait] = field(default_factory=dict)
    pings: list[SentPing] = field(default_factory=list)
    leftovers: list[Leftover] = field(default_factory=list)
    typists: set[int] = field(default_factory=set)  # whose last move was typed
    needed_ping: set[int] = field(default_factory=set)  # the last time that the table waited for them
    told_of_removal: set[int] = field(default_factory=set)  # or of being left out
    told_of_ending: bool = False
    has_newcomer: bool = False  # somebody has sat down since the table was last drawn
    menus: int = 0  # the generation of the lobby's menus: the latest pick from one of them
    may_attach: bool = True  # as the latest interaction had it
    takes_uploads: bool = True
    takes_names: bool = True
    takes_result: bool = True  # as a new message; otherwise the table is edited into it
    asked_for_at: float | None = None  # when somebody last had the table posted again

    @classmethod
    def stored_with(cls, news: News, now: float) -> "Shown":
        """Returns what an earlier process, or this one before it forgot the table, had shown."""
        notes = from_json(news.notes or "{}")
        scene = news.earlier or news.public
        told = len(scene.public_events) if scene.cards else 0
        shown = cls(story=Story(*notes.get("telling", [scene.hand_number])), told=notes.get("told", told))
        shown.told_of_removal = {*scene.table.removed, *scene.table.left_out}
        shown.told_of_ending = not scene.table.is_open and news.shown >= news.revision
        if news.message_id:
            shown.table = Drawing(Message(news.message_id), news.shown)
            if scene.cards and news.shown < news.revision - bool(news.earlier_table):
                # A crash may have lost track of later replies, which would stand below it and be out of date.
                shown.chatter = (news.message_id,) * BURIED_UNDER
        for message_id, people, decision in notes.get("pings", ()):
            shown.last_own = max(shown.last_own, message_id)
            shown.pings.append(SentPing(Message(message_id), tuple(people), decision))
        for person, decision in notes.get("notified", ()):
            shown.waits[person] = Wait(decision, news.shown, now, pinged=True)
        return shown

    def notes(self) -> str:
        """Returns what outlives a restart beside the table's message and revision. No token does."""
        story = self.story
        notes = {
            "telling": [story.hand_number, story.since, "" if story.since is None else story.text],
            "told": self.told,
            "pings": [[ping.message.id, ping.people, ping.decision] for ping in self.pings],
            "notified": [
                [each, wait.decision] for each, wait in self.waits.items() if wait.pinged or wait.seen
            ],
        }
        return to_json(notes).decode()

    @property
    def is_buried(self) -> bool:
        """One message seen may stand for many, and a lobby cannot wait for more interactions to tell."""
        return len(self.chatter) >= (1 if self.has_newcomer else BURIED_UNDER)

    def focus_of(self, person: int, news: News) -> Focus:
        """A half-made move and a remark last for one decision, and what was opened until their turn comes."""
        made_for, focus = self.focus.get(person, (0, Focus()))
        if made_for == decision_of(news):
            return focus
        return replace(focus, picks=(), remark=None, page=focus.page if focus.page_lasts else None)

    def drawing_of(self, request: Request) -> Drawing | None:
        """Returns the drawing that a request would draw over, if any."""
        is_hand = request.kind in ("redraw_hand", "show_hand")
        drawn = self.hands.get(request.people[0]) if is_hand else self.table
        target = request.message.id if request.message else request.cause and request.cause.tapped
        redraws = is_hand or request.kind in ("edit_table", "update_table")
        return drawn if redraws and drawn and drawn.message.id == target else None

    def catch_up(self, news: News, now: float) -> None:
        """Takes over the table's message from another process, if that has posted a newer one."""
        if (news.message_id or 0) > (self.table.message.id if self.table else 0):
            stored = Shown.stored_with(news, now)
            self.table, self.story, self.told = stored.table, stored.story, stored.told

    def take_interaction(self, cause: Cause, replies: Sequence[Kind], news: News, now: float) -> None:
        self.languages[cause.person], self.may_attach = cause.language, cause.may_attach
        self.menus = cause.pick_id if cause.pick_id and cause.place == "table" else self.menus
        if cause.focus or cause.place == "private":
            old, new = self.focus_of(cause.person, news), cause.focus or Focus()
            is_aside = old.page or old.options or new.page or new.options  # a half-made move waits behind it
            picks = new.picks or (old.picks if is_aside else ())
            new = replace(new, picks=picks, generation=cause.pick_id or old.generation)
            self.focus[cause.person] = decision_of(news), new
        if cause.changed and self.story.hand_number:
            (self.typists.add if cause.place == "command" else self.typists.discard)(cause.person)
        elif "reply_with_table" in replies and not cause.changed:
            self.asked_for_at = now

    def take_options(self, person: int, language: str) -> bool:
        """Says whether they have a hand here, which is then out of date."""
        if hand := self.hands.get(person):
            self.languages[person], hand.in_doubt = language, True
        return hand is not None

    def begin_drawing(self, request: Request, news: News, over: Drawing | None) -> None:
        if request.kind in TABLE_KINDS:  # now, so that the next reply goes on from it
            self.told = len(news.public.cards.events) if news.public.cards else 0
        if over:  # until it is answered, nothing is known of what the message shows or which uploads it has
            over.in_doubt, over.content, over.message = False, None, replace(over.message, uploads=())
            over.revision = min(over.revision, news.revision - 1)

    def drew(self, request: Request, drawing: Drawing, story: Story | None) -> None:
        self.takes_uploads &= not drawing.message.refused_uploads
        self.takes_names &= not drawing.message.refused_names
        if story:
            self._drew_table(drawing, story, is_new=request.kind in ("post_table", "reply_with_table"))
        else:
            self._drew_hand(request.people[0], drawing, is_new=request.kind == "show_hand")

    def sent(self, request: Request, message: Message, news: News) -> None:
        """Takes note of anything that has gone out, other than a drawing of the table or a hand."""
        if request.kind in ("ping", "tell_removed", "say_who_sat"):
            self.saw_message(message.id, is_own=True)
        match request.kind:
            case "ping":
                self._pinged(SentPing(message, request.people, decision_of(news)))
            case "tell_removed":
                self.told_of_removal.update(request.people)
            case "tell_ending":
                self.told_of_ending = True
            case "tidy":
                self._cleared(message.id)
            case "keep_token":
                self._gained_token(message)
            case "stop_hand" if (
                hand := self.hands.get(request.people[0])
            ) and hand.message == request.message:
                del self.hands[request.people[0]]
            case "say_who_sat" if request.cause and request.cause.person in news.public.table.people:
                if request.cause.person not in (news.earlier_table or news.public.table).people:
                    self.arrivals[request.cause.person] = message

    def settle_for_edit(self) -> bool:
        """Has the table edited into a result that cannot be posted. Says whether that is left to try."""
        is_left, self.takes_result = self.takes_result and self.table is not None, False
        return is_left

    def take_news(self, news: News, now: float) -> None:
        """Follows whom the table is waiting for."""
        actor, decision, acting = news.actor and news.actor.user_id, decision_of(news), news.public.awaited
        if actor:
            self.heard_from(actor, now)
        table, earlier = news.public.table, news.earlier_table
        self.has_newcomer |= earlier is not None and len(table.people) > len(earlier.people)
        self.told_of_removal -= set(table.people)
        for person in self.arrivals.keys() - set(table.people):
            self._leave(Leftover(self.arrivals.pop(person), "ping"))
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
                self.focus[person] = made_for, replace(focus, options=False, page=None)
        self._retire_pings()

    def heard_from(self, person: int, now: float, *, by_ping: bool = False) -> None:
        wait = self.waits.get(person)
        if wait and wait.decision and (by_ping or not wait.seen):
            wait.seen = True
            # Going by way of the ping means that their hand, if they had one, was not on screen.
            if now > wait.since + PATIENCE or (by_ping and person in self.hands):
                self.needed_ping.add(person)
            else:
                self.needed_ping.discard(person)

    def saw_message(self, message_id: int, *, is_own: bool) -> None:
        """Discord tells only a channel's newest message, so this counts at most one for each interaction."""
        own = [each.message.id for each in (self.table, *self.hands.values(), *self.pings) if each]
        if is_own:  # it stays the channel's newest after it has been deleted
            self.last_own = max(self.last_own, message_id)
            self.chatter = tuple(each for each in self.chatter if each != message_id)
        elif message_id > max([*own, self.last_own, *self.chatter]) and own and not self.is_buried:
            self.chatter += (message_id,)

    def _drew_table(self, drawing: Drawing, story: Story, *, is_new: bool) -> None:
        old, self.has_newcomer = self.table, False
        if old and old.message.id == drawing.message.id:
            self.table, self.story = _over(old, drawing), story
        elif is_new and old and old.message.id > drawing.message.id:  # a later reply overtook it
            self._leave(Leftover(drawing.message, "table", story.text))
        elif is_new:
            if old and not self.story.hand_number:
                self._leave(Leftover(old.message, "lobby" if story.hand_number else "table"))
            elif old:
                in_conversation = self.story.since is not None or story.since is not None
                self._leave(Leftover(old.message, "table", self.story.text if in_conversation else ""))
            self.table, self.story, self.chatter = drawing, story, ()

    def _drew_hand(self, person: int, drawing: Drawing, *, is_new: bool) -> None:
        old = self.hands.get(person)
        if old and old.message.id == drawing.message.id:
            self.hands[person] = _over(old, drawing)
        elif is_new:
            if old:
                self._leave(Leftover(old.message, "hand"))
            self.hands[person] = drawing

    def _pinged(self, ping: SentPing) -> None:
        for person in ping.people:
            if (wait := self.waits.get(person)) and wait.decision == ping.decision:
                wait.pinged, wait.remind = True, False
        self.pings = [replace(old, people=tuple(set(old.people) - set(ping.people))) for old in self.pings]
        self.pings.append(ping)
        self._retire_pings()

    def _gained_token(self, message: Message) -> None:
        if self.table and self.table.message.id == message.id:
            self.table.message = message
        elif any(ping.message.id == message.id for ping in self.pings):
            self.pings = [
                replace(each, message=message) if each.message.id == message.id else each
                for each in self.pings
            ]
        else:
            self._cleared(message.id)
            self._leave(Leftover(message, "ping"))

    def lost(self, message_id: int, *, token_only: bool) -> None:
        """Forgets a message, or only its token, that has turned out to be of no use."""
        self.hands = {person: hand for person, hand in self.hands.items() if hand.message.id != message_id}
        if self.table and self.table.message.id == message_id:
            self.table = replace(self.table, message=Message(message_id)) if token_only else None
        for leftover in [each for each in self.leftovers if each.message.id == message_id]:
            self._cleared(message_id)
            if token_only:
                self._leave(replace(leftover, message=Message(message_id)))

    def _leave(self, leftover: Leftover) -> None:
        self.leftovers = [*self.leftovers[1 - _MOST_LEFTOVERS :], leftover]

    def _cleared(self, message_id: int) -> None:
        self.leftovers = [each for each in self.leftovers if each.message.id != message_id]

    def _retire_pings(self) -> None:
        awaited = {(person, wait.decision) for person, wait in self.waits.items()}
        for ping in list(self.pings):
            if all((person, ping.decision) not in awaited for person in ping.people):
                self.pings.remove(ping)
                self._leave(Leftover(ping.message, "ping"))


def decision_of(news: News) -> int:
    return news.public.cards.decision if news.public.cards else 0


def gist_of(news: News, person: int) -> int:
    """Returns a number that changes with a person's cards, and with whether they may move."""
    return hash((news.cards_of(person), person in news.public.acting, news.public.table.pause))


def _over(old: Drawing, new: Drawing) -> Drawing:
    """Merges two drawings of one message, keeping the longer-lived token and any doubt."""
    token = max((new.message.token, old.message.token), key=lambda each: each.expires_at if each else 0)
    message = replace(new.message, token=token)
    return replace(new, message=message, in_doubt=new.in_doubt or old.in_doubt)
