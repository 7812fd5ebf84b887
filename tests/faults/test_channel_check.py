"""`gofish doctor --channel`, against the loopback Discord."""

import asyncio
from functools import partial
from types import SimpleNamespace

import pytest
from discord import Permissions

from bot.config.settings import Settings
from bot.delivery.check import trial
from bot.ops.doctor import examine
from tests.kit import limits, wire
from tests.kit.loopback import TOKEN, until
from tests.kit.rest import ban

CHANNEL, POND = 7, 1 << 22
THREAD = {
    "type": 11,
    "parent_id": "8",
    "owner_id": "5",
    "message_count": 0,
    "member_count": 1,
    "thread_metadata": {"archived": False, "auto_archive_duration": 60, "archive_timestamp": "2026-01-01"},
}


@pytest.fixture
def doctor(nearby, sqlite_url, monkeypatch, capsys):
    async def run():
        settings = Settings(discord_token=TOKEN, database_url=sqlite_url)
        code, lines = await examine(settings, channel_id=CHANNEL), capsys.readouterr().out.splitlines()
        failures = [line for line in lines if line.startswith("FAIL")]
        assert code == bool(failures)
        return failures, [line for line in lines if "posted, edited and deleted" in line]

    monkeypatch.setattr(trial, "SAMPLE_SECONDS", 0)
    monkeypatch.setattr(trial, "RETRY_SECONDS", 0)
    return run


def denying(**names):
    denied = str(Permissions(**names).value)
    return {"permission_overwrites": [{"id": str(POND), "type": 0, "allow": "0", "deny": denied}]}


def test_the_pace_is_under_a_channels_limit():
    most, seconds = limits.LIMITS["channel"]
    assert most * trial.SAMPLE_SECONDS > seconds


async def test_each_screen_is_posted_edited_and_deleted(nearby, doctor, monkeypatch, tmp_path):
    seen = {}
    nearby.messages.watchers[CHANNEL].append(lambda message: seen.setdefault(message.id, message))
    monkeypatch.setitem(limits.LIMITS, "channel", (5, 0.5))
    monkeypatch.setattr(trial, "SAMPLE_SECONDS", 0.12)
    nearby._limits = limits.Limits(nearby.limited)
    failures, passed = await doctor()
    assert failures == [] and len(passed) == len(seen) == 8 and not nearby.limited
    assert all(each.edits == 1 and each.deleted and not each.pinged for each in seen.values())
    assert sum(bool(each.attachments) for each in seen.values()) == 2
    assert not any("<@" in each.content for each in seen.values())
    assert not (tmp_path / "gofish.db").exists()
    for body in nearby.messages.history[CHANNEL]:
        wire.assert_within_limits(body)
        if wire.SPEC.exists():
            method, path = ("POST", "") if "nonce" in body else ("PATCH", "/1")
            wire.assert_fits_schema(
                SimpleNamespace(method=method, path=f"/channels/7/messages{path}", json=body)
            )


async def test_a_refused_picture_is_reported_and_not_replaced(nearby, doctor):
    nearby.servers.channels[CHANNEL] = denying(attach_files=True)
    nearby.servers.refusals[CHANNEL] = lambda call: call.files and 400001
    (lacking, result, leaderboard), passed = await doctor()
    assert "lacks Attach Files" in lacking and len(passed) == 6
    assert "Posting the result with its picture failed (HTTP 403, code 400001: Access to file" in result
    assert "Editing the leaderboard with its picture" in leaderboard
    assert nearby.messages.public(CHANNEL) == []


@pytest.mark.parametrize(
    ("channels", "lacked"),
    [
        ({CHANNEL: denying(send_messages=True)}, "lacks Send Messages,"),
        ({CHANNEL: THREAD, 8: denying(send_messages_in_threads=True)}, "lacks Send Messages in Threads"),
        ({CHANNEL: {"type": 2, "bitrate": 1, "user_limit": 0}}, "Connect"),
    ],
)
async def test_a_channel_that_refuses_posts_is_tried_once(nearby, doctor, channels, lacked):
    nearby.servers.channels |= channels
    nearby.servers.refusals[CHANNEL] = lambda call: call.method == "POST" and 50013
    (lacking, refused), _ = await doctor()
    assert lacked in lacking and "code 50013: Missing Permissions" in refused
    assert nearby.counts["channel POST"] == 1


async def test_a_channel_that_is_unknown_hidden_or_no_place_for_a_game(nearby, doctor):
    for code in (10003, 50001):
        nearby.servers.refusals[CHANNEL] = lambda call, code=code: code
        (failure,), _ = await doctor()
        assert f"code {code}" in failure and "Check the id" in failure
    nearby.servers.refusals.clear()
    nearby.servers.channels[CHANNEL] = {"type": 4}
    (failure,), _ = await doctor()
    assert "cannot hold a game" in failure and not nearby.counts["channel POST"]


async def test_lost_answers_and_a_refused_edit_leave_nothing_behind(nearby, doctor):
    nearby.faults += [["POST /channels/", "lost", 1], ["PATCH /", 400, 1], ["DELETE /", "lost", 1]]
    (failure,), passed = await doctor()
    assert "Editing the lobby failed (HTTP 400" in failure and len(passed) == 7
    assert nearby.messages.public(CHANNEL) == []


async def test_a_message_that_cannot_be_deleted_is_linked_and_is_the_last(nearby, doctor):
    nearby.faults.append(["DELETE /", 503, 9])
    (failure,), _ = await doctor()
    (left,) = nearby.messages.public(CHANNEL)
    assert failure.endswith(f"/channels/{POND}/{CHANNEL}/{left.id}")


async def test_an_interrupted_check_deletes_what_it_was_posting(nearby, doctor):
    nearby.latency = (0.05, 0.05)
    running = asyncio.create_task(doctor())
    nearby.messages.watchers[CHANNEL].append(lambda message: message.deleted or running.cancel())
    await until(running.done)
    assert (
        running.cancelled() and nearby.counts["channel POST"] == 1 and nearby.messages.public(CHANNEL) == []
    )


async def test_a_ban_is_named(nearby, doctor):
    nearby.faults.append(["GET /users/@me", partial(ban, 60), 1])
    (failure,), _ = await doctor()
    assert "Cloudflare" in failure
