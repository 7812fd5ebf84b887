"""Literature, through the cogs."""

from dataclasses import replace
from random import Random

import pytest

from bot.engine.events import Asked, Claimed, Dealt, Saw, TurnTo
from bot.engine.series import begin
from bot.league.points import placings
from bot.league.ratings import NEWCOMER, rate
from data.rows.result_rows import Entry
from tests.kit.club import open_club
from tests.kit.literature import LOW_CLUBS, table
from tests.kit.tapping import awaited, tap_a_move

one_database = pytest.mark.one_database
SIX = "2C 3C 9C / 10C JC 2H / 4C 5C QC / KC 3H 4H / 6C 7C AC / 5H 6H 7H"


async def seated_at(club, text, casual=False, **options):
    await club.lobby(text.count("/") + 1, game="literature", **options)
    if casual:
        await club.tap(club.north, "Make it casual", await club.tap(club.north, "Set up"))

    def deal(step):
        state = replace(table(text), rules=step.table.rules, decision=1)
        series = begin(state.rules, step.table.goal, len(state.hands), Random(0))[0]
        events = [
            Dealt(0, tuple(map(len, state.hands))),
            TurnTo(0),
            *(Saw(None, *each) for each in enumerate(state.hands)),
        ]
        step.start_hand(replace(series, state=state), tuple(events))

    await club.as_bot(club.bot.parts.changes.change(club.channel.id, deal))
    return await club.run(club.north, "hand")


async def teams(club):
    return [player.team for player in (await club.saved()).table.players]


@one_database
async def test_the_lobby_has_two_teams_that_can_be_changed_shuffled_and_filled(club):
    await club.lobby(3, game="literature", half_suits=8, wrong_claim="cancelled")
    assert "Sharks\nNorth 🎩 host\nEast\n🐳\u00a0Whales\nSouth" in club.board.text
    assert "two equal teams" in await club.refused(club.north, "fish deal")
    await club.tap(club.south, "Switch team")
    assert await teams(club) == [0, 0, 0] and "nobody yet" in club.board.text
    assert "Only the host" in (await club.pick(club.south, "preset", "shuffle")).text
    await club.pick(club.north, "preset", "shuffle")
    assert sorted(await teams(club)) == [0, 0, 1]
    await club.tap(club.north, "Fill with computers")
    chosen = {player.name: player.team for player in (await club.saved()).table.players}
    await club.tap(club.north, "Deal")
    dealt = (await club.saved()).table
    assert [chosen[player.name] for player in dealt.players] == [0, 1] * 3 and len(dealt.rules.pack) == 48


@one_database
async def test_a_game_with_teams_is_no_challenge_or_night_and_another_game_has_none(club):
    assert "in teams" in await club.refused(
        club.north, "fish challenge", player=club.south, game="literature"
    )
    assert "in teams" in await club.refused(club.north, "night start", game="literature")
    assert "that value" in await club.refused(club.north, "fish start", game="literature", ask_for="rank")
    await club.lobby(2, game="literature")
    await club.pick(club.north, "game", "go_fish", await club.tap(club.north, "Set up"))
    assert await teams(club) == [None, None]


@one_database
async def test_when_time_runs_out_a_stand_in_plays_on_and_risks_no_claim(club):
    await seated_at(club, SIX)
    await club.wait(91)
    saved = await club.saved()
    own = [each for each in saved.log if isinstance(each, Asked | Claimed)]
    assert own and all(isinstance(each, Asked) and each.seat == 0 and each.target % 2 for each in own)
    assert saved.table.players[0].missed == 1
    assert "ran out of time" in (await club.tap(club.south, "Recap")).text


@one_database
async def test_a_night_does_not_suggest_it(club):
    for command, is_offered in (("fish start", True), ("night start", False)):
        suggested = str(await club.north.autocomplete(club.channel, command, "game", ""))
        assert "rainbow" in suggested and ("literature" in suggested) == is_offered


@one_database
async def test_an_ask_suggests_only_legal_cards_and_a_run_keeps_its_aim(club):
    hand = await seated_at(club, SIX)
    suggested = await club.north.autocomplete(club.channel, "ask", "rank", "clubs")
    assert len(suggested) == 4 + 5 and "the two of clubs" not in str(suggested).lower()
    assert "on your team" in await club.refused(club.north, "ask", player=club.east, rank="4c")
    for label in ("9–A♣\ufe0e", "10♣\ufe0e", "South (3 cards)"):
        await club.tap(club.north, label, hand)
    assert "Ask South (2 cards) for" in club.read(hand).text
    await club.tap(club.north, "J♣\ufe0e", hand)
    await club.tap(club.north, "Another player", hand)
    await club.tap(club.north, "K♣\ufe0e", hand)
    await club.tap(club.north, "West (3 cards)", hand)
    await club.tap(club.north, "Another half-suit", hand)
    assert club.read(hand).labels[:3] == ["2–7♣\ufe0e ×2", "9–A♣\ufe0e ×4", "Claim…"]


@one_database
async def test_a_half_made_claim_is_private_and_changes_nothing_and_the_table_shows_the_truth(club):
    await seated_at(club, SIX)
    assert "not yours" in await club.refused(club.south, "claim", half_suit=LOW_CLUBS)
    before, board = await club.stored(), club.board.components
    form = await club.run(club.north, "claim", half_suit=LOW_CLUBS)
    assert form.ephemeral and "Who has 4♣" in form.text
    for name in ("East", "Port", "Port", "East"):
        assert "Confirm the claim" not in club.read(form).labels
        await club.tap(club.north, name, form)
    assert "You say that East has 4♣" in club.read(form).text
    assert (await club.stored(), club.board.components) == (before, board)
    await club.tap(club.north, "Confirm the claim", form)
    assert "North claims low clubs, and is wrong. It goes to the 🐳\u00a0Whales." in club.board.text
    assert "North: 2♣\ufe0e 3♣\ufe0e · East: 4♣\ufe0e 5♣\ufe0e · Port: 6♣\ufe0e 7♣\ufe0e" in club.board.text
    assert "Port did not have 5♣" in club.board.text


@one_database
@pytest.mark.parametrize(
    ("own", "easts", "taps"),
    [
        ("2C 3C 4C 5C 6C 7C", "9H", ["Claim…", "✅ 2–7♣\ufe0e"]),
        ("2C 3C 4C 5C", "6C 7C", ["Claim…", "2–7♣\ufe0e", "The rest are with East"]),
    ],
)
async def test_a_claim_that_is_not_split_is_quick(club, own, easts, taps):
    hand = await seated_at(club, f"{own} 9C / 2D / {easts} / 3D")
    for label in taps:
        await club.tap(club.north, label, hand)
    assert "North claims low clubs, and is right" in club.board.text


@one_database
async def test_a_claim_is_kept_behind_a_hint_and_one_that_cannot_be_right_says_so(club):
    hand = await seated_at(club, SIX, casual=True)
    form = await club.tap(club.north, "East", await club.run(club.north, "claim", half_suit=LOW_CLUBS))
    await club.tap(club.north, "Hint", form)
    assert (await club.tap(club.north, "Back", form)).text == form.text != hand.text
    await club.run(club.north, "fish end")
    await seated_at(club, "2C 9C / 2D 3C 4C / 9H / 3D 5C 6C 7C")
    assert "can't be right" in (await club.run(club.north, "claim", half_suit=LOW_CLUBS)).text


@one_database
async def test_a_casual_game_has_notes_and_hints_and_a_ranked_one_has_neither(club):
    hand = await seated_at(club, SIX, casual=True)
    await club.ask(club.north, club.south, "10c")
    await club.ask(club.north, club.south, "king of clubs")
    await club.ask(club.south, club.north, "9c")
    await club.ask(club.south, club.north, "3h")
    notes = await club.tap(club.north, "Notes", hand)
    assert notes.ephemeral and "South: 9♣\ufe0e" in notes.text and "K♣\ufe0e: not with South" in notes.text
    await club.tap(club.north, "Back", notes)
    hinted = await club.tap(club.north, "Hint", hand)
    assert "Ask South for the nine of clubs. No doubt about it: South was seen to get" in hinted.text
    await club.run(club.north, "fish end")
    assert not {"Notes", "Hint"} & set((await seated_at(club, SIX)).labels)
    assert "no notes" in (await club.tap_as_seen(club.north, "Notes", hand)).text


@one_database
@pytest.mark.parametrize(("people", "by_taps"), [(1, True), (3, False)])
async def test_people_and_computers_play_to_the_end_through_a_restart(club, people, by_taps):
    rng = Random(1)
    await club.lobby(people, game="literature")
    await club.tap(club.north, "Fill with computers")
    await club.tap(club.north, "Deal")
    for move in range(1000):
        if not (acting := await awaited(club)):
            break
        if move == 3:
            await club.restart()
        if not by_taps:
            await club.move_by_command(rng)
            continue
        if move in (0, 3):
            await club.tap(club.north, "My hand")
        await tap_a_move(club, acting[0], rng, luck=0.7)
    assert move > 3 and " win!" in club.board.text
    assert "sure to work" in (await club.tap(club.north, "Review")).text
    await club.tap(club.north, "Rematch")
    assert ((await club.saved()).table.stage == "playing") == (people == 1)


async def test_eight_play_a_ranked_game_and_each_takes_their_teams_place(url):
    rng = Random(2)
    async with open_club(url, pictures=True) as club:
        await club.dealt(8, game="literature")
        leaver = (await club.saved()).table.players[7]
        await club.run(club.person(leaver.user_id), "fish leave")
        for person in club.people[:8]:
            if person.id != leaver.user_id:
                await club.tap(person, "My hand")
        while acting := await awaited(club):
            await tap_a_move(club, acting[0], rng, luck=0.97)
        rows = await club.sql("SELECT team, place, points, forfeit FROM entries ORDER BY place")
        (winners,) = {team for team, place, *_ in rows if place == 1}
        assert {
            (place, points) for team, place, points, forfeit in rows if team == winners and not forfeit
        } == {(1, 11)}
        assert rows[-1][1:] == (3, 0, True) and {row[1] for row in rows} == {1, 2, 3}
        assert "forfeit: away" in club.board.text and club.board.alt_texts[0].count(";") == 1
        assert (
            "Head to head with North: 0 ahead, 0 level"
            in (await club.run(club.north, "stats", player=club.east)).text
        )


def test_teammates_are_not_opponents_and_are_rated_together():
    placed = placings([5, 3] * 3, [False] * 6, (), [0, 1] * 3)
    assert [(each.place, each.won) for each in placed] == [(1, True), (2, False)] * 3
    assert not any(each.won for each in placings([4] * 4, [False] * 4, (), [0, 1] * 2))

    def gain(partner):
        entries = [
            Entry(seat, 1 + seat % 2, 0, 0, 0, 0, 0, 0, not seat % 2, False, seat % 2) for seat in range(4)
        ]
        return rate(entries, [NEWCOMER, NEWCOMER, NEWCOMER._replace(mu=partner), NEWCOMER])[0].mu - 25

    assert gain(partner=10) > gain(partner=40) > 0
