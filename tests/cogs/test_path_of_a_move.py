"""What a move costs on its way from a tap to the screen, and what it writes."""

from collections import Counter
from random import Random

import pytest

from bot.client import create_bot
from bot.config.settings import Settings
from bot.delivery.table import table_messages
from bot.engine.saving import split_hands
from data.rows import league_rows, table_rows
from tests.kit.managing import add, league

TWO = "2C 5C / 3C 6C | pond 9C 10C JC QC KC"


def count_calls(monkeypatch, counts, owner, name):
    real = getattr(owner, name)

    def counted(*arguments, **more):
        counts[name] += 1
        return real(*arguments, **more)

    monkeypatch.setattr(owner, name, counted)


async def test_a_tapped_ask_takes_one_lock_and_enters_delivery_once(club, monkeypatch):
    await club.at(TWO)
    hand, counts, parts = await club.run(club.north, "hand"), Counter(), club.bot.parts
    await club.run(club.south, "hand")
    for owner, name in (
        (parts.cache, "lock"),
        (parts.delivery, "show"),
        (parts.delivery, "answer"),
        (table_messages, "plan"),
    ):
        count_calls(monkeypatch, counts, owner, name)
    assert "for twos" in (await club.tap(club.north, "2", hand)).text
    assert counts.pop("plan") <= 5 and counts == {"lock": 1, "answer": 1}


async def test_a_tables_row_holds_one_hand_however_long_its_series(club):
    await club.dealt(rounds=3, book_size=2)
    rng, table_id = Random(1), (await club.saved()).table.id
    while stored := await club.stored():
        assert len(split_hands(stored[2])) == 1
        await club.play_on(rng, moves=3)
    async with club.bot.database.read() as connection:
        assert len(split_hands(await table_rows.whole_log(connection, table_id))) == 3
    await club.wait(16 * 86400)
    assert await club.sql("SELECT count(*) FROM earlier_hands") == [(0,)]


async def test_a_setting_touches_only_its_own_server(club, monkeypatch):
    await add(club, {club.north: 3, club.south: 1})
    counts = Counter()
    count_calls(monkeypatch, counts, league_rows, "all_leagues")
    assert "Saved" in (await league(club, "schedule", schedule="weekly")).text and not counts
    await club.wait(8 * 86400)
    assert any("North" in each.text and "champion" in each.text for each in club.public)


async def test_reviews_have_an_allowance(club):
    await club.win()
    replies = [(await club.tap(club.north, "Review")).text for _ in range(6)]
    assert ["ask again" in each for each in replies] == [False] * 5 + [True]
    await club.wait(61)
    assert "ask again" not in (await club.tap(club.north, "Review")).text


async def test_a_crash_says_no_goodbye_and_a_stop_does(club):
    await club.at(TWO)
    for restart, is_told in ((club.crash, False), (club.restart, True)):
        hand = await club.run(club.north, "hand")
        await restart()
        assert (club.read(hand).labels == ["Show my hand"]) == is_told


@pytest.mark.parametrize("shards", [None, 2])
async def test_a_client_can_be_closed_before_it_has_logged_in(sqlite_url, shards):
    bot = create_bot(Settings(database_url=sqlite_url, shard_count=shards))
    await bot.close()
    assert bot.is_closed()
