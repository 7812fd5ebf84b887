"""Makes each kind of screen, from games that are played in memory and stored nowhere."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count, islice
from random import Random

from bot.engine.games import DEFAULT_GAME, FAMILY_GAMES, Game
from bot.league.locking import new_season
from bot.league.recording import Venue
from bot.league.reports import Leaderboard, Racer
from bot.league.settings import LeagueSettings
from bot.opponents.players import choose
from bot.tables.model import Pace, Preferences, Saved, Setup, Table
from bot.tables.scene import Scene, scene_of
from bot.tables.steps import lobby, turns
from bot.tables.steps.step import Step
from bot.ui.hand.screen import Focus, hand_screen
from bot.ui.layout import alert
from bot.ui.league.boards import leaderboard_screen
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.table.showing import ping_alert, public_screen, table_story
from bot.ui.text import mention
from data.rows.result_rows import EVERY_GAME, Career
from data.rows.standing_rows import Board, Standing

_PEOPLE = {1: "North", 2: "South", 3: "East"}  # nobody on Discord has an id so small
_TABLES = (DEFAULT_GAME, "rainbow", FAMILY_GAMES[0])


@dataclass(frozen=True, slots=True)
class Sample:
    name: str
    posted: Screen
    edited: Screen
    pinged: tuple[int, ...] = field(default=(), kw_only=True)


def samples(phrasebook: Phrasebook, venue: Venue, now: float) -> list[Sample]:
    def screen(scene: Scene) -> Screen:
        words = phrasebook.at(scene)
        return public_screen(scene, phrasebook, table_story(scene, words, None), pictured=True)

    games = {key: _scenes(phrasebook.catalogue[key], venue, now) for key in _TABLES}
    scenes = {key: [next(game) for _ in range(len(_PEOPLE) + 3)] for key, game in games.items()}
    first, second, *_, playing = scenes[DEFAULT_GAME]
    *_, finished = games[DEFAULT_GAME]
    closed = replace(playing, table=replace(playing.table, stage="closed", closure="ended"))
    pings = [ping_alert(playing, phrasebook.at(playing), (), reminder=late) for late in (False, True)]
    return [
        Sample("lobby", screen(first), screen(second)),
        *(
            Sample(f"{phrasebook.titles[key]} table", screen(each[-2]), screen(each[-1]))
            for key, each in scenes.items()
        ),
        Sample("ping", *pings),
        Sample("result", screen(finished), screen(finished)),
        Sample("leaderboard", *_leaderboards(phrasebook, venue, now)),
        Sample("closed table", screen(closed), screen(closed)),
    ]


def private_samples(
    phrasebook: Phrasebook, venue: Venue, now: float, person: int
) -> tuple[list[Screen], Sample]:
    """Returns two drawings of one hand, which share their picture, and a ping for this person."""
    own = min(_PEOPLE)
    *_, scene = islice(_scenes(phrasebook.catalogue[DEFAULT_GAME], venue, now, own), len(_PEOPLE) + 1)
    words, viewer = phrasebook.at(scene), Preferences(has_played=True)
    hands = [hand_screen(scene, words, Focus(remark=remark), viewer) for remark in (None, "✅")]
    ping = alert(words.say("check.ping", who=mention(person)))
    return hands, Sample("ping to you", ping, ping, pinged=(person,))


def _scenes(game: Game, venue: Venue, now: float, viewer: int | None = None) -> Iterator[Scene]:
    """Yields the table after each person joins, after the deal, and after each move."""
    rules, goal = game.resolve({})
    table = Table("0" * 15, venue, Setup(game.key, {}), rules, goal, Pace().turn, (), min(_PEOPLE), now)
    seeds = count()
    step = Step(Saved(table), game, now, Pace(), lambda: Random(next(seeds)), restart_clock=True)

    def scene() -> Scene:
        turns.settle(step)
        return scene_of(Saved(step.table, step.series, step.log), game, viewer)

    for user_id, name in _PEOPLE.items():
        lobby.join(step, user_id, name)
        yield scene()
    lobby.deal(step, table.host)
    yield scene()
    while step.in_play:
        seat = step.playing.state.awaited[0]
        step.play(seat, choose("random", step.view(seat), step.entropy()))
        yield scene()


def _leaderboards(phrasebook: Phrasebook, venue: Venue, now: float) -> list[Screen]:
    """Returns the leaderboard as the command sends it: the text, and then with its picture."""
    season = new_season(venue.guild_id, 1, LeagueSettings(), now)
    race = [Racer(place, name, [0, 4 - place, 8 - 2 * place]) for place, name in _PEOPLE.items()]
    rows = [Standing(each.place, each.place, each.totals[-1], 2 * (each.place == 1), 4, 2) for each in race]
    careers = {user_id: Career(user_id, name, 25.0, 8.0, games=2) for user_id, name in _PEOPLE.items()}
    board = Board(venue.guild_id, season.number, EVERY_GAME)
    report = Leaderboard(board, season, [season], 0, 1, rows, rows[0], careers, [], None)
    return [
        leaderboard_screen(phrasebook.language, report, rows[0].user_id, phrasebook.titles, race=shown)
        for shown in (None, race)
    ]
