"""Game nights through kills, overlapping processes and taps at the same instant."""

import asyncio
from random import Random

import pytest

from tests.kit.hosting import hosted
from tests.kit.loopback import until
from tests.kit.night_crowd import CHANNEL, HOST, NightCrowd, kill_during_nights

pytestmark = pytest.mark.slow


@pytest.mark.one_database
async def test_kills_neither_double_nor_lose_a_round_or_a_table(discord, url, tmp_path):
    counts = await kill_during_nights(discord, tmp_path, url, Random(1), 9, rounds=2, kills=1, stopping=0.5)
    assert counts["rounds"] == 2


async def test_two_processes_and_taps_at_the_same_instant_make_one_night(nearby, crowd, url):
    party, rng = NightCrowd(crowd, 9, rounds=2), Random(1)
    async with hosted(url, edit_interval_seconds=0), hosted(url, edit_interval_seconds=0):
        await asyncio.gather(*(nearby.command(CHANNEL, HOST, "night start", rounds=2) for _ in range(2)))
        message = await party.sign_up()
        taps = await asyncio.gather(
            *(nearby.tap(message, each, "gf:night_deal") for each in party.people[:2])
        )
        assert sorted("already begun" in tap.text for tap in taps) == [False, True]
        await until(lambda: party.dealt_to() == set(party.people))
        party.opens_nights = False
        while not await party.is_over():
            await party.step(rng, stopping=0.5)
        assert (await party.audit())["nights"] == 1


@pytest.mark.one_database
async def test_a_thread_whose_answer_was_lost_is_used_by_the_next_process(nearby, crowd, url):
    party = NightCrowd(crowd, 5, rounds=1)
    nearby.faults.append(["/threads", "lost", 2])
    async with hosted(url, edit_interval_seconds=0):
        await nearby.tap(await party.sign_up(), HOST, "gf:night_deal")
        await until(lambda: len(nearby.gateway.threads) == 2 and nearby.messages.table(CHANNEL))
    async with hosted(url, edit_interval_seconds=0):
        await until(party.dealt_to)
    assert len(nearby.gateway.threads) == 2
