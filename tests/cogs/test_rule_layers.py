"""A lobby's rules are layers: what it shows is what is dealt, and no pick is lost without a word."""

from random import Random

import pytest

from benchmarks.lengths import left_out
from bot.engine.games import GOAL_OPTIONS
from bot.tables.steps.presets import HOST
from bot.ui.lobby.screen import what_was_dropped
from bot.ui.table.rules import unusual
from tests.kit.harness import GAMES
from tests.kit.managing import league

pytestmark = pytest.mark.one_database


async def table(club):
    return (await club.saved()).table


async def test_a_form_saves_what_is_ticked_even_where_a_rule_would_follow_another(club):
    await club.lobby()
    await club.fill(club.north, await club.tap(club.north, "Set up"), "play", ask_for="card")
    rules = (await table(club)).rules
    assert (rules.ask_for, rules.empty_stock) == ("card", "ends")


@pytest.mark.parametrize(
    ("values", "says"),
    [
        ({"length": "rounds", "count": "lots"}, "“How many rounds, or points?” needs"),
        ({"count": "3"}, "typed “3”"),
    ],
)
async def test_a_bad_field_is_named_and_the_others_are_saved(club, values, says):
    await club.lobby()
    panel = await club.tap(club.north, "Set up")
    await club.fill(club.north, panel, "length", ties="first_there", **values)
    assert says in club.read(panel).text and (await table(club)).setup.choices == {"ties": "first_there"}


async def test_presets_add_up_and_one_choice_goes_back_to_the_plain_game(club):
    await club.lobby()
    for name in ("name_the_card", "first_to_10", "slow"):
        await club.pick(club.north, "preset", name)
    assert "✨ First to 10 · Name the card · A slow game" in club.board.text
    await club.pick(club.north, "preset", "children")
    assert "does not go with the rest: Ask for one exact card" in club.board.text
    await club.pick(club.north, "preset", "classic")
    plain = await table(club)
    assert plain.setup.choices == {} and not plain.casual and "✨" not in club.board.text


async def test_only_the_hosts_own_choices_follow_a_change_of_game(club):
    await league(club, "defaults", rounds=3)
    await club.lobby(ties="first_there", turn_passes="to_asked")
    await league(club, "defaults")
    await club.pick(club.north, "game", "rainbow")
    assert (await table(club)).setup.choices == {"ties": "first_there"}
    assert "does not go with the rest: After a miss, whoever was asked goes" in club.board.text


async def test_a_target_does_not_outlive_its_scoring(club):
    await club.lobby()
    await club.pick(club.north, "preset", "first_to_10")
    await club.fill(club.north, await club.tap(club.north, "Set up"), "length", scoring="card_values")
    assert not (await table(club)).goal.is_series and "the rest: First to 10 points" in club.board.text


async def test_a_servers_rule_that_does_not_fit_gives_way_and_is_named_as_the_servers(club):
    await league(club, "defaults", book_size=2)
    await club.lobby(ask_for="card")
    assert "Pairs (this server's rule)" in club.board.text and (await table(club)).rules.book_size == 4


async def test_the_same_as_last_time_is_as_casual_as_last_time(club):
    await club.lobby()
    await club.pick(club.north, "preset", "children")
    await club.run(club.north, "fish deal")
    await club.run(club.north, "fish end")
    await club.lobby()
    await club.pick(club.north, "preset", "last_played")
    assert (await table(club)).unranked == "marked_casual" and "For small children" in club.board.text


async def test_guests_take_the_seats_that_a_smaller_game_still_has(club):
    await club.lobby(1, game="rainbow")
    for guest in club.people[1:8]:
        await club.run(club.north, "fish invite", player=guest)
    await club.pick(club.north, "game", "go_fish")
    for guest in club.people[1:8]:
        await club.run(guest, "fish join")
    assert len((await table(club)).players) == 6


async def test_set_up_offers_nothing_that_a_computer_makes_pointless(club):
    await club.lobby(1)
    await club.pick(club.north, "preset", "computer")
    assert {"Clock…", "Make it casual"}.isdisjoint((await club.tap(club.north, "Set up")).labels)


async def test_a_lobbys_menus_are_new_only_after_a_pick(club):
    def menus():
        return [each["custom_id"] for each in club.board.controls if "options" in each]

    await club.lobby(1)
    first = menus()
    await club.tap(club.south, "Join")
    assert menus() == first
    await club.pick(club.south, "game", "rainbow")
    assert set(menus()).isdisjoint(first) and "wants to play Go Fish" in club.board.text


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_child_has_turns_and_nearly_always_a_pair(seats):
    no_turn, no_pair = left_out(seats, 60)
    assert no_turn == 0 and no_pair <= 5


@pytest.mark.parametrize("seed", range(4))
async def test_after_any_changes_the_lobby_shows_what_is_dealt_and_what_it_dropped(club, seed):
    rng, games = Random(seed), ["go_fish", "rainbow", "authors"]

    def some_options(game):
        names = rng.sample(sorted(GAMES[game].options), 2)
        return {name: rng.choice(GAMES[game].options[name]) for name in names}

    await club.lobby()
    for _ in range(30):
        before, what = (
            await table(club),
            rng.choice(["defaults", "preset", "form", "form", "game", "rematch"]),
        )
        game, replaced = GAMES[before.setup.game], set()
        if what == "defaults":
            await league(club, "defaults", game=(other := rng.choice(games)), **some_options(other))
        elif what == "preset":
            await club.pick(club.north, "preset", name := rng.choice(list(game.presets)))
            replaced = set(before.setup.choices if name == "classic" else [*game.presets[name], "scoring"])
        elif what == "form":
            panel, (part, values) = (
                await club.tap(club.north, "Set up"),
                rng.choice(
                    [
                        ("clock", {"other_time": "47 s"}),
                        ("length", {"length": "rounds", "count": "2", "ties": "first_there"}),
                        *(
                            ("play", {name: str(value)})
                            for name, value in some_options(game.id).items()
                            if name not in ("ties", "scoring")
                        ),
                    ]
                ),
            )
            await club.fill(club.north, panel, part, **values)
            replaced = {*values, "turn_seconds" if part == "clock" else "rounds" if part == "length" else ""}
        elif what == "game":
            await club.pick(club.north, "game", rng.choice(games))
        else:
            await club.run(club.north, "fish deal")
            dealt = await club.saved()
            assert (dealt.series.state.rules, dealt.series.goal) == (before.rules, before.goal)
            for who in (club.north, club.south):
                await club.run(who, "fish end")
            await club.tap(club.north, "Rematch")
            await club.run(club.south, "fish join")
        after = await table(club)
        words = club.bot.phrasebook[GAMES[after.setup.game]].under(after.rules)
        replaced |= set(GOAL_OPTIONS) if replaced & set(GOAL_OPTIONS) else set()
        lost = {
            name
            for name, value in before.setup.choices.items()
            if before.setup.origins[name] == HOST and after.setup.choices.get(name) != value
        }
        assert lost - replaced <= {each.name for each in after.setup.dropped}, (
            what,
            before.setup,
            after.setup,
        )
        assert GAMES[after.setup.game].resolve(after.setup.choices) == (after.rules, after.goal)
        for line in filter(None, (*unusual(after, words), what_was_dropped(after, words))):
            assert line in club.board.raw
