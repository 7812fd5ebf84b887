"""The leaderboard, a player's record, and the crowning of a champion."""

from collections.abc import Mapping
from datetime import date
from typing import Any

import discord
from discord import ui

from bot.league.careers import rating
from bot.league.reports import Leaderboard, Racer, Record
from bot.ui.layout import GOLD, MENU_LIMIT, Option, View, button, card, divider, menu, tap_id
from bot.ui.screens.result import medal
from bot.ui.text import bold, dotted, lines, listing, ordinal, plain, small, when
from bot.ui.words import say, vocabulary
from data.league_rows import Season
from data.result_rows import ALL_TIME, Career
from data.standing_rows import Standing

EVERY_GAME_OPTION = "*"
RACE_FILE = "race.png"
_TITLES_LISTED = 5


def season_label(season: Season | None) -> str:
    """Bare text. None is all time."""
    if season is None:
        return say("season.all_time")
    day = date.fromisoformat(season.period)
    month, quarter = vocabulary("word.months")[day.month - 1], (day.month + 2) // 3
    name = season.name or say(
        f"season.{season.schedule}", day=day.day, month=month, year=day.year, quarter=quarter
    )
    return say("season.label", number=season.number, name=name)


def season_end(season: Season) -> str:
    if season.ends_at is None:
        return say("league.open_ended")
    return say("league.ended" if season.closed else "league.ends", when=when(season.ends_at))


def name_in(careers: Mapping[int, Career], user_id: int) -> str:
    career = careers.get(user_id)
    return career.name if career and career.name else say("word.former_player")


def leaderboard_screen(
    report: Leaderboard,
    viewer: int,
    titles: Mapping[str, str],
    *,
    race: list[Racer] | None = None,
    remark: str | None = None,
) -> View:
    """`titles` maps the ids of the games on offer to their names."""
    board, season = report.board, report.season
    game = board.game or EVERY_GAME_OPTION
    scope = dotted(
        bold(season_label(season)),
        plain(titles.get(board.game, board.game)),
        season_end(season) if season else None,
    )
    rows = [_row(report, row, viewer) for row in report.rows]
    own = None
    if report.rows and report.own not in report.rows:
        own = _row(report, report.own, viewer) if report.own else small(say("league.not_on_it"))
    top_rated = None
    if best := report.top_rated:
        top_rated = say("league.top_rated", name=plain(best.name), rating=rating(best))
    champions = _champions(report, "league.champion") if report.champions and not board.game else None
    listed = report.seasons[: MENU_LIMIT - 2]
    listed += [season] if season and season not in listed else []
    seasons = [
        Option(season_label(None), str(ALL_TIME)),
        *(Option(season_label(each), str(each.number)) for each in listed),
    ]
    games = [
        Option(say("season.every_game"), EVERY_GAME_OPTION),
        *(Option(title, key) for key, title in titles.items()),
    ]
    turn = [
        button(
            say(f"button.{label}"),
            tap_id("board", viewer, board.season, game, page),
            disabled=not 0 <= page < report.pages,
        )
        for label, page in (("previous", report.page - 1), ("next", report.page + 1))
    ]
    page_of = say("league.page", page=report.page + 1, pages=report.pages) if report.pages > 1 else None
    footer = dotted(top_rated, page_of)
    return card(
        lines(say("league.heading"), scope, champions),
        divider(),
        lines(*rows) or say("league.empty"),
        divider() if own else None,
        own,
        _picture(race) if race else None,
        lines(small(footer) if footer else None, small(remark) if remark else None),
        turn if report.pages > 1 else None,
        menu(tap_id("board_season", viewer, game), say("league.pick_season"), seasons, str(board.season)),
        menu(tap_id("board_game", viewer, board.season), say("league.pick_game"), games, game),
        accent=GOLD,
    )


def crowning_screen(report: Leaderboard) -> View:
    over = say("league.season_over", season=plain(season_label(report.season)))
    podium = [_row(report, row, None) for row in report.rows[:3]]
    return card(lines(_champions(report, "league.crowned"), over), divider(), lines(*podium), accent=GOLD)


def stats_screen(name: str, record: Record | None, asker: str) -> View:
    if record is None:
        return card(say("stats.none", name=bold(name)), accent=GOLD)
    career, totals, season = record.career, record.all_time, record.season
    shown = rating(career)
    won = [plain(season_label(each)) for each in record.titles[:_TITLES_LISTED]]
    rivalry = None
    if record.head_to_head:
        ahead, level, behind = record.head_to_head
        rivalry = say("stats.head_to_head", asker=plain(asker), ahead=ahead, level=level, behind=behind)
    this_season = None
    if season:
        this_season = say(
            "stats.season", place=ordinal(season.place), points=say("word.points", count=season.points)
        )
    percent = round(100 * career.hits / (career.asks or 1))
    return card(
        say("stats.heading", name=plain(name)),
        lines(
            say("stats.provisional", count=career.games)
            if shown is None
            else say("stats.rating", rating=shown),
            say("stats.totals", **_tallies(totals)),
            this_season,
            say("stats.hit_rate", percent=percent, hits=career.hits, asks=career.asks),
            say("stats.run", count=career.longest_run),
            say("stats.streak", now=career.streak, best=career.best_streak),
            say("stats.titles", count=len(record.titles), seasons="; ".join(won))
            if won
            else say("stats.no_titles"),
            rivalry,
        ),
        accent=GOLD,
    )


def _tallies(row: Standing) -> dict[str, Any]:
    return {name: say(f"word.{name}", count=getattr(row, name)) for name in ("wins", "books", "games")}


def _row(report: Leaderboard, row: Standing, viewer: int | None) -> str:
    career = report.careers.get(row.user_id)
    shown = rating(career) if career else None
    name, points = plain(name_in(report.careers, row.user_id)), say("word.points", count=row.points)
    head = say("league.row", place=medal(row.place), name=name, points=points)
    skill = say("league.provisional") if shown is None else say("league.rating", rating=shown)
    return lines(
        f"{head} {say('league.own')}" if row.user_id == viewer else head,
        small(dotted(*_tallies(row).values(), skill)),
    )


def _champions(report: Leaderboard, key: str) -> str:
    names = listing(plain(name_in(report.careers, user_id)) for user_id in report.champions)
    return say(key, names=names, count=len(report.champions))


def _picture(race: list[Racer]) -> ui.Item[Any]:
    racers = "; ".join(
        say(
            "league.racer",
            place=ordinal(racer.place),
            name=racer.name,
            points=say("word.points", count=racer.totals[-1]),
        )
        for racer in race
    )
    alt_text = say("league.race_alt", racers=racers)[:256]
    return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{RACE_FILE}", description=alt_text))
