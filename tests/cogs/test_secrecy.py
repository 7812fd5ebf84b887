"""Two games that differ only in cards that a viewer cannot know look the same to that viewer."""

import logging
import re

import pytest

from bot.delivery.table import drawing, table_messages
from tests.kit import wire
from tests.kit.club import open_club
from tests.kit.managing import files_of

# South watches. North's and East's other cards differ, and so does the stock beyond South's own draw.
GO_FISH = (
    "7H JC 2C / 7S KD 3C / 9C 4C | pond 5D 6D 8D QD",
    "7H JC AS / 7S KD 3C / 9C 10H | pond QH 6D 2S 5S",
)
BLUFF = ("JC JH 2C / 7S KD 3C / 9C 4C | pond 5D 6D", "JC JD AS / 7S KD 3C / 9C 10H | pond QH 6D")
RAINBOW = (
    "r7 W4 b2 / g1 y1 / b3 g3 rS yR | pond r1 r2 r3 r4 y9 g8",
    "r7 W4 yS / g1 y1 / b9 g3 r5 y6 | pond y2 yR y3 W g2 b8",
)


async def go_fish(club, text):
    await club.at(text)
    for who, whom, rank in ((0, 1, "7"), (0, 2, "J"), (1, 0, "K"), (2, 1, "9")):
        await club.ask(club.people[who], club.people[whom], rank)
        yield


async def bluff(club, text):
    await club.at(text, ask_for="card_bluff")
    await club.ask(club.north, club.east, "JH")
    yield


async def rainbow(club, text):
    await club.at(text, game="rainbow")
    await club.run(club.north, "play", card="wild_draw_4")
    yield
    await club.run(club.north, "play", card="wild_draw_4", player=club.east, colour="blue")
    yield
    await club.tap(club.east, "Allow")
    await club.ask(club.north, club.east, "7")
    yield
    await club.wait(20)
    yield


async def pairs(club, text):
    await club.at(text, book_size=2, ties="first_there")
    await club.ask(club.north, club.south, "7")
    yield
    await club.ask(club.north, club.east, "J")
    yield


async def no_waiting(club, text):
    """East holds no seven, so has nothing to defend in either game."""
    await club.at(text, game="rainbow", answers="orders")
    await club.ask(club.north, club.east, "7")
    yield


async def seen_by_south(folder, script, text):
    """Everything that South can read, with ids and the clock fixed by simcord, and wording by the seed."""
    async with open_club(f"sqlite:///{folder}/{abs(hash(text))}.db", pictures=True) as club:
        seen, south = [], club.south
        async for _ in script(club, text):
            for person in club.people[:3]:
                await club.run(person, "hand")
            await club.run(south, "books")
            await club.run(south, "ask", player=club.north, rank="banana")
            await club.tap(south, "Recap")
            seen.append(await south.autocomplete(club.channel, "ask", "rank", ""))
            visible = {message.id for message in club.channel.history(viewer=south)}
            seen += [
                (each.id, each.components, files_of(club, each))
                for each in club.messages()
                if each.id in visible
            ]
        return seen, club.pinged(0)


@pytest.mark.parametrize(
    ("script", "texts"),
    [(go_fish, GO_FISH), (bluff, BLUFF), (rainbow, RAINBOW), (pairs, GO_FISH), (no_waiting, RAINBOW)],
)
async def test_hidden_cards_change_nothing_that_the_viewer_sees(tmp_path, script, texts):
    one, other = [await seen_by_south(tmp_path, script, text) for text in texts]
    assert one == other


@pytest.mark.parametrize("where", ["text", "button id"])
async def test_a_planted_leak_is_caught(tmp_path, monkeypatch, where):
    honest, hands = drawing.public_screen, {}

    def peeking(request, shown, news, *others, **more):
        hands["host"] = news.private(news.public.table.host).cards
        return drawing.draw(request, shown, news, *others, **more)

    def leaky(scene, words, story, **more):
        view = honest(scene, words, story, **more)
        if scene.cards:
            secret = str(max(hands["host"].hand))
            key = "content" if where == "text" else "custom_id"
            next(part for part in wire.walk(view.components) if key in part)[key] += f":{secret}"
        return view

    monkeypatch.setattr(table_messages, "draw", peeking)
    monkeypatch.setattr(drawing, "public_screen", leaky)
    one, other = [await seen_by_south(tmp_path, go_fish, text) for text in GO_FISH]
    assert one != other


def assert_no_cards(log):
    assert log
    assert not re.search(r"\d+, ?\d+, ?\d+|[♣♦♥♠]|hands|stock|Saw", log), log


async def test_a_failed_commit_changes_nothing_and_logs_no_card(club, caplog):
    caplog.set_level(logging.DEBUG)
    await club.at(GO_FISH[0])
    if club.bot.database.address.path:
        await club.sql("CREATE TRIGGER veto BEFORE UPDATE ON tables BEGIN SELECT RAISE(ABORT, 'vetoed'); END")
        mend = "DROP TRIGGER veto"
    else:  # PostgreSQL quotes the failing row in its error
        await club.sql("ALTER TABLE tables ADD CONSTRAINT veto CHECK (revision < 0) NOT VALID")
        mend = "ALTER TABLE tables DROP CONSTRAINT veto"
    assert "move was not made" in await club.refused(club.north, "ask", player=club.south, rank="7")
    assert "2♣ · 7♥ · J♣" in (await club.run(club.north, "hand")).text
    assert "veto" in club.errors.pop()
    await club.sql(mend)
    assert not (await club.ask(club.north, club.south, "7")).ephemeral
    assert_no_cards(caplog.text)


@pytest.mark.parametrize(
    "damage",
    [
        "snapshot = substr(snapshot, 1, length(snapshot) - 40)",
        """snapshot = replace(snapshot, '"hands":[[', '"hands":[["x",')""",
        """snapshot = replace(snapshot, '"hands":[[', '"hands":[[51,')""",
        "log = replace(log, 'Saw', 'Was')",
        "format = 0",
    ],
)
async def test_a_corrupt_save_is_set_aside_logs_no_card_and_stops_no_other_table(club, caplog, damage):
    caplog.set_level(logging.DEBUG)
    other = club.guild.create_text_channel("other")
    await club.run(club.east, "fish start", where=other)
    await club.at(GO_FISH[0])
    await club.sql(f"UPDATE tables SET {damage} WHERE channel_id = {club.channel.id}")
    await club.restart()
    assert "no game here" in (await club.run(club.north, "hand")).text
    assert "set aside" in club.errors.pop() and "set aside" in club.public[-1].text
    assert await club.sql("SELECT count(*) FROM tables WHERE set_aside") == [(1,)]
    assert not (await club.run(club.west, "fish join", where=other)).ephemeral
    assert not (await club.run(club.north, "fish start")).ephemeral
    assert_no_cards(caplog.text)
