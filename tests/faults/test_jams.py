"""The real process, against a Discord that hangs, limits, blocks, repeats itself or goes away in part."""

import json
import signal
import socket
from random import Random

import aiohttp
import pytest

from tests.kit import wire
from tests.kit.loopback import until
from tests.kit.night_crowd import CHANNEL, HOST, NightCrowd
from tests.kit.rest import rate_limit
from tests.kit.servers import GLOBAL
from tests.kit.storm import weather

pytestmark = [pytest.mark.one_database, pytest.mark.slow]
GUILD = 1 << 22


@pytest.fixture
def port():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return free.getsockname()[1]


async def health(port):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}/health") as answer:
        return answer.status, await answer.json()


async def failing(port):
    status, checks = await health(port)
    assert (status == 200) == all(checks.values())
    return {name for name, passes in checks.items() if not passes}


async def is_failing(port, *names):
    return await failing(port) == set(names)


async def missed(crowd, channel_id=1):
    return sum(each.missed for each in (await crowd.saved(channel_id)).table.players)


async def pass_the_turn(crowd, channel_id):
    turns = (await crowd.saved(channel_id)).series.state.turns
    while (await crowd.saved(channel_id)).series.state.turns == turns:
        await crowd.move(channel_id, Random(1))


def pings(discord, channel_id=1):
    return [each for each in discord.messages.public(channel_id) if each.pinged]


async def test_a_storm(tmp_path):
    counts, _ = await weather(tmp_path, seed=1)
    assert counts["true"] + counts["paused"] >= 3 and counts["hang"] and counts["4xx"]


async def test_traffic_resumes_after_a_long_global_wait_and_health_fails_meanwhile(
    discord, crowd, url, tmp_path, port
):
    await discord.start(tmp_path, url, health_port=port, turn_seconds=15)
    discord.faults.append(["POST /channels/", lambda: rate_limit(27, is_global=True), 1])
    for channel_id in (1, 2):
        await crowd.deal(channel_id, Random(1))
        await pass_the_turn(crowd, channel_id)
    await until(lambda: is_failing(port, "sending"))
    assert not pings(discord) and not pings(discord, 2)
    await until(lambda: pings(discord) and pings(discord, 2))
    await until(lambda: is_failing(port))
    assert await missed(crowd) == await missed(crowd, 2) == 0


@pytest.mark.parametrize("fault", ["hang", "lost"])
async def test_a_move_whose_reply_hangs_or_is_lost_is_shown(discord, crowd, url, tmp_path, fault):
    await discord.start(tmp_path, url)
    await crowd.deal(1, Random(1))
    await until(lambda: crowd.all_shown([1]))
    discord.faults.append(["/callback", fault, 1])
    asked = await crowd.step(1, Random(1))

    async def is_shown():
        return await crowd.asks(1) and await crowd.all_shown([1])

    await until(is_shown, 14)  # before the reply is given up
    await crowd.move(1, Random(1))
    await until(lambda: crowd.all_shown([1]))
    assert "could not answer" not in asked.text
    assert fault == "hang" or (asked.is_public and not asked.followups)


def automod(*words):
    return lambda call: (
        (200001 if "name" in call.body else 200000) * any(each in json.dumps(call.body) for each in words)
    )


async def test_what_automod_blocks_goes_without_names_or_else_pauses_the_table(discord, crowd, url, tmp_path):
    await discord.start(tmp_path, url, edit_interval_seconds=0)
    await crowd.deal(1, Random(1))
    discord.censor = automod("player1")
    await crowd.move(1, Random(1))
    await until(lambda: "Player 2" in discord.messages.table(1).text)
    assert await crowd.all_shown([1]) and not (await crowd.saved(1)).table.pause

    discord.censor = automod("card")
    await crowd.move(1, Random(1))

    async def is_paused():
        return (await crowd.saved(1)).table.blockage == "automod"

    await until(is_paused)
    assert await missed(crowd) == 0


@pytest.mark.parametrize(
    ("fault", "says"), [(None, None), (503, "would not open"), (403, "Create Public Threads")]
)
async def test_a_nights_threads_fail_by_the_same_policy(discord, crowd, url, tmp_path, fault, says):
    await discord.start(tmp_path, url, edit_interval_seconds=0)
    party = NightCrowd(crowd, people=6, rounds=1)
    message = await party.sign_up()
    if fault:
        discord.faults.append(["/threads", fault, 10**6])
    else:
        discord.censor = lambda call: 200001 * ("player" in call.body.get("name", ""))
    await discord.command(CHANNEL, HOST, "night deal")
    await until(lambda: says in message.text if says else len(party.dealt_to()) == 6)
    assert sum(each.endswith("/threads") for each in discord.requests) <= 4
    assert says or all("Player" in each["name"] for each in discord.gateway.threads.values())


async def test_a_routes_long_wait_is_kept_and_the_clock_stands(discord, crowd, url, tmp_path):
    await discord.start(tmp_path, url, turn_seconds=15)
    discord.faults.append(["POST /channels/1/", lambda: rate_limit(600), 10**6])
    for channel_id in (1, 2):
        await crowd.deal(channel_id, Random(1))
        await pass_the_turn(crowd, channel_id)
    await until(lambda: missed(crowd, 2))
    assert discord.requests.count("POST /channels/1/messages") == 1 and await missed(crowd) == 0


async def test_a_move_that_is_delivered_again_is_played_once_even_after_a_restart(
    discord, crowd, url, tmp_path
):
    bot, rng = await discord.start(tmp_path, url), Random(1)
    await crowd.deal(1, rng, empty_hand="redraw", empty_stock="play_on")
    moves = [await crowd.move(1, rng) for _ in range(12)]
    for _ in range(2):
        for move in moves:
            await discord.gateway.send(GUILD, "INTERACTION_CREATE", move.payload)
        await discord.command(1, moves[0].user_id, "hand")  # which waits its turn behind them
        assert await crowd.asks(1) == 12 and not any(each.followups for each in moves)
        bot.kill()
        bot = await discord.start(tmp_path, url)


async def hand_arrives(discord, person, after=0):
    """A hand that follows its answer would otherwise replace one that is opened in the same instant."""
    await until(lambda: any(each.id > after for each in discord.messages.private(1, person)))


async def test_a_picture_is_kept_by_its_id_and_is_in_no_first_response(discord, crowd, url, tmp_path):
    await discord.start(tmp_path, url)
    await crowd.deal(1, Random(1))
    saved = await crowd.saved(1)
    await hand_arrives(discord, saved.table.host)
    person = saved.table.people[saved.series.state.turn]
    hand = (await discord.command(1, person, "hand")).original
    await until(lambda: hand.attachments)
    await discord.command(1, person, "fish rules")  # by when the bot has heard back
    (picture,), sent = wire.media_in(hand.components), discord.uploaded["files"]
    await discord.command(1, *(set(saved.table.people) - {person}), "fish leave")
    await until(lambda: hand.edits > 1)
    assert wire.media_in(hand.components) == [picture] and discord.uploaded["files"] == sent
    assert not discord.uploaded["in a callback"]


async def test_the_bots_own_pings_do_not_bury_the_table(discord, crowd, url, tmp_path):
    await discord.start(tmp_path, url, edit_interval_seconds=0)
    await crowd.deal(1, Random(1), empty_hand="redraw", empty_stock="play_on", turn_seconds=3600)
    await until(lambda: crowd.all_shown([1]))
    await hand_arrives(discord, (await crowd.saved(1)).table.host)
    table, pinged = discord.messages.table(1), set()
    while len(pinged) < 7:
        saved = await crowd.saved(1)
        person = saved.table.people[saved.series.state.turn]
        hand = (await discord.command(1, person, "hand")).original
        await until(lambda hand=hand: hand.controls("gf:move"))
        offered = hand.controls()
        await discord.tap(hand, person, "gf:move")
        await until(lambda hand=hand, offered=offered: hand.controls() != offered)
        discord.messages.delete(hand)
        saved = await crowd.saved(1)
        if (following := saved.table.people[saved.series.state.turn]) != person:
            await until(
                lambda following=following: [each.pinged for each in pings(discord)] == [(following,)]
            )
            pinged.add(pings(discord)[0].id)
            before = discord.messages.new_id()
            await discord.tap(pings(discord)[0], following, "gf:hand")
            await hand_arrives(discord, following, after=before)
    assert discord.messages.table(1) is table


async def test_a_table_that_was_deleted_is_posted_again_though_its_nonce_is_spent(
    discord, crowd, url, tmp_path
):
    await discord.start(tmp_path, url)
    discord.faults += [["/callback", 400, 1], ["POST /channels/1/", "lost", 1]]
    discord.messages.watchers[1].append(lambda each: each.viewer or each.deleted or delete_once(each))

    def delete_once(message):
        discord.messages.watchers[1].clear()
        discord.messages.delete(message)

    await discord.send_command(1, 5, "fish start")
    await until(lambda: discord.rejected[10008] and discord.messages.public(1))
    assert discord.messages.public(1)[0].controls("gf:join")


async def test_the_limit_on_editing_old_messages_is_waited_out(discord, crowd, url, tmp_path):
    await discord.start(tmp_path, url)
    party = NightCrowd(crowd, people=2, rounds=1)
    codes = [30046]
    discord.servers.refusals[CHANNEL] = lambda call: call.method == "PATCH" and codes and codes.pop()
    assert [await party.sign_up()] == party.showing("Game night:") and not codes


async def test_a_sync_keeps_an_activitys_entry_point(discord, url, tmp_path):
    discord.servers.commands[GLOBAL] = [{"id": "9", "name": "launch", "type": 4, "handler": 2}]
    await discord.start(tmp_path, url)
    await until(lambda: {"fish", "launch"} <= set(discord.servers.shown_in(GUILD)))


async def test_a_clock_that_steps_back_stops_neither_requests_nor_turns(discord, crowd, url, tmp_path):
    bot = await discord.start(tmp_path, url, turn_seconds=15, requests_per_second=5, clock_step=-3600)
    await crowd.deal(1, Random(1))
    bot.send_signal(signal.SIGUSR1)
    for channel_id in range(2, 9):
        await crowd.deal(channel_id, Random(1))
        await pass_the_turn(crowd, channel_id)
    await until(lambda: all(pings(discord, each) for each in range(2, 9)))
    await until(lambda: missed(crowd))
    assert "behind Discord's" in bot.log.read_text()


async def test_after_a_reset_token_the_cause_is_named_and_all_is_sent_later(
    discord, crowd, url, tmp_path, port
):
    bot = await discord.start(tmp_path, url, health_port=port)
    party = NightCrowd(crowd, people=2, rounds=1)
    await party.sign_up()
    await discord.command(CHANNEL, HOST, "night deal")
    await until(lambda: discord.messages.table(CHANNEL))
    discord.is_token_reset, rng = True, Random(1)
    await crowd.deal(1, rng, turn_seconds=3600)
    await pass_the_turn(crowd, 1)
    party.opens_nights = False
    while (await party.night()).stage != "over":
        await party.step(rng, stopping=0)
    assert "token" in await failing(port) and "DISCORD_TOKEN" in bot.log.read_text()
    assert not (await crowd.saved(1)).table.pause and not party.showing("the night!")
    assert discord.rejected[0] < 10
    bot.terminate()
    await bot.wait()
    discord.is_token_reset = False
    await discord.start(tmp_path, url)
    await until(lambda: party.showing("the night!") and pings(discord))


async def test_the_clocks_of_an_unavailable_server_stand_still(discord, crowd, url, tmp_path):
    await discord.start(tmp_path, url, turn_seconds=15)
    await crowd.deal(1, Random(1), GUILD)
    await discord.gateway.send(GUILD, "GUILD_DELETE", {"id": str(GUILD), "unavailable": True})
    await crowd.deal(2, Random(1), 2 * GUILD)
    await until(lambda: missed(crowd, 2))
    assert await missed(crowd) == 0
    back = {"id": str(GUILD), "name": "Pond", "unavailable": False, "member_count": 1}
    await discord.gateway.send(GUILD, "GUILD_CREATE", back)
    deadline = (await crowd.saved(1)).table.deadline

    async def is_given_back():
        return (await crowd.saved(1)).table.deadline > deadline + 10

    await until(is_given_back)
    assert await missed(crowd) == 0


async def test_a_short_wait_for_threads_sends_no_table_to_the_channel(discord, crowd, url, tmp_path):
    await discord.start(tmp_path, url)
    party = NightCrowd(crowd, people=5, rounds=1)
    message = await party.sign_up()
    discord.faults.append(["/threads", lambda: rate_limit(3), 1])
    await discord.tap(message, HOST, "gf:night_deal")
    await until(lambda: party.dealt_to() == set(party.people) or discord.messages.table(CHANNEL))
    assert len(discord.gateway.threads) == 2 and not discord.messages.table(CHANNEL)
