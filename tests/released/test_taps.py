"""Every button and menu of the first release, with its id written out as that release made it."""

import re

import pytest

from bot.language.catalogue import english
from cogs.taps import HANDLERS
from tests.kit.managing import add
from tests.kit.positions import cards
from tests.released.planting import press

pytestmark = pytest.mark.one_database

# The verbs that the second release answered, which include the first's.
RELEASED_VERBS = """
    action_cards add back board board_game board_season books cancel cards casual claim computer
    confirm_claim deal decline end_season erase fill filled form game hand harder here hint invitations
    invite join join_there language last_book leave length move new_season night night_deal night_end
    night_here night_host night_join night_leave night_stop night_table notes options order ping place
    preset privacy recent refresh rematch remove resume review rules scores second set set_zone setup solo
    switch table_language thread unvote vote withdraw zone
"""
RETIRED_VERBS = ("computer", "length", "new_season", "set")  # no screen of that release has them
TWO = "7H 2C 3C / 7S KD 4D | pond QS 5D 9H"
THREE = "7H 2C 3C / 7S KD 4D / 8S 8D 6C | pond QS 5D 9H"
RAINBOW = "r7 g2 bD W W4 / y7 b4 rS gR | pond r1 g1 b9 y9 r3 g3"


async def table(club):
    return (await club.saved()).table


async def state(club):
    return (await club.saved()).series.state


async def move(club, who, picks, *, private=True):
    table_id, decision = (await table(club)).id, (await state(club)).decision
    return await press(club, who, f"gf:move:{table_id}:{decision}:{picks}", private=private)


def ids(reply):
    return [control["custom_id"] for control in reply.controls]


def test_every_released_verb_still_has_its_handler():
    assert set(RELEASED_VERBS.split()) - set(HANDLERS) == set(RETIRED_VERBS)


@pytest.mark.parametrize("verb", RETIRED_VERBS)
async def test_a_retired_button_says_that_it_is_old_and_changes_nothing(club, verb):
    await club.lobby(1)
    before = await club.stored()
    reply = await press(club, club.north, f"gf:{verb}:{(await table(club)).id}")
    assert reply.text == english().say("refuse.old_button") and await club.stored() == before


async def test_the_lobbys_buttons(club):
    await club.lobby(1)
    table_id = (await table(club)).id
    for who in (club.south, club.east):
        await press(club, who, f"gf:join:{table_id}")
    await press(club, club.south, f"gf:leave:{table_id}")
    await press(club, club.north, f"gf:preset:{table_id}", "computer")
    await press(club, club.north, f"gf:deal:{table_id}")
    dealt = await table(club)
    assert dealt.stage != "lobby" and dealt.people == [club.north.id, club.east.id]
    assert [player.level for player in dealt.players if player.level] == ["normal"]


async def test_solo_deals_a_game_against_a_computer(club):
    await club.lobby(1, game="rainbow")
    await press(club, club.north, f"gf:solo:{(await table(club)).id}")
    dealt = await table(club)
    assert dealt.stage == "playing" and dealt.is_solo and len(dealt.players) > 1


async def test_a_button_of_another_table_changes_nothing(club):
    await club.lobby(1)
    before = await club.stored()
    assert (await press(club, club.south, "gf:join:0123456789abcde")).ephemeral
    assert await club.stored() == before


@pytest.mark.parametrize(
    ("game", "presets"),
    [
        (
            "go_fish",
            {
                "last_book": {"empty_hand": "redraw", "empty_stock": "play_on"},
                "name_the_card": {"ask_for": "card"},
                "classic": {},
                "first_to_10": {"to_points": 10},
            },
        ),
        ("rainbow", {"quick": {"deck": "half"}, "stacked": {"stack_reverses": True}, "classic": {}}),
    ],
)
async def test_presets(club, game, presets):
    await club.lobby(game=game)
    for preset, choices in presets.items():
        for name in ("classic", preset):
            await press(club, club.north, f"gf:preset:{(await table(club)).id}", name)
        assert (await table(club)).setup.choices == choices


async def test_the_preset_of_the_last_game_played(club):
    await club.at("7H 7D 7C / 7S KD | pond QS", turn_passes="to_asked")
    await club.ask(club.north, club.south, "7")
    await club.lobby()
    await press(club, club.north, f"gf:preset:{(await table(club)).id}", "last_played")
    assert (await table(club)).setup.choices == {"turn_passes": "to_asked"}


async def test_the_set_up_form(club):
    await club.lobby(3)
    table_id = (await table(club)).id

    async def choose(custom_id, value=None):
        await press(club, club.north, custom_id, value, private=True)
        return await table(club)

    form = await press(club, club.north, f"gf:setup:{table_id}")
    assert form.ephemeral and any(table_id in each for each in ids(form))
    assert (await choose(f"gf:game:{table_id}", "rainbow")).setup.game == "rainbow"
    assert (await choose(f"gf:casual:{table_id}:1")).casual
    assert not (await choose(f"gf:casual:{table_id}:0")).casual
    computer = (await choose(f"gf:add:{table_id}", "hard")).players[-1]
    assert computer.level == "hard"
    await choose(f"gf:remove:{table_id}", computer.name)
    left = await choose(f"gf:remove:{table_id}", str(club.south.id))
    assert [player.user_id for player in left.players] == [club.north.id, club.east.id]


@pytest.mark.parametrize(
    ("custom_id", "game", "choices"),
    [
        ("gf:thread:happy_families:,,,,,,,,,", "happy_families", {}),
        ("gf:thread:rainbow:,3,,2,1,,,,,", "rainbow", {"rounds": 3, "deck": "half", "stack_reverses": True}),
        (
            "gf:thread:go_fish:300,,60,,,1,1,1,1,1",
            "go_fish",
            {"to_points": 300, "turn_seconds": 60, "empty_hand": "redraw", "empty_stock": "play_on"}
            | {"turn_passes": "to_asked", "ask_for": "card", "scoring": "card_values"},
        ),
    ],
)
async def test_a_thread_opens_with_the_packed_options(club, custom_id, game, choices):
    await club.lobby(1)
    await press(club, club.south, custom_id, private=True)
    ((thread_id,),) = await club.sql(f"SELECT open_in FROM tables WHERE parent_id = {club.channel.id}")
    opened = (await club.saved(club.env.backend.get_channel(thread_id))).table
    assert (opened.setup.game, opened.setup.choices, opened.people) == (game, choices, [club.south.id])


@pytest.mark.parametrize(
    ("custom_id", "private"), [("gf:hand", False), ("gf:refresh", True), ("gf:back", True)]
)
async def test_each_way_to_the_hand_shows_the_tappers_own(club, custom_id, private):
    await club.at(TWO)
    hand = await press(club, club.south, custom_id, private=private)
    assert hand.ephemeral and "K♦" in hand.text and "2♣" not in hand.text


async def test_an_ask_in_two_taps_and_not_again(club):
    await club.at(THREE)
    before, stem = await club.stored(), f"gf:move:{(await table(club)).id}:{(await state(club)).decision}"
    assert f"{stem}:R5:T1" in ids(await move(club, club.north, "R5"))
    assert await club.stored() == before
    await move(club, club.north, "R5:T1")
    assert sorted((await state(club)).hands[1]) == sorted(cards("KD 4D"))
    after = await club.stored()
    await press(club, club.north, f"{stem}:R5:T2", private=True)
    assert await club.stored() == after


async def test_an_ask_for_one_card(club):
    await club.at(THREE, ask_for="card")
    await move(club, club.north, "R5:C23:T1")
    assert cards("7S")[0] in (await state(club)).hands[0]


@pytest.mark.parametrize(
    ("reply", "seven", "holder"), [("allow", "y7", 0), ("skip", "y7", 1), ("reverse", "r7", 1)]
)
async def test_the_answers_on_the_table(club, reply, seven, holder):
    await club.at(RAINBOW, game="rainbow")
    await move(club, club.north, "R7")
    await move(club, club.south, reply, private=False)
    if reply == "reverse":
        await club.wait(30)  # in which North might have answered back
    after = await state(club)
    assert after.question is None and cards(seven)[0] in after.hands[holder]


@pytest.mark.parametrize(("picks", "card"), [("draw_2", "bD"), ("wild:K1", "W"), ("wild_draw_4", "W4")])
async def test_action_cards_are_played(club, picks, card):
    await club.at(RAINBOW, game="rainbow")
    await move(club, club.north, picks)
    assert cards(card)[0] not in (await state(club)).hands[0]


async def test_a_hint_opens_in_the_hand(club):
    await club.at(TWO, computers=["easy"])
    plain = await press(club, club.north, "gf:refresh", private=True)
    hinted = await press(club, club.north, "gf:hint", private=True)
    assert "Back" in hinted.labels and "%" in hinted.text and "%" not in plain.text


async def test_books_and_recent_asks(club):
    await club.at(TWO, books="J")
    await club.ask(club.north, club.south, "2")
    books, recent = await press(club, club.east, "gf:books"), await press(club, club.east, "gf:recent")
    assert books.ephemeral and "jacks" in books.text.lower()
    assert recent.ephemeral and "twos" in recent.text


async def test_a_vote_and_a_return(club):
    await club.at(THREE)
    table_id = (await table(club)).id
    await press(club, club.south, f"gf:vote:{table_id}")
    assert (await table(club)).votes == (club.south.id,)
    await club.as_bot(club.bot.services.tables.block(club.channel.id, "forbidden"))
    assert (await table(club)).pause
    await press(club, club.north, f"gf:resume:{table_id}")
    assert not (await table(club)).pause


async def test_options(club):
    await club.at(TWO)
    assert "gf:ping" in ids(await press(club, club.north, "gf:options", private=True))
    for custom_id, values in (("gf:ping", "never idle always"), ("gf:order", "allow defend ask")):
        for value in values.split():
            await press(club, club.north, custom_id, value, private=True)
            assert getattr(await club.bot.services.people.stored(club.north.id), custom_id[3:]) == value


@pytest.mark.parametrize(
    ("suffix", "choices"), [("", {}), (":last_book", {"empty_hand": "redraw", "empty_stock": "play_on"})]
)
async def test_the_results_buttons(club, suffix, choices):
    await club.win()
    ((table_id,),) = await club.sql("SELECT id FROM tables")
    review, refusal = [await press(club, who, f"gf:review:{table_id}") for who in (club.north, club.east)]
    assert review.ephemeral and refusal.ephemeral and review.text != refusal.text
    await press(club, club.south, f"gf:rematch:{table_id}{suffix}")
    again = await table(club)
    assert (again.stage, again.people, again.setup.choices) == ("lobby", [club.south.id], choices)


@pytest.mark.parametrize(
    ("custom_id", "subject"),
    [("gf:rules", "Go Fish"), ("gf:action_cards", "Reverse"), ("gf:privacy", "/privacy erase")],
)
async def test_things_to_read(club, custom_id, subject):
    reply = await press(club, club.north, custom_id)
    assert reply.ephemeral and subject in reply.text


async def test_the_leaderboards_pages_and_menus(club):
    for person in range(1, 15):
        await add(club, {club.north: 3, person: 1})
    await add(club, {club.east: 3, club.west: 1}, game="rainbow")
    owner = club.south.id

    async def names(custom_id, value=None):
        return set(re.findall(r"East|P\d+", (await press(club, club.south, custom_id, value)).text))

    first, second = await names(f"gf:board:{owner}:1:*:0"), await names(f"gf:board:{owner}:1:*:1")
    assert "East" in first and len(first) > 1 and second - first
    assert await names(f"gf:board_game:{owner}:1", "rainbow") == {"East"}
    assert await names(f"gf:board_season:{owner}:rainbow", "0") == {"East"}
    assert (await press(club, club.west, f"gf:board:{owner}:1:*:1")).ephemeral


async def test_a_new_season_is_cancelled_and_then_confirmed(club):
    await add(club, {club.north: 3, club.south: 1})
    assert ids(await press(club, club.manager, "gf:cancel", private=True)) == []
    assert len(await club.as_bot(club.bot.services.reports.seasons(club.guild.id))) == 1
    await press(club, club.manager, "gf:end_season:1:0:Spring: the return", private=True)
    newest = (await club.as_bot(club.bot.services.reports.seasons(club.guild.id)))[0]
    assert (newest.number, newest.name) == (2, "Spring: the return")


async def test_erasure(club):
    await add(club, {club.north: 3, club.south: 1})
    await press(club, club.north, "gf:erase", private=True)
    people = {user_id for (user_id,) in await club.sql("SELECT user_id FROM entries")}
    assert club.south.id in people and club.north.id not in people
