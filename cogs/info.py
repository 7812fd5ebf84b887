"""Handles things to read: the rules, the books and the recap."""

from contextlib import suppress

from bot.engine.games import DEFAULT_GAME
from bot.engine.refusal import Refusal
from bot.tables.scene import Scene
from bot.ui.hand.screen import Focus
from bot.ui.table.books import books_screen
from bot.ui.table.public import recent_screen
from bot.ui.table.rules import action_cards_screen, rules_screen
from cogs.taps import on_tap
from cogs.visit import Visit


@on_tap("rules")
async def show_rules(visit: Visit) -> None:
    with suppress(Refusal):
        scene = (await visit.tables.current(visit.venue.channel_id)).public
        await visit.tell(rules_screen(visit.phrasebook.at(scene), scene.table, {}))
        return
    words = visit.phrasebook.for_key(DEFAULT_GAME)
    defaults = await visit.lobbies.defaults(visit.interaction.guild_id or 0, words.game)
    await visit.tell(rules_screen(words, None, defaults))


@on_tap("action_cards")
async def show_action_cards(visit: Visit) -> None:
    in_hand = visit.services.delivery.is_hand(visit)
    page = action_cards_screen(visit.words, in_hand=in_hand)
    if in_hand:
        await visit.deliver(await visit.tables.current(visit.channel_id), Focus(page=page))
    else:
        await visit.tell(page)


@on_tap("books")
async def show_books(visit: Visit) -> None:
    """Shows this game's books or else the last one's, in public for a command and in private for a tap."""
    scene = await _under_way(visit) or await visit.tables.last_played_out(visit.guild_id, visit.channel_id)
    if scene is None:
        await visit.tables.current(visit.channel_id)  # refuses if there is not even a lobby
        raise Refusal("not_dealt")
    if visit.tapped:
        await visit.tell(books_screen(scene, visit.words_at(scene)))
    else:
        await visit.say_or_tell(books_screen(scene, visit.phrasebook.in_public(scene)))


@on_tap("scores")
async def show_scores(visit: Visit, table_id: str) -> None:
    scene = await visit.tables.ended(table_id, visit.user_id)
    await visit.tell(books_screen(scene, visit.words_at(scene)))


@on_tap("recent")
async def show_recent(visit: Visit) -> None:
    news = await visit.tables.current(visit.venue.channel_id)
    if (scene := news.private(visit.user_id)).cards is None:
        raise Refusal("not_dealt")
    earlier = (await visit.services.games.hands_of(scene))[:-1] if scene.hand_number > 1 else []
    page = recent_screen(scene, visit.words_at(scene), earlier[-1] if earlier else None)
    await (visit.tell(page) if scene.view.seat is None else visit.deliver(news, Focus(page=page)))


async def _under_way(visit: Visit) -> Scene | None:
    """Returns the game as an onlooker sees it, since it may be shown in public."""
    with suppress(Refusal):
        scene = (await visit.tables.current(visit.channel_id)).public
        return scene if scene.cards else None
    return None
