"""People who accept, join or deal at the same instant, with two processes hearing each of them."""

import asyncio

from tests.kit.hosting import hosted
from tests.kit.loopback import until

HOST, GUEST = 101, 102


async def test_at_the_same_instant_nobody_gets_two_seats_and_nothing_is_dealt_twice(nearby, crowd, url):
    async def at_once(channel_id, *wishes):
        await asyncio.gather(*(nearby.command(channel_id, person, name) for person, name in wishes))
        return await crowd.saved(channel_id)

    def deals(saved):
        return sum(type(event).__name__ == "Dealt" for event in saved.log)

    async with hosted(url, edit_interval_seconds=0), hosted(url, edit_interval_seconds=0):
        await nearby.command(1, HOST, "fish challenge", player=GUEST)
        await until(lambda: any(each.pinged for each in nearby.messages.public(1)))
        saved = await at_once(1, (103, "fish join"), (GUEST, "fish join"), (GUEST, "fish join"))
        assert (saved.table.people, deals(saved)) == ([HOST, GUEST], 1)

        await nearby.command(2, HOST, "fish start", game="dr_busby")
        saved = await at_once(2, *((person, "fish join") for person in range(102, 108)))
        assert len(set(saved.table.people)) == len(saved.table.players) == 4
        saved = await at_once(2, (HOST, "fish deal"), (HOST, "fish deal"))
        assert (deals(saved), saved.series.state.decision) == (1, 1)
