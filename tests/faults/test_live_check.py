"""/league check, against a loopback Discord that refuses each step in turn."""

import pytest
from discord import Permissions

from bot.delivery.check import trial
from tests.kit.hosting import hosted
from tests.kit.loopback import until
from tests.kit.rest import Rejected

CHANNEL, MANAGER = 1, 100
STEPS = {
    "A private hand": lambda call: call.family == "token" and call.method == "POST" and call.files,
    "A redraw by token": lambda call: (
        call.route.startswith("PATCH /webhooks") and "original" not in call.path
    ),
    "Posting the ping to you": lambda call: "test ping" in (call.body.get("content") or ""),
    "A thread": lambda call: call.path.endswith("/threads"),
    "A post in the thread": lambda call: (
        call.method == "POST" and call.family == "channel" and call.parts[1] != "1"
    ),
    "Editing the lobby": lambda call: (
        call.route.startswith("PATCH /channels") and "wants to play" in str(call.body)
    ),
    "A tap": lambda call: call.kind == "callback 7" and "A form arrived" not in str(call.body),
    "A form": lambda call: call.kind == "callback 9",
}


def as_manager(**more):
    def amend(payload):
        payload["member"] = payload["member"] | {"permissions": str(Permissions(manage_guild=True).value)}
        allowed = Permissions(int(payload["app_permissions"]))
        allowed.update(**more)
        payload["app_permissions"] = str(allowed.value)

    return amend


async def run_check(discord, url, **permissions):
    def report():
        return next(
            (each for each in reversed(discord.messages.private(CHANNEL, MANAGER)) if "ok  " in each.text),
            None,
        )

    async with hosted(url) as bot:
        await discord.command(CHANNEL, MANAGER, "league check", amend=as_manager(**permissions))
        await until(report)
        for step in ("tap", "form"):
            tap = await discord.send_tap(report(), MANAGER, f"gf:check_{step}")
            await until(lambda tap=tap, step=step: tap.form or f"A {step} " in report().text)
        if tap.form:
            await discord.submit(tap)
        async with bot.database.read() as connection:
            assert (await connection.exec_driver_sql("SELECT * FROM tables")).all() == []
    assert discord.messages.public(CHANNEL) == []
    assert not any(each.attachments for each in discord.messages.private(CHANNEL, MANAGER))
    return report().text


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(trial, "SAMPLE_SECONDS", 0)


@pytest.mark.parametrize("refused", [None, *STEPS])
async def test_a_refused_step_is_reported_the_others_run_and_nothing_is_left(nearby, sqlite_url, refused):
    nearby.storm = lambda call: Rejected(50035).response if refused and STEPS[refused](call) else None
    pinged = []
    nearby.messages.watchers[CHANNEL].append(lambda message: pinged.extend(message.pinged))
    text = await run_check(nearby, sqlite_url, manage_threads=True)
    failures = [line for line in text.splitlines() if line.startswith("FAIL")]
    assert len(failures) == bool(refused) and ("Every step worked" in text) == (not refused)
    assert all(refused in each and "code 50035: Invalid Form Body" in each for each in failures)
    for step in (
        "A private hand",
        "A redraw by token",
        "ping to you",
        "A thread",
        "closed table",
        "A tap",
        "A form",
    ):
        assert step in text
    assert "result was kept by its id" in text and not nearby.gateway.threads
    assert set(pinged) == (set() if refused == "Posting the ping to you" else {MANAGER})


async def test_a_picture_that_is_not_kept_and_a_thread_that_cannot_be_deleted_are_reported(
    nearby, sqlite_url, monkeypatch
):
    monkeypatch.setattr("bot.delivery.uploads._pictures", lambda *_: ())
    text = await run_check(nearby, sqlite_url, manage_threads=False)
    assert "FAIL  The picture of the hand was not kept" in text and "deleting it takes Manage Threads" in text
