"""The loopback Discord and its tapping players, checked through discord.py itself."""

import asyncio
import io
from contextlib import asynccontextmanager
from random import Random

import aiohttp
import discord
import pytest
import yarl
from discord import ui

from tests.kit import limits
from tests.kit.loopback import TOKEN, Loopback, until
from tests.kit.tappers import BRISK, TappedTable


@pytest.fixture
def connect(monkeypatch):
    """Gives a loopback, a client that is logged in to it, and a queue of the client's interactions."""

    @asynccontextmanager
    async def connected(**options):
        async with Loopback(**options) as server, discord.Client(intents=discord.Intents.none()) as client:
            gateway = yarl.URL(f"ws://127.0.0.1:{server.port}/gateway/")
            monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}/api")
            monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
            inbox = asyncio.Queue()
            client.on_interaction = inbox.put
            running = asyncio.create_task(client.start(TOKEN))
            await until(lambda: server.sockets)
            try:
                yield server, client, inbox
            finally:
                running.cancel()

    return connected


def screen(text, *button_ids):
    view = ui.LayoutView().add_item(ui.TextDisplay(text))
    if button_ids:
        view.add_item(ui.ActionRow(*(ui.Button(label="Tap", custom_id=each) for each in button_ids)))
    view.stop()
    return view


def picture(name):
    return discord.File(io.BytesIO(b"\r\n--\x00" * 20), name)


async def error_code(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


async def tap_a_table(server, client, inbox):
    await client.get_partial_messageable(1).send(view=screen("table", "gf:hand"))
    await server.send_tap(server.messages.table(1), 7, "gf:hand")
    return await inbox.get()


async def test_one_tap_edits_the_table_and_opens_a_private_hand(connect):
    async with connect() as (server, client, inbox):
        tap = await tap_a_table(server, client, inbox)
        assert tap.channel.last_message_id == tap.message.id and not tap.is_expired()
        await tap.response.defer()
        assert await error_code(discord.InteractionResponse(tap).defer()) == 40060
        hand = await tap.followup.send(view=screen("hand"), ephemeral=True, wait=True)
        await hand.edit(view=screen("new hand"))
        await tap.edit_original_response(view=screen("new table"))
        assert [each.text for each in server.messages.private(1, 7)] == ["new hand"]
        assert server.texts(1) == ["table", "new table"]
        channel = client.get_partial_messageable(1)
        assert await error_code(channel.fetch_message(hand.id)) == 10008
        assert await error_code(tap.edit_original_response(content="beside V2")) == 50035
        await tap.delete_original_response()
        assert await error_code(channel.fetch_message(tap.message.id)) == 10008
        server.interactions.token_seconds = 0
        assert await error_code(hand.delete()) == 50027


async def test_a_follow_up_to_thinking_keeps_its_privacy_and_a_late_answer_is_refused(connect):
    async with connect() as (server, _, inbox):
        await server.send_command(1, 7, "hand")
        command = await inbox.get()
        await command.response.defer(ephemeral=True)
        await command.followup.send("cards")
        assert [each.text for each in server.messages.private(1, 7)] == ["cards"]
        late = await server.send_command(1, 7, "hand")
        late.sent_at -= 3
        assert await error_code((await inbox.get()).response.send_message("cards")) == 10062
        assert not late.is_public and not server.messages.public(1)


async def test_an_edit_keeps_only_the_files_that_it_lists(connect):
    async with connect() as (server, client, inbox):
        tap = await tap_a_table(server, client, inbox)
        await tap.response.send_message(files=[picture("a.png"), picture("b.png")], ephemeral=True)
        first, _ = (await tap.edit_original_response(content="both")).attachments
        edited = await tap.edit_original_response(attachments=[first, picture("c.png")])
        assert [(each.filename, each.size) for each in edited.attachments] == [("a.png", 100), ("c.png", 100)]
        assert not (await tap.edit_original_response(attachments=[])).attachments
        assert server.uploaded["files"] == 300


async def test_discord_py_keeps_within_the_announced_limits_and_retries_the_others(connect, monkeypatch):
    for scope, (most, _) in limits.LIMITS.items():
        monkeypatch.setitem(limits.LIMITS, scope, (min(most, 10), 0.5))
    async with connect(limits=True) as (server, client, inbox):
        tap = await tap_a_table(server, client, inbox)
        await tap.response.defer()
        for _ in range(7):
            await client.get_partial_messageable(2).send("hello")
        for _ in range(7):
            await tap.edit_original_response(view=screen("table", "gf:hand"))
        assert not server.limited
        await asyncio.gather(*(client.get_partial_messageable(3 + each).send("hello") for each in range(15)))
        for _ in range(6):
            await server.send_tap(server.messages.table(1), 7, "gf:hand")
        taps = [await inbox.get() for _ in range(6)]
        await asyncio.gather(*(tap.response.defer() for tap in taps))
        await asyncio.gather(*(tap.followup.send("hand", ephemeral=True) for tap in taps))
        assert set(server.limited) == {"global", "followup"} and len(server.messages.private(1, 7)) == 6


async def test_outages_hang_or_cut_requests_and_lose_interactions(connect):
    async with connect() as (server, client, inbox):
        channel = client.get_partial_messageable(1)
        server.outage("silent")
        await server.send_command(1, 7, "hand")
        hanging = asyncio.create_task(channel.send("late"))
        await asyncio.sleep(0.1)
        assert not hanging.done() and not server.messages.public(1)
        server.recover()
        await hanging
        assert inbox.empty()

        server.outage("refuse")
        await until(lambda: not server.sockets)
        with pytest.raises(aiohttp.ClientError):
            await channel.send("lost")
        server.recover()
        await until(lambda: server.sockets)
        await channel.send("back")
        assert [each.text for each in server.messages.public(1)] == ["late", "back"]


async def test_tappers_follow_live_hands_and_pings_to_the_result(connect):
    """Against a toy: two people take six turns of two taps, and the second is pinged 0.2 s late."""
    people, hands, decision = (7, 8), {}, 0

    def hand_of(person, *picks):
        move = ":".join(("gf:move:t", str(decision), *picks, "x"))
        return screen("hand", move) if person == people[decision % 2] else screen("hand")

    async def answer(tap):
        nonlocal decision
        person, custom_id = tap.user.id, tap.data["custom_id"]
        if custom_id == "gf:hand":
            await tap.response.defer()
            hands[person] = (await tap.followup.send(view=hand_of(person), ephemeral=True, wait=True)).edit
        elif not custom_id.endswith("x:x"):
            await tap.response.edit_message(view=hand_of(person, "x"))
        elif (decision := decision + 1) == 6:
            await channel.send(view=screen("result", "gf:rematch:t"))
        else:
            await tap.response.edit_message(view=hand_of(person))
            await until(lambda: len(hands) == 2)
            await hands[people[decision % 2]](view=hand_of(people[decision % 2]))
            if decision % 2:
                await asyncio.sleep(0.2)
                await channel.send(
                    "<@8>", view=ui.View().add_item(ui.Button(label="Go", custom_id="gf:hand"))
                )

    async with connect() as (server, client, _):
        channel, client.on_interaction = client.get_partial_messageable(1), answer
        await channel.send(view=screen("table", "gf:hand"))
        table = TappedTable(server, 1, people, Random(1), need_ping=[8], tempo=BRISK)
        assert (await asyncio.wait_for(table.play(), 20)).text == "result"
    tally = table.tally
    assert (tally.moves, tally.pings, tally.pings_to_attentive, tally.hands_opened) == (6, 3, 0, 5)
    assert (len(tally.shown), len(tally.first_pings), len(tally.later_pings)) == (5, 1, 2)
    assert min(tally.later_pings) >= 0.2
