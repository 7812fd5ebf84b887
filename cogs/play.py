"""Declares the commands for playing: /ask, /play, /answer, /claim, /hand and /books."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache, partial
from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.engine.actions import REPLIES, Action, Answer, Ask, Play, Reply
from bot.engine.asking import askable
from bot.engine.cards import COLOURS, PLAYABLES, Playable, Seat
from bot.engine.play import why_not
from bot.engine.refusal import Refusal
from bot.engine.rules import Rules
from bot.language.catalogue import ENGLISH
from bot.language.reading import unaccented
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords, colour_label
from bot.ui.hand import picks as pick
from bot.ui.hand.screen import Focus
from bot.ui.layout import MENU_LIMIT
from bot.ui.phrasebook import Phrasebook
from bot.ui.text import capital
from cogs import claims, hands
from cogs.commands import command
from cogs.info import show_books
from cogs.options import Text
from cogs.services import phrasebook_for, services_of
from cogs.translating import worded
from cogs.visit import Visit
from data.errors import StorageError

_NOBODY = -1


@command("command.ask", player="command.ask_player", rank="command.ask_rank")
async def ask(visit: Visit, player: discord.User, rank: Text) -> None:

    def read(scene: Scene) -> Action | Focus:
        targets = _seats_named(visit, scene, player)
        ask = _read_ask(scene, visit.phrasebook, targets[0], rank)
        if len(targets) > 1 and not why_not(scene.view, ask):
            return Focus(pick.path(ask)[:-1], visit.words.say("hand.which_computer"))
        return ask

    await hands.play_move(visit, read)


@ask.autocomplete("rank")
async def ranks(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    with suppress(Refusal, StorageError):
        scene = await services_of(interaction).tables.peek(interaction.channel_id or 0, interaction.user.id)
        if scene.cards:
            return _suggestions(scene, (await phrasebook_for(interaction)).at(scene), typed)
    return []


@command("command.play", card="command.play_card", player="command.play_player", colour="command.play_colour")
@app_commands.choices(
    card=worded(
        PLAYABLES,
        lambda words, kind: f"{words.say(f'action.{kind}.name')}: {words.say(f'action.{kind}.does')}",
    ),
    colour=worded(COLOURS, lambda words, colour: colour_label(words, COLOURS.index(colour))),
)
async def play(
    visit: Visit, card: str, player: discord.User | None = None, colour: str | None = None
) -> None:

    def read(scene: Scene) -> Action | Focus:
        targets = _seats_named(visit, scene, player) if player else []
        return _read_play(scene, cast(Playable, card), targets, COLOURS.index(colour) if colour else None)

    await hands.play_move(visit, read)


@command("command.answer", choice="command.answer_choice")
@app_commands.choices(choice=worded(REPLIES, lambda words, reply: words.say(f"action.{reply}.name")))
async def answer(visit: Visit, choice: str) -> None:
    await hands.play_move(visit, lambda _: Answer(cast(Reply, choice)))


@command("command.claim", half_suit="command.claim_half_suit")
@app_commands.choices(
    half_suit=worded(range(9), lambda words, rank: capital(words.vocabulary("literature.half_suits")[rank]))
)
async def claim(visit: Visit, half_suit: int) -> None:
    await hands.play_move(visit, partial(claims.begin, rank=half_suit))


@command("command.hand")
async def hand(visit: Visit) -> None:
    try:
        await hands.show_hand(visit)
    except Refusal as refusal:
        if refusal.reason not in ("no_game", "not_seated", "not_seated_lobby"):
            raise
        own = await visit.lobbies.tables_of(visit.guild_id, visit.user_id)
        if not (places := [news.public.table.venue.channel_id for news in own if news.public.cards]):
            raise
        raise Refusal("playing_elsewhere", channel=places[0]) from None


@command("command.books")
async def books(visit: Visit) -> None:
    await show_books(visit)


def _seats_named(visit: Visit, scene: Scene, player: discord.User) -> list[Seat]:
    """Naming the bot means the computers, and among them those that can be asked."""
    bot = visit.interaction.client.user
    if bot and player.id == bot.id:
        computers = [seat for seat, each in enumerate(scene.table.players) if each.level]
        return [seat for seat in computers if seat in scene.view.targets] or computers[:1] or [_NOBODY]
    seat = scene.table.seat_of(player.id)
    return [_NOBODY if seat is None else seat]


def _meanings(scene: Scene, phrasebook: Phrasebook, text: str) -> list[int]:
    """Reads text in the first language that understands it: the caller's, the table's, English, or any."""
    rules, own = scene.view.rules, phrasebook.at(scene)
    as_card = rules.ask_for != "rank"
    if (named := _full_names(phrasebook[scene.game], rules).get(unaccented(text.strip()))) is not None:
        return [named]
    for codes in ([own.code], [phrasebook.in_public(scene).code], [ENGLISH], phrasebook.languages):
        readings = (phrasebook.speaking(code).at(scene).read(text, as_card=as_card) for code in codes)
        if found := list(dict.fromkeys(each for reading in readings for each in reading)):
            return found
    return []


@lru_cache(256)
def _full_names(words: GameWords, rules: Rules) -> dict[str, int]:
    """A name in full, as a suggestion gives it, is never in doubt."""
    if rules.ask_for == "rank":
        return {unaccented(words.rank_name(rank)): rank for rank in reversed(range(rules.ranks))}
    return {unaccented(words.card_name(card)): card for card in reversed(rules.pack)}


def _read_ask(scene: Scene, phrasebook: Phrasebook, target: Seat, text: str) -> Ask:
    view = scene.view
    as_card, size = view.rules.ask_for != "rank", view.rules.size
    words, meanings = phrasebook.at(scene), _meanings(scene, phrasebook, text)
    asks = [Ask(target, each // size, each) if as_card else Ask(target, each) for each in meanings]
    if len(asks) == 1:
        return asks[0]
    if (reason := why_not(view, Ask(target, _NOBODY))) != "not_askable":
        raise Refusal(reason or "not_askable")  # the turn or the target is the first thing to mend
    if not asks:
        raise Refusal("not_a_rank", text=text)
    legal = [each for each, ask in zip(meanings, asks, strict=True) if not why_not(view, ask)]
    if len(legal) == 1:  # "grocer", with one grocer missing
        return asks[meanings.index(legal[0])]
    name = words.card_name if as_card else words.rank_name
    raise Refusal("ambiguous", text=text, meanings=[name(each) for each in legal or meanings])


def _read_play(scene: Scene, kind: Playable, targets: list[Seat], colour: int | None) -> Play | Focus:
    view = scene.view
    target = targets[0] if targets else None
    if kind == "draw_2" or (kind == "wild_draw_4" and not view.aiming):
        return Play(kind, target, colour)  # the engine refuses either
    trial_target = target if targets or kind == "special_wild" else next(iter(view.targets), _NOBODY)
    if reason := why_not(view, Play(kind, trial_target, colour or 0)):
        raise Refusal(reason)
    picks = pick.path(Play(kind, target if len(targets) == 1 else None, colour))
    if isinstance(play := pick.completed(view, picks), Play):
        return play
    return Focus(picks)


def _suggestions(scene: Scene, words: GameWords, typed: str) -> list[Choice[str]]:
    view = scene.view
    held = Counter(card // view.rules.size for card in view.hand)
    meant = words.read(typed, as_card=view.rules.ask_for != "rank")
    wanted, found = unaccented(typed.strip()), []
    # The nearest to a book come first, in case there are more than Discord will list.
    for rank, card in sorted(askable(view), key=lambda each: -held[each[0]]):
        name = words.rank_name(rank) if card is None else words.card_name(card)
        is_meant = (rank if card is None else card) in meant
        if is_meant or wanted in unaccented(name) or words.book_mark(rank).casefold().startswith(wanted):
            counted = words.say("card.held", name=capital(name), count=held[rank])
            found.append((not is_meant, Choice(name=counted if card is None else capital(name), value=name)))
    return [choice for _, choice in sorted(found, key=lambda each: each[0])][:MENU_LIMIT]
