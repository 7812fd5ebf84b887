"""Sets a lobby up: presets, the game, and the forms for its rules, length and clock."""

from collections.abc import Callable
from functools import partial
from typing import cast

from bot.engine.refusal import Refusal
from bot.opponents.players import Level
from bot.tables.scene import News
from bot.tables.steps import lobby, turns
from bot.tables.steps.step import Step
from bot.ui.hand.screen import Focus
from bot.ui.lobby import setup
from bot.ui.lobby.screen import ADD_COMPUTER, FILL, HOW_TO_PLAY, INVITE, LEAVE, SHUFFLE
from cogs.info import show_rules
from cogs.inviting import ask_whom
from cogs.options import read_game
from cogs.taps import change_on_tap, on_tap
from cogs.visit import Visit

_ARRANGEMENTS: dict[str, Callable[[Step, int], object]] = {
    FILL: lobby.fill,
    SHUFFLE: lobby.shuffle_teams,
    LEAVE: turns.leave,
    ADD_COMPUTER: partial(lobby.seat_computer, level="normal"),
}
change_on_tap("switch", lobby.switch_team)
change_on_tap("fill", lobby.fill)
change_on_tap("last_book", partial(lobby.use_preset, name="last_book"))


@on_tap("preset")
async def pick_preset(visit: Visit, table_id: str, _changes: str = "") -> None:
    if visit.chosen == HOW_TO_PLAY:
        await visit.services.delivery.reset_menu(visit)
        await show_rules(visit)
    elif visit.chosen == INVITE:
        await ask_whom(visit, table_id)
    elif visit.chosen in _ARRANGEMENTS:
        await visit.act(_ARRANGEMENTS[visit.chosen], table_id)
    else:
        await visit.deliver(await visit.lobbies.use_preset(visit.actor(table_id), visit.chosen))


@on_tap("setup")
async def open_setup(visit: Visit, table_id: str) -> None:
    await visit.deliver(await _own_lobby(visit, table_id), Focus())


@on_tap("form")
async def open_form(visit: Visit, table_id: str, part: str) -> None:
    scene = (await _own_lobby(visit, table_id)).public
    await visit.ask(setup.setup_form(scene, visit.phrasebook.at(scene), part))


@on_tap("filled")
async def take_form(visit: Visit, table_id: str, game_id: str) -> None:
    """A field that cannot be read is named, and the others are saved."""
    scene = (await _own_lobby(visit, table_id)).public
    filled, faults = setup.read_form(scene, visit.phrasebook.at(scene), visit.form)
    change = partial(lobby.take_form, game_id=game_id, filled=filled)
    news = await visit.tables.act(visit.actor(table_id), change)
    await visit.deliver(news, Focus(remark=" ".join(faults)) if faults else None)


@on_tap("game")
async def pick_game(visit: Visit, table_id: str, _generation: str = "") -> None:
    game = read_game(visit, visit.chosen)
    await visit.deliver(await visit.lobbies.change_game(visit.actor(table_id), game))


@on_tap("table_language")
async def pick_language(visit: Visit, table_id: str) -> None:
    await visit.act(partial(lobby.set_language, code=visit.chosen), table_id)


@on_tap("add")
async def add_chosen_computer(visit: Visit, table_id: str, _changes: str = "") -> None:
    await visit.act(partial(lobby.seat_computer, level=cast(Level, visit.chosen)), table_id)


@on_tap("remove")
async def remove(visit: Visit, table_id: str, _changes: str = "") -> None:
    await visit.act(partial(lobby.remove, who=visit.chosen), table_id)


@on_tap("casual")
async def mark_casual(visit: Visit, table_id: str, casual: str) -> None:
    await visit.act(partial(lobby.mark_casual, casual=casual == "1"), table_id)


async def _own_lobby(visit: Visit, table_id: str) -> News:
    news = await visit.tables.current(visit.channel_id)
    table = news.public.table
    if table.id != table_id:
        raise Refusal("old_game")
    if news.public.cards:
        raise Refusal("already_dealt")
    if table.host != visit.user_id:
        raise Refusal("host_only", host=table.host)
    return news
