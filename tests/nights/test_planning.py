"""Nights that are planned for a day and a time, or for every week."""

from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.client import LibraryClock
from bot.language.library import built_in
from bot.language.times import read_day_and_time, read_seconds
from bot.wiring import Parts
from data.database import Database
from tests.kit.club import keep_nonces
from tests.kit.managing import begin_at, league

one_database = pytest.mark.one_database
HOUR = 3600


async def nights(club):
    return await club.bot.services.nights.open_in(club.guild.id)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("code", "text", "minutes"),
    [
        ("en", "in 1h30m", 90),
        ("en", "in 20 minutes", 20),
        ("en", "1 hour and 30 minutes", 90),
        ("en", "in an hour", 60),
        ("en", "1 week", 10080),
        ("fr", "dans 10 minutes", 10),
        ("de", "in einer Stunde", 60),
        ("es", "dentro de 2 horas y 5 minutos", 125),
        ("pt-BR", "daqui a 1,5 horas", 90),
    ],
)
def test_a_length_is_read_as_people_write_it(code, text, minutes):
    assert read_seconds(built_in()[code], text) == 60 * minutes


@pytest.mark.parametrize(
    ("code", "texts", "day", "minutes"),
    [
        ("en", ["8pm", "8 PM", "8 p.m.", "20:00", "20h", "2000", "20", "at 8:00pm", "20.00"], None, [1200]),
        ("en", ["8", "8:00", "eight o'clock"], None, [480, 1200]),
        ("en", ["08:00", "8am", "8h00"], None, [480]),
        ("en", ["12am", "0:00"], None, [0]),
        ("en", ["tomorrow 4pm", "4pm tomorrow"], "tomorrow", [960]),
        ("en", ["every Friday at 8pm", "fri 20:00"], "friday", [1200]),
        ("en", ["25:00", "8:60", "13pm", "soon", "20:", ""], None, []),
        ("de", ["Freitag um 20:30 Uhr", "Fr. 20.30"], "friday", [1230]),
        ("fr", ["demain à 20h30", "demain 20 heures 30"], "tomorrow", [1230]),
        ("es", ["mañana a las 20:30"], "tomorrow", [1230]),
        ("pt-BR", ["sexta às 20h30", "sexta-feira 20:30"], "friday", [1230]),
    ],
)
def test_a_time_of_day_is_read_as_people_write_it(code, texts, day, minutes):
    assert [read_day_and_time(built_in()[code], text) for text in texts] == [(day, minutes)] * len(texts)


@one_database
@pytest.mark.parametrize(
    ("text", "minutes", "other"),
    [
        ("20", 20, None),
        ("90 min", 90, None),
        ("dans 10 minutes", 10, None),
        ("20h30", 1230, "19:30"),
        ("2000", 2000, "19:00"),
        ("20.15", 20, "19:15"),
    ],
)
async def test_starts_in_keeps_its_meaning_says_when_and_offers_the_time_of_day(club, text, minutes, other):
    await league(club, "timezone", zone="Paris")
    reply = await club.run(club.north, "night start", starts_in=text)
    (night,) = await nights(club)
    assert (
        night.deadline == club.env.now().timestamp() + 60 * minutes
        and f"<t:{night.deadline:.0f}:F>" in reply.raw
    )
    assert len(reply.labels) == bool(other)
    if other:
        await club.tap(club.north, reply.labels[0], reply)
        assert [each.deadline for each in await nights(club)] == [utc(f"2026-01-01T{other}")]


@one_database
async def test_a_time_needs_a_zone_and_each_slip_is_named(club):
    assert "A manager can choose one" in await club.refused(club.north, "night start", time="8pm")
    asked = await club.run(club.manager, "night start", day="friday", time="8pm", repeat=True)
    assert await nights(club) == []
    await club.send_form(club.manager, await club.manager.click(asked, label="Time zone"), {"city": "utc"})
    reply = await club.tap(club.manager, "Now plan the night", asked)
    assert f"<t:{utc('2026-01-02T20:00'):.0f}:F>" in reply.raw and "Fri 20:00 in UTC" in reply.text
    await club.wait(12 * HOUR)
    for options, reason in [
        ({"time": "8pm", "repeat": True}, "Manage Server"),
        ({"day": "friday"}, "needs a `time`"),
        ({"time": "8"}, "morning or the evening"),
        ({"time": "teatime"}, "can't read"),
        ({"time": "8pm", "starts_in": "5"}, "not both"),
        ({"time": "monday 8pm", "day": "friday"}, "two different days"),
        ({"time": "9am", "day": "today"}, "has passed"),
        ({"time": "8pm", "day": "friday"}, "already has a night on"),
    ]:
        assert reason in await club.refused(club.north, "night start", **options)
    offered = await club.north.autocomplete(club.channel, "night start", "time", "fri 8")
    assert [each["value"] for each in offered] == ["friday 8h00", "friday 20h00"]
    for text in ("tomorrow 4pm", "21:00"):
        await club.run(club.north, "night start", starts_in=text)
    assert [each.deadline for each in await nights(club)] == [
        *map(utc, ("2026-01-01T21:00", "2026-01-02T16:00", "2026-01-02T20:00"))
    ]
    assert "3 nights planned" in await club.refused(club.north, "night start", starts_in="2 days")


async def test_a_planned_night_blocks_no_other_and_waits_for_one_that_runs_late(club):
    await club.run(club.north, "night start", starts_in="61")
    await club.run(club.south, "night join")
    await club.run(club.east, "night start", starts_in="60")
    tonight, planned = await nights(club)
    assert (await club.run(club.west, "fish start")).ephemeral is False
    await club.wait(HOUR + 200)
    assert [each.stage for each in await nights(club)] == ["waiting", "signup"]
    await club.wait(300)
    (begun,) = await nights(club)
    assert begun.id == planned.id != tonight.id and begun.stage != "signup"


@one_database
async def test_a_manager_skips_a_week_or_stops_it_and_nobody_else_can(club):
    await league(club, "timezone", zone="UTC")
    await club.run(club.manager, "night start", day="friday", time="8pm", repeat=True)
    await club.run(club.manager, "night leave")
    await club.run(club.north, "night join")
    for command in ("night end", "night deal"):
        assert "only a moderator" in (await club.run(club.north, command)).text

    async def tap(label):
        step = await club.tap(club.manager, "Weekly night", await league(club, "settings"))
        return (await club.tap(club.manager, label, step)).text

    assert "skipped" in await tap("Skip this week")
    (night,) = await nights(club)
    assert (night.deadline, night.entrants) == (utc("2026-01-09T20:00"), ())
    assert "is stopped" in await tap("Stop repeating") and await nights(club) == []


async def test_a_weekly_night_ends_with_its_channel(club):
    await league(club, "timezone", zone="UTC")
    await club.run(club.manager, "night start", time="8pm", repeat=True)
    club.env.backend.delete_channel(club.channel.id)
    await club.wait(8 * 24 * HOUR)
    assert await nights(club) == [] and len(await club.sql("SELECT 1 FROM nights")) == 1


@pytest.mark.slow
async def test_ten_weeks_with_summer_time_kills_a_new_zone_and_three_empty_weeks(club, url, monkeypatch):
    """On PostgreSQL a second process runs the same nights beside the first."""
    keep_nonces(monkeypatch)
    await begin_at(club, "2026-03-02T12:00")
    await league(club, "timezone", zone="New York")
    await club.run(club.manager, "night start", day="friday", time="8pm", repeat=True, rounds=1)
    await club.run(club.manager, "night leave")
    second = await _second_process(club) if url.startswith("postgres") else None
    zone, players = "America/New_York", [club.north, club.south]

    async def wait_for(moment):
        await club.wait(moment - club.env.now().timestamp())

    for week in range(10):
        if week == 3:
            await league(club, "timezone", zone=(zone := "Europe/London"))
        begins = (datetime(2026, 3, 6, 20) + timedelta(weeks=week)).replace(tzinfo=ZoneInfo(zone)).timestamp()
        (night,) = await nights(club)
        assert night.deadline == pytest.approx(begins, abs=0.01) and night.entrants == (), week
        for person in players if week < 7 else ():
            await club.run(person, "night join")
        mark = club.mark()
        await wait_for(begins - 601)
        assert club.pinged(mark) == []
        if week == 5:
            await club.crash(2 * HOUR)
            assert second or any("is skipped" in seen.text for seen in club.messages())
            await club.wait(HOUR)
            continue
        await (club.crash(60) if week == 1 else club.wait(60))
        await (club.crash(60) if week == 2 else club.wait(60))
        reminders = [seen for seen in club.pings if "in a few minutes" in seen.content]
        assert len(reminders) == (week < 7) and set(club.pinged(mark)) == {
            each.id for each in players * (week < 7)
        }
        assert len(club.pinged(mark)) == 2 * (week < 7)
        for person in players if week < 7 else ():
            await club.tap(person, "I'm here", reminders[0])
        await wait_for(begins - 1)
        assert await club.saved() is None
        await club.wait(2)
        if week < 7:
            await (club.crash(20) if week == 3 else club.wait(0))
            await club.rig("7H 7D 7C / 7S KD | pond QS")
            await club.play_out(Random(week))
            await (club.crash(20) if week == 4 else club.wait(0))
        await club.wait(HOUR)
        assert not any("in a few minutes" in seen.content for seen in club.pings)
    assert await nights(club) == [] and len(await club.sql("SELECT 1 FROM night_results")) == 6
    assert sum("stopped repeating" in seen.text for seen in club.messages()) == 1
    if second:
        await club.as_bot(second.stop())
        await second.services.database.aclose()


async def _second_process(club):
    """Has a database connection, timers and memory of its own, and shares only the way to Discord."""
    first = club.bot

    class Discord:
        def __getattr__(self, name):
            return getattr(club.bot, name)

    database = Database(first.settings.address)
    parts = Parts(
        Discord(),
        first.waits,
        first.settings,
        database,
        first.erased,
        first.phrasebook,
        LibraryClock(),
        Random,
        shows_threads=True,
    )

    async def start():
        parts.connect()
        parts.night_runner.survey.ask(None)

    await club.as_bot(start())
    return parts
