"""One hand each, which follows the game and is never wrong."""

from random import Random

import pytest

from bot.timing import MINUTE
from tests.kit.absence import THREE, TWO
from tests.kit.club import open_club
from tests.kit.tapping import awaited, moves_in, tap_a_move

pytestmark = pytest.mark.one_database


async def sit_down(club, seats, **options):
    """By taps. Everyone opens their hand once."""
    await club.run(club.north, "fish start", **options)
    for person in club.people[1:seats]:
        await club.tap(person, "Join")
    await club.tap(club.north, custom_id=f"gf:deal:{(await club.saved()).table.id}")
    for person in club.people[1:seats]:
        await club.tap(person, "My hand")
    return club.people[:seats]


async def assert_hands_are_true(club, people):
    state = (await club.saved()).series.state
    for seat, person in enumerate(people):
        (hand,) = club.private(person)
        assert f"Your hand · {len(state.hands[seat])} card" in hand.text
        assert bool(moves_in(hand)) == (seat in state.awaited)


@pytest.mark.parametrize("seats", [2, 4, 6])
@pytest.mark.parametrize("game", ["go_fish", "rainbow"])
@pytest.mark.slow
async def test_attentive_players_never_reopen_a_hand_and_are_never_pinged(sqlite_url, game, seats):
    # The full deck outlasts every token that the table had.
    rng, moves, deck = Random(seats), 0, {"deck": "half"} if game == "rainbow" and seats < 6 else {}
    async with open_club(sqlite_url, edit_interval_seconds=1.5) as club:
        people, start = await sit_down(club, seats, game=game, **deck), club.mark()
        while acting := await awaited(club):
            await assert_hands_are_true(club, people)
            await club.wait(3)
            for who in acting:
                await tap_a_move(club, who, rng)
                moves += 1
        await club.wait(MINUTE)
        assert club.pinged(start) == [] and club.pings == []
        assert len(club.channel_requests(start)) <= 0.3 * moves
        assert all("The game is over" in hand.text for (hand,) in map(club.private, people))
        assert [seen.labels[0] for seen in club.public] == ["Rematch"]


@pytest.mark.slow
@pytest.mark.parametrize(("why", "game"), [("wanders off", "rainbow"), ("dismissed the hand", "go_fish")])
async def test_only_somebody_who_is_not_looking_is_pinged(sqlite_url, game, why):
    rng, waits = Random(1), []
    async with open_club(sqlite_url, edit_interval_seconds=1.5) as club:
        people, start = (
            await sit_down(club, 4, game=game, **({"deck": "half"} if game == "rainbow" else {})),
            club.mark(),
        )
        first = await awaited(club)
        absent, last_mover = next(each for each in people if each not in first), None
        while acting := await awaited(club):
            await club.wait(3)
            for who in sorted(acting, key=lambda each: each is absent):
                if who is absent and last_mover is not absent and (why == "wanders off" or not waits):
                    waits.append("late" if not club.pings else "at once")
                    await club.wait(7 * (not club.pings))
                    (ping,) = club.pings
                    assert ping.content.startswith(f"<@{absent.id}>, ") and "*" not in ping.content
                    await club.tap(absent, "My hand", ping)
                await tap_a_move(club, who, rng)
                last_mover = who
            if await club.saved():
                await assert_hands_are_true(club, people)
        assert set(club.pinged(start)) == {absent.id} and club.pings == []
        if why == "wanders off":
            assert waits[0] == "late" and set(waits[1:]) == {"at once"}
        else:  # once for want of the hand, and once more in case that was not the reason
            assert len(club.pinged(start)) == 2


async def test_a_hand_shows_what_was_taken_the_scores_and_the_latest_move(club):
    await club.at("2C 5C / 3C 6C / 4C 5D | pond 9C 10C JC QC KC", books="7 8 / A")
    await club.run(club.north, "hand")
    await club.ask(club.north, club.south, "2")
    await club.ask(club.south, club.east, "3")
    await club.ask(club.east, club.north, "5")
    hand = club.hand(club.north).text
    assert all(words in hand for words in ("fives", "2 more moves", "You gave East 5♣", "2♣ · 9♣"))
    assert "You: 2 books · South\u00a01 · East\u00a00" in hand and "32 to draw" in hand


async def test_a_hand_follows_an_ask_the_end_of_a_hand_and_the_next_deal(club):
    await club.at("r0 y0 g0 / b0 rS", game="rainbow", rounds=2)
    await club.run(club.south, "hand")
    await club.ask(club.north, club.south, "0")
    assert "North asks you for zeros" in club.hand(club.south).text
    await club.wait(20)
    assert "The next round is dealt" in club.hand(club.south).text
    await club.wait(10)
    assert "7 cards" in club.hand(club.south).text


async def test_opening_a_hand_deletes_the_old_one(club):
    await club.at(TWO)
    for _ in range(3):
        await club.run(club.south, "hand")
        newest = await club.tap(club.south, "My hand")
    assert [seen.id for seen in club.private(club.south)] == [newest.id]


@pytest.mark.parametrize("why", ["its token is running out", "the bot is stopping"])
async def test_a_hand_says_when_it_stops_following_and_one_tap_brings_it_back(club, why):
    await club.at(TWO, turn_seconds=3600)
    hand = await club.run(club.south, "hand")
    await (club.restart() if why == "the bot is stopping" else club.wait(14 * MINUTE))
    stopped = club.read(hand)
    assert "no longer kept up to date" in stopped.text and stopped.labels == ["Show my hand"]
    await club.tap(club.south, "Show my hand", hand)
    await club.ask(club.north, club.south, "2")
    assert "Your turn" in club.read(hand).text


async def test_after_a_crash_the_next_ping_brings_the_hand_back(club):
    await club.at(THREE)
    await club.run(club.south, "hand")
    await club.crash()
    await club.ask(club.north, club.east, "2")
    (ping,) = club.pings
    assert ping.content == f"<@{club.south.id}>, your turn in Go Fish"
    assert "Your turn" in (await club.tap(club.south, "My hand", ping)).text


async def test_a_half_made_move_outlasts_a_redraw(club):
    await club.at(THREE)
    hand = await club.tap(club.north, "2", await club.run(club.north, "hand"))
    await club.run(club.east, "fish leave")
    assert "East has left" in club.read(hand).text and "ask whom?" in club.read(hand).text


async def test_a_hand_whose_token_is_refused_is_given_up_and_its_owner_pinged(club):
    await club.at(TWO)
    await club.run(club.south, "hand")
    club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await club.ask(club.north, club.south, "2")
    assert [ping.content for ping in club.pings] == [f"<@{club.south.id}>, your turn in Go Fish"]
    assert len([seen for seen in club.public if seen.controls]) == 1


async def test_the_set_up_form_follows_the_lobby_and_becomes_the_hosts_hand(club):
    await club.lobby()
    form = await club.tap(club.north, "Set up")
    await club.tap(club.north, "Make it casual", form)
    await club.wait(120)
    await club.tap(club.south, "Deal")
    assert "Your hand" in club.read(form).text


async def test_a_second_tap_on_the_last_move_leaves_the_ending_in_the_hand(club):
    await club.at("7H 7D 7C / 7S KD | pond QS")
    hand = await club.run(club.north, "hand")
    await club.tap(club.north, "7 ×3", hand)
    await club.wait(2)
    again = await club.tap_as_seen(club.north, "7 ×3", hand)
    assert "The game is over" in again.text and "Rematch" in again.labels


async def test_a_stop_under_strain_still_tells_each_hand(club, monkeypatch):
    monkeypatch.setattr("bot.delivery.strain.Strain.spaces_edits", True)
    await club.at("7H 2C / 7S 3C / KD 5C | pond 9C 10C")
    hand = await club.run(club.east, "hand")
    await club.ask(club.north, club.south, "2")
    await club.restart()
    assert club.read(hand).labels == ["Show my hand"]


async def test_options_that_gave_way_to_a_turn_or_an_ending_do_not_come_back(club):
    await club.at("7H 2C / 7S 3C | pond 9C 10C JC QC | turn 1")
    hand = await club.run(club.north, "hand")
    await club.tap(club.north, "Options", hand)
    await club.ask(club.south, club.north, "3")
    await club.ask(club.north, club.south, "2")
    assert "Your hand" in club.read(hand).text
    await club.tap(club.north, "Options", hand)
    await club.run(club.manager, "fish end")
    assert "Rematch" in club.read(hand).labels
