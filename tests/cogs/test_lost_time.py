"""Nobody loses a turn or an answer to time in which they could not act."""

import asyncio

import pytest
from simcord import _settlement

from bot.tables.model import Preferences
from bot.timing import HOUR
from data.errors import StorageError, Unconfirmed
from tests.kit.absence import TWO, askers
from tests.kit.club import open_club

pytestmark = pytest.mark.one_database


@pytest.fixture(autouse=True)
def waiting_in_line(monkeypatch):
    """simcord takes a task that waits for a lock or for the budget to be stuck, though time will free it."""
    reason_for = _settlement._park_reason

    def reason(state, task, *others):
        waiting, names = task.get_coro(), set()
        while waiting := getattr(waiting, "cr_await", None):
            names.add(getattr(waiting, "__qualname__", ""))
            if hasattr(waiting, "cr_frame") and waiting.__qualname__.endswith("__aenter__"):
                names.add(
                    getattr(getattr(waiting.cr_frame.f_locals["self"], "gen", None), "__qualname__", "")
                )
        in_line = (
            task._fut_waiter and not task._fut_waiter.done() and names & {"Lock.acquire", "Budget.place"}
        )
        return "in line" if in_line else reason_for(state, task, *others)

    monkeypatch.setattr(_settlement, "_park_reason", reason)


async def use_up_the_budget(club, seconds):
    """As other tables' notices would."""

    async def occupy():
        async with club.bot.parts.budget.place(0):
            await asyncio.sleep(seconds - 1)

    async def begin():
        club.blocker = asyncio.create_task(occupy())

    await club.as_bot(begin())


async def test_the_wait_for_an_answer_begins_when_the_ask_is_shown(url):
    async with open_club(url) as club:
        await club.at("r7 / g7 g1 bS | pond r1", game="rainbow")
        await club.restart(requests_per_second=1)
        await club.wait(5)
        await use_up_the_budget(club, 45)
        await club.ask(club.north, club.south, "7")
        await club.wait(44)
        assert not any("wants your sevens" in ping.content for ping in club.pings)
        await club.wait(1.1)
        assert any("wants your sevens" in ping.content for ping in club.pings)
        shown_at = int(club.env.now().timestamp())
        await club.wait(19)
        assert f"<t:{shown_at + 20}:R>" in club.board.text
        assert (await club.saved()).series.state.question
        await club.wait(1)
        assert not (await club.saved()).series.state.question


async def test_a_short_delay_is_given_back_too(url):
    async with open_club(url) as club:
        await club.at("r7 / g7 g1 bS | pond r1", game="rainbow")
        await club.restart(requests_per_second=1)
        await club.wait(5)
        await use_up_the_budget(club, 2)
        await club.ask(club.north, club.south, "7")
        await club.wait(21.5)
        assert (await club.saved()).series.state.question
        await club.wait(1)
        assert not (await club.saved()).series.state.question


async def test_overdue_tables_take_only_what_a_live_one_leaves(sqlite_url):
    async with open_club(sqlite_url) as club:
        live = club.channel
        for number in range(30):
            club.channel = club.guild.create_text_channel(f"left-{number}")
            await club.dealt()
        club.channel = live
        await club.at(TWO)
        await club.restart(down_for=HOUR, requests_per_second=5)
        await club.wait(2)
        assert club.bot.parts.budget.queued > 15
        start = club.mark()
        await club.ask(club.north, club.south, "2")
        await club.wait(1.01)
        assert any(ping.content.startswith(f"<@{club.south.id}>") for ping in club.pings)
        assert len(club.channel_requests(start)) <= 2 * 5


@pytest.mark.parametrize("how", ["the gateway drops", "nothing answers"])
async def test_no_turn_runs_out_while_discord_is_away(club, how):
    await club.at(TWO, turn_seconds=15)
    await club.as_bot(
        club.bot.services.people.save(club.north.id, Preferences("never", cards="emojis", has_played=True))
    )  # so that no reminder finds it out
    await club.wait(5)
    if how == "the gateway drops":
        await club.as_bot(club.bot.on_disconnect())
    else:
        club.env.inject_error("*", "*", status=503, times=None)
    await club.wait(200)
    assert await askers(club) == []
    club.env.backend.faults.clear()
    await club.as_bot(club.bot.on_ready())
    await club.wait(10)
    assert await askers(club) == []
    assert (await club.saved()).table.deadline > club.env.now().timestamp()
    await club.wait(15)
    assert (await askers(club))[:1] == [0]


async def test_no_turn_runs_out_while_the_database_is_frozen(club, monkeypatch):
    await club.at(TWO, turn_seconds=15)
    await club.wait(11)
    cache, thaw = club.bot.parts.cache, club.env.now().timestamp() + 18
    check = cache.drop_if_stale

    async def frozen(channel_id):
        await asyncio.sleep(max(0, thaw - club.env.now().timestamp()))
        return await check(channel_id)

    monkeypatch.setattr(cache, "drop_if_stale", frozen)
    await club.wait(18 + 10)
    assert await askers(club) == []
    assert not (await club.ask(club.north, club.south, "2")).ephemeral


async def test_a_slow_move_is_deferred_in_private_and_takes_nothing_from_the_next_player(club, monkeypatch):
    await club.at(TWO, turn_seconds=15)
    commit = club.bot.parts.store.commit

    async def slowly(*arguments):
        club.bot.parts.store.commit = commit
        await asyncio.sleep(18)
        return await commit(*arguments)

    monkeypatch.setattr(club.bot.parts.store, "commit", slowly)
    start = club.mark()
    await club.north.slash(club.channel, "ask", player=club.south, rank="2")
    await club.wait(18 + 14)
    assert club.requests(start)[0].json == {"type": 5, "data": {"flags": 64}}
    assert "That went through" in club.private(club.north)[-1].text and "for twos" in club.board.text
    assert await askers(club) == [0]


@pytest.mark.parametrize(("lands", "truth"), [(True, "that did go through"), (False, "did not go through")])
async def test_a_commit_with_no_answer_is_called_unsure_until_the_truth_is_known(
    club, monkeypatch, lands, truth
):
    await club.at(TWO)
    commit, revision = club.bot.parts.store.commit, (await club.saved()).revision

    async def unanswered(*arguments):
        club.bot.parts.store.commit = commit
        if lands:
            await commit(*arguments)
        raise Unconfirmed("the server did not answer a write")

    monkeypatch.setattr(club.bot.parts.store, "commit", unanswered)
    reply = await club.ask(club.north, club.south, "2")
    assert reply.ephemeral and "can't tell yet" in reply.text and "did not answer" in club.errors.pop()
    await club.wait(8)
    assert truth in club.read(reply).text and ("for twos" in club.board.text) == lands
    assert (await club.saved()).revision == revision + 1 + lands  # so that it cannot land later


async def test_a_last_move_whose_commit_had_no_answer_still_gets_its_result(club, monkeypatch):
    await club.at("7H 7D 7C / 7S KD | pond QS")
    commit = club.bot.parts.store.commit

    async def unanswered(*arguments):
        await commit(*arguments)
        raise Unconfirmed("the server did not answer a write")

    monkeypatch.setattr(club.bot.parts.store, "commit", unanswered)
    reply = await club.ask(club.north, club.south, "7")
    club.errors.clear()
    await club.wait(8)
    assert "did go through" in club.read(reply).text and "Rematch" in club.board.labels


async def test_a_table_that_could_not_even_be_loaded_gets_its_time_back(club, monkeypatch):
    await club.at(TWO, turn_seconds=90)
    await club.wait(80)
    club.bot.parts.cache.drop(club.channel.id)

    def refuse():
        raise StorageError("refused")

    with monkeypatch.context() as outage:
        outage.setattr(club.bot.database, "read", refuse)
        assert "was not made" in (await club.ask(club.north, club.south, "2")).text
        await club.wait(7)
    club.errors.clear()
    await club.wait(10)
    assert await askers(club) == []


async def test_an_outage_is_over_once_somebody_gets_through(club):
    await club.at(TWO, turn_seconds=15)
    await club.as_bot(
        club.bot.services.people.save(club.north.id, Preferences("never", cards="emojis", has_played=True))
    )
    club.env.inject_error("*", "*", status=503, times=None)
    await club.wait(16)
    club.env.backend.faults.clear()
    await club.run(club.manager, "fish end")
    await club.at(TWO, turn_seconds=600)
    await club.wait(601)
    assert await askers(club) == [0]
