"""Setting a lobby up: presets, the game, and the forms for its rules, length and clock."""

from collections.abc import Mapping
from functools import partial
from typing import cast

from bot.engine.games import LAST_BOOK, RULE_VALUES, Choices, Game, Value, overlay
from bot.engine.refusal import Refusal
from bot.language.reading import read_number, read_seconds
from bot.opponents.players import Level
from bot.tables import lobby
from bot.tables.model import Table
from bot.tables.scene import News
from bot.ui import setup
from bot.ui.hand import Focus
from bot.ui.lobby import ADD_COMPUTER, FILL, HOW_TO_PLAY, INVITE, LEAVE, SHUFFLE
from cogs.info import show_rules
from cogs.inviting import ask_whom
from cogs.options import read_game
from cogs.taps import on_tap
from cogs.visit import Visit

_ARRANGEMENTS = {FILL: lobby.fill, SHUFFLE: lobby.shuffle_teams}


@on_tap("preset")
async def pick_preset(visit: Visit, table_id: str, _changes: str = "") -> None:
    tables, actor = visit.tables, visit.actor(table_id)
    if visit.chosen == HOW_TO_PLAY:
        await visit.services.delivery.reset_menu(visit)
        await show_rules(visit)
    elif visit.chosen == INVITE:
        await ask_whom(visit, table_id)
    elif visit.chosen == ADD_COMPUTER:
        await visit.deliver(await tables.seat_computer(actor, "normal"))
    elif visit.chosen in _ARRANGEMENTS:
        await visit.deliver(await tables.arrange(actor, _ARRANGEMENTS[visit.chosen]))
    elif visit.chosen == LEAVE:
        await visit.deliver(await tables.leave(actor))
    else:
        await visit.deliver(await tables.use_preset(actor, visit.chosen))


@on_tap("switch")
async def switch_team(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.arrange(visit.actor(table_id), lobby.switch_team))


@on_tap("fill")
async def fill_with_computers(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.arrange(visit.actor(table_id), lobby.fill))


@on_tap("last_book")
async def play_to_last_book(visit: Visit, table_id: str) -> None:
    await _choose(visit, table_id, LAST_BOOK)


@on_tap("setup")
async def open_setup(visit: Visit, table_id: str) -> None:
    await visit.deliver(await _own_lobby(visit, table_id), Focus())


@on_tap("form")
async def open_form(visit: Visit, table_id: str, part: str) -> None:
    scene = (await _own_lobby(visit, table_id)).public
    await visit.ask(setup.setup_form(scene, visit.phrasebook.at(scene), part))


@on_tap("filled")
async def take_form(visit: Visit, table_id: str, game_id: str) -> None:
    """Only what differs is chosen, so that a rule left alone can follow the others, as in a command."""
    chosen = _read_form(visit, visit.form)

    def decide(table: Table) -> tuple[Game, Choices]:
        game = visit.tables.catalogue[table.setup.game]
        if game.id != game_id:
            raise Refusal("old_form")
        changes = {name: value for name, value in chosen.items() if getattr(table.rules, name, None) != value}
        return game, overlay(table.setup.choices, changes)

    await visit.deliver(await visit.tables.configure(visit.actor(table_id), decide))


@on_tap("game")
async def pick_game(visit: Visit, table_id: str) -> None:
    await visit.deliver(
        await visit.tables.change_game(visit.actor(table_id), read_game(visit.services, visit.chosen))
    )


@on_tap("table_language")
async def pick_language(visit: Visit, table_id: str) -> None:
    change = partial(lobby.set_language, code=visit.chosen)
    await visit.deliver(await visit.tables.arrange(visit.actor(table_id), change))


@on_tap("set")
async def pick_option(visit: Visit, table_id: str, name: str) -> None:
    await _choose(visit, table_id, {name: _value(name, visit.chosen)})


@on_tap("length")
async def pick_length(visit: Visit, table_id: str) -> None:
    name, _, count = visit.chosen.partition("=")
    await _choose(visit, table_id, {name: int(count)})


@on_tap("add")
async def add_chosen_computer(visit: Visit, table_id: str, _changes: str = "") -> None:
    await visit.deliver(await visit.tables.seat_computer(visit.actor(table_id), cast(Level, visit.chosen)))


@on_tap("remove")
async def remove(visit: Visit, table_id: str, _changes: str = "") -> None:
    await visit.deliver(await visit.tables.remove(visit.actor(table_id), visit.chosen))


@on_tap("casual")
async def mark_casual(visit: Visit, table_id: str, casual: str) -> None:
    await visit.deliver(await visit.tables.mark_casual(visit.actor(table_id), casual == "1"))


async def _own_lobby(visit: Visit, table_id: str) -> News:
    news = await visit.tables.current(visit.venue.channel_id)
    table = news.public.table
    if table.id != table_id:
        raise Refusal("old_game")
    if news.public.cards:
        raise Refusal("already_dealt")
    if table.host != visit.user_id:
        raise Refusal("host_only", host=table.host)
    return news


async def _choose(visit: Visit, table_id: str, chosen: Choices) -> None:
    def decide(table: Table) -> tuple[Game, Choices]:
        return visit.tables.catalogue[table.setup.game], overlay(table.setup.choices, chosen)

    await visit.deliver(await visit.tables.configure(visit.actor(table_id), decide))


def _value(name: str, text: str) -> Value:
    return (
        next(value for value in RULE_VALUES[name] if str(value) == text) if name in RULE_VALUES else int(text)
    )


def _read_form(visit: Visit, form: Mapping[str, str]) -> dict[str, Value]:
    chosen = {name: _value(name, text) for name, text in form.items() if name in RULE_VALUES and text}
    if (kind := form.get(setup.LENGTH)) == setup.ONE_HAND:
        chosen["rounds"] = 1
    elif kind:
        if (count := read_number(form.get(setup.COUNT, ""))) is None:
            raise Refusal("count_needed")
        chosen[kind] = count
    if typed := form.get(setup.OTHER_TIME, "").strip():
        if (seconds := read_seconds(visit.words, typed)) is None:
            raise Refusal("not_a_time", text=typed)
        chosen["turn_seconds"] = seconds
    elif form.get(setup.TIME):
        chosen["turn_seconds"] = int(form[setup.TIME])
    return chosen
