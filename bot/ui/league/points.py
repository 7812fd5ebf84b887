"""Shows why a player stands where they do: which games count, and what would raise the tally."""

from collections.abc import Mapping
from functools import partial

from babel.numbers import format_decimal

from bot.language.catalogue import Language
from bot.league.points import points_for
from bot.league.reports import Points
from bot.ui.layout import GOLD, Kind, card, divider, page_buttons, picker, tap_id
from bot.ui.league.boards import EVERY_GAME_OPTION, counting_rule, name_in, season_label
from bot.ui.screen import Component, Screen
from bot.ui.text import dotted, lines, mention, plain, small, when
from data.rows.result_rows import Result

_EVEN_WIN = points_for(1, [2])


def points_screen(words: Language, report: Points, titles: Mapping[str, str]) -> Screen:
    board, own = report.board, report.own
    scope = (board.season, board.game or EVERY_GAME_OPTION)
    name = plain(name_in(words, report.careers, own.user_id))
    place, points = words.ordinal(own.place), words.points(own.points)
    heading = words.say("points.heading", name=name, place=place, points=points)
    about = dotted(plain(season_label(words, report.season)), plain(titles.get(board.game, board.game)))
    rule = counting_rule(words, report.counted)
    return card(
        lines(heading, small(about), rule, _gap(words, report), _way_up(words, report)),
        divider(),
        lines(*(_game(words, report, result, titles) for result in report.results)),
        page_buttons(words, report.page, report.pages, partial(tap_id, "points_page", *scope, own.user_id)),
        _whose(words, *scope),
        accent=GOLD,
    )


def no_points_screen(words: Language, user_id: int, season: str, game: str) -> Screen:
    return card(words.say("league.not_on_it", who=mention(user_id)), _whose(words, season, game), accent=GOLD)


def _whose(words: Language, season: object, game: str) -> Component:
    return picker(Kind.USER_MENU, tap_id("points_of", season, game), words.say("points.pick"))


def _gap(words: Language, report: Points) -> str | None:
    own, ahead = report.own, report.ahead
    if ahead is None:
        return None
    name = plain(name_in(words, report.careers, ahead.user_id))
    if gap := ahead.points - own.points:
        return words.say("points.behind", name=name, count=gap)
    if ahead.tiebreak_1 == own.tiebreak_1:
        return words.say("points.more_games" if report.counted else "points.fewer_games", name=name)
    if not report.counted:
        return words.say("points.more_wins", name=name)
    theirs, ours = (format_decimal(row.all_points / row.games, "0.0#", words.locale) for row in (ahead, own))
    return words.say("points.better_average", name=name, theirs=theirs, own=ours)


def _way_up(words: Language, report: Points) -> str | None:
    if not report.counted or report.season is None or report.season.closed:
        return None
    if room := report.counted - len(report.counting):
        return words.say("points.room", count=room)
    lowest = min(report.counting.values())
    if report.season.scale == "even" and lowest == _EVEN_WIN:
        return words.say("points.perfect")
    return words.say("points.beat", count=lowest)


def _game(words: Language, report: Points, result: Result, titles: Mapping[str, str]) -> str:
    (own,) = [entry for entry in result.entries if entry.user_id == report.own.user_id]
    opponents = own.opponents(result.entries)
    names = words.listing(
        words.say("points.forfeiter", name=name) if each.forfeit else name
        for each in opponents
        for name in [plain(name_in(words, report.careers, each.user_id))]
    )
    counts = result.number in report.counting
    had_room = len(report.counting) < report.counted or own.points > min(report.counting.values())
    details = dotted(
        words.say("points.forfeited") if own.forfeit else words.ordinal(own.place),
        plain(titles.get(result.game, result.game)),
        when(result.ended_at),
        words.say("points.repeated_forfeit") if had_room and not counts else None,
    )
    key = "points.counted" if counts else "points.uncounted"
    return lines(words.say(key, points=own.points, names=names), small(details))
