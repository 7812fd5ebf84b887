"""Carrying out one delivery or one answer: draw the newest news, send it, and record that it was shown."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.delivery.answers import Answer, Cause
from bot.delivery.plan import (
    Delivery,
    EditTable,
    PostTable,
    RedrawHand,
    SendPing,
    StopHand,
    TellRemoved,
    Tidy,
)
from bot.delivery.responder import Responder
from bot.delivery.sender import Sender
from bot.delivery.shown import Drawing, Message, Ping, Shown, Telling, decision_of, gist_of
from bot.tables.scene import News
from bot.ui.gathering import table_link
from bot.ui.hand import stopped_screen
from bot.ui.layout import note
from bot.ui.lobby import arrival_screen, dealt_screen
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.showing import ping_alert, private_screen, public_screen, removal_alert, table_story
from bot.ui.text import bold

Send = Callable[[Screen], Awaitable[Message | None]]


class Painter:
    """Made for one request, from the news as it stands when that may go."""

    def __init__(
        self, shown: Shown, news: News, sender: Sender, phrasebook: Phrasebook, *, pictured: bool
    ) -> None:
        self._shown, self._news, self._sender, self._phrasebook = shown, news, sender, phrasebook
        self._scene, self._table, self._words = (
            news.public,
            news.public.table,
            phrasebook.in_public(news.public),
        )
        self._channel_id, self._pictured = self._table.venue.channel_id, pictured

    async def deliver(self, delivery: Delivery) -> None:
        shown, sender, channel_id = self._shown, self._sender, self._channel_id
        match delivery:
            case PostTable():
                nonce = self._nonce(self._news.revision, shown.table.message.id if shown.table else 0)
                silent = shown.table is not None and self._table.is_open
                await self._draw_table(
                    lambda screen: sender.post(channel_id, screen, nonce, silent=silent), None, is_new=True
                )
            case EditTable(message):
                await self._draw_table(self._editor(shown.table, message), self._since_now(), is_new=False)
            case RedrawHand(person, message):
                await self._draw_hand(person, self._editor(shown.hands[person], message), is_new=False)
            case StopHand(person, message):
                await sender.edit(channel_id, message, stopped_screen(self._own(person).language))
                if (hand := shown.hands.get(person)) and hand.message == message:
                    del shown.hands[person]
            case SendPing(people, _, reminder):
                alert = ping_alert(self._scene, self._words, people, reminder=reminder)
                nonce = self._nonce(shown.waits[people[0]].revision, sum(people) + reminder, "p")
                shown.pinged(
                    Ping(await sender.ping(channel_id, alert, people, nonce), people, decision_of(self._news))
                )
            case TellRemoved(person):
                notified = [] if self._news.preferences(person).ping == "never" else [person]
                alert = removal_alert(self._scene, self._words, person)
                salt = person + int(self._table.deadline) * (person in self._table.left_out)
                await sender.ping(channel_id, alert, notified, self._nonce(0, salt, "r"))
                shown.told_of_removal.add(person)
            case Tidy(leftover, message):
                if leftover.kind == "lobby":
                    await sender.edit(channel_id, message, dealt_screen(self._scene, self._words))
                elif leftover.story:
                    await sender.edit(channel_id, message, note(leftover.story))
                else:
                    await sender.delete(channel_id, message)
                shown.cleared(message.id)

    async def answer(self, answer: Answer, responder: Responder, cause: Cause, *, crossed: bool) -> None:
        """`crossed` means that an edit of the same message is on its way, and may land after this."""
        shown, words = self._shown, self._words
        match answer:
            case Answer.POST_TABLE:
                is_move = cause.changed and 0 < shown.telling.hand_number == self._scene.hand_number
                sent = await self._draw_table(
                    responder.say_aloud, shown.told if is_move else None, is_new=True
                )
                if not sent and cause.changed:
                    await responder.tell(note(responder.words.say("reply.table_follows")))
                elif not sent:
                    await responder.tell(
                        public_screen(self._scene, words, table_story(self._scene, words, None))
                    )
            case Answer.SAY_WHO_SAT if cause.person not in self._table.people:
                await responder.tell(
                    note(
                        responder.words.say("lobby.left", name=bold(responder.interaction.user.display_name))
                    )
                )
            case Answer.SAY_WHO_SAT:
                was_seated = cause.person in (self._news.earlier_table or self._table).people
                line = arrival_screen(self._news.earlier_table or self._table, self._scene, words)
                if said := await responder.say_or_tell(line or public_screen(self._scene, words, "")):
                    shown.last_aside = said.id
                    if not was_seated:
                        shown.arrivals[cause.person] = said
            case Answer.POINT_TO_TABLE:
                assert shown.table
                link = table_link(self._table, shown.table.message.id)
                await responder.tell(note(responder.words.say("reply.table_above", link=link)))
            case Answer.UPDATE_TABLE:
                await self._draw_table(responder.replace, self._since_now(), is_new=False, in_doubt=crossed)
            case Answer.KEEP_TOKEN:
                if tapped := await responder.defer():
                    shown.gained_token(tapped)
            case Answer.SHOW_HAND:
                await self._draw_hand(cause.person, responder.show, is_new=True, in_doubt=crossed)

    async def _draw_table(
        self, send: Send, since: int | None, *, is_new: bool, in_doubt: bool = False
    ) -> bool:
        scene, shown = self._scene, self._shown
        story = table_story(scene, self._words, since)
        screen = public_screen(
            scene, self._words, story, pictured=self._pictured, menu_resets=shown.menu_resets
        )
        shown.told = (
            len(scene.cards.events) if scene.cards else 0
        )  # now, so that the next reply goes on from it
        if drawing := await self._send(send, screen, in_doubt):
            shown.drew_table(drawing, Telling(scene.hand_number, since, story), is_new=is_new)
        return drawing is not None

    async def _draw_hand(self, person: int, send: Send, *, is_new: bool, in_doubt: bool = False) -> None:
        news, shown = self._news, self._shown
        screen = private_screen(
            news.private(person),
            person,
            self._own(person),
            news.preferences(person),
            shown.focus_of(person, news),
            pictured=self._pictured,
        )
        if drawing := await self._send(send, screen, in_doubt):
            drawing.gist = gist_of(news, person)
            shown.drew_hand(person, drawing, is_new=is_new)

    async def _send(self, send: Send, screen: Screen, in_doubt: bool) -> Drawing | None:
        began = self._sender.clock()
        message = await send(screen)
        if message is None:
            return None
        self._shown.takes_uploads &= not message.refused_uploads
        return Drawing(message, self._news.revision, screen.fingerprint, began, in_doubt)

    def _editor(self, drawn: Drawing | None, message: Message) -> Send:
        async def edit(screen: Screen) -> Message:
            assert drawn
            if not drawn.in_doubt and drawn.fingerprint == screen.fingerprint:
                return message
            target = replace(message, uploads=()) if drawn.in_doubt else message
            # Until it is answered, nothing is known of what the message shows or which uploads it has.
            drawn.in_doubt, drawn.fingerprint, drawn.message = False, None, replace(drawn.message, uploads=())
            drawn.revision = min(drawn.revision, self._news.revision - 1)
            return await self._sender.edit(self._channel_id, target, screen)

        return edit

    def _own(self, person: int) -> Phrasebook:
        return self._phrasebook.speaking(self._shown.languages.get(person, self._table.language))

    def _since_now(self) -> int | None:
        telling = self._shown.telling
        return telling.since if telling.hand_number == self._scene.hand_number else None

    def _nonce(self, revision: int, salt: int, kind: str = "t") -> str:
        return f"{self._table.id}{revision:x}{kind}{salt % 65521:x}"
