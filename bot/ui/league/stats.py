"""Draws a player's record: in the league, and against the computers."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from bot.language.catalogue import Language
from bot.league import ratings
from bot.league.careers import rating
from bot.league.reports import Record, Stats
from bot.opponents.players import LEVELS
from bot.puzzles.streaks import Streak
from bot.ui.art.charts import rating_picture
from bot.ui.layout import GOLD, button, card, divider, picture, tap_id
from bot.ui.league.boards import EVERY_GAME_OPTION, season_label, tallies
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen, Upload
from bot.ui.text import bold, dotted, lines, plain, small
from data.rows.honour_rows import Rung

RATING_FILE = "rating.png"
_TITLES_LISTED = 5


def stats_screen(
    phrasebook: Phrasebook, name: str, asker: str, stats: Stats, puzzles: Streak, *, pictured: bool = False
) -> Screen:
    words, titles, record = phrasebook.language, phrasebook.titles, stats.record
    history = record.ratings if record and pictured else []
    first, last = (history[0], history[-1]) if history else (0, 0)
    described = history and words.say("stats.chart_alt", first=first, last=last, count=len(history))
    solved = words.say("puzzle.stats", count=puzzles.solved, now=puzzles.now, best=puzzles.best)
    has_played = record or stats.ladder or stats.nights_won or puzzles.solved
    points = partial(tap_id, "points", "", EVERY_GAME_OPTION)
    buttons = [
        button(words.say("button.my_points"), points()),
        button(words.say("button.their_points", name=name), points(stats.user_id)),
    ]
    return card(
        words.say("stats.heading", name=plain(name)) if has_played else None,
        lines(*_league(words, record, asker, titles)) if record else words.say("stats.none", name=bold(name)),
        words.say("night.stats", count=stats.nights_won) if stats.nights_won else None,
        solved if puzzles.solved else None,
        picture(RATING_FILE, described) if described else None,
        divider() if stats.ladder else None,
        lines(words.say("stats.ladder"), *_ladder(words, stats.ladder, titles)) if stats.ladder else None,
        buttons if record else None,
        accent=GOLD,
        uploads=[Upload(RATING_FILE, partial(rating_picture, words, history))] if history else (),
    )


def _league(words: Language, record: Record, asker: str, titles: Mapping[str, str]) -> Iterator[str]:
    career, totals, season, shown = record.career, record.all_time, record.season, rating(record.career)
    key = "stats.provisional" if shown is None else "stats.rating"
    yield words.say(key, count=career.games, rating=shown)
    for game, skill in record.skills.items():
        own = ratings.rating(skill)
        value = words.say("league.provisional") if own is None else words.say("league.rating", rating=own)
        yield small(dotted(plain(titles.get(game, game)), value))
    yield words.say("stats.totals", **tallies(words, totals))
    for key, standing in (("stats.season", season), ("stats.all_time", totals)):
        if standing:
            yield words.say(key, place=words.ordinal(standing.place), points=words.points(standing.points))
    if career.asks:
        percent = round(100 * career.hits / career.asks)
        yield words.say("stats.hit_rate", percent=percent, hits=career.hits, asks=career.asks)
        yield words.say("stats.run", count=career.longest_run)
    yield words.say("stats.streak", now=career.streak, best=career.best_streak)
    won = "; ".join(plain(season_label(words, each)) for each in record.titles[:_TITLES_LISTED])
    yield words.say("stats.titles" if won else "stats.no_titles", count=len(record.titles), seasons=won)
    if record.head_to_head:
        ahead, level, behind = record.head_to_head
        yield words.say("stats.head_to_head", asker=plain(asker), ahead=ahead, level=level, behind=behind)


def _ladder(words: Language, ladder: Sequence[Rung], titles: Mapping[str, str]) -> Iterator[str]:
    for game in sorted({rung.game for rung in ladder}):
        yield bold(titles.get(game, game))
        for level in LEVELS:
            records = [
                words.say(
                    "stats.rung_hinted" if rung.hinted else "stats.rung", wins=rung.wins, games=rung.games
                )
                for rung in sorted(ladder, key=lambda rung: rung.hinted)
                if (rung.game, rung.level) == (game, level)
            ]
            if records:
                yield small(dotted(words.say(f"level.{level}.name"), *records))
