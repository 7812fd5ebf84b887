"""Draws /fish games: a person's tables, nights and results, and the tables that they could join."""

from collections.abc import Sequence

from bot.nights.model import Night
from bot.tables.scene import News, Scene
from bot.ui.games.words import GameWords
from bot.ui.home.panel import lobby_rows
from bot.ui.layout import card
from bot.ui.lobby.gathering import NAME_IN_TITLE, table_link
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.table.result import outcome
from bot.ui.text import dotted, lines, plain, short_name, small, when

_MOST_LISTED, _MOST_LOBBIES = 8, 5


def games_screen(
    phrasebook: Phrasebook,
    person: int,
    tables: Sequence[News],
    nights: Sequence[Night],
    results: Sequence[tuple[News, float]],
    lobbies: Sequence[Scene],
) -> Screen:
    words, more = phrasebook.language, len(tables) - _MOST_LISTED
    own = [
        *(_game_lines(phrasebook.at(news.public), news, person) for news in tables[:_MOST_LISTED]),
        *([small(words.say("gather.more", count=more))] if more > 0 else []),
        *(
            words.say("gather.night_ahead", channel=night.venue.channel_id, when=when(night.deadline))
            if night.stage == "signup"
            else words.say("gather.night", channel=night.venue.channel_id)
            for night in nights
        ),
    ]
    ended = [_result_line(phrasebook.at(news.public), news, at) for news, at in results]
    return card(
        lines(words.say("gather.games"), *own) if own else words.say("gather.no_games"),
        lines(words.say("gather.results"), *ended) if ended else None,
        *lobby_rows(phrasebook, lobbies, _MOST_LOBBIES),
    )


def _result_line(words: GameWords, news: News, ended_at: float) -> str:
    title = f"[{plain(words.title)}](<{table_link(news.public.table, news.message_id)}>)"
    return dotted(title, when(ended_at), outcome(news.public, words))


def _game_lines(words: GameWords, news: News, person: int) -> str:
    scene, table = news.public, news.public.table
    mark = words.say("gather.waiting_mark" if person in scene.awaited else "gather.quiet_mark")
    others = [
        plain(short_name(words, each.user_id, each.name, NAME_IN_TITLE))
        for each in table.players
        if each.user_id != person
    ]
    title = f"[{plain(words.title)}](<{table_link(table, news.message_id)}>)"
    state = words.say(f"gather.state.{_state(scene, person)}", when=when(table.deadline))
    where = dotted(f"<#{table.venue.channel_id}>", *others[:3], "…" if others[3:] else None)
    return lines(dotted(f"{mark} **{title}**", state), small(where))


def _state(scene: Scene, person: int) -> str:
    table, seat = scene.table, scene.table.seat_of(person)
    if seat is None:
        return "invited"
    if scene.cards is None:
        return "called" if person in table.roll_call else "lobby"
    if table.pause:
        return "paused"
    if person in scene.acting:
        return "your_move" if table.is_solo else "your_move_by"
    return "away" if table.players[seat].away else "their_move"
