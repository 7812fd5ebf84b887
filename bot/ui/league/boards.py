"""Draws the leaderboard, the digest, and the crowning of a champion."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, Literal

from bot.language.catalogue import Language
from bot.league.announcements import Digest
from bot.league.reports import RACERS, Leaderboard, Racer
from bot.tables.steps.names import look_of
from bot.ui.art.charts import race_picture
from bot.ui.layout import (
    GOLD,
    MENU_LIMIT,
    Block,
    Option,
    button,
    card,
    divider,
    menu,
    page_buttons,
    picture,
    tap_id,
)
from bot.ui.screen import Component, Screen, Upload
from bot.ui.table.public import crowned
from bot.ui.table.result import medal
from bot.ui.text import bold, dotted, lines, mention, plain, small, when
from data.rows.league_rows import Season
from data.rows.result_rows import ALL_TIME, Career
from data.rows.standing_rows import Standing

EVERY_GAME_OPTION = "*"
BY_POINTS, BY_RATING = "p", "r"
RACE_FILE = "race.png"
_PRECISION: dict[str, Literal["month", "quarter"]] = {"monthly": "month", "quarterly": "quarter"}


def season_label(words: Language, season: Season | None) -> str:
    """Names a season in bare text. None is all time."""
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
    """Namesakes among these careers are told apart by the ends of their ids."""
    career = careers.get(user_id)
    if not career or not career.name:
        return words.say("word.former_player" if user_id < 0 else "word.hidden_player")
    look = look_of(career.name).casefold()
    if not look or sum(look_of(each.name).casefold() == look for each in careers.values()) > 1:
        name = career.name if look else words.say("word.unnamed")
        return words.say("league.namesake", name=name, digits=str(user_id)[-4:])
    return career.name


def counting_rule(words: Language, counted: int) -> str:
    return words.say("league.best_count", count=counted) if counted else words.say("league.all_count")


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
    game = plain(titles.get(board.game, board.game))
    scope = dotted(bold(season_label(words, season)), game, season_end(words, season) if season else None)
    rows = [_row(words, report, row) for row in report.rows]
    own = None
    if report.rows and report.own not in report.rows and not (report.by_rating and report.own):
        absent = small(words.say("league.not_on_it", who=mention(viewer)))
        own = _row(words, report, report.own) if report.own else absent
    top_rated = None
    if (best := report.top_rated) and not report.by_rating:
        name = plain(name_in(words, report.careers, best))
        top_rated = words.say("league.top_rated", name=name, rating=report.ratings[best])
    champions = _champions(words, report, "league.champion") if report.champions and not board.game else None
    page_of = words.say("league.page", page=report.page + 1, pages=report.pages) if report.pages > 1 else None
    moved = words.say("league.movement") if any(_climb(report, row) for row in report.rows) else None
    rule = words.say("league.by_rating") if report.by_rating else counting_rule(words, report.counted)
    footer = dotted(top_rated, moved, page_of)
    race = race and [
        replace(racer, name=name_in(words, report.careers, row.user_id))
        for racer, row in zip(race, report.rows, strict=False)
    ]
    return card(
        lines(words.say("league.heading"), scope, champions, small(rule)),
        divider(),
        lines(*rows) or words.say("league.empty"),
        divider() if own else None,
        own,
        _picture(words, race) if race else None,
        lines(small(footer), small(remark)),
        *_controls(words, report, viewer, titles),
        accent=GOLD,
        uploads=[Upload(RACE_FILE, partial(race_picture, words, race))] if race else (),
    )


def _controls(words: Language, report: Leaderboard, viewer: int, titles: Mapping[str, str]) -> list[Block]:
    number, game = report.board.season, report.board.game or EVERY_GAME_OPTION
    listed = report.seasons[: MENU_LIMIT - 2]
    listed += [report.season] if report.season and report.season not in listed else []
    seasons = [
        Option(season_label(words, each), str(each.number if each else ALL_TIME)) for each in (None, *listed)
    ]
    games = [Option(title, key) for key, title in titles.items()]
    games.insert(0, Option(words.say("season.every_game"), EVERY_GAME_OPTION))
    order, board_id = (BY_RATING,) if report.by_rating else (), partial(tap_id, "board", viewer, number, game)
    label, other_order = ("button.by_points", BY_POINTS) if order else ("button.by_rating", BY_RATING)
    own_points = button(words.say("button.my_points"), tap_id("points", number, game), "primary")
    return [
        [own_points, button(words.say(label), board_id(0, other_order, "sort"))] if report.rows else None,
        page_buttons(words, report.page, report.pages, lambda page: board_id(page, *order)),
        menu(
            tap_id("board_season", viewer, game, *order),
            words.say("league.pick_season"),
            seasons,
            str(number),
        ),
        menu(tap_id("board_game", viewer, number, *order), words.say("league.pick_game"), games, game),
    ]


def crowning_screen(words: Language, report: Leaderboard) -> Screen:
    over = words.say("league.season_over", season=plain(season_label(words, report.season)))
    podium = [_row(words, report, row) for row in report.rows[:3]]
    return card(
        lines(_champions(words, report, "league.crowned"), over), divider(), lines(*podium), accent=GOLD
    )


def digest_screen(words: Language, digest: Digest) -> Screen:
    report = digest.leaderboard
    assert report.season
    climber = None
    if digest.climber:
        career, places = digest.climber
        name = name_in(words, {**report.careers, career.user_id: career}, career.user_id)
        climber = words.say("league.climber", name=plain(name), count=places)
    return card(
        lines(
            words.say("league.last_call" if digest.is_last_call else "league.digest"),
            dotted(bold(season_label(words, report.season)), season_end(words, report.season)),
            small(counting_rule(words, report.counted)),
        ),
        divider(),
        lines(*(_row(words, report, row) for row in report.rows[:RACERS])),
        climber,
        accent=GOLD,
    )


def tallies(words: Language, row: Standing) -> dict[str, Any]:
    return {name: words.say(f"word.{name}", count=getattr(row, name)) for name in ("wins", "books", "games")}


def _row(words: Language, report: Leaderboard, row: Standing) -> str:
    shown, points = report.ratings.get(row.user_id), words.points(row.points)
    name = crowned(words, plain(name_in(words, report.careers, row.user_id)), row.user_id in report.reigning)
    skill = words.say("league.provisional") if shown is None else words.say("league.rating", rating=shown)
    # Somebody who was off the board as its season ended may stand first, and not be its champion.
    has_champions = report.champions and not report.board.game
    is_uncrowned = row.place == 1 and has_champions and row.user_id not in report.champions
    has_medal = row.points and not is_uncrowned and not report.by_rating
    mark = medal(words, row.place) if has_medal else words.say("league.place", place=row.place)
    first, last = (skill, points) if report.by_rating else (points, skill)
    head = words.say("league.row", place=mark, name=name, points=first)
    if climb := _climb(report, row):
        head += " " + words.say("league.up" if climb > 0 else "league.down", places=abs(climb))
    return lines(head, small(dotted(*tallies(words, row).values(), last)))


def _climb(report: Leaderboard, row: Standing) -> int:
    """Counts the places climbed since last week, on a board that is still running."""
    is_over = report.season and report.season.closed
    return 0 if is_over or report.by_rating or row.last_place is None else row.last_place - row.place


def _champions(words: Language, report: Leaderboard, key: str) -> str:
    names = words.listing(plain(name_in(words, report.careers, user_id)) for user_id in report.champions)
    return words.say(key, names=names, count=len(report.champions))


def _picture(words: Language, race: list[Racer]) -> Component:
    racers = []
    for each in race:
        place, points = words.ordinal(each.place), words.points(each.totals[-1])
        racers.append(words.say("league.racer", place=place, name=each.name, points=points))
    return picture(RACE_FILE, words.say("league.race_alt", racers="; ".join(racers)))
