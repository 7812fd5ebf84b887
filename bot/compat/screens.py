"""Screens that now take other arguments."""

from discord import ui

from bot.engine.games import Catalogue
from bot.tables.scene import News, Scene
from bot.ui import hand, result, setup, showing, table
from bot.ui.game_words import GameWords
from bot.ui.phrasebook import Phrasebook
from bot.ui.picks import Picks

View = ui.LayoutView


def hand_screen(
    scene: Scene,
    lingo: GameWords,
    picks: Picks = (),
    *,
    remark: str | None = None,
    offer_orders: bool = False,
) -> View:
    return hand.hand_screen(scene, lingo, hand.Focus(picks=picks, remark=remark, offer_orders=offer_orders))


def setup_screen(scene: Scene, catalogue: Catalogue, lingos: Phrasebook) -> View:
    return setup.setup_screen(scene, Phrasebook(lingos.language, catalogue))


def table_screen(scene: Scene, lingo: GameWords, since: int, *, reminder: bool = False) -> View:
    """A `reminder` is now a ping of its own, and leaves the table as it is."""
    return table.table_screen(scene, lingo, showing.table_story(scene, lingo, since))


def result_screen(scene: Scene, lingo: GameWords, since: int) -> View:
    return result.result_screen(scene, lingo, showing.table_story(scene, lingo, since))


def public_screen(news: News, lingo: GameWords, since: int) -> View:
    return showing.public_screen(news.public, lingo, showing.table_story(news.public, lingo, since))
