"""Whatever happens to a league, it agrees with a recount made here from its results alone."""

import asyncio
from collections import Counter, defaultdict
from random import Random

import pytest
from sqlalchemy import select

from bot.league import recount
from bot.league.ratings import NEWCOMER, rate
from bot.timing import DAY
from data import schema
from data.rows import result_rows, standing_rows, title_rows
from data.rows.standing_rows import Board
from tests.kit.league import League, entries_for

GAMES = ("go_fish", "rainbow")


async def by_place(league, guild_id):
    await league.admin.configure(guild_id, 99, lambda _: {"scale": "by_place", "counted": 0}, "")


async def assert_agrees(league, guild_id, history, erased=()):
    """`history` holds each game's season, kind, scores, and whether it is void."""
    counted = [(season, game, entries_for(scores)) for season, game, scores, void in history if not void]
    ratings, streaks = {}, defaultdict(lambda: [0])
    for _, _, entries in counted:
        before = [ratings.get(entry.user_id, NEWCOMER) for entry in entries]
        for entry, rated in zip(entries, rate(entries, before), strict=True):
            ratings[entry.user_id] = rated
            streaks[entry.user_id].append((streaks[entry.user_id][-1] + 1) * entry.won)
    seasons = await league.reports.seasons(guild_id)
    async with league.database.read() as connection:
        everyone = await connection.scalars(select(schema.careers.c.user_id))
        careers = await result_rows.careers_of(connection, guild_id, everyone)
        assert {person for person, career in careers.items() if career.games and person > 0} == set(
            ratings
        ) - set(erased)
        for person in set(ratings) - set(erased):
            career = careers[person]
            assert (career.mu, career.sigma) == pytest.approx(
                (ratings[person].mu, ratings[person].sigma), abs=1e-9
            )
            assert (career.streak, career.best_streak) == (streaks[person][-1], max(streaks[person]))
        for season in (0, *(each.number for each in seasons)):
            for game in ("", *GAMES):
                sums = defaultdict(Counter)
                for entry in (
                    entry
                    for s, g, entries in counted
                    if season in (0, s) and game in ("", g)
                    for entry in entries
                ):
                    sums[entry.user_id].update(
                        points=entry.points, wins=int(entry.won), books=entry.books, games=1
                    )
                merit = {
                    person: (each["points"], each["wins"], -each["games"]) for person, each in sums.items()
                }
                holders = await title_rows.champions(connection, guild_id, season)
                if not game and min(holders, default=0) < 0:
                    continue  # an erased champion keeps their row, which test_histories.py follows
                shown = {person: each for person, each in merit.items() if person not in erased}
                expected = {
                    (
                        1 + sum(other > own for other in shown.values()),
                        person,
                        *(sums[person][k] for k in ("points", "wins", "books", "games")),
                    )
                    for person, own in shown.items()
                }
                board = Board(guild_id, season, game)
                rows = [
                    *await standing_rows.page(connection, board, 0, 2),
                    *await standing_rows.page(connection, board, 2, 99),
                ]
                assert {(r.place, r.user_id, r.points, r.wins, r.books, r.games) for r in rows} == expected
                if not game and 0 < season < seasons[0].number:
                    best = sorted(
                        person for person, own in shown.items() if own == max(shown.values()) and own[0]
                    )
                    assert holders == best


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
async def test_any_sequence_of_results_voids_restores_and_rollovers(database, seed):
    rng, league, histories, erased = Random(seed), League(database), {1: [], 2: []}, set()
    for guild_id in histories:
        await by_place(league, guild_id)
    for step in range(70):
        guild_id, roll = rng.choice([1, 2]), rng.random()
        history = histories[guild_id]
        if roll < 0.55 or not history:
            people = rng.sample(sorted(set(range(1, 8)) - erased), rng.randint(2, 5))
            scores, game = {person: rng.randint(-1, 4) for person in people}, rng.choice(GAMES)
            if await league.add(guild_id, scores, game=game):
                history.append([(await league.reports.seasons(guild_id))[0].number, game, scores, False])
        elif roll < 0.8:
            number = rng.randrange(len(history))
            history[number][3] = not history[number][3]
            await league.admin.set_voided(guild_id, 99, number + 1, history[number][3])
            assert await league.upkeep.recount(guild_id, 60)
        elif roll < 0.87:
            league.now += rng.choice([3, 20, 70]) * DAY
        elif roll < 0.92:
            await league.admin.start_season(
                guild_id, 99, (await league.reports.seasons(guild_id))[0].number, None
            )
        elif roll < 0.98:
            change = {
                "schedule": rng.choice(["weekly", "monthly", "quarterly", "manual"]),
                "time_zone": rng.choice(["UTC", "Asia/Tokyo"]),
            }
            await league.admin.configure(guild_id, 99, lambda _, change=change: change, "")
        else:
            erased.add(person := rng.randint(1, 2))
            await league.privacy.erase(person)
        if step % 10 == 9:
            for each, its_history in histories.items():
                await assert_agrees(league, each, its_history, erased)


async def test_games_and_voids_that_overlap_a_recount_are_not_lost(database, monkeypatch):
    for name in ("READ_AT_ONCE", "RATE_AT_ONCE", "SAVE_AT_ONCE"):
        monkeypatch.setattr(recount, name, 2)
    rng, league, history = Random(1), League(database), []

    async def play(games):
        for _ in range(games):
            scores = {person: rng.randint(0, 4) for person in rng.sample(range(1, 12), 3)}
            history.append([1, "go_fish", scores, len(history) in (0, 3)])
            await league.add(1, scores)

    await by_place(league, 1)
    await play(20)
    await asyncio.gather(
        league.admin.set_voided(1, 99, 1, True), play(20), league.admin.set_voided(1, 99, 4, True)
    )
    assert await league.upkeep.recount(1, patience=120)
    await assert_agrees(league, 1, history)


async def test_a_late_page_read_from_the_other_end_has_the_same_rows_and_places(database):
    league = League(database)
    for pair in range(12):
        await league.add(1, {2 * pair + 1: pair % 3, 2 * pair + 2: 1})
    board = standing_rows.Board(1, 0, "")
    async with database.read() as connection:
        whole = await standing_rows.page(connection, board, 0, None)
        for offset in range(0, 24, 5):
            assert await standing_rows.page(connection, board, offset, 5, 24) == whole[offset : offset + 5]
