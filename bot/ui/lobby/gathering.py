"""Draws what gets people to a table: challenges, invitations, other tables, and their own."""

from collections.abc import Iterable, Sequence

from bot.language.catalogue import Language
from bot.tables.model import Player, Table
from bot.tables.scene import Scene
from bot.tables.storage.invitation_log import MOST_SENT
from bot.ui.games.words import GameWords
from bot.ui.layout import (
    GREY,
    Button,
    Kind,
    alert,
    button,
    card,
    menu_number,
    note,
    picker,
    tap_id,
    verb_button,
)
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.text import bold, lines, link_to, mention, mentions, one_line, plain, short_name, small, when

_MOST_OFFERED = 3
NAME_IN_TITLE = 14


def call_alert(scene: Scene, words: GameWords, people: Sequence[int]) -> Screen:
    """These people are all invited alike, or all asked whether they are there."""
    table = scene.table
    gaps = {"who": mentions(people), "title": plain(words.title), "count": len(people)}
    if invitation := table.invited.get(people[0]):
        text = words.say(f"ping.{invitation.kind}", name=plain(invitation.sender_name), **gaps)
        return alert(text, *reply_buttons(words, table))
    return alert(words.say("ping.roll_call", **gaps), here_button(words, table))


def reply_buttons(words: Language, table: Table) -> list[Button]:
    accept = button(words.say("button.accept"), tap_id("join", table.id), "success")
    return [accept, verb_button(words, "decline", table.id)]


def here_button(words: Language, table: Table) -> Button:
    return verb_button(words, "here", table.id, style="success")


def guest_picker(
    words: Language, table: Table, now: float, generation: int, remark: str | None = None
) -> Screen:
    custom_id, most = tap_id("invite", table.id, f"{generation:x}"), min(MOST_SENT, table.free_seats(now))
    prompt = words.say("gather.pick")
    return card(
        lines(remark, words.say("gather.whom"), small(words.say("gather.limit", most=MOST_SENT))),
        picker(Kind.USER_MENU, custom_id, prompt, max_values=max(1, most), id=menu_number(generation)),
    )


def invited_note(words: Language, table: Table, guests: Sequence[int]) -> Screen:
    names, until = words.listing(map(mention, guests)), when(table.invited[guests[0]].kept_until)
    return note(words.say("gather.invited", names=names, count=len(guests), when=until))


def thread_name(words: GameWords, players: Iterable[Player]) -> str:
    short = (short_name(words, each.user_id, one_line(each.name), NAME_IN_TITLE) for each in players)
    return words.say("lobby.thread_name", title=one_line(words.title), names=words.listing(short))


def thread_notice(words: GameWords, table: Table) -> Screen:
    """Tells the channel of a table in a thread, so that others can find it."""
    name, title = bold(table.players[0].name), bold(words.title)
    text = words.say("gather.opened", name=name, title=title, channel=table.venue.channel_id)
    return note(text, join_there(words, table))


def elsewhere_screen(
    phrasebook: Phrasebook, why: str, lobbies: Sequence[Scene], verb: str, *parts: str
) -> Screen:
    """Offers somebody who finds no seat here the lobbies that have one, or a button for their own."""
    blocks: list[str | list[Button]] = []
    for scene in lobbies[:_MOST_OFFERED]:
        words, table = phrasebook.at(scene), scene.table
        text = words.say("gather.has_seat", title=bold(words.title), channel=table.venue.channel_id)
        blocks += [text, [join_there(words, table)]]
    own = verb_button(phrasebook.language, verb, *parts, style="secondary" if lobbies else "primary")
    return card(why, *blocks, [own], accent=GREY)


def table_link(table: Table, message_id: int | None) -> str:
    return link_to(table.venue.guild_id, table.venue.channel_id, message_id)


def join_there(words: Language, table: Table) -> Button:
    return verb_button(words, "join_there", table.venue.channel_id, table.id, style="primary")
