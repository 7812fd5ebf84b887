"""Draws what a request is to send, from the news as it stands when that may go. It changes nothing."""

from typing import NamedTuple

from bot.delivery.messages import Message, Uploads
from bot.delivery.table.requests import Request
from bot.delivery.table.shown import Shown, Story
from bot.tables.scene import News, Scene
from bot.ui.hand.screen import stopped_screen
from bot.ui.layout import note
from bot.ui.lobby.gathering import table_link
from bot.ui.lobby.screen import arrival_screen, dealt_screen
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.table.showing import (
    ending_alert,
    ping_alert,
    private_screen,
    public_screen,
    removal_alert,
    table_story,
)
from bot.ui.text import bold
from bot.ui.unnamed import unnamed_scene


class Outgoing(NamedTuple):
    """An outgoing message is a request with its content. One with none deletes, or only acknowledges."""

    content: Screen | None
    target: Message | None = None  # to edit or delete
    nonce: str = ""  # to post under
    notified: tuple[int, ...] = ()
    silent: bool = False
    is_private: bool = False  # a reply that only its caller may see
    story: Story | None = None  # of a table

    @property
    def screen(self) -> Screen:
        assert self.content
        return self.content

    @property
    def kept(self) -> Uploads:
        return self.target.uploads if self.target else ()


def draw(
    request: Request, shown: Shown, news: News, phrasebook: Phrasebook, *, pictured: bool, named: bool
) -> Outgoing:
    words, table, cause = phrasebook.in_public(news.public), news.public.table, request.cause
    scene = news.public if named else unnamed_scene(news.public, words)
    person = cause.person if cause else next(iter(request.people), 0)
    own = phrasebook.speaking(shown.languages.get(person, table.language))

    def nonce(revision: int, kind: str, salt: int) -> str:
        return f"{table.id}{revision:x}{kind}{salt % 65521:x}"

    match request.kind:
        case "post_table" | "edit_table" | "reply_with_table" | "update_table":
            since = _told_from(request, shown, scene)
            story = Story(scene.hand_number, since, table_story(scene, words, since))
            screen = public_screen(scene, phrasebook, story.text, pictured=pictured, generation=shown.menus)
            drawn = Outgoing(screen, request.message, story=story)
            if request.kind != "post_table":
                return drawn
            salt, silent = shown.table.message.id if shown.table else 0, bool(shown.table) and table.is_open
            return drawn._replace(nonce=nonce(news.revision, "t", salt), silent=silent)
        case "redraw_hand" | "show_hand":
            focus, preferences = shown.focus_of(person, news), news.preferences(person)
            screen = private_screen(news.private(person), person, own, preferences, focus, pictured=pictured)
            return Outgoing(screen, request.message, is_private=True)
        case "stop_hand":
            return Outgoing(stopped_screen(own.language), request.message)
        case "ping":
            ping = ping_alert(scene, words, request.people, reminder=request.reminder)
            salt = sum(request.people) + request.reminder
            under = nonce(shown.waits[person].revision, "p", salt)
            return Outgoing(ping, nonce=under, notified=request.people)
        case "tell_removed":
            notified = () if news.preferences(person).ping == "never" else request.people
            salt = person + int(table.deadline) * (person in table.left_out)
            return Outgoing(removal_alert(scene, words, person), nonce=nonce(0, "r", salt), notified=notified)
        case "tell_ending":
            ping = ending_alert(scene, words, request.people)
            return Outgoing(ping, nonce=nonce(0, "e", 0), notified=request.people)
        case "tidy" if request.leftover and request.leftover.kind == "lobby":
            return Outgoing(dealt_screen(scene, words), request.message)
        case "tidy" if request.leftover and request.leftover.story and named:
            return Outgoing(note(request.leftover.story), request.message)
        case "say_who_sat" if cause and person not in table.people:
            return Outgoing(note(own.language.say("lobby.left", name=bold(cause.name))), is_private=True)
        case "say_who_sat":
            line = arrival_screen(news.earlier_table or table, scene, words)
            return Outgoing(line or public_screen(scene, phrasebook, "", generation=shown.menus))
        case "point_to_table":
            link = table_link(table, shown.table.message.id if shown.table else None)
            return Outgoing(note(own.language.say("reply.table_above", link=link)), is_private=True)
    return Outgoing(None, request.message)


def _told_from(request: Request, shown: Shown, scene: Scene) -> int | None:
    """A reply to a typed move tells the story on from the last one. None means the latest moves."""
    if request.kind == "post_table" or shown.story.hand_number != scene.hand_number:
        return None
    if request.kind == "reply_with_table":
        return shown.told if request.cause and request.cause.changed and scene.hand_number else None
    return shown.story.since
