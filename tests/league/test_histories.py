"""Random histories of a league, held to a recount that shares no code with it, and undone step by step."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations
from random import Random

import pytest

from bot.engine.refusal import Refusal
from data.rows import result_rows
from tests.kit.league import League

pytestmark = pytest.mark.slow

GUILD, MANAGER, GAMES = 1, 99, ("go_fish", "literature")


def best_tally(games, counted):
    """Tries every choice of games. Each is its points, and the opponents who all forfeited it."""

    def is_allowed(chosen):
        free = [quitters for _, quitters in chosen if quitters]
        people = set().union(*free)
        return any(all(map(set.__contains__, free, each)) for each in permutations(people, len(free)))

    choices = (each for size in range(counted + 1) for each in combinations(games, size))
    return max(sum(points for points, _ in chosen) for chosen in choices if is_allowed(chosen))


def board_from(results, counted, shown):
    """Returns each person's place and points."""
    merits = {}
    for person in shown:
        games, wins = [], 0
        for result in results:
            for own in (each for each in result.entries if each.user_id == person):
                rivals = [
                    each
                    for each in result.entries
                    if each is not own and (own.team is None or each.team != own.team)
                ]
                is_free = not own.forfeit and all(each.forfeit for each in rivals)
                games.append((own.points, {each.user_id for each in rivals if is_free}))
                wins += own.won
        total = sum(points for points, _ in games)
        if games and counted:
            merits[person] = best_tally(games, counted), Fraction(total, len(games)), len(games)
        elif games:
            merits[person] = total, wins, -len(games)
    return {
        person: (1 + sum(other > own for other in merits.values()), own[0]) for person, own in merits.items()
    }


class History:
    def __init__(self, database, seed):
        self.league, self.rng, self.people = League(database), Random(seed), list(range(1, 7))
        self.admin, self.reports, self.hidden, self.played = self.league.admin, self.league.reports, set(), 0

    async def play(self):
        rng, teams = self.rng, self.rng.random() < 0.3
        seated, scores = (
            rng.sample(self.people, 4 if teams else rng.choice((2, 2, 3, 4))),
            rng.choices(range(4), k=4),
        )
        scores = [-1 if rng.random() < 0.25 else score for score in (scores[:2] * 2 if teams else scores)]
        self.league.now += 3600
        self.played += bool(
            await self.league.add(
                GUILD, dict(zip(seated, scores, strict=False)), game=GAMES[teams], teams=teams
            )
        )

    async def new_season(self):
        counted, season = self.rng.choice((0, 2, 3)), (await self.reports.seasons(GUILD))[0]
        await self.admin.configure(GUILD, MANAGER, lambda _: {"counted": counted, "schedule": "manual"}, "")
        await self.admin.start_season(GUILD, MANAGER, season.number, None)

    async def erase(self):
        self.people.remove(person := self.rng.choice(self.people))
        self.people.append(100 + self.played + max(self.people))
        self.hidden.discard(person)
        await self.league.privacy.erase(person)

    async def a_change(self):
        """Returns a function that makes a change, given True, and undoes it, given False."""
        person, number = self.rng.choice(self.people), self.rng.randint(1, self.played)
        (result,), _ = await self.reports.results(GUILD, 1, number)
        season, was_hidden = (await self.reports.seasons(GUILD))[0].number, person in self.hidden

        async def hide(on):
            await self.admin.set_hidden(GUILD, MANAGER, person, on != was_hidden)
            self.hidden ^= {person}

        return self.rng.choice(
            [
                hide,
                lambda on: self.admin.set_voided(GUILD, MANAGER, number, on != result.voided),
                lambda on: self.admin.set_player_voided(GUILD, MANAGER, season, person, on),
            ]
        )

    async def everything_shown(self):
        assert await self.league.upkeep.recount(GUILD, 60)
        seasons = [0, *(each.number for each in await self.reports.seasons(GUILD))]
        boards = [
            await self.reports.leaderboard(GUILD, 0, each, game) for each in seasons for game in ("", *GAMES)
        ]
        records = [await self.reports.record(GUILD, person, self.people[0]) for person in self.people]
        return [replace(board, seasons=[]) for board in boards], records

    async def assert_equals_a_recount(self):
        async with self.league.database.read() as connection:
            results = [
                each for each in await result_rows.between(connection, GUILD, 1, 999) if not each.voided
            ]
        for board in (await self.everything_shown())[0]:
            season, game = board.season, board.board.game
            counted = [
                each for each in results if game in ("", each.game) and board.board.season in (0, each.season)
            ]
            shown = {*self.people} - self.hidden | {*(() if game else board.champions)}
            expected = board_from(counted, season.counted if season else 0, shown)
            assert {row.user_id: (row.place, row.points) for row in board.rows} == expected
            if season and season.closed and not game and board.champions:
                assert len({row.merit for row in board.rows if row.user_id in board.champions}) == 1
            for racer, row in zip(await self.reports.race(board), board.rows, strict=False):
                assert racer.totals[-1] == row.points and racer.totals == sorted(racer.totals)


@pytest.mark.parametrize("seed", range(3))
async def test_the_board_equals_a_recount_and_every_change_can_be_undone(database, seed):
    history = History(database, seed)
    for _ in range(3):
        await history.new_season()
        for _ in range(9):
            await history.play()
        before = await history.everything_shown()
        for _ in range(4):
            change = await history.a_change()
            with suppress(Refusal):  # that player has no game to void
                await change(True)
                if history.rng.random() < 0.4:
                    before = await history.everything_shown()
                else:
                    await change(False)
                    assert await history.everything_shown() == before
        await history.assert_equals_a_recount()
        await history.erase()
    await history.assert_equals_a_recount()


@pytest.mark.parametrize("order", [*permutations(range(2))])
@pytest.mark.parametrize("undoing", [*permutations(range(2))])
async def test_hiding_and_voiding_come_in_any_order_and_give_the_title_back(database, order, undoing):
    league = League(database)
    for scores in ({1: 2, 3: 1}, {1: 2, 2: 1}, {2: 2, 3: 1}):
        await league.add(GUILD, scores)
    await league.admin.start_season(GUILD, MANAGER, 1, None)
    steps = [
        lambda on: league.admin.set_hidden(GUILD, MANAGER, 1, on),
        lambda on: league.admin.set_voided(GUILD, MANAGER, 1, on),
    ]
    for indexes, on, champions in ((order, True, [2]), (undoing, False, [1])):
        for index in indexes:
            await steps[index](on)
        board = await league.reports.leaderboard(GUILD, 0, 1)
        assert board.champions == champions == [row.user_id for row in board.rows if row.place == 1]
