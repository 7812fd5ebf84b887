"""Code that was written against a release still does what it did. Old names are imported inside the tests."""

import asyncio
import time
from itertools import count
from random import Random

import discord
import pytest

from bot.engine.games import Catalogue
from bot.engine.refusal import Refusal
from bot.league.recording import Venue
from bot.tables.model import Pace
from bot.tables.store import Store
from cogs.taps import HANDLERS
from data.database import Shards
from tests.kit import wire
from tests.kit.positions import ask, cards
from tests.released.planting import press

pytestmark = pytest.mark.one_database

pytestmark = pytest.mark.filterwarnings("ignore:.* is from an earlier release")
POSITION = "7H 2C 3C / 7S KD 4D | pond QS 5D 9H"


class Ear:
    """An announcer."""

    def __init__(self):
        self.heard = []

    async def announce(self, news):
        self.heard.append(news)


def text_of(view):
    return wire.text_of(view.to_components())


async def has_the_seven(club):
    return cards("7S")[0] in (await club.saved()).series.state.hands[0]


async def test_a_desk_is_built_and_played_on_and_each_change_is_announced_once(database):
    from bot.tables.caretaker import Caretaker
    from bot.tables.desk import Desk, Repeated
    from bot.tables.service import Tables

    from bot.engine.play import legal_actions
    from bot.tables.scene import Caller

    catalogue, announcer, callers, requests = Catalogue([]), Ear(), Ear(), count(1)
    store = Store(database, catalogue, lambda _: None)
    desk = Desk(store, catalogue, announcer, time.time, Pace(computer=600), lambda: Random(1))
    tables = Tables(desk=desk)

    def caller(user_id):
        return Caller(Venue(1, 10), user_id, f"P{user_id}", next(requests), callers.announce)

    await tables.start(caller(1), catalogue["go_fish"], {}, computers=["easy"])
    await tables.join(caller=caller(2))
    await tables.come_back(caller(2))  # who never left, so there is no news
    await tables.remove(caller(1), who=(await tables.look(10, None)).table.players[1].name)
    await tables.deal(caller(1))
    mover = caller(*(await tables.look(10, None)).acting)
    with pytest.raises(Refusal, match="old_tap"):
        await tables.move(mover, pytest.fail, decision=-1)
    await tables.move(mover, lambda scene: legal_actions(scene.view)[0])
    with pytest.raises(Repeated):
        await tables.move(mover, pytest.fail)
    assert [news.revision for news in callers.heard] == [1, 2, 3, 4, 5]
    assert announcer.heard == [] and 10 in desk.alarms

    await tables.leave(caller(2))
    assert (await tables.come_back(caller(2))).table.players[1].present
    news = await desk.change(10, lambda step: step.update(casual=True))
    assert announcer.heard == [news]
    tables.shown(news, 77)
    assert desk.shelf.held[10].message_id == 77 and desk.shelf.is_marked(news.public.table.id)

    caretaker = Caretaker(desk, tables, Shards(), is_member=lambda _: False)
    caretaker.start()
    async with asyncio.timeout(30):
        while len(announcer.heard) < 2:
            await asyncio.sleep(0.01)
    assert announcer.heard[-1].public.table.closure == "gone"
    await asyncio.gather(caretaker.stop(), desk.alarms.stop(1), desk.shelf.stop())


async def test_the_bot_keeps_its_parts(club):
    await club.at(POSITION)
    bot, channel_id = club.bot, club.channel.id
    assert bot.desk.store is bot.changes.store and channel_id in bot.desk.alarms
    assert bot.desk.shelf.held[channel_id].saved == await club.saved()
    assert bot.desk.clock is bot.changes.clock
    assert bot.caretaker is bot.recovery and bot.services.lingos is bot.lingos is bot.phrasebook
    assert bot.boards.failures == 0 and bot.tables.pace == bot.desk.pace

    async def end():
        await bot.desk.change(channel_id, lambda step: step.close("ended"))
        await bot.boards.caught_up(channel_id)
        return club.public[-1].id

    before = club.public[-1].id
    assert await club.as_bot(end()) > before
    assert await club.saved() is None


async def test_boards_of_ones_own_show_a_desk_of_ones_own(club):
    from bot.tables.desk import Desk
    from bot.tables.service import Tables
    from bot.ui.boards import Boards
    from bot.ui.lingo import Lingos
    from cogs.services import Services

    from bot.tables.scene import Caller

    bot, own = club.bot, club.bot.desk
    boards = Boards(bot, lingos := Lingos(), own.clock, 0)
    desk = Desk(own.store, bot.catalogue, boards, own.clock, own.pace, own.entropy)
    tables = boards.tables = Tables(desk)
    caller = Caller(Venue(club.guild.id, club.channel.id), club.north.id, "North", 1, boards.announce_now)
    await club.as_bot(tables.start(caller, bot.catalogue["rainbow"], {}))
    (lobby,) = club.public
    assert "Rainbow Fish" in lobby.text

    rest = ("reports", "admin", "privacy", "keeper", "clock", "privacy_url", "observe")
    services = Services(bot.database, tables, boards, lingos, *(getattr(bot.services, name) for name in rest))
    assert services.titles == bot.services.titles and services.delivery is boards.delivery
    for stop in (boards.stop(0), desk.alarms.stop(0), desk.shelf.stop()):
        await club.as_bot(stop)


async def test_an_old_handler_makes_its_move(club, monkeypatch):
    async def handler(visit):
        await visit.require_voice()
        await visit.services.tables.move(visit.caller(), lambda _: ask(1, "7"))

    monkeypatch.setitem(HANDLERS, "old", handler)
    await club.at(POSITION)
    await press(club, club.north, "gf:old")
    assert await has_the_seven(club)


async def test_boards_answer_a_command_through_an_exchange(club):
    from bot.ui.exchange import Exchange

    from bot.tables.scene import Caller

    async def command(interaction: discord.Interaction):
        exchange, venue = Exchange(interaction), Venue(club.guild.id, club.channel.id)

        async def announce(news):
            await club.bot.boards.reply(news, exchange)

        caller = Caller(venue, club.north.id, "North", interaction.id, announce)
        await club.bot.tables.move(caller, lambda _: ask(1, "7"))
        await exchange.finish()

    await club.at(POSITION)
    club.bot.tree.command(name="old", description="An old command")(command)
    await club.as_bot(club.bot.tree.sync())
    before = club.public[-1].id
    reply = await club.run(club.north, "old")
    assert await has_the_seven(club) and not reply.ephemeral and "sevens" in reply.text
    assert [seen.id for seen in club.public if seen.id > before] == [reply.id]


async def test_a_half_made_move_opens_the_hand_and_a_whole_one_goes_to_its_announcer(club, monkeypatch):
    from cogs.hands import Unfinished, make_move

    ear = Ear()

    async def handler(visit, whole):
        def read(_scene):
            if not whole:
                raise Unfinished((), "Which rank?")
            return ask(1, "7")

        await make_move(visit, read, ear.announce)

    monkeypatch.setitem(HANDLERS, "old", handler)
    await club.at(POSITION)
    assert "Which rank?" in (await press(club, club.north, "gf:old:")).text
    assert ear.heard == [] and not await has_the_seven(club)
    await press(club, club.north, "gf:old:whole")
    assert len(ear.heard) == 1 and await has_the_seven(club)


async def test_a_watched_hand_follows_the_game(club, monkeypatch):
    from bot.ui.screens.hand import hand_screen

    from cogs.hands import own_scene

    async def handler(visit):
        scene = await own_scene(visit)
        redraw = await visit.show(hand_screen(scene, visit.services.lingos[scene.game]))
        await visit.services.boards.watch(scene, visit, redraw)

    monkeypatch.setitem(HANDLERS, "old", handler)
    await club.at(POSITION)
    hand = await press(club, club.south, "gf:old")
    await club.ask(club.north, club.south, "7")
    assert hand.ephemeral and "K♦" in hand.text and club.read(hand).text != hand.text


async def test_files_go_beside_a_view_and_any_view_can_be_redrawn(club, monkeypatch):
    from bot.ui.layout import View, files_note

    async def with_file(visit):
        await visit.tell(files_note("Yours", ["a.txt"]), {"a.txt": b"abc"})

    async def redrawn(visit):
        first, second = (View(timeout=None).add_item(discord.ui.TextDisplay(text)) for text in ("1", "2"))
        redraw = await visit.tell(first)
        await redraw(second)

    monkeypatch.setitem(HANDLERS, "file", with_file)
    monkeypatch.setitem(HANDLERS, "redraw", redrawn)
    (attachment,) = (await press(club, club.north, "gf:file")).attachments
    assert club.env.backend.cdn.get(attachment.url) == b"abc"
    assert (await press(club, club.north, "gf:redraw")).text == "2"


async def test_screens_and_the_stage_take_their_old_arguments(club):
    from bot.ui.lingo import Lingos
    from bot.ui.screens.hand import hand_screen
    from bot.ui.screens.lobby import setup_screen
    from bot.ui.screens.table import books_screen, table_screen
    from bot.ui.stage import Stage, public_screen

    await club.lobby()
    scene = await club.as_bot(club.bot.tables.look(club.channel.id, club.north.id))
    assert "rainbow" in str(setup_screen(scene, club.bot.catalogue, Lingos()).to_components())
    await club.rig(POSITION)
    await club.ask(club.north, club.south, "2")
    news = await club.as_bot(club.bot.tables.current(club.channel.id))
    lingo = Lingos()[news.public.game]
    hand = text_of(hand_screen(news.private(club.north.id), lingo=lingo, remark="Psst"))
    assert "Psst" in hand and "Q♠" in hand and "K♦" not in hand
    assert "twos" in text_of(table_screen(news.public, lingo, 0, reminder=True))
    assert "twos" in text_of(public_screen(news, lingo, 0))
    assert text_of(books_screen(scene=news.public, lingo=lingo))

    stage = Stage(news, None)
    assert stage.needs_new_message(news) and stage.to_ping(news) == [club.south.id]
    stage.record(news, 0, posted=5)
    assert not stage.needs_new_message(news) and stage.to_ping(news) == []


def test_words_are_english_without_being_asked():
    from bot.ui.lingo import Lingo, Lingos, PlayingCards, colour_name
    from bot.ui.reading import read_rank
    from bot.ui.trouble import require_permissions
    from bot.ui.words import say, vocabulary

    from bot.ui.layout import named_button
    from bot.ui.refusals import explain
    from bot.ui.text import duration, listing, ordinal

    game = Catalogue([])["go_fish"]
    assert isinstance(Lingos()[game], Lingo) and Lingos()[game].rank_name(5) == "sevens"
    assert PlayingCards(game, {}).face(cards("7S")[0]) == "7♠"
    assert say("word.cards", count=2) == "2 cards" and say("word.hours", count=1) == "1 hour"
    assert vocabulary("word.months")[0] == "January" and colour_name(0) == "red"
    assert (listing("abc"), listing("ab", joiner="or"), listing([])) == ("a, b and c", "a or b", "")
    assert (duration(120), ordinal(12), ordinal(22)) == ("2 minutes", "12th", "22nd")
    assert read_rank("sevens", "read.ranks") == [5]
    assert named_button("join", "abc").custom_id == "gf:join:abc"
    with pytest.raises(Refusal) as refused:
        require_permissions(discord.Permissions(view_channel=True), "view_channel", "attach_files")
    assert "**Attach Files**" in explain(refused.value)
