"""People at a club's table who play by taps alone."""

import re

from bot.engine.actions import Claim
from bot.ui.hand.picks import path
from tests.kit.harness import lucky_move


def moves_in(seen):
    return [control["custom_id"] for control in seen.controls if control["custom_id"].startswith("gf:move")]


async def awaited(club):
    saved = await club.saved()
    return saved and [club.person(saved.table.players[seat].user_id) for seat in saved.series.state.awaited]


async def tap_a_move(club, who, rng, luck=0.4):
    """In the hand that they have open. Returns the ids that it took."""
    hand, before, taps, saved = club.hand(who), await club.stored(), [], await club.saved()
    action = lucky_move(saved.series.state, saved.table.seat_of(who.id), rng, luck)
    if isinstance(action, Claim):
        return await tap_a_claim(club, who, hand, action)
    while await club.stored() == before:
        offered = moves_in(club.read(hand))
        taps.append(
            next((each for each in offered if {*path(action)} >= {*each.split(":")[4:]}), offered[-1])
        )
        await club.tap(who, message=hand, custom_id=taps[-1])
    return taps


async def tap_a_claim(club, who, hand, claim):
    """Returns the ids that it took. A claim that cannot be right is made as nearly as the buttons allow."""
    holders, taps = "".join(map(str, claim.holders)), []
    while not taps or not taps[-1].startswith("gf:confirm_claim"):
        ids = [each["custom_id"] for each in club.read(hand).controls]
        wishes = (
            rf"confirm_claim:\w+:\d+:{claim.rank}:{holders}",
            rf"claim:\w+:\d+:{claim.rank}(:split)?",
            *(rf"place:.*:{member}:{seat}" for member, seat in enumerate(claim.holders)),
            rf"(place|confirm_claim):\w+:\d+:{claim.rank}:.*",
            r"claim:\w+:\d+",
        )
        taps.append(next(each for wish in wishes for each in ids if re.fullmatch(f"gf:{wish}", each)))
        await club.tap(who, message=hand, custom_id=taps[-1])
    return taps


async def tap_to_the_end(club, rng, restart_after):
    """With chat in between, and some answers given on the table. Returns the taps that each ask took."""
    taps_for_asks = []
    for move in range(5000):
        if not (people := await awaited(club)):
            return taps_for_asks
        if move == restart_after:
            await club.restart()
        who = rng.choice(people)
        await rng.choice(club.people).send(club.channel, "nice one")
        if moves_in(club.board) and rng.random() < 0.7:
            await club.tap(who, custom_id=moves_in(club.board)[0])
            continue
        if not any("Options" in seen.labels for seen in club.private(who)):
            await club.tap(who, "My hand")
        taps = await tap_a_move(club, who, rng)
        if ":R" in taps[-1]:
            taps_for_asks.append(len(taps))
        assert len([seen for seen in club.public if "My hand" in seen.labels]) <= 1
    raise AssertionError("the game did not end")


async def pick_person(club, who, seen, person):
    (menu,) = [each for each in seen.controls if each["type"] == 5]
    assert (await who.select(seen, [person], custom_id=menu["custom_id"])).acknowledged
    return club.read(seen)
