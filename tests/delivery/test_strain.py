"""What a busy process gives up, and in which order."""

import pytest

from bot.delivery.strain import Strain


@pytest.mark.parametrize(
    ("share", "reply_seconds", "expected"),
    [(0.3, 0.2, (False, False)), (0.3, 3, (False, False)), (0.9, 0.2, (True, False)), (0.9, 3, (True, True))],
)
def test_edits_are_spaced_before_pictures_go_and_a_slow_discord_costs_neither(
    monkeypatch, share, reply_seconds, expected
):
    now = 0.0
    monkeypatch.setattr("time.process_time", lambda: now * share)
    strain = Strain(lambda: now)
    for _ in range(1000):
        now += 0.01
        strain.note_reply(now - reply_seconds)
    assert (strain.spaces_edits, strain.drops_pictures) == expected
    now += 30
    assert not strain.spaces_edits and not strain.drops_pictures


@pytest.mark.parametrize(("share", "come_back"), [(0.65, True), (0.85, False)])
def test_pictures_come_back_only_when_there_is_room_for_them(monkeypatch, share, come_back):
    now = worked = 0.0
    monkeypatch.setattr("time.process_time", lambda: worked)
    strain = Strain(lambda: now)
    for seconds, busy, reply_seconds in ((10, 1, 3), (60, share, 0.2)):
        for _ in range(100 * seconds):
            now, worked = now + 0.01, worked + 0.01 * busy
            strain.note_reply(now - reply_seconds)
    assert strain.drops_pictures != come_back
