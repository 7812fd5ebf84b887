"""The leaderboard, a player's record, and the crowning of a champion."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Any, Literal

from discord import ui

from bot.language.catalogue import Language
from bot.league.careers import rating
from bot.league.reports import Leaderboard, Racer, Record
from bot.ui.art.race import race_picture
from bot.ui.layout import GOLD, MENU_LIMIT, Option, button, card, divider, menu, picture, tap_id
from bot.ui.result import medal
from bot.ui.screen import Screen, Upload
from bot.ui.text import bold, dotted, lines, plain, small, when
from data.league_rows import Season
from data.result_rows import ALL_TIME, Career
from data.standing_rows import Standing

EVERY_GAME_OPTION = "*"
RACE_FILE = "race.png"
_TITLES_LISTED = 5
_PRECISION: dict[str, Literal["month", "quarter"]] = {"monthly": "month", "quarterly": "quarter"}


def season_label(words: Language, season: Season | None) -> str:
    """Bare text. None is all time."""
    if season is None:
        return words.say("season.all_time")
    day = words.date(date.fromisoformat(season.period), _PRECISION.get(season.schedule, "day"))
    name = season.name or words.say(f"season.{season.schedule}", date=day)
    return words.say("season.label", number=season.number, name=name)


def season_end(words: Language, season: Season) -> str:
    if season.ends_at is None:
        return words.say("league.open_ended")
    return words.say("league.ended" if season.closed else "league.ends", when=when(season.ends_at))


def name_in(words: Language, careers: Mapping[int, Career], user_id: int) -> str:
    career = careers.get(user_id)
    return career.name if career and career.name else words.say("word.former_player")


def leaderboard_screen(
    words: Language,
    report: Leaderboard,
    viewer: int,
    titles: Mapping[str, str],
    *,
    race: list[Racer] | None = None,
    remark: str | None = None,
) -> Screen:
    """`titles` maps the ids of the games on offer to their names."""
    board, season = report.board, report.season
    game = board.game or EVERY_GAME_OPTION
    scope = dotted(
        bold(season_label(words, season)),
        plain(titles.get(board.game, board.game)),
        season_end(words, season) if season else None,
    )
    rows = [_row(words, report, row, viewer) for row in report.rows]
    own = None
    if report.rows and report.own not in report.rows:
        own = _row(words, report, report.own, viewer) if report.own else small(words.say("league.not_on_it"))
    top_rated = None
    if best := report.top_rated:
        top_rated = words.say("league.top_rated", name=plain(best.name), rating=rating(best))
    champions = _champions(words, report, "league.champion") if report.champions and not board.game else None
    listed = report.seasons[: MENU_LIMIT - 2]
    listed += [season] if season and season not in listed else []
    seasons = [
        Option(season_label(words, None), str(ALL_TIME)),
        *(Option(season_label(words, each), str(each.number)) for each in listed),
    ]
    games = [
        Option(words.say("season.every_game"), EVERY_GAME_OPTION),
        *(Option(title, key) for key, title in titles.items()),
    ]
    turn = [
        button(
            words.say(f"button.{label}"),
            tap_id("board", viewer, board.season, game, page),
            disabled=not 0 <= page < report.pages,
        )
        for label, page in (("previous", report.page - 1), ("next", report.page + 1))
    ]
    page_of = words.say("league.page", page=report.page + 1, pages=report.pages) if report.pages > 1 else None
    footer = dotted(top_rated, page_of)
    return card(
        lines(words.say("league.heading"), scope, champions),
        divider(),
        lines(*rows) or words.say("league.empty"),
        divider() if own else None,
        own,
        _picture(words, race) if race else None,
        lines(small(footer) if footer else None, small(remark) if remark else None),
        turn if report.pages > 1 else None,
        menu(
            tap_id("board_season", viewer, game), words.say("league.pick_season"), seasons, str(board.season)
        ),
        menu(tap_id("board_game", viewer, board.season), words.say("league.pick_game"), games, game),
        accent=GOLD,
        uploads=[Upload(RACE_FILE, partial(race_picture, words, race))] if race else (),
    )


def crowning_screen(words: Language, report: Leaderboard) -> Screen:
    over = words.say("league.season_over", season=plain(season_label(words, report.season)))
    podium = [_row(words, report, row, None) for row in report.rows[:3]]
    return card(
        lines(_champions(words, report, "league.crowned"), over), divider(), lines(*podium), accent=GOLD
    )


def stats_screen(words: Language, name: str, record: Record | None, asker: str) -> Screen:
    if record is None:
        return card(words.say("stats.none", name=bold(name)), accent=GOLD)
    career, totals, season = record.career, record.all_time, record.season
    shown = rating(career)
    won = [plain(season_label(words, each)) for each in record.titles[:_TITLES_LISTED]]
    rivalry = None
    if record.head_to_head:
        ahead, level, behind = record.head_to_head
        rivalry = words.say("stats.head_to_head", asker=plain(asker), ahead=ahead, level=level, behind=behind)
    this_season = None
    if season:
        this_season = words.say(
            "stats.season",
            place=words.ordinal(season.place),
            points=words.say("word.points", count=season.points),
        )
    percent = round(100 * career.hits / (career.asks or 1))
    return card(
        words.say("stats.heading", name=plain(name)),
        lines(
            words.say("stats.provisional", count=career.games)
            if shown is None
            else words.say("stats.rating", rating=shown),
            words.say("stats.totals", **_tallies(words, totals)),
            this_season,
            words.say("stats.hit_rate", percent=percent, hits=career.hits, asks=career.asks),
            words.say("stats.run", count=career.longest_run),
            words.say("stats.streak", now=career.streak, best=career.best_streak),
            words.say("stats.titles", count=len(record.titles), seasons="; ".join(won))
            if won
            else words.say("stats.no_titles"),
            rivalry,
        ),
        accent=GOLD,
    )


def _tallies(words: Language, row: Standing) -> dict[str, Any]:
    return {name: words.say(f"word.{name}", count=getattr(row, name)) for name in ("wins", "books", "games")}


def _row(words: Language, report: Leaderboard, row: Standing, viewer: int | None) -> str:
    career = report.careers.get(row.user_id)
    shown = rating(career) if career else None
    name, points = (
        plain(name_in(words, report.careers, row.user_id)),
        words.say("word.points", count=row.points),
    )
    mark = medal(words, row.place) if row.points else words.say("league.place", place=row.place)
    head = words.say("league.row", place=mark, name=name, points=points)
    skill = words.say("league.provisional") if shown is None else words.say("league.rating", rating=shown)
    return lines(
        f"{head} {words.say('league.own')}" if row.user_id == viewer else head,
        small(dotted(*_tallies(words, row).values(), skill)),
    )


def _champions(words: Language, report: Leaderboard, key: str) -> str:
    names = words.listing(plain(name_in(words, report.careers, user_id)) for user_id in report.champions)
    return words.say(key, names=names, count=len(report.champions))


def _picture(words: Language, race: list[Racer]) -> ui.Item[Any]:
    racers = "; ".join(
        words.say(
            "league.racer",
            place=words.ordinal(racer.place),
            name=racer.name,
            points=words.say("word.points", count=racer.totals[-1]),
        )
        for racer in race
    )
    return picture(RACE_FILE, words.say("league.race_alt", racers=racers))
